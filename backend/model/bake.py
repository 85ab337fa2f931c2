"""Put a transform into splats themselves: their positions, their shapes and their SH."""

import numpy as np

from ..maths.quaternions import from_matrices, rotation_matrices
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
    """[n], the share of the opacity of each splat in `rows`."""
    table = crop_table(instance.crops, instance.matrix)
    return crop_weights(table, instance.splats.positions[rows])


def as_drawn(instance: Instance) -> Splats:
    """With its grade and its crops put into the splats, in the object's space."""
    splats, grade = instance.splats, instance.grade
    require_editable(splats)
    if grade == Grade() and not instance.crops:
        return splats
    weights, splats = left_by_crops(instance), splats.in_srgb()
    changed = splats.replace(
        sh=grade.applied_to(splats.sh), opacities=splats.opacities * weights * grade.opacity
    )
    return changed if weights.all() else changed.take(weights > 0)


def upright_turn(up: tuple[float, ...]) -> np.ndarray:
    """[4, 4]: the smallest turn that takes a scan's up to Blender's, +Z."""
    x, y, z = np.divide(up, np.linalg.norm(up))
    halfway = np.array([1 + z, y, -x, 0] if z > _ROUNDING - 1 else [0, 1, 0, 0])
    turn = np.eye(4)
    turn[:3, :3] = _snapped(rotation_matrices(halfway / np.linalg.norm(halfway)))
    return turn


def with_usual_up(splats: Splats) -> Splats:
    """For a format that cannot say which way is up."""
    if splats.traits.up == USUAL_UP:
        return splats
    turned = baked(splats, upright_turn(USUAL_UP).T @ upright_turn(splats.traits.up))
    return turned.replace(traits=splats.traits._replace(up=USUAL_UP))


def _snapped(linear: np.ndarray) -> np.ndarray:
    whole = linear.round()
    return whole if whole.any() and abs(linear - whole).max() < _ROUNDING else linear


def _shapes(splats: Splats, linear: np.ndarray) -> dict[str, np.ndarray]:
    left, stretches, right = np.linalg.svd(linear)
    if stretches[0] - stretches[2] <= _ROUNDING * stretches[0]:
        # An ellipsoid is its own mirror image through its centre, so a mirror is a turn too.
        turn = left @ right
        w, x, y, z = from_matrices(turn[None] * np.sign(np.linalg.det(turn)))[0]
        product = np.array(
            [[w, x, y, z], [-x, w, z, -y], [-y, -z, w, x], [-z, y, -x, w]], np.float32
        )
        return {"scales": splats.scales * stretches.mean(), "rotations": splats.rotations @ product}
    scales, rotations = np.empty_like(splats.scales), np.empty_like(splats.rotations)
    for start in range(0, len(splats), _PIECE):
        rows = slice(start, start + _PIECE)
        axes = (
            rotation_matrices(splats.rotations[rows].astype(np.float64)) * splats.scales[rows, None]
        )
        turns, scales[rows], _ = np.linalg.svd(linear @ axes)
        rotations[rows] = from_matrices(turns * np.sign(np.linalg.det(turns))[:, None, None])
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
    heights, angles = np.linspace(-1, 1, _DIRECTIONS), np.arange(_DIRECTIONS) * np.pi * (3 - 5**0.5)
    rings = np.sqrt(1 - heights**2)
    directions = np.column_stack([rings * np.cos(angles), rings * np.sin(angles), heights])
    mixing = np.linalg.lstsq(basis(directions), basis(directions @ np.linalg.pinv(linear).T))[0]
    mixing = np.kron(_snapped(mixing), np.eye(3)).astype(np.float32)  # [3 K, 3 K]
    result = sh if in_place else np.empty_like(sh)
    result.flags.writeable = True
    before, after = (each.reshape(len(sh), 3 * count) for each in (sh, result))
    for start in range(0, len(sh), _PIECE):
        after[start : start + _PIECE] = before[start : start + _PIECE] @ mixing.T
    return result
