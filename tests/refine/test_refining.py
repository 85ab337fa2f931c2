"""Refine, from a scan to a smaller one."""

import math
from dataclasses import replace

import numpy as np
import pytest

from support import reference
from support.scenes import affine, plain_splats, random_splats
from tilesplat.backend import (
    Camera,
    Cancelled,
    Crop,
    Instance,
    Renderer,
    Settings,
    SplatError,
    Watcher,
    link_splats,
    write_splats,
)
from tilesplat.backend.host import memory
from tilesplat.backend.host.watcher import following
from tilesplat.backend.lod.simplify import simplified
from tilesplat.backend.model.bake import baked
from tilesplat.backend.model.splats import FIELDS, join
from tilesplat.backend.model.traits import MapPlace
from tilesplat.backend.refine import refining, student
from tilesplat.backend.refine.choosing import views_found
from tilesplat.backend.refine.refining import Refinement, refined
from tilesplat.backend.refine.training import STEPS

CAMERA = Camera.look_at((0.9, -1.1, -2.3), (0, 0, 0), 160, 120)
EFFORT = 220 / STEPS


def ball(count=3000, radius=1.0, size=0.04):
    """With patches of colour, and gloss."""
    normals = np.random.default_rng(0).normal(size=(count, 3))
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    splats = plain_splats(radius * normals, size, 0.5 + 0.4 * np.sin(5 * normals), 0.8)
    gloss = 0.4 * normals[:, [1, 2, 0], None] * np.array([1, -1, 1])[:, None] * np.ones(3)
    return splats.replace(sh=np.hstack([splats.sh, gloss]))


BALL = ball()


def refine(scan=BALL, count=300, watcher=None, **options):
    scan = scan if isinstance(scan, Instance) else Instance(scan)
    options = {"effort": EFFORT, "viewpoints": [CAMERA]} | options
    return refined(scan, Refinement(count, **options), Renderer("cpu"), watcher or Watcher())


def closeness(splats, whole=BALL, camera=CAMERA):
    """By the reference, which knows nothing of the training."""
    found, wanted = (reference.draw([Instance(each)], camera)[..., :3] for each in (splats, whole))
    return reference.psnr(found, wanted)


@pytest.fixture(scope="module")
def usual():
    return refine()


def test_it_beats_the_merged_scan_by_what_it_says_and_is_an_ordinary_scan(usual):
    assert len(usual.splats) == 300
    assert usual.merged_closeness == pytest.approx(closeness(simplified(BALL, 300)), abs=0.05)
    assert usual.trained_closeness == pytest.approx(closeness(usual.splats), abs=0.05)
    assert usual.trained_closeness > usual.merged_closeness + 5
    assert usual.splats.opacities.max() <= 1


@pytest.mark.parametrize("step", [1, 8])
def test_it_gains_under_the_smooth_filter_too(usual, step):
    def picture(splats):
        small = replace(CAMERA.coarser(step), pixel_size=1)
        frame = Renderer("cpu").render(
            small, Settings(filter="smooth"), instances=[Instance(splats)]
        )
        return frame.rgba[..., :3]

    merged, trained = (
        reference.psnr(picture(each), picture(BALL))
        for each in (simplified(BALL, 300), usual.splats)
    )
    assert trained > merged + 3


def test_the_same_input_gives_the_same_bits(usual):
    again = refine().splats
    assert all(np.array_equal(getattr(again, each), getattr(usual.splats, each)) for each in FIELDS)


@pytest.mark.parametrize("scale", [1e-3, 1e3])
def test_a_scans_unit_of_length_does_not_matter(usual, scale):
    growth = affine([scale] * 3)
    result = refine(baked(BALL, growth), viewpoints=[CAMERA.seeing(np.linalg.inv(growth))])
    assert result.trained_closeness == pytest.approx(usual.trained_closeness, abs=1.5)


def test_splats_go_from_where_they_are_of_no_use_to_where_the_error_is():
    behind = baked(ball(), affine(move=(3, -3, -8)))
    result = refine(join([BALL, behind]), 600)
    assert (np.linalg.norm(result.splats.positions, axis=1) < 2).sum() > 500


def test_a_lower_sh_degree_is_fitted_and_not_cut_off(usual):
    flat = refine(sh_degree=0).splats
    assert flat.sh_degree == 0
    assert closeness(flat) > closeness(usual.splats.without_sh()) + 3


def test_fastest_reaches_fewer_pixels(usual):
    def area(splats):
        """Of the ellipsoids in which alpha is above 1/255, but for a factor."""
        a, b, c = splats.scales.T
        radii_squared = np.log(255 * splats.opacities).clip(min=0)
        return (radii_squared * np.sqrt((a * b) ** 2 + (b * c) ** 2 + (c * a) ** 2)).sum()

    fastest = refine(is_fastest=True)
    assert area(fastest.splats) < 0.9 * area(usual.splats)
    assert fastest.trained_closeness > usual.merged_closeness + 5


def test_stopping_early_keeps_what_was_learnt_and_progress_has_the_db():
    tasks = []

    def should_stop():
        tasks.append(watcher.task)
        return "dB so far" in watcher.task and watcher.progress > 0.6

    watcher = Watcher(should_stop)
    with following(watcher):  # as in Blender
        result = refine(watcher=watcher, effort=2 * EFFORT)
    assert "stopped early" in result.summary
    assert closeness(result.splats) > result.merged_closeness + 4
    assert tasks.count("Refining") + sum("so far" in task for task in tasks) < 300


def test_cancelling_before_the_training_gives_nothing():
    with pytest.raises(Cancelled):
        refine(watcher=Watcher(lambda: True))


@pytest.mark.parametrize(("step", "words"), [(math.nan, "diverged"), (3.0, "did not beat")])
def test_training_that_fails_gives_the_merged_scan_and_says_so(monkeypatch, step, words):
    monkeypatch.setattr(student, "_STEPS", (step,) * 6)
    result = refine(effort=0.004)
    assert words in result.summary and not result.is_trained
    assert np.array_equal(result.splats.positions, simplified(BALL, 300).positions)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"count": 0}, "cannot be refined to 0"),
        ({"count": 3001}, "shows 3,000 splats"),
        ({"count": 3000}, "fewer splats"),
        ({"effort": math.nan}, "effort"),
        ({"sh_degree": 4}, "SH degree"),
        ({"viewpoints": []}, "no cameras"),
        ({"viewpoints": [Camera.look_at((0, 0, -3), (0, 0, -9), 64, 48)]}, "see nothing"),
        ({}, "GB of memory"),
    ],
)
def test_bad_input_is_one_line_before_any_work(monkeypatch, options, words):
    monkeypatch.delattr(refining, "simplified")
    if not options:
        monkeypatch.setattr(memory, "fits_in_memory", lambda needed: needed <= 1e8)
    with pytest.raises(SplatError, match=words) as error:
        refine(**options)
    assert "\n" not in str(error.value)


@pytest.mark.parametrize("count", [1, 17])
def test_a_handful_of_splats_can_be_trained(count):
    assert len(refine(random_splats(200), count, effort=0.01).splats) == count


@pytest.mark.parametrize(
    "camera",
    [
        replace(CAMERA, fx=50, fy=50, orthographic=True),
        replace(CAMERA, fx=25, fy=38, equirectangular=True),
    ],
)
def test_any_kind_of_camera_trains_it(camera):
    result = refine(viewpoints=[camera], effort=0.01)
    assert result.trained_closeness > result.merged_closeness + 1


def test_a_linked_survey_keeps_its_place_and_its_flag(tmp_path):
    place = MapPlace(shift=(5e5, 4e6, 0), epsg="32633")
    write_splats(tmp_path / "a.ply", BALL.with_traits(place=place, antialiased=True))
    scan = link_splats(tmp_path / "a.ply")
    to_scan = affine(move=np.subtract(scan.traits.place.shift, place.shift))
    result = refine(scan, viewpoints=[CAMERA.seeing(to_scan)])
    assert result.splats.traits.place == scan.traits.place != MapPlace()
    assert result.splats.antialiased
    assert result.trained_closeness > result.merged_closeness + 5


def test_a_wall_that_a_crop_hides_is_not_trained_against():
    wall = plain_splats(
        [(x, y, -1.5) for x in np.arange(-3, 3, 0.1) for y in np.arange(-3, 3, 0.1)]
    )
    crop = Crop.placed(affine([1.2] * 3))
    result = refine(Instance(join([BALL, wall]), crops=(crop,)))
    assert closeness(result.splats) > closeness(simplified(BALL, 300)) + 5


def shell(fine_radius, coarse_radius):
    """As a trainer leaves a surface: fine on the side that it saw, and coarse behind."""
    coarse = ball(1500, coarse_radius, 0.12)
    return join([ball(20_000, fine_radius, 0.02), coarse.replace(opacities=coarse.opacities / 0.8)])


@pytest.mark.parametrize(
    ("splats", "is_inside"),
    [(shell(1, 1.3), True), (shell(1.3, 1), False), (random_splats(3000), False)],
    ids=["room", "hollow object", "cloud"],
)
def test_a_scan_is_seen_from_the_side_that_it_was_captured_from(splats, is_inside):
    scan = Instance(splats)
    views = views_found("AUTO", scan, splats, splats, Renderer("cpu"), Watcher())
    eyes = np.array([camera.camera_to_world[:3, 3] for camera in views.held_out])
    distances = np.linalg.norm(eyes, axis=1)
    assert (distances < 1).all() if is_inside else (distances > 1.5).all()


def test_views_that_it_finds_train_every_side():
    result = refine(viewpoints="AUTO", count=200, scan=ball(1000, 0.3, 0.03), effort=0.03)
    for eye in (0, 0.8, 0.01), (0.8, 0, 0), (0, -0.3, 0.8):
        camera = Camera.look_at(eye, (0, 0, 0), 80, 60)
        whole = ball(1000, 0.3, 0.03)
        assert (
            closeness(result.splats, whole, camera)
            > closeness(simplified(whole, 200), whole, camera) + 2
        )


def test_a_vast_scan_is_seen_from_close_by_and_from_its_fine_side():
    places = np.random.default_rng(0).uniform(-1, 1, (150_000, 3)) * (1, 0, 1)
    ground = plain_splats(places, (0.003, 0.0003, 0.003), opacities=1)
    backing = plain_splats(np.add(places[:3000], (0, 0.01, 0)), (0.04, 0.001, 0.04), opacities=1)
    splats = join([ground, backing])
    views = views_found("AUTO", Instance(splats), splats, splats, Renderer("cpu"), Watcher())
    heights = -np.array([camera.camera_to_world[1, 3] for camera in views.held_out])
    assert ((heights > 0) & (heights < 0.5)).all()
