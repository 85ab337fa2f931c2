"""Register every part. That imports nothing heavy: the backend comes with the first scan."""

import sys

import bpy

from .edit import hooks as edit
from .gpu_setup import hooks as gpu_setup
from .render import hooks as render
from .scan import hooks as scan
from .ui import hooks as ui
from .viewport import hooks as viewport

_PARTS = scan, ui, edit, viewport, render, gpu_setup


def register() -> None:
    for part in _PARTS:
        for cls in part.CLASSES:
            bpy.utils.register_class(cls)
        for event, handler in part.HANDLERS:
            getattr(bpy.app.handlers, event).append(bpy.app.handlers.persistent(handler))
        part.register()


def unregister() -> None:
    for part in reversed(_PARTS):
        part.unregister()
        for event, handler in part.HANDLERS:
            getattr(bpy.app.handlers, event).remove(handler)
        for cls in reversed(part.CLASSES):
            bpy.utils.unregister_class(cls)
    if renderers := sys.modules.get(f"{__name__.rsplit('.', 2)[0]}.backend.renderer"):
        renderers.close_renderers()
