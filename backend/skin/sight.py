"""Which part of a large scan a camera inside it can see. That part gets most of the skin's faces.

It is found for every direction, and for the camera's whole path, so that one skin serves a shot.
"""

import numpy as np
from scipy.ndimage import maximum_filter

from ..model.splats import Splats
from .order import Eyes

# Bins of directions, from pole to pole and around, and of distances, for each doubling and in all.
_ROWS, _COLUMNS, _STEPS_IN_OCTAVE, _STEPS = 48, 96, 8, 96
# Splats that cover a direction so many times hide what is behind them.
_OPAQUE = 3
# So much more is kept, as a share of the radius, that the coarse part stays out of sight.
_BEHIND = 0.04


def seen_from(scan: Splats, eyes: Eyes, radius: float) -> np.ndarray:
    """[N] bool, the splats that no others hide from one of the eyes. radius: the subject's."""
    sizes = abs(scan.scales)
    areas = 2 * np.pi * scan.opacities * sizes.prod(axis=1) / sizes.min(axis=1).clip(min=1e-30)
    nearest = radius / 256
    is_seen = np.zeros(len(scan), bool)
    for eye in eyes:
        x, y, z = (scan.positions - np.array(eye, np.float32)).T
        distances = np.hypot(np.hypot(x, y), z).clip(nearest, 1e18)
        # Equal steps of height make bins of equal area.
        rows = ((z / distances + 1) / 2 * _ROWS).clip(0, _ROWS - 1).astype(np.int32)
        columns = ((np.arctan2(y, x) / np.pi + 1) / 2 * _COLUMNS).astype(np.int32) % _COLUMNS
        steps = (np.log2(distances / nearest) * _STEPS_IN_OCTAVE).clip(max=_STEPS - 1)
        shares = (areas / distances**2 * (_ROWS * _COLUMNS / (4 * np.pi))).clip(max=1)
        bins = (rows * _COLUMNS + columns) * _STEPS + steps.astype(np.int32)
        covers = np.bincount(bins, shares, _ROWS * _COLUMNS * _STEPS).reshape(_ROWS, _COLUMNS, -1)
        open_steps = (covers.cumsum(axis=2) < _OPAQUE).sum(axis=2) + 1
        open_steps = maximum_filter(open_steps, 3, mode="nearest")
        reaches = nearest * 2 ** (open_steps / _STEPS_IN_OCTAVE) + _BEHIND * radius
        is_seen |= distances < reaches[rows, columns]
    return is_seen
