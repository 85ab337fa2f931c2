"""How much room a frame is given, before the device knows what it needs.

It gets a little more than recent frames needed, so the host never waits in the middle of one. A
frame that does not fit says so with its picture, and is drawn again. That never changes its bits.
"""

from collections import deque
from typing import NamedTuple, Self

import numpy as np

from ...layout.packing import CLUSTER
from ..backend import Job
from .layout import RUN, SPAN

# Enough for views that take turns, such as a quad view's, or the six faces of a panorama.
_REMEMBERED_FRAMES = 8
_SPARE = 1.25


class Capacity(NamedTuple):
    slots: int
    pairs: int
    long_runs: int
    long_spans: int
    longest_list: int

    @classmethod
    def needed_by(cls, slots: int, lengths: np.ndarray) -> Self:
        """lengths: [tiles], of the lists."""
        runs, spans = -(-lengths[lengths > RUN] // RUN), -(-lengths[lengths > SPAN] // SPAN)
        totals = (int(each.sum(dtype=np.int64)) for each in (lengths, runs, spans))
        return cls(slots, *totals, int(lengths.max()))

    @property
    def merge_passes(self) -> int:
        return (max(self.longest_list - 1, 0) // RUN).bit_length()


# A small frame fits in this, whatever came before it.
_LEAST = Capacity(slots=1 << 16, pairs=1 << 17, long_runs=0, long_spans=0, longest_list=0)


def span_pixels(job: Job) -> int:
    """What each long span keeps until it is composed."""
    return job.tile_size**2 * job.layer_count


def limits_for(job: Job, max_pairs: int, max_buffer_bytes: int) -> Capacity:
    """The most that a frame or a band is given. A slot, a pair and a pixel take 16 bytes."""
    items = max_buffer_bytes // 16
    spans = items // span_pixels(job)
    # A long list of n pairs has fewer than 2 n / SPAN spans.
    pairs = min(max_pairs, items, spans * SPAN // 2)
    return Capacity(items // CLUSTER * CLUSTER, pairs, 2 * pairs // RUN, spans, pairs)


def bands_of(lengths: np.ndarray, max_pairs: int) -> list[range]:
    """Tiles in a row with no more pairs than that. A tile that has more is a band of its own."""
    ends, bands, first = lengths.cumsum(dtype=np.int64), [], 0
    while first < len(lengths):
        end = np.searchsorted(ends, ends[first] - lengths[first] + max_pairs, side="right")
        bands.append(range(first, max(int(end), first + 1)))
        first = bands[-1].stop
    return bands


class Forecast:
    def __init__(self) -> None:
        self._needs: deque[Capacity] = deque(maxlen=_REMEMBERED_FRAMES)

    def record(self, needs: Capacity) -> None:
        self._needs.append(needs)

    def capacity(self, limits: Capacity, most_slots: int) -> Capacity:
        most_needed = [max(column) for column in zip(_LEAST, *self._needs, strict=True)]
        slots, *lists = (
            min(int(_SPARE * needed) + (needed > 0), limit)
            for needed, limit in zip(most_needed, limits, strict=True)
        )
        return Capacity(min(slots, most_slots), *lists)
