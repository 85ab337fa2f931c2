"""When a view gets a draft, and when the full picture. Time and the worker are the test's own."""

import time
from concurrent.futures import Future
from types import SimpleNamespace

import numpy as np
import pytest

from support.scenes import axis_camera, outside_camera, random_splats
from tilesplat.backend import Cancelled, Instance, Renderer, Settings, SplatError
from tilesplat.backend.preview import FULL, FrameRequest, Preview, Worker, preview
from tilesplat.backend.preview.pacing import Pacer, Quality
from tilesplat.backend.renderer import Runtime, tile_tuning
from tilesplat.backend.renderer.tile_tuning import fastest_tile_size

SCENE = [Instance(random_splats())]
TARGET = 0.001


def request(focal=10.0, **changes):
    return FrameRequest(SCENE, [], axis_camera(focal=focal), Settings(), "cpu", None)._replace(
        **changes
    )


class Bench:
    """Stands in for the worker. A frame is done when the test says so."""

    def __init__(self):
        self.now, self.tasks, self.has_card = 0.0, [], False
        self.preview = Preview(self, lambda: self.now)

    def draw(self, request, quality, limits, watcher, is_moving):
        self.tasks.append(
            SimpleNamespace(
                request=request,
                quality=quality,
                limits=limits,
                watcher=watcher,
                is_moving=is_moving,
                future=Future(),
            )
        )
        return self.tasks[-1].future

    def empty_depth_limits(self, shape):
        return np.empty(shape, np.float32)

    def tune_while_idle(self, picture):
        pass

    def show(self, request, depths=None):
        self.preview.update(request, depths, TARGET)

    def finish(self, full_seconds=3 * TARGET, has_late_cut=False):
        task = self.tasks[-1]
        seconds = full_seconds / task.quality.step
        is_draft = task.quality != FULL or has_late_cut
        task.future.set_result(
            SimpleNamespace(
                request=task.request,
                quality=task.quality,
                seconds=seconds,
                is_draft=is_draft,
                is_from_card=self.has_card,
                has_many_samples=task.request.settings.is_smooth and not task.is_moving,
            )
        )


@pytest.fixture
def bench():
    bench = Bench()
    bench.show(request())
    bench.finish()
    bench.show(request())
    return bench


def test_a_still_view_is_drawn_once(bench):
    bench.now = 9
    bench.show(request())
    assert [task.quality for task in bench.tasks] == [FULL]
    assert bench.preview.is_finished


def test_a_slow_view_gets_drafts_while_it_moves_and_the_full_picture_when_it_stops(bench):
    bench.show(request(11))
    bench.finish()
    bench.show(request(11))
    assert bench.preview.picture.quality.step > 1
    assert not (bench.preview.needs_update or bench.preview.is_finished)
    bench.now += 1
    assert bench.preview.needs_update
    bench.show(request(11))
    bench.finish()
    bench.show(request(11))
    assert (bench.preview.picture.quality, bench.preview.is_finished) == (FULL, True)


def test_a_fast_view_whose_cut_was_late_is_drawn_again_when_it_stops(bench, monkeypatch):
    monkeypatch.setattr(Pacer, "choose", lambda *_: FULL)
    bench.show(request(11))
    bench.finish(has_late_cut=True)
    bench.show(request(11))
    assert not bench.preview.is_finished
    bench.now += 1
    bench.show(request(11))
    assert [task.is_moving for task in bench.tasks[-2:]] == [True, False]


def test_a_smooth_still_frame_does_not_make_the_next_moving_one_rougher():
    bench, smooth = Bench(), Settings(filter="smooth")
    bench.show(request(settings=smooth))
    bench.finish(TARGET / 2, has_late_cut=True)
    bench.now += 1
    bench.show(request(settings=smooth))
    bench.finish(50 * TARGET)
    bench.show(request(settings=smooth))
    bench.show(request(11, settings=smooth))
    assert [(task.is_moving, task.quality) for task in bench.tasks] == [
        (True, FULL),
        (False, FULL),
        (True, FULL),
    ]


def test_a_late_draft_is_finished_and_then_only_the_newest_view_is_drawn(bench):
    for focal in 11, 12, 13:
        bench.show(request(focal))
    assert not bench.preview.is_current
    bench.tasks[-1].watcher.check()
    bench.finish()
    bench.show(request(13))
    assert [task.request.camera.fx for task in bench.tasks] == [10, 11, 13]


def test_moving_again_cancels_the_full_picture(bench):
    bench.show(request(11))
    bench.finish()
    bench.now += 1
    bench.show(request(11))
    bench.show(request(12))
    assert [task.quality == FULL for task in bench.tasks[-2:]] == [True, False]
    with pytest.raises(Cancelled):
        bench.tasks[-2].watcher.check()


def test_changing_a_setting_cancels_a_frame_however_slow(bench):
    bench.show(request(11))
    bench.show(request(11, settings=Settings(budget=5)))
    with pytest.raises(Cancelled):
        bench.tasks[-2].watcher.check()


def test_a_failure_is_shown_and_not_tried_again_until_something_changes(bench):
    bench.show(request(11))
    bench.tasks[-1].future.set_exception(SplatError("No"))
    for bench.now in 1, 2:
        bench.show(request(11))
    assert (bench.preview.problem, bench.preview.picture, len(bench.tasks)) == ("No", None, 2)
    bench.show(request(12))
    assert (bench.preview.problem, len(bench.tasks)) == ("", 3)


def test_the_meshes_depth_is_read_at_the_drafts_own_size(bench, monkeypatch):
    monkeypatch.setattr(Pacer, "choose", lambda *_: Quality(3, True))
    depths = SimpleNamespace(finish=lambda: None, read=lambda step, into: into.fill(step))
    bench.show(request(camera=axis_camera(10, 6)), depths)
    assert bench.tasks[-1].limits.tolist() == [[3] * 4] * 2


def orbit(bench, monkeypatch, draw, copies, rest):
    """Forty redraws, with these shares of the target for a full frame's drawing, for its copies,
    and for the rest of a redraw. Returns the last step, and whether the last redraw waited."""
    waits = []
    monkeypatch.setattr(preview, "wait", lambda *_: waits.append(True))
    for focal in range(11, 51):
        start = bench.now
        waits.clear()
        bench.show(request(focal))
        with bench.preview.uploading():
            bench.now += copies * TARGET / bench.preview.picture.quality.step**2
        bench.now += rest * TARGET
        bench.preview.end_redraw(bench.now - start)
        bench.finish(draw * TARGET / bench.tasks[-1].quality.step)
    return bench.tasks[-1].quality.step, bool(waits)


@pytest.mark.parametrize(
    ("has_card", "shares", "step", "waits"),
    [
        (True, (0.3, 0.3, 0.1), 1, True),
        (True, (0.1, 2.0, 0.1), 2, True),
        (True, (0.7, 0.0, 0.5), 2, True),
        (True, (0.7, 0.7, 0.0), 1, False),
        (False, (0.7, 0.7, 0.0), 2, True),
        (True, (2.0, 0.0, 9.0), 1, True),
        (False, (99.0, 0.0, 0.0), 4, False),
    ],
    ids=[
        "all fits",
        "the copies are slow",
        "the rest leaves too little",
        "a card draws while the last is shown",
        "the CPU cannot do both at once",
        "a rougher frame would not help",
        "a frame that will be late is not waited for",
    ],
)
def test_a_view_is_paced_by_its_whole_redraw(has_card, shares, step, waits, bench, monkeypatch):
    bench.has_card = has_card
    assert orbit(bench, monkeypatch, *shares) == (step, waits)


def test_the_pacer_settles_on_the_finest_quality_that_fits_as_the_scene_changes():
    pacer = Pacer()
    for full_time, settled in (
        (25, FULL),
        (80, Quality(3, True)),
        (50, Quality(2, True)),
        (900, Quality(4, True)),
        (10, FULL),
    ):
        chosen = []
        for _ in range(30):
            chosen.append(quality := pacer.choose(target=33))
            pacer.record(quality, full_time / quality.step)
        assert set(chosen[-10:]) == {settled}, full_time


@pytest.mark.parametrize(
    ("times", "best", "tried"),
    [
        ({8: 9, 16: 5, 32: 4, 64: 6}, 32, 4),
        ({8: 3, 16: 5, 32: 7, 64: 90}, 8, 3),
        ({8: 4.9, 16: 5, 32: 4.9, 64: 90}, 16, 3),
    ],
)
def test_tuning_walks_downhill_and_ignores_wobble(times, best, tried):
    asked = []
    assert fastest_tile_size(16, lambda size: asked.append(size) or times[size]) == best
    assert len(asked) == tried


def test_an_idle_view_measures_the_tile_size_and_later_sessions_use_it(empty_cache, monkeypatch):
    monkeypatch.setattr(tile_tuning, "fastest_tile_size", lambda start, seconds: seconds(8) and 8)
    large = request(
        instances=[Instance(random_splats(60_000, 0, spread=0.5))], camera=outside_camera()
    )

    def tile_size_of_a_new_view(worker):
        view = Preview(worker)
        while not view.is_finished:
            view.update(large, None, target=60)
        return view.picture.summary["tile_size"]

    assert tile_size_of_a_new_view(Worker(Runtime())) == 32
    deadline = time.monotonic() + 60
    while not list(empty_cache.glob("tile-sizes/[!.]*")) and time.monotonic() < deadline:
        time.sleep(0.01)
    assert tile_size_of_a_new_view(Worker(Runtime())) == 8

    next(empty_cache.glob("tile-sizes/*")).write_text("12")
    assert Renderer("cpu", runtime=Runtime()).measured_tile_size is None


def test_auto_gives_up_splats_until_frames_keep_to_the_target_and_takes_them_back():
    pacer, drawn, splats = Pacer(), 6_000_000, 6_000_000

    def settle(seconds_per_million):
        nonlocal drawn
        for _ in range(80):
            quality = pacer.choose_with_budget(0.03, drawn)
            drawn = min(quality.budget or splats, splats)
            seconds = 0.012 / quality.step**2 + seconds_per_million * drawn / 1e6
            pacer.record(quality, seconds)
        return quality, seconds

    quality, seconds = settle(0.02)
    assert quality.step == 2
    assert 0.015 < seconds <= 0.0303
    assert settle(0.001)[0] == FULL


def test_one_frame_that_was_held_up_does_not_keep_the_view_coarse():
    pacer = Pacer()
    pacer.record(FULL, 2.5)
    for _ in range(10):
        quality = pacer.choose(0.033)
        pacer.record(quality, 0.002 + 0.012 / quality.step**2)
    assert quality.step == 1


def test_a_scan_that_changes_faster_than_it_is_drawn_still_gets_pictures(bench):
    frames = [request(instances=[Instance(random_splats(seed=seed))]) for seed in range(3)]
    for each in frames:
        bench.show(each)
    bench.tasks[-1].watcher.check()
    bench.finish()
    bench.show(frames[-1])
    assert bench.preview.picture.request is frames[0]
