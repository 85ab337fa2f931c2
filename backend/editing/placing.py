"""Find a scan's subject and its ground, and give it a scale."""

import math

import numpy as np

from ..host.errors import SplatError
from ..maths.quaternions import smallest_turn
from ..model.bake import left_by_crops
from ..model.splats import Instance

_SAMPLES, _TRIALS, _REFITS = 20_000, 1500, 30
# Half the ground's thickness, as a share of the subject's radius. Grass and gravel fit in it.
_THICKNESS = 0.03
# The least share of the scan that a ground holds. Any slice of a cloud holds a third of this.
_LEAST_GROUND = 0.15
# A plane that is steeper than this is the ground only if no flatter one is.
_STEEPEST = math.radians(55)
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


def levelling(instance: Instance) -> np.ndarray:
    """[4, 4], the least move of the world that puts the scan's ground on Z = 0."""
    normal, centre = _ground(*sample_of(instance))
    move = np.eye(4)
    move[:3, :3] = smallest_turn(normal, (0, 0, 1))
    move[:3, 3] = centre * (1, 1, 0) - move[:3, :3] @ centre
    return move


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


def _ground(points: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The ground's normal, towards the rest of the scan, and a point in its middle."""
    middle = np.median(points, axis=0)
    weights = weights / weights.sum()
    points = points - middle
    thickness = _THICKNESS * np.quantile(np.linalg.norm(points, axis=1), 0.8)
    # RANSAC: planes through three random points, each judged on a part of the sample.
    a, b, c = points[np.random.default_rng(0).choice(len(points), (3, _TRIALS), p=weights)]
    with np.errstate(all="ignore"):
        normals = np.cross(b - a, c - a)
        normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    normals *= np.where(normals[:, 2:] < 0, -1, 1)
    few = slice(_SAMPLES // 5)
    heights = (normals @ points[few].T - (normals * a).sum(axis=1)[:, None]).astype(np.float32)
    shares = (weights[few] / weights[few].sum()).astype(np.float32)
    on = (abs(heights) < thickness) @ shares
    below = (heights < -2 * thickness) @ shares
    above = (heights > 2 * thickness) @ shares

    # A floor has the scan above it, where a table or a ceiling has not.
    is_flat = normals[:, 2] > math.cos(_STEEPEST)
    scores = on - np.where(is_flat, below, np.minimum(below, above))
    usable = (on > _LEAST_GROUND) & (scores > 0)
    if not usable.any():
        raise SplatError("No ground was found: no large part of the scan is flat. Turn it by hand")
    best = np.argmax(usable * (scores + is_flat))
    normal = normals[best] * (1 if is_flat[best] or above[best] >= below[best] else -1)
    centre = a[best]
    for _ in range(_REFITS):  # with Tukey's weights, which ignore what stands on the ground
        near = weights * (1 - ((points - centre) @ normal / (2 * thickness)) ** 2).clip(min=0) ** 2
        centre = np.average(points, 0, near)
        thinnest = np.linalg.eigh(np.cov(points.T, aweights=near, ddof=0))[1][:, 0]
        normal = thinnest * np.sign(thinnest @ normal)
    return normal, centre + middle
