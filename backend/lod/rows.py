"""Splats as rows with covariances, the form in which they are merged: see merging.py."""

import numpy as np

from ..layout import packing
from ..layout.packer import fields_of
from ..maths.quaternions import from_axes
from ..model.splats import Splats
from ..model.traits import Traits
from .costs import COVARIANCE
from .merging import DOT_OPACITY, OPACITY, SH

_LOWER = np.tril_indices(3)
# Larger coordinates and scales are damage, and their squares would overflow as they are merged.
_LARGEST = 1e15
# Of a crowd: see packing.py. Past it, a dot only grows beyond what it stands for.
_MOST_DOUBLINGS = 16


def rows_from_fields(fields: np.ndarray) -> np.ndarray:
    """From the fields [rows, n] of packing.py, to [n, 11 + 3 K] float32.

    Any training pixels follow as logarithms, so that a merged splat has their geometric mean.
    """
    a, b, c, d, e, f = np.nan_to_num(fields[packing.SHAPE : packing.LOG_OPACITY]).clip(
        -_LARGEST, _LARGEST
    )
    columns = [
        *fields[packing.POSITION : packing.SHAPE].clip(-_LARGEST, _LARGEST),
        *(a * a, a * b, b * b + c * c, a * d, b * d + c * e, d * d + e * e + f * f),
        *[np.exp2(fields[packing.LOG_OPACITY])] * 2,
        *packing.unpacked_sh(fields).clip(-_LARGEST, _LARGEST),
        *np.log2(fields[len(fields) - packing.training_rows_among(len(fields)) :]),
    ]
    return np.ascontiguousarray(np.array(columns, np.float32).T)


def fields_from_rows(rows: np.ndarray) -> np.ndarray:
    columns = np.ascontiguousarray(rows.T)
    xx, xy, yy, xz, yz, zz = columns[COVARIANCE:OPACITY].astype(np.float64)
    # Cholesky's factor. The floor is what float32 could not hold of a needle's thickness.
    floor = 1e-7 * (xx + yy + zz) + 1e-70
    a = np.sqrt(abs(xx) + floor)
    b, d = xy / a, xz / a
    c = np.sqrt((yy - b * b).clip(min=0) + floor)
    most = np.sqrt((zz - d * d).clip(min=0))
    e = ((yz - b * d) / c).clip(-most, most)
    shapes = np.array([a, b, c, d, e, np.sqrt(most * most - e * e)])
    opacities, dots = columns[OPACITY], columns[DOT_OPACITY]
    # Opaque dots overlap, and lose half of what they would add.
    gains = 1 + (dots / opacities - 1) * (0.5 + 0.5 / (1 + dots) ** 2)
    crowds = np.nan_to_num(np.log2(gains)).clip(0, _MOST_DOUBLINGS)
    codes = np.rint(packing.CROWD_STEPS * crowds).astype(np.int32) * packing.CLUSTER
    sources = ~(codes + np.arange(len(rows)) % packing.CLUSTER)
    sh, pixels = _sh_and_training_pixels(rows)
    fields = fields_of(rows[:, :COVARIANCE], shapes, opacities, sources, sh)
    return fields if pixels is None else np.concatenate([fields, pixels.T])


def splats_from_rows(rows: np.ndarray, traits: Traits) -> Splats:
    covariances = np.zeros((len(rows), 3, 3))
    covariances[:, *_LOWER] = rows[:, COVARIANCE:OPACITY]
    variances, axes = np.linalg.eigh(covariances)
    rotations = from_axes(axes)
    scales = np.sqrt(variances.clip(min=0))
    sh, pixels = _sh_and_training_pixels(rows)
    arrays = rows[:, :COVARIANCE], scales, rotations, rows[:, OPACITY], sh.reshape(len(sh), -1, 3)
    return Splats(*arrays, traits=traits, training_pixels=pixels)


def _sh_and_training_pixels(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray | None]:
    """[n, 3 K], and [n, 2] if the rows have them."""
    if (rows.shape[1] - SH) % 3 == 0:
        return rows[:, SH:], None
    return rows[:, SH : -packing.TRAINING_ROWS], np.exp2(rows[:, -packing.TRAINING_ROWS :])
