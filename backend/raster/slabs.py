"""A large frame is drawn in slabs of depth, from front to back, so that each can hide the next.

A cluster is projected with the slab in which it starts, unless all that it could reach has stopped
by then. Each splat is blended with the slab that its own depth is in, so the order is the same.
"""

import math
from typing import TYPE_CHECKING

import numpy as np

from ..model.camera import Camera

if TYPE_CHECKING:
    from .culling import Culled

# No depth has either of these keys: see ordered_bits().
FIRST_KEY, LAST_KEY = -(1 << 31), (1 << 31) - 1
ONE_SLAB = FIRST_KEY, LAST_KEY
MAX_SLABS = 8
# Of the clusters in view, about how many are looked at to place the slabs.
_SAMPLE = 1024
# Up to about 1080p, most of a slab's cost is the same at any size.
_USUAL_PIXELS = 1 << 21
# Of the clusters in view. Slabs that seem to hide fewer cost more than they save.
LEAST_HIDDEN_FRACTION = 0.1


def slab_count(splats: int, pixels: int, splats_for_one: int) -> int:
    """Each slab costs a pass over the picture, and saves a share of the splats. So the best
    number grows with the root of the splats."""
    worth = splats * _USUAL_PIXELS // (splats_for_one * max(pixels, _USUAL_PIXELS))
    return min(max(math.isqrt(worth), 1), MAX_SLABS)


def slab_edges(
    culled: "Culled", count: int, camera: Camera, sample_step: int = 1
) -> tuple[int, ...]:
    """The depth keys about at most that many slabs, in each of which as many clusters start.

    It is one slab if the nearer would hide little of the farther, as in a field seen from above.
    sample_step: `culled` holds one in this many of the frame's clusters.
    """
    keys = culled.in_view.least_keys
    if count == 1 or not len(keys):
        return ONE_SLAB
    from .hidden_estimate import hidden_fraction  # late, because it imports Numba

    step = len(keys) // _SAMPLE + 1
    sample = np.sort(keys[::step])
    inner = np.unique(sample[len(sample) * np.arange(1, count) // count])
    if hidden_fraction(culled, step, sample_step, inner, camera) < LEAST_HIDDEN_FRACTION:
        return ONE_SLAB
    return FIRST_KEY, *inner.tolist(), LAST_KEY
