"""Put a linear map of its own into each splat's shape, sixteen splats at a time."""

import numpy as np

from ..host.threads import on_all_cores
from ..kernels.jit import helper, inline, kernel
from ..kernels.lanes import LANES, Floats, Mask, floats, mask_bits, select, sqrt, store
from ..kernels.matrices import (
    Matrix,
    applied,
    changes_anything,
    rotation_of,
    transposed,
)
from ..kernels.rows import field_at, gather, matrix_at, put_triple, scatter, triple_at, work_space
from ..kernels.vector_math import (
    Triple,
    absolute,
    chosen,
    cross,
    dot,
    maximum,
    minus,
    normalised,
    plus,
    scaled,
)

_TINY = 1e-30
# Jacobi's method ends when no two axes are further from a right angle than this cosine.
_ORTHOGONAL = 1e-5
_MOST_SWEEPS = 6


def reshape(maps: np.ndarray, rows: np.ndarray, scales: np.ndarray, rotations: np.ndarray) -> None:
    """Changes those rows of scales [N, 3] and rotations [N, 4]. maps: [N, 9]."""

    def reshape_piece(piece: slice) -> None:
        _reshape(maps, rows[piece], *work_space(9), scales, rotations)

    on_all_cores(reshape_piece, len(rows))


@kernel
def _reshape(
    maps: np.ndarray,
    rows: np.ndarray,
    starts: np.ndarray,
    fields: np.ndarray,
    scales: np.ndarray,
    rotations: np.ndarray,
) -> None:
    for first in range(0, len(rows), LANES):
        gather(maps, rows, first, starts, fields)
        linear = matrix_at(fields, 0)
        is_changed = changes_anything(linear)
        if not mask_bits(is_changed):
            continue
        gather(scales, rows, first, starts, fields)
        sizes = triple_at(fields, 0)
        gather(rotations, rows, first, starts, fields)
        w, xyz = field_at(fields, 0), triple_at(fields, 1)
        is_zero = w * w + dot(xyz, xyz) < _TINY  # which means no rotation
        turn = rotation_of(select(is_zero, 1.0, w), xyz[0], xyz[1], xyz[2])
        axes, new_sizes = _ellipsoid(linear, transposed(turn), sizes)
        new_w, new_xyz = _quaternion(axes)
        store(fields, 0, select(is_changed, new_w, w))
        put_triple(fields, 1, chosen(is_changed, new_xyz, xyz))
        scatter(rotations, rows, first, starts, fields)
        put_triple(fields, 0, chosen(is_changed, new_sizes, sizes))
        scatter(scales, rows, first, starts, fields)


@helper
def _ellipsoid(linear: Matrix, axes: Matrix, sizes: Triple) -> tuple[Matrix, Triple]:
    """The unit axes, which are right-handed, and the sizes of an ellipsoid after a map."""
    # In units of the longest, so that fourth powers fit float32. A flat splat keeps a normal.
    unit = maximum(maximum(absolute(sizes[0]), absolute(sizes[1])), absolute(sizes[2]))
    a = scaled(applied(linear, axes[0]), maximum(absolute(sizes[0]) / unit, 1e-8))
    b = scaled(applied(linear, axes[1]), maximum(absolute(sizes[1]) / unit, 1e-8))
    c = scaled(applied(linear, axes[2]), maximum(absolute(sizes[2]) / unit, 1e-8))
    for _ in range(_MOST_SWEEPS):
        if not mask_bits(_is_oblique(a, b) | _is_oblique(a, c) | _is_oblique(b, c)):
            break
        a, b = _at_right_angles(a, b)
        a, c = _at_right_angles(a, c)
        b, c = _at_right_angles(b, c)
    lengths = sqrt(dot(a, a)), sqrt(dot(b, b)), sqrt(dot(c, c))

    # The shortest axis may have collapsed, so its direction comes from the other two.
    is_a_least = (lengths[0] <= lengths[1]) & (lengths[0] <= lengths[2])
    is_b_least = (lengths[1] < lengths[0]) & (lengths[1] <= lengths[2])
    first = chosen(is_a_least, b, chosen(is_b_least, c, a))
    second = chosen(is_a_least, c, chosen(is_b_least, a, b))
    first, second, least = _frame(first, second)
    a = chosen(is_a_least, least, chosen(is_b_least, second, first))
    b = chosen(is_a_least, first, chosen(is_b_least, least, second))
    return (a, b, cross(a, b)), scaled(lengths, unit)


@inline
def _is_oblique(a: Triple, b: Triple) -> Mask:
    return absolute(dot(a, b)) > _ORTHOGONAL * sqrt(dot(a, a) * dot(b, b))


@inline
def _at_right_angles(a: Triple, b: Triple) -> tuple[Triple, Triple]:
    """The two axes of the ellipse that a and b span, by the smaller of the turns that give them."""
    difference = (dot(b, b) - dot(a, a)) / (2.0 * dot(a, b))
    tangent = 1.0 / (absolute(difference) + sqrt(1.0 + difference * difference))
    tangent = select(difference < 0.0, 0.0 - tangent, tangent)
    tangent = select(_is_oblique(a, b), tangent, 0.0)
    cos = 1.0 / sqrt(1.0 + tangent * tangent)
    sin = cos * tangent
    return minus(scaled(a, cos), scaled(b, sin)), plus(scaled(a, sin), scaled(b, cos))


@inline
def _frame(a: Triple, b: Triple) -> Matrix:
    """Right-handed unit axes along a and b. Where one of them is nothing, any will do for it."""
    is_a_longer = dot(a, a) >= dot(b, b)
    longer, shorter = chosen(is_a_longer, a, b), chosen(is_a_longer, b, a)
    zero, one = floats(0), floats(1)
    longer = normalised(chosen(dot(longer, longer) > _TINY, longer, (one, zero, zero)))
    normal = cross(longer, normalised(shorter))
    aside = chosen(absolute(longer[0]) < 0.5, (one, zero, zero), (zero, one, zero))
    normal = normalised(chosen(dot(normal, normal) > 0.5, normal, cross(longer, aside)))
    shorter = cross(normal, longer)
    a, b = chosen(is_a_longer, longer, shorter), chosen(is_a_longer, shorter, longer)
    return a, b, cross(a, b)


@inline
def _quaternion(axes: Matrix) -> tuple[Floats, Triple]:
    """w and x, y, z. Of the four ways to read it off, it takes the one with the largest part."""
    x, y, z = axes
    wx, wy, wz = y[2] - z[1], z[0] - x[2], x[1] - y[0]
    xy, xz, yz = x[1] + y[0], x[2] + z[0], y[2] + z[1]
    ww = 1.0 + x[0] + y[1] + z[2]
    xx = 1.0 + x[0] - y[1] - z[2]
    yy = 1.0 - x[0] + y[1] - z[2]
    zz = 1.0 - x[0] - y[1] + z[2]
    largest, w, xyz = ww, ww, (wx, wy, wz)
    for square, other_w, other_xyz in (
        (xx, wx, (xx, xy, xz)),
        (yy, wy, (xy, yy, yz)),
        (zz, wz, (xz, yz, zz)),
    ):
        is_larger = square > largest
        largest = maximum(square, largest)
        w = select(is_larger, other_w, w)
        xyz = chosen(is_larger, other_xyz, xyz)
    unit = 1.0 / sqrt(w * w + dot(xyz, xyz))
    return w * unit, scaled(xyz, unit)
