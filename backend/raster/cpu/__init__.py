"""The cpu back end: Numba kernels on explicit vectors, run by a pool of Python threads.

Numba's own threads are not used: they spin when idle, or abort when two frames are drawn at once.
"""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import Any

import numpy as np
from numba.core import config as numba_config

from ...frame import Frame
from ...lod.budget import within_budget
from ...sh import coefficient_count
from ...splats import Splats
from ..backend import Backend, Job
from ..rules import RECORD_SIZE
from ..view import view_of
from .binning import count_pairs, scatter_pairs
from .blend import BATCH, Workspace, blend
from .lanes import LANES
from .patch import BLOCK_FLOATS, Picture
from .project import BIN_ROWS, Projected, project
from .scratch import Scratch
from .sort import COUNTERS
from .store import Stored, aligned_empty, store_splats

# Fewer chunks than this take less time than handing them to a thread does.
_MIN_SLICE = 512
# Slices for each thread, so that one that is culled early leaves no thread idle.
_SLICES_PER_THREAD = 4


class CpuBackend(Backend):
    name = "cpu"
    default_tile_size = 32
    # 256 MB. A frame with more splat-tile pairs is drawn in bands of tile rows.
    max_pairs = 1 << 25

    def __init__(self, threads: int | None = None) -> None:
        super().__init__()
        config: Any = numba_config
        self.threads: int = threads or config.NUMBA_NUM_THREADS
        self._idle_scratch: list[Scratch] = []

    def upload(self, splats: Splats) -> Stored:
        return store_splats(splats)

    def draw(self, job: Job) -> Frame:
        nothing = np.empty((0, 0, 0), np.float32)
        picture = Picture(
            layers=aligned_empty((*job.shape, 4), np.float32),
            depths=np.empty(job.shape, np.float32) if job.with_depth else nothing,
            limits=nothing if job.depth_limits is None else job.depth_limits,
            orthographic=bool(job.camera.orthographic),
        )
        try:
            scratch = self._idle_scratch.pop()
        except IndexError:
            scratch = Scratch()
        with ThreadPoolExecutor(self.threads, "tilesplat") as pool:
            stages = Stages(job, scratch, pool, self.threads)
            projected = stages.project([self.uploaded(each.splats) for each in job.instances])
            drawn = _apply_budget(projected, job.budget)
            for first_row, pairs, edges in stages.bin_tiles(projected, self.max_pairs):
                stages.blend(projected, first_row, pairs, edges, picture)
        self._idle_scratch.append(scratch)
        return Frame(job.camera, picture.layers, picture.depths if job.with_depth else None, drawn)


class Stages:
    """Shares out each stage of one frame among the threads."""

    def __init__(self, job: Job, scratch: Scratch, pool: ThreadPoolExecutor, threads: int) -> None:
        self._job, self._scratch, self._pool, self._threads = job, scratch, pool, threads

    def project(self, scans: list[Stored]) -> Projected:
        job, array = self._job, self._scratch.array
        chunks = sum(len(scan.geometry) for scan in scans)
        slots = chunks * LANES
        out = Projected(
            visible=array("visible", np.uint16, chunks),
            records=array("records", np.float32, slots, RECORD_SIZE),
            bins=array("bins", np.int32, chunks, BIN_ROWS, LANES),
            ranks=array("ranks", np.int32, slots),
            importance=array("importance", np.float32, 0 if job.budget is None else slots),
        )
        tile_shift = job.tile_size.bit_length() - 1
        calls, first = [], 0
        for instance, scan in zip(job.instances, scans, strict=True):
            view = view_of(job.camera, instance.matrix)
            coefficients = coefficient_count(min(job.sh_degree, instance.splats.sh_degree))
            for start, stop in self._slices(len(scan.geometry)):
                calls.append((scan, start, stop, view, coefficients, tile_shift, first, out))
            first += len(scan.geometry)
        self._run(project, calls)
        return out

    def bin_tiles(
        self, projected: Projected, max_pairs: int
    ) -> Iterator[tuple[int, np.ndarray, np.ndarray]]:
        """For each band of tile rows: its first row, its pairs, and where each list starts."""
        job = self._job
        slices = self._slices(len(projected.visible))
        corners = np.zeros((len(slices), job.tiles_down + 1, job.tiles_across + 1), np.int64)
        self._run(count_pairs, [(projected, *s, c) for s, c in zip(slices, corners, strict=True)])
        counts = corners[:, :-1, :-1]  # [slices, tiles down, tiles across]
        band_of_row = counts.sum(axis=(0, 2)).cumsum() // max_pairs
        first_rows = np.unique(band_of_row, return_index=True)[1].tolist()
        for top, bottom in pairwise([*first_rows, job.tiles_down]):
            band = counts[:, top:bottom]
            lengths = band.sum(axis=0)
            edges = np.concatenate([[0], lengths.cumsum()])
            cursors = edges[:-1].reshape(lengths.shape) + band.cumsum(axis=0) - band
            pairs = self._scratch.array("pairs", np.int64, edges[-1])
            calls = [(projected, *s, top, c, pairs) for s, c in zip(slices, cursors, strict=True)]
            self._run(scatter_pairs, calls)
            yield top, pairs, edges

    def blend(
        self,
        projected: Projected,
        first_row: int,
        pairs: np.ndarray,
        edges: np.ndarray,
        picture: Picture,
    ) -> None:
        lengths = np.diff(edges)
        # Long lists first, so that no thread is left with one at the end. Among lists of about one
        # length, neighbours stay together: they share splats, and pages of the picture.
        queue = np.argsort(-np.frexp(lengths)[1].astype(np.int8), kind="stable")
        ticket = np.zeros(1, np.int64)
        shared = projected.records, projected.ranks, pairs, edges, queue, ticket, first_row
        workspaces = [self._workspace(thread, lengths.max()) for thread in range(self._threads)]
        self._run(blend, [(*shared, self._job.tile_size, picture, work) for work in workspaces])

    def _workspace(self, thread: int, longest_list: int) -> Workspace:
        array = self._scratch.array
        return Workspace(
            blocks=array(("blocks", thread), np.float32, 64 * BLOCK_FLOATS),
            starts=array(("starts", thread), np.int64, BATCH),
            masks=array(("masks", thread), np.int32, 2, BATCH),
            spare=array(("spare", thread), np.int64, longest_list),
            counters=array(("counters", thread), np.int32, COUNTERS),
        )

    def _slices(self, chunks: int) -> list[tuple[int, int]]:
        count = max(1, min(chunks // _MIN_SLICE, self._threads * _SLICES_PER_THREAD))
        return list(pairwise(chunks * index // count for index in range(count + 1)))

    def _run(self, kernel: Callable[..., None], calls: Iterable[tuple[Any, ...]]) -> None:
        for future in [self._pool.submit(kernel, *arguments) for arguments in calls]:
            future.result()


def _apply_budget(projected: Projected, budget: int | None) -> int:
    """Cull the least important splats. Returns how many are left."""
    count = int(np.bitwise_count(projected.visible).sum())
    if budget is None or count <= budget:
        return count
    keep = within_budget(projected.importance, projected.ranks, budget)
    projected.visible[:] = np.packbits(keep, bitorder="little").view("<u2")
    return int(budget)
