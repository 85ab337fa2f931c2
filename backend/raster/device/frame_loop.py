"""Draw a frame with one wait, at its end; and again, or in bands of tiles, if it did not fit."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ...host.watcher import Watcher
from ...layout.packing import CLUSTER
from ...model.stats import Stopwatch
from . import layout
from .capacity import Capacity, Forecast, bands_of
from .connection import Connection
from .plan import Plan, Setup, band_plan, frame_plan


class Outcome[Picture](NamedTuple):
    picture: Picture
    splats_left: tuple[int, int, int]  # after culling, projection and the budget
    hidden: int
    pairs: int
    lengths: np.ndarray  # [tiles] int32, of the lists of all slabs together


class FrameLoop:
    """Launches one frame's kernels, once the scene's tables have been sent."""

    def __init__(self, connection: Connection, stopwatch: Stopwatch, watcher: Watcher) -> None:
        self._device = connection.device
        self._buffers = connection.buffers
        self._receipts = connection.receipts
        self._stopwatch = stopwatch
        self._watcher = watcher

    def run[Picture](
        self, setup: Setup, forecast: Forecast, collect: Callable[[], Picture]
    ) -> Outcome[Picture]:
        """collect: asks the device for the picture, once its launches are queued."""
        plan = frame_plan(setup, forecast.capacity)
        banded: list[Capacity] = []  # what the slabs that did not fit needed
        while True:
            self._start(plan)
            picture = collect()
            words = self._device.read("totals", np.empty(plan.total_words, np.int32))
            self._wait()
            rows = words.reshape(setup.slab_count, -1)
            totals = rows[:, : layout.LENGTHS].tolist()
            slabs = range(plan.first_slab, setup.slab_count)
            slab = next((slab for slab in slabs if not totals[slab][layout.FITS]), slabs[-1])
            slots = CLUSTER * totals[slab][layout.CLUSTERS]
            if slots > plan.capacity.slots:
                # The slabs that are still to come will need about as many each.
                expected = min(slots * setup.slab_count // (slab + 1), setup.limits.slots)
                plan = frame_plan(setup, forecast.capacity, max(slots, expected))
                continue
            if totals[slab][layout.FITS]:
                break
            lengths = rows[slab, layout.LENGTHS :]
            banded.append(Capacity.needed_by(slots, lengths))
            self._draw_in_bands(setup, plan.capacity.slots, slab, rows[slab].copy())
            if slab == slabs[-1]:
                picture = collect()
                self._wait()
                break
            plan = frame_plan(setup, forecast.capacity, plan.capacity.slots, slab + 1)

        lengths = rows[:, layout.LENGTHS :]
        pairs, runs, spans = rows[:, layout.PAIRS : layout.LONG_SPANS + 1].max(axis=0).tolist()
        needs = Capacity(slots, pairs, runs, spans, int(lengths.max()))
        forecast.record(Capacity._make(map(max, needs, needs, *banded)))
        last = totals[-1]
        visible = sum(row[layout.AFTER_PROJECTION] for row in totals)
        drawn = sum(row[layout.AFTER_BUDGET] for row in totals)
        return Outcome(
            picture,
            (last[layout.AFTER_CULLING], visible, drawn),
            last[layout.HIDDEN],
            int(lengths.sum(dtype=np.int64)),
            lengths.sum(axis=0, dtype=np.int32),
        )

    def _draw_in_bands(self, setup: Setup, slots: int, slab: int, totals: np.ndarray) -> None:
        lengths = totals[layout.LENGTHS :]
        max_pairs = setup.limits.pairs
        if totals[layout.WAS_HEAVY]:  # no pair costs more than the pixels of its tile
            max_pairs = min(max_pairs, setup.max_area // setup.tile_size**2)
        for tiles in bands_of(lengths, max_pairs):
            self._watcher.check()
            capacity = Capacity.needed_by(slots, lengths[tiles.start : tiles.stop])
            self._start(band_plan(setup, capacity, slab, tiles))
            self._wait()

    def _start(self, plan: Plan) -> None:
        self._buffers.prepare(plan)
        self._receipts.run(plan.steps)

    def _wait(self) -> None:
        times = self._receipts.finish()
        self._stopwatch.set_aside("copy", times.copy_seconds)
        # Some cards' timestamps read zero. All the time then goes to one stage.
        stages = times.stages if any(times.stages.values()) else {"blend": 1}
        self._stopwatch.lap(*stages, weights=stages.values())
