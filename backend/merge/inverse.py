"""Invert a view transform: for each display colour, a bounded scene colour that shows as it.

A colour that cannot be shown moves towards a grey of its own brightness, until it can. The nearest
colour that can be shown would be the same for all the shades of a yellow flower.

OpenColorIO's own inverse is coarse, has no bounds, and is far off for colours that cannot be shown.
"""

from collections.abc import Callable

import numpy as np
from scipy.spatial import KDTree

from ..model.adjustments import LUMINANCE

# Nodes along each axis of the table.
SIZE = 49
# The table is bounded by the first of these that shows within half a step of an 8-bit white. 16.5
# is AgX's white, and serves Khronos PBR Neutral, which never quite gets there. ACES needs more.
_WHITES = 16.5 * 2.0 ** np.arange(5)
_NEARLY_WHITE = 1 - 0.5 / 255
# AgX shows its most saturated colours only for negative values. Lower ones add nothing.
DARKEST = -1.0
# The table holds asinh(light / this), in which view transforms are nearly straight.
KNEE = 0.05
_ROUNDS = 30
_NUDGE = 2e-3
_LUMA = LUMINANCE.astype(np.float32)
# A miss on the way to that grey counts this much, and any other in full.
_TOWARDS_GREY = 0.3


def lattice(size: int) -> np.ndarray:
    """[size^3, 3] float32 from 0 to 1, with blue changing fastest."""
    return (np.indices((size,) * 3).reshape(3, -1).T / (size - 1)).astype(np.float32, order="C")


def to_light(coded: np.ndarray) -> np.ndarray:
    return KNEE * np.sinh(coded)


def inverse_table(
    to_display: Callable[[np.ndarray], np.ndarray], guess: np.ndarray, least: float
) -> np.ndarray:
    """[SIZE^3, 3] float32 for to_light(), by Levenberg and Marquardt's method within bounds.

    guess: scene colours for the lattice. A node starts from the nearest of many trials if that is
    better, because a view transform that is itself a table has false minima.
    """
    greys = to_display(_WHITES[:, None].repeat(3, axis=1)).min(axis=1)
    brightest = _WHITES[np.argmax(greys >= min(_NEARLY_WHITE, greys.max()))]
    wanted = lattice(SIZE)
    low, high = np.arcsinh(np.array([least, brightest]) / KNEE).tolist()

    metrics = _metrics(wanted)

    def shown(coded: np.ndarray) -> np.ndarray:
        return to_display(to_light(coded)).clip(0, 1)

    trials = (high * lattice(SIZE)).astype(np.float32)
    nearest = KDTree(shown(trials)).query(wanted, eps=0.5)[1]
    guessed = np.arcsinh(np.nan_to_num(guess) / KNEE).clip(low, high)
    starts = np.array([guessed, trials[nearest]], np.float32)
    best = np.argmin([_squares(_weighted(metrics, shown(s) - wanted)) for s in starts], axis=0)
    table = starts[best, np.arange(len(wanted))]
    live = np.arange(len(wanted))
    damping = np.full(len(wanted), 1e-4)
    for _ in range(_ROUNDS):
        coded = table[live]
        now = shown(coded)
        metric = metrics[live]
        miss = _weighted(metric, wanted[live] - now)
        nudges = np.where(coded + _NUDGE > high, -_NUDGE, _NUDGE).astype(np.float32)
        axes = np.eye(3, dtype=np.float32)
        slopes = (
            np.stack([shown(coded + nudges * axis) - now for axis in axes], 1) / nudges[..., None]
        )
        slopes = slopes @ metric
        pull = np.einsum("nij,nj->ni", slopes, miss)
        free = ~((coded <= low) & (pull < 0) | (coded >= high) & (pull > 0))
        slopes *= free[..., None]
        normal = slopes @ slopes.swapaxes(1, 2) + damping[:, None, None] * np.eye(3)
        step = np.linalg.solve(normal, (pull * free)[..., None])[..., 0]
        tried = (coded + step.clip(-1, 1)).clip(low, high).astype(np.float32)
        before, after = _squares(miss), _squares(_weighted(metric, wanted[live] - shown(tried)))
        better = after < before
        table[live[better]] = tried[better]
        damping = np.where(better, (damping / 4).clip(min=1e-6), 8 * damping)
        going = (after > 1e-9) & (damping < 1) & ~(better & (after > 0.998 * before))
        live = live[going]
        damping = damping[going]
    return table


def _metrics(colours: np.ndarray) -> np.ndarray:
    """For each display colour [n, 3], the symmetric matrix [3, 3] that weighs a miss."""
    # By luma alone, a bright blue would go to a grey that is nearly black.
    greys = (colours @ _LUMA + colours.max(axis=1)) / 2
    ways = greys[:, None] - colours
    ways /= np.linalg.norm(ways, axis=1, keepdims=True) + 1e-3
    return np.eye(3, dtype=np.float32) - (1 - _TOWARDS_GREY) * ways[:, :, None] * ways[:, None]


def _weighted(metrics: np.ndarray, misses: np.ndarray) -> np.ndarray:
    return np.einsum("nij,nj->ni", metrics, misses)


def _squares(values: np.ndarray) -> np.ndarray:
    return np.einsum("nc,nc->n", values, values)
