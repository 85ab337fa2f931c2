"""Put scans into Blender's own render. The method is in docs/architecture.md."""

from typing import TYPE_CHECKING, Any

import bpy

from ..scan.marks import file_has_scans
from . import main_thread
from .problems import SINGLE_LAYER, report
from .rig import ENGINE, attach, detach, detach_all, scene_of

if TYPE_CHECKING:
    from .job import RenderJob

# By the scene's session_uid. The sequencer renders one scene in the middle of another's render.
_jobs: dict[int, "RenderJob"] = {}


class TilesplatEngine(bpy.types.RenderEngine):
    """The helper scene's engine. Blender calls it for each view layer, after the user's engine."""

    bl_idname = ENGINE
    bl_label = "Tilesplat (Internal)"

    def render(self, depsgraph: Any) -> None:
        scene = scene_of(depsgraph.scene)
        if scene is None:
            self.report({"ERROR"}, "Choose Cycles or EEVEE: Tilesplat adds scans to their picture")
        elif job := _jobs.get(scene.session_uid):
            job.render_layer(self, depsgraph.view_layer.name)


def _start(scene: Any, *_: Any) -> None:
    def begin() -> None:
        if not file_has_scans():
            return
        if scene.render.use_single_layer:
            report(SINGLE_LAYER)
        elif attach(scene):
            from .job import RenderJob

            _jobs[scene.session_uid] = RenderJob(scene)

    main_thread.call(begin)


def _next_frame(scene: Any, *_: Any) -> None:
    if scene.session_uid in _jobs:
        _jobs[scene.session_uid].next_frame()


def _finish_frame(scene: Any, *_: Any) -> None:
    if scene.session_uid in _jobs:
        _jobs[scene.session_uid].finish_frame()


def _capture(scene: Any, depsgraph: Any) -> None:
    if depsgraph.mode == "RENDER" and (job := _jobs.get(scene.original.session_uid)):
        job.capture(depsgraph)


def _finish(scene: Any, *_: Any) -> None:
    if _jobs.pop(key := scene.session_uid, None):
        main_thread.post(lambda: detach(key))


def _recover(*_: Any) -> None:
    """A file or an undo step that was saved during a render still holds the rig."""
    if not _jobs:
        detach_all()


CLASSES = (TilesplatEngine,)
HANDLERS = (
    ("render_init", _start),
    ("render_pre", _next_frame),
    ("frame_change_post", _capture),
    ("render_post", _finish_frame),
    ("render_complete", _finish),
    ("render_cancel", _finish),
    ("load_post", _recover),
    ("undo_post", _recover),
    ("redo_post", _recover),
)


def register() -> None:
    main_thread.start_serving()


def unregister() -> None:
    main_thread.stop_serving()
    _jobs.clear()
    detach_all()
