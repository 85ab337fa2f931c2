"""Blend tiles. A block of 4 x 4 pixels is one vector, and a splat visits only those it reaches.

A patch is up to 8 x 8 blocks, so that one 64-bit mask names any set of them: bit 8 row + column.
A tile of 64 pixels is four patches, and any smaller tile is one.
"""

from typing import NamedTuple

import numpy as np

from ..rules import (
    BLUE,
    DEPTH,
    GREEN,
    LOG2_MIN_ALPHA,
    LOG2_OPACITY,
    MAX_ALPHA,
    RECORD_SIZE,
    RED,
    SLOPE_X,
    SLOPE_Y,
    STOP_TRANSMITTANCE,
    UX,
    UY,
    VY,
    X,
    Y,
)
from .jit import inline, kernel
from .lanes import (
    LANES,
    Floats,
    floats,
    ints,
    item,
    load,
    load_quads,
    lowest_bit,
    mask_bits,
    select,
    sqrt,
    store,
    take_ticket,
    truncate,
)
from .patch import (
    BLOCK,
    BLOCK_FLOATS,
    CLEAR,
    COLOUR,
    LAYER_FLOATS,
    LIMIT,
    PATCH,
    PIXEL_X,
    PIXEL_Y,
    WEIGHTED_DEPTH,
    Picture,
    finish_patch,
    start_patch,
)
from .sort import slot_of, sort_tile
from .vector_math import clamp, exp2, maximum, minimum

# Splats whose masks are made before any is blended: enough to hide the wait for their records.
BATCH = 64
# In pixels. Widens a splat's mask by more than float32 can be off, so that no pixel is missed.
_SLACK = 0.02


class Workspace(NamedTuple):
    """One thread's scratch memory."""

    blocks: np.ndarray  # [64 BLOCK_FLOATS] float32, see patch.py
    starts: np.ndarray  # [BATCH] int64, where each splat's record starts
    masks: np.ndarray  # [2, BATCH] int32, the upper and lower half of the patch
    spare: np.ndarray  # [longest list] int64
    counters: np.ndarray  # [COUNTERS] int32


@inline
def _mask_sixteen(
    records: np.ndarray, work: Workspace, first: int, left: int, top: int, rows: int
) -> None:
    """For each of sixteen splats, find the blocks that its ellipse reaches, row by row."""
    x, y, ux, uy = load_quads(records, work.starts, first, X)
    vy, log_opacity, _, _ = load_quads(records, work.starts, first, VY)
    radius_squared = log_opacity - LOG2_MIN_ALPHA
    width, lean, height = 1.0 / ux, (0.0 - uy) / ux, 1.0 / vy
    reach_y = sqrt(radius_squared) * height + _SLACK
    # The ellipse is farthest right at this dy, and farthest left at its negative.
    tilt = lean * height
    extreme = height * tilt * sqrt(radius_squared / (tilt * tilt + width * width))
    x, y = x - (left + 0.5), y - (top + 0.5)
    upper, lower = ints(0), ints(0)
    for row in range(rows):
        low = row * BLOCK - y
        high = low + (BLOCK - 1)
        dy = clamp(extreme, low, high)
        right = lean * dy + width * sqrt(maximum(radius_squared - dy * vy * (dy * vy), 0.0))
        dy = clamp(0.0 - extreme, low, high)
        start = lean * dy - width * sqrt(maximum(radius_squared - dy * vy * (dy * vy), 0.0))
        begin = truncate(clamp((x + start + (1 - _SLACK)) * (1 / BLOCK), 0.0, 8.0))
        end = truncate(clamp((x + right + (BLOCK + _SLACK)) * (1 / BLOCK), 0.0, 8.0))
        reached = (low <= reach_y) & (high + reach_y >= 0.0) & (begin < end)
        bits = select(reached, (1 << end) - (1 << begin), 0) << (row & 3) * 8
        if row < 4:
            upper |= bits
        else:
            lower |= bits
    store(work.masks, first, upper)
    store(work.masks, BATCH + first, lower)


@inline
def _add(blocks: np.ndarray, at: int, value: Floats) -> None:
    store(blocks, at, load(blocks, at) + value)


@inline
def _blend_splat(
    records: np.ndarray, at: int, mask: int, blocks: np.ndarray, picture: Picture, plain: bool
) -> int:
    """Blend one splat into the blocks of its mask. Returns those in which every pixel has stopped.

    plain: there are no depth limits and no depth is wanted. A constant, so each case gets a loop.
    """
    x, y = floats(item(records, at + X)), floats(item(records, at + Y))
    ux, uy = floats(item(records, at + UX)), floats(item(records, at + UY))
    vy, log_opacity = floats(item(records, at + VY)), floats(item(records, at + LOG2_OPACITY))
    red, green = floats(item(records, at + RED)), floats(item(records, at + GREEN))
    blue, depth = floats(item(records, at + BLUE)), item(records, at + DEPTH)
    slope_x, slope_y = item(records, at + SLOPE_X), item(records, at + SLOPE_Y)
    centre_nearness = -depth if picture.orthographic else np.float32(1) / depth
    stopped = 0
    while mask:
        index = lowest_bit(mask)
        mask &= mask - 1
        block = index * BLOCK_FLOATS
        dx, dy = load(blocks, block + PIXEL_X) - x, load(blocks, block + PIXEL_Y) - y
        u, v = ux * dx + uy * dy, vy * dy
        power = log_opacity - v * v - u * u
        alpha = select(power >= LOG2_MIN_ALPHA, minimum(exp2(power), MAX_ALPHA), 0.0)
        nearness = centre_nearness + slope_x * dx + slope_y * dy
        open_pixels = 0
        for layer in range(1 if plain else len(picture.layers)):
            state = block + layer * LAYER_FLOATS
            clear = load(blocks, state + CLEAR)
            weight = alpha * clear
            if not plain:
                weight = select(nearness > load(blocks, state + LIMIT), weight, 0.0)
                _add(blocks, state + WEIGHTED_DEPTH, weight * depth)
            _add(blocks, state + COLOUR, weight * red)
            _add(blocks, state + COLOUR + LANES, weight * green)
            _add(blocks, state + COLOUR + 2 * LANES, weight * blue)
            # The floor is far below any visible value. It keeps slow denormals out of the loop.
            store(blocks, state + CLEAR, maximum(clear - weight, 1e-20))
            open_pixels |= mask_bits(clear - weight >= STOP_TRANSMITTANCE)
        if open_pixels == 0:
            stopped |= 1 << index
    return stopped


@inline
def _blend_patch(
    records: np.ndarray,
    pairs: np.ndarray,
    left: int,
    top: int,
    side: int,
    picture: Picture,
    work: Workspace,
) -> None:
    plain = len(picture.limits) == 0 and len(picture.depths) == 0
    live = start_patch(work.blocks, picture, left, top, side)
    for first in range(0, len(pairs), BATCH):
        count = min(BATCH, len(pairs) - first)
        for index in range(count + LANES - 1 & -LANES):
            work.starts[index] = slot_of(item(pairs, first + min(index, count - 1))) * RECORD_SIZE
        for index in range(0, count, LANES):
            _mask_sixteen(records, work, index, left, top, side // BLOCK)
        for index in range(count):
            upper, lower = item(work.masks, index), item(work.masks, BATCH + index)
            mask = (upper & 0xFFFFFFFF | lower << 32) & live
            at = item(work.starts, index)
            if plain:
                live &= ~_blend_splat(records, at, mask, work.blocks, picture, True)
            else:
                live &= ~_blend_splat(records, at, mask, work.blocks, picture, False)
        if live == 0:
            break
    finish_patch(work.blocks, picture, left, top, side)


@kernel
def blend(
    records: np.ndarray,
    ranks: np.ndarray,
    pairs: np.ndarray,
    edges: np.ndarray,
    queue: np.ndarray,
    ticket: np.ndarray,
    first_row: int,
    tile_size: int,
    picture: Picture,
    work: Workspace,
) -> None:
    """Sort and blend tiles of a band until its queue is empty. Every thread runs this.

    edges: [tiles + 1] int64, where each tile's list starts in pairs.
    queue: [tiles] int64, the order in which to take them. ticket: [1] int64, the next in it.
    """
    _, height, width, _ = picture.layers.shape
    across = (width + tile_size - 1) // tile_size
    side = min(tile_size, PATCH)
    turn = take_ticket(ticket)
    while turn < len(queue):
        tile = queue[turn]
        own = pairs[edges[tile] : edges[tile + 1]]
        sort_tile(own, ranks, work.spare, work.counters)
        left, top = tile % across * tile_size, (first_row + tile // across) * tile_size
        for y in range(top, min(top + tile_size, height), side):
            for x in range(left, min(left + tile_size, width), side):
                _blend_patch(records, own, x, y, side, picture, work)
        turn = take_ticket(ticket)
