"""Select splats, and delete or separate them."""

import math
from typing import TYPE_CHECKING

from bpy.props import EnumProperty
from bpy.types import Event, Region

from ..common.types import Context, OperatorResult, Pixel
from ..scan.identify import SELECTION_KEY, cloud_of, options_of, settings_of
from .base import ScanOperator, make_scan_active, renderer_of, scan_of
from .modal import PointerTool

if TYPE_CHECKING:
    import numpy as np

    from ...backend import Instance

_GESTURES = (
    ("BOX", "Box", "Drag a box to select splats"),
    ("LASSO", "Lasso", "Draw around splats to select them"),
    ("BRUSH", "Brush", "Paint over splats to select them"),
)
_HINTS = {gesture: hint for gesture, _, hint in _GESTURES}
_ACTIONS = (
    ("NONE", "None", "Deselect every splat"),
    ("INVERT", "Invert", "Select the other splats"),
)
_CIRCLE = [(math.cos(step * math.tau / 32), math.sin(step * math.tau / 32)) for step in range(33)]


class VIEW3D_OT_tilesplat_select(PointerTool):
    """Select splats of the active scan"""

    bl_idname = "view3d.tilesplat_select"
    bl_label = "Select Splats"

    gesture: EnumProperty(name="Gesture", description="How to select", items=_GESTURES)

    @classmethod
    def description(cls, context: Context, properties: "VIEW3D_OT_tilesplat_select") -> str:
        return _HINTS[properties.gesture]

    def hint(self) -> str:
        return f"{_HINTS[self.gesture]}. Ctrl deselects"

    def begin(self, context: Context) -> None:
        from .picking import placed_active_scan
        from .points import stored_splats

        stored_splats(scan_of(context), placed_active_scan(context).local)  # or it cannot be edited
        make_scan_active(context)
        self._path: list[Pixel] = []
        self._has_changed = False

    def result_of_leaving(self) -> OperatorResult:
        return {"FINISHED" if self._has_changed else "CANCELLED"}

    def handle(self, context: Context, event: Event, region: Region | None) -> OperatorResult:
        from .picking import pointer_in

        button = event.value if event.type == "LEFTMOUSE" else ""
        if not self._path:
            if region is None and button == "PRESS":  # the user goes on with a panel's button
                return {*self.result_of_leaving(), "PASS_THROUGH"}
            self.region = region
        if self.region is None:
            return {"RUNNING_MODAL"}
        pointer = pointer_in(self.region, event)
        radius = settings_of(context.scene).brush_radius
        if button == "PRESS" or (self._path and pointer != self._path[-1]):
            self._path.append(pointer)
        if button == "RELEASE" and self._path:
            self._apply_gesture(context, self.region, radius, selects=not event.ctrl)
            self._path = []
            self._has_changed = True
        self.outlines = self._outlines(pointer, radius)
        context.area.tag_redraw()
        return {"RUNNING_MODAL"}

    def _outlines(self, pointer: Pixel, radius: float) -> list[list[Pixel]]:
        x, y = pointer
        if self.gesture == "BRUSH":
            return [self._path, [(x + radius * cos, y + radius * sin) for cos, sin in _CIRCLE]]
        if self.gesture == "BOX" and self._path:
            start_x, start_y = start = self._path[0]
            return [[start, (start_x, y), pointer, (x, start_y), start]]
        return [self._path + self._path[:1]]

    def _apply_gesture(
        self, context: Context, region: Region, radius: float, selects: bool
    ) -> None:
        from ...backend.editing.selection import gesture_mask, splats_under
        from ..scan.selection import selection_of, set_selection
        from .picking import placed_active_scan, view_camera

        camera = view_camera(region)
        mask = gesture_mask(camera, self.gesture, self._path, radius)
        selects_hidden = settings_of(context.scene).select_depth == "THROUGH"
        renderer = None if selects_hidden else renderer_of(context)
        under = splats_under(placed_active_scan(context).instance, camera, mask, renderer)
        cloud = cloud_of(scan_of(context))
        before = selection_of(cloud, len(under))
        set_selection(cloud, before | under if selects else before & ~under)


class _SelectionOperator(ScanOperator):
    @classmethod
    def poll(cls, context: Context) -> bool:
        if not super().poll(context):
            return False
        cls.poll_message_set("Select some splats first")
        return SELECTION_KEY in cloud_of(scan_of(context))

    def selection(self, context: Context) -> tuple["Instance", "np.ndarray"]:
        """The scan's stored splats, and which of them are selected: [N] bool."""
        from ..scan.selection import selection_of
        from .points import stored_splats

        scan = scan_of(context)
        stored = stored_splats(scan)
        return stored, selection_of(cloud_of(scan), len(stored.splats))


class OBJECT_OT_tilesplat_select_all(_SelectionOperator):
    """Clear or invert the selection of splats"""

    bl_idname = "object.tilesplat_select_all"
    bl_label = "Select Splats"

    action: EnumProperty(name="Action", description="What to select", items=_ACTIONS)

    def run(self, context: Context) -> None:
        from ..scan.selection import clear_selection, set_selection

        cloud = cloud_of(scan_of(context))
        _, selected = self.selection(context)
        if self.action == "INVERT":
            set_selection(cloud, ~selected)
        else:
            clear_selection(cloud)


class OBJECT_OT_tilesplat_delete(_SelectionOperator):
    """Delete the selected splats"""

    bl_idname = "object.tilesplat_delete"
    bl_label = "Delete Splats"

    def run(self, context: Context) -> str:
        from .points import keep_only

        stored, selected = self.selection(context)
        keep_only(cloud_of(scan_of(context)), stored, ~selected)
        return f"Deleted {selected.sum():,} splats"


class OBJECT_OT_tilesplat_separate(_SelectionOperator):
    """Move the selected splats into a new scan"""

    bl_idname = "object.tilesplat_separate"
    bl_label = "Separate Splats"

    def run(self, context: Context) -> None:
        from .points import add_copy, keep_only

        scan = scan_of(context)
        stored, selected = self.selection(context)
        part_cloud = cloud_of(scan).copy()
        assert part_cloud
        keep_only(part_cloud, stored, selected)
        keep_only(cloud_of(scan), stored, ~selected)
        part = add_copy(context, scan, part_cloud)
        options_of(part).catches_shadows = False
        options_of(part).proxy = None
