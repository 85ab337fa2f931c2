"""Sort one tile's list by depth, while it is in the cache of the core that will blend it."""

import numpy as np

from ...kernels.jit import helper, inline
from ...kernels.lanes import (
    LANES,
    bit_length,
    ints,
    item,
    lane_numbers,
    lane_of,
    load,
    load_high_halves,
    lowest_bit,
    mask_bits,
    running_totals,
    select,
    smallest,
    store,
)
from ...kernels.vector_math import maximum, minimum
from .project import BIN_ROWS, KEY, ProjectedChunks

# Widest digit: its counters, 16 kB, leave half of the first-level cache to the list.
_MAX_DIGIT_BITS = 12
COUNTERS = 1 << _MAX_DIGIT_BITS
# Counters are cleared and summed a vector at a time, so a digit may have this many bits more than
# the list's length has before a further pass costs less.
_SPARE_DIGIT_BITS = 2
# Shorter lists are sorted by insertion in less time than it takes to clear the counters.
_SHORT = 24
# With fewer depths than this for each pair, over a fifth of them have an equal.
_CROWDED = 4
# A shorter list has too few runs of equal depths to be worth sorting twice.
_MIN_CROWD = 2048
# Pairs that are looked at to tell whether a list is crowded.
_SAMPLE = 32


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


@inline
def _key_range(pairs: np.ndarray) -> tuple[int, int]:
    """The least and the greatest."""
    first = low = high = ints(_key(item(pairs, 0)))
    for start in range(0, len(pairs), LANES):
        keys = select(lane_numbers() < len(pairs) - start, load_high_halves(pairs, start), first)
        low = minimum(low, keys)
        high = maximum(high, keys)
    return smallest(low), ~smallest(high ^ -1)


@inline
def _digit(pair: int, least_key: int, shift: int, digits: int) -> np.uint64:
    """Of the pair's key less the least, from bit `shift` up. digits: how many, a power of two."""
    return np.uint64(pair - (least_key << 32)) >> np.uint64(32 + shift) & np.uint64(digits - 1)


@inline
def _counts_to_starts(counters: np.ndarray, digits: int) -> None:
    total = ints(0)
    for first in range(0, digits, LANES):
        counts = load(counters, first)
        ends = running_totals(counts)
        store(counters, first, total + ends - counts)
        total += lane_of(ends, LANES - 1)


@helper
def _sort_by_key(pairs: np.ndarray, spare: np.ndarray, counters: np.ndarray) -> None:
    """A radix sort on only those bits in which the keys differ."""
    count = len(pairs)
    if count <= _SHORT:
        _insertion_sort(pairs)
        return
    low, high = _key_range(pairs)
    bits = max(bit_length(high - low), 1)
    passes = -(-bits // min(bit_length(count) + _SPARE_DIGIT_BITS, _MAX_DIGIT_BITS))
    width = -(-bits // passes)
    digits = 1 << width
    source = pairs
    target = spare[:count]
    for shift in range(0, passes * width, width):
        for first in range(0, digits, LANES):
            store(counters, first, 0)
        for index in range(count):
            counters[_digit(item(source, index), low, shift, digits)] += 1
        _counts_to_starts(counters, digits)
        for index in range(count):
            pair = item(source, index)
            digit = _digit(pair, low, shift, digits)
            place = counters[digit]
            target[np.uint64(place)] = pair
            counters[digit] = place + 1
        source, target = target, source
    if passes & 1:
        for index in range(count):
            pairs[index] = item(source, index)


@inline
def _next_tie(pairs: np.ndarray, start: int) -> int:
    """The first pair from `start` on whose key is that of the next, or the list's length."""
    last = len(pairs) - 1
    for first in range(start, last, LANES):
        is_tie = load_high_halves(pairs, first) >= load_high_halves(pairs, first + 1)
        ties = mask_bits(is_tie & (lane_numbers() < last - first))
        if ties:
            return first + lowest_bit(ties)
    return len(pairs)


@inline
def _is_crowded(pairs: np.ndarray) -> bool:
    """Whether a sample has so few depths to share that many must be equal, as from afar."""
    low = high = _key(item(pairs, 0))
    for index in range(0, len(pairs), len(pairs) // _SAMPLE):
        low = min(low, _key(item(pairs, index)))
        high = max(high, _key(item(pairs, index)))
    return high - low < _CROWDED * len(pairs)


@helper
def sort_tile(
    pairs: np.ndarray, projected: ProjectedChunks, spare: np.ndarray, counters: np.ndarray
) -> None:
    """Order a tile's pairs by depth, and equal depths by rank. Only their slots are kept.

    pairs: [n] int64, with room for a vector after them. spare: [n or more] int64.
    counters: [COUNTERS] int32.
    """
    ranks = projected.ranks
    if len(pairs) > _MIN_CROWD and _is_crowded(pairs):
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
    start = _next_tie(pairs, 0)
    while start < len(pairs):
        stop = start + 2
        while stop < len(pairs) and _key(item(pairs, stop)) == _key(item(pairs, start)):
            stop += 1
        for index in range(start, stop):
            slot = slot_of(pairs[index])
            pairs[index] = item(ranks, slot) << 32 | slot
        _sort_by_key(pairs[start:stop], spare, counters)
        start = _next_tie(pairs, stop)
