"""The cpu back end: Numba kernels on explicit vectors, run by a pool of Python threads.

Numba's own threads are not used: they spin when idle, or abort when two frames are drawn at once.
"""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
from llvmlite import binding

from ...host.buffers import Recycler, Scratch
from ...host.watcher import Watcher
from ...kernels.jit import thread_count
from ...layout.packer import pack
from ...layout.packing import Packed
from ...lod.budget import within_budget
from ...model.frame import Frame
from ...model.splats import Splats
from ..backend import Backend, Job
from ..culling import cull
from .patch import FrameArrays
from .project import ProjectedChunks
from .stages import Stages


class CpuBackend(Backend):
    name = "cpu"
    default_tile_size = 32
    # Of a chunk and a tile: 64 MB. A frame with more is drawn in bands of tile rows.
    max_pairs = 1 << 24

    def __init__(self, threads: int | None = None) -> None:
        super().__init__()
        self.threads = threads or thread_count()
        self.device_name = f"{binding.get_host_cpu_name()}, {self.threads} threads"
        self._pool = ThreadPoolExecutor(self.threads, "tilesplat")
        self._idle_scratch: list[Scratch] = []
        self._pictures = Recycler()
        self._depths = Recycler()

    def upload(self, splats: Splats, watcher: Watcher) -> Packed:
        packed = pack(splats, watcher)
        packed.words.flags.writeable = False  # as a tree's are, or kernels would compile twice
        return packed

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
        stages = Stages(job, scratch, self._pool, self.threads)
        parts = cull(job, scans)
        stages.stopwatch.lap("cull")
        projected = stages.project(parts)
        visible = int(np.bitwise_count(projected.visible).sum())
        drawn = _apply_budget(projected, visible, job.budget)
        stages.stopwatch.lap("budget")
        picture = self._picture(job)
        tile_counts = np.zeros((job.tiles_down, job.tiles_across), np.int32)
        for band in stages.bin_tiles(projected, self.max_pairs):
            stages.blend(projected, band, picture, tile_counts)
        # Not reached after an interruption, when threads may still be writing to it.
        self._idle_scratch.append(scratch)

        stats = self.stats_for(
            job,
            left=(sum(part.size for part in parts), visible, drawn),
            pairs=int(tile_counts.sum()),
            tile_counts=tile_counts,
            frame_bytes=scratch.nbytes + picture.layers.nbytes + picture.depths.nbytes,
            stopwatch=stages.stopwatch,
        )
        return Frame(job.camera, picture.layers, picture.depths if job.with_depth else None, stats)

    def _picture(self, job: Job) -> FrameArrays:
        nothing = np.empty((0, 0, 0), np.float32)
        return FrameArrays(
            layers=self._pictures.floats(*job.shape, 4),
            depths=self._depths.floats(*job.shape) if job.with_depth else nothing,
            limits=nothing if job.depth_limits is None else job.depth_limits,
            orthographic=bool(job.camera.orthographic),
            stop_transmittance=job.stop_transmittance,
        )


def _apply_budget(projected: ProjectedChunks, visible: int, budget: int | None) -> int:
    """Cull the least important splats. Returns how many are left."""
    if budget is None or visible <= budget:
        return visible
    keep = within_budget(projected.importance, projected.ranks, budget)
    projected.visible[:] = np.packbits(keep, bitorder="little").view("<u2")
    return int(budget)
