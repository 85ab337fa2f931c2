"""Add up what the splats put into each cell of a grid.

A splat counts as the disc of its two longer axes, which hides 2 pi times its opacity, in sigmas.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..kernels.jit import inline, kernel
from ..kernels.sorting import radix_sort
from ..maths.morton import morton_order
from ..maths.quaternions import rotation_matrices
from ..maths.sh import colour_from_dc
from ..model.splats import Splats
from .grid import HALF_SIDE, KEY_BITS, Grid, cells_per_unit

# The columns of a cell's sums. COVER is the area that is hidden, in cells, and weights the others.
# PLACE (3) and SPREAD (6) are moments about its least corner. FACING (6) is the outer product of
# the splats' normals, times their flatness. Such a symmetric matrix is xx, yy, zz, xy, xz, yz.
COVER, PLACE, SPREAD, FACING, COLOUR, COLUMNS = 0, 1, 4, 10, 16, 19
# A disc is sampled out to so many sigmas, at steps of this share of a cell.
_REACH, _STEP = 2.0, 0.7
# Along an axis. It bounds the time that one giant splat takes.
_MOST_STEPS = 256
# A splat that is wider than a cell and fainter than this is haze.
_HAZE = 0.01
# Splats that are worked on at a time.
_PIECE = 1 << 15
# A large odd number, which mixes a key's bits.
_MIXER = 0x2545F4914F6CDD1D


class Cells(NamedTuple):
    keys: np.ndarray  # [C] int64, in order
    sums: np.ndarray  # [C, COLUMNS] float32


class _Table(NamedTuple):
    """Cells in the order in which they were met, and a hash table of their rows."""

    keys: np.ndarray  # [capacity] int64
    sums: np.ndarray  # [capacity, COLUMNS] float32
    slots: np.ndarray  # [a power of 2] int32, a row plus one
    filled: np.ndarray  # [1] int64, how many rows are


def fill_cells(
    splats: Splats, wanted: np.ndarray, grid: Grid, capacity: int, report: Callable[[float], None]
) -> Cells | None:
    """Of the splats in the wanted rows. None if they take more cells than that."""
    table = _Table(
        np.zeros(capacity, np.int64),
        np.zeros((capacity, COLUMNS), np.float32),
        np.zeros(2 << capacity.bit_length(), np.int32),
        np.zeros(1, np.int64),
    )
    order = wanted[morton_order(splats.positions[wanted], radix_sort)]  # to meet the same cells
    for start in range(0, len(order), _PIECE):
        report(start / len(order))
        rows = order[start : start + _PIECE]
        scales = abs(splats.scales[rows])
        by_length = np.argsort(-scales, axis=1)
        axes = np.take_along_axis(
            rotation_matrices(splats.rotations[rows]).mT, by_length[..., None], 1
        )
        _add_discs(
            table,
            grid,
            splats.positions[rows] - np.array(grid[:3]),
            np.ascontiguousarray(axes),
            np.take_along_axis(scales, by_length, 1),
            splats.opacities[rows],
            colour_from_dc(splats.sh[rows, 0]).clip(0, 1),
        )
        if table.filled[0] == capacity:
            return None
    used = np.argsort(table.keys[: table.filled[0]])
    return Cells(table.keys[used], table.sums[used])


@inline
def _row_of(table: _Table, key: int) -> int:
    """It is added if it is new. In a full table, new cells share the last row."""
    mask = len(table.slots) - 1
    slot = (key * _MIXER >> 32) & mask
    while table.slots[slot]:
        if table.keys[table.slots[slot] - 1] == key:
            return table.slots[slot] - 1
        slot = (slot + 1) & mask
    if table.filled[0] < len(table.keys):
        table.keys[table.filled[0]] = key
        table.filled[0] += 1
        table.slots[slot] = table.filled[0]
    return table.filled[0] - 1


@inline
def _add_outer(sums: np.ndarray, column: int, weight: float, x: float, y: float, z: float) -> None:
    for offset, product in enumerate((x * x, y * y, z * z, x * y, x * z, y * z)):
        sums[column + offset] += weight * product


@inline
def _steps_across(sigma: float) -> tuple[int, float, float]:
    """For a width in cells: how many samples, the sigmas between two, and their weights' sum."""
    count = min(int(2 * _REACH * sigma / _STEP) + 1, _MOST_STEPS)
    step = min(2 * _REACH / count, _STEP / sigma)
    total = 0.0
    for index in range(count):
        total += math.exp(-0.5 * ((index - (count - 1) / 2) * step) ** 2)
    # A giant is sampled in its middle alone, which holds only a part of its weight.
    return count, step, total if count < _MOST_STEPS else math.sqrt(2 * math.pi) / step


@kernel
def _add_discs(
    table: _Table,
    grid: Grid,
    offsets: np.ndarray,
    axes: np.ndarray,
    scales: np.ndarray,
    opacities: np.ndarray,
    colours: np.ndarray,
) -> None:
    """offsets: [n, 3], from the grid's middle. axes: [n, 3, 3], unit rows, the longest first."""
    for splat in range(len(offsets)):
        centre = offsets[splat]
        along, across, normal = axes[splat, 0], axes[splat, 1], axes[splat, 2]
        length, width, thickness = scales[splat, 0], scales[splat, 1], scales[splat, 2]
        scale = cells_per_unit(grid, centre[0], centre[1], centre[2])
        cover = 2 * math.pi * opacities[splat] * length * width * scale**2
        if not cover > 0 or (opacities[splat] < _HAZE and width * scale > 1):
            continue
        flatness = (1 - thickness / width) ** 2
        count_along, step_along, total_along = _steps_across(length * scale)
        count_across, step_across, total_across = _steps_across(width * scale)
        for i in range(count_along):
            u = (i - (count_along - 1) / 2) * step_along
            for j in range(count_across):
                v = (j - (count_across - 1) / 2) * step_across
                x = centre[0] + u * length * along[0] + v * width * across[0]
                y = centre[1] + u * length * along[1] + v * width * across[1]
                z = centre[2] + u * length * along[2] + v * width * across[2]
                to_cells = cells_per_unit(grid, x, y, z)
                x, y, z = x * to_cells, y * to_cells, z * to_cells
                if not max(abs(x), abs(y), abs(z)) < HALF_SIDE - 4:
                    continue
                key = 0
                for place in x, y, z:
                    key = key << KEY_BITS | math.floor(place) + HALF_SIDE
                x, y, z = x - math.floor(x), y - math.floor(y), z - math.floor(z)

                weight = cover * math.exp(-0.5 * (u * u + v * v)) / (total_along * total_across)
                sums = table.sums[_row_of(table, key)]
                sums[COVER] += weight
                for axis, place in enumerate((x, y, z)):
                    sums[PLACE + axis] += weight * place
                    sums[COLOUR + axis] += weight * colours[splat, axis]
                _add_outer(sums, SPREAD, weight, x, y, z)
                _add_outer(sums, FACING, weight * flatness, normal[0], normal[1], normal[2])
