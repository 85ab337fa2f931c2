"""Merge a scan down to a given number of splats, for any viewer and any camera."""

from collections.abc import Callable

import numpy as np

from ..host.errors import SplatError
from ..host.memory import require_memory
from ..host.watcher import Watcher
from ..layout.packing import CLUSTER
from ..model.linked import LinkedScan
from ..model.splats import Splats, join
from .build import BLOCK
from .merging import merge_cells
from .obtain import obtain_tree
from .rows import rows_from_fields, splats_from_rows
from .tree import CHILDREN, ERROR, FIRST_CHILD, SPLATS, Tree, level_starts, training_pixel_of

# Unpacked, as rows and as two Splats, for each byte of the tree's.
_GROWTH = 6


def simplified(
    scan: Splats,
    count: int,
    watcher: Watcher | None = None,
    find_tree: Callable[[Splats, Watcher], Tree] = obtain_tree,
) -> Splats:
    """`count` splats, or all if there are no more. No opacity that it makes is above 1.

    find_tree: for a caller that may have the scan's tree already.
    """
    if count < 1:
        raise SplatError(f"A scan cannot be simplified to {count:,} splats")
    if count >= len(scan) and not isinstance(scan, LinkedScan):
        return scan
    watcher = watcher or Watcher()
    tree = find_tree(scan, watcher)
    clusters = _finest_within(tree, count)
    require_memory(_GROWTH * len(clusters) * tree.clusters[0].nbytes, f"{count:,} splats")
    sizes = tree.nodes[clusters, SPLATS].astype(np.int64)
    keeps = _shared_out(sizes, count)
    notes = ("left out its other attributes, which cannot be merged",) if scan.extras else ()
    traits = scan.traits._replace(linear=False, notes=(*scan.traits.notes, *notes))
    traits = traits._replace(training_pixel=training_pixel_of(scan, tree))
    parts = []
    step = BLOCK // CLUSTER
    for start in range(0, len(clusters), step):
        watcher.report("Simplifying", start / len(clusters))
        block = slice(start, start + step)
        words = tree.clusters[clusters[block]]
        fields = words.transpose(2, 0, 1, 3).reshape(words.shape[2], -1)[:, : sizes[block].sum()]
        with np.errstate(all="ignore"):
            rows, _ = merge_cells(rows_from_fields(fields), CLUSTER, keeps[block])
        parts.append(_no_more_than_opaque(splats_from_rows(rows, traits)))
    return join(parts).replace(dropped=scan.dropped)


def _finest_within(tree: Tree, count: int) -> np.ndarray:
    """The clusters of the least error that hold `count` splats or more. The fullest come first."""
    nodes = tree.nodes
    inner = np.arange(len(nodes) - 1, level_starts(tree.count)[1] - 1, -1)  # parents first
    inner = inner[np.argsort(-nodes[inner, ERROR], kind="stable")]
    first = nodes[inner, FIRST_CHILD].astype(np.int64)
    twins = nodes[inner, CHILDREN] == 2
    gains = nodes[first, SPLATS] + twins * nodes[first + 1, SPLATS] - nodes[inner, SPLATS]
    totals = np.concatenate([nodes[-1:, SPLATS], gains]).astype(np.int64).cumsum()
    steps = np.searchsorted(totals, count)
    chosen = np.zeros(len(nodes), bool)
    chosen[[-1, *first[:steps], *(first + twins)[:steps]]] = True
    chosen[inner[:steps]] = False
    clusters = np.flatnonzero(chosen)
    return clusters[np.argsort(-nodes[clusters, SPLATS], kind="stable")]


def _shared_out(sizes: np.ndarray, count: int) -> np.ndarray:
    """How many splats each cluster keeps, so that all have `count`. All give up alike."""
    keeps = sizes.copy()
    while (excess := keeps.sum() - count) > 0:
        keeps[np.argsort(-keeps, kind="stable")[: min(excess, (keeps > 1).sum())]] -= 1
    return keeps


def _no_more_than_opaque(splats: Splats) -> Splats:
    """Trade opacity above 1, which other viewers clip, for size: 1 + ln o times the area."""
    growth = np.sqrt(1 + np.log(splats.opacities.clip(min=1)))
    return splats.replace(
        scales=splats.scales * growth[:, None], opacities=splats.opacities.clip(0, 1)
    )
