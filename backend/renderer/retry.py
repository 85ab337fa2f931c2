"""When to try a card again after it has failed."""

import math
import time
from collections.abc import Callable

from ..raster.backend import Job

# Seconds to wait after a second failure. Each further one doubles it, because a try costs
# the user seconds, and an animation or a dragged object changes the scene on every frame.
_PAUSE = 10
# Seconds. A good frame alone forgives nothing: a card may hold every draft, and no full picture.
_FORGOTTEN_AFTER = 600


class Retry:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._failures = 0
        self._scene: int | None = None
        self._earliest = 0.0

    def note_failure(self, job: Job) -> None:
        now = self._clock()
        if now > self._earliest + _FORGOTTEN_AFTER:
            self._failures = 0
        pause = _PAUSE * 2 ** (self._failures - 1) if self._failures else 0
        self._failures += 1
        self._scene = _fingerprint(job)
        self._earliest = now + pause

    def is_due(self, job: Job) -> bool:
        """Whether to try the card again. Never for the scene that failed, from any camera."""
        if self._scene is None:
            self.note_failure(job)  # it failed to start, before any frame
        return self._clock() >= self._earliest and _fingerprint(job) != self._scene


def _fingerprint(job: Job) -> int:
    """Tells scenes apart, and keeps no scan alive. A draft counts as its view's size."""
    job = job.part_of or job
    instances = tuple(
        (id(instance.splats), instance.numbers, len(instance.crops)) for instance in job.instances
    )
    size = round(math.log2(math.prod(job.shape) * job.camera.pixel_size**2))
    return hash((instances, job.counts, job.budget, size))
