"""How far each block of 4 x 4 pixels has come, and so what could still show in it."""

import math
from typing import NamedTuple

import numpy as np

from ...kernels.jit import inline, kernel
from ...kernels.lanes import (
    LANES,
    Floats,
    item,
    lane_numbers,
    load,
    load_square,
    mask_bits,
    select,
    smallest,
)
from ...kernels.vector_math import from_ordered_bits, ordered_bits

# A block's side, in pixels.
BLOCK = 4
# A block's status in one layer.
#   FRESH: no splat has been blended into it. OPEN: its state is kept for the next slab.
#   DONE: it is in the picture. TWIN: its limits are those of the first layer, which stands for it.
FRESH, OPEN, DONE, TWIN = range(4)


class FrameArrays(NamedTuple):
    layers: np.ndarray  # [L, H, W, 4] float32
    depths: np.ndarray  # [L, H, W] float32; L is 0 when no depth is wanted
    limits: np.ndarray  # [L, H, W] float32; L is 0 when there are none
    orthographic: bool
    stop_transmittance: float
    # These two are [L, blocks down, blocks across + 16], so that a vector fits after any block.
    statuses: np.ndarray  # int32
    # float32: a splat shows only where it is nearer than this. Infinite if DONE or a TWIN.
    horizons: np.ndarray
    states: np.ndarray  # float32, see patch.py; empty if the frame is one slab
    seen: np.ndarray  # see CpuBackend; empty if nobody asks


@inline
def block_index(picture: FrameArrays, layer: int, x: int, y: int) -> int:
    """In the statuses and the horizons, of the block that holds a pixel."""
    _, down, across = picture.statuses.shape
    return (layer * down + (y >> 2)) * across + (x >> 2)


@inline
def limits_of_block(picture: FrameArrays, layer: int, x: int, y: int, spare: np.ndarray) -> Floats:
    """As nearness. spare: [16] float32, to work in."""
    _, height, width = picture.limits.shape
    if x + BLOCK <= width and y + BLOCK <= height:
        limit = load_square(picture.limits, (layer * height + y) * width + x, width)
    else:
        for lane in range(LANES):
            row = min(y + (lane >> 2), height - 1)
            column = min(x + (lane & 3), width - 1)
            spare[lane] = item(picture.limits, (layer * height + row) * width + column)
        limit = load(spare, 0)
    nearness = 0.0 - limit if picture.orthographic else select(limit > 0.0, 1.0 / limit, math.inf)
    return select(limit < math.inf, nearness, -math.inf)


@kernel
def survey_limits(picture: FrameArrays, top: int, bottom: int, spare: np.ndarray) -> None:
    """Start the horizons of some rows of blocks at their farthest limits, and find the twins."""
    layers, _, width = picture.limits.shape
    for row in range(top, bottom):
        for x in range(0, width, BLOCK):
            first = limits_of_block(picture, 0, x, BLOCK * row, spare)
            for layer in range(layers):
                own = limits_of_block(picture, layer, x, BLOCK * row, spare) if layer else first
                horizon = from_ordered_bits(smallest(ordered_bits(own)))
                if layer and mask_bits((own < first) | (own > first)) == 0:
                    picture.statuses[layer, row, x // BLOCK] = TWIN
                    horizon = np.float32(math.inf)
                picture.horizons[layer, row, x // BLOCK] = horizon


@inline
def is_hidden(picture: FrameArrays, across: int, down: int, nearness: float) -> bool:
    """Whether nothing as near as that can show in a box. Its ranges are first | last << 16."""
    left = across & 0xFFFF
    blocks = ((across >> 16 & 0xFFFF) >> 2) - (left >> 2) + 1
    for layer in range(len(picture.horizons)):
        for y in range(down & 0xFFFC, (down >> 16 & 0xFFFF) + 1, BLOCK):
            start = block_index(picture, layer, left, y)
            for first in range(0, blocks, LANES):
                shows = load(picture.horizons, start + first) < nearness
                if mask_bits(shows & (lane_numbers() < blocks - first)):
                    return False
    return True
