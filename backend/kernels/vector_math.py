"""Arithmetic on sixteen lanes at once. A triple is a 3D vector for each lane."""

from .jit import inline
from .lanes import (
    ROUNDER,
    Floats,
    Ints,
    Mask,
    doubled,
    ints,
    lane_of,
    nearest_whole,
    reinterpret,
    select,
    sqrt,
    to_floats,
    truncate,
)

type Triple = tuple[Floats, Floats, Floats]

# exp2_biased() takes (power + POWER_BIAS) * POWER_UNIT, which lines up with a float32's bits.
POWER_BIAS, POWER_UNIT = 8, 1 << 23
_ONE_BITS = 0x3F800000  # 1 as a float32
_ROUNDER_BITS = 0x4B400000
_ROOT_HALF_BITS = 0x3F3504F3  # sqrt(1/2) as a float32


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
def absolute(value: Floats) -> Floats:
    return reinterpret(reinterpret(value) & 0x7FFFFFFF)


@inline
def ordered_bits(value: Floats) -> Ints:
    """Integers that rise with the floats."""
    bits = reinterpret(value + 0.0)  # which turns -0 into 0
    return bits ^ (bits >> 31 & 0x7FFFFFFF)


@inline
def from_ordered_bits(bits: int) -> float:
    """The reverse of ordered_bits(), for one lane."""
    return lane_of(reinterpret(ints(bits ^ (bits >> 31 & 0x7FFFFFFF))), 0)


@inline
def rounded(value: Floats) -> Ints:
    """To the nearest integer, for values within two million of zero."""
    return reinterpret(value + ROUNDER) - _ROUNDER_BITS


@inline
def exp2(power: Floats) -> Floats:
    """2^power to a relative 3e-6, for powers from -120 to 120. Others give any bits."""
    x = power - nearest_whole(power)
    # The minimax polynomial for 2^x between -0.5 and 0.5.
    fraction = 0.99999926 + x * (0.69312181 + x * (0.24024745 + x * (0.05591786 + x * 0.0095701)))
    return doubled(fraction, power)


@inline
def exp2_biased(biased: Floats) -> Floats:
    """2^power to a relative 3e-6, for powers from -8 to 119, in fewer steps than exp2() takes.

    biased: (power + POWER_BIAS) * POWER_UNIT. Added as an integer to the bits of 2^-8, its whole
    part lands in the exponent and its fraction in the mantissa. That alone is exact for whole
    powers, and a straight line between them.
    """
    bits = truncate(biased)
    line = reinterpret(bits | _ONE_BITS)  # 1 + the fraction
    # The minimax quartic for (1 - (line - 2^fraction) / 2) / 2^8. Its bits are those of 2^-8 less
    # the line's excess, since floats are half as far apart below a power of two as above it.
    # As a square of a square, its longest chain of steps is one shorter than in Horner's form.
    linear = 0.0717035076 * line - 0.00281482124
    quadratic = linear * linear + 0.0316229811
    start = quadratic * quadratic + (0.00390175984 - 0.00131818212 * line)
    return reinterpret(bits + reinterpret(start))


@inline
def log2(value: Floats) -> Floats:
    """To 1e-6, for positive numbers that are not denormal."""
    exponent = reinterpret(value) - _ROOT_HALF_BITS >> 23
    rest = reinterpret(reinterpret(value) - (exponent << 23))  # from sqrt(1/2) to sqrt(2)
    x = (rest - 1.0) / (rest + 1.0)
    # The series of 2 atanh(x) / ln 2.
    series = 2.88539008 + x * x * (0.96179669 + x * x * (0.57707802 + x * x * 0.41219858))
    return to_floats(exponent) + x * series


@inline
def decode_srgb(shown: Floats) -> Floats:
    """For values from 0 to 1e9."""
    curved = exp2(2.4 * log2((shown + 0.055) * (1 / 1.055)))
    return select(shown <= 0.04045, shown * (1 / 12.92), curved)


@inline
def encode_srgb(light: Floats) -> Floats:
    """For values that are not negative."""
    curved = 1.055 * exp2(log2(maximum(light, 1e-30)) * (1 / 2.4)) - 0.055
    return select(light <= 0.0031308, 12.92 * light, curved)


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


@inline
def plus(a: Triple, b: Triple) -> Triple:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


@inline
def chosen(mask: Mask, a: Triple, b: Triple) -> Triple:
    return select(mask, a[0], b[0]), select(mask, a[1], b[1]), select(mask, a[2], b[2])


@inline
def normalised(a: Triple) -> Triple:
    """Nothing stays nothing."""
    return scaled(a, 1.0 / sqrt(maximum(dot(a, a), 1e-37)))
