"""Where the smooth filter takes its samples, and how it gathers them."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from support import reference
from support.distance import (
    BUSH,
    DISTANCE,
    KNOWN_BUSH,
    TRAINED_SIZE,
    assert_is_scaled_down,
    light_and_cover,
    shrunk,
    view,
)
from support.scenes import (
    CAPTURES,
    affine,
    axis_camera,
    capture,
    needs_scans,
    plain_splats,
    standard_view,
)
from support.writers import write_ply
from tilesplat.backend import (
    Camera,
    Instance,
    PixelFilter,
    Renderer,
    Settings,
    SplatError,
    Watcher,
    link_splats,
)
from tilesplat.backend.model.bake import baked
from tilesplat.backend.model.camera import eyes_of
from tilesplat.backend.model.splats import join
from tilesplat.backend.model.training_pixel import seen_by
from tilesplat.backend.renderer.smooth import frames, sampling
from tilesplat.backend.shot import Aperture, Moment, Shot, Take

SMOOTH = Settings(filter="smooth")
CYCLES = Settings(filter="smooth", pixel_filter=PixelFilter("blackman_harris", 3))
SCENE = [Instance(KNOWN_BUSH)]


def frame_of(instances, camera, settings=SMOOTH, **options):
    return Renderer("cpu").render(camera, settings, instances=instances, **options)


def draw(*arguments, **options):
    return frame_of(*arguments, **options).rgba


@pytest.fixture(scope="module")
def truth():
    return reference.draw(SCENE, view(TRAINED_SIZE))


@pytest.mark.parametrize("size", [128, 64, 32, 8, 2])
def test_any_size(size, truth):
    assert_is_scaled_down(draw(SCENE, view(size)), truth, 50, share=0.015)


@needs_scans
@pytest.mark.parametrize("name", CAPTURES)
def test_a_real_scan_by_its_estimate(name):
    """The truth is the trained filter's, which other tests hold to the reference."""
    scene = [Instance(capture(name))]
    truth = draw(scene, standard_view(name, 2048, 2048), Settings())
    for size, decibels in (256, 38), (64, 41), (16, 46):
        picture = draw(scene, standard_view(name, size, size))
        assert_is_scaled_down(picture, truth, decibels, share=0.02, blocks=2)


@pytest.mark.parametrize("how", ["far away", "scaled", "mirrored", "orthographic"])
def test_sixteen_pixels_of_a_large_frame_get_the_samples(how, truth):
    small = view(16)
    camera = replace(small, width=1920, height=1080, cx=968.0, cy=552.0)
    scene = SCENE
    if how == "far away":
        far = view(16, distance=16 * DISTANCE).world_to_camera
        camera = replace(camera, fx=16 * small.fx, fy=16 * small.fy, world_to_camera=far)
    elif how == "scaled":
        scene = [Instance(KNOWN_BUSH, affine([0.01] * 3))]
        camera = replace(camera, world_to_camera=view(16, distance=DISTANCE / 100).world_to_camera)
    elif how == "mirrored":
        scene, truth = [Instance(KNOWN_BUSH, affine((-1, 1, 1)))], truth[:, ::-1]
    else:
        focal = small.fx / DISTANCE
        camera = replace(camera, fx=focal, fy=focal, orthographic=True)
    frame = frame_of(scene, camera)
    assert_is_scaled_down(frame.rgba[544:560, 960:976], truth, 40)
    assert frame.stats.samples < 1920 * 1080 / 4


def test_a_tiny_copy_gets_its_samples_before_a_scan_that_fills_the_frame(truth):
    camera = replace(view(16, distance=DISTANCE / 100), width=1280, height=720, cx=648.0, cy=360.0)
    backdrop = plain_splats((0, 0, 1), (50, 50, 0.01), colours=0, opacities=0.5)
    picture = draw([Instance(KNOWN_BUSH, affine([0.01] * 3)), Instance(backdrop)], camera)
    assert picture[..., 3].min() > 0.4
    assert reference.psnr(picture[352:368, 640:656, :3], shrunk(truth, 16)[..., :3]) > 50


def test_a_frame_that_is_full_of_tiny_splats_keeps_to_its_samples():
    places = np.random.default_rng(0).uniform(-1, 1, (20_000, 3)) + np.array([0, 0, 5])
    frame = frame_of([Instance(plain_splats(places, 1e-4))], axis_camera(1024, focal=3100.0))
    assert 3 < frame.stats.samples / 1024**2 <= 4


def test_a_scan_that_does_not_say_that_it_is_antialiased_needs_no_switch():
    truth = reference.draw([Instance(BUSH, antialiased=True)], view(TRAINED_SIZE))
    unflagged = Instance(BUSH.replace(scales=BUSH.scales))
    assert max(light_and_cover(draw([unflagged], view(32)), truth)) < 1.25
    assert min(light_and_cover(draw([unflagged], view(32), Settings()), truth)) > 3


def test_every_training_camera_sees_the_trained_picture_and_half_of_it_is_that_scaled_down():
    cameras = [view(TRAINED_SIZE, turn, far) for turn, far in ((0, 20), (2, 12), (3.5, 30), (5, 9))]
    scan = join([BUSH, baked(BUSH, affine([20] * 3, (0, 0, 400)))])  # with a far background
    scan = scan.replace(training_pixels=seen_by(cameras, eyes_of(cameras), scan.positions))
    # One colour, so that the order does not count.
    scene = [Instance(scan.replace(sh=np.ones_like(scan.sh)))]
    for camera in cameras:
        assert reference.psnr(draw(scene, camera), reference.draw(scene, camera)) > 70
    for camera in cameras[:2]:  # the usual distance, and a near one
        half = replace(camera.coarser(2), pixel_size=1)
        assert_is_scaled_down(draw(scene, half), reference.draw(scene, camera), 50)


def test_close_up_nothing_changes():
    scene = [Instance(BUSH.replace(sh=np.ones_like(BUSH.sh)))]
    camera = view(128, distance=3)
    assert reference.psnr(draw(scene, camera), reference.draw(scene, camera)) > 70


@pytest.mark.parametrize("move", ["pan", "away"])
def test_a_distant_scan_does_not_shimmer(move):
    def changes(size, settings):
        pictures = []
        for step in range(8):
            camera = view(size, distance=DISTANCE * (3 + 0.005 * step * (move == "away")))
            turn = Rotation.from_euler("y", 0.02 * step * (move == "pan"), degrees=True)
            turned = affine(turn.as_matrix()) @ camera.world_to_camera
            picture = draw(SCENE, replace(camera, world_to_camera=turned), settings)
            pictures.append(shrunk(picture, 48))
        return abs(np.diff(pictures, axis=0)).mean()

    assert changes(48, SMOOTH) < 1.5 * changes(192, SMOOTH) < changes(48, Settings())


@pytest.mark.parametrize("budget", [1500, 400])
def test_levels_of_detail_keep_the_light(budget, truth):
    frame = frame_of(SCENE, view(16), replace(SMOOTH, budget=budget))
    assert frame.splats_drawn <= budget
    assert_is_scaled_down(frame.rgba, truth, 35, share=0.1)


def test_a_budget_that_no_tree_can_meet_is_the_whole_frames():
    fleeting = [Instance(KNOWN_BUSH.with_traits(is_fleeting=True))]
    camera = replace(view(64), width=2000, cx=1000.0)
    picture = draw(fleeting, camera, replace(SMOOTH, budget=1))
    assert 0 < np.count_nonzero(picture[..., 3]) < 40


@pytest.mark.usefixtures("empty_cache")
def test_a_linked_scan_has_the_estimate_of_its_whole_file(tmp_path, monkeypatch):
    monkeypatch.setattr("tilesplat.backend.formats.pieces.STAND_IN", 100)
    path = write_ply(tmp_path / "bush.ply", BUSH)
    embedded = draw([Instance(BUSH)], view(32))
    for _ in "built", "cached":
        assert reference.psnr(draw([Instance(link_splats(path))], view(32)), embedded) > 70


def test_a_panorama_is_its_large_one_scaled_down():
    def panorama(height):
        focal, pose = height / np.pi, view(1, distance=4).world_to_camera
        return Camera(
            height, height, focal, focal, height / 2, height / 2, pose, equirectangular=True
        )

    truth = draw(SCENE, panorama(1280), Settings())
    assert_is_scaled_down(draw(SCENE, panorama(64)), truth, 45, share=0.06, blocks=4)


def test_blur_keeps_the_light(truth):
    shot = Shot([Moment(0, view(16), SCENE)], aperture=Aperture(0.3, 12), blur_samples=8)
    take = Take(shot, Renderer("cpu"), SMOOTH, Watcher())
    picture = np.mean([sample.layers[0] for sample in take.samples(None)], axis=0)
    assert light_and_cover(picture, truth) == pytest.approx((1, 1), abs=0.04)


def test_a_window_is_that_part_of_the_whole():
    take = Take(Shot([Moment(0, view(100), SCENE)]), Renderer("cpu"), CYCLES, Watcher())
    whole = take.sharp(with_depth=True)
    for window in np.s_[0:37, 11:100], np.s_[50:51, 49:50]:
        part = take.within(window).sharp(with_depth=True)
        assert np.allclose(part.layers, whole.layers[:, *window], atol=2e-3)


def test_patches_in_flight_together_give_the_same_bits(monkeypatch):
    monkeypatch.setattr(sampling, "_MOST_IN_PATCH", 1 << 14)
    pictures = []
    for cores in 1, 8:
        monkeypatch.setattr(frames, "thread_count", lambda cores=cores: cores)
        pictures.append(draw(SCENE, view(100), CYCLES))
    assert np.array_equal(*pictures)


class TestPixelFilter:
    @pytest.mark.parametrize("samples", [1, 2, 3, 8])
    @pytest.mark.parametrize(
        ("shape", "width", "variance"),
        # By its terms a, the window's is its width squared times 1/12 + sum((-1)^k a / 2a0 pi²k²).
        [
            ("blackman_harris", 3, 0.01918 * 9),
            ("blackman_harris", 7, 0.01918 * 49),
            ("gaussian", 6, 0.973),
        ],
    )
    def test_taps_have_its_variance(self, shape, width, variance, samples):
        taps = PixelFilter(shape, width).taps(samples)
        places = (np.arange(len(taps)) - (len(taps) - 1) / 2) / samples
        assert (taps.sum(), taps @ places) == pytest.approx((1, 0), abs=1e-6)
        assert taps @ places**2 == pytest.approx(variance, rel=0.05)

    @pytest.mark.parametrize("samples", [1, 2, 5])
    def test_one_of_no_width_takes_the_middle(self, samples):
        taps = PixelFilter("gaussian", 0.01).taps(samples)
        assert taps[(samples - 1) // 2 : samples // 2 + 1].sum() == pytest.approx(1)

    @pytest.mark.parametrize("bad", [("disc", 1), ("box", 0), ("box", 21), ("box", np.nan)])
    def test_a_bad_one_is_refused(self, bad):
        with pytest.raises(SplatError, match="pixel filter"):
            PixelFilter(*bad)


class TestMeshes:
    """A white sheet of splats at a depth of five."""

    STEPS = np.linspace(-3, 3, 40)
    SHEET = plain_splats(
        np.dstack([*np.meshgrid(STEPS, STEPS), np.full((40, 40), 5)]), (0.2, 0.2, 0), 1, 1
    )
    CAMERA = axis_camera(64, focal=80.0)
    ROWS, COLUMNS = np.mgrid[:64, :64] + 0.5

    def alphas(self, limits):
        return frame_of([Instance(self.SHEET)], self.CAMERA, CYCLES, depth_limits=limits).layers[
            ..., 3
        ]

    def test_an_edge_leaves_no_fringe_on_either_side(self):
        is_mesh = self.ROWS + 0.3 * self.COLUMNS > 40
        is_mesh[5:20, 30] = True  # a wire
        limits = np.where(is_mesh, 2, np.inf)
        assert np.allclose(self.alphas(limits)[0], ~is_mesh, atol=1e-3)
        is_split = abs(self.ROWS + 0.3 * self.COLUMNS - 40) < 1
        near, far = self.alphas([np.where(is_split, 2, limits), np.where(is_split, np.inf, limits)])
        assert np.allclose(near, ~is_mesh & ~is_split, atol=1e-3)
        assert np.allclose(far, ~is_mesh | is_split, atol=1e-3)

    def test_what_is_behind_the_splats_leaves_no_trace(self):
        limits = np.where(np.indices((64, 64)).sum(axis=0) % 7 < 3, 30, np.inf)
        found = draw(SCENE, view(64), CYCLES, depth_limits=limits)
        assert np.allclose(found, draw(SCENE, view(64), CYCLES), atol=1e-4)

    @pytest.mark.parametrize("steepness", [0.002, 0.01])
    def test_a_mesh_passes_through_them_in_a_straight_line(self, steepness):
        line = 28 + 0.11 * self.COLUMNS
        nearness = 1 / 5 + steepness * (self.ROWS - line)
        limits = 1 / nearness.clip(min=1e-3)
        covered = self.alphas(limits)[0].sum(axis=0)
        assert abs(covered - line[0])[2:-2].max() < 0.08


@pytest.mark.parametrize(
    "scales", [[0.05], [0.01] * 50, [0] * 50, np.geomspace(1e-6, 1, 50), [1e-20, 1e12]], ids=str
)
@pytest.mark.parametrize("size", [1, 40])
def test_odd_scans_get_a_sound_picture(scales, size):
    count = len(scales)
    positions = np.random.default_rng(1).uniform(-0.5, 0.5, (count, 3))
    scene = [Instance(plain_splats(positions, np.reshape(scales, (-1, 1)), opacities=0.8))]
    frame = frame_of(scene, view(size), CYCLES, with_depth=True)
    assert ((frame.rgba >= 0) & (frame.rgba <= 1.0001)).all()
    assert (np.isfinite(frame.depths[0]) == (frame.rgba[..., 3] > 0)).all()
    if size > 1 and 0 < max(scales) <= 1:
        truth = reference.draw(scene, view(1000))
        assert light_and_cover(frame.rgba, truth) == pytest.approx((1, 1), abs=0.1)


def test_an_empty_frame_is_clear_and_an_unknown_filter_is_refused():
    assert not draw([], view(20)).any()
    with pytest.raises(SplatError, match="filter is one of"):
        Settings(filter="SMOOTH")
