"""The handlers by which a 3D view calls us. The drawing is imported when it is needed."""

from typing import TYPE_CHECKING

import bpy
from bpy.types import Depsgraph, Object, Scene

from ..common.messages import draw_message
from ..common.packages import package_problem
from ..common.redraw import redraw_all
from ..common.runtime import runtime
from ..common.types import Context, current_context
from ..scan.identify import file_has_scans
from ..scan.scan_options import adjustment_listeners

if TYPE_CHECKING:
    from .contents import LayerContents
    from .overlay import Status
    from .session import Session

_session: "Session | None" = None
_draw_handles: list[object] = []


def status_of(context: Context) -> "Status | None":
    """What was last drawn in a sidebar's view, or None if it shows no scan."""
    view = context.space_data.region_3d
    return _session.status_of(view) if _session and view else None


def problems() -> list[str]:
    return _session.problems if _session else []


def contents_of(depsgraph: Depsgraph) -> "LayerContents | None":
    return _session.contents_of(depsgraph) if _session else None


def draw_afresh() -> None:
    """Have every view draw a new frame, though nothing in it has changed."""
    if _session:
        _session.forget_pictures()
    redraw_all()


def _note_adjustment(scan: Object) -> None:
    if _session:
        _session.note_adjustment(scan)


def _draw() -> None:
    global _session
    if not file_has_scans() or package_problem():
        _forget_all()
        return
    if _session is None:
        from ..scan.backend_settings import compile_ahead
        from .session import Session

        _session = Session(runtime())
        compile_ahead(current_context().scene)
    _session.draw(current_context())


def _draw_text() -> None:
    if _session:
        _session.draw_text(current_context())
    elif file_has_scans() and (problem := package_problem()):
        draw_message(current_context(), f"Tilesplat: {problem}")


def _note_updates(_scene: Scene, depsgraph: Depsgraph) -> None:
    if _session and depsgraph.mode == "VIEWPORT":
        _session.note_updates(depsgraph)


def _after_undo(*_: object) -> None:
    if _session:
        _session.forget_objects()


def _forget_all(*_: object) -> None:
    global _session
    if _session:
        _session.close()
    _session = None


CLASSES = ()
HANDLERS = (
    ("depsgraph_update_post", _note_updates),
    ("frame_change_post", _note_updates),
    ("undo_post", _after_undo),
    ("redo_post", _after_undo),
    ("load_pre", _forget_all),
    ("exit_pre", _forget_all),  # textures must go while there is still a GPU context
)
MENU_ENTRIES = ()


def register() -> None:
    adjustment_listeners.append(_note_adjustment)
    for draw, stage in (_draw, "POST_VIEW"), (_draw_text, "POST_PIXEL"):
        _draw_handles.append(bpy.types.SpaceView3D.draw_handler_add(draw, (), "WINDOW", stage))


def unregister() -> None:
    adjustment_listeners.remove(_note_adjustment)
    while _draw_handles:
        bpy.types.SpaceView3D.draw_handler_remove(_draw_handles.pop(), "WINDOW")
    _forget_all()
