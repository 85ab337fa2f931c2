"""Things that take seconds to make from a scan. One thread builds them in turn."""

import logging
import threading
from collections.abc import Callable, Collection
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from .errors import SplatError
from .watcher import Cancelled, Watcher

# Seconds between two looks at whether a caller that waits was cancelled.
_POLL = 0.02
_log = logging.getLogger("tilesplat")


@dataclass
class _Build[Product]:
    # The product, why it could not be built, or None if it was cancelled. An error is kept as its
    # text, because its traceback would keep the scan alive.
    outcome: Future[Product | str | None]
    watcher: Watcher
    waiters: int = 0

    @property
    def has_failed(self) -> bool:
        return self.outcome.done() and isinstance(self.outcome.result(), str | None)


class BuildQueue[Scan, Product]:
    """A scan's product is built once, and freed with the scan.

    name: the product, as it stands inside a sentence for users.
    """

    def __init__(self, name: str, build: Callable[[Scan, Watcher], Product]) -> None:
        self._name = name
        self._build = build
        self._builds: WeakKeyDictionary[Scan, _Build[Product]] = WeakKeyDictionary()
        self._thread: ThreadPoolExecutor | None = None
        self._lock = threading.RLock()

    def wait_for(self, scan: Scan, watcher: Watcher) -> Product:
        """A build that failed or was cancelled before is tried again."""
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
            if outcome is not None:
                return outcome

    def if_ready(self, scan: Scan) -> Product | None:
        """Starts to build it, unless that was cancelled or has failed."""
        outcome = self._start(scan).outcome
        product = outcome.result() if outcome.done() else None
        return None if isinstance(product, str) else product

    def state_of(self, scan: Scan) -> Product | str | None:
        """Its product, or why it has none; None if it is being built or was never asked for."""
        build = self._builds.get(scan)
        if build is None or not build.outcome.done():
            return None
        return build.outcome.result() or f"Building {self._name} was cancelled"

    @property
    def activity(self) -> str:
        """The progress of the present build, in words. Empty if nothing is being built."""
        running = list(self._running().values())
        if not running:
            return ""
        return running[0].watcher.activity or f"Building {self._name}"

    def cancel(self) -> None:
        """Stop the builds that nobody waits for. if_ready() leaves them until retry()."""
        for build in self._running().values():
            if not build.waiters:
                build.watcher.cancel()

    def abandon_builds_except(self, scans: Collection[Scan]) -> None:
        """Stop the other builds that nobody waits for, as if they had never begun."""
        with self._lock:
            for scan, build in self._running().items():
                if scan not in scans and not build.waiters:
                    self._builds.pop(scan).watcher.cancel()

    def forget(self, scan: Scan) -> None:
        """Free its product now, or stop building it."""
        with self._lock:
            if build := self._builds.pop(scan, None):
                build.watcher.cancel()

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

    def _running(self) -> dict[Scan, _Build[Product]]:
        with self._lock:
            return {scan: build for scan, build in self._builds.items() if not build.outcome.done()}

    def _start(self, scan: Scan) -> _Build[Product]:
        with self._lock:
            if scan not in self._builds:
                self._thread = self._thread or ThreadPoolExecutor(1, "tilesplat-builds")
                watcher = Watcher()
                outcome = self._thread.submit(self._outcome_of, scan, watcher)
                self._builds[scan] = _Build(outcome, watcher)
            return self._builds[scan]

    def _outcome_of(self, scan: Scan, watcher: Watcher) -> Product | str | None:
        try:
            watcher.check()
            return self._build(scan, watcher)
        except Cancelled:
            return None
        except (SplatError, MemoryError) as error:
            return str(error) or f"There is not enough memory to build {self._name}"
        except Exception as error:  # a bug: its traceback is shown once, and not on every redraw
            problem = f"{self._name.capitalize()} could not be built"
            _log.exception("Tilesplat: %s", problem)
            return f"{problem} ({error!r})"
