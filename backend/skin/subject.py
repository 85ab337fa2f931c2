"""Where most of a scan is, in round numbers: a scan that is bent a little keeps its grid."""

import math
from typing import NamedTuple

import numpy as np

from ..model.splats import Splats

# A subject reaches this much farther than that share of the splats.
_SHARE, _MARGIN = 0.85, 1.3
# As a share of its distance from the origin. float32 could not tell finer cells apart.
_SMALLEST = 1e-3
# Lengths are powers of this.
LADDER = 2**0.25
_SAMPLES = 100_000


class Ball(NamedTuple):
    middle: np.ndarray  # [3]
    radius: float


def subject_of(scan: Splats) -> Ball:
    rows = some_rows(len(scan))
    centres = scan.positions[rows].astype(np.float64)
    middle = np.median(centres, axis=0)
    spread = np.quantile(np.linalg.norm(centres - middle, axis=1), _SHARE)
    reach = _MARGIN * spread + 3 * float(np.median(abs(scan.scales[rows])))
    radius = on_ladder(max(reach, _SMALLEST * abs(middle).max()))
    return Ball(np.round(middle / (radius / 4)) * (radius / 4), radius)


def some_rows(count: int) -> slice:
    """Enough for a median."""
    return slice(None, None, count // _SAMPLES + 1)


def on_ladder(length: float) -> float:
    return LADDER ** round(math.log(max(length, 1e-20), LADDER))
