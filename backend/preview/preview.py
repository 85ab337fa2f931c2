"""A view that never blocks: drafts while it moves, and the full picture when it stops."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from typing import NamedTuple, Protocol

import numpy as np

from ..host.errors import SplatError
from ..host.watcher import Watcher
from ..model.splats import Splats
from .pacing import FULL, Pacer, Quality, RedrawTimes
from .pictures import FrameRequest, PreviewPicture
from .worker import Worker

# Seconds without a change after which a view has stopped: longer than the gaps in a slow drag.
SETTLE = 0.15


class DepthSource(Protocol):
    """The meshes' depth for a request, on the GPU that Blender draws with."""

    def finish(self) -> None:
        """Wait until it has been drawn."""

    def read(self, step: int, into: np.ndarray) -> None:
        """into: [h, w], for the farthest depth in each square of `step` pixels."""


class _Task(NamedTuple):
    future: Future[PreviewPicture]
    watcher: Watcher
    request: FrameRequest
    refines: bool  # a draft of the same request is already shown
    read_seconds: float  # that its depth limits took


class Preview:
    """One view's pictures. Calls come from one thread, and wait only for a frame that is due."""

    def __init__(self, worker: Worker, clock: Callable[[], float] = time.monotonic) -> None:
        self.picture: PreviewPicture | None = None
        self.problem = ""
        self._worker = worker
        self._clock = clock
        self._pacer = Pacer()
        self._request: FrameRequest | None = None
        self._changed_at = 0.0
        self._task: _Task | None = None
        self._redraw = RedrawTimes()
        self._read_seconds = 0.0  # of the picture's depth limits
        self._not_fixed_seconds = 0.0  # of this redraw: its waiting and its copies
        # A frame and its copies, one after the other, over the time that the pacer counts for them.
        self._serial_ratio = 1.0
        # The seconds that Blender's own thread took over the picture's copies.
        self.copy_seconds = 0.0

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

    def update(self, request: FrameRequest, depths: DepthSource | None, target: float) -> None:
        """Call on each redraw. target: the seconds that one should take while the view moves."""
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
        allowance = self._redraw.allowance(target)
        quality = FULL if full else self._draft_quality(request, allowance)
        if depths:
            depths.finish()
        start = self._clock()
        limits = self._read_limits(request, quality, depths) if depths else None
        read_seconds = self._clock() - start
        watcher = Watcher()
        future = self._worker.draw(self._request, quality, limits, watcher, is_moving=not full)
        self._task = _Task(future, watcher, self._request, self.is_current, read_seconds)
        # A frame that comes in time needs no correcting for its lateness. One that will not is
        # drawn while the last is shown.
        serial_seconds = self._serial_ratio * self._pacer.expected_seconds(quality)
        if not self.is_current and serial_seconds <= allowance:
            wait([future], allowance)
            self._collect()
        self._not_fixed_seconds += self._clock() - start

    @contextmanager
    def uploading(self) -> Iterator[None]:
        """Around the upload of a new picture."""
        start = self._clock()
        yield
        assert self.picture
        seconds = self._clock() - start
        self._not_fixed_seconds += seconds
        self.copy_seconds = self._read_seconds + seconds
        self._redraw.record_copies(self.picture.quality, self.copy_seconds)

    def end_redraw(self, seconds: float) -> None:
        """seconds: of the whole redraw, update() and uploading() included."""
        self._redraw.record_fixed(max(seconds - self._not_fixed_seconds, 0))
        self._not_fixed_seconds = 0.0

    def cancel(self) -> None:
        if self._task:
            self._task.watcher.cancel()
            self._task = None

    def _read_limits(
        self, request: FrameRequest, quality: Quality, depths: DepthSource
    ) -> np.ndarray:
        camera = request.camera.coarser(quality.step)
        limits = self._worker.empty_depth_limits((camera.height, camera.width))
        depths.read(quality.step, limits)
        return limits

    def _draft_quality(self, request: FrameRequest, target: float) -> Quality:
        last = self.picture
        # A scan that bends anew in every frame would have trees begun for nothing.
        if (
            request.adapts_budget
            and last
            and _lasting_scans(request) <= _lasting_scans(last.request)
        ):
            # All that were projected, since most small splats miss a draft's samples.
            return self._pacer.choose_with_budget(target, last.summary["splats"]["cull"])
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
        self._read_seconds = self._task.read_seconds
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
        if not self.picture.has_many_samples:
            self._record_time(self.picture)
        if self.is_finished:
            self._worker.tune_while_idle(self.picture)

    def _record_time(self, picture: PreviewPicture) -> None:
        copies = self._redraw.copies(picture.quality)
        serial = picture.seconds + copies
        # A card can draw one frame while Blender copies another. The CPU's cores must do both.
        paced = max(picture.seconds, copies) if picture.is_from_card else serial
        self._serial_ratio = serial / paced if paced else 1.0
        self._pacer.record(picture.quality, paced)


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
