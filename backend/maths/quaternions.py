"""Unit quaternions, w first."""

import numpy as np


def rotation_matrices(quaternions: np.ndarray) -> np.ndarray:
    """[..., 4], unit and w first, to [..., 3, 3]."""
    w, x, y, z = np.moveaxis(quaternions, -1, 0)
    halves = [
        [0.5 - y * y - z * z, x * y - w * z, x * z + w * y],
        [x * y + w * z, 0.5 - x * x - z * z, y * z - w * x],
        [x * z - w * y, y * z + w * x, 0.5 - x * x - y * y],
    ]
    return np.moveaxis(2 * np.array(halves), (0, 1), (-2, -1))


def from_matrices(matrices: np.ndarray) -> np.ndarray:
    """[N, 3, 3] rotations to [N, 4]."""
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = np.moveaxis(matrices, 0, -1)
    # Row i is the quaternion times four times its own component i. The largest rounds least.
    products = np.array(
        [
            [1 + xx + yy + zz, zy - yz, xz - zx, yx - xy],
            [zy - yz, 1 + xx - yy - zz, xy + yx, xz + zx],
            [xz - zx, xy + yx, 1 - xx + yy - zz, yz + zy],
            [yx - xy, xz + zx, yz + zy, 1 - xx - yy + zz],
        ]
    )
    best = products[np.einsum("iin->in", products).argmax(axis=0), :, np.arange(len(matrices))]
    return best / np.linalg.norm(best, axis=1, keepdims=True)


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
