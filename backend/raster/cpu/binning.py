"""Binning in two levels.

Whole chunks go into the lists of the tiles that they may touch, by counting sort. Each tile then
picks out its own splats, sixteen at a time. So pairs of a splat and a tile exist only in the cache
of the core that blends them.
"""

from typing import NamedTuple

import numpy as np

from ...kernels.jit import helper, inline, kernel
from ...kernels.lanes import (
    LANES,
    item,
    lane_numbers,
    load,
    mask_bits,
    prefetch,
    set_bits,
    store_pairs,
)
from .patch import Box
from .project import ACROSS, BIN_ROWS, DOWN, GREATEST_KEY, KEY, LEAST_KEY, ProjectedChunks

# A chunk's bins are fetched this many chunks early, which is about as long as main memory takes.
_CHUNKS_AHEAD = 16


class Slab(NamedTuple):
    """The splats whose depth keys are from `start` to before `stop`."""

    start: int
    stop: int
    is_last: bool


class Listed(NamedTuple):
    """The chunks of a slab that one thread found."""

    chunks: np.ndarray  # int32, with room for all
    length: np.ndarray  # [1] int64
    # [tiles down + 1, tiles across + 1] int32. Marking each box's corners and summing afterwards
    # costs the same for a box of any size.
    corners: np.ndarray


@inline
def _tiles_of(projected: ProjectedChunks, chunk: int, tile_shift: int) -> Box:
    across = item(projected.extents, 4 * chunk + ACROSS)
    down = item(projected.extents, 4 * chunk + DOWN)
    return Box(
        (across & 0xFFFF) >> tile_shift,
        (down & 0xFFFF) >> tile_shift,
        ((across >> 16 & 0xFFFF) >> tile_shift) + 1,
        ((down >> 16 & 0xFFFF) >> tile_shift) + 1,
    )


@inline
def is_in_slab(projected: ProjectedChunks, chunk: int, slab: Slab) -> bool:
    least = item(projected.extents, 4 * chunk + LEAST_KEY)
    greatest = item(projected.extents, 4 * chunk + GREATEST_KEY)
    return item(projected.visible, chunk) != 0 and least < slab.stop and greatest >= slab.start


@inline
def list_chunk(projected: ProjectedChunks, chunk: int, tile_shift: int, listed: Listed) -> None:
    listed.chunks[np.uint64(listed.length[0])] = chunk
    listed.length[0] += 1
    left, top, right, bottom = _tiles_of(projected, chunk, tile_shift)
    listed.corners[np.uint64(top), np.uint64(left)] += 1
    listed.corners[np.uint64(top), np.uint64(right)] -= 1
    listed.corners[np.uint64(bottom), np.uint64(left)] -= 1
    listed.corners[np.uint64(bottom), np.uint64(right)] += 1


@kernel
def place_lists(corners: np.ndarray, cursors: np.ndarray, edges: np.ndarray) -> None:
    """Give each tile's list its place, and each thread its place in that list.

    corners: [threads, tiles down + 1, tiles across + 1], which it uses up.
    cursors: [threads, tiles] int64. edges: [tiles + 1] int64.
    """
    threads, rows, columns = corners.shape
    for thread in range(threads):
        for row in range(rows):
            total = 0
            for column in range(columns):
                total += corners[thread, row, column]
                corners[thread, row, column] = total + (
                    corners[thread, row - 1, column] if row else 0
                )
    total = 0
    for row in range(rows - 1):
        for column in range(columns - 1):
            tile = row * (columns - 1) + column
            edges[tile] = total
            for thread in range(threads):
                cursors[thread, tile] = total
                total += corners[thread, row, column]
    edges[-1] = total


@kernel
def scatter_chunks(
    projected: ProjectedChunks,
    chunks: np.ndarray,
    tile_shift: int,
    first_row: int,
    cursors: np.ndarray,
    lists: np.ndarray,
) -> None:
    """Write each chunk into the lists, int32, of its tiles in a band of tile rows.

    cursors: [band's rows, tiles across] int64, where these chunks go next.
    """
    for chunk in chunks:
        left, top, right, bottom = _tiles_of(projected, chunk, tile_shift)
        for row in range(max(top - first_row, 0), min(bottom - first_row, len(cursors))):
            for column in range(left, right):
                place = cursors[np.uint64(row), np.uint64(column)]
                lists[np.uint64(place)] = chunk
                cursors[np.uint64(row), np.uint64(column)] = place + 1


@inline
def touches(projected: ProjectedChunks, chunk: int, box: Box) -> bool:
    left, top, right, bottom = _tiles_of(projected, chunk, 0)
    return (left < box.right) & (right > box.left) & (top < box.bottom) & (bottom > box.top)


@helper
def pick_splats(
    projected: ProjectedChunks,
    chunks: np.ndarray,
    slab: Slab,
    box: Box,
    is_a_part: bool,
    counted_from: tuple[int, int],
    pairs: np.ndarray,
) -> tuple[int, int]:
    """Write (depth key << 32) + slot for each splat of the slab whose box touches this one.

    Returns how many, and how many of those start at or after the pixel `counted_from`.
    is_a_part: the box is less than the chunks' tile, so many of them miss it.
    pairs: [16 chunks + 16] int64. Sixteen of slot 0 follow the last, so that a vector of them can
        be gathered from any on.
    """
    count = counted = 0
    bins = projected.bins
    for index in range(len(chunks)):
        ahead = item(chunks, min(index + _CHUNKS_AHEAD, len(chunks) - 1))
        if not is_a_part or touches(projected, ahead, box):
            for row in range(BIN_ROWS):
                prefetch(bins, (ahead * BIN_ROWS + row) * LANES)
        chunk = item(chunks, index)
        if is_a_part and not touches(projected, chunk, box):
            continue
        at = chunk * BIN_ROWS * LANES
        keys = load(bins, at + KEY * LANES)
        across = load(bins, at + ACROSS * LANES)
        down = load(bins, at + DOWN * LANES)
        left, top = across & 0xFFFF, down & 0xFFFF
        inside = (left < box.right) & ((across >> 16 & 0xFFFF) >= box.left)
        inside &= (top < box.bottom) & ((down >> 16 & 0xFFFF) >= box.top)
        inside &= (keys >= slab.start) & (keys < slab.stop)
        inside &= (item(projected.visible, chunk) >> lane_numbers() & 1) > 0
        slots = lane_numbers() + chunk * LANES
        store_pairs(pairs, count, slots, keys, inside)
        count += set_bits(mask_bits(inside))
        counted += set_bits(
            mask_bits(inside & (left >= counted_from[0]) & (top >= counted_from[1]))
        )
    for index in range(count, count + LANES):
        pairs[np.uint64(index)] = 0
    return count, counted
