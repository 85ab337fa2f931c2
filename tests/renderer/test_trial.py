"""The timing of a card against the CPU. The clock is the test's own."""

from types import SimpleNamespace

import pytest

from tilesplat.backend import Watcher
from tilesplat.backend.renderer import trial
from tilesplat.backend.renderer.renderer import DEFAULT_RUNTIME


def test_a_card_is_timed_on_a_million_splats_in_view_and_without_its_upload(monkeypatch):
    clock, frames = SimpleNamespace(now=0), []
    monkeypatch.setattr(trial, "time", SimpleNamespace(perf_counter=lambda: clock.now))

    def taking(*seconds):
        times = iter(seconds)

        def draw_packed(job, look):
            clock.now += next(times)
            frames.append(DEFAULT_RUNTIME.backends.open("cpu").draw_packed(job, look))

        return SimpleNamespace(draw_packed=draw_packed, default_tile_size=32)

    assert trial.time_ratio(taking(99, 7, 6, 9), taking(50, 2, 3, 2), Watcher()) == 3
    assert frames[0].stats.splats["budget"] == pytest.approx(1.2e6, rel=0.35)
