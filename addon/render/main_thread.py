"""Run calls on Blender's main thread. A window renders on another, which must not change data."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, wait
from queue import SimpleQueue
from typing import Any

import bpy

# Seconds. Each frame of a render waits for one poll.
_POLL = 0.02
# When Blender quits or loads a file, its main thread waits for the render's. Never wait for ever.
_PATIENCE = 60
_BRIEFLY = 2  # what post() waits

_calls: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()


def call[T](function: Callable[[], T], cancelled: Callable[[], bool] | None = None) -> T:
    """Returns its result. Raises CancelledError if cancelled() is true before it has begun."""
    future = _submit(function)
    deadline = time.monotonic() + _PATIENCE
    while wait([future], _POLL).not_done:
        if (cancelled() if cancelled else time.monotonic() > deadline) and future.cancel():
            raise CancelledError
    return future.result()


def post(function: Callable[[], None]) -> None:
    """Waits briefly. The call is made even if the main thread is busy for longer."""
    for future in wait([_submit(function)], _BRIEFLY).done:
        future.result()


def start_serving() -> None:
    if not bpy.app.timers.is_registered(_serve):
        bpy.app.timers.register(_serve, persistent=True)


def stop_serving() -> None:
    if bpy.app.timers.is_registered(_serve):
        bpy.app.timers.unregister(_serve)
    _serve()


def _submit[T](function: Callable[[], T]) -> Future[T]:
    future: Future[T] = Future()
    _calls.put((function, future))
    if bpy.app.background or threading.current_thread() is threading.main_thread():
        _serve()
    return future


def _serve() -> float:
    while not _calls.empty():
        function, future = _calls.get()
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(function())
            except Exception as error:  # raised again on the thread that asked
                future.set_exception(error)
    return _POLL
