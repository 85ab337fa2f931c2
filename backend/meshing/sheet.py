"""A mesh that lies across the whole picture, at a given depth in each pixel."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.ndimage import distance_transform_edt

from ..shot.take import FrameBand
from .triangles import triangulate

# The share by which its depth may be off.
TOLERANCE = 0.004
# For a whole frame. Grass would take one for each pixel, which an engine is slow to load.
_MOST_VERTICES = 250_000
_LONGEST_SIDE = 64  # in pixels
# In radians. A panorama's triangles cut corners, by less than the tolerance at this size.
_WIDEST_ANGLE = 0.1
# A face is a cliff if it spans this share of its depth, and is seen at a smaller cosine than this.
CLIFF_HEIGHT, _CLIFF_COSINE = 0.05, 0.1


class Sheet(NamedTuple):
    vertices: np.ndarray  # [V, 3] float32, in the world
    triangles: np.ndarray  # [F, 3] int32
    # [V, 3] float32: u w, v w and w, where u and v run from 0 to 1 across and up the frame. These
    # three can be interpolated over a face, which u and v cannot.
    places: np.ndarray
    is_cliff: np.ndarray  # [F], it only joins something near to something far


def filled(values: np.ndarray, is_known: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each pixel's nearest known value [h, w, ...], and how far away that is [h, w]."""
    if is_known.all() or not is_known.any():
        return values, np.where(is_known, 0, np.inf)
    nearest = np.empty((2, *is_known.shape), np.int32)
    distances = np.empty(is_known.shape)
    distance_transform_edt(~is_known, return_indices=True, distances=distances, indices=nearest)
    return values[*nearest], distances


def band_sheet(
    band: FrameBand, depths: np.ndarray, distances: np.ndarray, overlap: float, overhang: float
) -> Sheet:
    """depths, distances: [h, w], of the band's take, as filled() gives them.

    overlap, overhang: how many pixels it reaches into the next band, and beyond the picture.
    """
    take, core = band
    shot = take.shot
    camera = shot.camera
    # Inside what the engine draws.
    depths = depths[core].clip(1.01 * camera.near, 0.98 * min(camera.far, 1e9))
    depths = np.pad(depths.astype(np.float32), 1, "edge")
    centres_x, centres_y = take.pixel_centres
    above = overlap if core.start else overhang
    below = overlap if core.stop < take.shape[0] else overhang
    x = _widened(centres_x[0], overhang, overhang)
    y = _widened(centres_y[core, 0], above, below)

    cell = _LONGEST_SIDE
    if shot.panorama:
        cell = min(cell, 2 ** max(int(math.log2(_WIDEST_ANGLE / shot.panorama.pixel_angle)), 0))
    is_perspective = not (shot.panorama or camera.orthographic)
    share_of_frame = depths.size / (camera.width * camera.height)
    triangles = triangulate(
        1 / depths if is_perspective else depths,  # what changes evenly across a plane
        np.pad(distances[core], 1, "edge"),
        cell,
        TOLERANCE,
        math.ceil(_MOST_VERTICES * share_of_frame),
    )
    used, triangles = np.unique(triangles, return_inverse=True)
    rows, columns = np.divmod(used, len(x))
    x, y, depths = x[columns], y[rows], depths.ravel()[used]
    if shot.panorama:  # beyond a full turn, a fisheye's corners would fold back into its picture
        triangles = triangles[shot.panorama.shows(x, y, 2 * math.pi)[triangles].any(axis=1)]
    vertices = shot.points_at(x, y, depths)
    weights = depths if is_perspective else np.ones_like(depths)
    places = np.column_stack([x / camera.width, 1 - y / camera.height, np.ones_like(x)])
    rays = vertices - shot.points_at(x, y, 0 * depths)
    return Sheet(
        vertices.astype(np.float32),
        triangles.astype(np.int32),
        (places * weights[:, None]).astype(np.float32),
        _is_cliff(vertices[triangles], depths[triangles], rays[triangles[:, 0]]),
    )


def joined(sheets: Sequence[Sheet]) -> Sheet:
    starts = np.cumsum([0, *(len(sheet.vertices) for sheet in sheets[:-1])]).tolist()
    renumbered = [
        sheet._replace(triangles=sheet.triangles + start)
        for sheet, start in zip(sheets, starts, strict=True)
    ]
    return Sheet._make(map(np.concatenate, zip(*renumbered, strict=True)))


def _widened(centres: np.ndarray, before: float, after: float) -> np.ndarray:
    return np.concatenate([[centres[0] - 0.5 - before], centres, [centres[-1] + 0.5 + after]])


def _is_cliff(corners: np.ndarray, depths: np.ndarray, rays: np.ndarray) -> np.ndarray:
    """corners: [F, 3, 3]. depths: [F, 3]. rays: [F, 3], from the camera."""
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    lengths = np.linalg.norm(normals, axis=1) * np.linalg.norm(rays, axis=1)
    is_steep = abs(np.vecdot(normals, rays)) < _CLIFF_COSINE * lengths
    return is_steep & (np.ptp(depths, axis=1) > CLIFF_HEIGHT * depths.min(axis=1))
