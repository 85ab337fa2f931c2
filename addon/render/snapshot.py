"""All that one view layer's splats need from the scene, taken as the user's engine sees it."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from ...backend import Camera, Instance, Settings, SplatError
from ..choices import backend_from, settings_from
from ..scan.objects import placed_scans
from .view_transform import ColourSetup, colour_setup

_MIST_EXPONENTS = {"QUADRATIC": 2.0, "LINEAR": 1.0, "INVERSE_QUADRATIC": 0.5}


class Snapshot(NamedTuple):
    instances: list[Instance]
    camera: Camera
    settings: Settings
    backend: str | None
    colour: ColourSetup
    mist: tuple[float, float, float] | None  # start, span and exponent


def take_snapshot(depsgraph: Any) -> Snapshot | None:
    """None if the layer holds no scan."""
    instances = [scan.instance for scan in placed_scans(depsgraph)]
    if not instances:
        return None
    scene = depsgraph.scene_eval
    if scene.render.use_multiview:
        raise SplatError("Scans cannot be rendered in stereo. Turn off Output > Stereoscopy")
    mist = scene.world.mist_settings if scene.world else None
    panel = scene.tilesplat
    return Snapshot(
        instances,
        _camera(depsgraph),
        settings_from(panel, panel.render),
        backend_from(panel),
        colour_setup(scene),
        (mist.start, mist.depth, _MIST_EXPONENTS[mist.falloff]) if mist else None,
    )


def frame_size(render: Any) -> tuple[int, int]:
    percent = render.resolution_percentage
    return render.resolution_x * percent // 100, render.resolution_y * percent // 100


def render_region(render: Any) -> tuple[slice, slice]:
    """The rows, from the top, and the columns of the frame that are rendered."""
    width, height = frame_size(render)
    if not render.use_border:
        return slice(0, height), slice(0, width)
    # In float32, as Blender has it: a border can fall on either side of a pixel.
    shares = [render.border_min_x, render.border_max_x, render.border_min_y, render.border_max_y]
    edges = np.multiply(shares, [width, width, height, height], dtype=np.float32)
    left, right, bottom, top = map(int, edges)
    return slice(height - top, height - bottom), slice(left, right)


def _camera(depsgraph: Any) -> Camera:
    render = depsgraph.scene_eval.render
    camera = depsgraph.scene.camera.evaluated_get(depsgraph)  # markers switch the original's
    if camera.type != "CAMERA" or camera.data.type not in {"PERSP", "ORTHO"}:
        raise SplatError(
            f"Scans need a perspective or orthographic camera, and '{camera.name}' is not"
        )
    width, height = frame_size(render)
    projection = camera.calc_matrix_camera(
        depsgraph, x=width, y=height, scale_x=render.pixel_aspect_x, scale_y=render.pixel_aspect_y
    )
    pose = np.array(
        camera.matrix_world.normalized(), np.float64
    )  # Blender ignores a camera's scale
    lens = Camera.from_opengl(np.linalg.inv(pose), projection, width, height)
    return replace(lens, near=camera.data.clip_start, far=camera.data.clip_end)
