"""Fit each splat's map to the splats nearest to it, sixteen splats at a time.

They are looked for among the few before and after it in an order that keeps neighbours together.
Nearness counts at rest and now, so that those which were cut away from it are passed over.
"""

from typing import NamedTuple

import numpy as np

from ..host.threads import on_all_cores
from ..kernels.jit import helper, inline, kernel
from ..kernels.lanes import LANES, Floats, floats, load, select, sqrt, store
from ..kernels.matrices import (
    Matrix,
    added,
    applied,
    cofactors,
    determinant,
    diagonal,
    divided,
    inner,
    outer,
    times,
    trace,
)
from ..kernels.rows import field_at, put_triple, scatter, work_space
from ..kernels.vector_math import (
    Triple,
    chosen,
    cross,
    dot,
    maximum,
    minimum,
    minus,
    normalised,
    plus,
    scaled,
)

# Splats on either side in the order, among which the neighbours are chosen.
REACH = 12
NEIGHBOURS = 8
# The coordinates of a splat and its neighbours, less the twelve numbers of an affine map.
_FREEDOMS = 3 * (NEIGHBOURS + 1) - 12
# Stands beyond the ends of the order. Its square still fits float32.
_FAR = 1e17
_TINY = 1e-30
# The error that float32 leaves in a position after a few steps, for its size.
_NOISE = 1e-7
# A thickness, squared and for the width, that float32 can no longer solve for.
_LEAST_RIDGE = 1e-5
# How far a map may be from the guess that stands in where neighbours are too flat to show it.
_GUESS_ERROR = 0.3
# A map is believed if it leaves no more than this share of the neighbours' movement unexplained.
_UNEXPLAINED = 0.15
# And if the neighbours lie this near to where it puts them, for their distance.
MOST_ERROR = 0.1
# Nine points may fit a map by chance, across a tear. It must also serve this many within reach.
_LEAST_SUPPORT = REACH + 1
# And most of this many splats in a row must have a map that fits.
_DISTRICT = 256
# How far a splat may be from where a neighbour's map puts it, for their distance, and go with it.
MOST_MISS = 0.25


_BELIEVED, _EXACT = 1, 2


class Verdicts(NamedTuple):
    is_believed: np.ndarray  # [n] bool
    is_exact: np.ndarray  # [n] bool: it fits as well as float32 can tell


class _Neighbourhood(NamedTuple):
    """Sums about the mean of the splat and its neighbours, over the trace of `spread`."""

    spread: Matrix  # rest x rest
    moved: Matrix  # current x rest
    extent: Floats  # the squares of the current places
    movement: Floats  # the squares of the shifts
    rounding: Floats  # the part of those that float32 alone would give


def fit_maps(
    rest: np.ndarray,
    current: np.ndarray,
    rows: np.ndarray,
    magnitude: float,
    most_error: float,
    maps: np.ndarray,
) -> Verdicts:
    """Writes maps[rows], and returns how well each of those fits.

    rows: in an order that keeps neighbours together.
    most_error: how far the neighbours may lie from where the map puts them, for their distance.
    """
    all_verdicts = np.empty(len(rows), np.int8)

    def fit_piece(piece: slice) -> None:
        count = piece.stop - piece.start
        start = max(piece.start - REACH, 0)
        around = rows[start : piece.stop + REACH]
        points = np.full((6, count + 2 * REACH + LANES), _FAR, np.float32)
        filled = points[:, REACH + start - piece.start :][:, : len(around)]
        filled[:3] = rest.take(around, axis=0).T
        filled[3:] = current.take(around, axis=0).T
        verdicts = np.empty(count + LANES, np.float32)
        work = work_space(2 * REACH + 1 + NEIGHBOURS)
        least_support = min(_LEAST_SUPPORT, len(rows))
        _fit(points, rows[piece], magnitude, most_error, least_support, *work, maps, verdicts)
        all_verdicts[piece] = verdicts[:count]

    on_all_cores(fit_piece, len(rows))
    is_believed = all_verdicts >= _BELIEVED
    # Among scattered splats, a few always fit by chance.
    starts = np.arange(0, len(rows), _DISTRICT)
    sizes = np.diff(starts, append=len(rows))
    is_orderly = 2 * np.add.reduceat(is_believed, starts, dtype=np.int32) > sizes
    return Verdicts(is_believed & is_orderly.repeat(sizes), all_verdicts == _EXACT)


@kernel
def _fit(
    points: np.ndarray,
    rows: np.ndarray,
    magnitude: float,
    most_error: float,
    least_support: int,
    starts: np.ndarray,
    fields: np.ndarray,
    maps: np.ndarray,
    verdicts: np.ndarray,
) -> None:
    """points: [6, n], the places at rest and now, from REACH before the first of `rows`."""
    for first in range(0, len(rows), LANES):
        near = _neighbourhood(points, first, magnitude, fields)
        plain = divided(near.moved, added(near.spread, diagonal(floats(_LEAST_RIDGE))))
        explained = inner(plain, near.moved) + _LEAST_RIDGE * inner(plain, plain)
        unexplained = maximum(near.extent - explained, 0.0)
        linear = _completed(near, unexplained)
        # Rounding is not held against a map, unless it drowns the neighbourhood.
        rounding = near.rounding + _LEAST_RIDGE * near.extent
        is_explained = unexplained <= _UNEXPLAINED**2 * near.movement + rounding
        squared_stretch = _squared_stretch(linear)
        is_close = unexplained <= most_error**2 * squared_stretch
        is_supported = _supporters(points, first, linear, squared_stretch) >= least_support
        verdict = select(is_explained & is_close & is_supported, floats(_BELIEVED), 0.0)
        is_exact = unexplained <= _LEAST_RIDGE * squared_stretch
        store(verdicts, first, select(is_exact, _EXACT, verdict))
        is_shifted = _UNEXPLAINED**2 * (near.movement - near.rounding) <= unexplained
        identity = diagonal(floats(1))
        for row in range(3):
            put_triple(fields, 3 * row, chosen(is_shifted, identity[row], linear[row]))
        for lane in range(len(rows) - first, LANES):  # those past the end repeat the last row
            for entry in range(9):
                fields[LANES * entry + lane] = fields[LANES * entry + lane - 1]
        scatter(maps, rows, first, starts, fields)


@inline
def _places(points: np.ndarray, index: int) -> tuple[Triple, Triple]:
    step = points.shape[1]
    rest = load(points, index), load(points, index + step), load(points, index + 2 * step)
    index += 3 * step
    return rest, (load(points, index), load(points, index + step), load(points, index + 2 * step))


@helper
def _neighbourhood(
    points: np.ndarray, first: int, magnitude: float, fields: np.ndarray
) -> _Neighbourhood:
    window = 2 * REACH + 1
    own_rest, own_current = _places(points, first + REACH)
    # After the window's distances, `fields` holds the least of them in rising order.
    for rank in range(NEIGHBOURS):
        store(fields, LANES * (window + rank), floats(_FAR))
    for step in range(window):
        rest, current = _places(points, first + step)
        before, after = minus(rest, own_rest), minus(current, own_current)
        distance = dot(before, before) + dot(after, after)
        store(fields, LANES * step, distance)
        distance = select(distance > 0.0, distance, _FAR)  # itself, or its double
        for rank in range(window, window + NEIGHBOURS):
            held = field_at(fields, rank)
            store(fields, LANES * rank, minimum(distance, held))
            distance = maximum(distance, held)
    farthest = field_at(fields, window + NEIGHBOURS - 1)

    count = extent = movement = zero = floats(0)
    rest_sum = current_sum = nothing = zero, zero, zero
    spread = moved = diagonal(zero)
    for step in range(window):
        is_near = field_at(fields, step) <= farthest
        rest, current = _places(points, first + step)
        before = chosen(is_near, minus(rest, own_rest), nothing)
        after = chosen(is_near, minus(current, own_current), nothing)
        count += select(is_near, floats(1), 0.0)
        rest_sum, current_sum = plus(rest_sum, before), plus(current_sum, after)
        spread = added(spread, outer(before, before))
        moved = added(moved, outer(after, before))
        extent += dot(after, after)
        movement += dot(minus(after, before), minus(after, before))
    to_mean = scaled(rest_sum, -1.0 / count)
    spread = added(spread, outer(rest_sum, to_mean))
    moved = added(moved, outer(current_sum, to_mean))
    extent -= dot(current_sum, current_sum) / count
    shift_sum = minus(current_sum, rest_sum)
    movement -= dot(shift_sum, shift_sum) / count
    size = sqrt(dot(own_rest, own_rest) + dot(own_current, own_current)) + magnitude
    rounding = 3.0 * count * (_NOISE * size) * (_NOISE * size)
    # With too few neighbours, any map would fit. NaN is believed nowhere.
    unit = select(farthest < _FAR, 1.0 / trace(spread), np.nan)
    return _Neighbourhood(
        times(spread, unit), times(moved, unit), extent * unit, movement * unit, rounding * unit
    )


@helper
def _supporters(points: np.ndarray, first: int, linear: Matrix, squared_stretch: Floats) -> Floats:
    """How many of the splats within reach went with the map."""
    own_rest, own_current = _places(points, first + REACH)
    count = floats(0)
    for step in range(2 * REACH + 1):
        rest, current = _places(points, first + step)
        before = minus(rest, own_rest)
        miss = minus(minus(current, own_current), applied(linear, before))
        is_served = dot(miss, miss) <= MOST_MISS**2 * squared_stretch * dot(before, before)
        count += select(is_served & (rest[0] < _FAR), floats(1), 0.0)
    return count


@helper
def _completed(near: _Neighbourhood, unexplained: Floats) -> Matrix:
    """The least-squares map, but for directions in which the neighbours are too thin to show it.

    Those are taken to have turned and grown with the others, first for a line, then for a plane.
    """
    variance = (unexplained + near.rounding) / (_FREEDOMS * maximum(near.extent, _TINY))
    ridge = maximum(variance / _GUESS_ERROR**2, _LEAST_RIDGE)
    ridged = added(near.spread, diagonal(ridge))
    moved = near.moved

    pick = _longest_axis(near.spread)
    length = sqrt(dot(applied(near.spread, pick), applied(near.spread, pick)))
    along = scaled(applied(near.spread, pick), 1.0 / length)
    along_now = scaled(applied(moved, pick), 1.0 / length)
    across = _second_axis(near.spread, along)
    # The smallest turn that takes the line to where it is now.
    heading = normalised(along_now)
    lean = dot(heading, across) / maximum(1.0 + dot(heading, along), 1e-6)
    across_guess = minus(across, scaled(plus(along, heading), lean))
    across_guess = scaled(across_guess, sqrt(dot(along_now, along_now)))
    guess = added(outer(along_now, along), outer(across_guess, across))
    linear = divided(added(moved, times(guess, ridge)), ridged)

    across_now = applied(linear, across)
    normal_now = cross(along_now, across_now)
    area = sqrt(dot(normal_now, normal_now))
    is_thick = determinant(near.spread) > 0.1 * ridge * trace(cofactors(near.spread))
    side = select(is_thick & (determinant(moved) < 0.0), floats(-1), 1.0)  # it was mirrored
    normal_guess = scaled(normal_now, side / sqrt(maximum(area, _TINY)))
    guess = added(outer(along_now, along), outer(across_now, across))
    guess = added(guess, outer(normal_guess, cross(along, across)))
    return divided(added(moved, times(guess, ridge)), ridged)


@inline
def _longest_axis(spread: Matrix) -> Triple:
    """Whichever of X, Y and Z the points are spread most along."""
    x, y, z = diagonal(floats(1))
    is_x = (spread[0][0] >= spread[1][1]) & (spread[0][0] >= spread[2][2])
    return chosen(is_x, x, chosen(spread[1][1] >= spread[2][2], y, z))


@inline
def _second_axis(spread: Matrix, along: Triple) -> Triple:
    """A unit vector at right angles to `along`, and in the points' plane if they have one."""
    spread = added(spread, diagonal(floats(_LEAST_RIDGE)))
    pull = applied(spread, along)
    remaining = added(spread, outer(pull, scaled(pull, -1.0 / dot(pull, along))))
    across = applied(remaining, _longest_axis(remaining))
    return normalised(minus(across, scaled(along, dot(across, along))))


@inline
def _squared_stretch(linear: Matrix) -> Floats:
    """About that of the middle axis. A tear stretches one alone, and must not excuse itself."""
    areas = cofactors(linear)
    return inner(areas, areas) / maximum(inner(linear, linear), _TINY)
