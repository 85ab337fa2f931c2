"""Find long rows of splats that underwent one and the same map.

Joining, realizing instances and moving a selection leave such runs. A whole run is a far wider
neighbourhood than the nearest splats are, so its map is known to the last digits.
"""

from typing import NamedTuple

import numpy as np

from ..kernels.jit import helper, inline, kernel
from ..kernels.matrices import (
    Matrix,
    added,
    applied,
    diagonal,
    divided,
    inner,
    outer,
    solved,
    trace,
)
from ..kernels.vector_math import Triple, dot, minus, plus, scaled
from ..maths.applied import ROUNDING

# Any four points fit some map. A run needs this many more, each foretold by those before it.
_LEAST_FORETOLD = 4
# A point with more leverage lies where the run so far says little, so it can refute nothing.
_MOST_LEVERAGE = 100.0
# The error in a map's entries, for its size, that a run may have. Beyond it the run is too thin.
_MOST_ERROR = 3e-3
# A gentle bend also fits a short run, and its error does not average out over more points.
_MOST_AVERAGED = 16.0
# The least error that float32 leaves in a position, as a share of the tolerance.
_LEAST_NOISE = 0.01
# Where no runs are found, a start is tried ever more rarely, down to once in this many splats.
_LONGEST_SKIP = 2048
# A run that ends at a smaller miss, in tolerances, has drifted away along a bend.
_DRIFT = 4.0


class _Moments(NamedTuple):
    """Of a run's points, about their means."""

    size: float
    rest_mean: Triple
    shift_mean: Triple
    spread: Matrix  # the sum of rest x rest
    change: Matrix  # the sum of shift x rest


@kernel
def find_runs(
    rest: np.ndarray,
    current: np.ndarray,
    rows: np.ndarray,
    magnitude: float,
    maps: np.ndarray,
    is_known: np.ndarray,
) -> None:
    """Fills in maps [N, 9] and is_known [N], for those of `rows` that are in a run."""
    start = 0
    skip = 1
    while start < len(rows):
        stop, run, has_drifted = _longest_run(rest, current, rows, magnitude, start)
        if stop == start:
            start += skip
            skip = min(skip + skip // 8 + 1, _LONGEST_SKIP)
            continue
        change = divided(run.change, run.spread)
        while start and not is_known[rows[start - 1]]:  # it may have begun among those skipped
            point, shift, tolerance = _point(rest, current, rows[start - 1], magnitude)
            foretold = plus(run.shift_mean, applied(change, minus(point, run.rest_mean)))
            miss = minus(shift, foretold)
            if dot(miss, miss) > tolerance**2:
                break
            start -= 1
        _, _, tolerance = _point(rest, current, rows[start], magnitude)
        if inner(change, change) * trace(run.spread) < run.size * tolerance**2:
            change = diagonal(0.0)  # it was only shifted, and keeps its bits
        linear = added(change, diagonal(1.0))
        for row in rows[start:stop]:
            is_known[row] = True
            for entry in range(9):
                maps[row, entry] = linear[entry // 3][entry % 3]
        skip = min(2 * skip, _LONGEST_SKIP) if has_drifted else 1
        start = stop + skip - 1


@helper
def _longest_run(
    rest: np.ndarray, current: np.ndarray, rows: np.ndarray, magnitude: float, start: int
) -> tuple[int, _Moments, bool]:
    """Where it ends, which is `start` if there is none; its moments; and whether it drifted."""
    point, shift, tolerance = _point(rest, current, rows[start], magnitude)
    floor = diagonal(tolerance**2 + 1e-60)  # so that points in a plane can be solved for
    run = confirmed = foretold = _Moments(1.0, point, shift, floor, diagonal(0.0))
    squared_misses = 0.0
    stop = start
    has_drifted = False
    for index in range(start + 1, len(rows)):
        point, shift, tolerance = _point(rest, current, rows[index], magnitude)
        offset = minus(point, run.rest_mean)
        weights = solved(run.spread, offset)
        leverage = abs(dot(weights, offset))
        miss = minus(minus(shift, run.shift_mean), applied(run.change, weights))
        run = _with_point(run, point, shift)
        if leverage > _MOST_LEVERAGE:
            continue
        squared_miss = dot(miss, miss) / (1 + leverage)
        if not squared_miss <= tolerance**2:
            has_drifted = squared_miss < (_DRIFT * tolerance) ** 2
            break
        squared_misses += squared_miss + (_LEAST_NOISE * tolerance) ** 2
        foretold = _with_point(foretold, point, shift)
        confirmed = run
        stop = index + 1
    count = foretold.size - 1
    if count < _LEAST_FORETOLD:
        return start, confirmed, has_drifted
    thinness = abs(trace(divided(diagonal(1.0), foretold.spread)))
    squared_error = squared_misses / count * thinness * min(count, _MOST_AVERAGED)
    linear = added(divided(confirmed.change, confirmed.spread), diagonal(1.0))
    is_sure = squared_error < _MOST_ERROR**2 * inner(linear, linear) / 3
    return stop if is_sure else start, confirmed, has_drifted


@inline
def _point(
    rest: np.ndarray, current: np.ndarray, row: int, magnitude: float
) -> tuple[Triple, Triple, float]:
    """Its place at rest, its shift from there, and how far rounding may have left it."""
    before = np.float64(rest[row, 0]), np.float64(rest[row, 1]), np.float64(rest[row, 2])
    after = np.float64(current[row, 0]), np.float64(current[row, 1]), np.float64(current[row, 2])
    size = np.sqrt(dot(before, before) + dot(after, after)) + magnitude
    return before, minus(after, before), ROUNDING * size


@inline
def _with_point(run: _Moments, point: Triple, shift: Triple) -> _Moments:
    """Welford's update."""
    share = 1 / (run.size + 1)
    offset = minus(point, run.rest_mean)
    further_shift = minus(shift, run.shift_mean)
    weighted = scaled(offset, 1 - share)
    return _Moments(
        run.size + 1,
        plus(run.rest_mean, scaled(offset, share)),
        plus(run.shift_mean, scaled(further_shift, share)),
        added(run.spread, outer(offset, weighted)),
        added(run.change, outer(further_shift, weighted)),
    )
