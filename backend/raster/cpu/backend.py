"""The cpu back end: Numba kernels on explicit vectors, run by a pool of Python threads.

Numba's own threads are not used: they spin when idle, or abort when two frames are drawn at once.
"""

from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import numpy as np

from ...host.buffers import Recycler, Scratch
from ...host.memory import require_memory
from ...host.watcher import Watcher
from ...kernels.jit import processor_name, thread_count
from ...kernels.lanes import LANES
from ...layout.packer import pack
from ...layout.packing import CLUSTER, Packed
from ...lod.budget import OVER_BUDGET, within_budget
from ...model.frame import Frame
from ...model.splats import Splats
from ...model.stats import Stopwatch
from ..backend import Backend, Job
from ..culling import cull
from ..cutting import cut_of
from ..slabs import LAST_KEY, slab_count, slab_edges
from .binning import Slab
from .patch import STATE_FLOATS, WEIGHTED_DEPTH
from .progress import BLOCK, FRESH, FrameArrays
from .project import ProjectedChunks, room_to_project
from .stages import Stages

# What a frame holds for each splat in view: its record, its bins, its rank and its share of lists.
_SLOT_BYTES = 72


class CpuBackend(Backend):
    name = "cpu"
    default_tile_size = 32
    # Of a chunk and a tile: 64 MB. A frame with more is drawn in bands of tile rows.
    max_pairs = 1 << 24
    splats_for_one_slab = 200_000

    def __init__(self, threads: int | None = None, seen: np.ndarray | None = None) -> None:
        """seen: a bool for each rank of one scan, for frames of nothing but its copies.

        The splats that reach a block of pixels before it has stopped are set in it.
        """
        super().__init__()
        self._seen = np.empty(0, bool) if seen is None else seen
        self.threads = threads or thread_count()
        self.device_name = f"{processor_name()}, {self.threads} threads"
        self._pool = ThreadPoolExecutor(self.threads, "tilesplat")
        self._idle_scratch: list[Scratch] = []
        self._pictures = Recycler()
        self._depths = Recycler()

    def upload(self, splats: Splats, watcher: Watcher) -> Packed:
        return pack(splats, watcher)

    def close(self) -> None:
        super().close()
        self._idle_scratch.clear()
        pool = self._pool
        self._pool = ThreadPoolExecutor(self.threads, "tilesplat")
        pool.shutdown()

    def draw(self, job: Job) -> Frame:
        scans = self.uploads_for(job)
        try:
            scratch = self._idle_scratch.pop()
        except IndexError:
            scratch = Scratch()
        stopwatch = Stopwatch()
        views = job.views()
        culled = cull(job, scans, views, cut_of(job, views), scratch)
        size = int(culled.in_view.sizes.sum())
        fits = job.budget is None or size <= job.budget
        count = slab_count(size, job.pixel_count, self.splats_for_one_slab) if fits else 1
        edges = pairwise(slab_edges(culled, count, job.camera))
        slabs = [Slab(start, stop, stop == LAST_KEY) for start, stop in edges]
        clusters = len(culled.in_view.owners)
        needed = _SLOT_BYTES * CLUSTER * clusters - scratch.nbytes
        require_memory(needed, f"Drawing {size:,} splats at once", OVER_BUDGET)
        has_limits = job.depth_limits is not None
        projected = room_to_project(
            clusters, scratch, with_importance=not fits, with_slopes=has_limits
        )
        picture = self.picture_for(job, len(slabs) > 1, scratch)
        stages = Stages(job, picture, scratch, self._pool, self.threads, stopwatch)
        stopwatch.lap("cull")
        if has_limits:
            stages.survey_limits()
        if not fits:
            stages.take_clusters(culled, projected, slabs[0], projects=True, lists=False)
            _apply_budget(projected, stages.projected_and_visible[1], job.budget)
            stopwatch.lap("budget")
        for slab in slabs:
            listed = stages.take_clusters(culled, projected, slab, projects=fits, lists=True)
            for band in stages.bin_tiles(projected, slab, listed, self.max_pairs):
                stages.blend(projected, band)
        # Not reached after an interruption, when threads may still be writing to it.
        self._idle_scratch.append(scratch)

        left, visible = stages.projected_and_visible
        stats = self.stats_for(
            job,
            left=(left, visible, visible if fits else min(visible, job.budget or 0)),
            hidden=size - left,
            pairs=int(stages.tile_counts.sum()),
            tile_counts=stages.tile_counts.astype(np.int32).reshape(job.tiles_down, -1),
            frame_bytes=scratch.nbytes + picture.layers.nbytes + picture.depths.nbytes,
            stopwatch=stopwatch,
        )
        return Frame(job.camera, picture.layers, picture.depths if job.with_depth else None, stats)

    def picture_for(self, job: Job, has_slabs: bool, scratch: Scratch) -> FrameArrays:
        nothing = np.empty((0, 0, 0), np.float32)
        layers, height, width = job.shape
        blocks = layers, -(-height // BLOCK), -(-width // BLOCK) + LANES
        statuses = scratch.array("statuses", np.int32, *blocks)
        statuses.fill(FRESH)
        horizons = scratch.array("horizons", np.float32, *blocks)
        horizons.fill(-np.inf)
        is_plain = job.depth_limits is None and not job.with_depth
        state_floats = horizons.size * (WEIGHTED_DEPTH if is_plain else STATE_FLOATS)
        return FrameArrays(
            layers=self._pictures.floats(*job.shape, 4),
            depths=self._depths.floats(*job.shape) if job.with_depth else nothing,
            limits=nothing if job.depth_limits is None else job.depth_limits,
            orthographic=bool(job.camera.orthographic),
            stop_transmittance=job.stop_transmittance,
            statuses=statuses,
            horizons=horizons,
            states=scratch.array("states", np.float32, state_floats if has_slabs else 0),
            seen=self._seen,
        )


def _apply_budget(projected: ProjectedChunks, visible: int, budget: int | None) -> None:
    """Cull the least important splats."""
    if budget is not None and visible > budget:
        keep = within_budget(projected.importance, projected.ranks, budget)
        projected.visible[:] = np.packbits(keep, bitorder="little").view("<u2")
