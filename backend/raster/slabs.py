"""A large frame is drawn in slabs of depth, from front to back, so that each can hide the next.

A cluster is projected with the slab in which it starts, unless all that it could reach has stopped
by then. Each splat is blended with the slab that its own depth is in, so the order is the same.
"""

import math

import numpy as np

# No depth has either of these keys: see ordered_bits().
FIRST_KEY, LAST_KEY = -(1 << 31), (1 << 31) - 1
MAX_SLABS = 8
# Of the clusters in view, about how many are looked at to place the slabs.
_SAMPLE = 1024
# Up to about 1080p, most of a slab's cost is the same at any size.
_USUAL_PIXELS = 1 << 21


def slab_count(splats: int, pixels: int, splats_for_one: int) -> int:
    """Each slab costs a pass over the picture, and saves a share of the splats. So the best
    number grows with the root of the splats."""
    worth = splats * _USUAL_PIXELS // (splats_for_one * max(pixels, _USUAL_PIXELS))
    return min(max(math.isqrt(worth), 1), MAX_SLABS)


def slab_edges(least_keys: np.ndarray, count: int) -> list[int]:
    """The depth keys about at most that many slabs, in each of which as many clusters start."""
    if count == 1 or not len(least_keys):
        return [FIRST_KEY, LAST_KEY]
    sample = np.sort(least_keys[:: len(least_keys) // _SAMPLE + 1]).tolist()
    inner = {sample[len(sample) * index // count] for index in range(1, count)}
    return [FIRST_KEY, *sorted(inner), LAST_KEY]
