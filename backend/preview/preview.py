"""A view that never blocks: drafts while it moves, and the full picture when it stops."""

import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import NamedTuple

import numpy as np

from ..host.errors import SplatError
from ..host.watcher import Watcher
from .pacing import FULL, Level, Pacer
from .pictures import Picture, Subject
from .worker import Worker

# Seconds without a change after which a view has stopped: longer than the gaps in a slow drag.
SETTLE = 0.15


class _Task(NamedTuple):
    future: Future[Picture]
    watcher: Watcher
    subject: Subject
    refines: bool  # a draft of the same subject is already shown


class Preview:
    """One view's pictures. Calls come from one thread, and wait for at most one frame time."""

    def __init__(self, worker: Worker, clock: Callable[[], float] = time.monotonic) -> None:
        self.picture: Picture | None = None
        self.problem = ""
        self._worker, self._clock, self._pacer = worker, clock, Pacer()
        self._subject: Subject | None = None
        self._changed_at = 0.0
        self._task: _Task | None = None

    @property
    def activity(self) -> str:
        """Slow work that the user should be told of."""
        return self._task.watcher.activity if self._task else ""

    @property
    def is_current(self) -> bool:
        """Whether the picture, a draft or not, is of the last subject."""
        return self.picture is not None and self.picture.subject is self._subject

    @property
    def is_finished(self) -> bool:
        return self._task is None and (
            bool(self.problem) or (self.is_current and not self._is_draft)
        )

    @property
    def needs_update(self) -> bool:
        if self._task:
            return self._task.future.done()
        return not self.is_finished and (not self.is_current or self._has_settled)

    def update(
        self, subject: Subject, limits: Callable[[], np.ndarray | None], target: float
    ) -> None:
        """Call on each redraw.

        limits: gives the meshes' depth [H, W], if a frame is to be drawn.
        target: the seconds that a frame should take while the view moves.
        """
        if subject != self._subject:
            if self._task and (self._task.refines or not _is_motion(self._task.subject, subject)):
                self.cancel()
            self._subject, self._changed_at, self.problem = subject, self._clock(), ""
        self._collect()
        if self._subject is None or self._task or not self.needs_update:
            return
        # A debug view is read, not watched, so it has no drafts.
        full = self._has_settled or subject.debug_view
        level, watcher = FULL if full else self._draft_level(subject, target), Watcher()
        future = self._worker.draw(self._subject, level, limits(), watcher, is_moving=not full)
        self._task = _Task(future, watcher, self._subject, refines=self.is_current)
        if not self.is_current:  # a frame that comes in time needs no correcting for its lateness
            wait([future], target)
            self._collect()

    def cancel(self) -> None:
        if self._task:
            self._task.watcher.cancel()
            self._task = None

    def _draft_level(self, subject: Subject, target: float) -> Level:
        if subject.adapts_budget and self.picture:
            return self._pacer.choose_with_budget(target, self.picture.summary["splats"]["budget"])
        return self._pacer.choose(target)

    @property
    def _is_draft(self) -> bool:
        return self.picture is not None and self.picture.is_draft

    @property
    def _has_settled(self) -> bool:
        return self._clock() - self._changed_at >= SETTLE

    def _collect(self) -> None:
        if not (self._task and self._task.future.done()):
            return
        future, self._task = self._task.future, None
        try:
            self.picture = future.result()
        except (SplatError, MemoryError) as error:
            self.picture, self.problem = None, str(error) or "There is not enough memory"
            return
        except Exception as error:  # a bug: show it once, and do not try again on every redraw
            self.picture, self.problem = None, repr(error)
            raise
        self._pacer.record(self.picture.level, self.picture.seconds)
        if self.is_finished:
            self._worker.tune_while_idle(self.picture)


def _is_motion(before: Subject, after: Subject) -> bool:
    """Whether a frame of the one is still worth finishing for the other."""

    def unmoving(subject: Subject) -> tuple[object, ...]:
        scans = {each.splats for each in subject.instances}
        return scans, subject.settings, subject.backend, subject.debug_view

    return unmoving(before) == unmoving(after)
