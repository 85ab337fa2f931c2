"""Binning in two levels.

Whole chunks go into the lists of the tiles that they may touch, by counting sort. Each tile then
picks out its own splats, sixteen at a time. So pairs of a splat and a tile exist only in the cache
of the core that blends them.
"""

import numpy as np

from ...kernels.jit import helper, kernel
from ...kernels.lanes import LANES, item, load, mask_bits
from .project import BIN_ROWS, COLUMNS, KEY, ROWS, ProjectedChunks


@kernel
def count_chunks(projected: ProjectedChunks, start: int, stop: int, counts: np.ndarray) -> None:
    """counts: [tiles down + 1, tiles across + 1] int64 zeros; gets the chunks in each tile.

    Marking each box's corners and summing afterwards costs the same for a box of any size.
    """
    for chunk in range(start, stop):
        if projected.visible[chunk]:
            left, right, top, bottom = projected.boxes[chunk]
            counts[top, left] += 1
            counts[top, right] -= 1
            counts[bottom, left] -= 1
            counts[bottom, right] += 1
    for row in range(counts.shape[0]):
        total = 0
        for column in range(counts.shape[1]):
            total += counts[row, column]
            counts[row, column] = total + (counts[row - 1, column] if row else 0)


@kernel
def scatter_chunks(
    projected: ProjectedChunks,
    start: int,
    stop: int,
    first_row: int,
    cursors: np.ndarray,
    lists: np.ndarray,
) -> None:
    """Write each chunk into the lists, int32, of its tiles in a band of tile rows.

    cursors: [band's rows, tiles across] int64, where this slice of the chunks writes next.
    """
    for chunk in range(start, stop):
        if projected.visible[chunk]:
            left, right, top, bottom = projected.boxes[chunk]
            for row in range(max(top - first_row, 0), min(bottom - first_row, len(cursors))):
                for column in range(left, right):
                    lists[np.uint64(cursors[row, column])] = chunk
                    cursors[row, column] += 1


@helper
def pick_splats(
    projected: ProjectedChunks, chunks: np.ndarray, column: int, row: int, pairs: np.ndarray
) -> int:
    """Write (depth key << 32) + slot for each splat whose box holds the tile. Returns how many.

    pairs: [16 chunks + 1] int64.
    """
    count = 0
    bins = projected.bins
    for index in range(len(chunks)):
        chunk = item(chunks, index)
        at = chunk * BIN_ROWS * LANES
        columns = load(bins, at + COLUMNS * LANES)
        rows = load(bins, at + ROWS * LANES)
        inside = ((columns & 0xFFFF) <= column) & ((columns >> 16) >= column)
        inside &= ((rows & 0xFFFF) <= row) & ((rows >> 16) >= row)
        lanes = mask_bits(inside) & item(projected.visible, chunk)
        if lanes:
            # Writing every lane, and keeping only some, is faster than a loop that mispredicts.
            for lane in range(LANES):
                key = item(bins, at + KEY * LANES + lane)
                pairs[np.uint64(count)] = key << 32 | chunk * LANES + lane
                count += lanes >> lane & 1
    return count
