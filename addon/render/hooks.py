"""The handlers by which Blender's render calls us."""

import bpy
from bpy.types import Depsgraph, Scene

from ..common.messages import draw_message
from ..common.packages import package_problem
from ..common.types import current_context
from ..scan.identify import file_has_scans, original_of
from ..scan.scene_settings import last_render
from . import main_thread, pass_node, preview
from .engine import TilesplatEngine, register_engine, unregister_engine
from .helper import KEPT_KEY, detach, helpers, keep_picture, scene_of
from .problems import report
from .run import RenderRun

# Seconds between two looks at whether a render has ended.
_POLL = 0.5
_run: RenderRun | None = None
# The session_uid of each helper that has stayed since the last render: see keep_picture().
_kept: set[int] = set()
_is_enabled = False
_draw_handles: list[object] = []


def _start(scene: Scene, *_: object) -> None:
    is_helper = scene_of(scene) is not None
    # The sequencer renders a strip's scene in the middle of the outer render.
    is_strip = _run and _run.in_frame and _run.scene_uid != scene.session_uid
    if not (is_helper or is_strip):
        main_thread.call(lambda: _begin_run(scene))


def _begin_run(scene: Scene) -> None:
    global _run
    _end_run()
    last_render.error = ""
    last_render.warnings.clear()
    shading = preview.take_request()
    if not (file_has_scans() or shading):
        return
    if problem := package_problem():
        report(scene, problem)
        return
    register_engine(_render_layer)
    _start_watching()
    _run = RenderRun(scene)
    try:
        _run.rig(scene, shading)
    except Exception as error:  # Blender would go on, and render the meshes alone
        report(scene, str(error) or repr(error))
        raise


def _begin_frame(scene: Scene, *_: object) -> None:
    if _run:
        _run.begin_frame(scene)


def _capture(scene: Scene, depsgraph: Depsgraph) -> None:
    if _run and depsgraph.mode == "RENDER":
        _run.note_evaluated(original_of(scene), depsgraph)


def _render_layer(engine: TilesplatEngine, scene: Scene, helper_layer: str) -> None:
    if _run and (job := _run.job_of(scene)):
        job.render_layer(engine, helper_layer)


def _end_frame(scene: Scene, *_: object) -> None:
    if _run:
        _run.end_frame(scene)


def _mend_saved_files(scene: Scene, *_: object) -> None:
    if _run and (job := _run.job_of(scene)):
        job.mend_saved_files()


def _complete(scene: Scene, *_: object) -> None:
    if _run and _run.scene_uid == scene.session_uid:
        # Only a window composites again without rendering.
        may_keep = not (bpy.app.background or last_render.error)
        main_thread.post(_keep_pictures if may_keep else _end_run)


def _keep_pictures() -> None:
    _kept.update(helper.session_uid for helper in helpers() if keep_picture(helper))
    _end_run_but_kept()


def _cancel(scene: Scene, *_: object) -> None:
    if _run and _run.scene_uid == scene.session_uid:
        main_thread.post(_end_run)


def _end_run(*_: object) -> None:
    _kept.clear()
    _end_run_but_kept()


def _end_run_but_kept() -> None:
    """Also mends a file or an undo step that was saved during a render, and so holds the rig."""
    global _run
    if _run:
        _run.close()
    _run = None
    for helper in helpers():
        if not (helper.session_uid in _kept and KEPT_KEY in helper):
            detach(helper)


def _start_watching() -> None:
    if not bpy.app.timers.is_registered(_clean_up_when_idle):
        bpy.app.timers.register(_clean_up_when_idle, first_interval=_POLL, persistent=True)


def _clean_up_when_idle() -> float | None:
    """A timer, because Blender calls no handler when a render fails to start, as a video's may."""
    if bpy.app.is_job_running("RENDER"):
        return _POLL
    _end_run_but_kept()
    if not _is_enabled:
        _end_run()
        main_thread.stop_serving()
    elif any(scene.render.use_persistent_data for scene in bpy.data.scenes):
        return None  # removing an engine would throw that data away
    return None if unregister_engine() else _POLL


def _before_saving(*_: object) -> None:
    """Drop what was kept. End a render that failed to start, for a script, which has no timers."""
    if not (_run and (_run.has_begun or bpy.app.is_job_running("RENDER"))):
        _end_run()


def _after_loading(*_: object) -> None:
    last_render.warnings.clear()
    _end_run()


def _after_undo(*_: object) -> None:
    if not bpy.app.is_job_running("RENDER"):
        _end_run_but_kept()


def _annotate_render() -> None:
    """The render window shows a side scene's picture while it renders. Say so, or else warn."""
    context = current_context()
    image = getattr(context.space_data, "image", None)
    if not (image and image.type == "RENDER_RESULT"):
        return
    if _run and _run.side_purpose:
        draw_message(context, f"Tilesplat: an extra render, for {_run.side_purpose}")
    elif last_render.warnings:
        draw_message(context, f"Tilesplat: {last_render.warnings[0]}")


CLASSES = (
    pass_node.NODE_OT_tilesplat_add_passes,
    preview.RENDER_OT_tilesplat_viewport,
)
HANDLERS = (
    ("render_init", _start),
    ("render_pre", _begin_frame),
    ("frame_change_post", _capture),
    ("render_post", _end_frame),
    ("render_write", _mend_saved_files),
    ("render_complete", _complete),
    ("render_cancel", _cancel),
    ("save_pre", _before_saving),
    ("load_post", _after_loading),
    ("undo_post", _after_undo),
    ("redo_post", _after_undo),
)
MENU_ENTRIES = (("NODE_MT_add", pass_node.menu_entry), ("VIEW3D_MT_view", preview.menu_entries))


def register() -> None:
    global _is_enabled
    _is_enabled = True
    _draw_handles.append(
        bpy.types.SpaceImageEditor.draw_handler_add(_annotate_render, (), "WINDOW", "POST_PIXEL")
    )
    main_thread.start_serving()


def unregister() -> None:
    global _is_enabled
    _is_enabled = False
    bpy.types.SpaceImageEditor.draw_handler_remove(_draw_handles.pop(), "WINDOW")
    if _run and bpy.app.is_job_running("RENDER"):
        _run.fail("Tilesplat was disabled or updated, and draws no more frames")
    if _clean_up_when_idle():
        _start_watching()
    elif bpy.app.timers.is_registered(_clean_up_when_idle):
        bpy.app.timers.unregister(_clean_up_when_idle)
