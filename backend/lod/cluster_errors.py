"""How wrong a cluster of merged splats looks to a camera. The functions take its node."""

import math
from typing import Any

import numpy as np

from ..kernels.jit import helper, inline
from ..model.camera import Camera
from .tree import ERROR, REACH

# Of the farthest that any splat of a cluster reaches, how far most of its colour does.
_CORE = 0.05
# What is left of the error of a cluster whose centres are all outside the picture.
_LEAST_SHARE = 0.005
# The columns of a row that says how the camera sees one instance. _SCALE is how the matrix scales
# lengths, and _FOCAL includes that. _NEAR is 0 if the camera is orthographic.
_PLANES, _MATRIX, _SCALE, _FOCAL, _NEAR, _LOD_VIEW_SIZE = 0, 48, 60, 61, 62, 63


def lod_view_table(planes: np.ndarray, to_camera: np.ndarray, camera: Camera) -> np.ndarray:
    """How the camera sees each instance, a row each. planes: [I, 6, 8]. to_camera: [I, 3, 4]."""
    table = np.empty((len(planes), _LOD_VIEW_SIZE))
    table[:, _PLANES:_MATRIX] = planes.reshape(len(table), -1)
    table[:, _MATRIX:_SCALE] = to_camera.reshape(len(table), -1)
    table[:, _SCALE] = np.linalg.norm(to_camera[:, :, :3], axis=(1, 2)) / math.sqrt(3)
    focal = math.sqrt(camera.fx * camera.fy) * camera.pixel_size  # a draft has the same cut
    table[:, _FOCAL] = focal * table[:, _SCALE]
    table[:, _NEAR] = 0 if camera.orthographic else camera.near
    return table


@helper
def share_in_view(node: Any, lod_view: np.ndarray) -> tuple[float, bool]:
    """Roughly what share of a cluster's centres is in the picture, and whether all are.

    The share is 0 only if none of its splats can reach the picture.
    """
    share, is_inside = 1.0, True
    for at in range(_PLANES, _MATRIX, 8):
        beyond = lod_view[at + REACH + 1]
        extent = 1e-30
        for axis in range(3):
            beyond += lod_view[at + axis] * node[axis]
            extent -= lod_view[at + 3 + axis] * node[3 + axis]
        is_inside &= beyond < -extent
        if beyond > 0:
            reach = -lod_view[at + REACH] * node[REACH]
            if beyond > extent + reach:
                return 0.0, False
            share *= max(0, 1 - beyond / (extent + _CORE * reach))
    return max(share, _LEAST_SHARE), is_inside


@inline
def zoom_of(node: Any, lod_view: np.ndarray) -> float:
    """The most pixels that a unit of length in the cluster takes."""
    if lod_view[_NEAR] == 0:
        return lod_view[_FOCAL]
    squares = depth = 0.0
    for at in range(_MATRIX, _SCALE, 4):
        depth = lod_view[at] * node[0] + lod_view[at + 1] * node[1] + lod_view[at + 2] * node[2]
        depth += lod_view[at + 3]
        squares += depth * depth
    # Half of the way to the box's nearest corner. What is beside the camera counts as far.
    margin = 0.5 * lod_view[_SCALE] * math.sqrt(node[3] ** 2 + node[4] ** 2 + node[5] ** 2)
    return lod_view[_FOCAL] / max(max(depth, 0.5 * math.sqrt(squares)) - margin, lod_view[_NEAR])


@inline
def error_on_screen(node: Any, share: float, zoom: float) -> float:
    """The cluster's error in square pixels. Positive and finite, even for a damaged scan."""
    error = share * node[ERROR] * zoom * zoom + 1e-200
    return error if 0 < error < 1e300 else 1e300
