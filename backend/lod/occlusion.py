"""Roughly how much shows of what lies at each depth of each part of a picture.

A coarse cut's splats are added into a grid as optical depth, which needs no sorting. Each step is
continuous in the camera, so a room gains its detail smoothly as a wall's edge uncovers it.
"""

import math
from typing import NamedTuple

import numpy as np

from ..kernels.jit import helper, inline, kernel
from ..kernels.lanes import (
    LANES,
    Floats,
    floats,
    item,
    lane_numbers,
    lane_of,
    load,
    load_quads,
    select,
    sqrt,
    store,
    to_floats,
)
from ..kernels.vector_math import absolute, clamp, exp2, log2, maximum, minimum
from ..layout.rules import BLUE, RECORD_SIZE, SIGMAS_TO_BASE_2, VY, X
from ..model.camera import Camera

# Steps in depth: equal ones of its logarithm, or of itself if the camera is orthographic.
SLICES = 2 * LANES
# They span this many standard deviations of the splats' depths to each side of the mean.
_SPAN = 2.5
# A splat starts to hide what is this many slices behind it, and hides all a slice later.
_GAP = 0.3
# In cells. A box is widened by this, so that detail is ready before an edge uncovers it.
_MARGIN = 1.0
# What is left of a hidden cluster's error. The grid misses a keyhole, so it cannot be nothing.
_LEAST_VISIBILITY = 0.003
# No splat adds more optical depth than that of the greatest alpha.
_MOST_OPTICAL_DEPTH = 4.6
# The rows of the splats' table: each one's box in cells, its optical depth, and where that starts.
_LEFT, _RIGHT, _TOP, _BOTTOM, _DENSITY, _DEPTH, _WEIGHT, _TABLE_ROWS = range(8)


class Occlusion(NamedTuple):
    """sums: [rows + 2, columns + 2, SLICES] float32, summed-area tables of how much shows.
    A point is in the column x / z * x_scale + x_offset, and in the slice depth * scale + offset.
    """

    sums: np.ndarray
    x_scale: float
    x_offset: float
    y_scale: float
    y_offset: float
    depth_scale: float
    depth_offset: float


NO_OCCLUSION = Occlusion(np.empty((0, 0, SLICES), np.float32), *[0.0] * 6)


def occlusion_of(records: np.ndarray, visible: np.ndarray, camera: Camera, cells: int) -> Occlusion:
    """From projected splats: [16 chunks, 12] float32, and [chunks] uint16 with a bit for each."""
    aspect = math.sqrt(camera.width / camera.height)
    columns = min(max(round(math.sqrt(cells) * aspect), 1), cells)
    rows = max(cells // columns, 1)
    across, down = columns / camera.width, rows / camera.height
    table = np.empty((_TABLE_ROWS, len(records)), np.float32)
    starts = np.empty(LANES, np.int64)
    mean, deviation = _tabulate(
        records, visible, (across, down), bool(camera.orthographic), starts, table
    )
    if not 0 < deviation < math.inf:
        return NO_OCCLUSION
    scale = SLICES / (2 * _SPAN * deviation)
    # With a vector to spare, which a look-up of the last slices reads.
    memory = np.zeros((rows + 2) * (columns + 2) * SLICES + LANES, np.float32)
    occlusion = Occlusion(
        memory[:-LANES].reshape(rows + 2, columns + 2, SLICES),
        x_scale=float(camera.fx * across),
        x_offset=float(camera.cx * across),
        y_scale=float(camera.fy * down),
        y_offset=float(camera.cy * down),
        depth_scale=scale,
        depth_offset=SLICES / 2 - mean * scale,
    )
    _fill(table, occlusion)
    return occlusion


@kernel
def _tabulate(
    records: np.ndarray,
    visible: np.ndarray,
    cells_per_pixel: tuple[float, float],
    orthographic: bool,
    starts: np.ndarray,
    table: np.ndarray,
) -> tuple[float, float]:
    """Returns the mean and the standard deviation of the depths, weighted by opacity."""
    across, down = cells_per_pixel
    count = table.shape[1]
    for first in range(0, count, LANES):
        for lane in range(LANES):
            starts[lane] = (first + lane) * RECORD_SIZE
        x, y, ux, uy = load_quads(records, starts, X)
        vy, log_opacity, _, _ = load_quads(records, starts, VY)
        _, depth, _, _ = load_quads(records, starts, BLUE)
        sigma_y = SIGMAS_TO_BASE_2 / vy
        width = SIGMAS_TO_BASE_2 / ux
        lean = uy / ux * sigma_y
        sigma_x = sqrt(width * width + lean * lean)
        # The box that has the splat's variances, and is at least a cell wide.
        half_x = maximum(math.sqrt(3) * across * sigma_x, 0.5)
        half_y = maximum(math.sqrt(3) * down * sigma_y, 0.5)
        opacity = exp2(minimum(log_opacity, 0.0))
        # About the integral of -ln(1 - alpha) over the splat, in cells.
        mass = 2 * math.pi * across * down * width * sigma_y * opacity * (1.0 + 0.5 * opacity)
        depth = depth if orthographic else log2(depth)
        shows = (item(visible, first // LANES) >> lane_numbers() & 1) > 0
        shows &= absolute(depth) + half_x + half_y < 1e30
        density = minimum(mass / (4.0 * half_x * half_y), _MOST_OPTICAL_DEPTH)
        store(table, _LEFT * count + first, x * across - half_x)
        store(table, _RIGHT * count + first, x * across + half_x)
        store(table, _TOP * count + first, y * down - half_y)
        store(table, _BOTTOM * count + first, y * down + half_y)
        store(table, _DENSITY * count + first, select(shows, density, 0.0))
        store(table, _DEPTH * count + first, select(shows, depth, 0.0))
        store(table, _WEIGHT * count + first, select(shows, opacity, 0.0))
    weights = sums = squares = 0.0
    for index in range(count):
        weight = np.float64(table[_WEIGHT, index])
        weights += weight
        sums += weight * table[_DEPTH, index]
        squares += weight * table[_DEPTH, index] * table[_DEPTH, index]
    mean = sums / weights
    return mean, math.sqrt(max(squares / weights - mean * mean, 0.0))


@inline
def _between(place: float, last: int) -> tuple[int, float]:
    """The node before a place on an axis of the grid, and how far it is to the next."""
    place = min(place, last) if place > 0 else 0.0
    node = int(place)
    return node, place - node


@inline
def _add(sums: np.ndarray, at: int, values: tuple[Floats, Floats], weight: float) -> None:
    for half in range(2):
        store(sums, at + half * LANES, load(sums, at + half * LANES) + values[half] * weight)


@inline
def _mark_corner(
    sums: np.ndarray, x: float, y: float, values: tuple[Floats, Floats], sign: float
) -> None:
    rows, columns, _ = sums.shape
    column, right = _between(x, columns - 2)
    row, below = _between(y, rows - 2)
    at = (row * columns + column) * SLICES
    _add(sums, at, values, sign * (1 - right) * (1 - below))
    _add(sums, at + SLICES, values, sign * right * (1 - below))
    _add(sums, at + columns * SLICES, values, sign * (1 - right) * below)
    _add(sums, at + (columns + 1) * SLICES, values, sign * right * below)


@helper
def _sum_up(sums: np.ndarray) -> None:
    """Each node becomes the sum of itself and all that are above it and to its left."""
    rows, columns, _ = sums.shape
    for row in range(rows):
        for first in range(0, SLICES, LANES):
            total = floats(0.0)
            for column in range(columns):
                at = (row * columns + column) * SLICES + first
                total += load(sums, at)
                store(sums, at, total + load(sums, at - columns * SLICES) if row else total)


@kernel
def _fill(table: np.ndarray, occlusion: Occlusion) -> None:
    """Marking each box's corners and summing afterwards costs the same for a box of any size."""
    sums = occlusion.sums
    rows, columns, _ = sums.shape
    for splat in range(table.shape[1]):
        density = table[_DENSITY, splat]
        if density > 0:
            # Nothing hides the first slice.
            start = max(table[_DEPTH, splat] * occlusion.depth_scale + occlusion.depth_offset, 0)
            steps = to_floats(lane_numbers()) - (start + _GAP)
            values = density * clamp(steps, 0.0, 1.0), density * clamp(steps + LANES, 0.0, 1.0)
            left, right = table[_LEFT, splat], table[_RIGHT, splat]
            top, bottom = table[_TOP, splat], table[_BOTTOM, splat]
            _mark_corner(sums, left, top, values, 1.0)
            _mark_corner(sums, right, top, values, -1.0)
            _mark_corner(sums, left, bottom, values, -1.0)
            _mark_corner(sums, right, bottom, values, 1.0)
    _sum_up(sums)
    # Each cell moves on by a row and a column, so that a node will sum the cells before it.
    for row in range(rows - 1, -1, -1):
        for column in range(columns - 1, -1, -1):
            node = (row * columns + column) * SLICES
            for at in range(node, node + SLICES, LANES):
                shown = floats(0.0)
                if row and column:
                    optical_depth = clamp(load(sums, at - (columns + 1) * SLICES), 0.0, 30.0)
                    # Errors are squares, so they fall with the square of the transmittance.
                    shown = exp2(optical_depth * -2 * math.log2(math.e))
                store(sums, at, shown)
    _sum_up(sums)


@inline
def _sum_to(sums: np.ndarray, x: tuple[int, float], y: tuple[int, float], first: int) -> Floats:
    columns = sums.shape[1]
    at = (y[0] * columns + x[0]) * SLICES + first
    upper = load(sums, at) * (1 - x[1]) + load(sums, at + SLICES) * x[1]
    at += columns * SLICES
    lower = load(sums, at) * (1 - x[1]) + load(sums, at + SLICES) * x[1]
    return upper * (1 - y[1]) + lower * y[1]


@inline
def _nodes_about(low: float, high: float, cells: int) -> tuple[float, float]:
    """Widened, and then within the grid. It stays a margin wide at least."""
    low = min(low - _MARGIN, cells - _MARGIN) if low > _MARGIN else 0.0
    high = max(high + _MARGIN, _MARGIN) if high < cells - _MARGIN else cells
    return low, high


@inline
def visibility_of(
    occlusion: Occlusion, across: tuple[float, float], down: tuple[float, float], depth: float
) -> float:
    """The share that shows of a box: its ranges of x / z and y / z, and its depth as sliced."""
    sums = occlusion.sums
    rows, columns = sums.shape[0] - 2, sums.shape[1] - 2
    scale, offset = occlusion.x_scale, occlusion.x_offset
    left, right = _nodes_about(across[0] * scale + offset, across[1] * scale + offset, columns)
    scale, offset = occlusion.y_scale, occlusion.y_offset
    top, bottom = _nodes_about(down[0] * scale + offset, down[1] * scale + offset, rows)
    first, further = _between(depth * occlusion.depth_scale + occlusion.depth_offset, SLICES - 1)
    x0, x1 = _between(left, columns), _between(right, columns)
    y0, y1 = _between(top, rows), _between(bottom, rows)
    total = _sum_to(sums, x1, y1, first) - _sum_to(sums, x0, y1, first)
    total -= _sum_to(sums, x1, y0, first) - _sum_to(sums, x0, y0, first)
    shown = lane_of(total, 0) * (1 - further) + lane_of(total, 1) * further
    share = shown / ((right - left) * (bottom - top))
    return max(share, 0.0) + _LEAST_VISIBILITY if share < 1 - _LEAST_VISIBILITY else 1.0
