"""The smooth filter on every back end, against the reference's large picture."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from support import reference
from support.distance import (
    BUSH,
    KNOWN_BUSH,
    PIXEL,
    TRAINED_SIZE,
    assert_is_scaled_down,
    light_and_cover,
    shrunk,
    view,
)
from support.scenes import BLUE, RED, affine, axis_camera, plain_splats, random_splats
from tilesplat.backend import Instance, Renderer, Settings
from tilesplat.backend.model.bake import baked
from tilesplat.backend.model.splats import join
from tilesplat.backend.model.training_pixel import TrainingPixel

SMOOTH = Settings(filter="smooth")
ROUGH = Settings(filter="smooth", pixel_filter=None)


def draw(backend, instances, camera, settings=SMOOTH, **options):
    return Renderer(backend).render(camera, settings, instances=instances, **options).to_numpy()


@pytest.mark.parametrize("antialiased", [False, True])
def test_a_small_picture_is_the_trained_one_scaled_down(backend, antialiased):
    scene = [Instance(KNOWN_BUSH, antialiased=antialiased)]
    truth = reference.draw(scene, view(TRAINED_SIZE))
    assert_is_scaled_down(draw(backend, scene, view(16)).rgba, truth, 50, share=0.01)


def test_one_sample_in_each_pixel_is_neither_brighter_nor_fatter(backend):
    scene = [Instance(KNOWN_BUSH)]
    truth = reference.draw(scene, view(TRAINED_SIZE))
    shares = light_and_cover(draw(backend, scene, view(64), ROUGH).rgba, truth)
    assert shares == pytest.approx((1, 1), abs=0.04)
    assert min(light_and_cover(draw(backend, scene, view(64), Settings()).rgba, truth)) > 1.3


def test_a_speck_keeps_its_light_however_far_below_the_cut_it_is_spread(backend):
    """Such a splat's light is its area times its opacity less 1/255."""
    places = np.random.default_rng(0).uniform(-8, 8, (4000, 3)) * (1, 1, 0) + (0, 0, 10)
    specks = plain_splats(places, 0.004, opacities=0.02)
    specks = specks.with_traits(training_pixel=TrainingPixel(1e-6))
    camera = replace(axis_camera(20, focal=1.0), orthographic=True)
    light = draw(backend, [Instance(specks)], camera).rgba[..., 3].sum()
    assert light == pytest.approx(4000 * 2 * np.pi * 0.004**2 * (0.02 - 1 / 255), rel=0.08)


def test_turning_the_camera_reorders_nothing(backend):
    pair = plain_splats([(-0.1, 0, 5), (0.1, 0, 5.0001)], 0.5, [RED, BLUE], 0.9)

    def reds(settings):
        turns = Rotation.from_euler("y", [[-0.1], [0.1]], degrees=True).as_matrix()
        cameras = (replace(axis_camera(), world_to_camera=affine(turn)) for turn in turns)
        return [draw(backend, [Instance(pair)], each, settings).rgba[4, 4, 0] for each in cameras]

    assert np.ptp(reds(Settings())) > 0.5
    assert np.ptp(reds(SMOOTH)) < 0.01


def test_limits_and_depths_stay_view_depths(backend):
    """Far from the axis, the nearer in depth is the farther away."""
    pair = plain_splats([(4, 0, 4), (3, 0, 4.4)], 0.8, [RED, BLUE], 0.9)
    camera = axis_camera(32)
    limits = np.stack([np.full((32, 32), 9.0), np.full((32, 32), 1.0)])
    frame = draw(backend, [Instance(pair)], camera, depth_limits=limits, with_depth=True)
    red, _, blue, alpha = frame.rgba[16, 24]
    assert blue > 2 * red
    assert frame.depths[0, 16, 24] == pytest.approx((4 * red + 4.4 * blue) / alpha, rel=1e-4)
    assert not frame.layers[1].any()
    alone = [Instance(pair.take([0]))]
    cut = np.full((32, 32), 4.0)
    found = draw(backend, alone, camera, depth_limits=cut).rgba
    assert reference.psnr(found, reference.draw(alone, camera, limit=cut)) > 30


@pytest.mark.parametrize("degree", range(4))
@pytest.mark.parametrize("budget", [None, 599])
def test_each_part_of_a_joined_scan_keeps_its_training_pixel(backend, degree, budget):
    specks = random_splats(300, degree, spread=0.4)
    specks = specks.replace(scales=specks.scales / 30)
    parts = [
        baked(specks.with_traits(training_pixel=pixel), affine(move=(x, 0, 0)))
        for x, pixel in ((-0.6, TrainingPixel(PIXEL)), (0.6, TrainingPixel(9.0, 1 / 1500)))
    ]
    settings = replace(ROUGH, budget=budget)
    apart = draw(backend, list(map(Instance, parts)), view(64), ROUGH).rgba
    assert apart[:, 32:, 3].sum() > 1.5 * apart[:, :32, 3].sum() > 0
    joined = draw(backend, [Instance(join(parts))], view(64), settings).rgba
    if budget is None:
        assert reference.psnr(joined, apart) > 70
    halves = shrunk(joined, 2)[..., 3].sum(axis=0) / shrunk(apart, 2)[..., 3].sum(axis=0)
    assert halves == pytest.approx((1, 1), abs=0.3)


def test_slabs_change_no_bit(hider, monkeypatch):
    camera = replace(axis_camera(48, focal=20.0), world_to_camera=affine(move=(0, 0, 1.2)))
    scene = [Instance(BUSH.replace(scales=BUSH.scales * 8))]
    whole = draw(hider, scene, camera, ROUGH).rgba
    monkeypatch.setattr(hider, "splats_for_one_slab", 50)
    monkeypatch.setattr("tilesplat.backend.raster.slabs.LEAST_HIDDEN_FRACTION", 0)
    assert np.array_equal(draw(hider, scene, camera, ROUGH).rgba, whole)
