"""What the GPU kernels do at sizes that the picture's small scenes never reach, and their cost."""

import gc
import re
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
import pytest

from support import reference
from support.scenes import affine, axis_camera, outside_camera, plain_splats, random_splats
from tilesplat.backend import Camera, Crop, Grade, Instance, Renderer, Settings, Watcher
from tilesplat.backend.raster.device import cuts, kernels, layout
from tilesplat.backend.raster.device.device import Launch
from tilesplat.backend.renderer.renderer import DEFAULT_RUNTIME

pytestmark = pytest.mark.slow
CPU, CLOSE = Renderer("cpu"), 70


def draw(backend, scene, camera, settings=None, **options):
    renderer = backend if isinstance(backend, Renderer) else Renderer(backend)
    return renderer.render(camera, settings, instances=scene, **options).to_numpy()


@contextmanager
def recorded(card, monkeypatch):
    """The device's commands meanwhile, each as its name and its arguments."""
    draw(card, [], axis_camera())
    device, commands = card._connection.device, []
    with monkeypatch.context() as patch:
        for name in "run", "write", "read", "finish":

            def record(*arguments, name=name, method=getattr(device, name), **options):  # noqa: B008
                launches = (
                    [step for step in arguments[0] if isinstance(step, Launch)]
                    if name == "run"
                    else []
                )
                commands.extend([(name, *arguments), *(("launch", *each) for each in launches)])
                return method(*arguments, **options)

            patch.setattr(device, name, record)
        yield commands


@pytest.fixture
def small_buffers(card, monkeypatch):
    """A card that binds no more than a megabyte."""
    open_device = card._open_device

    def open_small():
        device = open_device()
        device.max_buffer_bytes = 1 << 20
        return device

    card.release()
    monkeypatch.setattr(card, "_open_device", open_small)
    yield card
    card.release()


def crowd(count, depths, seed=0):
    """Specks in one tile. Each has a colour of its own, so that their order shows."""
    random = np.random.default_rng(seed)
    positions = np.column_stack([random.uniform(-15, 15, (count, 2)), random.choice(depths, count)])
    return plain_splats(positions, 0.01, random.random((count, 3)), 200 / count + 0.02)


ONE_TILE = axis_camera(32, focal=1, orthographic=True, near=-10.0)
RUN, SPAN = layout.RUN, layout.SPAN


@pytest.mark.parametrize(
    "count", [7, 9, RUN - 1, RUN, RUN + 1, SPAN, SPAN + 1, 5 * RUN + 3, 40_000]
)
@pytest.mark.parametrize("depth_count", [1, 50, 10**5])
def test_a_list_of_any_length_is_sorted_by_depth_and_then_by_index(card, count, depth_count):
    scene = [Instance(crowd(count, np.linspace(-5, 5, depth_count)))]
    frame, expected = draw(card, scene, ONE_TILE), draw(CPU, scene, ONE_TILE)
    assert frame.stats.tile_counts.tolist() == [[count]]
    assert reference.psnr(frame.rgba, expected.rgba) > 80


@pytest.mark.parametrize("tile_size", [8, 32, 64])
@pytest.mark.parametrize("layers", [1, 2, 3, 4])
def test_long_lists_have_every_layer_and_their_depths(card, layers, tile_size):
    scene, camera = [Instance(crowd(30_000, np.linspace(1, 5, 999)))], ONE_TILE
    camera = replace(camera, width=45, height=37, fx=0.5, fy=0.5, cx=30.0, cy=30.0)
    limits = np.random.default_rng(0).uniform(0, 7, (layers, 37, 45))
    options = {"depth_limits": limits, "with_depth": True}
    frame = draw(card, scene, camera, Settings(tile_size=tile_size), **options)
    expected = draw(CPU, scene, camera, **options)
    assert frame.stats.tile_counts.max() > SPAN
    assert reference.psnr(frame.layers, expected.layers) > CLOSE
    solid = expected.layers[..., 3] > 0.1
    assert frame.depths[solid] == pytest.approx(expected.depths[solid], abs=0.02)
    assert np.isinf(frame.depths[expected.layers[..., 3] == 0]).all()


@pytest.mark.parametrize("budget", [1, 777, 19_999, 20_000, 25_000])
@pytest.mark.parametrize("ties", [False, True])
def test_the_budget_keeps_the_same_splats_as_the_cpu(card, budget, ties, monkeypatch):
    monkeypatch.setattr(DEFAULT_RUNTIME.trees, "if_ready", lambda _: None)
    splats = crowd(20_000, [1, 2])
    kinds = np.geomspace(0.05, 0.9, 3 if ties else len(splats))
    opacities = np.random.default_rng(0).choice(kinds, len(splats), replace=ties)
    scene = [
        Instance(splats.replace(opacities=opacities)),
        Instance(splats, affine(move=(99, 0, 0))),
    ]
    options = {"settings": Settings(budget=budget), "waits_for_trees": False}
    frame, expected = (draw(each, scene, ONE_TILE, **options) for each in (card, CPU))
    assert frame.splats_drawn == min(budget, 20_000)
    assert reference.psnr(frame.rgba, expected.rgba) > CLOSE


def forest(count):
    random, kinds = np.random.default_rng(0), [random_splats(20, n % 4, n) for n in range(7)]
    return [
        Instance(
            kinds[index % 7],
            affine(random.uniform(0.1, 0.3, 3), random.uniform(-2, 2, 3)),
            antialiased=index % 5 == 0,
            grade=Grade(exposure=index % 3 - 1),
            crops=(Crop.placed(affine(move=(0.5, 0, 0)), softness=0.3),) * (index % 3),
        )
        for index in range(count)
    ]


def test_a_thousand_instances_take_one_launch_of_each_kernel_and_one_wait(card, monkeypatch):
    card.release()
    scene = forest(1000)
    draw(card, scene, outside_camera())
    with recorded(card, monkeypatch) as commands:
        frame = draw(card, scene, outside_camera())
    launches = Counter(each[1].name for each in commands if each[0] == "launch")
    assert set(launches.values()) == {1}
    assert launches.total() <= 20
    assert commands.index(("finish",)) == len(commands) - 1
    assert reference.psnr(frame.rgba, draw(CPU, scene, outside_camera()).rgba) > CLOSE


def test_a_frames_bits_depend_on_neither_the_frames_before_it_nor_its_bands(card, monkeypatch):
    scene = [
        Instance(crowd(80_000, np.linspace(1, 2, 99))),
        Instance(random_splats(), affine((9, 9, 1))),
    ]
    camera = axis_camera(96, 70, focal=2, orthographic=True, near=-9.0)
    card.release()
    first = draw(card, scene, camera).rgba  # no buffer is large enough yet
    assert np.array_equal(draw(card, scene, camera).rgba, first)
    for limit, value in ("max_pairs", 20_000), ("max_area", 1000):
        with monkeypatch.context() as patch:
            patch.setattr(card, limit, value)
            assert np.array_equal(draw(card, scene, camera).rgba, first), limit
    assert reference.psnr(first, draw(CPU, scene, camera).rgba) > CLOSE


def test_splats_that_all_fill_the_screen_are_blended_a_bounded_amount_at_a_time(card, monkeypatch):
    giants = [Instance(plain_splats([(0, 0, 5)] * 500, scales=99, opacities=0.005))]
    camera, pixels_in_tile = axis_camera(256), 32 * 32
    monkeypatch.setattr(card, "max_area", 5 * 500 * pixels_in_tile)
    with recorded(card, monkeypatch) as commands:
        frame = draw(card, giants, camera)
    blends = [each[2] for each in commands if each[0] == "launch" and each[1].name == "blend_spans"]
    # The first finds the frame too heavy, and does nothing. There are 64 tiles, of four regions.
    assert blends[1:] == [4 * 5] * 12 + [4 * 4]
    assert reference.psnr(frame.rgba, draw(CPU, giants, camera).rgba) > CLOSE


@pytest.mark.parametrize("tile_size", [8, 16, 32, 64])
@pytest.mark.parametrize("gap", [1, 3, 5, 700])
def test_a_region_finds_its_own_splats_however_sparse_they_are_in_its_tiles_list(
    card, gap, tile_size
):
    """One splat in `gap` is in the top left corner, and the rest in the bottom right."""
    random, count = np.random.default_rng(0), 3000
    corners = np.where(np.arange(count) % gap, 1, -1)[:, None] * tile_size / 4
    places = corners + random.uniform(-1, 1, (count, 2)) * (tile_size / 4 - 1.9)
    splats = plain_splats(
        np.column_stack([places, np.linspace(1, 5, count)]), 0.01, random.random((count, 3)), 0.1
    )
    camera, settings = (
        axis_camera(tile_size, focal=1, orthographic=True),
        Settings(tile_size=tile_size),
    )
    frame = draw(card, [Instance(splats)], camera, settings)
    assert reference.psnr(frame.rgba, reference.draw([Instance(splats)], camera)) > 80


@pytest.mark.parametrize("size", [(65_536, 20), (20, 65_536), (4100, 1030)])
def test_a_picture_whose_cells_are_larger_than_its_tiles_misses_no_splat(card, size):
    random = np.random.default_rng(0)
    places = np.column_stack(
        [random.uniform(-0.5, 0.5, (500, 2)) * size, random.uniform(1, 2, 500)]
    )
    places[:2, :2] = np.outer((-0.5, 0.5), size)
    scene = [Instance(plain_splats(places, 3, random.random((500, 3))))]
    camera = axis_camera(*size, focal=1, orthographic=True)
    frame = draw(card, scene, camera, Settings(tile_size=8))
    assert (
        abs(frame.rgba - draw(CPU, scene, camera).rgba).max() < 1.01 / 255 < frame.rgba[-1, -1, 3]
    )


@pytest.mark.parametrize("scale", [1e-12, 1e-4, 1e4, 1e9])
def test_a_scan_in_any_units_keeps_its_shapes_in_the_cards_encoding(card, scale):
    splats = random_splats()
    scaled = splats.replace(positions=scale * splats.positions, scales=scale * splats.scales)
    frame = draw(card, [Instance(scaled, affine((1 / scale,) * 3))], outside_camera())
    assert reference.psnr(frame.rgba, draw(CPU, [Instance(splats)], outside_camera()).rgba) > 80


def test_every_opacity_and_colour_survives_the_cards_encoding(card):
    opacities = np.concatenate([np.geomspace(0.004, 0.99, 60), [1, 5, 1e6, 1e30]])
    colours = np.random.default_rng(0).random((64, 3)) * np.geomspace(0.01, 100, 64)[:, None]
    places = [(20 * index - 630, 0, 1) for index in range(64)]
    scene = [Instance(plain_splats(places, 1e-4, colours, opacities))]
    centres = draw(card, scene, axis_camera(1261, 1, focal=1, orthographic=True)).rgba[0, ::20]
    assert centres[:, 3] == pytest.approx(opacities.clip(max=0.99), abs=7e-6)
    errors = abs(centres[:, :3] / centres[:, 3:] - colours).max(axis=1)
    assert (errors < 3e-5 * colours.max(axis=1) + 1e-7).all()


def test_a_launch_longer_than_a_grids_row_is_folded(card):
    """Of more tiles than that, and with a splat in the last."""
    camera = axis_camera(8 * 260, 8 * 130, focal=1, orthographic=True)
    scene = [Instance(plain_splats([(1036, 516, 1), (-900, 0, 1)], 2))]
    assert kernels.grid_of(260 * 130) == (layout.GRID_WIDTH, 2)
    frame = draw(card, scene, camera, Settings(tile_size=8))
    assert abs(frame.rgba - draw(CPU, scene, camera).rgba).max() < 1e-4 < frame.rgba[-4, -4, 3]


def test_scans_larger_than_a_page_and_several_in_one_page(small_buffers):
    large, small = random_splats(20_000, spread=3), [random_splats(99, n, n) for n in range(4)]
    scene = [*map(Instance, small), Instance(large), Instance(large, affine(move=(1, 0, 0)))]
    frame, expected = (draw(each, scene, outside_camera()) for each in (small_buffers, CPU))
    assert frame.stats.scan_bytes > 2 << 20
    assert frame.stats.splats == expected.stats.splats
    assert reference.psnr(frame.rgba, expected.rgba) > CLOSE


def test_a_small_scan_takes_the_room_of_one_cluster_and_not_of_a_group(small_buffers):
    scene = forest(1000)  # 64,000 slots, of the 65,536 that a megabyte holds
    frame, expected = (draw(each, scene, outside_camera()) for each in (small_buffers, CPU))
    assert frame.stats.backend == small_buffers.name
    assert reference.psnr(frame.rgba, expected.rgba) > CLOSE


def test_a_tree_larger_than_the_card_is_drawn_from_what_is_in_view(small_buffers, empty_cache):
    splats = random_splats(60_000, spread=20)
    scene, settings = [Instance(splats), Instance(random_splats(9))], Settings(budget=9000)
    for x in -15, 0, 15, -15:
        camera = Camera.look_at((x, 0, -10), (x, 0, 0), 48, 32)
        frame, expected = (draw(each, scene, camera, settings) for each in (small_buffers, CPU))
        assert reference.psnr(frame.rgba, expected.rgba) > CLOSE
        assert 1 << 20 < frame.stats.scan_bytes < 104 * len(splats) / 2


def test_levels_are_shown_in_the_cpus_colours_and_order(backend, empty_cache):
    splats, settings = random_splats(9000), Settings(budget=3000, shows_levels=True)
    scene = [
        Instance(splats),
        Instance(random_splats(9)),
        Instance(splats, affine(move=(-2, 0, 6))),
    ]
    frame, expected = (draw(each, scene, outside_camera(), settings) for each in (backend, CPU))
    assert reference.psnr(frame.rgba, expected.rgba) > CLOSE


def test_a_deleted_scans_memory_is_given_back_with_no_further_frame(card):
    card.release()
    scene = [Instance(random_splats(50_000))]
    draw(card, scene, outside_camera())
    connection = card._connection
    assert connection.buffers.nbytes > 64 * 50_000
    del scene
    gc.collect()
    assert connection.pages.is_empty
    assert connection.buffers.nbytes < 10_000


def test_scans_that_come_and_go_are_never_taken_for_each_other(card):
    kept = [Instance(random_splats(seed=99))]
    for seed in range(12):
        scene = [Instance(random_splats(100 + 300 * (seed % 3), seed % 4, seed)), *kept]
        pictures = [draw(each, scene, outside_camera()).rgba for each in (card, CPU)]
        assert reference.psnr(*pictures) > CLOSE
        kept = scene[:2] if seed % 4 == 0 else kept


def test_depth_limits_are_sent_only_when_they_have_changed(card, monkeypatch):
    scene, limits = [Instance(random_splats())], np.full((53, 75), 3.1, np.float32)
    sent = []
    for value in 3.1, 3.1, 0, 0:
        limits[26, 37] = value
        with recorded(card, monkeypatch) as commands:
            frame = draw(card, scene, outside_camera(), depth_limits=limits)
        sent.append(any(each[:2] == ("write", "limits") for each in commands))
        assert (frame.rgba[26, 37, 3] > 0) == (value > 0)
    assert sent == [True, False, True, False]


def packed(backend, scene, camera, settings, **options):
    return Renderer(backend).render_packed(camera, settings, instances=scene, **options)


def test_the_viewport_reads_eight_bytes_for_each_pixel(card, monkeypatch):
    with recorded(card, monkeypatch) as commands:
        packed(card, [Instance(random_splats())], outside_camera(640, 480), Settings())
    read = sum(each[2].nbytes for each in commands if each[0] == "read")
    assert read / (640 * 480) == pytest.approx(8, abs=0.01)


def test_a_moving_view_never_waits_for_a_cut_and_has_no_gaps(card, empty_cache, monkeypatch):
    splats = random_splats(30_000, 0, spread=6)
    scene, settings = [Instance(splats)], Settings(budget=3000)
    DEFAULT_RUNTIME.trees.wait_for(splats, Watcher())
    ahead, behind = (Camera.look_at((0, 0, 0), (0, 0, z), 48, 32) for z in (1, -1))
    exact = packed(card, scene, behind, settings)
    packed(card, scene, ahead, settings)

    with monkeypatch.context() as patch:
        started = []
        thread = card._connection.cut_thread
        patch.setattr(thread, "submit", lambda *task: started.append(task) or cuts.Future())
        patch.setattr(cuts, "cut_of", None)
        late = packed(card, scene, behind, settings, is_moving=True)
    assert (late.stats.has_late_cut, len(started)) == (True, 1)
    assert (late.pixels[..., 1].view(np.uint32) & 1023 > 0).mean() > 0.9

    stopped = packed(card, scene, behind, settings)
    assert not stopped.stats.has_late_cut
    assert np.array_equal(stopped.pixels, exact.pixels)
    while (frame := packed(card, scene, ahead, settings, is_moving=True)).stats.has_late_cut:
        pass
    assert np.array_equal(frame.pixels, packed(card, scene, ahead, settings).pixels)


def test_two_moving_views_never_get_each_others_cut(card, empty_cache):
    splats = random_splats(30_000, 0, spread=6)
    scene, settings = [Instance(splats)], Settings(budget=3000)
    DEFAULT_RUNTIME.trees.wait_for(splats, Watcher())
    cameras = [Camera.look_at((0, 0, 0), (0, 0, z), 48, 32) for z in (1, -1)]
    still = [packed(card, scene, cameras[view], settings, view_id=view) for view in (0, 1)]
    for view in 0, 1:
        nudged = replace(cameras[view], far=1e6)
        moving = packed(card, scene, nudged, settings, view_id=view, is_moving=True)
        assert moving.stats.has_late_cut
        assert np.array_equal(moving.pixels, still[view].pixels)


def test_no_kernel_has_more_buffers_than_metal_allows():
    for name in kernels.SIGNATURES:
        assert 0 < kernels.Kernel(name).wgsl().count("var<storage") <= 8, name


def test_no_kernel_has_a_local_array_to_which_wgpu_would_give_a_stride():
    for name in kernels.SIGNATURES:
        assert not re.search(r"var \w+ : array|array<[^;]*>\(", kernels.Kernel(name).wgsl()), name
