"""The weights with which samples are gathered into a pixel."""

import math
from dataclasses import dataclass

import numpy as np

from ..host.errors import SplatError

SHAPES = ("box", "blackman_harris", "gaussian")
# In pixels. The widest that Cycles has. The time grows with it.
MAX_WIDTH = 20.0
# Of the four-term window, for the cosines of 0 to 3 times the angle from its middle.
_BLACKMAN_HARRIS = np.array([0.35875, 0.48829, 0.14128, 0.01168])
# The standard deviations from a Gaussian's middle to its end, where 1% of its height is left.
_GAUSSIAN_SIGMAS = 3
# Samples along a pixel that stand for all of it.
_FINELY = 32
# A filter that covers the picture less evenly than this is narrow on purpose.
_NEARLY_EVEN = 0.7


@dataclass(frozen=True)
class PixelFilter:
    """width: in pixels, from end to end. A Gaussian's is six standard deviations."""

    shape: str = "box"
    width: float = 1.0

    def __post_init__(self) -> None:
        if self.shape not in SHAPES:
            raise SplatError(f"A pixel filter is one of {SHAPES}, not {self.shape!r}")
        if not 0 < self.width <= MAX_WIDTH:
            raise SplatError(f"A pixel filter is up to {MAX_WIDTH:g} pixels wide, not {self.width}")

    def taps(self, samples: int) -> np.ndarray:
        """[(2 reach + 1) samples] float32: the weights along a row, from `reach` pixels before.

        samples: along each side of a pixel. They add up to one.
        """
        # One that is too narrow to reach a sample takes the nearest.
        from_middle = 2 * abs(self._places(samples)) / max(self.width, 1.5 / samples)
        weights = self._heights(from_middle) * (from_middle < 1)
        # Each sample then counts alike in the picture, so a speck keeps its light as it moves.
        totals = np.tile(weights.reshape(-1, samples).sum(axis=0), 2 * self.reach + 1)
        if totals.min() > _NEARLY_EVEN * totals.max():
            weights /= totals
        weights /= weights.sum()
        if samples == 1 and self.reach:  # so few taps miss its variance, and would be too sharp
            missing = self.variance - weights @ self._places(1) ** 2
            weights[self.reach - 1 : self.reach + 2] += missing * np.array([0.5, -1, 0.5])
        return weights.astype(np.float32)

    @property
    def reach(self) -> int:
        """How many pixels on each side have samples that count."""
        return math.ceil(max(self.width - 1, 0) / 2)

    @property
    def variance(self) -> float:
        """In square pixels, along a row."""
        return float(self.taps(_FINELY) @ self._places(_FINELY) ** 2)

    def _places(self, samples: int) -> np.ndarray:
        """Of the taps, in pixels from the middle."""
        count = (2 * self.reach + 1) * samples
        return (np.arange(count) + 0.5 - count / 2) / samples

    def _heights(self, from_middle: np.ndarray) -> np.ndarray:
        """from_middle: 1 at its ends."""
        if self.shape == "gaussian":
            return np.exp(-0.5 * (_GAUSSIAN_SIGMAS * from_middle) ** 2)
        if self.shape == "blackman_harris":
            return np.cos(np.pi * np.outer(from_middle, range(4))) @ _BLACKMAN_HARRIS
        return np.ones_like(from_middle)
