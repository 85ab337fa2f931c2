"""A view that never blocks: drafts while it moves, and the full picture when it stops."""

import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import NamedTuple

import numpy as np

from ..host.errors import SplatError
from ..host.watcher import Watcher
from ..model.splats import Splats
from .pacing import FULL, Pacer, Quality
from .pictures import FrameRequest, PreviewPicture
from .worker import Worker

# Seconds without a change after which a view has stopped: longer than the gaps in a slow drag.
SETTLE = 0.15


class _Task(NamedTuple):
    future: Future[PreviewPicture]
    watcher: Watcher
    request: FrameRequest
    refines: bool  # a draft of the same request is already shown


class Preview:
    """One view's pictures. Calls come from one thread, and wait for at most one frame time."""

    def __init__(self, worker: Worker, clock: Callable[[], float] = time.monotonic) -> None:
        self.picture: PreviewPicture | None = None
        self.problem = ""
        self._worker = worker
        self._clock = clock
        self._pacer = Pacer()
        self._request: FrameRequest | None = None
        self._changed_at = 0.0
        self._task: _Task | None = None

    @property
    def activity(self) -> str:
        """Slow work that the user should be told of."""
        return self._task.watcher.activity if self._task else ""

    @property
    def is_current(self) -> bool:
        """Whether the picture, a draft or not, is of the last request."""
        return self.picture is not None and self.picture.request is self._request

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
        self, request: FrameRequest, limits: Callable[[], np.ndarray | None], target: float
    ) -> None:
        """Call on each redraw.

        limits: gives the meshes' depth [H, W], if a frame is to be drawn.
        target: the seconds that a frame should take while the view moves.
        """
        if request != self._request:
            if self._task and (self._task.refines or not _is_motion(self._task.request, request)):
                self.cancel()
            self._request = request
            self._changed_at = self._clock()
            self.problem = ""
        self._collect()
        if self._request is None or self._task or not self.needs_update:
            return
        # A debug view is read, not watched, so it has no drafts.
        full = self._has_settled or request.debug_view
        quality = FULL if full else self._draft_quality(request, target)
        watcher = Watcher()
        future = self._worker.draw(self._request, quality, limits(), watcher, is_moving=not full)
        self._task = _Task(future, watcher, self._request, refines=self.is_current)
        if not self.is_current:  # a frame that comes in time needs no correcting for its lateness
            wait([future], target)
            self._collect()

    def cancel(self) -> None:
        if self._task:
            self._task.watcher.cancel()
            self._task = None

    def _draft_quality(self, request: FrameRequest, target: float) -> Quality:
        last = self.picture
        # A scan that bends anew in every frame would have trees begun for nothing.
        if (
            request.adapts_budget
            and last
            and _lasting_scans(request) <= _lasting_scans(last.request)
        ):
            return self._pacer.choose_with_budget(target, last.summary["splats"]["budget"])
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
        future = self._task.future
        self._task = None
        try:
            self.picture = future.result()
        except (SplatError, MemoryError) as error:
            self.picture = None
            self.problem = str(error) or "There is not enough memory"
            return
        except Exception as error:  # a bug: show it once, and do not try again on every redraw
            self.picture = None
            self.problem = repr(error)
            raise
        self._pacer.record(self.picture.quality, self.picture.seconds)
        if self.is_finished:
            self._worker.tune_while_idle(self.picture)


def _is_motion(before: FrameRequest, after: FrameRequest) -> bool:
    """Whether things have only moved, so that a frame of the earlier request is still of use.

    A scan that plays or bends has other splats in each request, and as many copies.
    """

    def unmoving(request: FrameRequest) -> tuple[object, ...]:
        return request.settings, request.backend, request.debug_view

    has_as_many = len(before.instances) == len(after.instances)
    is_of_same_scans = has_as_many or _lasting_scans(before) == _lasting_scans(after)
    return is_of_same_scans and unmoving(before) == unmoving(after)


def _lasting_scans(request: FrameRequest) -> set[Splats]:
    return {each.splats for each in request.instances if not each.splats.traits.is_fleeting}
