"""File > Import, and drag and drop."""

# Blender declares properties with calls where types would go.
# pyright: reportInvalidTypeForm=false

from pathlib import Path
from typing import Any

import bpy
from bpy.props import CollectionProperty, StringProperty
from bpy_extras.io_utils import poll_file_object_drop

_UNSEEN: Any = {"HIDDEN", "SKIP_SAVE"}


class IMPORT_SCENE_OT_tilesplat(bpy.types.Operator):
    """Import Gaussian splat scans: .ply, .splat, .sog, or the meta.json of an unpacked SOG"""

    bl_idname = "import_scene.tilesplat"
    bl_label = "Import Splat Scan"
    bl_options = {"UNDO"}

    filepath: StringProperty(subtype="FILE_PATH", options=_UNSEEN)
    directory: StringProperty(subtype="DIR_PATH", options=_UNSEEN)
    files: CollectionProperty(type=bpy.types.OperatorFileListElement, options=_UNSEEN)
    filter_glob: StringProperty(default="*.ply;*.splat;*.sog;*meta.json", options={"HIDDEN"})

    def invoke(self, context: Any, event: Any) -> set[Any]:
        if self.filepath or self.files:  # dropped on the window
            return self.execute(context)
        context.window_manager.fileselect_add(self)
        return {"RUNNING_MODAL"}

    def execute(self, context: Any) -> set[Any]:
        from ...backend import SplatError, read_splats  # late, so that Blender starts fast
        from ...backend.formats import scan_name
        from .objects import add_scan_object

        chosen = [str(Path(self.directory, file.name)) for file in self.files if file.name]
        paths = [bpy.path.abspath(path) for path in chosen or [self.filepath]]
        try:
            scans = [(read_splats(path), scan_name(path)) for path in paths]
        except SplatError as error:
            self.report({"ERROR"}, str(error))
            return {"CANCELLED"}

        if context.mode != "OBJECT":
            bpy.ops.object.mode_set(mode="OBJECT")
        for other in context.selected_objects:
            other.select_set(False)
        for splats, name in scans:
            scan = add_scan_object(context, splats, name)
            _show_and_select(context, scan)
            if splats.dropped:
                self.report({"WARNING"}, f"{name}: left out {splats.dropped:,} damaged splats")
        return {"FINISHED"}


def _show_and_select(context: Any, scan: Any) -> None:
    context.view_layer.update()
    scan.select_set(True)
    context.view_layer.objects.active = scan
    if getattr(context.space_data, "local_view", None):
        scan.local_view_set(context.space_data, True)


class TILESPLAT_FH_scan(bpy.types.FileHandler):
    bl_idname = "TILESPLAT_FH_scan"
    bl_label = "Splat Scan"
    bl_import_operator = IMPORT_SCENE_OT_tilesplat.bl_idname
    bl_file_extensions = ".ply;.splat;.sog;.json"

    @classmethod
    def poll_drop(cls, context: Any) -> bool:
        return bool(poll_file_object_drop(context))
