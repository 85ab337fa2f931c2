"""Find the transform that was applied to a scan's positions alone.

Blender's Apply Transform and Set Origin move a point cloud's positions, and leave its rotations,
scales and SH as they were. With the positions that the splats had at first, the matrix can be
found again and drawn as part of the object's own. That is exact even where SH cannot be baked,
as under a non-uniform scale.
"""

from bisect import bisect_left

import numpy as np

# Points that the matrix is fitted to. Their rounding errors average out to well under float32's.
_SAMPLES = 4096
# A scan this much thinner than it is wide does not show what happened across its thickness.
_FLAT = 1e-3
_MARKER_CORNERS = np.array([(1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)])
# A point that is farther than this from its place, for the size of the coordinates, was edited.
# It allows for the rounding of some dozens of applied transforms.
_ROUNDING = 4e-6
# Each round refits to the better half of the points. With few of them edited, two are enough.
_MAX_ROUNDS = 20
# Any four points fit some matrix. A run of this many does so only if it was moved as one.
_LEAST_PART = 8
# Finding one takes about 10 ms.
_MAX_PARTS = 1000


def marker_points(positions: np.ndarray) -> np.ndarray:
    """Points [4, 3] to store after those of a flat or tiny scan; [0, 3] for any other."""
    if not len(positions):
        return np.empty((0, 3), np.float32)
    sample = _sample(positions)
    centre = sample.mean(axis=0)
    offsets = sample - centre
    thinnest, _, widest = np.sqrt(abs(np.linalg.eigvalsh(offsets.T @ offsets / len(sample))))
    if thinnest > _FLAT * widest:
        return np.empty((0, 3), np.float32)
    size = max(widest / 4, _FLAT * abs(centre).max()) if widest else max(abs(centre).max() / 4, 0.1)
    return (centre + size * _MARKER_CORNERS).astype(np.float32)


def undo_applied(rest: np.ndarray, current: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A matrix [4, 4], and the positions [N, 3] that it takes to `current`.

    rest, current: [N, 3]. The result is `rest` but for points that were moved on their own.
    """
    if np.array_equal(rest, current):
        return np.eye(4), rest
    before, after = _sample(rest), _sample(current)
    sound = np.isfinite(before + after).all(axis=1)
    if not sound.any():
        return np.eye(4), current
    matrix, tolerance = _fit(before[sound], after[sound])
    misses = current - (rest @ matrix[:3, :3].T + matrix[:3, 3])
    # A far floater is rounded more coarsely than the points of the sample.
    moved = ~(abs(misses).max(axis=1) <= tolerance + _ROUNDING * abs(current).max(axis=1))
    positions = rest.copy()
    positions[moved] += misses[moved] @ np.linalg.pinv(matrix[:3, :3]).T
    return matrix, positions


def joined_parts(rest: np.ndarray, current: np.ndarray) -> list[tuple[slice, np.ndarray]]:
    """The runs of points, and their matrices [4, 4], if each of several runs was moved as one.

    That is what Blender's Join and Realize Instances leave. Otherwise there are none.
    """
    if np.array_equal(rest, current):
        return []

    def matrix_for(start: int, stop: int) -> np.ndarray | None:
        before, after = _sample(rest[start:stop]), _sample(current[start:stop])
        if not np.isfinite(before + after).all():
            return None
        matrix, tolerance = _fit(before, after, rounds=1)
        misses = abs(after - before @ matrix[:3, :3].T - matrix[:3, 3]).max(axis=1)
        return matrix if (misses <= tolerance + _ROUNDING * abs(after).max(axis=1)).all() else None

    parts = []
    start = 0
    count = len(rest)
    while start < count:
        if start == 0 and matrix_for(0, count) is not None:
            return []
        stops = range(start + _LEAST_PART, count + 1)
        fitting = bisect_left(stops, True, key=lambda stop: matrix_for(start, stop) is None)
        if not fitting or len(parts) == _MAX_PARTS:
            return []
        parts.append((slice(start, stops[fitting - 1]), matrix_for(start, stops[fitting - 1])))
        start = stops[fitting - 1]
    return parts


def _sample(points: np.ndarray) -> np.ndarray:
    """An even sample [n, 3] float64. It includes the last four points, which may be markers."""
    stride = len(points) // _SAMPLES + 1
    return np.concatenate([points[:-4:stride], points[-4:]], dtype=np.float64)


def _fit(
    before: np.ndarray, after: np.ndarray, rounds: int = _MAX_ROUNDS
) -> tuple[np.ndarray, float]:
    """The affine map that most points agree on, and how far rounding may leave one from it."""
    tolerance = _ROUNDING * float(np.median(abs(after).max(axis=1) + abs(before).max(axis=1)))
    matrix = np.eye(4)
    kept = np.ones(len(before), bool)
    for _ in range(rounds):
        source = before[kept]
        target = after[kept]
        source_centre, target_centre = source.mean(axis=0), target.mean(axis=0)
        source, target = source - source_centre, target - target_centre
        # Solving for the change leaves alone any direction that the points do not span.
        matrix[:3, :3] = np.eye(3) + np.linalg.lstsq(source, target - source, rcond=1e-6)[0].T
        matrix[:3, 3] = target_centre - matrix[:3, :3] @ source_centre
        misses = abs(after - before @ matrix[:3, :3].T - matrix[:3, 3]).max(axis=1)
        if misses[kept].max() <= tolerance:
            break
        kept = misses <= max(tolerance, float(np.median(misses)))
    return matrix, tolerance
