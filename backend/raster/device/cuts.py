"""The cut takes the host longer than a frame takes a card, so a moving view does not wait."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..backend import Job
from ..culling import cut_of

if TYPE_CHECKING:
    from ...lod.cut import Cut


class _Chosen(NamedTuple):
    inputs: object  # equal for two frames that have the same cut
    cut: "Cut"


class Cuts:
    """For frames that have the same trees for the same instances."""

    def __init__(self, thread: ThreadPoolExecutor) -> None:
        self._thread = thread
        self._latest: _Chosen | None = None
        self._coming: Future[_Chosen] | None = None

    def cut_for(self, job: Job, views: np.ndarray) -> tuple["Cut", bool]:
        """The cut, and whether it is late: chosen for an earlier view, if the job allows that."""
        inputs = views.tobytes(), job.budget, job.detail
        if self._coming and self._coming.done():
            coming, self._coming = self._coming, None
            self._latest = coming.result()
        if self._latest and self._latest.inputs == inputs:
            return self._latest.cut, False
        if self._latest and job.cut_may_lag:
            self._coming = self._coming or self._thread.submit(_choose, inputs, job, views)
            return self._latest.cut, True
        self._latest, self._coming = _choose(inputs, job, views), None
        return self._latest.cut, False


def _choose(inputs: object, job: Job, views: np.ndarray) -> _Chosen:
    return _Chosen(inputs, cut_of(job, views))
