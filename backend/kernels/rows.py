"""Move sixteen rows of a float32 array [N, width] to and from lanes, a lane for each row.

`fields` is a flat array of width x 16 floats: one vector for each column.
"""

import numpy as np

from .jit import helper, inline
from .lanes import LANES, Floats, item, load, load_quads, prefetch, scatter_quads, store
from .matrices import Matrix
from .vector_math import Triple


@inline
def _find_starts(rows: np.ndarray, first: int, width: int, starts: np.ndarray) -> None:
    """Lanes past the end of `rows` repeat its last."""
    for lane in range(LANES):
        starts[lane] = width * np.int64(item(rows, min(first + lane, len(rows) - 1)))


@helper
def gather(
    array: np.ndarray, rows: np.ndarray, first: int, starts: np.ndarray, fields: np.ndarray
) -> None:
    """Of array[rows[first : first + 16]]. starts: [16] int64, to work in."""
    width = array.shape[1]
    _find_starts(rows, first, width, starts)
    if width < 4:
        for lane in range(LANES):
            for column in range(width):
                fields[LANES * column + lane] = item(array, starts[lane] + column)
        return
    for quad in range(0, width, 4):
        column = min(quad, width - 4)  # the last four may overlap those before
        a, b, c, d = load_quads(array, starts, column)
        store(fields, LANES * column, a)
        store(fields, LANES * (column + 1), b)
        store(fields, LANES * (column + 2), c)
        store(fields, LANES * (column + 3), d)


@inline
def prefetch_rows(array: np.ndarray, rows: np.ndarray, first: int) -> None:
    """Start to fetch what a later gather() will want, where the rows lie far apart."""
    width = array.shape[1]
    for row in rows[first : first + LANES]:
        for column in range(0, width + LANES - 1, LANES):
            prefetch(array, width * np.int64(row) + min(column, width - 1))


@helper
def scatter(
    array: np.ndarray, rows: np.ndarray, first: int, starts: np.ndarray, fields: np.ndarray
) -> None:
    """The reverse of gather()."""
    width = array.shape[1]
    _find_starts(rows, first, width, starts)
    if width < 4:
        for lane in range(LANES):
            for column in range(width):
                array.flat[starts[lane] + column] = fields[LANES * column + lane]
        return
    for quad in range(0, width, 4):
        column = min(quad, width - 4)
        a, b, c = triple_at(fields, column)
        scatter_quads(array, starts, column, a, b, c, field_at(fields, column + 3))


@inline
def field_at(fields: np.ndarray, column: int) -> Floats:
    return load(fields, LANES * column)


@inline
def triple_at(fields: np.ndarray, column: int) -> Triple:
    return field_at(fields, column), field_at(fields, column + 1), field_at(fields, column + 2)


@inline
def matrix_at(fields: np.ndarray, column: int) -> Matrix:
    return triple_at(fields, column), triple_at(fields, column + 3), triple_at(fields, column + 6)


@inline
def put_triple(fields: np.ndarray, column: int, triple: Triple) -> None:
    store(fields, LANES * column, triple[0])
    store(fields, LANES * (column + 1), triple[1])
    store(fields, LANES * (column + 2), triple[2])


def work_space(columns: int) -> tuple[np.ndarray, np.ndarray]:
    """`starts` and `fields`, for one thread."""
    return np.empty(LANES, np.int64), np.empty(LANES * columns, np.float32)
