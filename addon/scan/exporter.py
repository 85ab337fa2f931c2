"""File > Export."""

from functools import cache
from pathlib import Path

import bpy
from bpy.props import BoolProperty, EnumProperty, StringProperty

from ..common.slow import SlowOperator, Steps, Work
from ..common.types import Context, OperatorResult


@cache  # Blender keeps pointers to the strings, so they must stay alive
def _format_items() -> list[tuple[str, str, str]]:
    from ...backend.exporting import WRITERS  # late, so that Blender starts fast

    return [(writer.ending, writer.label, writer.advice) for writer in WRITERS.values()]


class EXPORT_SCENE_OT_tilesplat(SlowOperator):
    """Export the selected scans as one file, as they stand in the world"""

    bl_idname = "export_scene.tilesplat"
    bl_label = "Export Splat Scan"
    bl_options = set()

    filepath: StringProperty(subtype="FILE_PATH", options={"HIDDEN"})
    check_existing: BoolProperty(default=True, options={"HIDDEN"})
    filter_glob: StringProperty(options={"HIDDEN"})
    ending: EnumProperty(
        name="Format",
        description="Sets the ending of the file's name",
        items=lambda _operator, _context: _format_items(),
    )

    def invoke(self, context: Context, event: bpy.types.Event) -> OperatorResult:
        from ...backend.exporting import WRITERS

        self._stem = bpy.path.clean_name(context.object.name) if context.object else "scan"
        self.filepath = WRITERS[self.ending].file_name(self._stem)
        self.filter_glob = ";".join(f"*.{item[0].rpartition('.')[2]}" for item in _format_items())
        self._last_ending = self.ending
        context.window_manager.fileselect_add(self)
        return {"RUNNING_MODAL"}

    def check(self, context: Context) -> bool:
        """Keeps the name and the menu in step, whichever of them the user changed."""
        from ...backend.exporting import WRITERS, writer_for

        before = self.filepath
        writer = writer_for(before)
        typed_ending = writer.ending if writer else ""
        if typed_ending and self.ending == getattr(self, "_last_ending", self.ending):
            self.ending = typed_ending
        else:
            name = bpy.path.basename(before)
            self._stem = name[: len(name) - len(typed_ending)] or getattr(self, "_stem", "scan")
            self.filepath = before.removesuffix(name) + WRITERS[self.ending].file_name(self._stem)
        self._last_ending = self.ending
        return self.filepath != before

    def work(self, context: Context) -> Steps:
        from ...backend.exporting import require_writer, write_placed
        from .gathering import gatherer_of_selected
        from .links import refuse_to_overwrite

        path = Path(bpy.path.abspath(self.filepath))
        refuse_to_overwrite(path)
        splats, matrix = yield Work(
            "Gathering the scans", gatherer_of_selected(context, require_writer(path))
        )
        losses = yield Work(
            f"Writing {path.name}", lambda: write_placed(path, splats, matrix), saves=True
        )
        notes = [*splats.traits.notes, *losses]
        message = ". ".join([f"Exported {len(splats):,} splats", *notes])
        self.report({"WARNING" if notes else "INFO"}, message)
