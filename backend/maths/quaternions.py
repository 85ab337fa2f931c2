"""Unit quaternions, w first: through SciPy's Rotation, and as files compress them."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

if TYPE_CHECKING:
    from scipy.spatial.transform import Rotation

# Blender's matrices are float32, in which a quarter turn is off by 4e-8.
ROUNDING = 1e-6


def _rotation_class() -> "type[Rotation]":
    from scipy.spatial.transform import Rotation  # late: it takes longer than reading a scan does

    return Rotation


def rotation_matrices(quaternions: ArrayLike) -> np.ndarray:
    """[4] or [N, 4], of any length but zero, to [3, 3] or [N, 3, 3] float64."""
    return _rotation_class().from_quat(np.array(quaternions), scalar_first=True).as_matrix()


def from_axes(axes: np.ndarray) -> np.ndarray:
    """The rotations [N, 4] of ellipsoids whose axes are the orthonormal columns of [N, 3, 3].

    An ellipsoid is its own mirror image through its centre, so mirrored axes are negated.
    """
    matrices = axes * np.sign(np.linalg.det(axes))[:, None, None]
    return _rotation_class().from_matrix(matrices, assume_valid=True).as_quat(scalar_first=True)


def snapped(matrices: np.ndarray) -> np.ndarray:
    """Matrices [..., n, n]. One that is whole numbers but for rounding is made exactly so."""
    whole = matrices.round()
    is_whole = abs(matrices - whole).max(axis=(-2, -1), keepdims=True) < ROUNDING
    return np.where(is_whole & whole.any(axis=(-2, -1), keepdims=True), whole, matrices)


def product_matrices(axes: np.ndarray) -> np.ndarray:
    """[M, 4, 4]. Ellipsoids' rotations [N, 4] times one have a further turn or mirror [M, 3, 3].

    Composing SciPy's Rotations takes a hundred times as long.
    """
    diagonals = np.diagonal(axes, axis1=1, axis2=2)
    if (abs(diagonals) == 1).all():  # between two formats' axes, which need not wait for SciPy
        stays = diagonals * diagonals.prod(axis=1, keepdims=True) > 0
        is_unturned = stays.all(axis=1, keepdims=True)
        w, x, y, z = np.hstack([is_unturned, stays & ~is_unturned]).T.astype(np.float64)
    else:
        w, x, y, z = from_axes(axes).T
    product = [[w, x, y, z], [-x, w, z, -y], [-y, -z, w, x], [-z, y, -x, w]]
    return np.moveaxis(np.array(product), -1, 0)


def smallest_turn(start: ArrayLike, end: ArrayLike) -> np.ndarray:
    """[3, 3], the smallest rotation that takes one direction [3] to another."""
    return _rotation_class().align_vectors([end], [start])[0].as_matrix()


def from_smallest_three(largest: np.ndarray, three: np.ndarray) -> np.ndarray:
    """[N, 4], given the index [N] of the component that was left out, and the others [N, 3]."""
    missing = np.sqrt((1 - np.einsum("ij,ij->i", three, three)).clip(min=0))
    a, b, c = three.T
    columns = [
        np.where(largest == 0, missing, a),
        np.where(largest == 1, missing, np.where(largest == 0, a, b)),
        np.where(largest == 2, missing, np.where(largest == 3, c, b)),
        np.where(largest == 3, missing, c),
    ]
    return np.stack(columns, axis=1)


def to_smallest_three(quaternions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The index [N] of the largest component, and the others [N, 3] once that is made positive."""
    largest = abs(quaternions).argmax(axis=1)[:, None]
    positive = quaternions * np.sign(np.take_along_axis(quaternions, largest, axis=1))
    return largest[:, 0], positive[np.arange(4) != largest].reshape(-1, 3)
