"""Which splats a box, a lasso or a brush stroke takes. They are judged by their centres."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import numpy as np
from PIL import Image, ImageDraw
from scipy.ndimage import maximum_filter

from ..host.errors import SplatError
from ..kernels.jit import kernel
from ..kernels.vector_math import dot, minus
from ..model.bake import baked, left_by_crops
from ..model.camera import Camera
from ..model.settings import Settings
from ..model.splats import FIELDS, Instance, Splats
from ..raster.view import View, view_of
from ..renderer import Renderer

# The surface is drawn at this fraction of the resolution.
_STEP = 2
# A surface is several splats thick: this share of its distance, and this many of their own sizes.
_THICKNESS, _SIGMAS = 0.01, 3.5

type Gesture = Literal["BOX", "LASSO", "BRUSH"]


def gesture_mask(
    camera: Camera, kind: Gesture, path: Sequence[tuple[float, float]], radius: float = 0
) -> np.ndarray:
    """[H, W] bool. path: in pixels from the top left corner. radius: the brush's."""
    picture = Image.new("1", (camera.width, camera.height))
    pen = ImageDraw.Draw(picture)
    if kind == "BOX":
        xs, ys = zip(path[0], path[-1], strict=True)
        pen.rectangle((min(xs), min(ys), max(xs), max(ys)), 1)
    elif kind == "LASSO" and len(path) > 2:
        pen.polygon(list(path), 1)
    elif kind == "BRUSH":
        pen.line(list(path), 1, round(2 * radius))
        for place in path:
            pen.circle(place, radius, 1)
    return np.array(picture)


def splats_under(
    instance: Instance, camera: Camera, mask: np.ndarray, renderer: Renderer | None = None
) -> np.ndarray:
    """Which splats [N] lie under a mask [H, W]. With a renderer, only those that are seen."""
    splats = instance.splats
    taken = np.zeros(len(instance.splats), bool)
    if not mask.any():
        return taken
    top, bottom = np.flatnonzero(mask.any(axis=1))[[0, -1]].tolist()
    left, right = np.flatnonzero(mask.any(axis=0))[[0, -1]].tolist()
    size = {"width": right + 1 - left, "height": bottom + 1 - top}
    window = replace(camera, cx=camera.cx - left, cy=camera.cy - top, **size)
    surface = _surface(instance, window, renderer) if renderer else np.empty((0, 0), np.float32)
    inside = np.ascontiguousarray(mask[top : bottom + 1, left : right + 1])
    _take(splats.positions, splats.scales, view_of(window, instance), inside, surface, taken)
    if instance.crops:
        taken[taken] = left_by_crops(instance, taken) > 0
    return taken


def with_some_moved(splats: Splats, rows: np.ndarray, matrix: np.ndarray) -> Splats:
    """Those rows are moved by the matrix [4, 4], with their shapes and SH."""
    moved = baked(splats.take(rows), matrix)
    if moved.dropped > splats.dropped:
        raise SplatError("That would move splats farther than a number can hold")
    arrays = {name: getattr(splats, name).copy() for name in FIELDS}
    for name, array in arrays.items():
        array[rows] = getattr(moved, name)
    return splats.replace(**arrays)


def _surface(instance: Instance, camera: Camera, renderer: Renderer) -> np.ndarray:
    """[H / 2, W / 2], the farthest depth around each place. Infinite where little is hidden."""
    settings = Settings(sh_degree=0, fast=True)
    frame = renderer.render(
        camera.coarser(_STEP), settings, instances=[instance], with_depth=True
    ).to_numpy()
    assert frame.depths is not None
    depths = maximum_filter(np.where(frame.rgba[..., 3] > 0.5, frame.depths[0], -np.inf), 3)
    return np.where(np.isfinite(depths), depths, np.inf)


@kernel
def _take(
    positions: np.ndarray,
    scales: np.ndarray,
    view: View,
    mask: np.ndarray,
    surface: np.ndarray,
    taken: np.ndarray,
) -> None:
    scale = math.sqrt(dot(view.row_z, view.row_z))
    for splat in range(len(positions)):
        offset = minus((positions[splat, 0], positions[splat, 1], positions[splat, 2]), view.eye)
        depth = dot(offset, view.row_z) + view.shift[2]
        zoom = 1.0 if view.orthographic else 1 / depth
        x = (dot(offset, view.row_x) + view.shift[0]) * zoom * view.fx + view.cx
        y = (dot(offset, view.row_y) + view.shift[1]) * zoom * view.fy + view.cy
        if view.near <= depth <= view.far and 0 <= x < view.width and 0 <= y < view.height:
            taken[splat] = mask[int(y), int(x)]
            if taken[splat] and len(surface):
                size = scale * max(
                    abs(scales[splat, 0]), abs(scales[splat, 1]), abs(scales[splat, 2])
                )
                thickness = _THICKNESS * (view.width / view.fx if view.orthographic else depth)
                taken[splat] = (
                    depth - thickness - _SIGMAS * size <= surface[int(y) // _STEP, int(x) // _STEP]
                )
