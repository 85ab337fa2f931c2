"""Find a scan's subject, and give it a scale."""

import math

import numpy as np

from ..host.errors import SplatError
from ..model.bake import left_by_crops
from ..model.splats import Instance

_SAMPLES = 20_000
# The share of the splats, at each end of each axis, that may be floaters.
_STRAYS = 0.015


def sample_of(instance: Instance) -> tuple[np.ndarray, np.ndarray]:
    """Centres in the world [n, 3], and how much of a surface each stands for [n]."""
    splats = instance.splats
    rows = np.random.default_rng(0).choice(len(splats), min(len(splats), _SAMPLES), replace=False)
    centres = splats.positions[rows]
    scales = np.sort(abs(splats.scales[rows]).astype(np.float64))
    areas = scales[:, 1] * scales[:, 2]
    # Or a few splats of sky would outweigh the rest.
    areas = areas.clip(max=np.quantile(areas, 0.9) if len(rows) else 0) + 1e-30
    weights = areas * splats.opacities[rows] * left_by_crops(instance, rows)
    points = centres @ instance.matrix[:3, :3].T + instance.matrix[:3, 3]
    if not (weights > 0).any():
        raise SplatError("None of the scan shows")
    return points[weights > 0], weights[weights > 0]


def subject_box(instance: Instance) -> np.ndarray:
    """The scan's least and greatest corner in the world, [2, 3], without its floaters."""
    return np.quantile(sample_of(instance)[0], [_STRAYS, 1 - _STRAYS], axis=0)


def scaling(first: np.ndarray, second: np.ndarray, distance: float) -> np.ndarray:
    """The matrix [4, 4] that puts two points [3] that far apart, and keeps Z = 0 in place."""
    now = float(np.linalg.norm(second - first))
    if now <= 1e-6 * max(abs(first).max(), abs(second).max()):
        raise SplatError("The two points are the same. Click two that are well apart")
    if not 0 < distance < math.inf:
        raise SplatError("The real distance must be more than zero")
    move = np.diag([*[distance / now] * 3, 1])
    move[:2, 3] = first[:2] * (1 - distance / now)
    return move
