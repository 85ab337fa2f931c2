"""Follow a frame or any other slow work, and stop it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar


class Cancelled(Exception):
    """The frame was stopped by its Watcher."""


class Watcher:
    """Any thread may read `activity` and call cancel().

    should_stop: asked on the thread that draws, many times a second.
    """

    def __init__(self, should_stop: Callable[[], bool] = lambda: False) -> None:
        self.task = ""
        self.progress: float | None = None
        self._should_stop = should_stop
        self._cancelled = False

    def cancel(self) -> None:
        self._cancelled = True

    @property
    def is_cancelled(self) -> bool:
        return self._cancelled or self._should_stop()

    def check(self) -> None:
        if self.is_cancelled:
            raise Cancelled

    def report(self, task: str, progress: float | None = None) -> None:
        """task: slow work, in words for a user; "" when it is over. progress: from 0 to 1."""
        self.task = task
        self.progress = progress
        self.check()

    def advance(self, progress: float | None) -> None:
        self.report(self.task, progress)

    @property
    def activity(self) -> str:
        task, progress = self.task, self.progress
        return task if progress is None else f"{task}: {progress:.0%}"


_followed: ContextVar[Watcher] = ContextVar("watcher")


@contextmanager
def following(watcher: Watcher) -> Iterator[None]:
    """Work on this thread that takes no watcher of its own reports to this one meanwhile."""
    token = _followed.set(watcher)
    try:
        yield
    finally:
        _followed.reset(token)


def current_watcher() -> Watcher:
    return _followed.get(None) or Watcher()
