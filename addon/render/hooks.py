"""The engine and the handlers by which Blender's render calls us."""

from typing import Any

import bpy

from ..scan.marks import file_has_scans
from . import main_thread, pass_node, preview
from .compositor import MERGED_PASS
from .problems import report
from .rig import ENGINE, detach_all, scene_of
from .run import Run

# Seconds between two looks at whether a render has ended without a word.
_WATCH = 0.5
_PASSES = {MERGED_PASS: ("X", "VALUE"), **pass_node.PASSES}
_TYPES: Any = bpy.types

_run: Run | None = None
_is_enabled = False


class TilesplatEngine(bpy.types.RenderEngine):
    """The helper scene's engine. Blender calls it for each view layer, after the user's engine."""

    bl_idname = ENGINE
    bl_label = "Tilesplat (Internal)"

    def update_render_passes(self, scene: Any = None, renderlayer: Any = None) -> None:  # pyright: ignore
        for name, (channels, kind) in {"Combined": ("RGBA", "COLOR"), **_PASSES}.items():
            self.register_pass(scene, renderlayer, name, len(channels), channels, kind)  # pyright: ignore[reportArgumentType]

    def render(self, depsgraph: Any) -> None:
        for name, (channels, _) in _PASSES.items():
            self.add_pass(name, len(channels), channels, layer=depsgraph.view_layer.name)
        scene = scene_of(depsgraph.scene)
        if scene is None:
            self.report({"ERROR"}, "Choose Cycles or EEVEE: Tilesplat adds scans to their picture")
        elif _run and (job := _run.job_of(scene)):
            job.render_layer(self, depsgraph.view_layer.name)


def _start(scene: Any, *_: Any) -> None:
    def begin() -> None:
        global _run
        _end()
        shading = preview.take_request()
        if file_has_scans() or shading:
            _run = Run(scene)
            try:
                _run.rig(scene, shading)
            except Exception as error:  # Blender would go on, and render the meshes alone
                report(scene, str(error) or repr(error))
                raise
            if not bpy.app.timers.is_registered(_watch):
                bpy.app.timers.register(_watch, first_interval=_WATCH)

    # The sequencer renders a strip's scene in the middle of the outer render.
    if scene_of(scene) is None and not (
        _run and _run.in_frame and _run.scene_uid != scene.session_uid
    ):
        main_thread.call(begin)


def _begin_frame(scene: Any, *_: Any) -> None:
    if _run:
        _run.begin_frame(scene)


def _end_frame(scene: Any, *_: Any) -> None:
    if _run:
        _run.end_frame(scene)


def _capture(scene: Any, depsgraph: Any) -> None:
    if _run and depsgraph.mode == "RENDER" and (job := _run.job_of(scene.original)):
        job.capture(depsgraph)


def _finish(scene: Any, *_: Any) -> None:
    if _run and _run.scene_uid == scene.session_uid:
        main_thread.post(_end)


def _watch() -> float | None:
    """Blender calls no handler when a render fails to start, as a video's may."""
    if bpy.app.is_job_running("RENDER"):
        return _WATCH
    _end()
    return None


def _end(*_: Any) -> None:
    """Also mends a file or an undo step that was saved during a render, and so holds the rig."""
    global _run
    _run = None
    detach_all()


def _before_saving(*_: Any) -> None:
    """As _watch, for a script, which has no timers."""
    if _run and not _run.has_begun and not bpy.app.is_job_running("RENDER"):
        _end()


def _after_undo(*_: Any) -> None:
    if not bpy.app.is_job_running("RENDER"):
        _end()


CLASSES = (
    pass_node.NODE_OT_tilesplat_add_passes,
    preview.RENDER_OT_tilesplat_viewport,
)
HANDLERS = (
    ("render_init", _start),
    ("render_pre", _begin_frame),
    ("frame_change_post", _capture),
    ("render_post", _end_frame),
    ("render_complete", _finish),
    ("render_cancel", _finish),
    ("save_pre", _before_saving),
    ("load_post", _end),
    ("undo_post", _after_undo),
    ("redo_post", _after_undo),
)


def register() -> None:
    _TYPES.NODE_MT_add.append(pass_node.menu_entry)
    _TYPES.VIEW3D_MT_view.append(preview.menu_entries)
    _set_enabled(True)


def unregister() -> None:
    _TYPES.NODE_MT_add.remove(pass_node.menu_entry)
    _TYPES.VIEW3D_MT_view.remove(preview.menu_entries)
    if bpy.app.timers.is_registered(_watch):
        bpy.app.timers.unregister(_watch)
    if _run and bpy.app.is_job_running("RENDER"):
        _run.fail("Tilesplat was disabled or updated, and draws no more frames")
    _set_enabled(False)


def _set_enabled(value: bool) -> None:
    global _is_enabled
    _is_enabled = value
    if _settle() and not bpy.app.timers.is_registered(_settle):
        bpy.app.timers.register(_settle, persistent=True)


def _settle() -> float | None:
    """Removing or replacing an engine crashes any render that is running, so that waits for it."""
    if bpy.app.is_job_running("RENDER"):
        return _WATCH
    if _is_enabled and not TilesplatEngine.is_registered:  # pyright: ignore
        bpy.utils.register_class(TilesplatEngine)
        main_thread.start_serving()
    elif not _is_enabled:
        main_thread.stop_serving()
        _end()
        if TilesplatEngine.is_registered:  # pyright: ignore
            bpy.utils.unregister_class(TilesplatEngine)
    return None
