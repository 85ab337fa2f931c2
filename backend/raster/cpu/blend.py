"""Blend a patch. A block of 4 x 4 pixels is one vector, and a splat visits only those it reaches.

A patch is up to 8 x 8 blocks, so that one 64-bit mask names any set of them: bit 8 row + column.
"""

from typing import NamedTuple

import numpy as np

from ...kernels.jit import helper, inline
from ...kernels.lanes import (
    LANES,
    Floats,
    floats,
    ints,
    item,
    load,
    load_quads,
    lowest_bit,
    mask_bits,
    prefetch,
    select,
    sqrt,
    store,
    truncate,
)
from ...kernels.vector_math import clamp, exp2, maximum, minimum
from ...layout.rules import (
    BLUE,
    DEPTH,
    GREEN,
    LOG2_MIN_ALPHA,
    LOG2_OPACITY,
    MAX_ALPHA,
    REACH_SLACK,
    RECORD_SIZE,
    RED,
    SLOPE_X,
    SLOPE_Y,
    UX,
    UY,
    VY,
    X,
    Y,
)
from .patch import (
    BLOCK,
    BLOCK_FLOATS,
    CELL,
    COLOUR,
    LAYER_FLOATS,
    LIMIT,
    PIXEL_X,
    PIXEL_Y,
    TRANSMITTANCE,
    WEIGHTED_DEPTH,
    FrameArrays,
    finish_patch,
    start_patch,
)
from .sort import slot_of


class Batch(NamedTuple):
    """What is worked out for sixteen splats at once, before they are blended one by one."""

    starts: np.ndarray  # [16] int64, where each splat's record starts
    masks: np.ndarray  # [2, 16] int32, the upper and lower half of the patch
    origins: np.ndarray  # [2, 16] float32, u and v at the corner of the patch's cell


@inline
def _find_reached_blocks(records: np.ndarray, batch: Batch, left: int, top: int, rows: int) -> None:
    """For each splat of the batch, find the blocks that its ellipse reaches, row by row."""
    x, y, ux, uy = load_quads(records, batch.starts, X)
    vy, log_opacity, _, _ = load_quads(records, batch.starts, VY)
    dx, dy = (left & -CELL) - x, (top & -CELL) - y
    store(batch.origins, 0, ux * dx + uy * dy)
    store(batch.origins, LANES, vy * dy)

    radius_squared = log_opacity - LOG2_MIN_ALPHA
    width, height = 1.0 / ux, 1.0 / vy
    lean = (0.0 - uy) * width
    reach_y = sqrt(radius_squared) * height + REACH_SLACK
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
        begin = truncate(clamp((x + start + (1 - REACH_SLACK)) * (1 / BLOCK), 0.0, 8.0))
        end = truncate(clamp((x + right + (BLOCK + REACH_SLACK)) * (1 / BLOCK), 0.0, 8.0))
        reached = (low <= reach_y) & (high + reach_y >= 0.0) & (begin < end)
        bits = select(reached, (1 << end) - (1 << begin), 0) << (row & 3) * 8
        if row < 4:
            upper |= bits
        else:
            lower |= bits
    store(batch.masks, 0, upper)
    store(batch.masks, LANES, lower)


@inline
def _add(blocks: np.ndarray, at: int, value: Floats) -> None:
    store(blocks, at, load(blocks, at) + value)


@inline
def _blend_splat(
    records: np.ndarray,
    batch: Batch,
    lane: int,
    mask: int,
    blocks: np.ndarray,
    cell: tuple[int, int],
    picture: FrameArrays,
    layers: int,
) -> None:
    """Blend one splat into the blocks of its mask.

    layers: 0 for one with no depth limit and no depth. Each constant gets a loop of its own.
    """
    at = item(batch.starts, lane)
    u0 = floats(item(batch.origins, lane))
    v0 = floats(item(batch.origins, LANES + lane))
    ux, uy = floats(item(records, at + UX)), floats(item(records, at + UY))
    vy = floats(item(records, at + VY))
    log_opacity = floats(item(records, at + LOG2_OPACITY))
    red = floats(item(records, at + RED))
    green = floats(item(records, at + GREEN))
    blue = floats(item(records, at + BLUE))
    depth = item(records, at + DEPTH)
    slope_x, slope_y = item(records, at + SLOPE_X), item(records, at + SLOPE_Y)
    centre_x = item(records, at + X) - np.float32(cell[0])
    centre_y = item(records, at + Y) - np.float32(cell[1])
    centre_nearness = -depth if picture.orthographic else np.float32(1) / depth
    while mask:
        block = lowest_bit(mask) * BLOCK_FLOATS
        mask &= mask - 1
        x, y = load(blocks, block + PIXEL_X), load(blocks, block + PIXEL_Y)
        u, v = u0 + uy * y + ux * x, v0 + vy * y
        power = log_opacity - v * v - u * u
        alpha = minimum(exp2(power), MAX_ALPHA)
        nearness = centre_nearness + slope_x * (x - centre_x) + slope_y * (y - centre_y)
        for layer in range(max(layers, 1)):
            state = block + layer * LAYER_FLOATS
            transmittance = load(blocks, state + TRANSMITTANCE)
            shown = (power >= LOG2_MIN_ALPHA) & (transmittance >= picture.stop_transmittance)
            if layers:
                shown &= nearness > load(blocks, state + LIMIT)
            weight = select(shown, alpha * transmittance, 0.0)
            store(blocks, state + TRANSMITTANCE, transmittance - weight)
            _add(blocks, state + COLOUR, weight * red)
            _add(blocks, state + COLOUR + LANES, weight * green)
            _add(blocks, state + COLOUR + 2 * LANES, weight * blue)
            if layers:
                _add(blocks, state + WEIGHTED_DEPTH, weight * depth)


@inline
def _stopped(blocks: np.ndarray, mask: int, picture: FrameArrays) -> int:
    """Those blocks of the mask in which every pixel of every layer has stopped."""
    stopped = 0
    while mask:
        index = lowest_bit(mask)
        mask &= mask - 1
        transmittance = load(blocks, index * BLOCK_FLOATS + TRANSMITTANCE)
        for layer in range(1, len(picture.layers)):
            transmittance = maximum(
                transmittance,
                load(blocks, index * BLOCK_FLOATS + layer * LAYER_FLOATS + TRANSMITTANCE),
            )
        stopped |= (mask_bits(transmittance >= picture.stop_transmittance) == 0) << index
    return stopped


@helper
def blend_patch(
    records: np.ndarray,
    pairs: np.ndarray,
    left: int,
    top: int,
    side: int,
    picture: FrameArrays,
    blocks: np.ndarray,
    batch: Batch,
) -> None:
    """pairs: the tile's sorted list. blocks: [64 BLOCK_FLOATS] float32 of scratch."""
    layers = len(picture.layers) if len(picture.limits) or len(picture.depths) else 0
    live = start_patch(blocks, picture, left, top, side)
    cell = (left & -CELL, top & -CELL)
    last = len(pairs) - 1
    for first in range(0, len(pairs), LANES):
        for lane in range(LANES):
            batch.starts[lane] = slot_of(item(pairs, min(first + lane, last))) * RECORD_SIZE
        _find_reached_blocks(records, batch, left, top, side // BLOCK)
        touched = 0
        for lane in range(min(LANES, len(pairs) - first)):
            ahead = slot_of(item(pairs, min(first + lane + 2 * LANES, last))) * RECORD_SIZE
            prefetch(records, ahead)
            prefetch(records, ahead + RECORD_SIZE - 1)
            upper = item(batch.masks, lane)
            lower = item(batch.masks, LANES + lane)
            mask = (upper & 0xFFFFFFFF | lower << 32) & live
            touched |= mask
            if layers == 0:
                _blend_splat(records, batch, lane, mask, blocks, cell, picture, 0)
            elif layers == 1:
                _blend_splat(records, batch, lane, mask, blocks, cell, picture, 1)
            else:
                _blend_splat(records, batch, lane, mask, blocks, cell, picture, layers)
        live &= ~_stopped(blocks, touched, picture)
        if live == 0:
            break
    finish_patch(blocks, picture, left, top, side)
