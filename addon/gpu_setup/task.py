"""The install, on a thread of its own, and what the panels say of it."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import TYPE_CHECKING

import bpy

from ..common.redraw import redraw_all
from ..common.runtime import runtime
from . import tidying

if TYPE_CHECKING:
    from ...backend import Watcher
    from ...backend.gpu_setup.cards import InstallPlan

OFFLINE = "Blender is set to work offline. Turn on Allow Online Access in Preferences > System"
# Seconds between two redraws of the progress bar.
_POLL = 0.25


@dataclass
class InstallState:
    watcher: "Watcher | None" = None  # while an install runs
    message: str = ""
    has_failed: bool = False

    def say(self, message: str, has_failed: bool = False) -> None:
        self.message = message
        self.has_failed = has_failed


STATE = InstallState()
_running: list[tuple[ThreadPoolExecutor, Future[str]]] = []


def start(plan: "InstallPlan") -> None:
    tidying.wait()  # or it could sweep away the new folder
    from ...backend import Watcher
    from ...backend.gpu_setup.install import install

    STATE.watcher = Watcher()
    STATE.say("")
    thread = ThreadPoolExecutor(1, "tilesplat-install")
    _running.append((thread, thread.submit(install, plan, STATE.watcher)))
    bpy.app.timers.register(follow, persistent=True)


def follow() -> float | None:
    """A timer: shows the progress, and then the outcome."""
    redraw_all()
    if any(not outcome.done() for _, outcome in _running):
        return _POLL
    _finish()
    return None


def stop(*_: object) -> None:
    """Cancel the install, and return when it has cleaned up."""
    if STATE.watcher:
        STATE.watcher.cancel()
    if bpy.app.timers.is_registered(follow):
        bpy.app.timers.unregister(follow)
    _finish()


def _finish() -> None:
    if not _running:
        return
    from ...backend import Cancelled, SplatError

    thread, outcome = _running.pop()
    thread.shutdown()
    STATE.watcher = None
    try:
        STATE.say(outcome.result())
    except Cancelled:
        STATE.say("Cancelled. Nothing was installed")
    except SplatError as error:
        STATE.say(str(error), has_failed=True)
    else:
        runtime().choose_backends_again()
