"""What merging two splats would change in a picture, for sixteen pairs at a time.

It is the squared difference between the pair and the merged splat, summed over the screen. Means
over three views at right angles stand in for a camera: they do not depend on which three.
"""

import numpy as np

from ..kernels.jit import inline
from ..kernels.lanes import Floats, load, sqrt
from ..kernels.vector_math import Triple, dot, exp2, maximum, minus, scaled
from ..layout.rules import SIGMAS_TO_BASE_2

# The rows of a table, which has a column for each splat. A covariance is its lower triangle, row
# by row. MASS is opacity times area.
POSITION, COVARIANCE, MASS, COLOUR, COST_ROWS = 0, 3, 9, 10, 13

# The four below were fitted to real scans, on which they matter by tenths of a decibel.
# How far a splat's colour is from that of what lies behind it, squared: a base, and a share of its
# own brightness.
_CONTRAST, _CONTRAST_OF_BRIGHTNESS = 0.05, 0.3
# Past this opacity, more of it hides an error and adds none.
_SATURATION = 1.0
# Merging moves a splat in the order of blending, which no sum over the screen shows.
_REORDERING = 0.04
# What rounding leaves uncertain of a large splat's energy, in which a small one would vanish.
_ROUNDING = 1e-5

type Symmetric = tuple[Floats, Floats, Floats, Floats, Floats, Floats]
type Splat = tuple[Triple, Symmetric, Floats, Triple]


@inline
def area_squared(s: Symmetric) -> Floats:
    """A covariance's squared area: the sum of its determinants in the three views."""
    return s[0] * (s[2] + s[5]) + s[2] * s[5] - s[1] * s[1] - s[3] * s[3] - s[4] * s[4]


@inline
def _per_area(s: Symmetric) -> Floats:
    return 1.0 / sqrt(maximum(area_squared(s), 1e-30))


@inline
def _mix(a: Symmetric, u: Floats, b: Symmetric, v: Floats) -> Symmetric:
    upper = u * a[0] + v * b[0], u * a[1] + v * b[1], u * a[2] + v * b[2]
    return (*upper, u * a[3] + v * b[3], u * a[4] + v * b[4], u * a[5] + v * b[5])


@inline
def _overlap(a: Symmetric, b: Symmetric, d: Symmetric, share: Floats) -> Floats:
    """The integral of the product of two unit masses. d: their offset's square, over share."""
    s = _mix(a, 1.0, b, 1.0)
    straight = s[0] * (d[2] + d[5]) + s[2] * (d[0] + d[5]) + s[5] * (d[0] + d[2])
    apart = straight - 2.0 * (s[1] * d[1] + s[3] * d[3] + s[4] * d[4])
    peak = _per_area(s)
    power = maximum(apart, 0.0) * peak * peak * share * -(SIGMAS_TO_BASE_2**2)
    return peak * exp2(maximum(power, -60.0))


@inline
def _triple(table: np.ndarray, row: int, column: int) -> Triple:
    at = row * table.shape[1] + column
    step = table.shape[1]
    return load(table, at), load(table, at + step), load(table, at + 2 * step)


@inline
def splats_at(table: np.ndarray, column: int) -> Splat:
    """Sixteen splats of the table, from that column on."""
    shape = _triple(table, COVARIANCE, column) + _triple(table, COVARIANCE + 3, column)
    mass = load(table, MASS * table.shape[1] + column)
    return _triple(table, POSITION, column), shape, mass, _triple(table, COLOUR, column)  # pyright: ignore[reportReturnType]


@inline
def merging_cost(first: Splat, second: Splat) -> Floats:
    """The squared error of merging each pair, in the table's units of area."""
    (_, a, mass_a, colour), (_, b, mass_b, _) = first, second
    x, y, z = minus(second[0], first[0])
    d = x * x, x * y, y * y, x * z, y * z, z * z
    mass = mass_a + mass_b
    v = mass_b / mass
    u = 1.0 - v
    merged = _mix(_mix(a, u, b, v), 1.0, d, u * v)
    opacity = mass * _per_area(merged)

    aa, bb = 0.5 * mass_a * mass_a * _per_area(a), 0.5 * mass_b * mass_b * _per_area(b)
    ab = mass_a * mass_b * _overlap(a, b, d, 1.0)
    shared = mass * (
        mass_a * _overlap(a, merged, d, v * v) + mass_b * _overlap(b, merged, d, u * u)
    )
    of_shape = maximum(aa + bb + 0.5 * mass * opacity + 2.0 * (ab - shared), _ROUNDING * (aa + bb))
    of_colour = maximum(v * v * aa + u * u * bb - 2.0 * u * v * ab, 0.0)
    of_order = _REORDERING * (u * v * opacity) * (u * v * opacity) * (d[0] + d[2] + d[5])

    change = minus(colour, second[3])
    mean = minus(colour, scaled(change, v))
    difference = dot(change, change)
    seen = (_CONTRAST + _CONTRAST_OF_BRIGHTNESS * dot(mean, mean)) * of_shape
    hidden = 1.0 + opacity * (1 / _SATURATION)
    return (seen + difference * of_colour) / (hidden * hidden) + (_CONTRAST + difference) * of_order
