"""Operators that make an object a scan, or mend how a scan came in."""

import math
from pathlib import Path

import bpy
from bpy.props import StringProperty
from mathutils import Matrix

from ..common.operators import ReportingOperator
from ..common.types import Context, OperatorResult
from .identify import (
    FILE_KEY,
    cloud_of,
    is_convertible,
    is_linked,
    is_local,
    is_native_splat_object,
    is_scan,
    is_sequence,
)
from .importer import ScanAdder
from .native import adopt, hand_back
from .obstacle import obstacle_in


class OBJECT_OT_tilesplat_turn_over(ReportingOperator):
    """Turn the selected scans upside down, for a file that does not say which way is up"""

    bl_idname = "object.tilesplat_turn_over"
    bl_label = "Turn Over"

    @classmethod
    def poll(cls, context: Context) -> bool:
        return any(map(is_scan, context.selected_editable_objects))

    def run(self, context: Context) -> None:
        half_turn = Matrix.Rotation(math.pi, 4, "X")
        for scan in filter(is_scan, context.selected_editable_objects):
            origin = Matrix.Translation(scan.matrix_world.translation[:])
            scan.matrix_world = origin @ half_turn @ origin.inverted() @ scan.matrix_world


class OBJECT_OT_tilesplat_convert(ReportingOperator):
    """Make a scan of what Blender's own PLY import made from a scan's file"""

    bl_idname = "object.tilesplat_convert"
    bl_label = "Convert to Scan"

    @classmethod
    def poll(cls, context: Context) -> bool:
        obj = context.object
        return (
            context.mode == "OBJECT" and obj is not None and is_local(obj) and is_convertible(obj)
        )

    def run(self, context: Context) -> None:
        from .convert import replace_with_scan

        assert context.object
        replace_with_scan(context, context.object)


class OBJECT_OT_tilesplat_adopt(ReportingOperator):
    """Have Tilesplat draw this splat object of Blender's own, or hand it back. Its data is kept"""

    bl_idname = "object.tilesplat_adopt"
    bl_label = "Draw with Tilesplat"

    @classmethod
    def poll(cls, context: Context) -> bool:
        obj = context.object
        if context.mode != "OBJECT" or obj is None:
            return False
        return is_native_splat_object(obj) and is_local(cloud_of(obj))

    def run(self, context: Context) -> None:
        assert context.object
        if is_scan(context.object):
            hand_back(cloud_of(context.object))
        else:
            adopt(cloud_of(context.object))


class OBJECT_OT_tilesplat_relink(ReportingOperator):
    """Choose this scan's file, or one file of this sequence, if it was moved or renamed"""

    bl_idname = "object.tilesplat_relink"
    bl_label = "Relink Scan"
    bl_options = {"UNDO"}

    filepath: StringProperty(subtype="FILE_PATH", options={"HIDDEN", "SKIP_SAVE"})

    @classmethod
    def poll(cls, context: Context) -> bool:
        obj = context.object
        return (
            obj is not None
            and is_linked(obj)
            and FILE_KEY in cloud_of(obj)
            and is_local(cloud_of(obj))
        )

    def invoke(self, context: Context, event: bpy.types.Event) -> OperatorResult:
        context.window_manager.fileselect_add(self)
        return {"RUNNING_MODAL"}

    def run(self, context: Context) -> None:
        from ...backend import SplatError, link_splats
        from ...backend.sequence.numbering import numbered_files
        from ...backend.sequence.scan import open_sequence
        from .attributes import stored_matrix, write_attributes
        from .links import link_to

        assert context.object
        cloud = cloud_of(context.object)
        path = Path(bpy.path.abspath(self.filepath))
        if not is_sequence(context.object):
            scan = link_splats(path)
        elif files := numbered_files(path):
            scan = open_sequence(files)
        else:
            raise SplatError(f"No other file is numbered like {path.name}")
        write_attributes(cloud, scan, stored_matrix(cloud))
        link_to(cloud, scan)


class OBJECT_OT_tilesplat_add_sample(ScanAdder):
    """Add a small made-up scan, to try things on"""

    bl_idname = "object.tilesplat_add_sample"
    bl_label = "Add Sample Scan"

    @classmethod
    def poll(cls, context: Context) -> bool:
        return context.mode == "OBJECT"

    def run(self, context: Context) -> None:
        from ...backend.model.sample import sample_scan
        from .objects import add_scan_object, deselect_all

        deselect_all(context)
        add_scan_object(context, sample_scan(), "Sample Scan")
        self.show_new_scans(context)


class OBJECT_OT_tilesplat_hide_obstacle(ReportingOperator):
    """Hide the object that is in the way of the scan, in the viewport and in renders"""

    bl_idname = "object.tilesplat_hide_obstacle"
    bl_label = "Hide It"
    bl_options = {"UNDO", "INTERNAL"}

    def run(self, context: Context) -> None:
        if obstacle := obstacle_in(context.view_layer):
            obj = context.view_layer.objects[obstacle.object_name]
            obj.hide_set(True)
            obj.hide_render = True
