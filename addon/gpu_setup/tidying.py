"""At each start: move an install out of Blender's own folder, and delete what is left over."""

import os
import shutil
import threading
from functools import partial
from pathlib import Path

import bpy

# Seconds after the start. Tidying imports the backend, which Blender's own start must not wait for.
_DELAY = 5

_threads: list[threading.Thread] = []
_timers: list[partial[None]] = []


def begin(package: str) -> None:
    """package: the add-on's name in Blender."""
    old_folder = None
    if package.startswith("bl_ext.") and "TILESPLAT_GPU" not in os.environ:
        old_folder = Path(bpy.utils.extension_path_user(package, path="gpu"))
    if old_folder and old_folder.is_dir():  # at once, because a render may come before any timer
        from ...backend.gpu_setup.folders import adopt_installs

        adopt_installs(old_folder)
    _timers.append(partial(_start_thread, old_folder))
    bpy.app.timers.register(_timers[-1], first_interval=_DELAY, persistent=True)


def wait() -> None:
    """After it, nothing is being tidied, and nothing will be."""
    while _timers:
        if bpy.app.timers.is_registered(timer := _timers.pop()):
            bpy.app.timers.unregister(timer)
    while _threads:
        _threads.pop().join()


def _start_thread(old_folder: Path | None) -> None:
    # Here, because two threads that both import the backend can deadlock.
    from ...backend.gpu_setup.folders import sweep

    def tidy() -> None:
        if old_folder:
            shutil.rmtree(old_folder, ignore_errors=True)
        sweep()

    _threads.append(threading.Thread(target=tidy, name="tilesplat-tidying"))
    _threads[-1].start()
