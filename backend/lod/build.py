"""Build a tree, block by block, so that memory follows a block and not the scan."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np

from ..host.watcher import Watcher
from ..kernels.jit import thread_count
from ..layout import packing
from ..layout.packer import fields_of_splats
from ..layout.packing import CLUSTER
from ..model.splats import Splats
from .merging import merge_cells
from .order import divide_cells
from .rows import fields_from_rows, rows_from_fields
from .tree import CHILDREN, ERROR, FIRST_CHILD, GRAIN, LEVEL, NODE_SIZE, REACH, SPLATS, level_starts

# A block is the splats under one cluster of this level: 32,768, a tenth of a second's work.
_BLOCK_LEVEL = 9
BLOCK = CLUSTER << _BLOCK_LEVEL

# Gives a block's splats in sRGB, and each one's index in the scan [n].
type Blocks = Callable[[int], tuple[Splats, np.ndarray]]
# Takes the first of some clusters in a row, and their words. Any thread may call it.
type Sink = Callable[[int, np.ndarray], None]


@contextmanager
def threads() -> Iterator[Executor]:
    pool = ThreadPoolExecutor(thread_count(), "tilesplat-tree")
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def build_tree(count: int, rows: int, blocks: Blocks, sink: Sink, watcher: Watcher) -> np.ndarray:
    """Send every cluster's words to the sink, and return the tree's nodes. rows: of a chunk."""
    builder = _Builder(count, rows, sink)

    def build_block(block: int) -> np.ndarray:
        with np.errstate(all="ignore"):  # a splat that overflows is culled when it is projected
            return builder.block(block, *blocks(block))

    tops = []
    with threads() as pool:
        watcher.report("Building levels of detail", 0)
        for top in pool.map(build_block, range(-(-count // BLOCK))):
            tops.append(top)
            watcher.report("Building levels of detail", min(1, len(tops) * BLOCK / count))
    with np.errstate(all="ignore"):
        builder.climb(np.concatenate(tops), 0, range(_BLOCK_LEVEL + 1, builder.levels))
    return builder.finished_nodes()


class _Builder:
    def __init__(self, count: int, rows: int, sink: Sink) -> None:
        self._chunk_rows = rows
        self._starts = level_starts(count)
        self._sink = sink
        self.levels = len(self._starts) - 1
        self._nodes = np.zeros((self._starts[-1], NODE_SIZE), np.float32)

    def block(self, block: int, splats: Splats, sources: np.ndarray) -> np.ndarray:
        """Returns the rows of its top cluster."""
        order = np.arange(len(splats), dtype=np.int32)
        divide_cells(splats.positions.copy(), order, BLOCK, packing.CHUNK)
        fields = fields_of_splats(splats, order)
        # These splats may share a training pixel, though the whole scan's do not.
        if len(fields) < self._chunk_rows:
            fields = np.concatenate([fields, splats.each_training_pixel.T])
        fields.view(np.int32)[packing.SOURCE] = sources[order]
        first = block << _BLOCK_LEVEL
        self._store(0, first, fields)
        levels = range(1, min(_BLOCK_LEVEL + 1, self.levels))
        return self.climb(rows_from_fields(fields), first, levels)

    def climb(self, rows: np.ndarray, first: int, levels: range) -> np.ndarray:
        """rows: those of the level below the first of `levels`, from its cluster `first` on."""
        for level in levels:
            first //= 2
            keeps = np.full(-(-len(rows) // (2 * CLUSTER)), CLUSTER)
            rows, losses = merge_cells(rows, 2 * CLUSTER, keeps)
            # Sixteen in a row are binned as one, so they must be neighbours.
            order = np.arange(len(rows), dtype=np.int32)
            divide_cells(rows[:, :3].copy(), order, CLUSTER, packing.CHUNK)
            rows = rows[order]
            self._store(level, first, fields_from_rows(rows))[:, ERROR : GRAIN + 1] = losses
        return rows

    def _store(self, level: int, first: int, fields: np.ndarray) -> np.ndarray:
        """Returns those clusters' nodes."""
        count = fields.shape[1]
        start = self._starts[level] + first
        fields = packing.padded(fields, CLUSTER)
        self._sink(start, packing.chunked(fields))
        nodes = self._nodes[start : start + fields.shape[1] // CLUSTER]
        nodes[:, : packing.BOUNDS_SIZE] = packing.bounds_of(fields)
        nodes[:, LEVEL], nodes[:, SPLATS] = level, CLUSTER
        nodes[-1, SPLATS] -= fields.shape[1] - count
        return nodes

    def finished_nodes(self) -> np.ndarray:
        """Links each cluster to its children, and makes it stand for all that is below it."""
        starts = self._starts
        for level in range(1, self.levels):
            below = self._nodes[starts[level - 1] : starts[level]]
            nodes = self._nodes[starts[level] : starts[level + 1]]
            firsts = np.arange(0, len(below), 2)
            nodes[:, FIRST_CHILD] = starts[level - 1] + firsts
            nodes[:, CHILDREN] = np.minimum(2, len(below) - firsts)
            family = np.stack([nodes, below[firsts], below[(firsts + 1).clip(max=len(below) - 1)]])
            middle, half = family[..., :3], family[..., 3:REACH]
            low = (middle - half).min(axis=0)
            high = (middle + half).max(axis=0)
            nodes[:, :REACH] = packing.box_between(low, high)
            nodes[:, REACH : GRAIN + 1] = family[..., REACH : GRAIN + 1].max(axis=0)
        return self._nodes
