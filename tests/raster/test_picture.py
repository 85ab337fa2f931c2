"""Every back end draws the picture that the rules define."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import reference
from support.reference import psnr
from support.scenes import (
    BLUE,
    GREEN,
    RED,
    affine,
    axis_camera,
    outside_camera,
    plain_splats,
    random_splats,
)
from tilesplat.backend import Instance, Renderer, Settings, Splats
from tilesplat.backend.model.traits import Traits

# Float32 and early stopping cost about 90 dB. A pixel on a threshold can cost a small picture more.
CLOSE = 70


def draw(backend, scans, camera, settings=None, **options):
    scans = scans if isinstance(scans, list) else [scans]
    instances = [Instance(each) if isinstance(each, Splats) else each for each in scans]
    return Renderer(backend).render(camera, settings, instances=instances, **options).to_numpy()


def fidelity(backend, instances, camera, settings=None, limit=None):
    settings = settings or Settings()
    picture = draw(backend, instances, camera, settings, depth_limits=limit).rgba
    expected = reference.draw(instances, camera, settings.sh_degree, limit)
    assert expected[..., 3].max() > 0.1, "the scene is out of sight"
    return psnr(picture, expected)


def test_a_round_splat_falls_off_as_a_blurred_gaussian(backend):
    row = draw(backend, plain_splats((0, 0, 5), 0.5, RED, 0.8), axis_camera()).rgba[4]
    # Sigma is 10 * 0.5 / 5 = 1 pixel, and the blur adds 0.3 to its square. 4 away is under 1/255.
    alpha = [0.8 * np.exp(-(offset**2) / 2.6) for offset in range(4)] + [0]
    assert row[4:, 3] == pytest.approx(alpha, abs=1e-5)
    assert row[4:, 0] == pytest.approx(alpha, abs=1e-5)


def test_alpha_is_capped_and_colour_is_clamped_only_below(backend):
    splat = plain_splats((0, 0, 5), colours=(2, -1, 0.5), opacities=1.5)
    assert draw(backend, splat, axis_camera()).rgba[4, 4] == pytest.approx([1.98, 0, 0.495, 0.99])


def test_nearer_splat_is_in_front_even_when_its_scan_is_added_last(backend):
    renderer = Renderer(backend)
    renderer.add(plain_splats((0, 0, 5), colours=BLUE))
    renderer.add(plain_splats((0, 0, 5), colours=RED), affine(move=(0, 0, -3)))
    centre = renderer.render(axis_camera()).rgba[4, 4]
    assert centre.tolist() == pytest.approx([0.5, 0, 0.25, 0.75], abs=1e-5)


@pytest.mark.parametrize("count", [5, 700])
def test_equal_depths_are_drawn_in_the_order_of_the_scans_and_their_splats(backend, count):
    random = np.random.default_rng(1)
    positions = np.column_stack([random.uniform(-1, 1, (count, 2)), np.full(count, 4)])
    sheets = [Instance(plain_splats(positions, 0.3, random.random((count, 3)))) for _ in range(2)]
    assert fidelity(backend, sheets, axis_camera(24, focal=40)) > CLOSE


@pytest.mark.parametrize(
    ("stored", "asked"), [(0, 3), (1, 3), (2, 3), (3, 3), (3, 0), (3, 1), (3, 2)]
)
def test_sh_degrees(backend, stored, asked):
    scene = [Instance(random_splats(degree=stored))]
    assert fidelity(backend, scene, outside_camera(), Settings(sh_degree=asked)) > CLOSE


@pytest.mark.parametrize("tile_size", [8, 16, 32, 64])
@pytest.mark.parametrize("size", [(1, 1), (17, 9), (131, 70)])
def test_any_tile_size_at_any_picture_size(backend, tile_size, size):
    scene = [Instance(random_splats())]
    assert fidelity(backend, scene, outside_camera(*size), Settings(tile_size=tile_size)) > CLOSE


MATRICES = {
    "mirrored": affine((-1, 1, 1)),
    "stretched": affine((0.4, 1.7, 1), (0.3, 0, 0.2)),
    "sheared": affine([[0.2, 1, 0.3], [0.9, 0.1, -0.4], [0, 0.5, 1]]),
}


@pytest.mark.parametrize("name", MATRICES)
def test_an_objects_matrix_acts_on_shapes_and_sh(backend, name):
    assert fidelity(backend, [Instance(random_splats(), MATRICES[name])], outside_camera()) > CLOSE


def test_a_scan_scaled_to_nothing_along_an_axis_is_drawn_flat(backend):
    scene = [Instance(random_splats(degree=0), affine((1, 0, 1)))]
    assert fidelity(backend, scene, outside_camera()) > CLOSE


def test_several_scans_are_sorted_as_one(backend):
    scene = [
        Instance(random_splats(99, seed=n, degree=n), m) for n, m in enumerate(MATRICES.values())
    ]
    assert fidelity(backend, scene, outside_camera()) > CLOSE


CAMERAS = {
    "shifted": replace(outside_camera(), cx=10.0, cy=60.0),
    "anamorphic": replace(outside_camera(), fx=90.0),
    "clipped": replace(outside_camera(), near=2.7, far=3.3),
    "inside": axis_camera(75, 53, focal=30),
    "orthographic": replace(outside_camera(), orthographic=True, fx=25.0, fy=20.0, cx=30.0),
    "negative depths": axis_camera(75, 53, focal=25, orthographic=True, near=-0.7, far=0.8),
}


@pytest.mark.parametrize("name", CAMERAS)
def test_cameras(backend, name):
    scene = [Instance(random_splats(), MATRICES["sheared"])]
    assert fidelity(backend, scene, CAMERAS[name]) > CLOSE


@given(seed=st.integers(0, 999), width=st.integers(1, 80), count=st.integers(1, 70))
def test_random_scenes(backend, seed, width, count):
    scene, camera = [Instance(random_splats(count, seed % 4, seed))], outside_camera(width, 40)
    picture = draw(backend, scene, camera, Settings(tile_size=8 << seed // 4 % 4)).rgba
    assert psnr(picture, reference.draw(scene, camera)) > CLOSE


def test_a_splat_is_culled_by_its_extent_and_not_its_centre(backend):
    scene = [Instance(plain_splats([(6, 0, 5), (60, 0, 5)], scales=3, opacities=1))]
    assert draw(backend, scene, axis_camera()).splats_drawn == 1
    assert fidelity(backend, scene, axis_camera()) > CLOSE


def test_a_needle_thousands_of_pixels_long_stays_a_thin_line(backend):
    slanted = (np.cos(0.4), 0, 0, np.sin(0.4))
    far_along = 30 * np.cos(0.8), 30 * np.sin(0.8), 5
    needle = plain_splats(far_along, (100, 1e-6, 0), opacities=1, rotations=slanted)
    assert fidelity(backend, [Instance(needle)], axis_camera(64, focal=500)) > CLOSE


def test_a_scan_far_from_its_origin_keeps_its_precision(backend):
    near = random_splats()
    far = Splats(near.positions + 30_000, near.scales, near.rotations, near.opacities, near.sh)
    scene = [Instance(far, affine(move=(-30_000,) * 3))]
    assert fidelity(backend, scene, outside_camera()) > CLOSE


def test_what_is_behind_an_opaque_wall_does_not_show(backend):
    wall = plain_splats([(0, 0, 2 + n / 100) for n in range(200)], 50, GREEN, 0.3)
    picture = draw(backend, [plain_splats((0, 0, 9), 9, RED, 1), wall], axis_camera(40)).rgba
    assert abs(picture - (0, 1, 0, 1)).max() < 1.1e-4


@pytest.mark.parametrize("name", ["shifted", "inside", "orthographic", "negative depths"])
def test_depth_limits_hide_splats_pixel_by_pixel(backend, name):
    camera = CAMERAS[name]
    middle = camera.world_to_camera[2, 3]
    limit = middle + np.random.default_rng(2).uniform(-0.5, 1, (camera.height, camera.width))
    limit[::3] = np.inf
    assert fidelity(backend, [Instance(random_splats())], camera, limit=limit) > CLOSE


def test_a_wall_meets_a_scanned_floor_in_a_straight_line(backend):
    floor = plain_splats((0, 1, 5), (2, 0, 2), opacities=1)
    camera = axis_camera(64, focal=100)
    alpha = draw(backend, floor, camera, depth_limits=np.full((64, 64), 4.0)).rgba[..., 3]
    # The floor, 1 below the eye, is at depth 4 on the row 32 + 100 / 4 = 57.
    assert not alpha[:57].any()
    assert alpha[57].min() > 0.3


def test_each_depth_limit_gives_a_layer_with_its_own_colour_and_depth(backend):
    splats = plain_splats([(0, 0, 2), (0, 0, 5)], colours=[RED, BLUE])
    limits = np.array([3, np.inf, 1])[:, None, None] * np.ones((9, 9))
    frame = draw(backend, splats, axis_camera(), depth_limits=limits, with_depth=True)
    expected = [[0.5, 0, 0, 0.5], [0.5, 0, 0.25, 0.75], [0, 0, 0, 0]]
    assert frame.layers[:, 4, 4] == pytest.approx(np.array(expected), abs=1e-5)
    assert frame.depths[:, 4, 4] == pytest.approx(
        [2, (0.5 * 2 + 0.25 * 5) / 0.75, np.inf], abs=1e-4
    )


def test_depth_needs_no_limits(backend):
    depths = draw(backend, plain_splats((0, 0, 5)), axis_camera(), with_depth=True).depths
    assert (depths[0, 4, 4], depths[0, 0, 0]) == pytest.approx((5, np.inf))


def test_a_frame_with_too_many_pairs_is_drawn_in_parts(backend, monkeypatch):
    monkeypatch.setattr(backend, "max_pairs", 150)
    scene, limit = [Instance(random_splats())], np.full((53, 75), 3.2)
    assert fidelity(backend, scene, outside_camera(), Settings(tile_size=8), limit) > CLOSE


@pytest.mark.parametrize(
    "scans",
    [[], [plain_splats([])], [plain_splats((0, 0, -5))], [plain_splats((0, 0, 5), opacities=0)]],
    ids=["no scan", "an empty scan", "behind the camera", "clear"],
)
def test_nothing_in_view_gives_an_empty_picture(backend, scans):
    frame = draw(backend, scans, axis_camera(20, 10), Settings(budget=5))
    assert frame.splats_drawn == 0
    assert frame.rgba.shape == (10, 20, 4)
    assert frame.rgba.dtype == np.float32
    assert not frame.rgba.any()


def test_absurd_values_do_not_spoil_the_rest_of_the_picture(backend):
    positions = [(0, 0, 0), (3e38, 0, 1), (0, -3e38, 3e38), (0, 0, 9), (0, 0, 9)]
    wild = plain_splats(positions, [[1], [1], [1], [3e38], [1]], opacities=[1, 1, 1, 1, -2])
    picture = draw(backend, [wild, plain_splats((0, 0, 5), colours=RED)], axis_camera()).rgba
    assert np.isfinite(picture).all()
    assert picture[4, 4, 0] >= 0.499


@pytest.mark.parametrize(("budget", "kept"), [(0, []), (1, [2]), (2, [1, 2]), (9, [0, 1, 2])])
def test_a_budget_keeps_the_visible_splats_with_the_most_opacity_and_area(backend, budget, kept):
    scans = [
        plain_splats((-1, 0, 5), 0.5, RED, 0.1),
        plain_splats((0, 0, 5), 0.5, GREEN, 0.9),
        plain_splats((1, 0, 5), 1.5, BLUE, 0.9),
        plain_splats((0, 0, -5), 9, opacities=1),
    ]
    frame = draw(backend, scans, axis_camera(), Settings(budget=budget))
    expected = reference.draw([Instance(scans[index]) for index in [*kept, 3]], axis_camera())
    assert frame.splats_drawn == len(kept)
    assert psnr(frame.rgba, expected) > CLOSE


def test_a_budget_holds_when_splats_are_equally_important(backend):
    row = plain_splats([(x, 0, 5) for x in range(20, -21, -1)])
    frame = draw(backend, row, axis_camera(41, 1, focal=1, orthographic=True), Settings(budget=7))
    assert frame.splats_drawn == 7
    assert (frame.rgba[0, :, 3] > 0.4).nonzero()[0].tolist() == list(range(34, 41))


def test_a_coarser_camera_samples_the_same_picture(backend):
    scene, camera = [Instance(random_splats())], outside_camera(75, 54)
    picture = draw(backend, scene, camera.coarser(3)).rgba
    assert psnr(picture, reference.draw(scene, camera)[1::3, 1::3]) > CLOSE


@given(seed=st.integers(0, 9999), orthographic=st.booleans())
@settings(max_examples=12)
def test_culling_whole_groups_drops_nothing_that_reaches_the_picture(backend, seed, orthographic):
    """Tight clumps, one to a group, around and behind the edges of the view."""
    random = np.random.default_rng(seed)
    count, shape = 512, (8, 1, 3)
    centres = random.uniform((-9, -7, -1), (9, 7, 5), shape) + random.normal(0, 1e-4, (8, count, 3))
    scales = np.broadcast_to(random.uniform(0.01, 2, shape), centres.shape).reshape(-1, 3)
    opacities = np.tile(np.arange(count) == 0, 8) * 0.9
    splats = plain_splats(centres, scales, RED, opacities, random.normal(size=4))
    scene = [Instance(splats, MATRICES["sheared"])]
    camera = replace(axis_camera(32, 24, focal=16, orthographic=orthographic, far=4.0), cx=9.0)
    assert psnr(draw(backend, scene, camera).rgba, reference.draw(scene, camera)) > CLOSE


def test_a_huge_sh_coefficient_neither_overflows_nor_harms_its_neighbours(backend):
    sound = random_splats()
    sh, opacities = sound.sh.copy(), sound.opacities.copy()
    sh[::7, 5], opacities[::7] = 1e30, 0
    sh[3, 1:] *= 1e6
    scene = [Instance(Splats(sound.positions, sound.scales, sound.rotations, opacities, sh))]
    picture, exact = (
        draw(backend, scene, outside_camera()).rgba,
        reference.draw(scene, outside_camera()),
    )
    assert np.isfinite(picture).all()
    assert psnr(picture.clip(0, 1), exact.clip(0, 1)) > CLOSE


def test_an_antialiased_splat_is_dimmed_by_as_much_as_it_is_blurred(backend):
    splat = plain_splats((0, 0, 5), 0.25, RED, 0.8).replace(traits=Traits(antialiased=True))
    # Sigma is half a pixel, so its square grows from 0.25 to 0.35.
    row = draw(backend, splat, axis_camera()).rgba[4, 4:6, 3]
    assert row == pytest.approx(0.8 * 0.25 / 0.35 * np.exp([0, -0.5 / 0.35]), abs=1e-5)
    scene = [Instance(random_splats(), antialiased=True), Instance(random_splats(seed=1))]
    assert fidelity(backend, scene, outside_camera(), limit=np.full((53, 75), 3.2)) > CLOSE


def test_linear_colours_are_shown_in_srgb(backend):
    splat = plain_splats((0, 0, 5), colours=(0.2140, 0, 1)).replace(traits=Traits(linear=True))
    assert draw(backend, splat, axis_camera()).rgba[4, 4] == pytest.approx(
        [0.25, 0, 0.5, 0.5], abs=1e-4
    )
