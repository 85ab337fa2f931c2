"""File > Import, and drag and drop."""

from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import bpy
from bpy.props import BoolProperty, CollectionProperty, EnumProperty, StringProperty
from bpy_extras.io_utils import poll_file_object_drop

from ..common.operators import ReportingOperator
from ..common.slow import SlowOperator, Steps, Work
from ..common.types import Context, OperatorResult
from .identify import is_scan

if TYPE_CHECKING:
    from ...backend.sequence.numbering import NumberedFiles

_STORAGES = (
    ("AUTO", "Auto", "Link a scan of over ten million splats, or one that memory cannot hold"),
    ("EMBED", "In the .blend", "The scan can be edited, and the .blend needs no other file"),
    ("LINK", "Linked", "The scan stays in its file, and may be of any size. It cannot be edited"),
)
# As Blender's own importers name the axes.
_UPS = (
    ("AUTO", "Auto", "What the file says, or else what is usual for its format"),
    ("X", "+X", "The file's +X points up"),
    ("Y", "+Y", "The file's +Y points up, as in Niantic's SPZ and many generated scans"),
    ("Z", "+Z", "The file's +Z points up, as in surveys and Nerfstudio's scans"),
    ("NEGATIVE_X", "-X", "The file's -X points up"),
    ("NEGATIVE_Y", "-Y", "The file's -Y points up, as in most trainers' files"),
    ("NEGATIVE_Z", "-Z", "The file's -Z points up"),
)
_SIZES_SHOWN = 3


class ScanAdder(ReportingOperator):
    """An operator that brings new scans into the scene."""

    def show_new_scans(self, context: Context) -> None:
        """Frame them, and say if something hides them. A script's call leaves the view alone."""
        if self.options.is_invoke:
            from .framing import show_selected_scans

            if warning := show_selected_scans(context):
                self.report({"WARNING"}, warning)


class IMPORT_SCENE_OT_tilesplat(ScanAdder, SlowOperator):
    """Import Gaussian splat scans: PLY, .splat, .ksplat, SPZ, glTF, USD, a SOG or its meta.json"""

    bl_idname = "import_scene.tilesplat"
    bl_label = "Import Splat Scan"
    bl_options = {"UNDO"}

    filepath: StringProperty(subtype="FILE_PATH", options={"HIDDEN", "SKIP_SAVE"})
    directory: StringProperty(subtype="DIR_PATH", options={"HIDDEN", "SKIP_SAVE"})
    files: CollectionProperty(
        type=bpy.types.OperatorFileListElement, options={"HIDDEN", "SKIP_SAVE"}
    )
    filter_glob: StringProperty(options={"HIDDEN"})
    storage: EnumProperty(
        name="Storage",
        description="Where the splats are kept",
        items=_STORAGES,
        options={"SKIP_SAVE"},
    )
    up: EnumProperty(
        name="Up",
        description="Which of the file's axes points up. Set it if a scan comes in on its side",
        items=_UPS,
        options={"SKIP_SAVE"},
    )
    sequence: BoolProperty(
        name="Sequence",
        description="Make one scan that plays the numbered files, one for each frame. With one "
        "file chosen, it plays all that are numbered like it",
        options={"SKIP_SAVE"},
    )

    def invoke(self, context: Context, event: bpy.types.Event) -> OperatorResult:
        from ...backend.formats import SUFFIXES  # late, so that Blender starts fast

        if self.filepath or self.files:  # dropped on the window
            files = _offered_sequence(self._paths())
            is_decided = self.properties.is_property_set("sequence") or bpy.app.background
            if is_decided or not (files and files.is_plainly_numbered):
                return self.execute(context)
            self.sequence = len(self._paths()) > 1
            return context.window_manager.invoke_props_dialog(self, confirm_text="Import")
        self.filter_glob = ";".join(f"*{suffix}" for suffix in SUFFIXES)
        context.window_manager.fileselect_add(self)
        return {"RUNNING_MODAL"}

    def draw(self, context: Context) -> None:
        layout = self.layout
        layout.use_property_split = True
        layout.use_property_decorate = False
        files = _offered_sequence(self._paths())
        if files:
            layout.prop(self, "sequence", text=f"Sequence of {files.length:,} Frames")
        if not (files and self.sequence):
            layout.prop(self, "storage")
        layout.prop(self, "up")

    def _paths(self) -> tuple[Path, ...]:
        chosen = [str(Path(self.directory, file.name)) for file in self.files if file.name]
        return tuple(Path(bpy.path.abspath(path)) for path in chosen or [self.filepath])

    def work(self, context: Context) -> Steps:
        from ...backend import link_splats, read_splats
        from ...backend.formats import read_or_link, reading_notes, scan_name, up_note
        from ...backend.sequence.numbering import sequences_among
        from ...backend.sequence.scan import open_sequence
        from .backend_settings import compile_ahead
        from .objects import add_scan_object, deselect_all
        from .record import scan_of_another_survey
        from .sequences import play_all_of

        sequences, stills = sequences_among(self._paths()) if self.sequence else ([], self._paths())
        read = {"AUTO": read_or_link, "EMBED": read_splats, "LINK": link_splats}[self.storage]
        up = {name: label for name, label, _ in _UPS[1:]}.get(self.up)
        compile_ahead(context.scene)
        sources = [(files.name, files, partial(open_sequence, files, up)) for files in sequences]
        sources += [(scan_name(path), None, partial(read, path, up)) for path in stills]
        scans = []
        for name, files, read_it in sources:
            scans.append((name, files, (yield Work(f"Reading {name}", read_it))))
        if context.mode != "OBJECT":
            bpy.ops.object.mode_set(mode="OBJECT")
        deselect_all(context)
        for name, files, splats in scans:
            scan = add_scan_object(context, splats, name)
            if files:
                play_all_of(files, scan)
                for note in files.notes:
                    self.report({"WARNING"}, f"{name}: {note}")
            elif self.sequence:
                self.report(
                    {"WARNING"}, f"{name}: no other file is numbered like it, so it is a still"
                )
            if stranger := scan_of_another_survey(context.scene, scan):
                cause = f"it is over 100 km from '{stranger.name}', or on another map"
                self.report({"WARNING"}, f"{name}: {cause}, so the two do not line up")
            if note := up_note(splats):
                self.report({"INFO"}, f"{name}: {note}. If that is wrong, import it with Up set")
            for note in reading_notes(splats):
                self.report({"WARNING"}, f"{name}: {note}")
        self.show_new_scans(context)


def _offered_sequence(paths: tuple[Path, ...]) -> "NumberedFiles | None":
    """A dialog asks on every redraw, so the folder is listed only when it has changed."""
    try:
        return _first_sequence(paths, paths[0].parent.stat().st_mtime_ns)
    except OSError:
        return None


@lru_cache(maxsize=1)
def _first_sequence(paths: tuple[Path, ...], _changed_at: int) -> "NumberedFiles | None":
    from ...backend.sequence.numbering import sequences_among

    sequences, _ = sequences_among(paths)
    return sequences[0] if sequences else None


class IMPORT_SCENE_OT_tilesplat_cameras(ReportingOperator):
    """Import the cameras that a scan was trained with, lined up with the active scan"""

    bl_idname = "import_scene.tilesplat_cameras"
    bl_label = "Import Training Cameras"
    bl_options = {"UNDO"}

    filepath: StringProperty(subtype="FILE_PATH", options={"HIDDEN", "SKIP_SAVE"})
    filter_glob: StringProperty(default="*.json;*.txt;*.bin", options={"HIDDEN"})

    def invoke(self, context: Context, event: bpy.types.Event) -> OperatorResult:
        context.window_manager.fileselect_add(self)
        return {"RUNNING_MODAL"}

    def run(self, context: Context) -> None:
        from ...backend import read_cameras
        from ...backend.formats import distortion_note
        from .cameras import add_cameras, has_unequal_focal_lengths, scan_for

        cameras = read_cameras(bpy.path.abspath(self.filepath))
        scans = [obj for obj in context.scene.objects if is_scan(obj)]
        scan = context.object if context.object in scans else scan_for(cameras, scans)
        add_cameras(context.scene, cameras, scan)
        sizes = list(dict.fromkeys(f"{camera.width} x {camera.height}" for camera in cameras))
        listed = ", ".join(sizes[:_SIZES_SHOWN]) + " and more" * (len(sizes) > _SIZES_SHOWN)
        count = "1 camera" if len(cameras) == 1 else f"{len(cameras):,} cameras"
        lines = [f"Imported {count}. The pictures were {listed}"]
        if scan is None:
            lines.append("No scan is active, so they line up with none that was moved or turned")
        if any(camera.is_panoramic for camera in cameras):
            lines.append("Fisheye and 360 degree cameras need Cycles")
        if any(map(has_unequal_focal_lengths, cameras)):
            lines.append("The scene takes their pixel aspect while one is its camera")
        if distortion := distortion_note(cameras):
            lines.append(distortion)
        self.report({"WARNING" if distortion else "INFO"}, ". ".join(lines))


class TILESPLAT_FH_scan(bpy.types.FileHandler):
    bl_idname = "TILESPLAT_FH_scan"
    bl_label = "Splat Scan"
    bl_import_operator = IMPORT_SCENE_OT_tilesplat.bl_idname
    # Blender needs these at its start, before the backend is imported. A test holds them to
    # the formats' own.
    bl_file_extensions = ".ply;.usd;.usda;.usdc;.usdz;.sog;.json;.spz;.glb;.gltf;.ksplat;.splat"

    @classmethod
    def poll_drop(cls, context: Context) -> bool:
        return bool(poll_file_object_drop(context))
