"""An order in which a splat's neighbours at rest, of its own copy of the scan, are beside it."""

import numpy as np

from ..kernels.jit import kernel
from ..kernels.sorting import radix_sort
from ..maths.morton import INDEX_BITS, morton_order, position_keys

# A scan may hold a position twice by chance. This many repeats in a row begin a new copy.
_REPEATS = 3


def order_at_rest(rest: np.ndarray) -> np.ndarray:
    """[N] int32. rest: [N, 3] float32."""
    order = morton_order(rest, radix_sort)
    keys = position_keys(rest) >> INDEX_BITS << INDEX_BITS
    keys |= np.arange(len(rest), dtype=np.uint64)
    keys = radix_sort(keys, INDEX_BITS)
    copies = np.full(len(rest), -1, np.int32)
    _number_copies(keys.view(np.int64), copies)
    return order[copies[order].argsort(kind="stable")] if copies[-1] else order


@kernel
def _number_copies(keys: np.ndarray, copies: np.ndarray) -> None:
    """Realized and joined copies stand one after another, and share their rest positions."""
    index_mask = (1 << INDEX_BITS) - 1
    # First, for each splat, the last one before it with the same position.
    for place in range(1, len(keys)):
        if keys[place] >> INDEX_BITS == keys[place - 1] >> INDEX_BITS:
            copies[keys[place] & index_mask] = keys[place - 1] & index_mask
    copy = start = 0
    for row in range(len(copies)):
        repeats = 0
        for earlier in copies[row : row + _REPEATS]:
            repeats += start <= earlier < row
        if repeats == _REPEATS:
            copy += 1
            start = row
        copies[row] = copy
