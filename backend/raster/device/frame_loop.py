"""Draw a frame with one wait, at its end; and again, or in bands of tiles, if it did not fit."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ...host.watcher import Watcher
from ...layout.packing import CLUSTER
from ...model.stats import Stopwatch
from . import layout
from .buffers import Buffers
from .capacity import Capacity, Forecast, bands_of
from .device import Device
from .plan import Plan, Setup, band_plan, frame_plan


class Outcome[Picture](NamedTuple):
    picture: Picture
    splats_left: list[int]  # after culling (without the cut's), projection and the budget
    pairs: int
    lengths: np.ndarray  # [tiles] int32, of the lists


class FrameLoop:
    """Launches one frame's kernels, once the scene's tables have been sent."""

    def __init__(
        self, device: Device, buffers: Buffers, stopwatch: Stopwatch, watcher: Watcher
    ) -> None:
        self._device = device
        self._buffers = buffers
        self._stopwatch = stopwatch
        self._watcher = watcher

    def run[Picture](
        self, setup: Setup, forecast: Forecast, collect: Callable[[], Picture]
    ) -> Outcome[Picture]:
        """collect: asks the device for the picture, once its launches are queued."""
        plan = frame_plan(setup, forecast.capacity)
        while True:
            self._start(plan)
            picture = collect()
            words = self._device.read("totals", (plan.total_words,), np.int32)
            self._wait()
            totals = words[: layout.LENGTHS].tolist()
            lengths = words[layout.LENGTHS :]
            slots = CLUSTER * totals[layout.CLUSTERS]
            if slots <= plan.capacity.slots:
                break
            plan = frame_plan(setup, forecast.capacity, slots)

        if totals[layout.FITS]:
            pairs, long_runs, long_spans = totals[layout.PAIRS : layout.LONG_SPANS + 1]
            needs = Capacity(slots, pairs, long_runs, long_spans, int(lengths.max()))
        else:
            needs = Capacity.needed_by(slots, lengths)
            max_pairs = setup.limits.pairs
            if totals[layout.WAS_HEAVY]:  # no pair costs more than the pixels of its tile
                max_pairs = min(max_pairs, setup.max_area // setup.tile_size**2)
            self._draw_in_bands(setup, plan.capacity.slots, lengths, max_pairs)
            picture = collect()
            self._wait()
        forecast.record(needs)
        splats_left = totals[layout.AFTER_CULLING : layout.AFTER_BUDGET + 1]
        return Outcome(picture, splats_left, needs.pairs, lengths)

    def _draw_in_bands(self, setup: Setup, slots: int, lengths: np.ndarray, max_pairs: int) -> None:
        for tiles in bands_of(lengths, max_pairs):
            self._watcher.check()
            capacity = Capacity.needed_by(slots, lengths[tiles.start : tiles.stop])
            self._start(band_plan(setup, capacity, tiles))
            self._wait()

    def _start(self, plan: Plan) -> None:
        self._buffers.prepare(plan)
        self._device.run(plan.steps)

    def _wait(self) -> None:
        times = self._device.finish()
        # Some cards' timestamps read zero. All the time then goes to one stage.
        times = times if any(times.values()) else {"blend": 1}
        self._stopwatch.lap(*times, weights=times.values())
