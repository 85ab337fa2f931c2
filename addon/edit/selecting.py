"""Select splats, and delete or separate them. Join scans."""

# Blender declares properties with calls where types would go.
# pyright: reportInvalidTypeForm=false

import math
from typing import Any

import bpy
from bpy.props import EnumProperty

from ..scan.marks import SELECTION_KEY, is_scan
from .base import ScanOperator, keep_in_hand, renderer_of
from .modal import PointerTool

_GESTURES = (
    ("BOX", "Box", "Drag a box to select splats"),
    ("LASSO", "Lasso", "Draw around splats to select them"),
    ("BRUSH", "Brush", "Paint over splats to select them"),
)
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
    def description(cls, context: Any, properties: Any) -> str:
        return next(text for name, _, text in _GESTURES if name == properties.gesture)

    def hint(self) -> str:
        return f"{self.description(None, self)}. Ctrl deselects"

    def begin(self, context: Any) -> None:
        from .points import own_splats
        from .sight import active_scan

        own_splats(context.object, active_scan(context).local)
        keep_in_hand(context)
        self._path, self._has_changed = [], False

    def result_of_leaving(self) -> set[Any]:
        return {"FINISHED" if self._has_changed else "CANCELLED"}

    def handle(self, context: Any, event: Any, region: Any | None) -> set[Any] | None:
        from .sight import place_in

        action = event.value if event.type == "LEFTMOUSE" else ""
        if not self._path:
            if region is None and action == "PRESS":  # the user goes on with a button
                return self.result_of_leaving() | {"PASS_THROUGH"}
            self.region = region
        if self.region is None:
            return None
        place, radius = place_in(self.region, event), context.scene.tilesplat.brush_radius
        if action == "PRESS" or (self._path and place != self._path[-1]):
            self._path.append(place)
        if action == "RELEASE" and self._path:
            self._take(context, radius, not event.ctrl)
            self._path, self._has_changed = [], True
        self.outlines = self._outlines(place, radius)
        context.area.tag_redraw()
        return None

    def _outlines(self, place: tuple[float, float], radius: float) -> list[Any]:
        if self.gesture == "BRUSH":
            return [
                self._path,
                [(place[0] + radius * x, place[1] + radius * y) for x, y in _CIRCLE],
            ]
        if self.gesture == "BOX" and self._path:
            start = self._path[0]
            return [[start, (start[0], place[1]), place, (place[0], start[1]), start]]
        return [self._path + self._path[:1]]

    def _take(self, context: Any, radius: float, selects: bool) -> None:
        from ...backend.editing.selection import gesture_mask, splats_under
        from ..scan.selection import selection_of, set_selection
        from .sight import active_scan, view_camera

        camera, instance = view_camera(self.region), active_scan(context).instance
        renderer = (
            None if context.scene.tilesplat.select_depth == "THROUGH" else renderer_of(context)
        )
        taken = splats_under(
            instance, camera, gesture_mask(camera, self.gesture, self._path, radius), renderer
        )
        before = selection_of(context.object.data, len(taken))
        set_selection(context.object.data, before | taken if selects else before & ~taken)


class _OnSelection(ScanOperator):
    @classmethod
    def poll(cls, context: Any) -> bool:
        if not super().poll(context):
            return False
        cls.poll_message_set("Select some splats first")
        return SELECTION_KEY in context.object.data

    def selection(self, context: Any) -> tuple[Any, Any]:
        """The scan's own data, and which of its splats are selected."""
        from ..scan.selection import selection_of
        from .points import own_splats

        own = own_splats(context.object)
        return own, selection_of(context.object.data, len(own.splats))


class OBJECT_OT_tilesplat_select_all(_OnSelection):
    """Clear or invert the selection of splats"""

    bl_idname = "object.tilesplat_select_all"
    bl_label = "Select Splats"

    action: EnumProperty(name="Action", description="What to select", items=_ACTIONS)

    def run(self, context: Any) -> None:
        from ..scan.selection import set_selection

        _, selected = self.selection(context)
        set_selection(context.object.data, ~selected & (self.action == "INVERT"))


class OBJECT_OT_tilesplat_delete(_OnSelection):
    """Delete the selected splats"""

    bl_idname = "object.tilesplat_delete"
    bl_label = "Delete Splats"

    def run(self, context: Any) -> str:
        from .points import keep_only

        own, selected = self.selection(context)
        keep_only(context.object.data, own, ~selected)
        return f"Deleted {selected.sum():,} splats"


class OBJECT_OT_tilesplat_separate(_OnSelection):
    """Move the selected splats into a new scan"""

    bl_idname = "object.tilesplat_separate"
    bl_label = "Separate Splats"

    def run(self, context: Any) -> None:
        from .points import keep_only

        scan, (own, selected) = context.object, self.selection(context)
        part = scan.copy()
        part.data, part.tilesplat.proxy = scan.data.copy(), None
        part.tilesplat.catches_shadows = False
        keep_only(part.data, own, selected)
        keep_only(scan.data, own, ~selected)
        for collection in scan.users_collection:
            collection.objects.link(part)
        scan.select_set(False)
        part.select_set(True)
        context.view_layer.objects.active = part


class OBJECT_OT_tilesplat_join(ScanOperator):
    """Join the selected scans into the active one. Their crops and color settings are applied"""

    bl_idname = "object.tilesplat_join"
    bl_label = "Join Scans"

    def run(self, context: Any) -> None:
        import numpy as np

        from ...backend import SplatError
        from ...backend.model.bake import as_drawn, baked, left_by_crops
        from ...backend.model.splats import join
        from .points import own_splats, rewrite
        from .sight import active_scan, scans_of

        scan, first = context.object, active_scan(context)
        others = [
            each
            for each in scans_of(context)
            if each.owner.select_get() and each.owner != scan and is_scan(each.owner)
        ]
        if not others:
            raise SplatError("Select two or more scans to join")
        if len({each.instance.antialiased for each in (first, *others)}) > 1:
            raise SplatError(
                "These scans differ in Anti-Aliased, which one scan cannot. Set it alike"
            )
        own, to_own = own_splats(scan, first.local), np.linalg.pinv(first.instance.matrix)
        parts = [baked(as_drawn(each.instance), to_own @ each.instance.matrix) for each in others]
        joined = join([as_drawn(first.instance), *parts])
        if scan.data.users > 1:
            scan.data = scan.data.copy()
        rewrite(scan.data, joined, own.matrix, np.flatnonzero(left_by_crops(first.instance)))
        scan.tilesplat.crops.clear()
        for name in "exposure", "tint", "saturation", "opacity":
            scan.tilesplat.property_unset(name)
        for other in {each.owner for each in others}:
            for child in other.children:
                world = child.matrix_world.copy()
                child.parent, child.matrix_world = scan if child != scan else None, world
            bpy.data.objects.remove(other)
