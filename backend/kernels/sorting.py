"""A radix sort. Numpy's own sort takes four times as long on some processors."""

import numpy as np

from .jit import kernel

# Their counts fit the first-level cache.
_DIGIT_BITS = 12


def radix_sort(keys: np.ndarray, lowest_bit: int) -> np.ndarray:
    """Sort keys [N] uint64 by their bits from that one up, stably. It uses the array up."""
    spare = np.empty_like(keys)
    for shift in range(lowest_bit, 64, _DIGIT_BITS):
        places = np.zeros(1 << _DIGIT_BITS, np.int32)
        _sort_by_digit(keys.view(np.int64), shift, places, spare.view(np.int64))
        keys, spare = spare, keys
    return keys


@kernel
def _sort_by_digit(keys: np.ndarray, shift: int, places: np.ndarray, result: np.ndarray) -> None:
    mask = (1 << min(_DIGIT_BITS, 64 - shift)) - 1
    for key in keys:
        places[key >> shift & mask] += 1
    total = 0
    for digit, count in enumerate(places):
        places[digit] = total
        total += count
    for key in keys:
        digit = key >> shift & mask
        result[places[digit]] = key
        places[digit] += 1
