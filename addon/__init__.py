"""The Blender side. Registering imports nothing heavy: the backend comes with the first scan."""

import bpy

from . import render, scan, ui, viewport

_PARTS = ui, scan, viewport, render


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
