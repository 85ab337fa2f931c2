"""The install, on a thread of its own, and what the panels say of it."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import bpy

from ..common.redraw import redraw_all
from . import tidying

OFFLINE = "Blender is set to work offline. Turn on Allow Online Access in Preferences > System"
# Seconds between two redraws of the progress bar.
_POLL = 0.25


@dataclass
class State:
    watcher: Any = None  # while an install runs
    message: str = ""
    has_failed: bool = False


STATE = State()
_running: list[tuple[ThreadPoolExecutor, Future[str]]] = []


def start(plan: Any) -> None:
    tidying.wait()  # or it could sweep away the new folder
    from ...backend import Watcher
    from ...backend.gpu_setup.install import install

    STATE.watcher, STATE.message, STATE.has_failed = Watcher(), "", False
    thread = ThreadPoolExecutor(1, "tilesplat-install")
    _running.append((thread, thread.submit(install, plan, STATE.watcher)))
    bpy.app.timers.register(follow, persistent=True)


def follow() -> float | None:
    redraw_all()
    if _running and not _running[0][1].done():
        return _POLL
    _finish()
    return None


def stop(*_: Any) -> None:
    """Cancels it, and returns when it has cleaned up."""
    if STATE.watcher:
        STATE.watcher.cancel()
    if bpy.app.timers.is_registered(follow):
        bpy.app.timers.unregister(follow)
    _finish()


def _finish() -> None:
    if not _running:
        return
    from ...backend import Cancelled, SplatError
    from ...backend.renderer import choose_backends_anew

    thread, outcome = _running.pop()
    thread.shutdown()
    STATE.watcher = None
    try:
        STATE.message = outcome.result()
    except Cancelled:
        STATE.message = "Cancelled. Nothing was installed"
    except SplatError as error:
        STATE.message, STATE.has_failed = str(error), True
    else:
        choose_backends_anew()
