"""File > Import, and drag and drop."""

from functools import partial
from pathlib import Path

import bpy
from bpy.props import CollectionProperty, EnumProperty, StringProperty
from bpy_extras.io_utils import poll_file_object_drop

from ..common.operators import ReportingOperator
from ..common.slow import SlowOperator, Steps, Work
from ..common.types import Context, OperatorResult
from .identify import is_scan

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

    def invoke(self, context: Context, event: bpy.types.Event) -> OperatorResult:
        from ...backend.formats import SUFFIXES  # late, so that Blender starts fast

        if self.filepath or self.files:  # dropped on the window
            return self.execute(context)
        self.filter_glob = ";".join(f"*{suffix}" for suffix in SUFFIXES)
        context.window_manager.fileselect_add(self)
        return {"RUNNING_MODAL"}

    def work(self, context: Context) -> Steps:
        from ...backend import link_splats, read_splats
        from ...backend.formats import read_or_link, reading_notes, scan_name, up_note
        from .backend_settings import compile_ahead
        from .objects import add_scan_object, deselect_all
        from .record import scan_of_another_survey

        chosen = [str(Path(self.directory, file.name)) for file in self.files if file.name]
        paths = [bpy.path.abspath(path) for path in chosen or [self.filepath]]
        read = {"AUTO": read_or_link, "EMBED": read_splats, "LINK": link_splats}[self.storage]
        up = {name: label for name, label, _ in _UPS[1:]}.get(self.up)
        compile_ahead(context.scene)
        scans = []
        for path in paths:
            name = scan_name(path)
            scans.append(((yield Work(f"Reading {name}", partial(read, path, up))), name))
        if context.mode != "OBJECT":
            bpy.ops.object.mode_set(mode="OBJECT")
        deselect_all(context)
        for splats, name in scans:
            scan = add_scan_object(context, splats, name)
            if stranger := scan_of_another_survey(context.scene, scan):
                cause = f"it is over 100 km from '{stranger.name}', or on another map"
                self.report({"WARNING"}, f"{name}: {cause}, so the two do not line up")
            if note := up_note(splats):
                self.report({"INFO"}, f"{name}: {note}. If that is wrong, import it with Up set")
            for note in reading_notes(splats):
                self.report({"WARNING"}, f"{name}: {note}")
        self.show_new_scans(context)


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
