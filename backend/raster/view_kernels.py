"""Work out every instance's View in one call. numpy would take a tenth of a millisecond for one."""

import math

import numpy as np

from ..kernels.jit import inline, kernel
from ..kernels.tuples import tuple_reader
from ..kernels.vector_math import cross, dot
from . import view

# A matrix is flat if it leaves a cube less than this share of the volume that its size suggests.
FLAT = 1e-7
# Stands for infinity, which not every card's compiler respects.
_HUGE = 3e38
_EYE, _ROWS, _SHIFT, _FORWARD = (
    part.start for part in (view.EYE, view.ROWS, view.SHIFT, view.FORWARD)
)
_GRADE = view.GRADE.start
_WORLD = view.WORLD.start
_LENS = view.LENS.start
_BLUR = view.BLUR_COLUMN
_ANTIALIASED = view.ANTIALIASED
# In Instance.numbers.
_OWN_GRADE, _OWN_ANTIALIASED = 16, 28

# view_at(table, row), in a kernel.
view_at = tuple_reader(view.view_from(np.zeros(view.VIEW_SIZE)))


@inline
def _triple(values: np.ndarray, at: int) -> tuple[float, float, float]:
    return values[at], values[at + 1], values[at + 2]


@inline
def _place(numbers: np.ndarray, world_to_camera: np.ndarray, row: np.ndarray) -> None:
    """The rows of the matrix from the object to the camera, with its offset as the shift."""
    for axis in range(3):
        for column in range(4):
            total = 0.0
            for inner in range(4):
                total += world_to_camera[axis, inner] * numbers[4 * inner + column]
            row[_ROWS + 3 * axis + column if column < 3 else _SHIFT + axis] = total


@kernel
def fill_views(
    instances: np.ndarray,
    world_to_camera: np.ndarray,
    shared: np.ndarray,
    inverses: np.ndarray,
    table: np.ndarray,
) -> bool:
    """Returns whether any matrix is flat. It must then be called again with their inverses.

    instances: [I, 31], their numbers. inverses: [I, 3, 3], or none.
    shared: the columns LENS, and then the two kinds of blur and the camera's pixel size.
    """
    has_flat = False
    lens_size = _BLUR - _LENS
    for index in range(len(table)):
        numbers = instances[index]
        row = table[index]
        _place(numbers, world_to_camera, row)
        x = _triple(row, _ROWS)
        y = _triple(row, _ROWS + 3)
        z = _triple(row, _ROWS + 6)
        offset = _triple(row, _SHIFT)
        cofactors = cross(y, z), cross(z, x), cross(x, y)
        determinant = dot(x, cofactors[0])
        is_flat = abs(determinant) <= FLAT * (dot(x, x) + dot(y, y) + dot(z, z)) ** 1.5
        has_flat |= is_flat
        for axis in range(3):
            first = cofactors[0][axis]
            second = cofactors[1][axis]
            third = cofactors[2][axis]
            inverse = first / determinant, second / determinant, third / determinant
            if is_flat and len(inverses):
                inverse = _triple(inverses[index, axis], 0)
            row[_EYE + axis] = np.float32(-dot(inverse, offset))
            row[_FORWARD + axis] = inverse[2]
        eye, forward = _triple(row, _EYE), _triple(row, _FORWARD)
        for axis in range(3):
            row[_SHIFT + axis] += dot(_triple(row, _ROWS + 3 * axis), eye)
            row[_FORWARD + axis] /= math.sqrt(dot(forward, forward) + 1e-300)
            row[_ANTIALIASED + axis] = numbers[_OWN_ANTIALIASED + axis]
        for column in range(_WORLD - _GRADE):
            row[_GRADE + column] = numbers[_OWN_GRADE + column]
        for column in range(_LENS - _WORLD):
            row[_WORLD + column] = numbers[column // 3 * 4 + column % 3]
        for column in range(lens_size):
            row[_LENS + column] = shared[column]
        blur = shared[lens_size + int(numbers[_OWN_ANTIALIASED])]
        row[_BLUR] = blur / shared[lens_size + 2] ** 2
        for column in range(len(row)):
            row[column] = min(max(row[column], -_HUGE), _HUGE)
    return has_flat
