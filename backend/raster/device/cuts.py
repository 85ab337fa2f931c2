"""A large cut takes the host milliseconds, so a moving view does not wait for it."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ...lod.cut import Cut
from ..backend import Job
from ..cutting import cut_of

# Whose cuts are kept: two quad views.
_MOST_VIEWS = 8


class _Chosen(NamedTuple):
    inputs: object  # equal for two frames that have the same cut
    cut: Cut


@dataclass
class _ViewsCuts:
    latest: _Chosen | None = None
    coming: Future[_Chosen] | None = None


class Cuts:
    """For frames that have the same trees for the same instances. Each view has its own."""

    def __init__(self, thread: ThreadPoolExecutor) -> None:
        self._thread = thread
        self._of_view = lru_cache(_MOST_VIEWS)(lambda _view_id: _ViewsCuts())

    def cut_for(self, job: Job, views: np.ndarray) -> tuple[Cut, bool]:
        """The cut, and whether it is late: chosen for an earlier camera, if the job allows that."""
        if job.cut is not None:
            return job.cut, False
        inputs = views.tobytes(), [each.crops for each in job.instances], job.budget, job.detail
        view_cuts = self._of_view(job.view_id)
        if view_cuts.coming and view_cuts.coming.done():
            coming = view_cuts.coming
            view_cuts.coming = None
            view_cuts.latest = coming.result()
        if view_cuts.latest and view_cuts.latest.inputs == inputs:
            return view_cuts.latest.cut, False
        if view_cuts.latest and job.cut_may_lag:
            view_cuts.coming = view_cuts.coming or self._thread.submit(_choose, inputs, job, views)
            return view_cuts.latest.cut, True
        view_cuts.latest = _choose(inputs, job, views)
        view_cuts.coming = None
        return view_cuts.latest.cut, False


def _choose(inputs: object, job: Job, views: np.ndarray) -> _Chosen:
    return _Chosen(inputs, cut_of(job, views))
