"""At each start, delete what an install or a removal has left over."""

import threading

import bpy

# Seconds after the start. Tidying imports the backend, which Blender's own start must not wait for.
_DELAY = 5

_threads: list[threading.Thread] = []


def begin() -> None:
    bpy.app.timers.register(_start_thread, first_interval=_DELAY, persistent=True)


def wait() -> None:
    """After it, nothing is being tidied, and nothing will be."""
    if bpy.app.timers.is_registered(_start_thread):
        bpy.app.timers.unregister(_start_thread)
    while _threads:
        _threads.pop().join()


def _start_thread() -> None:
    # Here, because two threads that both import the backend can deadlock.
    try:
        from ...backend.gpu_setup.folders import sweep
    except ImportError:  # the user hears of it with the first scan
        return
    _threads.append(threading.Thread(target=sweep, name="tilesplat-tidying"))
    _threads[-1].start()
