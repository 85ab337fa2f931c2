"""Share out each stage of one frame among the threads."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from itertools import pairwise
from typing import Any

import numpy as np

from ...host.buffers import Scratch
from ...kernels.lanes import LANES
from ...model.stats import Stopwatch
from ..backend import Job
from ..culling import Culled
from .binning import Listed, Slab, place_lists, scatter_chunks
from .clusters import PIECE, ClusterPass, take_clusters
from .patch import STATE_FLOATS
from .progress import FrameArrays, survey_limits
from .project import ProjectedChunks
from .sort import COUNTERS
from .staging import READ_AHEAD, room_to_stage
from .tiles import PAIRS, PART_SIZE, TILE, Band, Workspace, draw_tiles, fill_queue

_KERNELS = take_clusters, place_lists, scatter_chunks, fill_queue, draw_tiles, survey_limits
# Less work than this takes less time than handing it to a thread does.
_MIN_CHUNKS_TO_SCATTER = 1 << 15
_MIN_BLOCKS_TO_SURVEY = 1 << 15
_MIN_CHUNKS_TO_DIVIDE = 1 << 10
# A tile is divided until each thread can have nearly this many parts, so that all end together.
_PARTS_PER_THREAD = 2
# Room in the queue for the parts of heavy tiles.
_SPARE_PARTS = 1024
# For all threads' lists together. Lists are this long only when every splat fills the screen.
_MAX_LIST_BYTES = 1 << 29
# In int64, so that no two threads' counters share a cache line.
_APART = 16


class Stages:
    """tile_counts: [tiles] int64, the pairs that have been listed so far."""

    def __init__(
        self,
        job: Job,
        picture: FrameArrays,
        scratch: Scratch,
        pool: Executor,
        threads: int,
        stopwatch: Stopwatch,
    ) -> None:
        self._job = job
        self._picture = picture
        self._scratch = scratch
        self._pool = pool
        self._threads = threads
        self._stopwatch = stopwatch
        self._tile_shift = job.tile_size.bit_length() - 1
        self._tallies = np.zeros((threads, _APART), np.int64)
        self._batches = [room_to_stage(scratch, thread) for thread in range(threads)]
        self.tile_counts = np.zeros(job.tile_count, np.int64)

    @property
    def projected_and_visible(self) -> list[int]:
        """Splats, so far."""
        return self._tallies[:, :2].sum(axis=0).tolist()

    def survey_limits(self) -> None:
        _, down, across = self._picture.horizons.shape
        count = min(max(down * across // _MIN_BLOCKS_TO_SURVEY, 1), self._threads)
        rows = pairwise(down * index // count for index in range(count + 1))
        calls = [
            (self._picture, top, bottom, batch.spare)
            for (top, bottom), batch in zip(rows, self._batches, strict=False)
        ]
        self._run(survey_limits, calls)
        self._stopwatch.lap("cull")

    def take_clusters(
        self, culled: Culled, projected: ProjectedChunks, slab: Slab, projects: bool, lists: bool
    ) -> tuple[list[np.ndarray], np.ndarray]:
        """Returns the chunks that each thread listed, and their corners: see Listed."""
        job = self._job
        array = self._scratch.array
        threads = min(max(len(culled.in_view.owners) // PIECE, 1), self._threads)
        corners = np.zeros((threads, job.tiles_down + 1, job.tiles_across + 1), np.int32)
        counts = np.zeros((threads, _APART), np.int64)
        turn = ClusterPass(slab, projects, lists, self._tile_shift, np.zeros(1, np.int64))
        calls = []
        found = []
        for thread in range(threads):
            chunks = array(("listed", thread), np.int32, len(projected.visible))
            listed = Listed(chunks, counts[thread], corners[thread])
            chosen = array(("chosen", thread), np.int32, PIECE)
            tally = self._tallies[thread]
            calls.append((culled, turn, self._picture, projected, listed, chosen, tally))
            found.append(listed)
        self._run(take_clusters, calls)
        self._stopwatch.lap("project")
        return [listed.chunks[: listed.length[0]] for listed in found], corners

    def bin_tiles(
        self,
        projected: ProjectedChunks,
        slab: Slab,
        listed: tuple[list[np.ndarray], np.ndarray],
        max_pairs: int,
    ) -> Iterator[Band]:
        job = self._job
        across = job.tiles_across
        chunks, corners = listed
        cursors = np.empty((len(chunks), job.tile_count), np.int64)
        edges = np.empty(job.tile_count + 1, np.int64)
        self._run(place_lists, [(corners, cursors, edges)])
        tops = []
        if edges[-1] > max_pairs:
            tops = (np.diff(edges[across::across] // max_pairs).nonzero()[0] + 1).tolist()
        for top, bottom in pairwise([0, *tops, job.tiles_down]):
            first, end = top * across, bottom * across
            own_edges = edges[first : end + 1] - edges[first]
            own_cursors = (cursors[:, first:end] - edges[first]).reshape(len(chunks), -1, across)
            lists = self._scratch.array("lists", np.int32, own_edges[-1])
            calls = [
                (projected, own_chunks, self._tile_shift, top, at, lists)
                for own_chunks, at in zip(chunks, own_cursors, strict=True)
            ]
            self._run(scatter_chunks, calls, is_worth_threads=len(lists) > _MIN_CHUNKS_TO_SCATTER)

            queue = self._scratch.array("queue", np.int64, end - first + _SPARE_PARTS, PART_SIZE)
            ticket = np.zeros(1, np.int64)
            band = Band(slab, job.tile_size, across, first, lists, own_edges, queue, ticket)
            fair_share = len(lists) // (_PARTS_PER_THREAD * self._threads - 1)
            arguments = projected, band, max(fair_share, _MIN_CHUNKS_TO_DIVIDE)
            self._compile(fill_queue, arguments)
            band = band._replace(queue=queue[: fill_queue(*arguments)])
            self._stopwatch.lap("bin")
            yield band

    def blend(self, projected: ProjectedChunks, band: Band) -> None:
        longest = _longest_list(band)
        threads = min(self._threads, len(band.queue), max(_MAX_LIST_BYTES // (16 * longest), 1))
        ticks = np.zeros((threads, _APART), np.int64)
        works = [self._workspace(thread, longest, ticks[thread]) for thread in range(threads)]
        self._run(draw_tiles, [(projected, band, self._picture, work) for work in works])
        np.add.at(self.tile_counts[band.first_tile :], band.queue[:, TILE], band.queue[:, PAIRS])
        self._stopwatch.lap("bin", "sort", "blend", weights=ticks[:, :3].sum(axis=0).tolist())

    def workspaces(self, band: Band) -> list[Workspace]:
        """One for each thread, for a kernel that goes through the band in place of blend()."""
        longest = _longest_list(band)
        ticks = np.zeros(_APART, np.int64)
        return [self._workspace(thread, longest, ticks) for thread in range(self._threads)]

    def _workspace(self, thread: int, longest_list: int, ticks: np.ndarray) -> Workspace:
        array = self._scratch.array
        states = self._picture.states
        if not len(states):
            states = array(("states", thread), np.float32, 64 * STATE_FLOATS)
        return Workspace(
            pairs=array(("pairs", thread), np.int64, 2, longest_list),
            counters=array(("counters", thread), np.int32, COUNTERS),
            states=states,
            batch=self._batches[thread],
            ticks=ticks,
        )

    def _compile(self, kernel: Any, arguments: tuple[Any, ...]) -> None:
        if not kernel.overloads:
            part = _KERNELS.index(kernel) + 1
            self._job.watcher.report(f"Compiling, once only: part {part} of {len(_KERNELS)}")
            kernel.compile(tuple(map(kernel.typeof_pyval, arguments)))
            self._stopwatch.lap()

    def _run(
        self, kernel: Any, calls: Sequence[tuple[Any, ...]], is_worth_threads: bool = True
    ) -> None:
        """Make the calls, each until it returns nothing or False. This thread takes its share."""
        watcher = self._job.watcher
        if calls:
            self._compile(kernel, calls[0])
        watcher.report("")
        waiting = iter(calls)
        is_abandoned = False

        def work(between: Callable[[], None]) -> None:
            for arguments in waiting:
                while not is_abandoned and kernel(*arguments):
                    between()
                between()

        others = min(len(calls), self._threads) - 1 if is_worth_threads else 0
        helpers = [self._pool.submit(work, lambda: None) for _ in range(others)]
        try:
            work(watcher.check)
            for helper in helpers:
                if not helper.cancel():  # the pool may be busy with another frame
                    helper.result()
        finally:
            is_abandoned = True


def _longest_list(band: Band) -> int:
    """In splats, with room to read ahead."""
    return LANES * int((band.edges[1:] - band.edges[:-1]).max()) + READ_AHEAD
