"""Keep a few outliers from spoiling the rest of a scan, in a format with few bits."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..maths.sh import dc_from_colour
from ..model.splats import Splats
from .survey import sample_of

# Up to this share of a scan's splats can be outliers.
_FEW = 0.05
# An outlier is at least this many times as far from the middle as all but those few are.
_RADII = 16
# Positions in steps of up to this share of a usual splat's size change no picture.
_FINE_STEP = 0.25
# Outliers stay where they are unless the rest gets this many times finer without them.
_GAIN = 2
# In radians. A smaller splat is a speck from the scan, and a larger one may be its sky.
_SEEN_SIZE = 2e-4
# No trainer gives an SH coefficient beyond this, which is nine times white.
_WILD_SH = 30
# This many far splats in a cube of the scan's own radius are another object, and no floaters.
_CROWD = 32

# The step of a format's positions about a point [3], if it must span from low [3] to high [3].
type Step = Callable[[np.ndarray, np.ndarray, np.ndarray], float]


class Outliers(NamedTuple):
    middle: np.ndarray  # [3], of the scan
    reach: float  # how far from there the scan and any other objects go, along any axis
    is_far: np.ndarray  # [N] bool, those that make the rest coarse
    is_background: np.ndarray  # [N] bool, those beyond the reach that show from the middle
    is_floater: np.ndarray  # [N] bool, those beyond it that do not


def find_outliers(splats: Splats, step: Step) -> Outliers | None:
    """None if every splat can stay where it is."""
    if not len(splats):
        return None
    sample = sample_of(splats.positions).astype(np.float64)
    middle = np.median(sample, axis=0)
    size = usual_size(splats)
    radius = np.quantile(abs(sample - middle).max(axis=1), 1 - _FEW, method="lower") + size
    low, high = bounds_of(splats.positions)

    def step_within(reach: float) -> float:
        return step(middle, np.maximum(low, middle - reach), np.minimum(high, middle + reach))

    allowed = max(_FINE_STEP * size, _GAIN * step_within(_RADII * radius))
    if not radius or step_within(np.inf) <= allowed:
        return None
    reach = _RADII * radius
    while step_within(2 * reach) <= allowed:
        reach *= 2
    distances = abs(splats.positions - middle).max(axis=1)
    is_far = distances > reach
    cubes = np.floor(splats.positions[is_far] / radius)
    _, cube_of_splat, counts = np.unique(cubes, axis=0, return_inverse=True, return_counts=True)
    in_crowds = distances[is_far][counts[cube_of_splat] >= _CROWD]
    reach = max(reach, in_crowds.max(initial=0) + 2 * radius)
    is_beyond = distances > reach
    is_seen = abs(splats.scales).max(axis=1) > _SEEN_SIZE * distances
    return Outliers(middle, reach, is_far, is_beyond & is_seen, is_beyond & ~is_seen)


def floater_notes(outliers: Outliers) -> list[str]:
    if not outliers.is_floater.any():
        return []
    floaters = counted(outliers.is_floater)
    return [f"Left out {floaters} too far away to be seen, to keep the rest precise"]


def within_reach(
    splats: Splats, step: Step, greatest_scale: float = np.inf
) -> tuple[Splats, list[str]]:
    """For a format with one range for all positions. Also returns notes on what was changed."""
    outliers = find_outliers(splats, step)
    if outliers is None:
        return splats, []
    middle, reach, _, is_seen, is_floater = outliers
    notes = []
    if is_seen.any():
        offsets = splats.positions[is_seen] - middle
        shrinking = np.minimum(
            reach / abs(offsets).max(axis=1, keepdims=True),
            greatest_scale / abs(splats.scales[is_seen]).max(axis=1, keepdims=True),
        )
        positions = splats.positions.copy()
        positions[is_seen] = middle + shrinking * offsets
        scales = splats.scales.copy()
        scales[is_seen] *= shrinking
        splats = splats.replace(positions=positions, scales=scales)
        notes.append(
            f"Brought {counted(is_seen)} of the far background nearer, "
            "shrunk to look the same, to keep the rest precise"
        )
    return splats.take(~is_floater), notes + floater_notes(outliers)


def without_wild_colours(splats: Splats) -> tuple[Splats, list[str]]:
    """For a format in which splats share a range of colours."""
    if max(-splats.sh.min(initial=0), splats.sh.max(initial=0)) <= _WILD_SH:
        return splats, []
    is_wild = (abs(splats.sh) > _WILD_SH).any(axis=(1, 2))
    if is_wild.mean() > _FEW:  # the scan is that bright
        return splats, []
    white = dc_from_colour(1)
    sh = splats.sh.copy()
    sh[is_wild] = sh[is_wild].clip(-white, white)
    note = f"Dimmed {counted(is_wild)} far brighter than white, to keep the other colors precise"
    return splats.replace(sh=sh), [note]


def coarseness_notes(splats: Splats, steps: np.ndarray | float) -> list[str]:
    """steps: [N] or one for all, between the positions that the format can give each splat."""
    if not len(splats):
        return []
    steps = sample_of(np.broadcast_to(steps, len(splats)))
    size = usual_size(splats)
    is_coarse = steps > np.maximum(abs(sample_of(splats.scales)).max(axis=1), size)
    if is_coarse.mean() <= _FEW:
        return []
    step = np.median(steps[is_coarse])
    return [
        f"This format is too coarse for {is_coarse.mean():.0%} of the splats: it rounds their "
        f"positions to about {_rounded(step)} units, where a usual splat's size "
        f"is {_rounded(size)}. PLY, glTF and USD do not"
    ]


def _rounded(length: float) -> str:
    return np.format_float_positional(length, 2, fractional=False, trim="-")


def usual_size(splats: Splats) -> float:
    """The median of the splats' middle scales: most are flat, so the least says little."""
    middles = np.median(abs(sample_of(splats.scales)), axis=1)
    return float(np.quantile(middles, 0.5, method="lower"))


def bounds_of(positions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The least and the greatest [3] float64. An axis at a time, which numpy does faster."""
    low = np.array([column.min() for column in positions.T], np.float64)
    high = np.array([column.max() for column in positions.T], np.float64)
    return low, high


def counted(is_chosen: np.ndarray) -> str:
    count = np.count_nonzero(is_chosen)
    return "1 splat" if count == 1 else f"{count:,} splats"
