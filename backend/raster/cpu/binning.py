"""Bin splats into the tiles that their boxes touch, by counting sort.

Each thread takes a slice of the chunks and has counters of its own, so none needs a lock.
"""

import numpy as np

from .jit import inline, kernel
from .lanes import LANES, item, lowest_bit
from .project import BIN_ROWS, COLUMNS, KEY, ROWS, Projected


@inline
def _tile_box(projected: Projected, chunk: int, lane: int) -> tuple[int, int, int, int]:
    """Left, right, top and bottom. Right and bottom are just outside the box."""
    at = chunk * BIN_ROWS * LANES + lane
    columns, rows = (
        item(projected.bins, at + COLUMNS * LANES),
        item(projected.bins, at + ROWS * LANES),
    )
    return columns & 0xFFFF, (columns >> 16) + 1, rows & 0xFFFF, (rows >> 16) + 1


@kernel
def count_pairs(projected: Projected, start: int, stop: int, counts: np.ndarray) -> None:
    """counts: [tiles down + 1, tiles across + 1] int64 zeros; gets the splats in each tile.

    Marking each box's corners and summing afterwards costs the same for a splat of any size.
    """
    for chunk in range(start, stop):
        lanes = np.int64(projected.visible[chunk])
        while lanes:
            left, right, top, bottom = _tile_box(projected, chunk, lowest_bit(lanes))
            lanes &= lanes - 1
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
def scatter_pairs(
    projected: Projected,
    start: int,
    stop: int,
    first_row: int,
    cursors: np.ndarray,
    pairs: np.ndarray,
) -> None:
    """Write (depth key << 32) + slot into the list of each tile in a band of tile rows.

    cursors: [band's rows, tiles across] int64, where this slice writes next in each list.
    pairs: [pairs] int64.
    """
    for chunk in range(start, stop):
        lanes = np.int64(projected.visible[chunk])
        while lanes:
            lane = lowest_bit(lanes)
            lanes &= lanes - 1
            left, right, top, bottom = _tile_box(projected, chunk, lane)
            key = item(projected.bins, (chunk * BIN_ROWS + KEY) * LANES + lane)
            pair = key << 32 | chunk * LANES + lane
            for row in range(max(top - first_row, 0), min(bottom - first_row, len(cursors))):
                for column in range(left, right):
                    cursor = cursors[row, column]
                    pairs[np.uint64(cursor)] = pair
                    cursors[row, column] = cursor + 1
