"""The grid that a skin is made on. Its cells are even across the subject, and grow beyond it.

So a statue keeps its detail in a scan that also holds the park and the sky.
"""

import math
from typing import Literal, NamedTuple

import numpy as np

from ..kernels.jit import inline
from ..model.splats import Splats
from .subject import Ball, on_ladder, some_rows

# A cell's key has so many bits for each axis.
KEY_BITS = 20
HALF_SIDE = 1 << KEY_BITS - 1
# [3], what a step along each axis adds to a key.
KEY_STEPS = np.array([1 << 2 * KEY_BITS, 1 << KEY_BITS, 1])
# With fewer splats in a cell, the surface would follow their gaps.
_SPLATS_IN_CELL = 1.25
# A scan of few splats has large ones, whose outline takes many cells.
_FEWEST_SPLATS = 20_000
# No splat counts for more than the one at this share of them, by size.
_NO_GIANT = 0.99
# Splats whose cells are counted, and cells along the radius.
_MOST_COUNTED, _MOST_ACROSS = 2_000_000, 4096


class Grid(NamedTuple):
    """Cell (0, 0, 0) starts at x, y, z. Within `radius` of that, cells are `cell` wide."""

    x: float
    y: float
    z: float
    radius: float
    cell: float

    def to_cells(self, points: np.ndarray) -> np.ndarray:
        """Places [N, 3] in the grid, of points [N, 3] in the scan."""
        offsets = points - np.array(self[:3])
        ratios = (np.sqrt(np.vecdot(offsets, offsets)) / self.radius).clip(min=1)
        return offsets * ((1 + np.log(ratios)) / ratios / self.cell)[:, None]

    def to_points(self, places: np.ndarray) -> np.ndarray:
        offsets = places.astype(np.float64) * self.cell
        ratios = (np.sqrt(np.vecdot(offsets, offsets)) / self.radius).clip(min=1)
        return offsets * (np.exp(ratios - 1) / ratios)[:, None] + np.array(self[:3])

    def coarser(self, factor: float) -> "Grid":
        return self._replace(cell=self.cell * factor)


@inline
def cells_per_unit(grid: Grid, x: float, y: float, z: float) -> float:
    """What takes an offset from the grid's middle to its place, as to_cells() does."""
    squared_ratio = (x * x + y * y + z * z) / grid.radius**2
    if squared_ratio <= 1:
        return 1 / grid.cell
    return (1 + 0.5 * math.log(squared_ratio)) / math.sqrt(squared_ratio) / grid.cell


def keys_of(places: np.ndarray) -> np.ndarray:
    """[N] int64, of the cells that hold the places [N, 3]."""
    corners = np.floor(places).clip(-HALF_SIDE, HALF_SIDE - 1).astype(np.int64)
    return (corners + HALF_SIDE) @ KEY_STEPS


def corners_of(keys: np.ndarray) -> np.ndarray:
    """[N, 3] float32, the least corner of each cell."""
    return (keys[:, None] // KEY_STEPS % (1 << KEY_BITS) - HALF_SIDE).astype(np.float32)


def grid_for(splats: Splats, rows: np.ndarray, even: Ball, most_cells: int) -> Grid:
    """As fine as those splats allow, if that puts their centres into no more than so many cells."""
    some = rows[some_rows(len(rows))]
    sizes = np.sort(abs(splats.scales[some]))
    thickness, width, _ = np.median(sizes, axis=0).tolist()
    finest = max(thickness, width / 2, even.radius / _MOST_ACROSS)
    wanted = min(max(len(rows), _FEWEST_SPLATS) / _SPLATS_IN_CELL, most_cells)

    # From coarse to fine. A surface takes four times the cells for each halving.
    x, y, z = even.middle.tolist()
    grid = Grid(x, y, z, even.radius, even.radius / 32)
    places = grid.to_cells(splats.positions[rows[:: len(rows) // _MOST_COUNTED + 1]])
    cell = grid.cell
    for _ in range(4):
        taken = len(distinct(keys_of(places * (grid.cell / cell)), "quicksort"))
        cell = max(cell * math.sqrt(taken / wanted), finest)
    # The splats that cover most are often wider than the usual one. Cells would show their layers.
    areas = sizes[:, 1].astype(np.float64) * sizes[:, 2] * abs(splats.opacities[some]) + 1e-300
    areas = areas.clip(max=np.quantile(areas, _NO_GIANT))
    main_width = float(np.quantile(sizes[:, 1], 0.5, weights=areas, method="inverted_cdf"))
    if len(rows) / _SPLATS_IN_CELL < most_cells:
        cell = max(cell, min(main_width, 2 * cell))
    return grid._replace(cell=on_ladder(cell))


def distinct(keys: np.ndarray, sort: Literal["stable", "quicksort"] = "stable") -> np.ndarray:
    """In order, and faster than np.unique(). "stable" suits a few runs that are each in order."""
    keys = np.sort(keys, kind=sort)
    return keys[np.diff(keys, prepend=-1) != 0]
