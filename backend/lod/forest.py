"""The trees of the scans in use. One thread builds them in turn, while the scans are drawn."""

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


@dataclass
class _Build:
    # An error is kept as its text, because its traceback would keep the scan alive.
    outcome: Future[Tree | str | None]
    watcher: Watcher
    waiters: int = 0


class Forest:
    def __init__(self) -> None:
        self._builds: WeakKeyDictionary[Splats, _Build] = WeakKeyDictionary()
        self._thread: ThreadPoolExecutor | None = None
        self._lock = threading.RLock()

    def tree(self, scan: Splats, watcher: Watcher) -> Tree:
        """Waits for it, and tries again if it failed or was cancelled before."""
        while True:
            with self._lock:
                if self._has_failed(scan):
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
            if isinstance(outcome := build.outcome.result(), str):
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
        """Empty if nothing is being built."""
        running = list(self._running().values())
        return (running[0].watcher.activity or "Building levels of detail") if running else ""

    def cancel(self) -> None:
        """Stop the builds that nobody waits for. tree_if_ready() leaves them until retry()."""
        for build in self._running().values():
            if not build.waiters:
                build.watcher.cancel()

    def forget_all_but(self, scans: Collection[Splats]) -> None:
        """Stop the other builds that nobody waits for, as if they had never begun."""
        with self._lock:
            for scan, build in self._running().items():
                if scan not in scans and not build.waiters:
                    self._builds.pop(scan).watcher.cancel()

    def retry(self) -> None:
        with self._lock:
            for scan in list(filter(self._has_failed, self._builds)):
                del self._builds[scan]

    def close(self) -> None:
        """End the thread. A later call starts another."""
        with self._lock:
            self.forget_all_but(())
            thread, self._thread = self._thread, None
        if thread:
            thread.shutdown()

    def _running(self) -> dict[Splats, _Build]:
        with self._lock:
            return {scan: b for scan, b in self._builds.items() if not b.outcome.done()}

    def _has_failed(self, scan: Splats) -> bool:
        build = self._builds.get(scan)
        if build is None or not build.outcome.done():
            return False
        return bool(build.outcome.exception()) or not isinstance(build.outcome.result(), Tree)

    def _start(self, scan: Splats) -> _Build:
        with self._lock:
            if scan not in self._builds:
                self._thread = self._thread or ThreadPoolExecutor(1, "tilesplat-forest")
                watcher = Watcher()
                self._builds[scan] = _Build(self._thread.submit(_build, scan, watcher), watcher)
            return self._builds[scan]


def _build(scan: Splats, watcher: Watcher) -> Tree | str | None:
    from .obtain import obtain_tree  # late, because it imports Numba

    try:
        watcher.check()
        return obtain_tree(scan, watcher)
    except Cancelled:
        return None
    except (SplatError, MemoryError) as error:
        return str(error) or "There is not enough memory for the levels of detail"


FOREST = Forest()
