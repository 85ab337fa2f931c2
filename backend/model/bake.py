"""Put a transform into splats themselves: their positions, their shapes and their SH."""

from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np

from ..host.errors import SplatError
from ..host.memory import require_memory
from ..host.threads import on_all_cores
from ..maths.quaternions import (
    ROUNDING,
    from_axes,
    product_matrices,
    rotation_matrices,
    snapped,
)
from ..maths.sh import C0, directional_basis
from .adjustments import Grade, crop_table, crop_weights
from .linked import require_editable
from .splats import FIELDS, NORMAL, Instance, Splats
from .training_pixel import SAME_PIXEL, growths_of

# Directions on which SH are fitted. For a turn or a mirror, any 16 would give the exact answer.
_DIRECTIONS = 400
# Splats that are worked on at a time, so that the temporaries stay in the cache.
_PIECE = 1 << 13
# Copies of a small scan that are worked on at a time. Each has some 100 kB of temporaries.
_COPIES = 32
# BLAS multiplies this many rows on the caller's thread, and starts none of its own beside ours.
_BLAS_ROWS = 64


def baked(splats: Splats, matrix: np.ndarray, *, consume: bool = False) -> Splats:
    """Splats that look as these do under an affine matrix [4, 4].

    That is exact, but for view-dependent colour under a scale that is not uniform: no SH of the
    same degree can show that, so it gets the nearest.

    consume: reuse the memory of the SH. For a reader, whose `splats` nobody else has seen.
    """
    return baked_copies(splats, matrix[None], consume=consume)


def baked_copies(splats: Splats, matrices: np.ndarray, *, consume: bool = False) -> Splats:
    """One copy after another, for each of the matrices [M, 4, 4]. See baked()."""
    linears = snapped(matrices[:, :3, :3])
    moves = matrices[:, None, :3, 3]
    copies = len(matrices)
    count = len(splats)
    if copies == 1 and np.array_equal(linears[0], np.eye(3)):
        return splats.replace(positions=splats.positions + moves[0]) if moves.any() else splats

    sources = {name: getattr(splats, name) for name in FIELDS}
    if copies > 1:
        needed = copies * sum(array.nbytes for array in sources.values())
        require_memory(needed, f"{copies:,} copies of {count:,} splats")
    results = {name: np.empty((copies, *each.shape), np.float32) for name, each in sources.items()}
    if consume and copies == 1:
        results["sh"] = splats.sh[None]
        splats.sh.flags.writeable = results["sh"].flags.writeable = True

    def bake_copies(some: slice) -> None:
        maps = _Maps(linears[some], moves[some], splats.sh.shape[1])
        targets = {name: array[some] for name, array in results.items()}
        on_all_cores(partial(maps.apply, splats, targets), count, _PIECE)

    if count > _PIECE:
        for copy in range(copies):
            bake_copies(slice(copy, copy + 1))
    else:
        on_all_cores(bake_copies, copies, min(_COPIES, 2 * _PIECE // max(count, 1)))
    extras = {name: np.concatenate([values] * copies) for name, values in splats.extras.items()}
    if NORMAL in extras:
        extras[NORMAL] = turned_normals(splats.extras[NORMAL], linears).reshape(-1, 3)
    arrays = {name: results[name].reshape(-1, *sources[name].shape[1:]) for name in FIELDS}
    return splats.replace(**arrays, extras=extras, **_grown_training_pixels(splats, linears))


def _grown_training_pixels(splats: Splats, linears: np.ndarray) -> dict[str, Any]:
    """The changes to a scan whose copies these maps [M, 3, 3] make."""
    stated = splats.traits.training_pixel
    if stated is None:  # an estimate grows with the splats
        return {}
    growths = growths_of(linears)
    if splats.training_pixels is None and np.allclose(growths, growths[0], rtol=SAME_PIXEL, atol=0):
        is_rigid = abs(growths[0] - 1) < ROUNDING
        grown = stated if is_rigid else stated.scaled(float(growths[0]))
        return {"traits": splats.traits._replace(training_pixel=grown)}
    pixels = np.tile(splats.each_training_pixel, (len(linears), 1, 1))
    with np.errstate(over="ignore"):
        pixels[..., 0] *= growths.astype(np.float32)[:, None]
    return {"training_pixels": pixels.reshape(-1, 2)}


def baked_whole(splats: Splats, matrices: np.ndarray) -> Splats:
    """As baked_copies(), but a splat that overflows is an error."""
    result = baked_copies(splats, matrices)
    if result.dropped > splats.dropped:
        raise SplatError("Some splats are farther away or larger than a number can hold")
    return result


def turned_normals(normals: np.ndarray, linear: np.ndarray) -> np.ndarray:
    """Normals [N, 3] under maps [..., 3, 3], as [..., N, 3] float32. They keep their lengths."""
    return with_lengths_of(normals, normals @ np.linalg.pinv(snapped(linear)))


def with_lengths_of(vectors: np.ndarray, directions: np.ndarray) -> np.ndarray:
    """vectors: [N, 3]. directions: [..., N, 3]."""
    wanted = np.linalg.norm(vectors.astype(np.float64), axis=-1, keepdims=True)
    lengths = np.linalg.norm(directions.astype(np.float64), axis=-1, keepdims=True)
    return (directions * (wanted / np.where(lengths > 0, lengths, 1))).astype(np.float32)


def left_by_crops(instance: Instance, rows: np.ndarray | slice = slice(None)) -> np.ndarray:
    """The share [n] of its opacity that the crops leave to each splat in `rows`."""
    table = crop_table(instance.crops, instance.matrix)
    return crop_weights(table, instance.splats.positions[rows])


class Drawn(NamedTuple):
    splats: Splats
    kept: np.ndarray  # [N] bool, which of the instance's splats those are


def as_drawn(instance: Instance) -> Drawn:
    """The instance's splats with its look and its crops put into them, in the object's space."""
    splats, grade = instance.splats, instance.grade
    require_editable(splats)
    if instance.training_scale != 1:
        splats = splats.with_training_pixel(instance.training_scale)
    if grade == Grade() and not instance.crops:
        return Drawn(splats, np.ones(len(splats), bool))
    weights = left_by_crops(instance)
    splats = splats.in_srgb()
    opacities = splats.opacities * weights * grade.opacity
    graded = splats.replace(sh=grade.applied_to(splats.sh), opacities=opacities)
    kept = weights > 0
    return Drawn(graded if kept.all() else graded.take(kept), kept)


class _Maps:
    """What some affine maps do to each field. linears: [M, 3, 3]. moves: [M, 1, 3]."""

    def __init__(self, linears: np.ndarray, moves: np.ndarray, coefficients: int) -> None:
        self._linears = linears
        self._moves = moves
        left, stretches, right = np.linalg.svd(linears)
        self._is_uneven = stretches[:, 0] - stretches[:, 2] > ROUNDING * stretches[:, 0]
        self._growths = stretches.mean(axis=1)[:, None, None]
        self._products = product_matrices(snapped(left @ right)).astype(np.float32)
        self._mixings = _sh_mixings(linears, coefficients)
        # A half turn between two formats' axes only negates some coefficients.
        signs = np.diagonal(self._mixings, axis1=1, axis2=2)
        only_negates = np.count_nonzero(self._mixings) == np.count_nonzero(signs)
        self._signs = signs[:, None].copy() if only_negates else None

    def apply(self, splats: Splats, targets: dict[str, np.ndarray], rows: slice) -> None:
        """targets: for each field, [M, N, ...]."""
        positions, scales, rotations, opacities, sh = (targets[name][:, rows] for name in FIELDS)
        with np.errstate(all="ignore"):  # Splats drops what overflows
            positions[:] = splats.positions[rows] @ self._linears.mT + self._moves
            scales[:] = splats.scales[rows] * self._growths
            rotations[:] = splats.rotations[rows] @ self._products
            opacities[:] = splats.opacities[rows]
            if self._is_uneven.any():
                axes = rotation_matrices(splats.rotations[rows]) * splats.scales[rows, None]
                stretched = self._linears[self._is_uneven, None] @ axes
                turns, scales[self._is_uneven], _ = np.linalg.svd(stretched)
                quaternions = from_axes(turns.reshape(-1, 3, 3))
                rotations[self._is_uneven] = quaternions.reshape(len(turns), -1, 4)
            self._mix(splats.sh[rows], sh)

    def _mix(self, sh: np.ndarray, result: np.ndarray) -> None:
        """sh: [n, K, 3]. result: [M, n, K, 3]."""
        copies, width, _ = self._mixings.shape
        before = sh.reshape(-1, width)
        after = result.reshape(copies, -1, width)
        if self._signs is not None:
            np.multiply(before, self._signs, out=after)
            return
        whole = len(sh) - len(sh) % _BLAS_ROWS
        np.matmul(
            before[:whole].reshape(-1, _BLAS_ROWS, width),
            self._mixings[:, None],
            out=after[:, :whole].reshape(copies, -1, _BLAS_ROWS, width),
        )
        after[:, whole:] = before[whole:] @ self._mixings


def _sh_mixings(linears: np.ndarray, count: int) -> np.ndarray:
    """[M, 3 K, 3 K] float32, by which a splat's row of K coefficients is multiplied.

    In a direction d, the result has the colour that the splat had in linear^-1 d.
    """
    mixings = np.ones((len(linears), 1, 1))
    if count > 1:
        directions, fit = _fitting(count)
        mixings = snapped(fit @ _basis(directions @ np.linalg.pinv(linears).mT, count))
    return np.kron(mixings.mT, np.eye(3)).astype(np.float32)


@cache
def _fitting(count: int) -> tuple[np.ndarray, np.ndarray]:
    """Directions [D, 3], and the matrix [K, D] that fits coefficients to colours in them."""
    # A Fibonacci spiral spreads them evenly.
    heights = np.linspace(-1, 1, _DIRECTIONS)
    angles = np.arange(_DIRECTIONS) * np.pi * (3 - 5**0.5)
    rings = np.sqrt(1 - heights**2)
    directions = np.column_stack([rings * np.cos(angles), rings * np.sin(angles), heights])
    return directions, np.linalg.pinv(_basis(directions, count))


def _basis(directions: np.ndarray, count: int) -> np.ndarray:
    """The first harmonics [..., K] in directions [..., 3] of any length."""
    x, y, z = np.moveaxis(directions, -1, 0)
    lengths = np.sqrt(x * x + y * y + z * z).clip(min=1e-300)
    harmonics = np.full_like(x, C0), *directional_basis(x / lengths, y / lengths, z / lengths)
    return np.stack(harmonics[:count], axis=-1)
