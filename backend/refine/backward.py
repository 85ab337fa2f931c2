"""One forward and backward pass on the cpu back end, against a target picture."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import Self

import numpy as np

from ..host.buffers import Scratch
from ..kernels.jit import read_only, thread_count
from ..kernels.lanes import LANES
from ..layout.packing import CHUNKS_IN_CLUSTER, CLUSTER
from ..lod.cut import NO_CUT
from ..model.camera import Camera
from ..model.splats import Instance
from ..model.stats import Stopwatch
from ..raster.cpu.backend import CpuBackend
from ..raster.cpu.binning import Slab
from ..raster.cpu.patch import PATCH
from ..raster.cpu.project import room_to_project
from ..raster.cpu.stages import Stages
from ..raster.culling import cull
from ..raster.slabs import FIRST_KEY, LAST_KEY
from ..raster.view import view_table
from ..renderer.jobs import plain_job
from .blend_gradients import STATE_SIZE, Strand, trace_tiles
from .projection_gradients import FINDINGS, Gradients, Penalties, project_back
from .trainable import TrainableScan

# Each has 64 bytes of sums for every splat in view.
MOST_THREADS = 16
_WHOLE_DEPTH = Slab(FIRST_KEY, LAST_KEY, True)
_NO_PENALTIES = Penalties()


class BackwardPass:
    """It keeps its memory and its threads from one pass to the next, until it is closed.

    placement: has the scan's count, its crops and its anti-aliasing. Its splats are not read.
    """

    def __init__(self, placement: Instance, threads: int | None = None) -> None:
        self._placement = placement
        self._threads = threads or min(thread_count(), MOST_THREADS)
        self._backend = CpuBackend(self._threads)
        self._pool = ThreadPoolExecutor(self._threads, "tilesplat-refine")
        self._scratch = Scratch()
        slots = -(-len(placement.splats) // CLUSTER) * CLUSTER
        self._sums = np.zeros((self._threads, slots, LANES), np.float32)
        # Of the last pass, over the pixels that a splat is near.
        self.squared_error = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.shutdown()
        self._backend.close()

    def gradients(
        self,
        scan: TrainableScan,
        camera: Camera,
        target: np.ndarray,
        penalties: Penalties = _NO_PENALTIES,
    ) -> Gradients:
        """Of half the sum of squared differences from a picture [H, W, 4]. The next call reuses
        their memory.
        """
        scratch = self._scratch
        job = plain_job(self._placement, camera, PATCH)
        views = view_table(camera, job.instances)
        culled = cull(job, [scan.packed], views, NO_CUT, scratch)
        count = len(culled.in_view.clusters)
        projected = room_to_project(count, scratch, with_importance=False)
        picture = self._backend.picture_for(job, False, scratch)
        stages = Stages(job, picture, scratch, self._pool, self._threads, Stopwatch())
        listed = stages.take_clusters(culled, projected, _WHOLE_DEPTH, projects=True, lists=True)
        strands = [self._strand(index) for index in range(self._threads)]
        for band in stages.bin_tiles(projected, _WHOLE_DEPTH, listed, self._backend.max_pairs):
            calls = [
                (projected, band, picture, work, read_only(target), strand)
                for work, strand in zip(stages.workspaces(band), strands, strict=True)
            ]
            list(self._pool.map(lambda arguments: trace_tiles(*arguments), calls))
        self.squared_error = sum(float(strand.squared_error[0]) for strand in strands)

        chunks = CHUNKS_IN_CLUSTER * count
        gradients = Gradients(
            culled.in_view.clusters,
            scratch.array("gradients", np.float32, chunks, *scan.parameters.shape[1:]),
            scratch.array("findings", np.float32, chunks, FINDINGS, LANES),
        )

        def project_some(entries: tuple[int, int]) -> None:
            work = np.empty(LANES, np.int64), np.empty((12, LANES), np.float32)
            inputs = scan.parameters, views, projected, self._sums, penalties
            project_back(*inputs, entries, gradients, *work)

        self.share_out(project_some, count)
        return gradients

    def share_out(self, work: Callable[[tuple[int, int]], None], count: int) -> None:
        """Call `work` on each thread, with the start and the stop of its part of range(count)."""
        edges = (count * index // self._threads for index in range(self._threads + 1))
        list(self._pool.map(work, [part for part in pairwise(edges) if part[0] < part[1]]))

    def _strand(self, index: int) -> Strand:
        states = self._scratch.array(("backward states", index), np.float32, 64, STATE_SIZE)
        return Strand(index, self._threads, self._sums[index], states, np.zeros(1))
