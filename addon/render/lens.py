"""The scene's camera, as the user's engine takes it."""

from dataclasses import replace
from typing import Any

import numpy as np

from ...backend import Camera, SplatError
from ...backend.model.camera import FLIP_Y_AND_Z
from ...backend.shot import Aperture, Panorama

# Steps at which the shutter's curve is read.
_CURVE_STEPS = 33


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


def camera_object(depsgraph: Any) -> Any:
    camera = depsgraph.scene.camera.evaluated_get(depsgraph)  # markers switch the original's
    if camera.type != "CAMERA" or camera.data.type not in {"PERSP", "ORTHO", "PANO"}:
        raise SplatError(f"'{camera.name}' must be a perspective, orthographic or panoramic camera")
    return camera


def camera_from(thing: Any, depsgraph: Any) -> Camera:
    render, lens = depsgraph.scene_eval.render, thing.data
    width, height = frame_size(render)
    pose = np.array(thing.matrix_world.normalized(), np.float64)  # Blender ignores a camera's scale
    if lens.type == "PANO":
        camera = Camera(width, height, 1, 1, 0, 0, FLIP_Y_AND_Z @ np.linalg.inv(pose))
    else:
        aspect = {"scale_x": render.pixel_aspect_x, "scale_y": render.pixel_aspect_y}
        projection = thing.calc_matrix_camera(depsgraph, x=width, y=height, **aspect)
        camera = Camera.from_opengl(np.linalg.inv(pose), projection, width, height)
    return replace(camera, near=lens.clip_start, far=lens.clip_end)


def panorama_from(thing: Any, render: Any) -> Panorama | None:
    lens, size = thing.data, frame_size(render)
    if lens.type != "PANO":
        return None
    if render.engine != "CYCLES":
        raise SplatError(f"The panoramic camera '{thing.name}' needs Cycles")
    if lens.dof.use_dof or lens.shift_x or lens.shift_y:
        raise SplatError(f"The panorama '{thing.name}' must have no depth of field and no shift")
    if lens.panorama_type == "EQUIRECTANGULAR":
        span = lens.longitude_max - lens.longitude_min, lens.latitude_max - lens.latitude_min
        if not all(span):
            raise SplatError(f"The panoramic camera '{thing.name}' has no width or no height")
        return Panorama("equirectangular", *size, (lens.longitude_min, -lens.latitude_max), span)
    if lens.panorama_type == "FISHEYE_EQUIDISTANT":
        kind, across, down = "equidistant", lens.fisheye_fov, lens.fisheye_fov
    elif lens.panorama_type == "FISHEYE_EQUISOLID":
        aspect = size[0] * render.pixel_aspect_x / (size[1] * render.pixel_aspect_y)
        side = lens.sensor_height if lens.sensor_fit == "VERTICAL" else lens.sensor_width
        fits_width = lens.sensor_fit == "HORIZONTAL" or (lens.sensor_fit == "AUTO" and aspect > 1)
        across = side * (1 if fits_width else aspect) / lens.fisheye_lens
        kind, down = "equisolid", across / aspect
    else:
        raise SplatError(
            f"The panorama '{thing.name}' must be equirectangular, equidistant or equisolid"
        )
    return Panorama(kind, *size, (-across / 2, -down / 2), (across, down), lens.fisheye_fov)


def aperture_from(thing: Any, scene: Any) -> Aperture | None:
    lens, dof = thing.data, thing.data.dof
    if not dof.use_dof or (
        scene.render.engine == "BLENDER_WORKBENCH" and not scene.display.shading.use_dof
    ):
        return None
    focus = dof.focus_distance
    if target := dof.focus_object:
        bone = target.pose.bones.get(dof.focus_subtarget) if target.pose else None
        place = target.matrix_world @ bone.head if bone else target.matrix_world.translation
        pose = thing.matrix_world.normalized()
        focus = abs((place - pose.translation).dot(pose.col[2].xyz))
    focal_length = 1 if lens.type == "ORTHO" else lens.lens / 1000
    radius = focal_length / (2 * max(dof.aperture_fstop, 1e-5))
    shape = dof.aperture_blades, dof.aperture_rotation, dof.aperture_ratio
    return Aperture(radius, max(focus, 1e-5), *shape)


def shutter_curve(scene: Any) -> tuple[float, ...]:
    """scene: the original, whose curve may be evaluated."""
    if not (scene.render.use_motion_blur and scene.render.engine == "CYCLES"):
        return 1.0, 1.0
    if scene.cycles.rolling_shutter_type != "NONE":
        raise SplatError("Scans cannot be rendered with a rolling shutter")
    mapping = scene.render.motion_blur_shutter_curve
    mapping.initialize()
    return tuple(mapping.evaluate(mapping.curves[0], x) for x in np.linspace(0, 1, _CURVE_STEPS))
