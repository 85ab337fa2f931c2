"""Operators that act on the selected objects."""

import math
from typing import Any

import bpy
from mathutils import Matrix

from .marks import is_convertible, is_scan


class OBJECT_OT_tilesplat_turn_over(bpy.types.Operator):
    """Turn the selected scans upside down, for a file that does not say which way is up"""

    bl_idname = "object.tilesplat_turn_over"
    bl_label = "Turn Over"
    bl_options = {"REGISTER", "UNDO"}

    @classmethod
    def poll(cls, context: Any) -> bool:
        return any(map(is_scan, context.selected_editable_objects))

    def execute(self, context: Any) -> set[Any]:
        for scan in filter(is_scan, context.selected_editable_objects):
            origin = Matrix.Translation(scan.matrix_world.translation)
            scan.matrix_world = (
                origin @ Matrix.Rotation(math.pi, 4, "X") @ origin.inverted() @ scan.matrix_world
            )
        return {"FINISHED"}


class OBJECT_OT_tilesplat_convert(bpy.types.Operator):
    """Make a scan of what Blender's own PLY import made from a scan's file"""

    bl_idname = "object.tilesplat_convert"
    bl_label = "Convert to Scan"
    bl_options = {"REGISTER", "UNDO"}

    @classmethod
    def poll(cls, context: Any) -> bool:
        return context.mode == "OBJECT" and context.object and is_convertible(context.object)

    def execute(self, context: Any) -> set[Any]:
        from ...backend import SplatError
        from .convert import replace_with_scan

        try:
            replace_with_scan(context, context.object)
        except SplatError as error:
            self.report({"ERROR"}, f"{context.object.name}: {error}")
            return {"CANCELLED"}
        return {"FINISHED"}
