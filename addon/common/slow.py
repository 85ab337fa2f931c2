"""Operators that may take over a second. They show their progress, and Esc cancels them."""

import threading
import time
from collections.abc import Callable, Generator
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import Any, NamedTuple
from weakref import WeakSet

import bpy
from bpy.types import Event

from .operators import ReportingOperator
from .redraw import redraw_all
from .types import Context, OperatorResult, untyped

# The starts of the names of the events that move a view.
NAVIGATION = "MIDDLEMOUSE", "WHEEL", "TRACKPAD", "NDOF", "NUMPAD_"
# In seconds. Work that ends this soon shows nothing.
_AT_ONCE = 0.25
_TICK = 0.05


class Work(NamedTuple):
    """task: in words for a user. do: runs on another thread, so it must not touch Blender's data.

    progress: from 0 to 1, until `do` tells current_watcher() more.
    saves: it changes files, or keeps what it has done so far. So cancelling waits for its end.
    is_in_background: the user can work meanwhile, so Blender's data may be any other after it.
    """

    task: str
    do: Callable[[], Any] = lambda: None
    progress: float | None = None
    saves: bool = False
    is_in_background: bool = False


# Each yield gives that Work's result. It returns what to tell the user.
type Steps = Generator[Work, Any, str | None]


class _Running:
    def __init__(self, work: Work) -> None:
        from ...backend import Watcher  # late, so that Blender starts fast

        self.work = work
        self.watcher = Watcher()
        self.watcher.report(work.task, work.progress)
        self.outcome: Future[Any] = Future()
        if work.is_in_background:
            _in_background.add(self)
        threading.Thread(target=self._run, name="tilesplat-work").start()

    def _run(self) -> None:
        from ...backend.host.watcher import following

        try:
            with following(self.watcher):
                self.outcome.set_result(self.work.do())
        except Exception as error:  # it is raised again on the main thread
            self.outcome.set_exception(error)


_in_background: WeakSet[_Running] = WeakSet()


class WM_OT_tilesplat_stop_early(bpy.types.Operator):
    """Stop this work now, and keep what it has reached"""

    bl_idname = "wm.tilesplat_stop_early"
    bl_label = "Stop Early"
    bl_options = {"INTERNAL"}

    def execute(self, context: Context) -> OperatorResult:
        for running in list(_in_background):
            running.watcher.cancel()
        return {"FINISHED"}


class SlowOperator(ReportingOperator):
    """For a script, and for Redo, it simply runs to its end."""

    is_modal = False

    def work(self, context: Context) -> Steps:
        """As run(). It changes nothing before its last yield, or else undoes that when closed."""
        raise NotImplementedError

    def run(self, context: Context) -> str | None:
        steps = self.work(context)
        result = None
        try:
            while True:
                result = steps.send(result).do()
        except StopIteration as end:
            return end.value
        finally:
            steps.close()

    def execute(self, context: Context) -> OperatorResult:
        if bpy.app.background or not self.options.is_invoke or self.options.is_repeat:
            return super().execute(context)
        self.is_modal = True
        self._steps = self.work(context)
        self._running: _Running | None = None
        self._timer = None
        self._was_in_background: bool | None = None
        result = self._go_on(context, _AT_ONCE, waits=True)
        if "RUNNING_MODAL" in result:
            self._timer = context.window_manager.event_timer_add(_TICK, window=context.window)
            context.window_manager.modal_handler_add(self)
        return result

    def modal(self, context: Context, event: Event) -> OperatorResult:
        assert self._running
        is_in_background = self._running.work.is_in_background
        # Beside other work, Esc is too often meant for something else.
        if event.type == "ESC" and not is_in_background:
            self._running.watcher.cancel()
            if not self._running.work.saves:
                return self._cancelled(context)
        if event.type == "TIMER":
            result = self._go_on(context, _TICK, waits=False)
            # The timer may be another tool's.
            return {"PASS_THROUGH"} if "RUNNING_MODAL" in result and is_in_background else result
        passes = is_in_background or event.type.startswith(NAVIGATION)
        return {"PASS_THROUGH" if passes else "RUNNING_MODAL"}

    def cancel(self, context: Context) -> None:
        if self._running:
            self._running.watcher.cancel()
        self._running = None
        with suppress(ReferenceError):  # what it would put back has gone with its file
            self._steps.close()
        if self._timer:
            context.window_manager.event_timer_remove(self._timer)
            self._timer = None
            context.window.cursor_modal_restore()
        if context.workspace:
            context.workspace.status_text_set(None)

    def _cancelled(self, context: Context) -> OperatorResult:
        self.cancel(context)
        self.report({"INFO"}, f"{self.bl_label} was cancelled")
        return {"CANCELLED"}

    def _go_on(self, context: Context, seconds: float, waits: bool) -> OperatorResult:
        from ...backend import Cancelled

        result: OperatorResult = {"CANCELLED"}
        try:
            result = self.reporting_errors(lambda: self._take_steps(context, seconds, waits))
        except Cancelled:
            self._cancelled(context)
        finally:
            if "RUNNING_MODAL" not in result:
                self.cancel(context)
        return result

    def _take_steps(self, context: Context, seconds: float, waits: bool) -> OperatorResult:
        """waits: also for work that was begun in an earlier call."""
        deadline = time.monotonic() + seconds
        while True:
            if running := self._running:
                wait([running.outcome], max(deadline - time.monotonic(), 0) if waits else 0)
                if not running.outcome.done() or time.monotonic() > deadline:
                    self._show(context, running)
                    return {"RUNNING_MODAL"}
            try:
                work = self._steps.send(running.outcome.result() if running else None)
            except StopIteration as end:
                if end.value:
                    self.report({"INFO"}, end.value)
                redraw_all()
                return {"FINISHED"}
            self._running = _Running(work)
            waits = True

    def _show(self, context: Context, running: _Running) -> None:
        task = running.watcher.task or running.work.task
        progress = running.watcher.progress
        is_in_background = running.work.is_in_background
        if is_in_background != self._was_in_background:
            self._was_in_background = is_in_background
            context.window.cursor_modal_restore()
            if not is_in_background:
                context.window.cursor_modal_set("WAIT")

        def draw(header: bpy.types.Header, _context: Context) -> None:
            row = header.layout.row()
            row.label(text=task, icon="TIME", translate=False)
            if progress is not None:
                row.progress(text=f"{progress:.0%}", factor=progress)
            if is_in_background:
                row.operator(WM_OT_tilesplat_stop_early.bl_idname)
            else:
                row.label(text="Esc to cancel")

        untyped(context.workspace).status_text_set(draw)
