"""Move a 3D view to show scans, and find what hides a new one."""

from collections import Counter

import numpy as np
from bpy.types import Area, Object, RegionView3D, SpaceView3D
from mathutils import Vector

from ...backend import SplatError
from ...backend.editing.placing import sample_of, subject_box
from ..common.types import Context
from .obstacle import Obstacle, note_obstacle
from .placed import scans_in

# Blender's viewport has a sensor this wide, in millimetres, and leaves this margin as it frames.
_VIEW_SENSOR = 72
_MARGIN = 1.2
# Rays are cast to this many splats. An object that stops this share of them hides the scan.
_RAYS = 100
_HIDDEN_SHARE = 0.4
# A ray stops at this share of the way, so that a floor which the scan lies on is no obstacle.
_SHORT_OF_THE_SPLAT = 0.98


def frame_points(area: Area, view: RegionView3D, points: np.ndarray) -> None:
    """points: [n, 3], in the world."""
    space = area.spaces.active
    assert isinstance(space, SpaceView3D)
    low = points.min(axis=0)
    high = points.max(axis=0)
    aspect = max(area.width / area.height, area.height / area.width)
    size = _MARGIN * float(np.linalg.norm(high - low))
    if view.view_perspective == "CAMERA":
        view.view_perspective = "PERSP"
    view.view_location = ((low + high) / 2).tolist()
    view.view_distance = max(size * aspect * space.lens / _VIEW_SENSOR, 2 * space.clip_start)


def show_selected_scans(context: Context) -> str | None:
    """Frame them in the user's 3D view. Returns a warning if an object hides one of them."""
    area = _users_view(context)
    view = getattr(area and area.spaces.active, "region_3d", None)
    if area is None or view is None:
        return None
    try:
        placed = scans_in(context.evaluated_depsgraph_get()).placed
        scans = [scan for scan in placed if scan.owner.select_get()]
        boxes = [subject_box(scan.instance) for scan in scans]
    except SplatError:  # there is nothing to see, or the view says what is wrong
        return None
    if not scans:
        return None
    if view.view_perspective != "CAMERA":  # somebody who looks through the camera wants to stay
        frame_points(area, view, np.vstack(boxes))
    # A view that frames a small scan may be inside the default cube, where the camera is not.
    eyes = [view.view_location + view.view_rotation @ Vector((0, 0, view.view_distance))]
    if context.scene.camera:
        eyes.append(context.scene.camera.matrix_world.translation)
    for scan in scans:
        points, _ = sample_of(scan.instance)
        for eye in eyes:
            if obj := _obstacle(context, points[:_RAYS], eye):
                return note_obstacle(Obstacle.between(scan.owner, obj))
    return None


def _users_view(context: Context) -> Area | None:
    """The 3D view that the operator was called in, or else the window's largest."""
    if context.area and context.area.type == "VIEW_3D":
        return context.area
    areas = context.screen.areas if context.screen else []
    views = [area for area in areas if area.type == "VIEW_3D"]
    return max(views, key=lambda area: area.width * area.height, default=None)


def _obstacle(context: Context, points: np.ndarray, eye: Vector) -> Object | None:
    """The solid object that stands between the eye and many of the points [n, 3], if any does."""
    depsgraph = context.evaluated_depsgraph_get()
    hits: Counter[Object] = Counter()
    for point in map(Vector, points.tolist()):
        ray = point - eye
        is_hit, *_, obj, _ = context.scene.ray_cast(
            depsgraph, eye, ray.normalized(), distance=_SHORT_OF_THE_SPLAT * ray.length
        )
        if is_hit and obj and obj.display_type not in {"WIRE", "BOUNDS"}:
            hits[obj] += 1
    for obj, count in hits.most_common(1):
        if count >= _HIDDEN_SHARE * len(points):
            return obj
    return None
