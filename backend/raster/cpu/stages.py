"""Share out each stage of one frame among the threads."""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from itertools import pairwise
from typing import Any

import numpy as np

from ...host.buffers import Scratch
from ...host.memory import require_memory
from ...kernels.lanes import LANES
from ...layout.packing import CHUNKS_IN_CLUSTER
from ...layout.rules import RECORD_SIZE
from ...lod.budget import OVER_BUDGET
from ...maths.sh import coefficient_count
from ...model.stats import Stopwatch
from ..backend import Job
from ..culling import InView
from .binning import count_chunks, scatter_chunks
from .blend import Batch
from .patch import BLOCK_FLOATS, FrameArrays
from .project import BIN_ROWS, ProjectedChunks, project
from .sort import COUNTERS
from .tiles import Band, Workspace, draw_tiles

_KERNELS = project, count_chunks, scatter_chunks, draw_tiles
# Less work than this takes less time than handing it to a thread does.
_MIN_CLUSTERS_TO_PROJECT = 128
_MIN_CHUNKS_TO_BIN = 1 << 12
# So that a slice that is culled early leaves no thread idle.
_SLICES_PER_THREAD = 4
# For all threads' lists together. Lists are this long only when every splat fills the screen.
_MAX_LIST_BYTES = 1 << 29
# What a frame holds for each splat in view: its record, its bins, its rank and its share of lists.
_SLOT_BYTES = 72


class Stages:
    def __init__(self, job: Job, scratch: Scratch, pool: Executor, threads: int) -> None:
        self._job = job
        self._scratch = scratch
        self._pool = pool
        self._threads = threads
        self.stopwatch = Stopwatch()

    def project(self, parts: list[InView]) -> ProjectedChunks:
        job = self._job
        array = self._scratch.array
        chunks = CHUNKS_IN_CLUSTER * sum(len(part.clusters) for part in parts)
        slots = chunks * LANES
        size = sum(part.size for part in parts)
        needed = _SLOT_BYTES * slots - self._scratch.nbytes
        require_memory(needed, f"Drawing {size:,} splats at once", OVER_BUDGET)
        fits = job.budget is None or size <= job.budget
        out = ProjectedChunks(
            visible=array("visible", np.uint16, chunks),
            boxes=array("boxes", np.int32, chunks, 4),
            records=array("records", np.float32, slots, RECORD_SIZE),
            bins=array("bins", np.int32, chunks, BIN_ROWS, LANES),
            ranks=array("ranks", np.int32, slots),
            importance=array("importance", np.float32, 0 if fits else slots),
        )
        tile_shift = job.tile_size.bit_length() - 1
        calls = []
        first = 0
        most = self._threads * _SLICES_PER_THREAD
        for part in parts:
            shared = (
                part.view,
                part.crops,
                coefficient_count(part.sh_degree),
                tile_shift,
                part.first_rank,
            )
            for start, stop in _slices(len(part.clusters), _MIN_CLUSTERS_TO_PROJECT, most):
                cluster_slice = part.clusters[start:stop], part.fades[start:stop]
                calls.append((part.words, *cluster_slice, *shared, first + start, out))
            first += len(part.clusters)
        self._run(project, calls)
        self.stopwatch.lap("project")
        return out

    def bin_tiles(self, projected: ProjectedChunks, max_pairs: int) -> Iterator[Band]:
        job = self._job
        slices = _slices(len(projected.visible), _MIN_CHUNKS_TO_BIN, self._threads)
        corners = np.zeros((len(slices), job.tiles_down + 1, job.tiles_across + 1), np.int64)
        self._run(count_chunks, [(projected, *s, c) for s, c in zip(slices, corners, strict=True)])
        counts = corners[:, :-1, :-1]  # [slices, tiles down, tiles across]
        band_of_row = counts.sum(axis=(0, 2)).cumsum() // max_pairs
        for top, bottom in pairwise(
            [0, *(np.diff(band_of_row).nonzero()[0] + 1).tolist(), job.tiles_down]
        ):
            band_counts = counts[:, top:bottom]
            lengths = band_counts.sum(axis=0)
            edges = np.concatenate([[0], lengths.cumsum()])
            cursors = edges[:-1].reshape(lengths.shape) + band_counts.cumsum(axis=0) - band_counts
            lists = self._scratch.array("lists", np.int32, edges[-1])
            calls = [(projected, *s, top, c, lists) for s, c in zip(slices, cursors, strict=True)]
            self._run(scatter_chunks, calls)
            # Long lists first, so that no thread is left with one at the end. Among lists of about
            # one length, neighbours stay together: they share splats, and pages of the picture.
            queue = np.argsort(-np.frexp(lengths.ravel())[1].astype(np.int8), kind="stable")
            self.stopwatch.lap("bin")
            yield Band(top, lists, edges, queue, np.zeros(1, np.int64))

    def blend(
        self, projected: ProjectedChunks, band: Band, picture: FrameArrays, tile_counts: np.ndarray
    ) -> None:
        longest = LANES * int(np.diff(band.edges).max()) + 1
        threads = max(1, min(self._threads, _MAX_LIST_BYTES // (16 * longest)))
        works = [self._workspace(thread, longest) for thread in range(threads)]
        shared = projected, band, self._job.tile_size, picture, tile_counts
        self._run(draw_tiles, [(*shared, work) for work in works])
        self.stopwatch.lap("bin", "sort", "blend", weights=sum(work.ticks for work in works))

    def _workspace(self, thread: int, longest_list: int) -> Workspace:
        array = self._scratch.array
        return Workspace(
            pairs=array(("pairs", thread), np.int64, 2, longest_list),
            counters=array(("counters", thread), np.int32, COUNTERS),
            blocks=array(("blocks", thread), np.float32, 64 * BLOCK_FLOATS),
            batch=Batch(
                starts=array(("starts", thread), np.int64, LANES),
                masks=array(("masks", thread), np.int32, 2, LANES),
                origins=array(("origins", thread), np.float32, 2, LANES),
            ),
            ticks=np.zeros(16, np.int64)[:3],  # apart from other threads' cache lines
        )

    def _run(self, kernel: Any, calls: Sequence[tuple[Any, ...]]) -> None:
        """Make the calls, each until it returns nothing or False. This thread takes its share."""
        watcher = self._job.watcher
        if calls and not kernel.signatures:
            watcher.report(
                f"Compiling, once only: part {_KERNELS.index(kernel) + 1} of {len(_KERNELS)}"
            )
            kernel.compile(tuple(map(kernel.typeof_pyval, calls[0])))
            self.stopwatch.lap()
        watcher.report("")
        waiting = iter(calls)
        abandoned = threading.Event()

        def work(between: Callable[[], None]) -> None:
            for arguments in waiting:
                while not abandoned.is_set() and kernel(*arguments):
                    between()
                between()

        others = min(len(calls), self._threads) - 1
        helpers = [self._pool.submit(work, lambda: None) for _ in range(others)]
        try:
            work(watcher.check)
            for helper in helpers:
                if not helper.cancel():  # the pool may be busy with another frame
                    helper.result()
        finally:
            abandoned.set()


def _slices(items: int, least_items: int, most_slices: int) -> list[tuple[int, int]]:
    count = max(1, min(items // least_items, most_slices))
    return list(pairwise(items * index // count for index in range(count + 1)))
