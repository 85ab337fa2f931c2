"""The add-on's one Runtime, which the viewports, F12 and the tools share."""

import threading
from typing import TYPE_CHECKING

import bpy

from .preferences import preferred_adapter

if TYPE_CHECKING:
    from ...backend import Renderer, Watcher
    from ...backend.renderer import Runtime

# Seconds between two looks at whether a render has ended.
_POLL = 0.5
_runtime: "Runtime | None" = None
_lock = threading.Lock()


def runtime() -> "Runtime":
    """It is made on first use, so that Blender starts without importing the backend."""
    global _runtime
    from ...backend.renderer import Runtime

    with _lock:
        if _runtime is None:
            _runtime = Runtime()
            _runtime.backends.preferred_adapter = preferred_adapter()
        return _runtime


def renderer_for(backend: str | None, watcher: "Watcher | None" = None) -> "Renderer":
    """A back end that is not here gives the next, so a file that names a GPU renders anywhere."""
    from ...backend import Renderer

    return Renderer(backend, watcher=watcher, is_shared=True, runtime=runtime())


def close_runtime() -> None:
    """Now, or when the running render has ended: its next frame would start everything again."""
    if _close_unless_rendering():
        bpy.app.timers.register(_close_unless_rendering, persistent=True)


def keep_runtime() -> None:
    """Take back a close_runtime() that is still waiting."""
    if bpy.app.timers.is_registered(_close_unless_rendering):
        bpy.app.timers.unregister(_close_unless_rendering)


def _close_unless_rendering() -> float | None:
    if bpy.app.is_job_running("RENDER"):
        return _POLL
    if _runtime:
        _runtime.close()
    return None
