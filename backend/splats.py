"""A scan's data, and a placed copy of it."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from .errors import SplatError
from .sh import COEFFICIENT_COUNTS


class Splats:
    """Gaussians in the axes of an INRIA PLY. The arrays are float32, finite and read-only.

    positions: [N, 3].
    scales: [N, 3], standard deviations along the splat's own axes.
    rotations: [N, 4], unit quaternions, w first.
    opacities: [N], activated. A merged splat's may exceed 1.
    sh: [N, K, 3], RGB coefficients, K = 1, 4, 9 or 16.
    dropped: how many splats were left out because a field was NaN or infinite.

    The arrays are copied, unless `copy=False` promises that the caller will not write to them.
    """

    def __init__(
        self,
        positions: ArrayLike,
        scales: ArrayLike,
        rotations: ArrayLike,
        opacities: ArrayLike,
        sh: ArrayLike,
        *,
        copy: bool = True,
    ) -> None:
        with np.errstate(over="ignore"):  # what float32 cannot hold is dropped below
            arrays = [
                np.array(values, np.float32, order="C", copy=copy or None)
                for values in (positions, scales, rotations, opacities, sh)
            ]
        _check_shapes(arrays)
        count = len(arrays[0])
        damaged = [array for array in arrays if not np.isfinite(array).all()]
        if damaged:
            sound = [np.isfinite(array.reshape(count, -1)).all(axis=1) for array in damaged]
            arrays = [array[np.logical_and.reduce(sound)] for array in arrays]
        arrays[2] = _unit_quaternions(arrays[2])
        for array in arrays:
            array.flags.writeable = False
        self.positions, self.scales, self.rotations, self.opacities, self.sh = arrays
        self.dropped = count - len(self.positions)

    def __len__(self) -> int:
        return len(self.positions)

    def __repr__(self) -> str:
        return f"<Splats: {len(self):,} of degree {self.sh_degree}>"

    @property
    def sh_degree(self) -> int:
        return COEFFICIENT_COUNTS.index(self.sh.shape[1])


@dataclass(frozen=True, eq=False)
class Instance:
    """One copy of a scan in the world. Two are equal when they draw the same picture.

    matrix: [4, 4], object to world. Any affine map: mirrored, sheared or flattened.
    """

    splats: Splats
    matrix: np.ndarray = field(default_factory=lambda: np.eye(4))

    def __post_init__(self) -> None:
        matrix = np.array(self.matrix, np.float64)
        if matrix.shape != (4, 4) or not np.isfinite(matrix).all():
            raise SplatError("A scan's matrix must be 4 x 4 finite numbers")
        matrix.flags.writeable = False
        object.__setattr__(self, "matrix", matrix)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Instance)
            and self.splats is other.splats
            and np.array_equal(self.matrix, other.matrix)
        )

    def __hash__(self) -> int:
        return id(self.splats)


def _check_shapes(arrays: list[np.ndarray]) -> None:
    shapes = [array.shape for array in arrays]
    n = shapes[0][:1]
    if shapes not in [[(*n, 3), (*n, 3), (*n, 4), n, (*n, k, 3)] for k in COEFFICIENT_COUNTS]:
        raise SplatError(
            "Splats need arrays of shape [N, 3], [N, 3], [N, 4], [N] and [N, 1|4|9|16, 3], "
            f"not {shapes}"
        )


def _unit_quaternions(rotations: np.ndarray) -> np.ndarray:
    """[N, 4]. Zero becomes no rotation, as it does in the trainers' kernels."""
    lengths = np.sqrt(np.einsum("ij,ij->i", rotations, rotations, dtype=np.float64))
    # Dividing a unit quaternion again would change its last bit on each trip through a .blend.
    lengths[abs(lengths - 1) < 1e-6] = 1
    zero = lengths == 0
    lengths[zero] = 1
    unit = (rotations / lengths[:, None]).astype(np.float32)
    unit[zero, 0] = 1
    return unit
