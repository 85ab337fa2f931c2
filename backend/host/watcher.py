"""Follow a frame as it is drawn, and stop it."""

from collections.abc import Callable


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

    def check(self) -> None:
        if self._cancelled or self._should_stop():
            raise Cancelled

    def report(self, task: str, progress: float | None = None) -> None:
        """task: slow work, in words for a user; "" when it is over. progress: from 0 to 1."""
        self.task = task
        self.progress = progress
        self.check()

    @property
    def activity(self) -> str:
        task, progress = self.task, self.progress
        return task if progress is None else f"{task}: {progress:.0%}"
