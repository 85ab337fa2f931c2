"""Find the transform that was applied to a scan's positions alone.

Blender's Apply Transform and Set Origin move a point cloud's positions, and leave its rotations,
scales and SH as they were. With the positions that the splats had at first, the matrix can be
found again and drawn as part of the object's own. That is exact even where SH cannot be baked,
as under a non-uniform scale.
"""

from typing import NamedTuple

import numpy as np

from ..host.threads import on_all_cores

# Points that the matrix is fitted to. Their rounding errors average out to well under float32's.
_SAMPLES = 4096
# A scan this much thinner than it is wide does not show what happened across its thickness.
_FLAT = 1e-3
_MARKER_CORNERS = np.array([(1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)])
# A point that is farther than this from its place, for the size of the coordinates, was edited.
# It allows for the rounding of some dozens of applied transforms.
ROUNDING = 4e-6
# Each round refits to the better half of the points. With few of them edited, two are enough.
_MAX_ROUNDS = 20
# The rounds end when one leaves more than this share of the error.
_LEAST_PROGRESS = 0.9


class Unapplied(NamedTuple):
    matrix: np.ndarray  # [4, 4]
    positions: np.ndarray  # [N, 3], before it: those at rest, but for points moved otherwise
    magnitude: float = 0.0  # how much farther from the origin those were when they were rounded


class _Fit(NamedTuple):
    matrix: np.ndarray  # [4, 4]
    tolerance: float  # how far rounding may leave a point from where it puts it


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


def applied_matrix(rest: np.ndarray, current: np.ndarray) -> np.ndarray | None:
    """The matrix [4, 4] that takes most of rest [N, 3] to current [N, 3], if there is one."""
    fit = _fit(rest, current)
    return fit and fit.matrix


def undo_applied(
    rest: np.ndarray, current: np.ndarray, otherwise: np.ndarray | None = None
) -> Unapplied:
    """rest, current: [N, 3]. otherwise: the matrix to undo where none fits most of the points."""
    if np.array_equal(rest, current):
        return Unapplied(np.eye(4), rest)
    fit = _fit(rest, current)
    if fit is None:
        return undo(otherwise, rest, current)
    is_moved = _is_elsewhere(fit, rest, current)
    if not is_moved.any():
        return Unapplied(fit.matrix, rest)
    # Points that never moved show that nothing was applied. They must keep their bits.
    has_untouched = (rest == current).all(axis=1).any()
    return undo(None if has_untouched else fit.matrix, rest, current)


def undo(matrix: np.ndarray | None, rest: np.ndarray, current: np.ndarray) -> Unapplied:
    """Take one matrix [4, 4] out of `current`, unless it does nothing or cannot be inverted."""
    if matrix is None or np.array_equal(matrix, np.eye(4)) or _is_flattening(matrix):
        return Unapplied(np.eye(4), current)
    inverse = np.linalg.inv(matrix)
    fit = _Fit(matrix, _tolerance(_sample(rest), _sample(current)))
    positions = np.empty_like(rest)

    def undo_piece(piece: slice) -> None:
        is_moved = _misses(fit, rest[piece], current[piece])
        with np.errstate(all="ignore"):
            undone = current[piece] @ inverse[:3, :3].T + inverse[:3, 3]
            positions[piece] = np.where(is_moved[:, None], undone, rest[piece])

    on_all_cores(undo_piece, len(rest))
    magnitude = np.linalg.norm(inverse[:3, :3], 2) * np.linalg.norm(matrix[:3, 3])
    return Unapplied(matrix, positions, float(magnitude))


def _is_flattening(matrix: np.ndarray) -> bool:
    most, _, least = np.linalg.svd(matrix[:3, :3], compute_uv=False)
    return least <= _FLAT * most


def _is_elsewhere(fit: _Fit, rest: np.ndarray, current: np.ndarray) -> np.ndarray:
    """_misses(), for a whole scan."""
    is_elsewhere = np.empty(len(rest), bool)

    def check_piece(piece: slice) -> None:
        is_elsewhere[piece] = _misses(fit, rest[piece], current[piece])

    on_all_cores(check_piece, len(rest))
    return is_elsewhere


def _misses(fit: _Fit, rest: np.ndarray, current: np.ndarray) -> np.ndarray:
    """[n] bool: which points are not where the matrix puts them."""
    after = np.ascontiguousarray(current.T)
    with np.errstate(all="ignore"):
        misses = abs(fit.matrix[:3, :3] @ rest.T + fit.matrix[:3, 3:] - after).max(axis=0)
        # A far floater is rounded more coarsely than the points of the sample.
        return ~(misses - ROUNDING * abs(after).max(axis=0) <= fit.tolerance)


def _sample(points: np.ndarray) -> np.ndarray:
    """An even sample [n, 3] float64. It includes the last four points, which may be markers."""
    stride = len(points) // _SAMPLES + 1
    return np.concatenate([points[:-4:stride], points[-4:]], dtype=np.float64)


def _tolerance(before: np.ndarray, after: np.ndarray) -> float:
    sizes = abs(after).max(axis=1) + abs(before).max(axis=1)
    return ROUNDING * float(np.median(np.nan_to_num(sizes)))


def _fit(rest: np.ndarray, current: np.ndarray) -> _Fit | None:
    """The affine map that most points agree on, if there is one."""
    before, after = _sample(rest), _sample(current)
    is_sound = (np.isfinite(before) & np.isfinite(after)).all(axis=1)
    if not is_sound.any():
        return None
    before, after = before[is_sound], after[is_sound]
    tolerance = _tolerance(before, after)
    matrix = np.eye(4)
    kept = np.ones(len(before), bool)
    last_median = np.inf
    for _ in range(_MAX_ROUNDS):
        source = before[kept]
        target = after[kept]
        source_centre, target_centre = source.mean(axis=0), target.mean(axis=0)
        source, target = source - source_centre, target - target_centre
        # Solving for the change leaves alone any direction that the points do not span.
        matrix[:3, :3] = np.eye(3) + np.linalg.lstsq(source, target - source, rcond=1e-6)[0].T
        matrix[:3, 3] = target_centre - matrix[:3, :3] @ source_centre
        misses = abs(after - before @ matrix[:3, :3].T - matrix[:3, 3]).max(axis=1)
        if misses[kept].max() <= tolerance:
            # Any four points fit some map, so they cannot outvote the others.
            return _Fit(matrix, tolerance) if kept.all() or kept.sum() > 4 else None
        median = float(np.median(misses))
        if median > max(tolerance, _LEAST_PROGRESS * last_median):
            break
        last_median = median
        kept = misses <= max(tolerance, median)
    return None
