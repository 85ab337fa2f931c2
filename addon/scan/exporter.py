"""File > Export."""

from collections.abc import Generator
from contextlib import closing, suppress
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import bpy
from bpy.props import BoolProperty, EnumProperty, IntProperty, StringProperty
from bpy.types import Object, Scene

from ..common.frames import keeping_the_frame
from ..common.packages import package_problem
from ..common.slow import SlowOperator, Steps, Work
from ..common.types import Context, OperatorResult

if TYPE_CHECKING:
    from ...backend.host.replacing import Replacement

_NOTES_SHOWN = 5


@cache  # Blender keeps pointers to the strings, so they must stay alive
def _format_items() -> list[tuple[str, str, str]]:
    if package_problem():
        return []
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
    sequence: BoolProperty(
        name="Sequence",
        description="Write a numbered file for each frame of a range",
        options={"SKIP_SAVE"},
    )
    frame_start: IntProperty(
        name="Start", description="By default the scene's first frame", min=0, options={"SKIP_SAVE"}
    )
    frame_end: IntProperty(
        name="End", description="By default the scene's last frame", min=0, options={"SKIP_SAVE"}
    )

    def draw(self, context: Context) -> None:
        layout = self.layout
        layout.use_property_split = True
        layout.use_property_decorate = False
        layout.prop(self, "ending")
        layout.prop(self, "sequence")
        column = layout.column(align=True)
        column.active = self.sequence
        column.prop(self, "frame_start")
        column.prop(self, "frame_end")

    def invoke(self, context: Context, event: bpy.types.Event) -> OperatorResult:
        from ...backend.exporting import WRITERS

        self._stem = bpy.path.clean_name(context.object.name) if context.object else "scan"
        self.filepath = WRITERS[self.ending].file_name(self._stem)
        self.filter_glob = ";".join(f"*.{item[0].rpartition('.')[2]}" for item in _format_items())
        self._last_ending = self.ending
        self.frame_start, self.frame_end = self._first_and_last(context.scene)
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
        from ...backend.exporting import commit
        from ...backend.host.replacing import Replacement
        from .links import refuse_to_overwrite

        path = Path(bpy.path.abspath(self.filepath))
        with closing(Replacement()) as replacement:
            if self.sequence:
                frames = self._first_and_last(context.scene)
                summary, notes = yield from _export_range(context, replacement, path, *frames)
            else:
                refuse_to_overwrite(path)
                count, notes = yield from _export_frame(context, replacement, path)
                summary = f"Exported {count:,} splats"
            yield Work(f"Saving {path.name}", partial(commit, replacement, path), saves=True)
        self.report({"WARNING" if notes else "INFO"}, ". ".join([summary, *notes]))

    def _first_and_last(self, scene: Scene) -> list[int]:
        names = "frame_start", "frame_end"
        return [getattr(self if self.properties.is_property_set(n) else scene, n) for n in names]


def _export_frame(
    context: Context,
    replacement: "Replacement",
    path: Path,
    owners: set[Object] | None = None,
    progress: float | None = None,
) -> Generator[Work, Any, tuple[int, list[str]]]:
    """Gives the number of splats, and notes for the user. owners: see gatherer_of_selected()."""
    from ...backend.exporting import require_writer, stage_placed
    from .gathering import gatherer_of_selected

    gather = gatherer_of_selected(context, require_writer(path), owners)
    splats, matrix = yield Work("Gathering the scans", gather, progress)
    write = partial(stage_placed, replacement, path, splats, matrix)
    losses = yield Work(f"Writing {path.name}", write, progress, saves=True)
    return len(splats), [*splats.traits.notes, *losses]


def _export_range(
    context: Context, replacement: "Replacement", path: Path, first: int, last: int
) -> Generator[Work, Any, tuple[str, list[str]]]:
    """It plays the scene, and then goes back to where it was."""
    from ...backend import SplatError
    from ...backend.exporting import frame_path, require_writer
    from .gathering import selected_owners
    from .links import refuse_to_overwrite

    if last < first:
        raise SplatError(f"The range ends at frame {last}, before its start at {first}")
    writer = require_writer(path)
    paths = {frame: frame_path(path, writer, frame) for frame in range(first, last + 1)}
    for each in paths.values():
        refuse_to_overwrite(each)
    owners = selected_owners(context)
    if writer.fills_a_folder:
        with suppress(OSError):  # writing the first frame says what is wrong
            replacement.make_folder(path.parent)
    notes: list[str] = []
    with keeping_the_frame(context.scene):
        for index, (frame, each) in enumerate(paths.items()):
            context.scene.frame_set(frame)
            progress = index / len(paths)
            _, new_notes = yield from _export_frame(context, replacement, each, owners, progress)
            notes += new_notes
    # A note with a count in it may differ for every frame.
    return f"Exported {len(paths):,} frames", list(dict.fromkeys(notes))[:_NOTES_SHOWN]
