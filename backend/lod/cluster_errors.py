"""How wrong a cluster of merged splats looks to a camera. The functions take its node."""

import math
from typing import Any, NamedTuple

import numpy as np

from ..kernels.jit import helper, inline
from ..kernels.lanes import floats, mask_bits
from ..layout.cropping import is_cropped_away
from ..model.camera import Camera
from .occlusion import Occlusion, visibility_of
from .tree import ERROR, REACH

# Of the farthest that any splat of a cluster reaches, how far most of its colour does.
_CORE = 0.05
# What is left of the error of a cluster whose centres are all outside the picture.
_LEAST_SHARE = 0.005
# The columns of a row that says how the camera sees one instance. _SCALE is how the matrix scales
# lengths, and _FOCAL includes that. _NEAR is 0 if the camera is orthographic.
# _EYE is where its crops count positions from, and _CROPS is their range.
_PLANES, _MATRIX, _SCALE, _FOCAL, _NEAR, _EYE, _CROPS, _LOD_VIEW_SIZE = (
    0,
    48,
    60,
    61,
    62,
    63,
    66,
    68,
)


class LodViews(NamedTuple):
    table: np.ndarray  # see lod_view_table
    crops: np.ndarray  # see crop_table
    occlusion: Occlusion


def lod_view_table(
    planes: np.ndarray,
    to_camera: np.ndarray,
    eyes: np.ndarray,
    crop_ranges: np.ndarray,
    camera: Camera,
) -> np.ndarray:
    """How the camera sees each instance, a row each. From [I, 6, 8], [I, 3, 4], [I, 3], [I, 2]."""
    table = np.empty((len(planes), _LOD_VIEW_SIZE))
    table[:, _EYE:_CROPS] = eyes
    table[:, _CROPS:] = crop_ranges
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
def is_cropped(node: Any, lod_view: np.ndarray, crops: np.ndarray) -> bool:
    """Whether its instance's crops leave none of its splats."""
    first, end = int(lod_view[_CROPS]), int(lod_view[_CROPS + 1])
    if first == end:
        return False
    x, y, z = node[0] - lod_view[_EYE], node[1] - lod_view[_EYE + 1], node[2] - lod_view[_EYE + 2]
    half = floats(node[3]), floats(node[4]), floats(node[5])
    return (
        mask_bits(is_cropped_away(crops[first:end], (floats(x), floats(y), floats(z)), half)) != 0
    )


@inline
def _range_along(node: Any, lod_view: np.ndarray, axis: int) -> tuple[float, float]:
    """Of its centres, along one of the camera's axes."""
    at = _MATRIX + 4 * axis
    middle, extent = lod_view[at + 3], 0.0
    for own in range(3):
        middle += lod_view[at + own] * node[own]
        extent += abs(lod_view[at + own]) * node[3 + own]
    return middle - extent, middle + extent


@inline
def _tangents(span: tuple[float, float], near: float, far: float) -> tuple[float, float]:
    return min(span[0] / near, span[0] / far), max(span[1] / near, span[1] / far)


@inline
def share_unhidden(node: Any, lod_view: np.ndarray, occlusion: Occlusion) -> float:
    """Roughly what share of a cluster nearer splats leave to be seen. It is never 0."""
    if not len(occlusion.sums):
        return 1.0
    across, down = _range_along(node, lod_view, 0), _range_along(node, lod_view, 1)
    near, far = _range_along(node, lod_view, 2)
    if lod_view[_NEAR] == 0:
        return visibility_of(occlusion, across, down, near)
    if not near > 0:
        return 1.0
    across, down = _tangents(across, near, far), _tangents(down, near, far)
    return visibility_of(occlusion, across, down, math.log2(near))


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
