"""Stand a scan on Z = 0.

The up that the scan has is mostly right, so a nearly level plane under it is its ground. Any other
plane, such as a guitar's back or a table's top, must look like a ground before the scan is turned.
"""

import math
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from ..host.errors import SplatError
from ..maths.quaternions import smallest_turn
from ..model.splats import Instance
from .placing import sample_of

_TRIALS, _REFITS = 1500, 30
# Points that each trial is judged on.
_JUDGES = 4000
# Half the ground's thickness, as a share of the subject's radius. Grass and gravel fit in it.
_THICKNESS = 0.03
# The least share of the scan that a ground holds. Any slice of a cloud holds a third of this.
_LEAST_GROUND = 0.15
# A plane that is no steeper than this agrees with the scan's up.
_STEEPEST = math.radians(40)
# What stands on a ground is at most this wide, for the ground's width.
_MIDDLE = 0.7
# The least share of the scan that counts as standing on a plane, or as hanging from it.
_LEAST_LOAD = 0.02
# A ground is smooth if a plane of this much of its thickness holds this share of its splats.
_THINNER, _SMOOTH = 0.1, 0.3
# A splat is a stray if its neighbours are this many times as far away as those of most.
_STRAY = 3.0
_NEIGHBOURS = 12
# The share of the other splats that may hang below the floor.
_FRINGE = 0.001


class Levelling(NamedTuple):
    move: np.ndarray  # [4, 4], in the world
    has_ground: bool  # if not, the scan is only raised or lowered


class _Plane(NamedTuple):
    normal: np.ndarray  # [3], towards the rest of the scan
    centre: np.ndarray  # [3]


class _Trials(NamedTuple):
    normals: np.ndarray  # [trials, 3]
    anchors: np.ndarray  # [trials, 3], a point of each
    heights: np.ndarray  # [trials, judges]
    shares: np.ndarray  # [judges], their weights


class _Load(NamedTuple):
    """What a plane bears."""

    above: float  # the share of the scan
    hanging: float  # the share of it that is below, and solid
    in_middle: float = 0  # the share of what is above
    low_in_middle: float = 0  # the same, without a ceiling or the far side of a hollow object


def _has_little_below(load: _Load) -> bool:
    """Unlike a table's top."""
    return load.hanging <= max(load.above, _LEAST_LOAD)


def _bears_a_subject(load: _Load) -> bool:
    return load.in_middle > 0.7


def _bears_a_subject_or_rooms(load: _Load) -> bool:
    """A flat's floor has two thirds and a third. A guitar's face has half of that."""
    return _bears_a_subject(load) or (load.in_middle > 0.5 and load.low_in_middle > 0.2)


def levelling(instance: Instance) -> Levelling:
    """The least move that puts the scan's ground, or else its lowest solid part, on Z = 0."""
    points, weights = sample_of(instance)
    is_solid = _is_solid(points)
    if ground := _ground(points, weights / weights.sum(), is_solid):
        return Levelling(_onto_floor(ground), has_ground=True)
    heights = points[is_solid, 2]
    move = np.eye(4)
    move[2, 3] = -np.quantile(heights, _FRINGE, weights=weights[is_solid], method="inverted_cdf")
    return Levelling(move, has_ground=False)


def levelling_through(points: np.ndarray, towards_viewer: np.ndarray) -> np.ndarray:
    """[4, 4], for three points [3, 3] of the ground. The side that they were seen from is up."""
    a, b, c = points
    normal = np.cross(b - a, c - a)
    longest = max(np.linalg.norm(side) for side in (b - a, c - b, a - c))
    if np.linalg.norm(normal) <= 0.02 * longest**2:
        raise SplatError("The three points lie on one line. Click the corners of a wide triangle")
    normal *= math.copysign(1 / float(np.linalg.norm(normal)), normal @ towards_viewer)
    return _onto_floor(_Plane(normal, points.mean(axis=0)))


def _onto_floor(ground: _Plane) -> np.ndarray:
    move = np.eye(4)
    move[:3, :3] = smallest_turn(ground.normal, (0, 0, 1))
    move[:3, 3] = ground.centre * (1, 1, 0) - move[:3, :3] @ ground.centre
    return move


def _is_solid(points: np.ndarray) -> np.ndarray:
    """[n] bool, false for floaters."""
    distances, _ = KDTree(points).query(points, min(_NEIGHBOURS, len(points)))
    spacings = np.reshape(distances, (len(points), -1))[:, -1]
    return spacings <= _STRAY * np.median(spacings)


def _ground(points: np.ndarray, weights: np.ndarray, is_solid: np.ndarray) -> _Plane | None:
    """weights: their sum is 1."""
    middle = np.median(points, axis=0)
    points = points - middle
    thickness = _THICKNESS * np.quantile(np.linalg.norm(points, axis=1), 0.8)
    normals, anchors, heights, shares = _trials(points, weights)
    on = (abs(heights) < thickness) @ shares
    below = (heights < -2 * thickness) @ shares
    above = (heights > 2 * thickness) @ shares

    # Each plane is tried from both sides. A floor has the scan above it, and a ceiling has not.
    normals = np.vstack([normals, -normals])
    on = np.tile(on, 2)
    below, above = np.hstack([below, above]), np.hstack([above, below])
    scores = np.where((on > _LEAST_GROUND) & (below < on), on - below, 0)
    is_level = normals[:, 2] > math.cos(_STEEPEST)

    is_overhead = normals[:, 2] < -math.cos(_STEEPEST)
    has_load = above > np.maximum(2 * below, _LEAST_LOAD)
    candidates = (
        (is_overhead & has_load & (scores > (scores * is_level).max()), _bears_a_subject),
        (is_level, _has_little_below),
        (~is_level & ~is_overhead & has_load, _bears_a_subject_or_rooms),
    )
    for is_candidate, test in candidates:
        best = np.argmax(scores * is_candidate)
        if is_candidate[best] and scores[best]:
            plane = _refined(
                _Plane(normals[best], anchors[best % _TRIALS]), points, weights, thickness
            )
            if test(_load_on(plane, points, weights, is_solid, thickness)):
                plane = _sharpened(plane, points, weights, thickness)
                return plane._replace(centre=plane.centre + middle)
    return None


def _trials(points: np.ndarray, weights: np.ndarray) -> _Trials:
    """RANSAC: planes through three random points, each judged on a part of the sample."""
    chosen = np.random.default_rng(0).choice(len(points), (3, _TRIALS), p=weights / weights.sum())
    a, b, c = points[chosen]
    with np.errstate(all="ignore"):
        normals = np.cross(b - a, c - a)
        normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    heights = normals.astype(np.float32) @ points[:_JUDGES].T.astype(np.float32)
    heights -= (normals * a).sum(axis=1, keepdims=True, dtype=np.float32)
    shares = weights[:_JUDGES] / weights[:_JUDGES].sum()
    return _Trials(normals, a, heights, shares.astype(np.float32))


def _refined(plane: _Plane, points: np.ndarray, weights: np.ndarray, thickness: float) -> _Plane:
    """With Tukey's weights, which ignore what stands on the ground."""
    normal, centre = plane
    for _ in range(_REFITS):
        near = weights * (1 - ((points - centre) @ normal / (2 * thickness)) ** 2).clip(min=0) ** 2
        centre = np.average(points, 0, near)
        thinnest = np.linalg.eigh(np.cov(points.T, aweights=near, ddof=0))[1][:, 0]
        normal = thinnest * np.sign(thinnest @ normal)
    return _Plane(normal, centre)


def _sharpened(plane: _Plane, points: np.ndarray, weights: np.ndarray, thickness: float) -> _Plane:
    """A smooth floor is far thinner than grass, and low things on it would tilt a thick plane."""
    is_on = abs((points - plane.centre) @ plane.normal) < thickness
    if not is_on.any():
        return plane
    normals, anchors, heights, shares = _trials(points[is_on], weights[is_on])
    on = (abs(heights) < _THINNER * thickness) @ shares
    best = on.argmax()
    if on[best] < _SMOOTH:
        return plane
    normal = normals[best] * np.sign(normals[best] @ plane.normal)
    return _refined(_Plane(normal, anchors[best]), points, weights, _THINNER * thickness)


def _load_on(
    plane: _Plane, points: np.ndarray, weights: np.ndarray, is_solid: np.ndarray, thickness: float
) -> _Load:
    turned = (points - plane.centre) @ smallest_turn(plane.normal, (0, 0, 1)).T
    places, heights = turned[:, :2], turned[:, 2]
    is_on = abs(heights) < thickness
    is_above = heights > 2 * thickness
    above = float(weights @ is_above)
    hanging = float(weights @ (is_solid & (heights < -2 * thickness)))
    if not (is_on.any() and is_above.any()):
        return _Load(above, hanging)
    spread = np.cov(places[is_on].T, aweights=weights[is_on], ddof=0)
    # An even disc reaches to two standard deviations.
    radii = np.sqrt(np.einsum("ni,ij,nj->n", places, np.linalg.pinv(spread), places)) / 2
    shares = weights[is_above] / above
    is_in_middle = radii[is_above] < _MIDDLE
    top = np.quantile(heights[is_above], 0.8, weights=shares, method="inverted_cdf")
    is_low = heights[is_above] < _MIDDLE * top
    return _Load(above, hanging, shares @ is_in_middle, shares @ (is_in_middle & is_low))
