"""Merge neighbours, always the pair that changes the picture least.

A merged splat keeps the mean, the covariance, the coverage and the SH of what it stands for.
"""

import math

import numpy as np

from ..kernels.jit import helper, inline, kernel
from ..kernels.lanes import (
    LANES,
    Floats,
    floats,
    ints,
    lane_numbers,
    load,
    reinterpret,
    select,
    smallest,
    store,
)
from ..kernels.vector_math import minimum
from ..maths.sh import colour_from_dc
from .costs import (
    COLOUR,
    COST_ROWS,
    COVARIANCE,
    MASS,
    POSITION,
    area_squared,
    merging_cost,
    splats_at,
)

# A splat's row: position and covariance as in a table, its opacity, the sum of the opacities
# that went into it, then its SH with RGB innermost.
OPACITY, DOT_OPACITY, SH = 9, 10, 11
# The rest of the table: each splat's least cost, and sixteen copies of the splat being compared.
_COST = COST_ROWS
_COPIES = COST_ROWS + 1
# The rows of the integer table. PARTNER gives that cost, and was found after merge number FOUND.
# CHANGED is the number of the last merge that changed or removed the splat.
_PARTNER, _FOUND, _CHANGED = range(3)
_GONE = 1 << 30

# Splats are drawn blurred, so a needle covers more than its area. This share of its neighbours'
# usual variance stands for the blur, at the size at which such splats are drawn.
_BLUR = 0.024
# The share of their coverage that two splats lose by overlapping, for each unit of opacity.
_OVERLAP = 0.3
# The least variance of a splat, as a share of the squared distance to the next in its cell.
_SPECK = 0.02
# Highlights go far past white, where no difference shows.
_BRIGHTEST = 1.2
_colour_from_dc = inline(colour_from_dc)


@inline
def _least(costs: Floats, places: Floats) -> tuple[int, int]:
    """The bits of the least of sixteen costs, and the first place that has it."""
    bits = reinterpret(costs)
    least = smallest(bits)
    return least, smallest(select(bits <= least, places, _GONE))


@helper
def _find_partner(
    table: np.ndarray, links: np.ndarray, splat: int, first: int, count: int, merges: int
) -> None:
    """Find the cheapest splat to merge this one with, among the columns from `first` on.

    Each of those also takes this one as its partner, if that is cheaper than the one it had.
    """
    width = table.shape[1]
    copies = table[_COPIES:]
    for row in range(COST_ROWS):
        store(copies, row * width, table[row, splat])
    repeated = splats_at(copies, 0)
    best = floats(math.inf)
    partner = ints(0)
    for at in range(first, count, LANES):
        others = splats_at(table, at)
        places = lane_numbers() + at
        usable = (others[2] > 0.0) & ((places < splat) | (places > splat))
        cost = select(usable, minimum(merging_cost(repeated, others), 1e37), math.inf)
        partner = select(cost < best, places, partner)
        best = minimum(cost, best)
        better = cost < load(table, _COST * width + at)
        store(table, _COST * width + at, minimum(cost, load(table, _COST * width + at)))
        partners, found = _PARTNER * width + at, _FOUND * width + at
        store(links, partners, select(better, splat, load(links, partners)))
        store(links, found, select(better, merges, load(links, found)))
    bits, place = _least(best, partner)
    cost = np.int32(bits).view(np.float32)
    if cost < table[_COST, splat]:
        table[_COST, splat], links[_PARTNER, splat], links[_FOUND, splat] = cost, place, merges


@helper
def _cheapest_pair(
    table: np.ndarray, links: np.ndarray, count: int, merges: int
) -> tuple[int, int]:
    while True:
        best = floats(math.inf)
        places = ints(0)
        for at in range(0, count, LANES):
            cost = load(table, _COST * table.shape[1] + at)
            places = select(cost < best, lane_numbers() + at, places)
            best = minimum(cost, best)
        _, splat = _least(best, places)
        if links[_CHANGED, links[_PARTNER, splat]] <= links[_FOUND, splat]:
            return splat, links[_PARTNER, splat]
        table[_COST, splat] = math.inf
        _find_partner(table, links, splat, 0, count, merges)


@inline
def _blurred(row: np.ndarray, variance: float) -> tuple[float, ...]:
    """The covariance, float64, in units of `variance`."""
    s = row[COVARIANCE:]
    k = 1 / variance
    return k * s[0] + _BLUR, k * s[1], k * s[2] + _BLUR, k * s[3], k * s[4], k * s[5] + _BLUR


@helper
def _area(row: np.ndarray, variance: float) -> float:
    return math.sqrt(max(_BLUR**2, area_squared(_blurred(row, variance))))  # pyright: ignore[reportArgumentType]


@helper
def _enter(
    table: np.ndarray, splat: int, row: np.ndarray, origin: tuple[float, ...], variance: float
) -> None:
    shape = _blurred(row, variance)
    for axis in range(3):
        table[POSITION + axis, splat] = (row[axis] - origin[axis]) / math.sqrt(variance)
        table[COLOUR + axis, splat] = min(max(_colour_from_dc(row[SH + axis]), 0), _BRIGHTEST)
    for entry in range(6):
        table[COVARIANCE + entry, splat] = shape[entry]
    table[MASS, splat] = min(max(1e-12, row[OPACITY] * _area(row, variance)), 1e30)
    table[_COST, splat] = math.inf


@helper
def _absorb(a: np.ndarray, b: np.ndarray, mass_a: float, mass_b: float, variance: float) -> float:
    """Merge row b into row a. Returns the variance that their distance adds."""
    share = mass_b / (mass_a + mass_b)
    offset = (b[0] - a[0], b[1] - a[1], b[2] - a[2])
    spread = share * (1 - share)
    dots = a[DOT_OPACITY] + b[DOT_OPACITY]
    for column in range(len(a)):
        a[column] += np.float32(share) * (b[column] - a[column])
    for i in range(3):
        for j in range(i + 1):
            a[COVARIANCE + i * (i + 1) // 2 + j] += spread * offset[i] * offset[j]
    opacity = (mass_a + mass_b) / _area(a, variance)
    a[OPACITY] = opacity / (1 + _OVERLAP * spread * min(opacity, 2))
    a[DOT_OPACITY] = dots
    return spread * (offset[0] ** 2 + offset[1] ** 2 + offset[2] ** 2)


@helper
def _usual_variance(rows: np.ndarray) -> float:
    """The geometric mean of the splats' variances. Far-flung specks count as a little larger."""
    logs = 0.0
    for splat in range(len(rows)):
        a, b, s = rows[splat], rows[splat - 1], rows[splat, COVARIANCE:]
        apart = (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2
        logs += math.log(min(max(1e-30, s[0] + s[2] + s[5], _SPECK * apart), 1e30))
    return math.exp(logs / len(rows))


@helper
def _merge_cell(
    rows: np.ndarray, keep: int, table: np.ndarray, links: np.ndarray
) -> tuple[float, float]:
    """Merge one cell's rows down to `keep`. Returns the cell's error and its grain.

    Afterwards, only the splats that are left have a mass in the table.
    """
    count = len(rows)
    variance = _usual_variance(rows)
    origin = (rows[0, 0], rows[0, 1], rows[0, 2])
    for splat in range(table.shape[1]):
        table[MASS, splat] = 0
        table[_COST, splat] = math.inf
        links[_CHANGED, splat] = 0
    for splat in range(count):
        _enter(table, splat, rows[splat], origin, variance)
    for splat in range(count * (count > keep)):
        _find_partner(table, links, splat, splat & -LANES, count, 0)
    error = spread = 0.0
    for merges in range(1, count - keep + 1):
        a, b = _cheapest_pair(table, links, count, merges - 1)
        error += table[_COST, a]
        masses = np.float64(table[MASS, a]), np.float64(table[MASS, b])
        spread += _absorb(rows[a], rows[b], masses[0], masses[1], variance)
        table[MASS, b] = 0
        table[_COST, b] = math.inf
        links[_CHANGED, a], links[_CHANGED, b] = merges, _GONE
        _enter(table, a, rows[a], origin, variance)
        _find_partner(table, links, a, 0, count, merges)
    return error * variance, 2 * math.sqrt(spread / max(count - keep, 1))


@kernel
def _merge_cells(
    rows: np.ndarray,
    keeps: np.ndarray,
    table: np.ndarray,
    links: np.ndarray,
    kept: np.ndarray,
    losses: np.ndarray,
) -> None:
    size = table.shape[1]
    for cell in range(len(keeps)):
        cell_rows = rows[cell * size : (cell + 1) * size]
        losses[cell, 0], losses[cell, 1] = _merge_cell(cell_rows, keeps[cell], table, links)
        for splat in range(len(cell_rows)):
            kept[cell * size + splat] = table[MASS, splat] > 0


def merge_cells(rows: np.ndarray, size: int, keeps: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Merge each run of `size` rows, a multiple of 16, down to at most its number in `keeps`.

    rows: [N, 11 + 3 K] float32, which are overwritten. keeps: [cells] int64, each at least 1.
    Returns the rows that are left, and for each cell [cells, 2] float64:
        its error, the sum of its merges' costs, as an area;
        its grain, about the distance between the splats that it merged.
    """
    table = np.ones((_COPIES + COST_ROWS, size), np.float32)
    links = np.zeros((3, size), np.int32)
    kept, losses = np.empty(len(rows), bool), np.empty((len(keeps), 2))
    _merge_cells(rows, keeps, table, links, kept, losses)
    return rows[kept], losses
