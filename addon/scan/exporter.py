"""File > Export."""

# Blender declares properties with calls where types would go.
# pyright: reportInvalidTypeForm=false

from typing import Any

import bpy
from bpy.props import BoolProperty, EnumProperty, StringProperty

_FORMATS = (
    (".ply", "PLY", "Loses nothing, and every tool reads it. The largest"),
    (".compressed.ply", "Compressed PLY", "A quarter of the size, for SuperSplat and PlayCanvas"),
    (".sog", "SOG", "The smallest, for the web. The slowest to write"),
    (".spz", "SPZ", "Small, for Niantic's tools and many web viewers"),
    (".glb", "glTF", "Loses nearly nothing, for tools that know KHR_gaussian_splatting"),
    (".splat", ".splat", "For older web viewers. Loses gloss and reflections"),
)
_ENDINGS = sorted((ending for ending, _, _ in _FORMATS), key=len, reverse=True)


class EXPORT_SCENE_OT_tilesplat(bpy.types.Operator):
    """Export the selected scans as one file, as they stand in the world"""

    bl_idname = "export_scene.tilesplat"
    bl_label = "Export Splat Scan"

    filepath: StringProperty(subtype="FILE_PATH", options={"HIDDEN"})
    check_existing: BoolProperty(default=True, options={"HIDDEN"})
    filter_glob: StringProperty(default="*.ply;*.sog;*.spz;*.glb;*.splat", options={"HIDDEN"})
    ending: EnumProperty(
        name="Format", description="Sets the ending of the file's name", items=_FORMATS
    )

    def invoke(self, context: Any, event: Any) -> set[Any]:
        name = bpy.path.clean_name(context.object.name) if context.object else "scan"
        self.filepath, self._last_ending = name + self.ending, self.ending
        context.window_manager.fileselect_add(self)
        return {"RUNNING_MODAL"}

    def check(self, context: Any) -> bool:
        """Keeps the name and the menu in step, whichever of them the user changed."""
        before = self.filepath
        typed = next((each for each in _ENDINGS if before.lower().endswith(each)), "")
        if typed and self.ending == getattr(self, "_last_ending", self.ending):
            self.ending = typed
        else:
            self.filepath = before[: len(before) - len(typed)] + self.ending
        self._last_ending = self.ending
        return self.filepath != before

    def execute(self, context: Any) -> set[Any]:
        from ...backend import SplatError, write_splats
        from .objects import selected_as_one

        try:
            splats = selected_as_one(context)
            notes = [*splats.traits.notes, *write_splats(bpy.path.abspath(self.filepath), splats)]
        except SplatError as error:
            self.report({"ERROR"}, str(error))
            return {"CANCELLED"}
        self.report(
            {"WARNING" if notes else "INFO"},
            ". ".join([f"Exported {len(splats):,} splats", *notes]),
        )
        return {"FINISHED"}
