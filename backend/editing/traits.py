"""What splats can be selected by."""

import numpy as np

from ..maths.sh import colour_from_dc
from ..model.adjustments import Rgb
from ..model.splats import Instance, Splats
from ..model.training_pixel import growths_of

# A splat shows to about two standard deviations on either side.
_LENGTH_IN_SIGMAS = 4
# The share of a scan's splats that are not large.
_ORDINARY = 0.99


def near_colour(splats: Splats, colour: Rgb, tolerance: float) -> np.ndarray:
    """[N] bool, by each splat's base colour as it shows."""
    return (abs(_colours(splats.sh) - np.array(colour, np.float32)) <= tolerance).all(axis=1)


def usual_colour(splats: Splats, rows: np.ndarray) -> np.ndarray:
    """[3], of some splats."""
    return np.median(_colours(splats.sh[rows, :1]), axis=0)


def sizes_of(instance: Instance) -> np.ndarray:
    """[N], each splat's length in the world. Under an uneven scale, it is by the mean one."""
    scale = growths_of(instance.matrix[:3, :3])
    return abs(instance.splats.scales).max(axis=1) * (_LENGTH_IN_SIGMAS * scale)


def large_size(instance: Instance) -> float:
    sizes = sizes_of(instance)
    return float(np.quantile(sizes, _ORDINARY)) if len(sizes) else 0.0


def _colours(sh: np.ndarray) -> np.ndarray:
    return colour_from_dc(sh[:, 0]).clip(0, 1)
