"""The scene's camera, as the user's engine takes it."""

from dataclasses import replace
from typing import cast

import bpy
import numpy as np
from bpy.types import Depsgraph, Object, RenderSettings, Scene
from mathutils import Vector

from ...backend import Camera, SplatError
from ...backend.model.camera import FLIP_Y_AND_Z
from ...backend.shot import Aperture, Panorama
from ...backend.shot.stereo import Stereo
from ..common.types import cycles_of, untyped

# Steps at which the shutter's curve is read.
_CURVE_STEPS = 33
# In radians, a tenth of a pixel. The constant term of Blender's default fisheye is less.
_LEAST_ANGLE = 1e-4


def evaluated_scene(depsgraph: Depsgraph) -> Scene:
    return cast(Scene, depsgraph.scene_eval)


def frame_size(render: RenderSettings) -> tuple[int, int]:
    percent = render.resolution_percentage
    return render.resolution_x * percent // 100, render.resolution_y * percent // 100


def render_region(render: RenderSettings) -> tuple[slice, slice]:
    """The rows, from the top, and the columns of the frame that are rendered."""
    width, height = frame_size(render)
    if not render.use_border:
        return slice(0, height), slice(0, width)
    # In float32, as Blender has it: a border can fall on either side of a pixel.
    shares = [render.border_min_x, render.border_max_x, render.border_min_y, render.border_max_y]
    edges = np.multiply(shares, [width, width, height, height], dtype=np.float32)
    left, right, bottom, top = map(int, edges)
    return slice(height - top, height - bottom), slice(left, right)


def view_names(scene: Scene) -> list[str]:
    """Those that are rendered. Without stereoscopy there is one, with no name."""
    render = scene.render
    if not render.use_multiview:
        return [""]
    views = render.stereo_views if render.views_format == "STEREO_3D" else render.views
    return [view.name for view in views if view.use]


def camera_object(depsgraph: Depsgraph, view: str) -> Object:
    """Evaluated."""
    scene = untyped(depsgraph.scene)  # markers switch the original's camera
    camera = scene.camera
    if view and scene.render.views_format == "MULTIVIEW":  # each view has one, named by a suffix
        suffixes = [each.camera_suffix for each in scene.render.views]
        own_suffix = max(filter(camera.name.endswith, suffixes), key=len, default="")
        name = camera.name.removesuffix(own_suffix) + scene.render.views[view].camera_suffix
        camera = scene.objects.get(name, camera)
    camera = camera.evaluated_get(depsgraph)
    if camera.type != "CAMERA" or _lens_of(camera).type not in {"PERSP", "ORTHO", "PANO"}:
        raise SplatError(f"'{camera.name}' must be a perspective, orthographic or panoramic camera")
    return camera


def camera_from(obj: Object, depsgraph: Depsgraph, view: str) -> Camera:
    render = evaluated_scene(depsgraph).render
    lens = _lens_of(obj)
    width, height = frame_size(render)
    # Blender ignores a camera's scale.
    pose = np.array(obj.matrix_world.normalized(), np.float64)
    stereo = _stereo_of(obj) if view and render.views_format == "STEREO_3D" else None
    is_left = view == "left"
    world_to_view = np.linalg.inv(pose @ stereo.pose(is_left) if stereo else pose)
    if lens.type == "PANO":  # only the pose counts
        camera = Camera(width, height, 1, 1, 0, 0, FLIP_Y_AND_Z @ world_to_view)
    else:
        projection = obj.calc_matrix_camera(
            depsgraph,
            x=width,
            y=height,
            scale_x=render.pixel_aspect_x,
            scale_y=render.pixel_aspect_y,
        )
        camera = Camera.from_opengl(world_to_view, np.array(projection), width, height)
        if stereo:
            # Blender takes the sensor's width whatever its fit, and shifts by the fitted side.
            shift = stereo.tangent_shift(is_left) * lens.lens / lens.sensor_width
            camera = replace(camera, cx=camera.cx - shift * _fitted_side(lens, render))
    return replace(camera, near=lens.clip_start, far=lens.clip_end)


def _stereo_of(camera: Object) -> Stereo:
    stereo = untyped(_lens_of(camera).stereo)
    if stereo.use_spherical_stereo and _lens_of(camera).type != "ORTHO":
        raise SplatError(f"Turn off Spherical Stereo on '{camera.name}': scans cannot be drawn so")
    distances = stereo.interocular_distance, stereo.convergence_distance
    return Stereo(stereo.convergence_mode, stereo.pivot, *distances)


def _fitted_side(lens: bpy.types.Camera, render: RenderSettings) -> float:
    """The side of the frame that the sensor is fitted to, in the width of a pixel."""
    width, height = frame_size(render)
    height *= render.pixel_aspect_y / render.pixel_aspect_x
    return {"HORIZONTAL": width, "VERTICAL": height}.get(lens.sensor_fit, max(width, height))


def panorama_from(obj: Object, render: RenderSettings) -> Panorama | None:
    lens = _lens_of(obj)
    if lens.type != "PANO":
        return None
    if render.engine != "CYCLES":
        raise SplatError(f"The panoramic camera '{obj.name}' needs Cycles")
    if lens.dof.use_dof:
        raise SplatError(f"The panorama '{obj.name}' must have no depth of field")
    width, height = frame_size(render)
    aspect = width * render.pixel_aspect_x / (height * render.pixel_aspect_y)
    sensor = lens.sensor_height if lens.sensor_fit == "VERTICAL" else lens.sensor_width
    sensor_width = sensor * width / _fitted_side(lens, render)
    middle = 0, 0
    terms = (1.0,)
    if lens.panorama_type == "EQUIRECTANGULAR":
        kind = "equirectangular"
        span = lens.longitude_max - lens.longitude_min, lens.latitude_max - lens.latitude_min
        if not all(span):
            raise SplatError(f"The panoramic camera '{obj.name}' has no width or no height")
        middle = lens.longitude_min + span[0] / 2, span[1] / 2 - lens.latitude_max
    elif lens.panorama_type == "FISHEYE_EQUIDISTANT":
        kind = "equidistant"
        span = lens.fisheye_fov, lens.fisheye_fov
    elif lens.panorama_type == "FISHEYE_EQUISOLID":
        kind = "equisolid"
        span = sensor_width / lens.fisheye_lens, sensor_width / lens.fisheye_lens / aspect
    elif lens.panorama_type == "FISHEYE_LENS_POLYNOMIAL":
        kind = "polynomial"
        span = sensor_width, sensor_width / aspect
        terms = _polynomial_of(obj)
    else:
        raise SplatError(f"The panorama '{obj.name}' must be equirectangular or a fisheye")
    start = middle[0] + (lens.shift_x - 0.5) * span[0], middle[1] - (lens.shift_y + 0.5) * span[1]
    return Panorama(kind, width, height, start, span, lens.fisheye_fov, terms)


def _polynomial_of(camera: Object) -> tuple[float, ...]:
    """Cycles' gives minus the angle."""
    lens = _lens_of(camera)
    constant, *terms = (-getattr(lens, f"fisheye_polynomial_k{power}") for power in range(5))
    if abs(constant) > _LEAST_ANGLE or terms[0] <= 0:
        raise SplatError(f"The fisheye '{camera.name}' must have a K0 of 0 and a negative K1")
    return tuple(terms)


def focus_distance_to(point: Vector, camera: Object) -> float:
    """Along the camera's axis, to a point in the world."""
    pose = camera.matrix_world.normalized()
    return abs((point - pose.translation).dot(untyped(pose.col)[2].xyz))


def aperture_from(obj: Object, scene: Scene) -> Aperture | None:
    lens = _lens_of(obj)
    dof = lens.dof
    engine_blurs = scene.render.engine != "BLENDER_WORKBENCH" or scene.display.shading.use_dof
    if not (dof and dof.use_dof and engine_blurs):
        return None
    focus = dof.focus_distance
    if target := dof.focus_object:
        bone = target.pose.bones.get(dof.focus_subtarget) if target.pose else None
        point = target.matrix_world @ bone.head if bone else target.matrix_world.translation
        focus = focus_distance_to(point, obj)
    focal_length = 1 if lens.type == "ORTHO" else lens.lens / 1000  # in metres, as Cycles has it
    return Aperture(
        radius=focal_length / (2 * max(dof.aperture_fstop, 1e-5)),
        focus=max(focus, 1e-5),
        blades=dof.aperture_blades,
        rotation=dof.aperture_rotation,
        ratio=dof.aperture_ratio,
    )


def shutter_curve(scene: Scene) -> tuple[float, ...]:
    """How far the shutter is open, at even steps. scene: the original, and not the evaluated."""
    if not (scene.render.use_motion_blur and scene.render.engine == "CYCLES"):
        return 1.0, 1.0
    if cycles_of(scene).rolling_shutter_type != "NONE":
        raise SplatError("Scans cannot be rendered with a rolling shutter")
    mapping = scene.render.motion_blur_shutter_curve
    mapping.initialize()
    return tuple(mapping.evaluate(mapping.curves[0], x) for x in np.linspace(0, 1, _CURVE_STEPS))


def _lens_of(camera: Object) -> bpy.types.Camera:
    return cast(bpy.types.Camera, camera.data)
