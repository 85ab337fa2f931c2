"""Arithmetic on sixteen lanes at once. A triple is a 3D vector for each lane."""

from .jit import inline
from .lanes import Floats, reinterpret, select

type Triple = tuple[Floats, Floats, Floats]

# Adding 1.5 * 2^23 rounds a float32 to an integer, which is then in its low bits.
_ROUNDER = 12582912.0


@inline
def minimum(value: Floats, limit: Floats) -> Floats:
    """NaN gives the limit."""
    return select(value < limit, value, limit)


@inline
def maximum(value: Floats, limit: Floats) -> Floats:
    """NaN gives the limit."""
    return select(value > limit, value, limit)


@inline
def clamp(value: Floats, low: Floats, high: Floats) -> Floats:
    return minimum(maximum(value, low), high)


@inline
def exp2(power: Floats) -> Floats:
    """2^power to a relative 3e-6, for powers from -120 to 120. Others give any bits."""
    rounded = power + _ROUNDER
    x = power - (rounded - _ROUNDER)
    # The minimax polynomial for 2^x between -0.5 and 0.5.
    fraction = 0.99999926 + x * (0.69312181 + x * (0.24024745 + x * (0.05591786 + x * 0.0095701)))
    return reinterpret(reinterpret(fraction) + (reinterpret(rounded) << 23))


@inline
def dot(a: Triple, b: Triple) -> Floats:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@inline
def cross(a: Triple, b: Triple) -> Triple:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


@inline
def scaled(a: Triple, factor: Floats) -> Triple:
    return a[0] * factor, a[1] * factor, a[2] * factor


@inline
def minus(a: Triple, b: Triple) -> Triple:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]
