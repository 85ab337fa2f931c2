"""How much room a frame is given, before the device knows what it needs.

It gets a little more than recent frames needed, so the host never waits in the middle of one. A
frame that does not fit says so with its picture, and is drawn again. That never changes its bits.
"""

import math
import operator
from typing import NamedTuple, Self

import numpy as np

from .layout import RUN, SPAN

# Enough for views that take turns, such as a quad view's, or the six faces of a panorama.
_REMEMBERED_FRAMES = 16
_SPARE = 1.25


class Capacity(NamedTuple):
    slots: int
    pairs: int
    long_runs: int
    long_spans: int
    longest_list: int

    @classmethod
    def needed_by(cls, slots: int, lengths: np.ndarray) -> Self:
        """What a frame needs room for. lengths: [tiles], of the tiles' lists."""
        runs, spans = -(-lengths[lengths > RUN] // RUN), -(-lengths[lengths > SPAN] // SPAN)
        pairs = int(lengths.sum(dtype=np.int64))
        return cls(slots, pairs, int(runs.sum()), int(spans.sum()), int(lengths.max()))

    @property
    def merge_passes(self) -> int:
        return (max(self.longest_list - 1, 0) // RUN).bit_length()


# A small frame fits in this, whatever came before it.
_LEAST = Capacity(slots=1 << 16, pairs=1 << 17, long_runs=0, long_spans=0, longest_list=0)


def bands_of(lengths: np.ndarray, max_pairs: int) -> list[range]:
    """Tiles in a row with no more pairs than that. A tile that has more is a band of its own."""
    ends = lengths.cumsum(dtype=np.int64)
    bands = []
    first = 0
    while first < len(lengths):
        end = np.searchsorted(ends, ends[first] - lengths[first] + max_pairs, side="right")
        bands.append(range(first, max(int(end), first + 1)))
        first = bands[-1].stop
    return bands


class Forecast:
    """`capacity` stays the same for many frames, so that they can share one plan."""

    def __init__(self) -> None:
        self.capacity = self._recent_needs = _LEAST
        self._frames = 0

    def record(self, needs: Capacity) -> None:
        self._recent_needs = Capacity._make(map(max, self._recent_needs, needs))
        self._frames += 1
        if self._frames == _REMEMBERED_FRAMES:
            self.capacity = _with_spare(self._recent_needs)
            self._recent_needs = _LEAST
            self._frames = 0
        elif any(map(operator.gt, needs, self.capacity)):
            self.capacity = Capacity._make(map(max, self.capacity, _with_spare(needs)))


def _with_spare(needs: Capacity) -> Capacity:
    return Capacity._make(math.ceil(_SPARE * needed) for needed in needs)
