"""Estimate how much of a frame its slabs would hide, from a sample of its clusters.

Each cluster of the sample spreads the optical depth of all that it stands for over its box on
screen. A cluster seems hidden if those of earlier slabs stop the light at each corner of its own
box. That decides only how fast a frame is drawn.
"""

import math

import numpy as np

from ..kernels.jit import inline, kernel
from ..kernels.lanes import LANES, floats, floats_at, lane_of, load, select, totals
from ..kernels.vector_math import Triple, clamp, dot, exp2, minimum, minus
from ..layout.packing import CHUNKS_IN_CLUSTER, LOG_OPACITY, POSITION, SHAPE
from ..layout.rules import STOP_TRANSMITTANCE
from ..model.camera import Camera
from .culling import Culled
from .view_kernels import view_at

# A box is widened to at least this share of the picture's side, or a sample would leave gaps.
_LEAST_BOX = 1 / 11
# Of the sample, about how many are tested.
_TESTED = 128
_OPAQUE = -math.log(STOP_TRANSMITTANCE)
# The rows of the sample's table: each cluster's box, the optical depth that it adds, and its slab.
_LEFT, _RIGHT, _TOP, _BOTTOM, _OPTICAL_DEPTH, _SLAB, _ROWS = range(7)


def hidden_fraction(
    culled: Culled, step: int, sample_step: int, edges: np.ndarray, camera: Camera
) -> float:
    """step: of the clusters in view that are looked at. edges: int32, the keys between slabs."""
    keys = culled.in_view.least_keys[::step]
    table = np.zeros((_ROWS, len(keys) + LANES), np.float32)  # with a vector to spare
    table[_SLAB, : len(keys)] = edges.searchsorted(keys, side="right")
    least_side = _LEAST_BOX * math.sqrt(camera.width * camera.height)
    _tabulate(culled, step, float(step * sample_step), least_side, table)
    return _hidden_fraction(table)


@inline
def _triple(words: np.ndarray, at: int, row: int) -> Triple:
    at += row * LANES
    return load(words, at), load(words, at + LANES), load(words, at + 2 * LANES)


@inline
def _coverage(culled: Culled, entry: int, box_area: float) -> float:
    """About the sum of a cluster's alphas over all pixels, from a quarter of its splats."""
    source = culled.sources[culled.in_view.owners[entry]]
    view = view_at(culled.views, culled.in_view.owners[entry])
    words = floats_at(source.words)
    at = np.int64(culled.in_view.clusters[entry]) * CHUNKS_IN_CLUSTER * source.rows * LANES
    depth = dot(minus(_triple(words, at, POSITION), view.eye), view.row_z) + view.shift[2]
    distance = select(depth > view.near, depth, math.inf)
    # The square pixels that a square unit of the object takes up, at a distance of one.
    zoom = view.fx * view.fy * (view.row_x[0] ** 2 + view.row_x[1] ** 2 + view.row_x[2] ** 2)
    upper, lower = _triple(words, at, SHAPE), _triple(words, at, SHAPE + 3)
    # A third of the covariance's trace is the variance along a direction taken at random.
    variance = (dot(upper, upper) + dot(lower, lower)) * (zoom / 3)
    if not view.orthographic:
        variance /= distance * distance
    log_opacity = load(words, at + LOG_OPACITY * LANES) + view.log_opacity
    opacity = exp2(clamp(log_opacity + culled.in_view.fades[entry], -30.0, 0.0))
    areas = minimum(2 * math.pi * (variance + view.blur), box_area)
    return CHUNKS_IN_CLUSTER * lane_of(totals(opacity * areas), 0)


@inline
def _widened(pixels: int, least_side: float, size: float) -> tuple[float, float]:
    """pixels: first | last << 16. The result is within the picture."""
    first, end = pixels & 0xFFFF, (pixels >> 16 & 0xFFFF) + 1
    margin = max(least_side - (end - first), 0) / 2
    return max(first - margin, 0), min(end + margin, size)


@kernel
def _tabulate(
    culled: Culled, step: int, weight: float, least_side: float, table: np.ndarray
) -> None:
    """weight: the clusters that each stands for."""
    view = view_at(culled.views, 0)
    for index in range(table.shape[1] - LANES):
        entry = index * step
        left, right = _widened(culled.in_view.across[entry], least_side, view.width)
        top, bottom = _widened(culled.in_view.down[entry], least_side, view.height)
        area = (right - left) * (bottom - top)
        table[_LEFT, index], table[_RIGHT, index] = left, right
        table[_TOP, index], table[_BOTTOM, index] = top, bottom
        table[_OPTICAL_DEPTH, index] = weight * _coverage(culled, entry, area) / area


@inline
def _is_opaque_at(table: np.ndarray, x: float, y: float, slab: float) -> bool:
    """Of the slabs before this one."""
    length = table.shape[1]
    optical_depths = floats(0.0)
    for first in range(0, length - LANES, LANES):
        covers = load(table, _SLAB * length + first) < slab
        covers &= load(table, _LEFT * length + first) <= x
        covers &= load(table, _RIGHT * length + first) >= x
        covers &= load(table, _TOP * length + first) <= y
        covers &= load(table, _BOTTOM * length + first) >= y
        optical_depths += select(covers, load(table, _OPTICAL_DEPTH * length + first), 0.0)
    return lane_of(totals(optical_depths), 0) > _OPAQUE


@kernel
def _hidden_fraction(table: np.ndarray) -> float:
    count = table.shape[1] - LANES
    tested = hidden = 0
    for index in range(0, count, count // _TESTED + 1):
        is_hidden = True
        for x in table[_LEFT, index], table[_RIGHT, index]:
            for y in table[_TOP, index], table[_BOTTOM, index]:
                is_hidden = is_hidden and _is_opaque_at(table, x, y, table[_SLAB, index])
        tested += 1
        hidden += is_hidden
    return hidden / tested
