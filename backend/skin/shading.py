"""Estimate the broad light that is baked into a scan's colours.

Light and paint cannot be told apart for certain. This takes it that things of one hue are about
equally pale, so where they are brighter than elsewhere, over a wide area, more light fell.
"""

import numpy as np
from scipy.ndimage import gaussian_filter, map_coordinates

from ..maths.srgb import decode_srgb

# Cells along the skin's longest side, and the sigma of what counts as broad, in such cells.
_SIDE, _BROAD = 64, 2.5
# Bins along each of the two axes of hue.
_HUES = 9
# Of the channels' sum, in linear light. Darker colours say little about the light.
_DARKEST = 0.01
# No part is made more than so many times as bright, or as dark.
_MOST_GAIN = 3


def broad_shading(places: np.ndarray, colours: np.ndarray) -> np.ndarray:
    """[V] float32: see Skin.shading. places: [V, 3], in the grid. colours: [V, 3]."""
    light = decode_srgb(colours) + 1e-6
    totals = light.sum(axis=1)
    brightness = np.log(totals + _DARKEST)
    weights = totals / (totals + _DARKEST)
    red, green = (light[:, :2].T / totals * _HUES + 0.5).astype(int)  # grey is a bin's middle
    hues = red * (_HUES + 1) + green
    usual = np.bincount(hues, weights * brightness) / np.bincount(hues, weights).clip(min=1e-30)
    surplus = brightness - usual[hues]

    low, high = np.quantile(places[:: len(places) // 20_000 + 1], [0.002, 0.998], axis=0)
    coarse = ((places - low) * (_SIDE / max((high - low).max(), 1))).clip(0, _SIDE).T  # [3, V]
    shape = (_SIDE + 1,) * 3
    cells = np.ravel_multi_index(coarse.round().astype(int), shape)
    sums, counts = (
        gaussian_filter(np.bincount(cells, values, np.prod(shape)).reshape(shape), _BROAD)
        for values in (weights * surplus, weights)
    )
    shading = map_coordinates(sums / counts.clip(min=1e-12), coarse, order=1, mode="nearest")
    shading = shading.clip(-np.log(_MOST_GAIN), np.log(_MOST_GAIN))
    # So that the whole is as bright without it.
    return (shading + np.log(np.average(np.exp(-shading), weights=totals))).astype(np.float32)
