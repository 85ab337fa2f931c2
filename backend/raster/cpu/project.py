"""Project, cull and colour sixteen splats at a time."""

import math
from typing import NamedTuple

import numpy as np

from ...sh import C0, directional_basis
from ..rules import BLUE, BLUR, LOG2_MIN_ALPHA, RECORD_SIZE, SIGMAS_TO_BASE_2, VY, X
from ..view import View
from .jit import inline, kernel
from .lanes import (
    LANES,
    Floats,
    Ints,
    floats,
    load,
    mask_bits,
    reinterpret,
    select,
    sqrt,
    store,
    store_quads,
    to_floats,
    truncate,
)
from .store import GEOMETRY_ROWS, LOG_OPACITY, POSITION, ROTATION, SCALE, Stored
from .vector_math import Triple, clamp, cross, dot, exp2, maximum, minimum, minus, scaled

_directional_basis = inline(directional_basis)

# The rows of a chunk's bins: its depth key, and its first and last tile as low + (high << 16).
KEY, COLUMNS, ROWS, BIN_ROWS = range(4)


class Projected(NamedTuple):
    """All instances end to end. A splat's slot is 16 chunk + lane. Culled ones hold anything."""

    visible: np.ndarray  # [chunks] uint16, a bit for each lane
    records: np.ndarray  # [slots, 12] float32, see rules.py
    bins: np.ndarray  # [chunks, 3, 16] int32
    ranks: np.ndarray  # [slots] int32, a splat's place in the scene's own order
    importance: np.ndarray  # [slots] float32, zero if culled; empty when there is no budget


@inline
def _triple(geometry: np.ndarray, at: int) -> Triple:
    return load(geometry, at), load(geometry, at + LANES), load(geometry, at + 2 * LANES)


@inline
def _axes_in_camera(geometry: np.ndarray, at: int, view: View) -> tuple[Triple, Triple, Triple]:
    """The rows of A = W M R S. The covariance in the camera's space is A A^T."""
    w = load(geometry, at + ROTATION * LANES)
    x, y, z = _triple(geometry, at + (ROTATION + 1) * LANES)
    twice = scaled(_triple(geometry, at + SCALE * LANES), 2.0)
    a = scaled((0.5 - y * y - z * z, x * y + w * z, x * z - w * y), twice[0])
    b = scaled((x * y - w * z, 0.5 - x * x - z * z, y * z + w * x), twice[1])
    c = scaled((x * z + w * y, y * z - w * x, 0.5 - x * x - y * y), twice[2])
    return (
        (dot(a, view.row_x), dot(b, view.row_x), dot(c, view.row_x)),
        (dot(a, view.row_y), dot(b, view.row_y), dot(c, view.row_y)),
        (dot(a, view.row_z), dot(b, view.row_z), dot(c, view.row_z)),
    )


@inline
def _determinant(across: Triple, down: Triple) -> Floats:
    """Of the blurred covariance, as a sum of squares: rounding cannot make it negative."""
    normal = cross(across, down)
    return dot(normal, normal) + BLUR * (dot(across, across) + dot(down, down) + BLUR)


@inline
def _depth_slopes(across: Triple, down: Triple, deep: Triple) -> tuple[Floats, Floats]:
    """How the depth of the densest point changes from pixel to pixel."""
    normal, inverse = cross(across, down), 1.0 / _determinant(across, down)
    return (
        (dot(deep, cross(down, normal)) + BLUR * dot(deep, across)) * inverse,
        (dot(deep, cross(normal, across)) + BLUR * dot(deep, down)) * inverse,
    )


@inline
def _pixel_range(centre: Floats, reach: Floats, size: float) -> tuple[Ints, Ints]:
    """The first and last pixel whose centre is within reach. Empty if there is none, or NaN."""
    low = clamp(centre - reach - 0.5, 0.0, size)
    first = truncate(low)
    first = select(to_floats(first) < low, first + 1, first)
    return first, truncate(clamp(centre + reach + 0.5, 0.0, size)) - 1


@inline
def _colour(sh: np.ndarray, at: int, coefficients: int, direction: Triple) -> Triple:
    red, green, blue = scaled(_triple(sh, at), C0)
    if coefficients > 1:
        x, y, z = scaled(direction, 1.0 / sqrt(maximum(dot(direction, direction), 1e-30)))
        basis = _directional_basis(x, y, z)
        for index in range(1, coefficients):
            r, g, b = scaled(_triple(sh, at + 3 * LANES * index), basis[index - 1])
            red, green, blue = red + r, green + g, blue + b
    return maximum(red + 0.5, 0.0), maximum(green + 0.5, 0.0), maximum(blue + 0.5, 0.0)


@kernel
def project(
    scan: Stored,
    start: int,
    stop: int,
    view: View,
    coefficients: int,
    tile_shift: int,
    first_chunk: int,
    out: Projected,
) -> None:
    """Project the scan's chunks from start to stop. Its chunk 0 is first_chunk of the output."""
    geometry = scan.geometry
    for chunk in range(start, stop):
        at, target = chunk * GEOMETRY_ROWS * LANES, first_chunk + chunk
        offset = minus(_triple(geometry, at + POSITION * LANES), view.eye)
        x = dot(offset, view.row_x) + view.shift[0]
        y = dot(offset, view.row_y) + view.shift[1]
        depth = dot(offset, view.row_z) + view.shift[2]
        right, below, deep = _axes_in_camera(geometry, at, view)
        if view.orthographic:
            zoom, tan_x, tan_y = floats(1.0), floats(0.0), floats(0.0)
            held_x, held_y = tan_x, tan_y
            offset = floats(view.forward[0]), floats(view.forward[1]), floats(view.forward[2])
        else:
            zoom = 1.0 / depth
            tan_x, tan_y = x * zoom, y * zoom
            held_x = clamp(tan_x, view.min_tan_x, view.max_tan_x)
            held_y = clamp(tan_y, view.min_tan_y, view.max_tan_y)
        zoom_x, zoom_y = zoom * view.fx, zoom * view.fy
        centre_x, centre_y = x * zoom_x + view.cx, y * zoom_y + view.cy
        across = scaled(minus(right, scaled(deep, held_x)), zoom_x)
        down = scaled(minus(below, scaled(deep, held_y)), zoom_y)
        variance_x, variance_y = dot(across, across) + BLUR, dot(down, down) + BLUR
        determinant = _determinant(across, down)

        log_opacity = load(geometry, at + LOG_OPACITY * LANES)
        sigmas_squared = (log_opacity - LOG2_MIN_ALPHA) * SIGMAS_TO_BASE_2**-2
        left, last_x = _pixel_range(centre_x, sqrt(sigmas_squared * variance_x), view.width)
        top, last_y = _pixel_range(centre_y, sqrt(sigmas_squared * variance_y), view.height)
        visible = (depth >= view.near) & (depth <= view.far) & (determinant < math.inf)
        visible &= (left <= last_x) & (top <= last_y)
        out.visible[target] = mask_bits(visible)
        slot = target * LANES
        if len(out.importance):
            area = minimum(sqrt(determinant), view.width * view.height)
            store(out.importance, slot, select(visible, exp2(log_opacity) * area, 0.0))
        if mask_bits(visible) == 0:
            continue

        # As unsigned integers these rise with the depth. Adding zero turns -0 into 0.
        bits = reinterpret(depth + 0.0)
        bins = slot * BIN_ROWS
        store(out.bins, bins + KEY * LANES, bits ^ (bits >> 31 | -(1 << 31)))
        store(out.bins, bins + COLUMNS * LANES, left >> tile_shift | last_x >> tile_shift << 16)
        store(out.bins, bins + ROWS * LANES, top >> tile_shift | last_y >> tile_shift << 16)
        store(out.ranks, slot, load(scan.sources, chunk * LANES) + first_chunk * LANES)

        ux = SIGMAS_TO_BASE_2 * sqrt(variance_y / determinant)
        uy = ux * dot(across, down) / (0.0 - variance_y)
        vy = SIGMAS_TO_BASE_2 / sqrt(variance_y)
        slope_x, slope_y = _depth_slopes(
            scaled(minus(right, scaled(deep, tan_x)), zoom_x),
            scaled(minus(below, scaled(deep, tan_y)), zoom_y),
            scaled(deep, 0.0 - zoom * zoom),  # nearness for each unit of depth
        )
        red, green, blue = _colour(scan.sh, chunk * scan.sh.shape[1] * LANES, coefficients, offset)
        record, step, leap = slot * RECORD_SIZE, RECORD_SIZE, 4 * RECORD_SIZE
        store_quads(out.records, record + X, step, leap, centre_x, centre_y, ux, uy)
        store_quads(out.records, record + BLUE, step, leap, blue, depth, slope_x, slope_y)
        store_quads(out.records, record + VY, step, leap, vy, log_opacity, red, green)
