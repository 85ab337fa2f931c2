"""Clusters that cannot show are skipped unread, and the picture keeps its bits."""

from dataclasses import replace

import numpy as np
import pytest

from support import reference
from support.scenes import affine, axis_camera, plain_splats
from tilesplat.backend import Camera, Crop, Grade, Instance, Renderer, Settings, Splats
from tilesplat.backend.layout import packer
from tilesplat.backend.raster import slabs
from tilesplat.backend.raster.cpu.backend import CpuBackend

NO_SLABS = 1 << 40


def draw(backend, scene, camera, splats_for_one_slab=50, settings=None, **options):
    """In slabs, whether or not they seem to hide anything."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(backend, "splats_for_one_slab", splats_for_one_slab)
        patch.setattr(slabs, "LEAST_HIDDEN_FRACTION", 0)
        frame = Renderer(backend).render(
            camera, settings, instances=scene, with_depth=True, **options
        )
    return frame.to_numpy()


def draw_everything(backend, scene, camera, **options):
    """In one slab, from copies of the scans whose bounds say nothing."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(packer, "bounds_of", lambda _: np.nan)
        copies = [replace(each, splats=each.splats.take(slice(None))) for each in scene]
        frame = draw(backend, copies, camera, NO_SLABS, **options)
    assert frame.stats.splats["cull"] == frame.stats.splats["all"]
    return frame


def assert_same_bits(frame, expected):
    assert np.array_equal(frame.layers, expected.layers)
    assert np.array_equal(frame.depths, expected.depths)


def wall(depth, half_width=3.0):
    """Square to the view, and thick enough to stop every pixel."""
    steps = np.linspace(-half_width, half_width, 24)
    positions = [(x, y, depth + z) for x in steps for y in steps for z in (0, 0.01)]
    return plain_splats(positions, (half_width / 6, half_width / 6, 0.01), opacities=0.9)


def clumps(count, seed, middle=(0, 0, 6), spread=(2, 2, 2)):
    """Tight clusters of any size and shape, as a scan has: the bounds then decide something."""
    random = np.random.default_rng(seed)
    centres = random.uniform(-1, 1, (count, 1, 3)) * spread + middle
    sizes = np.exp(random.uniform(-5, -1.5, (count, 1, 1)))
    total = 128 * count
    return Splats(
        (centres + sizes * random.normal(size=(count, 128, 3))).reshape(-1, 3),
        (sizes * np.exp(random.normal(size=(count, 128, 3)) - 1)).reshape(-1, 3),
        random.normal(size=(total, 4)),
        random.random(total),
        random.normal(size=(total, 1, 3)),
    )


ROOM_CAMERA = Camera.look_at((0, 0, 0), (0, 0, 1), 150, 101)


def test_a_wall_hides_the_room_behind_it(hider):
    room = clumps(100, 0)
    scene = [Instance(room), Instance(wall(2))]
    frame = draw(hider, scene, ROOM_CAMERA)
    assert frame.stats.hidden > 0.6 * len(room)
    assert frame.splats_drawn < 0.4 * len(room) + len(scene[1].splats)
    assert frame.stats.summary()["hidden"] == frame.stats.hidden
    assert_same_bits(frame, draw_everything(hider, scene, ROOM_CAMERA))


def sheets(depths, opacity):
    """Each fills the view from the origin, with some fourteen splats over each pixel."""
    random = np.random.default_rng(0)
    rays = np.column_stack([random.uniform(-0.8, 0.8, (40_000, 2)), np.ones(40_000)])
    return [
        Instance(plain_splats(depth * rays, 0.012 * depth, opacities=opacity)) for depth in depths
    ]


def ground():
    """Opaque, and seen from above at a slant, so that no part of it lies behind another."""
    x, y = np.random.default_rng(0).uniform(-4, 4, (2, 80_000))
    return [Instance(plain_splats(np.column_stack([x, y, 5 - 0.5 * y]), 0.05, opacities=0.9))]


@pytest.mark.parametrize(
    ("scene", "count"),
    [(lambda: sheets((2, 4), 0.9), 2), (lambda: sheets((2, 4), 0.01), 1), (ground, 1)],
    ids=["a wall before a wall", "a haze", "open ground"],
)
def test_slabs_are_used_only_where_one_would_hide_another(hider, scene, count, monkeypatch):
    module = "cpu.backend" if hider.name == "cpu" else "device.scene"
    chosen = []

    def slab_edges(*arguments):
        chosen.append(slabs.slab_edges(*arguments))
        return chosen[-1]

    monkeypatch.setattr(f"tilesplat.backend.raster.{module}.slab_edges", slab_edges)
    monkeypatch.setattr(f"tilesplat.backend.raster.{module}.slab_count", lambda *_: 2)
    frame = Renderer(hider).render(ROOM_CAMERA, instances=scene())
    assert [len(edges) - 1 for edges in chosen] == [count]
    assert (frame.stats.hidden > 20_000) == (count > 1)


def test_a_mesh_hides_what_is_behind_it_in_every_layer_and_no_more(hider):
    scene = [Instance(clumps(40, 1, spread=(1, 1, 1)))]
    limits = np.full((2, 101, 150), 2.0)
    frame = draw(hider, scene, ROOM_CAMERA, NO_SLABS, depth_limits=limits)
    assert frame.stats.hidden > 0.9 * len(scene[0].splats)
    limits[1, 50, 75] = np.inf  # a pinhole
    frame = draw(hider, scene, ROOM_CAMERA, NO_SLABS, depth_limits=limits)
    assert frame.layers[1, 50, 75, 3] > 0
    assert_same_bits(frame, draw_everything(hider, scene, ROOM_CAMERA, depth_limits=limits))


@pytest.mark.parametrize("is_sphere", [False, True])
@pytest.mark.parametrize("keeps_inside", [False, True])
def test_what_a_crop_removes_is_not_projected(backend, is_sphere, keeps_inside):
    splats = clumps(40, 2, spread=(1, 1, 1))
    place = affine((0.1,) * 3, (9, 0, 0)) if keeps_inside else affine((5,) * 3, (0, 0, 6))
    crop = Crop.placed(place, is_sphere=is_sphere, keeps_inside=keeps_inside)
    frame = Renderer(backend).render(ROOM_CAMERA, instances=[Instance(splats, crops=(crop,))])
    assert frame.stats.splats["cull"] == 0


def random_frame(seed):
    random = np.random.default_rng(seed)
    width, height = random.integers(30, 140, 2).tolist()
    camera = Camera.look_at((0, 0, 0), (0, 0, 1), width, height, random.uniform(20, 120))
    camera = [
        camera,
        replace(camera, cx=-0.2 * width, near=1.5),
        replace(camera, spherical=True),
        axis_camera(width, height, focal=width / 6, orthographic=True, near=-1.0),
    ][seed % 4]
    matrix = affine(random.uniform(0.5, 1.5, 3), random.uniform(-1, 1, 3) + np.array([0, 0, 2]))
    matrix[:3, :3] += random.normal(0, 0.3, (3, 3))
    crops = tuple(
        Crop.placed(
            affine(random.uniform(1, 4, 3), random.uniform(-2, 2, 3) + np.array([0, 0, 3])),
            is_sphere=random.random() < 0.5,
            keeps_inside=random.random() < 0.5,
            softness=random.choice([0, 0.5]),
        )
        for _ in range(seed % 3)
    )
    scene = [
        Instance(clumps(30, seed, (0, 0, 0), (3, 3, 3)), matrix, crops=crops),
        Instance(clumps(10, seed + 1), grade=Grade(opacity=30), antialiased=seed % 2 == 0),
        Instance(wall(0, 1), affine(move=random.uniform(-1, 1, 3) + np.array([0, 0, 2]))),
    ]
    options = {"settings": Settings(tile_size=8 << seed % 4, fast=seed % 5 == 0)}
    if layers := seed // 4 % 3:
        limits = np.full((layers, height, width), np.inf)
        for layer in limits:
            layer[random.integers(height // 2) :] = random.uniform(1, 6) + np.linspace(0, 2, width)
        options["depth_limits"] = limits
    return scene, camera, options


@pytest.mark.parametrize("seed", range(12))
def test_skipping_changes_no_bit_of_any_frame(hider, seed):
    scene, camera, options = random_frame(seed)
    expected = draw_everything(hider, scene, camera, **options)
    frame = draw(hider, scene, camera, **options)
    assert frame.stats.splats["cull"] < expected.stats.splats["cull"]
    assert_same_bits(frame, expected)


def test_a_frame_depends_on_no_earlier_one_and_not_on_its_bands(hider, monkeypatch):
    scene = [Instance(clumps(100, 3)), Instance(wall(2, 0.7))]
    hider.release()
    first = draw(hider, scene, ROOM_CAMERA)
    draw(hider, [*scene, Instance(wall(1))], ROOM_CAMERA)
    monkeypatch.setattr(hider, "max_pairs", 300)
    again = draw(hider, scene, ROOM_CAMERA)
    assert_same_bits(again, first)
    assert (again.stats.splats, again.stats.pairs) == (first.stats.splats, first.stats.pairs)


def test_a_cut_is_drawn_in_slabs_too(hider):
    scene = [Instance(clumps(100, 4)), Instance(wall(2, 0.7))]
    settings = Settings(budget=9000)
    frame = draw(hider, scene, ROOM_CAMERA, settings=settings)
    assert frame.stats.hidden > 0
    assert_same_bits(frame, draw(hider, scene, ROOM_CAMERA, NO_SLABS, settings))


def test_long_lists_go_on_from_slab_to_slab(hider):
    random = np.random.default_rng(0)
    positions = random.uniform((-15, -15, 1), (15, 15, 5), (40_000, 3))
    layers = positions.round() * (0, 0, 9) + positions * (1, 1, 0)
    scene = [Instance(plain_splats(layers, 0.01, random.random((40_000, 3)), 0.03))]
    camera = axis_camera(32, focal=1, orthographic=True)
    frame, expected = (draw(hider, scene, camera, size) for size in (4000, NO_SLABS))
    assert reference.psnr(frame.rgba, expected.rgba) > 80
    assert frame.depths == pytest.approx(expected.depths, rel=1e-3)


@pytest.mark.parametrize("tile_size", [8, 32, 64])
def test_threads_that_share_a_heavy_tile_draw_what_one_does(tile_size):
    scene = [Instance(clumps(600, 5, (0.3, 0.2, 60), (4, 4, 4)))]
    backends = CpuBackend(threads=1), CpuBackend(threads=6)
    settings = Settings(tile_size=tile_size)
    alone, shared = (draw(each, scene, ROOM_CAMERA, NO_SLABS, settings) for each in backends)
    assert alone.stats.tile_counts.max() > 20_000
    assert_same_bits(shared, alone)
    assert np.array_equal(shared.stats.tile_counts, alone.stats.tile_counts)
