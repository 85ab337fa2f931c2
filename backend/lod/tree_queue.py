"""The trees of the scans in use. One thread builds them in turn, while the scans are drawn."""

import logging
import threading
from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from ..host.errors import SplatError
from ..host.watcher import Cancelled, Watcher
from ..model.splats import Splats
from .tree import Tree

# Seconds between two looks at whether a caller that waits was cancelled.
_POLL = 0.02
_log = logging.getLogger("tilesplat")


@dataclass
class _Build:
    # The tree, why it could not be built, or None if it was cancelled. An error is kept as its
    # text, because its traceback would keep the scan alive.
    outcome: Future[Tree | str | None]
    watcher: Watcher
    waiters: int = 0

    @property
    def has_failed(self) -> bool:
        return self.outcome.done() and not isinstance(self.outcome.result(), Tree)


class TreeQueue:
    """A scan's tree is built once, and freed with the scan."""

    def __init__(self) -> None:
        self._builds: WeakKeyDictionary[Splats, _Build] = WeakKeyDictionary()
        self._thread: ThreadPoolExecutor | None = None
        self._lock = threading.RLock()

    def wait_for(self, scan: Splats, watcher: Watcher) -> Tree:
        """The scan's tree. A build that failed or was cancelled before is tried again."""
        while True:
            with self._lock:
                if scan in self._builds and self._builds[scan].has_failed:
                    del self._builds[scan]
                build = self._start(scan)
                build.waiters += 1
            try:
                while not build.outcome.done():
                    watcher.report(build.watcher.task, build.watcher.progress)
                    wait([build.outcome], _POLL)
            except BaseException:
                if build.waiters == 1:
                    build.watcher.cancel()
                raise
            finally:
                with self._lock:
                    build.waiters -= 1
            outcome = build.outcome.result()
            if isinstance(outcome, str):
                raise SplatError(outcome)
            if outcome:
                return outcome

    def tree_if_ready(self, scan: Splats) -> Tree | None:
        """Starts to build it, unless that was cancelled or has failed."""
        outcome = self._start(scan).outcome
        tree = outcome.result() if outcome.done() else None
        return tree if isinstance(tree, Tree) else None

    def state_of(self, scan: Splats) -> Tree | str | None:
        """Its tree, or why it has none; None if it is being built or was never asked for."""
        build = self._builds.get(scan)
        if build is None or not build.outcome.done():
            return None
        return build.outcome.result() or "Building levels of detail was cancelled"

    @property
    def activity(self) -> str:
        """The progress of the present build, in words. Empty if nothing is being built."""
        running = list(self._running().values())
        if not running:
            return ""
        return running[0].watcher.activity or "Building levels of detail"

    def cancel(self) -> None:
        """Stop the builds that nobody waits for. tree_if_ready() leaves them until retry()."""
        for build in self._running().values():
            if not build.waiters:
                build.watcher.cancel()

    def abandon_builds_except(self, scans: Collection[Splats]) -> None:
        """Stop the other builds that nobody waits for, as if they had never begun."""
        with self._lock:
            for scan, build in self._running().items():
                if scan not in scans and not build.waiters:
                    self._builds.pop(scan).watcher.cancel()

    def retry(self) -> None:
        """Forget the builds that failed or were cancelled."""
        with self._lock:
            for scan, build in list(self._builds.items()):
                if build.has_failed:
                    del self._builds[scan]

    def close(self) -> None:
        """End the thread. A later call starts another."""
        with self._lock:
            self.abandon_builds_except(())
            thread = self._thread
            self._thread = None
        if thread:
            thread.shutdown()

    def _running(self) -> dict[Splats, _Build]:
        with self._lock:
            return {scan: build for scan, build in self._builds.items() if not build.outcome.done()}

    def _start(self, scan: Splats) -> _Build:
        with self._lock:
            if scan not in self._builds:
                self._thread = self._thread or ThreadPoolExecutor(1, "tilesplat-trees")
                watcher = Watcher()
                self._builds[scan] = _Build(self._thread.submit(_build, scan, watcher), watcher)
            return self._builds[scan]


def _build(scan: Splats, watcher: Watcher) -> Tree | str | None:
    try:
        from .obtain import obtain_tree  # late, because it imports Numba

        watcher.check()
        return obtain_tree(scan, watcher)
    except Cancelled:
        return None
    except (SplatError, MemoryError) as error:
        return str(error) or "There is not enough memory for the levels of detail"
    except Exception as error:  # a bug: its traceback is shown once, and not on every redraw
        _log.exception("Tilesplat: levels of detail could not be built")
        return f"Levels of detail could not be built ({error!r})"
