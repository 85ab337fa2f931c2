"""The launches of one frame. docs/rasterizer.md describes its stages."""

import math
import struct
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ...layout.packing import CLUSTER, GROUP
from ...model.stats import Stopwatch
from ..backend import Job
from . import layout
from .buffers import Buffers
from .capacity import Capacity, Forecast, bands_of, limits_for, span_pixels
from .device import Device
from .kernels import Kernel
from .layout import NO_LIMIT, THREADS
from .scene import Scene

_CULL, _PROJECT = Kernel("cull_groups"), Kernel("project_splats")
_SELECT, _COUNT = Kernel("select_budget"), Kernel("count_pairs")
_PLAN, _SCATTER = Kernel("plan_lists"), Kernel("scatter_pairs")
_SORT, _MERGE = Kernel("sort_runs"), Kernel("merge_runs")
_COMPOSE, PACK = Kernel("compose_spans"), Kernel("pack_pixels")
_FRAME = struct.Struct(
    "<" + "".join("I" if kind is int else "f" for kind in layout.Frame.__annotations__.values())
)


def blend_kernel(job: Job) -> Kernel:
    return Kernel("blend_spans", 0 if job.depth_limits is None else job.layer_count)


class Workload(NamedTuple):
    """The most that the device is given at once. A frame with more is drawn in bands of tiles."""

    pairs: int
    area: int  # of the splats' boxes, in pixels


class Outcome[Picture](NamedTuple):
    picture: Picture
    splats_left: tuple[int, int, int]  # after culling and the cut, projection and the budget
    lengths: np.ndarray  # [tiles] int32, of the lists


class FrameLoop:
    """It draws into the buffers `layers` and `depths`. The scene's tables have been sent."""

    def __init__(
        self,
        job: Job,
        scene: Scene,
        look_size: int,
        device: Device,
        buffers: Buffers,
        stopwatch: Stopwatch,
    ) -> None:
        self._job, self._scene, self._look_size = job, scene, look_size
        self._device, self._buffers, self._stopwatch = device, buffers, stopwatch
        self._tile_count = job.tile_count
        self._budget = NO_LIMIT
        if job.budget is not None and job.budget < scene.most_splats and not scene.has_late_cut:
            self._budget = job.budget

    def run[Picture](
        self, forecast: Forecast, workload: Workload, collect: Callable[[], Picture]
    ) -> Outcome[Picture]:
        """collect: asks the device for the picture, once its launches are queued."""
        job, scene = self._job, self._scene
        limits = limits_for(job, workload.pairs, self._device.max_buffer_bytes)
        capacity = forecast.capacity(limits, scene.most_slots)
        while True:
            self._prepare(capacity, range(self._tile_count), workload.area // layout.AREA_UNIT)
            totals, counts, picture = self._draw_all(capacity, collect)
            slots = GROUP * sum(totals[layout.VISIBLE_GROUPS :])
            slots += CLUSTER * sum(page.cluster_count for page in scene.pages.values())
            if slots <= capacity.slots:
                break
            capacity = capacity._replace(slots=slots)

        lengths = counts[layout.STEPS : -1].cumsum(dtype=np.int32)
        visible, drawn, _, is_heavy = counts[: layout.STEPS].tolist()
        if totals[layout.FITS]:
            pairs, longest = int(lengths.sum()), int(lengths.max())
            long_pieces = totals[layout.LONG_RUNS], totals[layout.LONG_SPANS]
            forecast.record(Capacity(slots, pairs, *long_pieces, longest))
        else:
            forecast.record(Capacity.needed_by(slots, lengths))
            # No pair of a heavy frame costs more than the pixels of its tile.
            bounded = workload.area // job.tile_size**2 if is_heavy else limits.pairs
            self._draw_in_bands(capacity.slots, lengths, min(limits.pairs, bounded))
            picture = collect()
            self._wait()
        culled = totals[layout.CULLED_SPLATS] + scene.cut_splats
        return Outcome(picture, (culled, visible, drawn), lengths)

    def _draw_all[Picture](
        self, capacity: Capacity, collect: Callable[[], Picture]
    ) -> tuple[list[int], np.ndarray, Picture]:
        """The whole frame, with one wait at its end. Returns `totals` and `counts` too."""
        total_words = layout.VISIBLE_GROUPS + len(self._scene.pages)
        count_words = layout.STEPS + self._tile_count + 1
        self._buffers.clear("totals", 4 * total_words)
        self._buffers.clear("counts", 4 * count_words)
        self._project(capacity)
        if self._budget != NO_LIMIT:
            self._select(capacity)
        self._device.begin_stage("bin")
        self._launch(_COUNT, capacity.slots, THREADS)
        self._draw_band(capacity, self._tile_count)
        picture = collect()
        totals = self._device.read("totals", (total_words,), np.int32)
        counts = self._device.read("counts", (count_words,), np.int32)
        self._wait()
        return totals.tolist(), counts, picture

    def _draw_in_bands(self, slots: int, lengths: np.ndarray, max_pairs: int) -> None:
        """The splats are still projected and counted."""
        for band in bands_of(lengths, max_pairs):
            self._job.watcher.check()
            capacity = Capacity.needed_by(slots, lengths[band.start : band.stop])
            self._prepare(capacity, band, NO_LIMIT)
            self._device.begin_stage("bin")
            self._draw_band(capacity, len(band))
            self._wait()

    def _prepare(self, capacity: Capacity, band: range, max_area: int) -> None:
        job, reserve = self._job, self._buffers.reserve
        for name in "footprints", "ellipses", "falloffs", "colours":
            reserve(name, 16 * capacity.slots)
        reserve("importances", 0 if self._budget == NO_LIMIT else 4 * capacity.slots)
        reserve("lists", 8 * self._tile_count)
        reserve("cursors", 4 * self._tile_count)
        reserve("pairs", 2 * 8 * capacity.pairs)
        reserve("long_runs", 8 * capacity.long_runs)
        reserve("long_spans", 8 * capacity.long_spans)
        partial_pixels = capacity.long_spans * span_pixels(job)
        reserve("partial_layers", 16 * partial_pixels)
        reserve("partial_depths", 4 * partial_pixels * job.with_depth)
        frame = layout.Frame(
            width=job.camera.width,
            height=job.camera.height,
            tile_shift=job.tile_size.bit_length() - 1,
            tiles_across=job.tiles_across,
            tile_count=self._tile_count,
            layer_count=job.layer_count,
            orthographic=bool(job.camera.orthographic),
            with_depth=job.with_depth,
            stop_transmittance=job.stop_transmittance,
            sh_degree=job.sh_degree,
            budget=self._budget,
            look_size=self._look_size,
            page_count=len(self._scene.pages),
            slot_capacity=capacity.slots,
            pair_capacity=capacity.pairs,
            long_run_capacity=capacity.long_runs,
            long_span_capacity=capacity.long_spans,
            merge_passes=capacity.merge_passes,
            max_area=max_area,
            first_tile=band.start,
            end_tile=band.stop,
        )
        self._device.write("frame", np.frombuffer(_FRAME.pack(*frame), np.uint8))

    def _project(self, capacity: Capacity) -> None:
        pages = self._scene.pages.items()
        self._device.begin_stage("cull")
        for turn, (name, page) in enumerate(pages):
            self._launch(_CULL, page.group_count, THREADS, turn, name)
        self._device.begin_stage("project")
        for turn, (name, page) in enumerate(pages):
            slots = GROUP * page.group_count + CLUSTER * page.cluster_count
            self._launch(_PROJECT, min(slots, capacity.slots), CLUSTER, turn, name)

    def _select(self, capacity: Capacity) -> None:
        self._buffers.clear("histograms", 4 * layout.SELECT_PASSES * layout.SELECT_BINS)
        self._device.begin_stage("budget")
        for turn in range(layout.SELECT_PASSES):
            self._launch(_SELECT, capacity.slots, layout.SELECT_SLOTS, turn)
        self._device.launch(_SELECT, 1, layout.SELECT_PASSES)

    def _draw_band(self, capacity: Capacity, tile_count: int) -> None:
        device, regions = self._device, math.ceil(self._job.tile_size / layout.REGION) ** 2
        device.launch(_PLAN, 1)
        self._launch(_SCATTER, capacity.slots, THREADS)
        device.begin_stage("sort")
        device.launch(_SORT, capacity.long_runs + tile_count)
        for turn in range(capacity.merge_passes):
            self._launch(_MERGE, capacity.long_runs, 1, turn)
        device.begin_stage("blend")
        device.launch(blend_kernel(self._job), regions * (capacity.long_spans + tile_count))
        self._launch(_COMPOSE, regions * capacity.long_spans, 1)

    def _launch(
        self, kernel: Kernel, items: int, in_group: int, turn: int = 0, page: str = ""
    ) -> None:
        if items:
            self._device.launch(kernel, -(-items // in_group), turn, page)

    def _wait(self) -> None:
        times = self._device.finish()
        # Some cards' timestamps read zero. All the time then goes to one stage.
        times = times if any(times.values()) else {"blend": 1}
        self._stopwatch.lap(*times, weights=times.values())
