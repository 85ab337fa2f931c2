"""Blend a patch. A block of 4 x 4 pixels is one vector, and a splat visits only those it reaches.

Splats are staged in batches of 64. Each block then gets a mask of those that reach it, and blends
them with its pixels in registers.
"""

from typing import NamedTuple

import numpy as np

from ...kernels.jit import helper, inline
from ...kernels.lanes import (
    LANES,
    Floats,
    bit_plane,
    item,
    lane_numbers,
    load,
    load_quads,
    lowest_bit,
    mask_bits,
    prefetch,
    select,
    sqrt,
    store,
    store_bytes,
    to_floats,
    truncate,
)
from ...kernels.vector_math import clamp, exp2, maximum, minimum
from ...layout.rules import BLUE, LOG2_MIN_ALPHA, MAX_ALPHA, REACH_SLACK, RECORD_SIZE, VY, X
from .patch import (
    CELL,
    COLOUR,
    LIMIT,
    TRANSMITTANCE,
    WEIGHTED_DEPTH,
    Box,
    blocks_with_status,
    corner_of,
    finish_blocks,
    is_plain,
    keep_blocks,
    state_start,
)
from .progress import BLOCK, FRESH, OPEN, FrameArrays, limits_of_block
from .project import ProjectedChunks
from .sort import slot_of

BATCH = 64
# The rows of the staged splats. Each has a vector to spare, whose first splat draws nothing.
#   _U, _V: at the corner of the patch's cell, from which _CENTRE_X and _CENTRE_Y are counted too.
STAGED_SHAPE = 15, BATCH + LANES
_U, _V, _UX, _UY, _VY, _LOG2_OPACITY, _RED, _GREEN, _BLUE = (
    row * STAGED_SHAPE[1] for row in range(9)
)
_DEPTH, _NEARNESS, _SLOPE_X, _SLOPE_Y, _CENTRE_X, _CENTRE_Y = (
    row * STAGED_SHAPE[1] for row in range(9, 15)
)
# What a block needs besides colour. Each of these constants gets a loop of its own.
_PLAIN, _WITH_DEPTH, _WITH_LIMITS = range(3)


class Batch(NamedTuple):
    starts: np.ndarray  # [16] int64, where the records of sixteen splats start
    staged: np.ndarray  # STAGED_SHAPE float32
    columns: np.ndarray  # [8, BATCH] uint8, for each row of blocks: those that a splat reaches
    masks: np.ndarray  # [64] int64, for each block: the splats that reach it
    spare: np.ndarray  # [16] float32


class _Pixels(NamedTuple):
    transmittance: Floats
    # The same until the pixel stops, but it falls on. So no splat waits for the last one's test.
    unstopped: Floats
    red: Floats
    green: Floats
    blue: Floats
    weighted_depth: Floats


@inline
def _stage(records: np.ndarray, batch: Batch, at: int, patch: Box, picture: FrameArrays) -> None:
    """Bring sixteen splats into the batch from `at` on, and mark the blocks that each reaches."""
    x, y, ux, uy = load_quads(records, batch.starts, X)
    vy, log_opacity, red, green = load_quads(records, batch.starts, VY)
    blue, depth, slope_x, slope_y = load_quads(records, batch.starts, BLUE)
    cell_x, cell_y = patch.left & -CELL, patch.top & -CELL
    dx, dy = cell_x - x, cell_y - y
    staged = batch.staged
    store(staged, _U + at, ux * dx + uy * dy)
    store(staged, _V + at, vy * dy)
    store(staged, _UX + at, ux)
    store(staged, _UY + at, uy)
    store(staged, _VY + at, vy)
    store(staged, _LOG2_OPACITY + at, log_opacity)
    store(staged, _RED + at, red)
    store(staged, _GREEN + at, green)
    store(staged, _BLUE + at, blue)
    if not is_plain(picture):
        store(staged, _DEPTH + at, depth)
        store(staged, _NEARNESS + at, 0.0 - depth if picture.orthographic else 1.0 / depth)
        store(staged, _SLOPE_X + at, slope_x)
        store(staged, _SLOPE_Y + at, slope_y)
        store(staged, _CENTRE_X + at, x - cell_x)
        store(staged, _CENTRE_Y + at, y - cell_y)

    radius_squared = log_opacity - LOG2_MIN_ALPHA
    width, height = 1.0 / ux, 1.0 / vy
    lean = (0.0 - uy) * width
    reach_y = sqrt(radius_squared) * height + REACH_SLACK
    # The ellipse is farthest right at this dy, and farthest left at its negative.
    tilt = lean * height
    extreme = height * tilt * sqrt(radius_squared / (tilt * tilt + width * width))
    x, y = x - (patch.left + 0.5), y - (patch.top + 0.5)
    for row in range((patch.bottom - patch.top + BLOCK - 1) // BLOCK):
        low = row * BLOCK - y
        high = low + (BLOCK - 1)
        dy = clamp(extreme, low, high)
        right = lean * dy + width * sqrt(maximum(radius_squared - dy * vy * (dy * vy), 0.0))
        dy = clamp(0.0 - extreme, low, high)
        start = lean * dy - width * sqrt(maximum(radius_squared - dy * vy * (dy * vy), 0.0))
        begin = truncate(clamp((x + start + (1 - REACH_SLACK)) * (1 / BLOCK), 0.0, 8.0))
        end = truncate(clamp((x + right + (BLOCK + REACH_SLACK)) * (1 / BLOCK), 0.0, 8.0))
        reached = (low <= reach_y) & (high + reach_y >= 0.0) & (begin < end)
        columns = select(reached, (1 << end) - (1 << begin), 0)
        store_bytes(batch.columns, row * BATCH + at, columns)


@inline
def falloff(staged: np.ndarray, splat: int, x: Floats, y: Floats) -> tuple[Floats, Floats, Floats]:
    """u, v and log2 of a staged splat's alpha, at these places in their cell: see rules.py."""
    u = item(staged, _U + splat) + item(staged, _UY + splat) * y + item(staged, _UX + splat) * x
    v = item(staged, _V + splat) + item(staged, _VY + splat) * y
    return u, v, item(staged, _LOG2_OPACITY + splat) - v * v - u * u


@inline
def staged_colour(staged: np.ndarray, splat: int) -> tuple[float, float, float]:
    return item(staged, _RED + splat), item(staged, _GREEN + splat), item(staged, _BLUE + splat)


@inline
def _blended(
    pixels: _Pixels,
    staged: np.ndarray,
    splat: int,
    place: tuple[Floats, Floats, Floats],
    stop_transmittance: float,
    features: int,
) -> _Pixels:
    """place: the pixels' centres in their cell, and their limits."""
    x, y, limit = place
    _, _, power = falloff(staged, splat, x, y)
    alpha = minimum(exp2(power), MAX_ALPHA)
    shown = power >= LOG2_MIN_ALPHA
    if features == _WITH_LIMITS:
        nearness = (
            item(staged, _NEARNESS + splat)
            + item(staged, _SLOPE_X + splat) * (x - item(staged, _CENTRE_X + splat))
            + item(staged, _SLOPE_Y + splat) * (y - item(staged, _CENTRE_Y + splat))
        )
        shown &= nearness > limit
    taken = select(shown, alpha * pixels.unstopped, 0.0)
    unstopped = pixels.unstopped - taken
    is_open = pixels.unstopped >= stop_transmittance
    weight = select(is_open, taken, 0.0)
    red, green, blue = staged_colour(staged, splat)
    depth = pixels.weighted_depth
    return _Pixels(
        select(is_open, unstopped, pixels.transmittance),
        unstopped,
        pixels.red + weight * red,
        pixels.green + weight * green,
        pixels.blue + weight * blue,
        depth if features == _PLAIN else depth + weight * item(staged, _DEPTH + splat),
    )


@inline
def _blend_block(
    states: np.ndarray,
    at: int,
    corner: tuple[int, int],
    staged: np.ndarray,
    splats: int,
    stop_transmittance: float,
    features: int,
) -> bool:
    """Blend the staged splats of a mask into the state at `at`. Returns whether it has stopped."""
    x = to_floats((lane_numbers() & 3) + corner[0] % CELL) + 0.5
    y = to_floats((lane_numbers() >> 2) + corner[1] % CELL) + 0.5
    place = x, y, load(states, at + LIMIT) if features == _WITH_LIMITS else x
    pixels = _Pixels(
        load(states, at + TRANSMITTANCE),
        load(states, at + TRANSMITTANCE),
        load(states, at + COLOUR),
        load(states, at + COLOUR + LANES),
        load(states, at + COLOUR + 2 * LANES),
        x if features == _PLAIN else load(states, at + WEIGHTED_DEPTH),
    )
    while splats:
        # Two at a time, for half as many branches. An empty mask gives the splat that is spare.
        for _ in range(2):
            splat = lowest_bit(splats)
            splats &= splats - 1
            pixels = _blended(pixels, staged, splat, place, stop_transmittance, features)
    store(states, at + TRANSMITTANCE, pixels.transmittance)
    store(states, at + COLOUR, pixels.red)
    store(states, at + COLOUR + LANES, pixels.green)
    store(states, at + COLOUR + 2 * LANES, pixels.blue)
    if features != _PLAIN:
        store(states, at + WEIGHTED_DEPTH, pixels.weighted_depth)
    return mask_bits(pixels.transmittance >= stop_transmittance) == 0


@inline
def _start_block(
    states: np.ndarray,
    at: int,
    picture: FrameArrays,
    layer: int,
    corner: tuple[int, int],
    spare: np.ndarray,
) -> None:
    store(states, at + TRANSMITTANCE, 1.0)
    for channel in range(3):
        store(states, at + COLOUR + channel * LANES, 0.0)
    if not is_plain(picture):
        store(states, at + WEIGHTED_DEPTH, 0.0)
    if len(picture.limits):
        store(states, at + LIMIT, limits_of_block(picture, layer, corner[0], corner[1], spare))


@inline
def stage_batch(
    records: np.ndarray,
    pairs: np.ndarray,
    first: int,
    batch: Batch,
    patch: Box,
    picture: FrameArrays,
) -> int:
    """From pairs[first] on. Returns the mask of the batch's places that hold a splat."""
    count = min(BATCH, len(pairs) - first)
    last = len(pairs) - 1
    for at in range(0, count, LANES):
        for lane in range(LANES):
            batch.starts[lane] = slot_of(item(pairs, min(first + at + lane, last))) * RECORD_SIZE
            ahead = slot_of(item(pairs, min(first + at + lane + BATCH, last))) * RECORD_SIZE
            prefetch(records, ahead)
            prefetch(records, ahead + RECORD_SIZE - 1)
        _stage(records, batch, at, patch, picture)
    return -1 if count == BATCH else (1 << count) - 1


@helper
def blend_patch(
    projected: ProjectedChunks,
    pairs: np.ndarray,
    patch: Box,
    layer: int,
    is_last: bool,
    picture: FrameArrays,
    states: np.ndarray,
    batch: Batch,
) -> None:
    """pairs: the sorted list of one slab. is_last: no other follows. states: see state_start."""
    unfinished = blocks_with_status(picture, layer, patch, FRESH, OPEN)
    kept = blocks_with_status(picture, layer, patch, OPEN, OPEN)
    live = unfinished
    started = kept
    staged = batch.staged
    stop = picture.stop_transmittance
    for first in range(0, len(pairs), BATCH):
        if live == 0:
            break
        in_batch = stage_batch(projected.records, pairs, first, batch, patch, picture)
        waiting = live & _find_masks(batch, in_batch)
        blended = 0
        while waiting:
            block = lowest_bit(waiting)
            waiting &= waiting - 1
            splats = item(batch.masks, block)
            blended |= splats
            corner = corner_of(patch, block)
            at = state_start(picture, layer, patch, block)
            if not started >> block & 1:
                _start_block(states, at, picture, layer, corner, batch.spare)
                started |= 1 << block
            if is_plain(picture):
                has_stopped = _blend_block(states, at, corner, staged, splats, stop, _PLAIN)
            elif _has_limits(states, at, picture):
                has_stopped = _blend_block(states, at, corner, staged, splats, stop, _WITH_LIMITS)
            else:
                has_stopped = _blend_block(states, at, corner, staged, splats, stop, _WITH_DEPTH)
            live &= ~(has_stopped << block)
        while blended and len(picture.seen):
            slot = slot_of(item(pairs, first + lowest_bit(blended)))
            picture.seen[projected.ranks[slot] % len(picture.seen)] = True
            blended &= blended - 1
    finished = unfinished if is_last else unfinished & ~live
    finish_blocks(picture, layer, patch, states, finished, started)
    keep_blocks(picture, layer, patch, started & ~kept & ~finished)


@inline
def _find_masks(batch: Batch, in_batch: int) -> int:
    """Fill in each block's mask. Returns the blocks that any splat reaches."""
    for row in range(8):
        for column in range(8):
            batch.masks[8 * row + column] = bit_plane(batch.columns, row * BATCH, column) & in_batch
    reached = 0
    for block in range(64):  # without a branch, so that it is vectorised
        reached |= (item(batch.masks, block) != 0) << block
    return reached


@inline
def _has_limits(states: np.ndarray, at: int, picture: FrameArrays) -> bool:
    return len(picture.limits) > 0 and mask_bits(load(states, at + LIMIT) > -np.inf) != 0


def clear_spare_splat(batch: Batch) -> None:
    batch.staged[:, BATCH] = 0
    batch.staged.flat[_LOG2_OPACITY + BATCH] = 2 * LOG2_MIN_ALPHA
