"""How a frame's camera sees each instance, in the terms that a cut is chosen in."""

import numpy as np

from ..layout.rules import BLUR_SIGMAS
from ..lod.cluster_errors import LodViews, lod_view_table
from ..lod.occlusion import NO_OCCLUSION
from ..model.camera import Camera
from .backend import Job
from .view import BLUR_COLUMN, EYE, ROWS, SHIFT, crops_from_eyes


def lod_views_of(job: Job, views: np.ndarray, owners: np.ndarray) -> LodViews:
    """views: the table of all the job's instances. owners: those that have trees."""
    crops = crops_from_eyes(job.instances, views)
    crop_starts = np.cumsum([0, *(len(instance.crops) for instance in job.instances)])
    crop_ranges = np.column_stack([crop_starts[owners], crop_starts[owners + 1]])
    views = views[owners]
    rows = views[:, ROWS].reshape(-1, 3, 3)
    offsets = views[:, SHIFT, None] - rows @ views[:, EYE, None]
    to_camera = np.concatenate([rows, offsets], 2)
    planes = _frustum_planes(job.camera, views)
    table = lod_view_table(planes, to_camera, views[:, EYE], crop_ranges, job.camera)
    return LodViews(table, crops, NO_OCCLUSION)


def _frustum_planes(camera: Camera, views: np.ndarray) -> np.ndarray:
    """[I, 6, 8]. A box and a reach miss the picture if a row times them and a 1 is positive.

    A splat misses the picture when its centre is outside a side of the frustum by more than its
    linearised projection can reach, so nothing is dropped that would have drawn a pixel.
    """
    rows = views[:, ROWS].reshape(-1, 3, 3)
    lengths = np.linalg.norm(rows, axis=2)  # [I, 3]
    pads = BLUR_SIGMAS * np.sqrt(views[:, BLUR_COLUMN])
    # In the camera's space: a plane's outward normal, its constant, and the weight of the reach.
    planes = np.zeros((len(views), 6, 5))
    planes[:, :2, 2:4] = (-1, camera.near), (1, -camera.far)
    tangents = abs(np.reshape(camera.clamped_tangents, (2, 2))).max(axis=1)
    for axis, focal, centre, size in (
        (0, camera.fx, camera.cx, camera.width),
        (1, camera.fy, camera.cy, camera.height),
    ):
        sides = planes[:, 2 + 2 * axis : 4 + 2 * axis]
        sides[:, :, axis] = -1, 1
        edges = (pads[:, None] + (centre, size - centre)) / focal
        sides[:, :, 3 if camera.orthographic else 2] = -edges
        slant = 0 if camera.orthographic else tangents[axis]
        sides[:, :, 4] = (lengths[:, axis] + slant * lengths[:, 2])[:, None]
    normals = planes[:, :, :3] @ rows  # [I, 6, 3], in the object's space
    constants = planes[:, :, :3] @ views[:, SHIFT, None] - normals @ views[:, EYE, None]
    return np.concatenate(
        [normals, -abs(normals), -planes[:, :, 4:], constants + planes[:, :, 3:4]], axis=2
    )
