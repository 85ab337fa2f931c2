"""Register every part. That imports nothing heavy: the backend comes with the first scan."""

import atexit
from pathlib import Path

import bpy

from .common.runtime import close_runtime, keep_runtime
from .computer import hooks as computer
from .edit import hooks as edit
from .nodes import hooks as nodes
from .render import hooks as render
from .scan import hooks as scan
from .ui import hooks as ui
from .viewport import hooks as viewport

_PARTS = [scan, ui, edit, nodes, viewport, render, computer]
if (Path(__file__).parent / "gpu_setup" / "hooks.py").exists():  # see that package
    from .gpu_setup import hooks as gpu_setup

    _PARTS.append(gpu_setup)


def register() -> None:
    keep_runtime()
    for part in _PARTS:
        for cls in part.CLASSES:
            bpy.utils.register_class(cls)
        for event, handler in part.HANDLERS:
            getattr(bpy.app.handlers, event).append(bpy.app.handlers.persistent(handler))
        for menu, draw_entry in part.MENU_ENTRIES:
            getattr(bpy.types, menu).append(draw_entry)
        part.register()
    if bpy.app.module:
        # The bpy module calls its exit handlers only after Python has emptied every module.
        atexit.register(_run_exit_handlers)


def unregister() -> None:
    atexit.unregister(_run_exit_handlers)
    for part in reversed(_PARTS):
        part.unregister()
        for menu, draw_entry in part.MENU_ENTRIES:
            getattr(bpy.types, menu).remove(draw_entry)
        for event, handler in part.HANDLERS:
            _remove_handler(event, handler)
        for cls in reversed(part.CLASSES):
            bpy.utils.unregister_class(cls)
    close_runtime()


def _run_exit_handlers() -> None:
    """The rest of the add-on stays, for the script's own exit hooks."""
    for part in reversed(_PARTS):
        for event, handler in part.HANDLERS:
            if event == "exit_pre":
                handler()
                _remove_handler(event, handler)


def _remove_handler(event: str, handler: object) -> None:
    handlers = getattr(bpy.app.handlers, event)
    if handler in handlers:
        handlers.remove(handler)
