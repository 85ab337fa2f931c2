"""Go on with the next back end when a card fails, and return to the card when it may work."""

import logging
import threading
from collections.abc import Callable
from dataclasses import replace

from ..host.errors import DeviceError, NoDevice
from ..host.watcher import Watcher
from ..raster.backend import Backend, Job
from .backends import BackendKey, Backends, Choice
from .retry import Retry

_log = logging.getLogger("tilesplat")


class Fallback:
    """The back end that draws for a wanted one: that one, or else the next that works.

    notice: why it is not the wanted one, if the user should hear that.
    """

    def __init__(self, wanted: str | Backend | None, backends: Backends, watcher: Watcher) -> None:
        self._wanted = wanted
        self._backends = backends
        self._retry = Retry()
        self._failed: list[BackendKey] = []  # these rest until the next retry
        self._lock = threading.Lock()
        self.notice = ""
        self._adopt(self._first_choice(watcher))

    @property
    def backend(self) -> Backend:
        return self._choice.backend

    def draw[Result](
        self, job: Job, draw: Callable[[Backend, Job], Result], keeps_tile_size: bool
    ) -> Result:
        """keeps_tile_size: if not, each back end that is tried takes its own."""
        choice = self._choice
        failed = list(self._failed)
        if choice.may_improve and self._retry.is_due(job):
            choice = self._first_choice(job.watcher)
            failed = []
        while True:
            backend = choice.backend
            if not keeps_tile_size and job.tile_size != backend.default_tile_size:
                job = replace(job, tile_size=backend.default_tile_size)
            try:
                result = draw(backend, job)
                break
            except (DeviceError, NoDevice) as error:
                backend.release()
                failed.append(BackendKey(backend.name, backend.adapter))
                problem = choice.problem or str(error)
            choice = self._backends.choose(self._wanted_name, job.watcher, failed)
            choice = choice._replace(problem=problem)
        if choice is not self._choice:
            self._failed = failed
            self._adopt(choice)
            if choice.may_improve:
                self._retry.note_failure(job)
        return result

    @property
    def _wanted_name(self) -> str | None:
        return self._wanted.name if isinstance(self._wanted, Backend) else self._wanted

    def _first_choice(self, watcher: Watcher) -> Choice:
        if isinstance(self._wanted, Backend):
            return Choice(self._wanted, "", may_improve=False)
        return self._backends.choose(self._wanted, watcher)

    def _adopt(self, choice: Choice) -> None:
        backend = choice.backend
        successor = "the CPU" if backend.name == "cpu" else f"the {backend.name} back end"
        if backend.name == "gpu" and len(self._backends.adapters) > 1:
            successor = backend.device_name
        notice = choice.problem and f"{choice.problem}. Using {successor} instead"
        with self._lock:
            if notice and notice != self.notice:
                _log.warning("Tilesplat: %s", notice)
            self._choice = choice
            self.notice = notice
