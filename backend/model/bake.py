"""Put a transform into splats themselves: their positions, their shapes and their SH."""

from typing import NamedTuple

import numpy as np

from ..maths.quaternions import from_axes, rotation_matrices, smallest_turn, turned
from ..maths.sh import C0, directional_basis
from .adjustments import Grade, crop_table, crop_weights
from .linked import require_editable
from .splats import USUAL_UP, Instance, Splats

# Blender's matrices are float32, in which a quarter turn is off by 4e-8.
_ROUNDING = 1e-6
# Directions on which SH are fitted. For a turn or a mirror, any 16 would give the exact answer.
_DIRECTIONS = 400
# Splats that are worked on at a time, so that the temporaries stay in the cache.
_PIECE = 1 << 12


def baked(splats: Splats, matrix: np.ndarray, *, consume: bool = False) -> Splats:
    """Splats that look as these do under an affine matrix [4, 4].

    That is exact, but for view-dependent colour under a scale that is not uniform: no SH of the
    same degree can show that, so it gets the nearest.

    consume: reuse the memory of the SH. For a reader, whose `splats` nobody else has seen.
    """
    linear = _snapped(matrix[:3, :3])
    changes = {}
    if not np.array_equal(linear, np.eye(3)):
        changes = _shapes(splats, linear) | {"sh": _turned_sh(splats.sh, linear, consume)}
    if changes or matrix[:3, 3].any():
        changes["positions"] = splats.positions @ linear.T + matrix[:3, 3]
    return splats.replace(**changes) if changes else splats


def left_by_crops(instance: Instance, rows: np.ndarray | slice = slice(None)) -> np.ndarray:
    """The share [n] of its opacity that the crops leave to each splat in `rows`."""
    table = crop_table(instance.crops, instance.matrix)
    return crop_weights(table, instance.splats.positions[rows])


class Drawn(NamedTuple):
    splats: Splats
    kept: np.ndarray  # [N] bool, which of the instance's splats those are


def as_drawn(instance: Instance) -> Drawn:
    """The instance's splats with its grade and its crops put into them, in the object's space."""
    splats, grade = instance.splats, instance.grade
    require_editable(splats)
    if grade == Grade() and not instance.crops:
        return Drawn(splats, np.ones(len(splats), bool))
    weights = left_by_crops(instance)
    splats = splats.in_srgb()
    opacities = splats.opacities * weights * grade.opacity
    graded = splats.replace(sh=grade.applied_to(splats.sh), opacities=opacities)
    kept = weights > 0
    return Drawn(graded if kept.all() else graded.take(kept), kept)


def upright_turn(up: tuple[float, ...]) -> np.ndarray:
    """[4, 4]: the smallest turn that takes a scan's up to Blender's, +Z."""
    turn = np.eye(4)
    if tuple(up) == USUAL_UP:  # so that importing a scan does not wait for SciPy
        turn[:3, :3] = (1, 0, 0), (0, 0, 1), (0, -1, 0)
    elif up[2] < 0 and np.hypot(up[0], up[1]) < -_ROUNDING * up[2]:
        # Upside down. Any half turn about a level axis would do, but stored scans had this one.
        turn[:3, :3] = np.diag([1, -1, -1])
    else:
        turn[:3, :3] = _snapped(smallest_turn(up, (0, 0, 1)))
    return turn


def with_usual_up(splats: Splats) -> Splats:
    """The scan turned so that -Y is up, for a format that cannot say which way is."""
    if splats.traits.up == USUAL_UP:
        return splats
    upright = baked(splats, upright_turn(USUAL_UP).T @ upright_turn(splats.traits.up))
    return upright.replace(traits=splats.traits._replace(up=USUAL_UP))


def _snapped(linear: np.ndarray) -> np.ndarray:
    whole = linear.round()
    return whole if whole.any() and abs(linear - whole).max() < _ROUNDING else linear


def _shapes(splats: Splats, linear: np.ndarray) -> dict[str, np.ndarray]:
    left, stretches, right = np.linalg.svd(linear)
    if stretches[0] - stretches[2] <= _ROUNDING * stretches[0]:
        scales = splats.scales * stretches.mean()
        return {"scales": scales, "rotations": turned(splats.rotations, _snapped(left @ right))}
    scales = np.empty_like(splats.scales)
    rotations = np.empty_like(splats.rotations)
    for start in range(0, len(splats), _PIECE):
        rows = slice(start, start + _PIECE)
        axes = rotation_matrices(splats.rotations[rows]) * splats.scales[rows, None]
        turns, scales[rows], _ = np.linalg.svd(linear @ axes)
        rotations[rows] = from_axes(turns)
    return {"scales": scales, "rotations": rotations}


def _turned_sh(sh: np.ndarray, linear: np.ndarray, in_place: bool) -> np.ndarray:
    """sh: [N, K, 3]. In a direction d, the result has the colour that `sh` has in linear^-1 d."""
    count = sh.shape[1]
    if count == 1:
        return sh

    def basis(directions: np.ndarray) -> np.ndarray:
        unit = directions / np.linalg.norm(directions, axis=1, keepdims=True).clip(min=1e-300)
        return np.column_stack([np.full(len(unit), C0), *directional_basis(*unit.T)])[:, :count]

    # A Fibonacci spiral spreads them evenly.
    heights = np.linspace(-1, 1, _DIRECTIONS)
    angles = np.arange(_DIRECTIONS) * np.pi * (3 - 5**0.5)
    rings = np.sqrt(1 - heights**2)
    directions = np.column_stack([rings * np.cos(angles), rings * np.sin(angles), heights])
    mixing = np.linalg.lstsq(basis(directions), basis(directions @ np.linalg.pinv(linear).T))[0]
    mixing = np.kron(_snapped(mixing), np.eye(3)).astype(np.float32)  # [3 K, 3 K]
    result = sh if in_place else np.empty_like(sh)
    result.flags.writeable = True
    before, after = (array.reshape(len(sh), 3 * count) for array in (sh, result))
    for start in range(0, len(sh), _PIECE):
        after[start : start + _PIECE] = before[start : start + _PIECE] @ mixing.T
    return result
