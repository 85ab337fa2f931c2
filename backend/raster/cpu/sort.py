"""Sort one tile's list by depth, while it is in the cache of the core that will blend it."""

import numpy as np

from ...kernels.jit import helper, inline
from ...kernels.lanes import LANES, bit_length, item
from .project import BIN_ROWS, KEY, ProjectedChunks

# Widest digit: its counters, 8 kB, leave most of the first-level cache to the list.
_MAX_DIGIT_BITS = 11
COUNTERS = 1 << _MAX_DIGIT_BITS
# Shorter lists are sorted by insertion in less time than it takes to clear the counters.
_SHORT = 24
# Pairs that are searched for equal depths at once.
_RUN = 32
# With fewer depths than this for each pair, over a fifth of them have an equal.
_CROWDED = 4


@inline
def _key(pair: int) -> int:
    return pair >> 32


@inline
def slot_of(pair: int) -> int:
    return pair & 0xFFFFFFFF


@inline
def _insertion_sort(pairs: np.ndarray) -> None:
    for index in range(1, len(pairs)):
        pair = pairs[index]
        place = index
        while place and _key(pairs[place - 1]) > _key(pair):
            pairs[place] = pairs[place - 1]
            place -= 1
        pairs[place] = pair


@helper
def _sort_by_key(pairs: np.ndarray, spare: np.ndarray, counters: np.ndarray) -> None:
    """A radix sort on only those bits in which the keys differ."""
    count = len(pairs)
    if count <= _SHORT:
        _insertion_sort(pairs)
        return
    low = high = _key(item(pairs, 0))
    for index in range(count):
        low = min(low, _key(item(pairs, index)))
        high = max(high, _key(item(pairs, index)))
    bits = max(bit_length(high - low), 1)
    passes = -(-bits // min(bit_length(count) + 1, _MAX_DIGIT_BITS))
    width = -(-bits // passes)
    mask = (1 << width) - 1
    source = pairs
    target = spare[:count]
    for shift in range(0, passes * width, width):
        for digit in range(mask + 1):
            counters[digit] = 0
        for index in range(count):
            counters[np.uint64(_key(item(source, index)) - low >> shift & mask)] += 1
        total = 0
        for digit in range(mask + 1):
            counters[digit], total = total, total + counters[digit]
        for index in range(count):
            pair = item(source, index)
            bucket = np.uint64(_key(pair) - low >> shift & mask)
            place = counters[bucket]
            target[np.uint64(place)] = pair
            counters[bucket] = place + 1
        source, target = target, source
    if passes & 1:
        for index in range(count):
            pairs[index] = item(source, index)


@inline
def _has_tie(pairs: np.ndarray, start: int) -> bool:
    least_step = 1
    for index in range(start, start + _RUN):  # without a branch, so that it is vectorised
        least_step = min(least_step, _key(item(pairs, index + 1)) - _key(item(pairs, index)))
    return least_step == 0


@inline
def _is_crowded(pairs: np.ndarray) -> bool:
    """Whether a sample has so few depths to share that many must be equal, as from afar."""
    low = high = _key(item(pairs, 0))
    for index in range(0, len(pairs), len(pairs) // _RUN):
        low = min(low, _key(item(pairs, index)))
        high = max(high, _key(item(pairs, index)))
    return high - low < _CROWDED * len(pairs)


@helper
def sort_tile(
    pairs: np.ndarray, projected: ProjectedChunks, spare: np.ndarray, counters: np.ndarray
) -> None:
    """Order a tile's pairs by depth, and equal depths by rank. Only their slots are kept.

    pairs: [n] int64. spare: [n or more] int64. counters: [COUNTERS] int32.
    """
    ranks = projected.ranks
    if len(pairs) > COUNTERS and _is_crowded(pairs):
        # The sort is stable, and sorting twice is faster than going through each run of equals.
        for index in range(len(pairs)):
            slot = slot_of(pairs[index])
            pairs[index] = item(ranks, slot) << 32 | slot
        _sort_by_key(pairs, spare, counters)
        for index in range(len(pairs)):
            slot = slot_of(pairs[index])
            at = (slot // LANES * BIN_ROWS + KEY) * LANES + slot % LANES
            pairs[index] = item(projected.bins, at) << 32 | slot
        _sort_by_key(pairs, spare, counters)
        return
    _sort_by_key(pairs, spare, counters)
    start = 0
    count = len(pairs)
    while start < count - 1:
        if start + _RUN < count and not _has_tie(pairs, start):
            start += _RUN
            continue
        while start < count - 2 and _key(item(pairs, start)) != _key(item(pairs, start + 1)):
            start += 1
        stop = start + 1
        while stop < count and _key(item(pairs, stop)) == _key(item(pairs, start)):
            stop += 1
        if stop - start > 1:
            for index in range(start, stop):
                slot = slot_of(pairs[index])
                pairs[index] = item(ranks, slot) << 32 | slot
            _sort_by_key(pairs[start:stop], spare, counters)
        start = stop
