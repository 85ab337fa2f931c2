"""Unit quaternions, w first: through SciPy's Rotation, and as files compress them."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

if TYPE_CHECKING:
    from scipy.spatial.transform import Rotation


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


def turned(quaternions: np.ndarray, axes: np.ndarray) -> np.ndarray:
    """Ellipsoids' rotations [N, 4], after a further turn or mirror [3, 3]."""
    diagonal = np.diag(axes)
    if (abs(diagonal) == 1).all():  # between two formats' axes, which need not wait for SciPy
        signs = diagonal * diagonal.prod()
        w, x, y, z = (1, 0, 0, 0) if (signs > 0).all() else (0, *signs.clip(min=0))
    else:
        ((w, x, y, z),) = from_axes(axes[None])
    # The quaternion product as a matrix. Composing Rotations takes a hundred times as long.
    product = [[w, x, y, z], [-x, w, z, -y], [-y, -z, w, x], [-z, y, -x, w]]
    return quaternions @ np.array(product, quaternions.dtype)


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
