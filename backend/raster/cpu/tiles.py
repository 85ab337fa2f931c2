"""Take tiles from a queue, and for each pick out its splats, sort them and blend them."""

from typing import NamedTuple

import numpy as np

from ...kernels.jit import kernel
from ...kernels.lanes import clock, take_ticket
from .binning import pick_splats
from .blend import Batch, blend_patch
from .patch import PATCH, FrameArrays, clear_tile
from .project import ProjectedChunks
from .sort import sort_tile

# In splat-tile pairs: from 5 ms for small splats, to 100 ms for those that cover their tiles.
_EFFORT_BETWEEN_PAUSES = 1 << 18


class Band(NamedTuple):
    """Some rows of tiles, which all threads share."""

    first_row: int
    lists: np.ndarray  # int32 chunks, tile by tile
    edges: np.ndarray  # [tiles + 1] int64, where each tile's list starts
    queue: np.ndarray  # [tiles] int64, the order in which to take the tiles
    ticket: np.ndarray  # [1] int64, the next place in the queue


class Workspace(NamedTuple):
    """One thread's scratch memory."""

    pairs: np.ndarray  # [2, splats in the longest list + 1] int64
    counters: np.ndarray  # [COUNTERS] int32
    blocks: np.ndarray  # [64 BLOCK_FLOATS] float32, see patch.py
    batch: Batch
    ticks: np.ndarray  # [3] int64, the time spent picking, sorting and blending


@kernel
def draw_tiles(
    projected: ProjectedChunks,
    band: Band,
    tile_size: int,
    picture: FrameArrays,
    tile_counts: np.ndarray,
    work: Workspace,
) -> bool:
    """Returns False when the queue is empty, and True when it only pauses to be interrupted.

    tile_counts: [tiles down, tiles across] int32 zeros.
    """
    _, height, width, _ = picture.layers.shape
    side = min(tile_size, PATCH)
    across = tile_counts.shape[1]
    effort = 0
    while effort < _EFFORT_BETWEEN_PAUSES:
        turn = take_ticket(band.ticket)
        if turn >= len(band.queue):
            return False
        tile = band.queue[turn]
        start = clock()
        row = band.first_row + tile // across
        column = tile % across
        left, top = column * tile_size, row * tile_size
        chunks = band.lists[band.edges[tile] : band.edges[tile + 1]]
        pairs = work.pairs[0, : pick_splats(projected, chunks, column, row, work.pairs[0])]
        tile_counts[row, column] = len(pairs)
        picked = clock()
        sort_tile(pairs, projected.ranks, work.pairs[1], work.counters)
        ordered = clock()
        if len(pairs) == 0:
            clear_tile(picture, left, top, tile_size)
        else:
            for y in range(top, min(top + tile_size, height), side):
                for x in range(left, min(left + tile_size, width), side):
                    blend_patch(
                        projected.records, pairs, x, y, side, picture, work.blocks, work.batch
                    )
        work.ticks[0] += picked - start
        work.ticks[1] += ordered - picked
        work.ticks[2] += clock() - ordered
        effort += len(pairs)
    return True
