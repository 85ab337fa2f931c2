"""Stage a patch's sorted splats in batches of 64, and find the blocks that each of them reaches."""

import math
from typing import NamedTuple

import numpy as np

from ...host.buffers import Scratch
from ...kernels.jit import inline
from ...kernels.lanes import (
    LANES,
    STRIP,
    Floats,
    Ints,
    bit_length,
    item,
    load_quads,
    load_strip,
    lowest_bit,
    prefetch,
    select,
    sqrt,
    store,
    store_bytes,
    truncate,
)
from ...kernels.vector_math import POWER_BIAS, POWER_UNIT, clamp, exp2_biased, minimum
from ...layout.rules import BLUE, LOG2_MIN_ALPHA, MAX_ALPHA, REACH_SLACK, RECORD_SIZE, VY, X
from .patch import CELL, Box, is_plain
from .progress import BLOCK, FrameArrays
from .sort import slot_of

# One 64-bit mask names any set of a batch's splats.
BATCH = 64
# How far past the end of a list its pairs are read.
READ_AHEAD = BATCH + LANES
# The rows of the staged splats. Each has a vector to spare, whose first splat draws nothing.
#   _U, _V and _NEARNESS are those at the corner of the patch's cell.
#   _CENTRE_X and _CENTRE_Y are counted from the centre of the patch's first pixel.
_STAGED_SHAPE = 15, BATCH + LANES
_U, _V, _UX, _UY, _VY, _PEAK_POWER, _RED, _GREEN, _BLUE = (
    row * _STAGED_SHAPE[1] for row in range(9)
)
_CENTRE_X, _CENTRE_Y, _DEPTH, _NEARNESS, _SLOPE_X, _SLOPE_Y = (
    row * _STAGED_SHAPE[1] for row in range(9, 15)
)
# A power is the log2 of an alpha, as exp2_biased() takes it. Staged u and v are this many times
# those of rules.py, so that their squares are in the same unit.
UV_SCALE = math.sqrt(POWER_UNIT)
# It is positive, as exp2_biased() needs.
_MIN_POWER = (LOG2_MIN_ALPHA + POWER_BIAS) * POWER_UNIT
# Widens a splat's squared radius by more than float32 can be off in its power.
_POWER_SLACK = 1e-4 * POWER_UNIT


class Batch(NamedTuple):
    starts: np.ndarray  # [16] int64, where the records of sixteen splats start
    staged: np.ndarray  # _STAGED_SHAPE float32
    columns: np.ndarray  # [8, BATCH] uint8, for each row of blocks: those that a splat reaches
    masks: np.ndarray  # [64] int64, for each block: the splats that reach it
    spare: np.ndarray  # [16] float32


def room_to_stage(scratch: Scratch, thread: int) -> Batch:
    staged = scratch.array(("staged", thread), np.float32, *_STAGED_SHAPE)
    staged[:, BATCH] = 0  # the spare splat, whose power is then under _MIN_POWER
    return Batch(
        starts=scratch.array(("starts", thread), np.int64, LANES),
        staged=staged,
        columns=scratch.array(("columns", thread), np.uint8, 8, BATCH),
        masks=scratch.array(("masks", thread), np.int64, 64),
        spare=scratch.array(("spare", thread), np.float32, LANES),
    )


@inline
def stage_batch(
    records: np.ndarray,
    pairs: np.ndarray,
    first: int,
    batch: Batch,
    patch: Box,
    live: int,
    picture: FrameArrays,
) -> int:
    """From pairs[first] on. Returns the mask of the batch's places that hold a splat.

    pairs: from pick_splats(), with room for READ_AHEAD after them.
    live: a mask of blocks. Rows above and below all of them are left with any columns.
    """
    count = min(BATCH, len(pairs) - first)
    for at in range(0, count, LANES):
        for lane in range(LANES):
            batch.starts[lane] = slot_of(item(pairs, first + at + lane)) * RECORD_SIZE
        _stage(records, batch, at, patch, picture)
    first_row = lowest_bit(live) // 8
    end_row = (bit_length(live) + 7) // 8
    for at in range(0, count, STRIP):
        # The next batch's records arrive while this arithmetic leaves the memory idle.
        for lane in range(STRIP):
            ahead = slot_of(item(pairs, first + at + lane + BATCH)) * RECORD_SIZE
            prefetch(records, ahead)
            prefetch(records, ahead + RECORD_SIZE - 1)
        _mark_columns(batch, at, first_row, end_row)
    return -1 if count == BATCH else (1 << count) - 1


@inline
def _stage(records: np.ndarray, batch: Batch, at: int, patch: Box, picture: FrameArrays) -> None:
    """Bring sixteen splats into the batch from `at` on."""
    x, y, ux, uy = load_quads(records, batch.starts, X)
    vy, log_opacity, red, green = load_quads(records, batch.starts, VY)
    blue, depth, slope_x, slope_y = load_quads(records, batch.starts, BLUE)
    dx = (patch.left & -CELL) - x
    dy = (patch.top & -CELL) - y
    staged = batch.staged
    store(staged, _U + at, (ux * dx + uy * dy) * UV_SCALE)
    store(staged, _V + at, vy * dy * UV_SCALE)
    store(staged, _UX + at, ux * UV_SCALE)
    store(staged, _UY + at, uy * UV_SCALE)
    store(staged, _VY + at, vy * UV_SCALE)
    store(staged, _PEAK_POWER + at, (log_opacity + POWER_BIAS) * POWER_UNIT)
    store(staged, _RED + at, red)
    store(staged, _GREEN + at, green)
    store(staged, _BLUE + at, blue)
    store(staged, _CENTRE_X + at, x - (patch.left + 0.5))
    store(staged, _CENTRE_Y + at, y - (patch.top + 0.5))
    if not is_plain(picture):
        store(staged, _DEPTH + at, depth)
    if len(picture.limits):
        nearness = 0.0 - depth if picture.orthographic else 1.0 / depth
        store(staged, _NEARNESS + at, nearness + (slope_x * dx + slope_y * dy))
        store(staged, _SLOPE_X + at, slope_x)
        store(staged, _SLOPE_Y + at, slope_y)


@inline
def _mark_columns(batch: Batch, at: int, first_row: int, end_row: int) -> None:
    """In each of some rows, mark the blocks that a strip of staged splats reach.

    A splat's ellipse runs from t = -1 at its top to 1 at its bottom. In blocks, its sides are then
    at lean * t -+ half_width * sqrt(1 - t^2) from its centre.
    """
    x = load_strip(batch.staged, _CENTRE_X + at)
    y = load_strip(batch.staged, _CENTRE_Y + at)
    ux = load_strip(batch.staged, _UX + at)
    uy = load_strip(batch.staged, _UY + at)
    vy = load_strip(batch.staged, _VY + at)
    peak_power = load_strip(batch.staged, _PEAK_POWER + at)
    radius = sqrt(peak_power - (_MIN_POWER - _POWER_SLACK))
    t_per_pixel = vy / radius
    half_width = radius / (ux * BLOCK)
    slant = (0.0 - uy) / vy
    lean = slant * half_width
    rightmost_t = slant / sqrt(1.0 + slant * slant)
    leftmost_t = 0.0 - rightmost_t
    # A block counts from where its last pixel is reached, up to where its first one is.
    begin_of_centre = (x + (1 - REACH_SLACK)) * (1 / BLOCK)
    end_of_centre = (x + (BLOCK + REACH_SLACK)) * (1 / BLOCK)
    top = (first_row * BLOCK - y - REACH_SLACK) * t_per_pixel
    bottom = top + (BLOCK - 1 + 2 * REACH_SLACK) * t_per_pixel
    for row in range(first_row, end_row):
        # In a row that misses the ellipse, both roots are NaN, which _columns_from() takes for 0.
        t = clamp(leftmost_t, top, bottom)
        begin = begin_of_centre + lean * t - half_width * sqrt(1.0 - t * t)
        t = clamp(rightmost_t, top, bottom)
        end = end_of_centre + lean * t + half_width * sqrt(1.0 - t * t)
        columns = _columns_from(begin) & (_columns_from(end) ^ -1)
        store_bytes(batch.columns, row * BATCH + at, columns)
        top += BLOCK * t_per_pixel
        bottom += BLOCK * t_per_pixel


@inline
def _columns_from(column: Floats) -> Ints:
    """A bit for that column of blocks, and for each to its right."""
    return -1 << truncate(clamp(column, 0.0, 8.0))


@inline
def falloff(staged: np.ndarray, splat: int, x: Floats, y: Floats) -> tuple[Floats, Floats, Floats]:
    """u, v and the power of a staged splat, at these places in their cell: see rules.py."""
    u = item(staged, _U + splat) + item(staged, _UY + splat) * y + item(staged, _UX + splat) * x
    v = item(staged, _V + splat) + item(staged, _VY + splat) * y
    return u, v, item(staged, _PEAK_POWER + splat) - v * v - u * u


@inline
def alpha_of(power: Floats) -> Floats:
    """For a power from falloff(). It is zero where it is too faint to draw."""
    alpha = minimum(exp2_biased(power), MAX_ALPHA)
    return select(power >= _MIN_POWER, alpha, 0.0)


@inline
def staged_nearness(staged: np.ndarray, splat: int, x: Floats, y: Floats) -> Floats:
    """At these places in their cell."""
    in_row = item(staged, _NEARNESS + splat) + item(staged, _SLOPE_Y + splat) * y
    return in_row + item(staged, _SLOPE_X + splat) * x


@inline
def staged_colour(staged: np.ndarray, splat: int) -> tuple[float, float, float]:
    return item(staged, _RED + splat), item(staged, _GREEN + splat), item(staged, _BLUE + splat)


@inline
def staged_depth(staged: np.ndarray, splat: int) -> float:
    return item(staged, _DEPTH + splat)
