"""Operators that act on the selected objects."""

# Blender declares properties with calls where types would go.
# pyright: reportInvalidTypeForm=false

import math
from pathlib import Path
from typing import Any

import bpy
from bpy.props import StringProperty
from mathutils import Matrix

from .marks import FILE_KEY, is_blenders_own, is_convertible, is_linked, is_scan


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


class OBJECT_OT_tilesplat_adopt(bpy.types.Operator):
    """Have Tilesplat draw this splat object of Blender's own, or hand it back. Its data is kept"""

    bl_idname = "object.tilesplat_adopt"
    bl_label = "Draw with Tilesplat"
    bl_options = {"REGISTER", "UNDO"}

    @classmethod
    def poll(cls, context: Any) -> bool:
        thing = context.object
        return (
            context.mode == "OBJECT" and thing and is_blenders_own(thing) and thing.data.is_editable
        )

    def execute(self, context: Any) -> set[Any]:
        from .native import adopt, hand_back

        (hand_back if is_scan(context.object) else adopt)(context.object.data)
        return {"FINISHED"}


class OBJECT_OT_tilesplat_relink(bpy.types.Operator):
    """Choose the file of this linked scan, if it was moved or renamed"""

    bl_idname = "object.tilesplat_relink"
    bl_label = "Relink Scan"
    bl_options = {"UNDO"}

    filepath: StringProperty(subtype="FILE_PATH", options={"HIDDEN", "SKIP_SAVE"})

    @classmethod
    def poll(cls, context: Any) -> bool:
        return context.object and is_linked(context.object) and FILE_KEY in context.object.data

    def invoke(self, context: Any, event: Any) -> set[Any]:
        context.window_manager.fileselect_add(self)
        return {"RUNNING_MODAL"}

    def execute(self, context: Any) -> set[Any]:
        from ...backend import SplatError, link_splats
        from .attributes import applied_matrix, write_attributes
        from .links import set_path

        cloud = context.object.data
        try:
            scan = link_splats(Path(bpy.path.abspath(self.filepath)))
        except SplatError as error:
            self.report({"ERROR"}, str(error))
            return {"CANCELLED"}
        write_attributes(cloud, scan, applied_matrix(cloud))
        set_path(cloud, scan.path)
        return {"FINISHED"}


class OBJECT_OT_tilesplat_add_sample(bpy.types.Operator):
    """Add a small made-up scan, to try things on"""

    bl_idname = "object.tilesplat_add_sample"
    bl_label = "Add Sample Scan"
    bl_options = {"REGISTER", "UNDO"}

    @classmethod
    def poll(cls, context: Any) -> bool:
        return context.mode == "OBJECT"

    def execute(self, context: Any) -> set[Any]:
        from ...backend.model.sample import sample_scan
        from .objects import add_scan_object

        for other in context.selected_objects:
            other.select_set(False)
        add_scan_object(context, sample_scan(), "Sample Scan")
        return {"FINISHED"}
