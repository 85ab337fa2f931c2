"""Choose the clusters that a frame draws, for all its scans together.

From the roots down, the cluster whose error is largest on screen gives way to its children, until
the budget is spent. The last few to do so are drawn with their children, fading, so that nothing
pops. Their number is fixed, which keeps each weight a continuous function of the camera.
"""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ..kernels.jit import helper, inline, kernel
from ..kernels.lanes import floats_at
from ..layout.packing import CLUSTER
from ..model.camera import Camera
from .tree import CHILDREN, ERROR, FIRST_CHILD, GRAIN, NODE_SIZE, REACH, SPLATS, Tree

# The share of a budget that goes to clusters which are fading out. More makes fades slower.
_RESERVE = 0.05
# Under the detail setting, a fade lasts while the grain on screen grows by this factor.
_DETAIL_FADE = 1.1
# A child's error is at most this share of its parent's, so that they never tie.
_UNDER = 0.9
# Two halves of a splat hide less than the whole does. Weights are raised to this to make up for it.
_FADE_POWER = 0.85
# Of the farthest that any splat of a cluster reaches, how far most of its colour does.
_CORE = 0.05
# What is left of the error of a cluster whose centres are all outside the picture.
_LEAST_SHARE = 0.005

# The columns of an outlook's row. _SCALE is how the matrix scales lengths, _FOCAL includes that,
# and _ROOT is the tree's last cluster.
_PLANES, _MATRIX, _SCALE, _FOCAL, _NEAR, _ROOT = 0, 48, 60, 61, 62, 63


class Cut(NamedTuple):
    """Clusters, by instance and then rising.

    Those that are out of view are among them, unopened, so that a view which has moved since finds
    no gap. They count as no splats.
    """

    instances: np.ndarray  # [G] int32
    clusters: np.ndarray  # [G] int32
    fades: np.ndarray  # [G] float32, log2 of what each one's opacities are multiplied by
    splat_counts: np.ndarray  # [G] int32


class _Visits(NamedTuple):
    """The clusters that were reached. A parent comes before its children."""

    scenes: np.ndarray  # [V] int32, which of the trees
    clusters: np.ndarray  # [V] int32
    parents: np.ndarray  # [V] int32, a visit; -1 for a root
    splat_counts: np.ndarray  # [V] int32, zero if it is out of view
    errors: np.ndarray  # [V] float64, on screen
    wanted: np.ndarray  # [V] float64, how far the detail setting lets it give way, from 0 to 1
    weights: np.ndarray  # [V] float64, the result
    heap: np.ndarray  # [V] int32, visits that may still give way, the largest error first
    refined: np.ndarray  # [V] int32, those that did, in order
    totals: np.ndarray  # [V] float64, the splats to draw before each of those did


def choose_cut(
    trees: Sequence[Tree],
    planes: np.ndarray,
    to_camera: np.ndarray,
    camera: Camera,
    budget: int | None,
    detail: float,
) -> Cut:
    """trees: one for each instance. planes: [I, 6, 8], which cull bounds as in culling.py.
    to_camera: [I, 3, 4]. detail: in pixels. Splats that are nearer together stay merged.
    """
    facts = {tree: (tree.nodes.ctypes.data, len(tree.nodes)) for tree in set(trees)}
    addresses, node_counts = np.array([facts[tree] for tree in trees], np.int64).T.copy()
    table = np.empty((len(trees), _ROOT + 1))
    table[:, _PLANES:_MATRIX] = planes.reshape(len(trees), -1)
    table[:, _MATRIX:_SCALE] = to_camera.reshape(len(trees), -1)
    table[:, _SCALE] = np.linalg.norm(to_camera[:, :, :3], axis=(1, 2)) / math.sqrt(3)
    focal = math.sqrt(camera.fx * camera.fy) * camera.pixel_size  # a draft has the same cut
    table[:, _FOCAL] = focal * table[:, _SCALE]
    table[:, _NEAR] = 0 if camera.orthographic else camera.near
    table[:, _ROOT] = node_counts - 1

    most = int(node_counts.sum())
    limit = math.inf if budget is None else float(budget)
    size = min(most, len(trees) + (1 << 14 if budget is None else budget // 16 + 256))
    while True:
        kinds = [np.int32] * 4 + [np.float64] * 3 + [np.int32] * 2 + [np.float64]
        visits = _Visits._make(np.empty(size + 2, kind) for kind in kinds)
        if (count := _descend(addresses, table, limit, float(detail), visits)) >= 0:
            break
        size = min(most, 8 * size)
    drawn = np.flatnonzero(visits.weights[:count])
    drawn = drawn[(visits.scenes[drawn].astype(np.int64) << 32 | visits.clusters[drawn]).argsort()]
    fades = (_FADE_POWER * np.log2(visits.weights[drawn])).astype(np.float32)
    return Cut(visits.scenes[drawn], visits.clusters[drawn], fades, visits.splat_counts[drawn])


@inline
def _node(addresses: np.ndarray, scene: Any, cluster: Any) -> Any:
    return floats_at(addresses[scene] + 4 * NODE_SIZE * cluster)


@helper
def _share_in_view(node: Any, sight: np.ndarray) -> float:
    """Roughly, of the cluster's centres; but 0 only if none of its splats can reach the picture."""
    share = 1.0
    for at in range(_PLANES, _MATRIX, 8):
        beyond, extent = sight[at + REACH + 1], 1e-30
        for axis in range(3):
            beyond += sight[at + axis] * node[axis]
            extent -= sight[at + 3 + axis] * node[3 + axis]
        reach = -sight[at + REACH] * node[REACH]
        if beyond > extent + reach:
            return 0.0
        share *= min(1, max(0, 1 - beyond / (extent + _CORE * reach)))
    return max(share, _LEAST_SHARE)


@helper
def _zoom(node: Any, sight: np.ndarray) -> float:
    """The most pixels that a unit of length in the cluster takes."""
    if sight[_NEAR] == 0:
        return sight[_FOCAL]
    squares = depth = 0.0
    for at in range(_MATRIX, _SCALE, 4):
        depth = sight[at] * node[0] + sight[at + 1] * node[1] + sight[at + 2] * node[2]
        depth += sight[at + 3]
        squares += depth * depth
    # Half of the way to the box's nearest corner. What is beside the camera counts as far.
    margin = 0.5 * sight[_SCALE] * math.sqrt(node[3] ** 2 + node[4] ** 2 + node[5] ** 2)
    return sight[_FOCAL] / max(max(depth, 0.5 * math.sqrt(squares)) - margin, sight[_NEAR])


@inline
def _ramp(value: float, low: float, high: float) -> float:
    if value <= low or value >= high:
        return 0.0 if value <= low else 1.0
    return math.log(value / low) / math.log(high / low)


@helper
def _push(heap: np.ndarray, size: int, errors: np.ndarray, visit: int) -> None:
    while size and errors[heap[(size - 1) >> 1]] < errors[visit]:
        heap[size] = heap[(size - 1) >> 1]
        size = (size - 1) >> 1
    heap[size] = visit


@helper
def _pop(heap: np.ndarray, size: int, errors: np.ndarray) -> None:
    """size: after it."""
    at = 0
    while 2 * at + 2 < size:
        child = 2 * at + 1 + int(errors[heap[2 * at + 2]] > errors[heap[2 * at + 1]])
        heap[at] = heap[child]
        at = child
    if 2 * at + 1 < size:
        heap[at] = heap[2 * at + 1]
        at = 2 * at + 1
    _push(heap, at, errors, heap[size])


@helper
def _visit(
    visits: _Visits, at: int, node: Any, sight: np.ndarray, parent: int, detail: float
) -> None:
    """Fill in all of a visit but its scene and cluster."""
    share, zoom = _share_in_view(node, sight), _zoom(node, sight)
    error = min(1e300, share * node[ERROR] * zoom * zoom + 1e-200)
    visits.errors[at] = error if parent < 0 else min(error, _UNDER * visits.errors[parent])
    wanted = _ramp(node[GRAIN] * zoom, detail, detail * _DETAIL_FADE) if detail else 1.0
    visits.parents[at] = parent
    visits.wanted[at] = wanted if node[CHILDREN] and share > 0 else 0.0
    visits.splat_counts[at] = node[SPLATS] if share > 0 else 0


@kernel
def _descend(
    addresses: np.ndarray, outlooks: np.ndarray, budget: float, detail: float, visits: _Visits
) -> int:
    """Returns the number of visits, or -1 if they need more room."""
    errors, heap = visits.errors, visits.heap
    reserve = CLUSTER * np.ceil(_RESERVE * budget / CLUSTER)
    count = waiting = done = 0
    splats, parent = 0.0, -1
    while True:
        first, stop = 0, len(addresses)
        if parent >= 0:
            if count + 2 > len(heap):
                return -1
            node = _node(addresses, visits.scenes[parent], visits.clusters[parent])
            first, stop = int(node[FIRST_CHILD]), int(node[FIRST_CHILD] + node[CHILDREN])
            splats -= node[SPLATS] * (visits.wanted[parent] == 1)
        for each in range(first, stop):
            scene = each if parent < 0 else visits.scenes[parent]
            cluster = int(outlooks[scene, _ROOT]) if parent < 0 else each
            node = _node(addresses, scene, cluster)
            _visit(visits, count, node, outlooks[scene], parent, detail)
            visits.scenes[count], visits.clusters[count] = scene, cluster
            if visits.wanted[count]:
                _push(heap, waiting, errors, count)
                waiting += 1
            splats += visits.splat_counts[count]
            count += 1
        visits.totals[done] = splats
        # It goes past the budget to see whether the whole scene nearly fits. Then fewer need fade.
        if not waiting or splats > budget + reserve:
            break
        parent = visits.refined[done] = heap[0]
        done, waiting = done + 1, waiting - 1
        _pop(heap, waiting, errors)
    fading = int(np.ceil(min(reserve, max(splats - budget, 0.0)) / CLUSTER))
    _weigh(visits, count, done, budget - CLUSTER * fading, fading)
    return count


@helper
def _weigh(visits: _Visits, count: int, done: int, room: float, fading: int) -> None:
    """Each cluster that gives way hands a share of its weight to its children."""
    kept = done
    while kept and visits.totals[kept] > room:
        kept -= 1
    low = high = 0.0
    if kept < done:
        low = float(visits.errors[visits.refined[kept]])
        high = float(visits.errors[visits.refined[max(kept - fading - 1, 0)]])
    for visit in range(count):
        visits.weights[visit] = 0
    for turn in range(kept):
        visit = visits.refined[turn]
        share = 1.0 if turn < kept - fading else _ramp(float(visits.errors[visit]), low, high)
        visits.weights[visit] = min(share, visits.wanted[visit])
    handed = visits.wanted  # no longer needed
    for visit in range(count):
        received = 1.0 if visits.parents[visit] < 0 else handed[visits.parents[visit]]
        handed[visit] = received * visits.weights[visit]
        visits.weights[visit] = received - handed[visit]
