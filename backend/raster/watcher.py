"""Follow a frame as it is drawn, and stop it."""

from collections.abc import Callable


class Cancelled(Exception):
    """The frame was stopped by its Watcher."""


class Watcher:
    """Any thread may read `activity` and call cancel().

    should_stop: asked on the thread that draws, many times a second.
    """

    def __init__(self, should_stop: Callable[[], bool] = lambda: False) -> None:
        self.activity = ""
        self._should_stop, self._cancelled = should_stop, False

    def cancel(self) -> None:
        self._cancelled = True

    def check(self) -> None:
        if self._cancelled or self._should_stop():
            raise Cancelled

    def report(self, activity: str) -> None:
        """activity: slow work that is done only once, in words for a user; "" when it is over."""
        self.activity = activity
        self.check()
