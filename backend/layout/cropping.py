"""Crops in a kernel, for sixteen points or boxes at once. crops: see crop_table."""

import numpy as np

from ..kernels.jit import inline
from ..kernels.lanes import Floats, Mask, floats, sqrt
from ..kernels.vector_math import Triple, absolute, clamp, dot, maximum, minimum
from ..model.adjustments import HARDNESS, IS_SPHERE, KEEPS_INSIDE
from .rules import ROUNDING


@inline
def crop_weight(crops: np.ndarray, offset: Triple) -> Floats:
    """The twin of crop_weights in adjustments.py."""
    kept = floats(0.0)
    spared = floats(1.0)
    keeps_all = True
    for index in range(len(crops)):
        c = crops[index]
        x, y = dot(offset, (c[0], c[1], c[2])) + c[3], dot(offset, (c[4], c[5], c[6])) + c[7]
        z = dot(offset, (c[8], c[9], c[10])) + c[11]
        squared = x * x + y * y + z * z if c[IS_SPHERE] else maximum(maximum(x * x, y * y), z * z)
        inside = clamp((1.0 - sqrt(squared)) * c[HARDNESS], 0.0, 1.0)
        if c[KEEPS_INSIDE]:
            kept = maximum(kept, inside)
            keeps_all = False
        else:
            spared *= 1.0 - inside
    return spared if keeps_all else kept * spared


@inline
def is_cropped_away(crops: np.ndarray, middle: Triple, half: Triple) -> Mask:
    """Whether crop_weight() is zero all through a box."""
    is_removed = floats(0.0) > 1.0
    misses_keepers = floats(0.0) < 1.0
    has_keepers = False
    for index in range(len(crops)):
        crop = crops[index]
        least = most = floats(0.0)  # the squares of the radii
        for at in range(0, IS_SPHERE, 4):
            x, y, z = crop[at], crop[at + 1], crop[at + 2]
            place = absolute(dot(middle, (x, y, z)) + crop[at + 3])
            extent = dot(half, (abs(x), abs(y), abs(z))) + ROUNDING
            inner = maximum(place - extent, 0.0)
            outer = minimum(place + extent, 2.0)
            least = least + inner * inner if crop[IS_SPHERE] else maximum(least, inner * inner)
            most = most + outer * outer if crop[IS_SPHERE] else maximum(most, outer * outer)
        if crop[KEEPS_INSIDE]:
            misses_keepers &= least > 1.0
            has_keepers = True
        else:
            is_removed |= (1.0 - sqrt(most)) * crop[HARDNESS] > 1.0
    return is_removed | misses_keepers if has_keepers else is_removed
