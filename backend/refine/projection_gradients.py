"""The projection's backward pass: from sums over a splat's pixels to its parameters' gradients."""

import math
from typing import NamedTuple

import numpy as np

from ..kernels.jit import helper, inline, kernel
from ..kernels.lanes import LANES, Floats, floats, load_quads, mask_bits, select, sqrt, store
from ..kernels.matrices import Matrix, applied, rotation_of, transposed
from ..kernels.rows import field_at, put_triple, triple_at
from ..kernels.vector_math import (
    Triple,
    clamp,
    cross,
    dot,
    exp2,
    maximum,
    minimum,
    minus,
    plus,
    scaled,
)
from ..layout.packing import CHUNKS_IN_CLUSTER
from ..layout.rules import BLUE, LOG2_MIN_ALPHA, RECORD_SIZE, SIGMAS_TO_BASE_2, VY, X
from ..maths.sh import C0, directional_basis, directional_slopes
from ..raster.cpu.project import ProjectedChunks, blurred_determinant
from ..raster.view import View
from ..raster.view_kernels import view_at
from .blend_gradients import ERROR, P_U, P_UU, P_UV, P_V, P_VV, SHARE, SHOWN_RED, P
from .trainable import LOG2_E, LOG_SCALE, LOGIT, POSITION, ROTATION, SH, scales_in

_directional_basis = inline(directional_basis)
_directional_slopes = inline(directional_slopes)
_LN2 = math.log(2)
# The rows of a chunk's findings: three of its sums, the pixels that each splat reaches, and 1.
FOUND_ERROR, FOUND_WORTH, FOUND_SHARE, AREA, VIEWS, FINDINGS = range(6)


class Penalties(NamedTuple):
    """Added to the loss for each pixel that a splat reaches.

    area: as it is. haze: times o (1 - o), for the splat's opacity o.
    """

    area: float = 0.0
    haze: float = 0.0


class Gradients(NamedTuple):
    """Of the clusters in view, end to end. A splat whose AREA is zero has junk."""

    clusters: np.ndarray  # [G] int32
    parameters: np.ndarray  # [4 G, C, 16]
    findings: np.ndarray  # [4 G, FINDINGS, 16]


class _Record(NamedTuple):
    ux: Floats
    uy: Floats
    vy: Floats
    log_opacity: Floats
    colour: Triple


@kernel
def project_back(
    parameters: np.ndarray,
    views: np.ndarray,
    projected: ProjectedChunks,
    strands_sums: np.ndarray,
    penalties: Penalties,
    entries: tuple[int, int],
    out: Gradients,
    starts: np.ndarray,
    sums: np.ndarray,
) -> None:
    """For a range of the clusters in view. It leaves their strands' sums at zero.

    strands_sums: [strands, slots, 16]. starts: [16] int64, and sums: [12, 16], to work in.
    """
    view = view_at(views, 0)
    for chunk in range(CHUNKS_IN_CLUSTER * entries[0], CHUNKS_IN_CLUSTER * entries[1]):
        findings = out.findings[chunk]
        findings[:] = 0
        _collect(strands_sums, chunk, starts, sums)
        is_reached = field_at(sums, SHARE) > 0.0
        if not mask_bits(is_reached):
            continue
        for lane in range(LANES):
            starts[lane] = (LANES * chunk + lane) * RECORD_SIZE
        _, _, ux, uy = load_quads(projected.records, starts, X)
        vy, log_opacity, red, green = load_quads(projected.records, starts, VY)
        blue, _, _, _ = load_quads(projected.records, starts, BLUE)
        record = _Record(ux, uy, vy, log_opacity, (red, green, blue))
        entry, within = divmod(chunk, CHUNKS_IN_CLUSTER)
        fields = parameters[CHUNKS_IN_CLUSTER * out.clusters[entry] + within]
        area = _chain(fields, view, record, sums, penalties, out.parameters[chunk])
        put_triple(findings, FOUND_ERROR, triple_at(sums, ERROR))
        store(findings, LANES * AREA, select(is_reached, area, 0.0))
        store(findings, LANES * VIEWS, 1.0)


@helper
def _collect(strands_sums: np.ndarray, chunk: int, starts: np.ndarray, sums: np.ndarray) -> None:
    """Take a chunk's sums out of the strands, and put them in `sums` with a lane for each splat."""
    first = strands_sums[0]
    for lane in range(LANES):
        slot = LANES * chunk + lane
        starts[lane] = LANES * slot
        total = field_at(first, slot)
        for strand in range(1, len(strands_sums)):
            total += field_at(strands_sums[strand], slot)
            store(strands_sums[strand], LANES * slot, 0.0)
        store(first, LANES * slot, total)
    for column in range(0, len(sums), 4):
        a, b, c, d = load_quads(first, starts, column)
        put_triple(sums, column, (a, b, c))
        store(sums, LANES * (column + 3), d)
    for lane in range(LANES):
        store(first, starts[lane], 0.0)


@helper
def _chain(
    fields: np.ndarray,
    view: View,
    record: _Record,
    sums: np.ndarray,
    penalties: Penalties,
    out: np.ndarray,
) -> Floats:
    """Write one chunk's gradients. Returns each splat's area. `d_x` is the gradient by x."""
    offset = minus(triple_at(fields, POSITION), view.eye)
    x = dot(offset, view.row_x) + view.shift[0]
    y = dot(offset, view.row_y) + view.shift[1]
    zoom = floats(1.0) if view.orthographic else 1.0 / (dot(offset, view.row_z) + view.shift[2])
    tan_x = floats(0.0) if view.orthographic else clamp(x * zoom, view.min_tan_x, view.max_tan_x)
    tan_y = floats(0.0) if view.orthographic else clamp(y * zoom, view.min_tan_y, view.max_tan_y)
    # The rows of the Jacobian, in the object's axes.
    to_across = scaled(minus(view.row_x, scaled(view.row_z, tan_x)), zoom * view.fx)
    to_down = scaled(minus(view.row_y, scaled(view.row_z, tan_y)), zoom * view.fy)
    w, xyz = field_at(fields, ROTATION), triple_at(fields, ROTATION + 1)
    units = transposed(rotation_of(w, xyz[0], xyz[1], xyz[2]))
    sizes = scales_in(fields)
    axes = scaled(units[0], sizes[0]), scaled(units[1], sizes[1]), scaled(units[2], sizes[2])
    across, down = applied(axes, to_across), applied(axes, to_down)

    opacity = 1.0 / (1.0 + exp2(-LOG2_E * field_at(fields, LOGIT)))
    radius_squared = maximum(record.log_opacity - LOG2_MIN_ALPHA, 0.1)
    area = minimum(math.pi * radius_squared / (record.ux * record.vy), view.width * view.height)
    penalty = area * (penalties.area + penalties.haze * opacity * (1.0 - opacity))
    d_log_opacity = field_at(sums, P) + penalty * LOG2_E / radius_squared
    d_haze = area * penalties.haze * (1.0 - 2.0 * opacity) * opacity
    store(out, LANES * LOGIT, (d_log_opacity + d_haze) * (1.0 - opacity))

    d_across, d_down = _screen_axes_gradients(across, down, record, sums, penalty)
    if view.antialiased:
        d_across = plus(d_across, scaled(_dimming_slope(across, down, view.blur), d_log_opacity))
        d_down = plus(d_down, scaled(_dimming_slope(down, across, view.blur), d_log_opacity))
    _store_shape_gradients(axes, (to_across, to_down), (d_across, d_down), (w, xyz), out)

    d_centre_x = 2 * _LN2 * record.ux * field_at(sums, P_U)
    d_centre_y = 2 * _LN2 * (record.uy * field_at(sums, P_U) + record.vy * field_at(sums, P_V))
    d_x, d_y = d_centre_x * zoom * view.fx, d_centre_y * zoom * view.fy
    d_depth = floats(0.0)
    if not view.orthographic:
        deep = applied(axes, view.row_z)
        is_free_x = (x * zoom >= view.min_tan_x) & (x * zoom <= view.max_tan_x)
        is_free_y = (y * zoom >= view.min_tan_y) & (y * zoom <= view.max_tan_y)
        d_x -= select(is_free_x, dot(d_across, deep) * (zoom * zoom * view.fx), 0.0)
        d_y -= select(is_free_y, dot(d_down, deep) * (zoom * zoom * view.fy), 0.0)
        d_depth -= zoom * (d_x * x + d_y * y + dot(d_across, across) + dot(d_down, down))
    d_position = plus(scaled(view.row_x, d_x), scaled(view.row_y, d_y))
    d_position = plus(d_position, scaled(view.row_z, d_depth))

    if view.orthographic:
        offset = floats(view.forward[0]), floats(view.forward[1]), floats(view.forward[2])
    d_offset = _store_sh_gradients(fields, offset, record.colour, sums, out)
    put_triple(out, POSITION, d_position if view.orthographic else plus(d_position, d_offset))
    return area


@inline
def _screen_axes_gradients(
    across: Triple, down: Triple, record: _Record, sums: np.ndarray, penalty: Floats
) -> tuple[Triple, Triple]:
    """By the two rows of J R S. It works in u and v, where a needle is round and loses no digit."""
    on_area = penalty * (0.5 * LOG2_E)
    uu, uv, vv = (
        field_at(sums, P_UU) + on_area,
        field_at(sums, P_UV),
        field_at(sums, P_VV) + on_area,
    )
    u = plus(scaled(across, record.ux), scaled(down, record.uy))
    v = scaled(down, record.vy)
    gain = 2 * _LN2 / SIGMAS_TO_BASE_2**2
    d_u = plus(scaled(u, gain * uu), scaled(v, gain * uv))
    d_v = plus(scaled(u, gain * uv), scaled(v, gain * vv))
    return scaled(d_u, record.ux), plus(scaled(d_u, record.uy), scaled(d_v, record.vy))


@inline
def _dimming_slope(row: Triple, other: Triple, blur: float) -> Triple:
    """Of the logarithm of what anti-aliasing leaves of an opacity, by one row of J R S."""
    normal = cross(row, other)
    slope = cross(other, normal)
    sharp = scaled(slope, 1.0 / maximum(dot(normal, normal), 1e-30))
    blurred = plus(slope, scaled(row, blur))
    return minus(sharp, scaled(blurred, 1.0 / blurred_determinant(row, other, blur)))


@inline
def _store_shape_gradients(
    axes: Matrix,
    jacobian: tuple[Triple, Triple],
    d_rows: tuple[Triple, Triple],
    quaternion: tuple[Floats, Triple],
    out: np.ndarray,
) -> None:
    torque = floats(0.0), floats(0.0), floats(0.0)
    for index in range(3):
        d_axis = plus(scaled(jacobian[0], d_rows[0][index]), scaled(jacobian[1], d_rows[1][index]))
        store(out, LANES * (LOG_SCALE + index), dot(d_axis, axes[index]))
        torque = plus(torque, cross(axes[index], d_axis))
    # A small turn t changes a quaternion q by t q / 2.
    w, xyz = quaternion
    torque = scaled(torque, 2.0 / (w * w + dot(xyz, xyz)))
    store(out, LANES * ROTATION, 0.0 - dot(torque, xyz))
    put_triple(out, ROTATION + 1, plus(scaled(torque, w), cross(torque, xyz)))


@inline
def _store_sh_gradients(
    fields: np.ndarray, offset: Triple, colour: Triple, sums: np.ndarray, out: np.ndarray
) -> Triple:
    """Returns the gradient by the offset from the eye, through the direction that it gives."""
    red, green, blue = triple_at(sums, SHOWN_RED)
    d_colour = (
        select(colour[0] > 0.0, red, 0.0),
        select(colour[1] > 0.0, green, 0.0),
        select(colour[2] > 0.0, blue, 0.0),
    )
    put_triple(out, SH, scaled(d_colour, C0))
    nearness = 1.0 / sqrt(maximum(dot(offset, offset), 1e-30))
    direction = x, y, z = scaled(offset, nearness)
    basis = _directional_basis(x, y, z)
    slopes = _directional_slopes(x, y, z)
    d_direction = floats(0.0), floats(0.0), floats(0.0)
    for index in range(15):  # a constant count, so that the loop unrolls
        column = SH + 3 * (index + 1)
        if column < len(fields):
            put_triple(out, column, scaled(d_colour, basis[index]))
            d_harmonic = dot(d_colour, triple_at(fields, column))
            d_direction = plus(d_direction, scaled(slopes[index], d_harmonic))
    return scaled(minus(d_direction, scaled(direction, dot(d_direction, direction))), nearness)
