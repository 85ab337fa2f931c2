"""What the splats are like around each vertex of a net, from the 27 cells there."""

import math
from functools import partial
from typing import NamedTuple

import numpy as np

from ..host.threads import on_all_cores
from ..kernels.jit import inline, kernel
from .cells import COLOUR, COVER, FACING, PLACE, SPREAD, Cells
from .grid import KEY_STEPS, keys_of

# In cells, the sigma of the weights by which a vertex sees the cells around it.
_SIGHT = 0.8
# With less cover, a vertex spans a gap.
_NOTHING = 1e-6
# The lowest cell in each of the nine columns around a cell. A column's keys follow each other.
_AROUND = np.array([(x - 1, y - 1, -1) for x, y in np.ndindex(3, 3)])
_AROUND_KEYS = _AROUND @ KEY_STEPS


class Nearby(NamedTuple):
    """Each is float32, and [V] or [V, 3]. Lengths are in cells, along the vertex's normal."""

    cover: np.ndarray
    height: np.ndarray  # of the splats' mean, above the vertex
    thickness: np.ndarray  # their sigma
    facing: np.ndarray  # their mean normal, on the vertex's side. Round splats have none
    colours: np.ndarray


def nearby_splats(cells: Cells, places: np.ndarray, normals: np.ndarray) -> Nearby:
    """places: [V, 3], in the grid."""
    count = len(places)
    nearby = Nearby(*np.zeros((3, count), np.float32), *np.zeros((2, count, 3), np.float32))
    on_all_cores(partial(_look_from, cells, places, normals, nearby), count)
    return nearby


def _look_from(
    cells: Cells, places: np.ndarray, normals: np.ndarray, nearby: Nearby, rows: slice
) -> None:
    keys = keys_of(places[rows])
    starts = cells.keys.searchsorted(_AROUND_KEYS[:, None] + keys)
    in_cells = places[rows] - np.floor(places[rows])
    _look(cells, keys, starts, in_cells, normals[rows], Nearby(*(each[rows] for each in nearby)))


@inline
def _times(sums: np.ndarray, column: int, vector: np.ndarray, axis: int) -> float:
    """One number of the product of a cell's symmetric matrix and a vector."""
    product = sums[column + axis] * vector[axis]
    for other in (axis + 1) % 3, (axis + 2) % 3:
        product += sums[column + 2 + axis + other] * vector[other]
    return product


@kernel
def _look(
    cells: Cells,
    keys: np.ndarray,
    starts: np.ndarray,
    places: np.ndarray,
    normals: np.ndarray,
    nearby: Nearby,
) -> None:
    """starts: [9, n], the first row of each column of cells. places: [n, 3], within a cell."""
    for vertex in range(len(keys)):
        normal = normals[vertex]
        total = heights = squares = 0.0
        for column in range(len(_AROUND)):
            lowest = keys[vertex] + _AROUND_KEYS[column]
            row = starts[column, vertex]
            while row < len(cells.keys) and cells.keys[row] < lowest + 3:
                sums = cells.sums[row]
                cover = max(sums[COVER], 1e-30)
                # The cell's moments are about its corner.
                corner_height = moment = square = squared_distance = 0.0
                for axis in range(3):
                    corner = _AROUND[column, axis] - places[vertex, axis]
                    corner += cells.keys[row] - lowest if axis == 2 else 0
                    corner_height += corner * normal[axis]
                    moment += sums[PLACE + axis] * normal[axis]
                    square += _times(sums, SPREAD, normal, axis) * normal[axis]
                    squared_distance += (corner + sums[PLACE + axis] / cover) ** 2
                weight = math.exp(-0.5 * squared_distance / _SIGHT**2)
                total += weight * cover
                heights += weight * (cover * corner_height + moment)
                squares += weight * (cover * corner_height**2 + 2 * corner_height * moment + square)
                for axis in range(3):
                    nearby.facing[vertex, axis] += weight * _times(sums, FACING, normal, axis)
                    nearby.colours[vertex, axis] += weight * sums[COLOUR + axis]
                row += 1
        if total < _NOTHING:
            continue
        mean = heights / total
        nearby.cover[vertex] = total
        nearby.height[vertex] = mean
        nearby.thickness[vertex] = math.sqrt(max(squares / total - mean**2, 0))
        for axis in range(3):
            nearby.facing[vertex, axis] /= total
            nearby.colours[vertex, axis] /= total
