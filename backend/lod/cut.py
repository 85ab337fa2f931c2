"""Choose the clusters that a frame draws, for all its scans together.

From the roots down, the cluster whose error is largest on screen gives way to its children, until
the budget is spent. The last few to do so are drawn with their children, fading, so that nothing
pops. Their number is fixed, which keeps each weight a continuous function of the camera.

Clusters wait in buckets of nearly equal error, and not in a heap. Only the last few buckets to be
opened decide anything by their order, so only those are sorted.
"""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ..kernels.jit import helper, inline, kernel
from ..kernels.lanes import floats_at, prefetch
from ..layout.packing import CLUSTER
from .cluster_errors import (
    LodViews,
    error_on_screen,
    is_cropped,
    share_in_view,
    share_unhidden,
    zoom_of,
)
from .tree import CHILDREN, FIRST_CHILD, GRAIN, NODE_SIZE, SPLATS, Tree

# The share of a budget that goes to clusters which are fading out. More makes fades slower.
_RESERVE = 0.05
# Under the detail setting, a fade lasts while the grain on screen grows by this factor.
_DETAIL_FADE = 1.1
# A child's error is at most this share of its parent's, so that they never share a bucket.
_UNDER = 0.9
# Two halves of a splat hide less than the whole does. Weights are raised to this to make up for it.
_FADE_POWER = 0.85
# A bucket is an error's exponent and the first four bits after it, so it spans a sixteenth at most.
_BUCKET_SHIFT = 48
_BUCKETS = 1 << 15


class Cut(NamedTuple):
    """Clusters, by instance and then rising.

    Those that are out of view are among them, unopened, so that a view which has moved since finds
    no gap. They count as no splats.
    """

    instances: np.ndarray  # [G] int32
    clusters: np.ndarray  # [G] int32
    fades: np.ndarray  # [G] float32, log2 of what each one's opacities are multiplied by
    splat_counts: np.ndarray  # [G] int32


# A cluster that was reached. A parent comes before its children.
_VISIT = np.dtype(
    [
        ("error", np.float64),  # on screen
        ("wanted", np.float64),  # how far the detail setting lets it give way, from 0 to 1
        ("weight", np.float64),  # the result
        ("instance", np.int32),
        ("cluster", np.int32),
        ("parent", np.int32),  # a visit; -1 for a root
        ("next", np.int32),  # in its bucket; -1 for the last
        ("first_child", np.int32),
        ("child_count", np.int16),
        ("splat_count", np.int8),  # zero if it is out of view, or cropped away
        ("is_inside", np.bool_),  # all its centres are in the picture
    ]
)
# A cluster that gave way to its children.
_OPENING = np.dtype([("error", np.float64), ("visit", np.int32), ("gain", np.int32)])
# An array of either. In a kernel, its items have their fields as attributes.
type _Records = Any


NO_CUT = Cut._make(np.empty(0, kind) for kind in ("i4", "i4", "f4", "i4"))


def choose_cut(trees: Sequence[Tree], views: LodViews, budget: int | None, detail: float) -> Cut:
    """trees: one for each instance. detail: in pixels. Splats nearer together stay merged."""
    facts = {tree: (tree.nodes.ctypes.data, len(tree.nodes)) for tree in set(trees)}
    addresses, node_counts = np.array([facts[tree] for tree in trees], np.int64).T.copy()
    scene = addresses, node_counts, views
    limit = math.inf if budget is None else float(budget)
    most = int(node_counts.sum())
    size = min(most, len(trees) + (1 << 14 if budget is None else budget // 16 + 256))
    while True:
        visits = np.empty(size + 2, _VISIT)
        openings = np.empty(size + 2, _OPENING)
        buckets = np.full(_BUCKETS, -1, np.int32)
        if (count := _descend(*scene, limit, float(detail), visits, openings, buckets)) >= 0:
            break
        size = min(most, 8 * size)

    keys = np.empty(count, np.int64)
    keys = keys[: _list_drawn(visits[:count], node_counts.cumsum(), keys)]
    keys.sort()
    cut = Cut._make(np.empty(len(keys), column.dtype) for column in NO_CUT)
    _gather(visits, keys, cut)
    return cut


@inline
def _node(address: Any, cluster: Any) -> Any:
    return floats_at(address + 4 * NODE_SIZE * cluster)


@inline
def _ramp(value: float, low: float, high: float) -> float:
    if value <= low or value >= high:
        return 0.0 if value <= low else 1.0
    return math.log(value / low) / math.log(high / low)


@inline
def _bucket_of(error: Any) -> Any:
    return np.float64(error).view(np.int64) >> _BUCKET_SHIFT


@inline
def _visit(
    visit: Any, address: Any, views: LodViews, most_error: float, is_inside: bool, detail: float
) -> None:
    """Fill in what the camera makes of the visit's cluster. is_inside: its parent is."""
    node = _node(address, visit.cluster)
    lod_view = views.table[visit.instance]
    share, visit.is_inside = (1.0, True) if is_inside else share_in_view(node, lod_view)
    if is_cropped(node, lod_view, views.crops):
        share = 0.0
    visit.splat_count = node[SPLATS] if share > 0 else 0
    visit.weight = visit.wanted = 0.0
    if node[CHILDREN] and share > 0:
        zoom = zoom_of(node, lod_view)
        share *= share_unhidden(node, lod_view, views.occlusion)
        visit.error = min(error_on_screen(node, share, zoom), most_error)
        visit.wanted = _ramp(node[GRAIN] * zoom, detail, detail * _DETAIL_FADE) if detail else 1.0
        visit.first_child, visit.child_count = node[FIRST_CHILD], node[CHILDREN]


@inline
def _enqueue(visits: _Records, index: int, buckets: np.ndarray) -> None:
    if visits[index].wanted:
        bucket = _bucket_of(visits[index].error)
        visits[index].next = buckets[bucket]
        buckets[bucket] = index


@kernel
def _descend(
    addresses: np.ndarray,
    node_counts: np.ndarray,
    views: LodViews,
    budget: float,
    detail: float,
    visits: _Records,
    openings: _Records,
    buckets: np.ndarray,
) -> int:
    """Returns the number of visits, or -1 if they need more room."""
    count = len(addresses)
    root_splats = 0
    for instance in range(count):
        root = visits[instance]
        root.instance = instance
        root.cluster = node_counts[instance] - 1
        root.parent = -1
        _visit(root, addresses[instance], views, 1e300, False, detail)
        _enqueue(visits, instance, buckets)
        root_splats += root.splat_count

    reserve = CLUSTER * np.ceil(_RESERVE * budget / CLUSTER)
    splats = root_splats
    opened = 0
    for bucket in range(_BUCKETS - 1, -1, -1):
        # It goes past the budget to see whether the whole scene nearly fits. Then fewer need fade.
        if splats > budget + reserve:
            break
        first_opening = opened
        index = buckets[bucket]
        while index >= 0:
            openings[opened].visit = index
            openings[opened].error = visits[index].error
            opened = opened + 1
            index = visits[index].next
        for turn in range(first_opening, opened):
            if count + 2 > len(visits):
                return -1
            ahead = visits[openings[min(turn + 8, opened - 1)].visit]
            for line in range(0, 2 * NODE_SIZE + 15, 16):
                prefetch(_node(addresses[ahead.instance], ahead.first_child), line)
            parent = visits[openings[turn].visit]
            address = addresses[parent.instance]
            gain = -parent.splat_count if parent.wanted == 1 else 0
            for cluster in range(parent.first_child, parent.first_child + parent.child_count):
                child = visits[count]
                child.instance = parent.instance
                child.cluster = cluster
                child.parent = openings[turn].visit
                _visit(child, address, views, _UNDER * parent.error, parent.is_inside, detail)
                _enqueue(visits, count, buckets)
                gain += child.splat_count
                count += 1
            openings[turn].gain = gain
            splats += gain

    fading = int(np.ceil(min(reserve, max(splats - budget, 0.0)) / CLUSTER))
    room = budget - CLUSTER * fading
    _sort_last(openings[:opened], root_splats, room, fading)
    kept = opened
    while kept and splats > room:
        kept -= 1
        splats -= openings[kept].gain
    _weigh(visits[:count], openings[:opened], kept, fading)
    return count


@helper
def _sort_last(openings: _Records, splats: int, room: float, fading: int) -> None:
    """Put in order, by falling error, all the openings that could fade or be undone."""
    within = 0
    while within < len(openings) and splats + openings[within].gain <= room:
        splats += openings[within].gain
        within += 1
    if within == len(openings):
        return
    first = _bucket_start(openings, max(_bucket_start(openings, within) - fading - 1, 0))
    end = len(openings)
    while end > first:
        start = _bucket_start(openings, end - 1)
        _heapsort(openings[start:end])
        end = start


@inline
def _bucket_start(openings: _Records, turn: int) -> int:
    while turn and _bucket_of(openings[turn - 1].error) == _bucket_of(openings[turn].error):
        turn -= 1
    return turn


@inline
def _swap(one: Any, other: Any) -> None:
    one.error, other.error = other.error, one.error
    one.visit, other.visit = other.visit, one.visit
    one.gain, other.gain = other.gain, one.gain


@helper
def _sift(heap: _Records, at: int, size: int) -> None:
    """Move an item down a heap that has the least error on top."""
    while 2 * at + 1 < size:
        child = 2 * at + 1
        if child + 1 < size and heap[child + 1].error < heap[child].error:
            child += 1
        if heap[at].error <= heap[child].error:
            return
        _swap(heap[at], heap[child])
        at = child


@helper
def _heapsort(openings: _Records) -> None:
    """Sort by falling error. Numba's own sorts allocate, which a kernel may not."""
    for at in range(len(openings) // 2 - 1, -1, -1):
        _sift(openings, at, len(openings))
    for size in range(len(openings) - 1, 0, -1):
        _swap(openings[0], openings[size])
        _sift(openings, 0, size)


@helper
def _weigh(visits: _Records, openings: _Records, kept: int, fading: int) -> None:
    """Each of the first `kept` openings hands a share of its cluster's weight to its children."""
    low = high = 0.0
    if kept < len(openings):
        low = openings[kept].error
        high = openings[max(kept - fading - 1, 0)].error
    for turn in range(kept):
        visit = visits[openings[turn].visit]
        share = 1.0 if turn < kept - fading else _ramp(visit.error, low, high)
        visit.weight = min(share, visit.wanted)
    for visit in visits:
        # From here on, `wanted` is the weight that a cluster hands on.
        received = 1.0 if visit.parent < 0 else visits[visit.parent].wanted
        visit.wanted = received * visit.weight
        visit.weight = received - visit.wanted


@kernel
def _list_drawn(visits: _Records, node_ends: np.ndarray, keys: np.ndarray) -> int:
    """A key sorts by instance and cluster, and has the visit in its low half. Returns how many."""
    count = 0
    for index in range(len(visits)):
        visit = visits[index]
        first_node = node_ends[visit.instance - 1] if visit.instance else 0
        keys[count] = (first_node + visit.cluster) << 32 | index
        count += visit.weight > 0
    return count


@kernel
def _gather(visits: _Records, keys: np.ndarray, cut: Cut) -> None:
    for index in range(len(keys)):
        visit = visits[keys[index] & 0xFFFFFFFF]
        cut.instances[index], cut.clusters[index] = visit.instance, visit.cluster
        cut.fades[index] = _FADE_POWER * math.log2(visit.weight) if visit.weight < 1 else 0.0
        cut.splat_counts[index] = visit.splat_count
