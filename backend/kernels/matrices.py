"""Small matrices, as tuples of rows. It is plain arithmetic, for numbers and for lanes alike."""

from .jit import inline
from .lanes import Floats, Mask
from .vector_math import Triple, cross, dot, minus, plus, scaled

type Matrix = tuple[Triple, Triple, Triple]


@inline
def diagonal(value: Floats) -> Matrix:
    """The identity, times a finite value."""
    zero = 0.0 * value
    return (value, zero, zero), (zero, value, zero), (zero, zero, value)


@inline
def outer(a: Triple, b: Triple) -> Matrix:
    return scaled(b, a[0]), scaled(b, a[1]), scaled(b, a[2])


@inline
def added(a: Matrix, b: Matrix) -> Matrix:
    return plus(a[0], b[0]), plus(a[1], b[1]), plus(a[2], b[2])


@inline
def times(a: Matrix, factor: Floats) -> Matrix:
    return scaled(a[0], factor), scaled(a[1], factor), scaled(a[2], factor)


@inline
def applied(a: Matrix, vector: Triple) -> Triple:
    return dot(a[0], vector), dot(a[1], vector), dot(a[2], vector)


@inline
def transposed(a: Matrix) -> Matrix:
    return (a[0][0], a[1][0], a[2][0]), (a[0][1], a[1][1], a[2][1]), (a[0][2], a[1][2], a[2][2])


@inline
def cofactors(a: Matrix) -> Matrix:
    """The transposed inverse, times the determinant. A singular matrix has one too."""
    return cross(a[1], a[2]), cross(a[2], a[0]), cross(a[0], a[1])


@inline
def determinant(a: Matrix) -> Floats:
    return dot(a[0], cross(a[1], a[2]))


@inline
def trace(a: Matrix) -> Floats:
    return a[0][0] + a[1][1] + a[2][2]


@inline
def inner(a: Matrix, b: Matrix) -> Floats:
    """The sum of the products of their entries."""
    return dot(a[0], b[0]) + dot(a[1], b[1]) + dot(a[2], b[2])


@inline
def changes_anything(a: Matrix) -> Mask:
    """Whether it is other than the identity."""
    x, y, z = a
    change = (x[0] - 1.0, x[1], x[2]), (y[0], y[1] - 1.0, y[2]), (z[0], z[1], z[2] - 1.0)
    return inner(change, change) > 0.0


@inline
def solved(symmetric: Matrix, vector: Triple) -> Triple:
    """By elimination. Cofactors would lose every digit for the spread of points in a plane."""
    first, second, third = symmetric
    second_share = second[0] / first[0]
    third_share = third[0] / first[0]
    second = minus(second, scaled(first, second_share))
    third = minus(third, scaled(first, third_share))
    y = vector[1] - second_share * vector[0]
    z = vector[2] - third_share * vector[0]
    last_share = third[1] / second[1]
    z = (z - last_share * y) / (third[2] - last_share * second[2])
    y = (y - second[2] * z) / second[1]
    return (vector[0] - first[1] * y - first[2] * z) / first[0], y, z


@inline
def divided(a: Matrix, symmetric: Matrix) -> Matrix:
    """`a` times the inverse of `symmetric`."""
    return solved(symmetric, a[0]), solved(symmetric, a[1]), solved(symmetric, a[2])


@inline
def rotation_of(w: Floats, x: Floats, y: Floats, z: Floats) -> Matrix:
    """Of a quaternion of any length but zero."""
    twice = 2.0 / (w * w + x * x + y * y + z * z)
    return (
        (1.0 - twice * (y * y + z * z), twice * (x * y - w * z), twice * (x * z + w * y)),
        (twice * (x * y + w * z), 1.0 - twice * (x * x + z * z), twice * (y * z - w * x)),
        (twice * (x * z - w * y), twice * (y * z + w * x), 1.0 - twice * (x * x + y * y)),
    )
