"""Small filters on pictures, [h, w] or [h, w, channels]."""

from collections.abc import Callable

import numpy as np

type Pick = Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray]


def least_around(values: np.ndarray, reach: int = 1) -> np.ndarray:
    return _around(values, lambda a, b, c: np.minimum(np.minimum(a, b), c), reach)


def greatest_around(values: np.ndarray, reach: int = 1) -> np.ndarray:
    return _around(values, lambda a, b, c: np.maximum(np.maximum(a, b), c), reach)


def median_around(values: np.ndarray) -> np.ndarray:
    """The median of three columns' medians, which keeps straight edges as a true one does."""
    return _around(
        values, lambda a, b, c: np.maximum(np.minimum(a, b), np.minimum(np.maximum(a, b), c)), 1
    )


def blurred(values: np.ndarray) -> np.ndarray:
    return _around(values, lambda a, b, c: (a + 2 * b + c) / 4, 1)


def sharpened(values: np.ndarray, variance: float) -> np.ndarray:
    """With a blur of that variance, in square pixels, taken out as far as 3 x 3 pixels can."""
    return _around(values, lambda a, b, c: b + (2 * b - a - c) * (variance / 2), 1)


def padded(values: np.ndarray, reach: int) -> np.ndarray:
    return np.pad(values, [(reach, reach)] * 2 + [(0, 0)] * (values.ndim - 2), "edge")


def _around(values: np.ndarray, pick: Pick, rounds: int) -> np.ndarray:
    """Down each three rows, and then along each three columns. Faster than SciPy's filters."""
    for _ in range(rounds):
        wide = padded(values, 1)
        rows = pick(wide[:-2], wide[1:-1], wide[2:])
        values = pick(rows[:, :-2], rows[:, 1:-1], rows[:, 2:])
    return values
