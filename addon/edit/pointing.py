"""Make Blender's click and its Frame Selected see a scan, and not only its box."""

import bpy
from bpy.types import Event, Object
from mathutils import Vector

from ..common.packages import package_problem
from ..common.types import Context, OperatorResult, untyped
from ..scan.identify import file_has_scans, is_scan

# In pixels from a region's bottom left corner, as Blender's own operators take it.
type _Location = tuple[int, int]


class VIEW3D_OT_tilesplat_click_select(bpy.types.Operator):
    """Select the scan or other object under the pointer"""

    bl_idname = "view3d.tilesplat_click_select"
    bl_label = "Select"
    bl_options = {"UNDO", "INTERNAL"}

    @classmethod
    def poll(cls, context: Context) -> bool:
        return context.region_data is not None and file_has_scans() and not package_problem()

    def invoke(self, context: Context, event: Event) -> OperatorResult:
        from ...backend import SplatError
        from ..scan.objects import deselect_all
        from .picking import pointer_in, scan_at

        keymap_options = context.window_manager.keyconfigs.active.preferences
        if event.type != getattr(keymap_options, "select_mouse", "LEFT") + "MOUSE":
            return {"PASS_THROUGH"}
        try:
            hit = scan_at(context, context.region, pointer_in(context.region, event))
        except SplatError:  # the view says what is wrong
            hit = None
        if hit is None or hit.scan.hide_select:
            return {"PASS_THROUGH"}
        location = event.mouse_region_x, event.mouse_region_y
        obj = _what_blender_would_select(context, location)
        if obj is None or is_scan(obj) or _is_behind(hit.point, obj, context, location):
            obj = hit.scan
        objects = context.view_layer.objects
        if event.shift and obj.select_get() and objects.active == obj:
            obj.select_set(False)
            return {"FINISHED"}
        if not event.shift:
            deselect_all(context)
        obj.select_set(True)
        objects.active = obj
        return {"FINISHED"}


def _what_blender_would_select(context: Context, location: _Location) -> Object | None:
    """The selection stays as it is."""
    from ..scan.objects import deselect_all

    selected = context.selected_objects
    active = context.view_layer.objects.active
    deselect_all(context)
    bpy.ops.view3d.select(location=location)
    chosen = context.selected_objects
    deselect_all(context)
    for obj in selected:
        obj.select_set(True)
    context.view_layer.objects.active = active
    return chosen[0] if chosen else None


def _is_behind(point: Vector, obj: Object, context: Context, location: _Location) -> bool:
    """Whether the object is a solid mesh behind that point. A wire is hit only on purpose."""
    from bpy_extras.view3d_utils import region_2d_to_origin_3d, region_2d_to_vector_3d

    if obj.type != "MESH" or obj.display_type in {"WIRE", "BOUNDS"}:
        return False
    origin = region_2d_to_origin_3d(context.region, context.region_data, location)
    direction = region_2d_to_vector_3d(context.region, context.region_data, location)
    to_local = obj.matrix_world.inverted_safe()
    is_hit, local_hit, _, _ = obj.ray_cast(to_local @ origin, to_local.to_3x3() @ direction)
    return is_hit and (obj.matrix_world @ local_hit - point).dot(direction) > 0


class VIEW3D_OT_tilesplat_frame(bpy.types.Operator):
    """Move the view to the selection, without the floaters of its scans"""

    bl_idname = "view3d.tilesplat_frame"
    bl_label = "Frame Selected Scan"

    @classmethod
    def poll(cls, context: Context) -> bool:
        is_view = getattr(context.space_data, "type", "") == "VIEW_3D"
        return is_view and any(map(is_scan, context.selected_objects)) and not package_problem()

    def execute(self, context: Context) -> OperatorResult:
        import numpy as np

        from ...backend import SplatError
        from ...backend.editing.placing import subject_box
        from ..scan.framing import frame_points
        from .picking import scans_of, world_corners

        view = context.region_data or context.space_data.region_3d
        if view.view_perspective == "CAMERA" and context.space_data.lock_camera:
            return {"PASS_THROUGH"}
        try:
            selected = [scan for scan in scans_of(context) if scan.owner.select_get()]
            boxes = [subject_box(scan.instance) for scan in selected]
        except SplatError:  # Blender's own Frame Selected takes over
            return {"PASS_THROUGH"}
        others = [obj for obj in context.selected_objects if not is_scan(obj)]
        frame_points(context.area, view, np.vstack([*boxes, *untyped(world_corners(others))]))
        return {"FINISHED"}
