"""The running state of a patch of pixels: how it starts, and how it reaches the picture.

A patch is up to 8 x 8 blocks, so that one 64-bit mask names any set of them: bit 8 row + column.
"""

import math
from typing import NamedTuple

import numpy as np

from ...kernels.jit import inline
from ...kernels.lanes import (
    LANES,
    Floats,
    floats,
    item,
    lane_of,
    load,
    lowest_bit,
    mask_bits,
    select,
    store_square,
    stream_quads,
)
from .progress import BLOCK, DONE, OPEN, TWIN, FrameArrays, block_index

# Sides, in pixels.
PATCH = 8 * BLOCK
# Pixels are placed from the corner of their cell, the largest tile. Small numbers round little, and
# the same numbers at any tile size give the same bits.
CELL = 64

# Offsets in a block's state. One with no depth and no limits ends before WEIGHTED_DEPTH.
TRANSMITTANCE, COLOUR, WEIGHTED_DEPTH, LIMIT, STATE_FLOATS = (LANES * n for n in (0, 1, 4, 5, 6))


class Box(NamedTuple):
    """Pixels. It starts at a block's corner, and ends before `right` and `bottom`."""

    left: int
    top: int
    right: int
    bottom: int


class PatchStates(NamedTuple):
    """Where the states of a patch's blocks are, in one layer."""

    floats: np.ndarray  # float32
    first: int
    column_step: int
    row_step: int


@inline
def is_plain(picture: FrameArrays) -> bool:
    """It has no depth limits, and no depth."""
    return len(picture.limits) + len(picture.depths) == 0


@inline
def blocks_with_status(picture: FrameArrays, layer: int, patch: Box, low: int, high: int) -> int:
    """The mask of those whose status is from low to high."""
    columns = (1 << (patch.right - patch.left + BLOCK - 1) // BLOCK) - 1
    mask = 0
    for y in range(patch.top, patch.bottom, BLOCK):
        statuses = load(picture.statuses, block_index(picture, layer, patch.left, y))
        in_row = mask_bits((statuses >= low) & (statuses <= high)) & columns
        mask |= in_row << 2 * (y - patch.top)
    return mask


@inline
def corner_of(patch: Box, block: int) -> tuple[int, int]:
    return patch.left + BLOCK * (block & 7), patch.top + BLOCK * (block >> 3)


@inline
def states_of(picture: FrameArrays, layer: int, patch: Box, memory: np.ndarray) -> PatchStates:
    """memory: the frame's states or, if it keeps none, a thread's own."""
    size = WEIGHTED_DEPTH if is_plain(picture) else STATE_FLOATS
    if not len(picture.states):
        return PatchStates(memory, 0, size, 8 * size)
    first = block_index(picture, layer, patch.left, patch.top)
    return PatchStates(memory, first * size, size, picture.statuses.shape[2] * size)


@inline
def state_start(states: PatchStates, block: int) -> int:
    return states.first + (block & 7) * states.column_step + (block >> 3) * states.row_step


@inline
def finish_blocks(
    picture: FrameArrays, layer: int, patch: Box, states: PatchStates, mask: int, started: int
) -> None:
    """Write some blocks to the picture. started: those that have a state. The rest are clear."""
    while mask:
        block = lowest_bit(mask)
        mask &= mask - 1
        x, y = corner_of(patch, block)
        red = green = blue = alpha = floats(0.0)
        depth = floats(math.inf)
        if started >> block & 1:
            at = state_start(states, block)
            alpha = 1.0 - load(states.floats, at + TRANSMITTANCE)
            red = load(states.floats, at + COLOUR)
            green = load(states.floats, at + COLOUR + LANES)
            blue = load(states.floats, at + COLOUR + 2 * LANES)
            if len(picture.depths):
                depth = select(
                    alpha > 0.0, load(states.floats, at + WEIGHTED_DEPTH) / alpha, math.inf
                )
        picture.statuses[layer, np.uint64(y >> 2), np.uint64(x >> 2)] = DONE
        picture.horizons[layer, np.uint64(y >> 2), np.uint64(x >> 2)] = math.inf
        for target in range(layer, layer + 1 if layer else len(picture.layers)):
            status = item(picture.statuses, block_index(picture, target, x, y))
            if target == layer or status == TWIN:
                _write_block(picture, target, x, y, (red, green, blue, alpha, depth))


@inline
def keep_blocks(picture: FrameArrays, layer: int, patch: Box, mask: int) -> None:
    while mask:
        x, y = corner_of(patch, lowest_bit(mask))
        mask &= mask - 1
        picture.statuses[layer, np.uint64(y >> 2), np.uint64(x >> 2)] = OPEN


@inline
def clear_box(picture: FrameArrays, box: Box) -> None:
    """Write pixels that no splat reaches, in every layer. Whole rows are faster than blocks."""
    layers, height, width, _ = picture.layers.shape
    right = min(box.right, width)
    after_vectors = right - (right - box.left) % LANES
    for layer in range(layers):
        for y in range(box.top, min(box.bottom, height)):
            row = (layer * height + y) * width
            for x in range(box.left, after_vectors, LANES):
                stream_quads(picture.layers, 4 * (row + x), 4, LANES, 0.0, 0.0, 0.0, 0.0)
            for x in range(after_vectors, right):
                for channel in range(4):
                    picture.layers[layer, y, x, channel] = 0.0
            if len(picture.depths):
                for x in range(box.left, right):
                    picture.depths[layer, y, np.uint64(x)] = math.inf


@inline
def _write_block(
    picture: FrameArrays, layer: int, x: int, y: int, pixels: tuple[Floats, ...]
) -> None:
    _, height, width, _ = picture.layers.shape
    red, green, blue, alpha, depth = pixels
    pixel = (layer * height + y) * width + x
    if x + BLOCK <= width and y + BLOCK <= height:
        # Past the cache, which would first read each line that is about to be replaced.
        stream_quads(picture.layers, 4 * pixel, 4, 4 * width, red, green, blue, alpha)
        if len(picture.depths):
            store_square(picture.depths, pixel, width, depth)
        return
    for row in range(min(BLOCK, height - y)):
        for column in range(min(BLOCK, width - x)):
            lane = row * BLOCK + column
            for channel in range(4):
                picture.layers[layer, y + row, x + column, channel] = lane_of(pixels[channel], lane)
            if len(picture.depths):
                picture.depths[layer, y + row, x + column] = lane_of(depth, lane)
