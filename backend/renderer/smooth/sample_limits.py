"""Depth limits for a pixel's samples, from those of the pixels.

A pixel gathers its neighbours' samples too, and those must be hidden as its own are. So beside a
mesh's edge, a layer that a pixel does not need is drawn with the limit from the other side.
"""

from typing import NamedTuple

import numpy as np

from ...kernels.jit import inline, kernel
from ...layout.rules import DEPTH_JUMP


class PatchLimits(NamedTuple):
    """Of a patch and its margin. In a frame with no limits, all are empty."""

    wanted: np.ndarray  # [L, h, w]
    drawn: np.ndarray  # [K, h, w], among which each pixel has its wanted ones
    # [h, w] bool. For any other pixel, the first layer serves, unless the filter has no reach.
    is_near_edge: np.ndarray
    slack: np.ndarray  # [h, w], how far a neighbour's limit may be from a pixel's, on its surface


_JUMP = np.float32(DEPTH_JUMP)
_NO_LAYERS = np.empty((0, 0, 0), np.float32)
NO_LIMITS = PatchLimits(
    _NO_LAYERS, _NO_LAYERS, np.empty((0, 0), bool), np.empty((0, 0), np.float32)
)


def patch_limits(wanted: np.ndarray, reach: int) -> PatchLimits:
    """wanted: [L, h, w]. reach: of the pixel filter."""
    first = wanted[0]
    if wanted.min() == np.inf:
        return NO_LIMITS
    if not reach:
        return NO_LIMITS._replace(wanted=wanted, drawn=wanted)
    slack = np.empty_like(first)
    _fill_slack(first, reach, np.zeros((2, first.shape[1]), np.float32), slack)
    is_near_edge = _around(first, reach, np.maximum) > first + slack
    is_near_edge |= _around(first, reach, np.minimum) < first - slack
    is_near_edge |= _around((wanted[1:] != first).any(axis=0), reach, np.maximum)
    if not is_near_edge.any():
        return NO_LIMITS._replace(wanted=wanted, drawn=wanted[:1])
    drawn = wanted.repeat(2 if len(wanted) == 1 else 1, axis=0)
    limits = PatchLimits(wanted, drawn, is_near_edge, slack)
    _add_other_sides(limits, reach)
    return limits


def _around(values: np.ndarray, reach: int, pick: np.ufunc) -> np.ndarray:
    """The greatest or the least of [h, w] within reach of each pixel."""
    for _ in range(reach):
        rows = values.copy()
        pick(rows[1:], values[:-1], out=rows[1:])
        pick(rows[:-1], values[1:], out=rows[:-1])
        values = rows.copy()
        pick(values[:, 1:], rows[:, :-1], out=values[:, 1:])
        pick(values[:, :-1], rows[:, 1:], out=values[:, :-1])
    return values


@inline
def is_one_surface(first: float, second: float, share: float) -> bool:
    """Whether two depths differ by no more than that share."""
    return first == second or abs(first - second) <= share * min(abs(first), abs(second))


@inline
def layer_like(limit: float, slack: float, drawn: np.ndarray, y: int, x: int) -> int:
    """Of a pixel's limits in drawn [K, h, w], the nearest to this one within the slack; or -1."""
    found = -1
    for layer in range(len(drawn)):
        other = drawn[layer, y, x]
        is_nearer = found < 0 or abs(other - limit) < abs(drawn[found, y, x] - limit)
        if is_nearer and (other == limit or abs(other - limit) <= slack):
            found = layer
    return found


@kernel
def _add_other_sides(limits: PatchLimits, reach: int) -> None:
    """Into those of a pixel's layers that only repeat its first."""
    drawn = limits.drawn
    _, height, width = drawn.shape
    for y in range(height):
        for x in range(width):
            if not limits.is_near_edge[y, x]:
                continue
            for spare in range(1, len(drawn)):
                if drawn[spare, y, x] == drawn[0, y, x]:
                    drawn[spare, y, x] = _missing_limit(limits, reach, y, x)


@inline
def _missing_limit(limits: PatchLimits, reach: int, y: int, x: int) -> float:
    """One that a neighbour wants of this pixel, and that it lacks; or else its own."""
    wanted, drawn, _, slack = limits
    count, height, width = wanted.shape
    for layer in range(count):
        for row in range(max(y - reach, 0), min(y + reach + 1, height)):
            for column in range(max(x - reach, 0), min(x + reach + 1, width)):
                if layer_like(wanted[layer, row, column], slack[row, column], drawn, y, x) < 0:
                    return wanted[layer, row, column]
    return drawn[0, y, x]


def limits_for_samples(limits: np.ndarray, side: int) -> np.ndarray:
    """[K, side h, side w], from [K, h, w]. A surface keeps its slope within each pixel."""
    if side == 1:
        return limits
    count, height, width = limits.shape
    fine = np.empty((count, side * height, side * width), np.float32)
    for layer in range(count):
        _fill_samples(limits[layer], np.zeros((2, width), np.float32), fine[layer])
    return fine


@inline
def _slope(before: float, own: float, after: float) -> float:
    """For each pixel. It is the lesser of the two sides', so that a crease does not overshoot."""
    first, second = own - before, after - own
    lesser = first if abs(first) < abs(second) else second
    # A steep one must be about the same on both sides, or it is only a pair of edges.
    is_even = (abs(first + second) <= 3 * abs(lesser)) | (abs(lesser) <= _JUMP * abs(own))
    # An infinite limit gives NaN, which is not positive.
    return lesser if (first * second > 0) & is_even else np.float32(0)  # pyright: ignore[reportReturnType]


@inline
def _fill_slopes(limits: np.ndarray, y: int, across: np.ndarray, down: np.ndarray) -> None:
    """Of one row of [h, w]. The ends of `across` are left as they are."""
    height, width = limits.shape
    above, row, below = limits[max(y - 1, 0)], limits[y], limits[min(y + 1, height - 1)]
    for x in range(width):
        down[x] = _slope(above[x], row[x], below[x])
    for x in range(width - 2):
        across[x + 1] = _slope(row[x], row[x + 1], row[x + 2])


@kernel
def _fill_slack(limits: np.ndarray, reach: int, slopes: np.ndarray, slack: np.ndarray) -> None:
    """See PatchLimits. slopes: [2, w] zeros, to work in."""
    across, down = slopes[0], slopes[1]
    for y in range(len(limits)):
        _fill_slopes(limits, y, across, down)
        for x in range(limits.shape[1]):
            own = abs(limits[y, x])
            along_slope = np.float32(2 * reach) * (abs(across[x]) + abs(down[x]))
            slack[y, x] = _JUMP * own + along_slope if own < np.inf else np.float32(0)


@kernel
def _fill_samples(limits: np.ndarray, slopes: np.ndarray, fine: np.ndarray) -> None:
    """For one layer. slopes: [2, w] zeros, to work in."""
    height, width = limits.shape
    side = len(fine) // height
    across, down = slopes[0], slopes[1]
    for y in range(height):
        _fill_slopes(limits, y, across, down)
        for v in range(side):
            for u in range(side):
                dx, dy = np.float32((u + 0.5) / side - 0.5), np.float32((v + 0.5) / side - 0.5)
                samples = fine[side * y + v, u::side]
                for x in range(width):
                    samples[x] = limits[y, x] + across[x] * dx + down[x] * dy
