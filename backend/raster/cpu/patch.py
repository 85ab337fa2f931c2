"""The running state of a patch of pixels: how it starts, and how it reaches the picture."""

import math
from typing import NamedTuple

import numpy as np

from ...kernels.jit import inline
from ...kernels.lanes import LANES, item, lane_numbers, load, select, store, store_quads, to_floats
from ...layout.rules import MAX_LAYERS

# Sides, in pixels.
BLOCK = 4
PATCH = 8 * BLOCK
# Pixels are placed from the corner of their cell, the largest tile. Small numbers round little, and
# the same numbers at any tile size give the same bits.
CELL = 64

# Offsets in a block's state: its pixels' centres, then for each layer the vectors that follow.
PIXEL_X = 0
PIXEL_Y = LANES
TRANSMITTANCE, COLOUR, WEIGHTED_DEPTH, LIMIT = 2 * LANES, 3 * LANES, 6 * LANES, 7 * LANES
LAYER_FLOATS = 6 * LANES
# An odd number of cache lines, so that the blocks fall into all of the cache's sets.
BLOCK_FLOATS = 3 * LANES + MAX_LAYERS * LAYER_FLOATS


class FrameArrays(NamedTuple):
    layers: np.ndarray  # [L, H, W, 4] float32
    depths: np.ndarray  # [L, H, W] float32; L is 0 when no depth is wanted
    limits: np.ndarray  # [L, H, W] float32; L is 0 when there are none
    orthographic: bool
    stop_transmittance: float


@inline
def clear_tile(picture: FrameArrays, left: int, top: int, side: int) -> None:
    layers, height, width, _ = picture.layers.shape
    for layer in range(layers):
        for y in range(top, min(top + side, height)):
            if left + side <= width:
                for x in range(left, left + side, BLOCK):
                    store(picture.layers, 4 * ((layer * height + y) * width + x), 0.0)
            else:
                picture.layers[layer, y, left:] = 0
            if len(picture.depths):
                picture.depths[layer, y, left : left + side] = math.inf


@inline
def start_patch(blocks: np.ndarray, picture: FrameArrays, left: int, top: int, side: int) -> int:
    """Clear the patch whose first pixel is (left, top). Returns the mask of its blocks."""
    layers, height, width, _ = picture.layers.shape
    live = 0
    for y in range(top, min(top + side, height), BLOCK):
        for x in range(left, min(left + side, width), BLOCK):
            index = (y - top) // BLOCK * 8 + (x - left) // BLOCK
            live |= 1 << index
            block = index * BLOCK_FLOATS
            store(blocks, block + PIXEL_X, to_floats((lane_numbers() & 3) + x % CELL) + 0.5)
            store(blocks, block + PIXEL_Y, to_floats((lane_numbers() >> 2) + y % CELL) + 0.5)
            for layer in range(layers):
                state = block + layer * LAYER_FLOATS
                store(blocks, state + TRANSMITTANCE, 1.0)
                for at in range(COLOUR, LIMIT, LANES):
                    store(blocks, state + at, 0.0)
                store(blocks, state + LIMIT, -math.inf)
                if len(picture.limits):
                    _read_limits(blocks, state + LIMIT, picture, layer, x, y)
    return live


@inline
def _read_limits(
    blocks: np.ndarray, at: int, picture: FrameArrays, layer: int, x: int, y: int
) -> None:
    _, height, width = picture.limits.shape
    for lane in range(LANES):
        row = min(y + (lane >> 2), height - 1)
        column = min(x + (lane & 3), width - 1)
        blocks[np.uint64(at + lane)] = item(picture.limits, (layer * height + row) * width + column)
    limit = load(blocks, at)
    nearness = 0.0 - limit if picture.orthographic else select(limit > 0.0, 1.0 / limit, math.inf)
    store(blocks, at, select(limit < math.inf, nearness, -math.inf))


@inline
def finish_patch(blocks: np.ndarray, picture: FrameArrays, left: int, top: int, side: int) -> None:
    layers, height, width, _ = picture.layers.shape
    for y in range(top, min(top + side, height), BLOCK):
        for x in range(left, min(left + side, width), BLOCK):
            block = ((y - top) // BLOCK * 8 + (x - left) // BLOCK) * BLOCK_FLOATS
            for layer in range(layers):
                _write_block(blocks, block + layer * LAYER_FLOATS, picture, layer, x, y)


@inline
def _write_block(
    blocks: np.ndarray, at: int, picture: FrameArrays, layer: int, x: int, y: int
) -> None:
    _, height, width, _ = picture.layers.shape
    rows, columns = min(BLOCK, height - y), min(BLOCK, width - x)
    alpha = 1.0 - load(blocks, at + TRANSMITTANCE)
    if rows == BLOCK and columns == BLOCK:
        red = load(blocks, at + COLOUR)
        green = load(blocks, at + COLOUR + LANES)
        blue = load(blocks, at + COLOUR + 2 * LANES)
        pixel = (layer * height + y) * width + x
        store_quads(picture.layers, 4 * pixel, 4, 4 * width, red, green, blue, alpha)
    else:
        for row in range(rows):
            for column in range(columns):
                lane = at + row * BLOCK + column
                rgba = picture.layers[layer, y + row, x + column]
                for channel in range(3):
                    rgba[channel] = blocks[lane + COLOUR + channel * LANES]
                rgba[3] = 1 - blocks[lane + TRANSMITTANCE]
    if len(picture.depths):
        at += WEIGHTED_DEPTH
        store(blocks, at, select(alpha > 0.0, load(blocks, at) / alpha, math.inf))
        for row in range(rows):
            for column in range(columns):
                picture.depths[layer, y + row, x + column] = item(blocks, at + row * BLOCK + column)
