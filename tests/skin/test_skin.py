"""A scan's skin, against the shapes that its splats were strewn on."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.scenes import affine, capture, needs_scans, plain_splats, random_splats
from tilesplat.backend import Cancelled, Crop, Instance, Watcher
from tilesplat.backend.host.cache import cache_folder
from tilesplat.backend.merge.relight import spread
from tilesplat.backend.model.splats import join
from tilesplat.backend.skin import build, obtain, order
from tilesplat.backend.skin.build import build_skin
from tilesplat.backend.skin.order import order_for
from tilesplat.backend.skin.sight import seen_from


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def shell(count=20_000, radius=1.0, noise=0.0, opacity=0.8):
    """Discs on a sphere, red above its middle and blue below."""
    random = np.random.default_rng(0)
    x, y, z = (normals := unit(random.standard_normal((count, 3)))).T
    places = normals * (radius + noise * random.standard_normal((count, 1)))
    width = 3 * radius / count**0.5
    colours = np.where(z[:, None] > 0, (0.9, 0.1, 0.1), (0.1, 0.1, 0.9))
    turns = np.column_stack([1.000001 + z, -y, x, 0 * x])
    return plain_splats(places, (width, width, width / 10), colours, opacity, turns)


def sides(skin):
    return np.linalg.norm(skin.vertices[skin.quads[:, 0]] - skin.vertices[skin.quads[:, 1]], axis=1)


def is_closed(skin):
    edges = np.stack([skin.quads, np.roll(skin.quads, 1, axis=1)], 2).reshape(-1, 2) @ np.array(
        [[1 << 32, 1], [1, 1 << 32]]
    )
    return np.array_equal(np.sort(edges[:, 0]), np.sort(edges[:, 1]))


@pytest.mark.parametrize("radius", [1e-4, 1, 1e5])
def test_a_sphere_gets_two_sides_that_do_not_cross_with_its_normals_and_colours(radius):
    skin = build_skin(shell(radius=radius), Watcher())
    radii = np.linalg.norm(skin.vertices, axis=1) / radius
    cosines = np.vecdot(skin.normals, unit(skin.vertices))
    assert is_closed(skin)
    assert abs(radii - 1).max() < 0.012
    assert abs(cosines).min() > np.cos(np.radians(3))
    assert radii[cosines > 0].min() > radii[cosines < 0].max()
    assert abs(skin.colours[skin.vertices[:, 2] > 0.1 * radius] - (0.9, 0.1, 0.1)).max() < 0.01


def test_a_thick_faint_layer_is_smooth_and_all_but_whole():
    skin = build_skin(shell(noise=0.025, opacity=0.15), Watcher())
    is_outer = np.linalg.norm(skin.vertices, axis=1) > 1
    angles = np.degrees(np.arccos(np.vecdot(skin.normals, unit(skin.vertices)).clip(-1, 1)))
    assert np.quantile(angles[is_outer], 0.95) < 8
    holes = (4 - len(skin.vertices) + len(skin.quads)) / 2  # by Euler's count, for two spheres
    assert holes < 10


@needs_scans
def test_the_plants_pot_is_a_smooth_cone():
    skin = build_skin(capture("plant"), Watcher())
    x, y, z = skin.vertices.T
    is_pot = (y > 0.26) & (y < 0.38)
    middle = (skin.vertices[is_pot].min(axis=0) + skin.vertices[is_pot].max(axis=0)) / 2
    outwards = unit(np.column_stack([x - middle[0], 0 * y, z - middle[2]]))
    radii = np.hypot(x - middle[0], z - middle[2])
    cosines = np.vecdot(skin.normals, outwards)
    is_wall = is_pot & (cosines > 0) & (radii > 0.8 * radii[is_pot].max())
    assert is_wall.sum() > 5000
    assert np.quantile(cosines[is_wall], 0.05) > np.cos(np.radians(20))


def test_a_sky_takes_no_detail_from_the_subject():
    alone = build_skin(shell(), Watcher())
    skin = build_skin(join([shell(), shell(2000, radius=500)]), Watcher())
    is_near = np.linalg.norm(skin.vertices[skin.quads[:, 0]], axis=1) < 2
    assert np.median(sides(skin)[is_near]) < 1.3 * np.median(sides(alone))
    assert 0 < (~is_near).sum() < is_near.sum()
    assert np.median(
        np.linalg.norm(skin.vertices[skin.quads[~is_near, 0]], axis=1)
    ) == pytest.approx(500, rel=0.2)


def test_a_large_scan_is_finest_where_a_camera_inside_it_can_see(monkeypatch):
    for name, cells in ("CELLS", 4000), ("SEEN_CELLS", 4000), ("HIDDEN_CELLS", 1000):
        monkeypatch.setattr(build, f"_MOST_{name}", cells)
    monkeypatch.setattr(order, "_LARGE", 1000)
    scan = join([*[shell(80_000)] * 3, shell(60_000, radius=3)])
    is_seen = seen_from(scan, ((0, 0, 0),), 4)
    assert (is_seen[:-60_000].mean(), is_seen[-60_000:].mean()) == (1, pytest.approx(0, abs=0.02))
    assert order_for(scan, np.array([[50.0, 0, 0]])) is order_for(scan)
    inside = order_for(scan, np.zeros((1, 3)))
    assert inside is order_for(scan, np.full((1, 3), -1e-3))
    skins = build_skin(scan, Watcher()), build_skin(scan, Watcher(), inside.eyes)
    coarse, fine = (
        np.median(sides(skin)[np.linalg.norm(skin.vertices[skin.quads[:, 0]], axis=1) < 2])
        for skin in skins
    )
    assert fine < coarse / 2


def test_a_crop_cuts_it_and_a_mirror_keeps_its_faces_outwards():
    scan = shell(5000)
    crop = Crop.placed(affine((2, 2, 1), (0, 0, 1)))
    skin = build_skin(scan, Watcher()).cropped_as(Instance(scan, crops=(crop,)))
    assert skin.vertices[:, 2].min() == pytest.approx(0, abs=0.06)
    skin = skin.moved(affine((-2, 1, 1)))
    a, b, c, d = skin.vertices[skin.quads].swapaxes(0, 1)
    assert np.vecdot(unit(np.cross(c - a, d - b)), skin.normals[skin.quads[:, 0]]).mean() > 0.97


def test_it_is_cached_by_content_and_a_damaged_file_is_built_again(monkeypatch, tmp_path):
    monkeypatch.setenv("TILESPLAT_CACHE", str(tmp_path))
    builds = []
    monkeypatch.setattr(obtain, "build_skin", lambda *given: builds.append(1) or build_skin(*given))
    skins = [obtain.obtain_skin(order_for(shell()), Watcher(), None) for _ in range(2)]
    (file,) = (cache_folder() / "skins").iterdir()
    file.write_bytes(file.read_bytes()[:-9])
    skins.append(obtain.obtain_skin(order_for(shell()), Watcher(), None))
    assert len(builds) == 2
    for name, array in skins[0].arrays.items():
        assert all(np.array_equal(skin.arrays[name], array) for skin in skins)

    monkeypatch.setattr(obtain, "MAX_BYTES", 1.5 * file.stat().st_size)
    obtain.obtain_skin(order_for(shell(opacity=0.7)), Watcher(), None)
    assert [each == file for each in file.parent.iterdir()] == [False]


def test_a_build_can_be_cancelled_and_its_progress_only_grows():
    seen = []
    watcher = Watcher(lambda: seen.append(watcher.progress) or watcher.progress > 0.7)
    with pytest.raises(Cancelled):
        build_skin(shell(), watcher)
    assert seen == sorted(seen)


@settings(max_examples=15)
@given(
    count=st.sampled_from([0, 1, 2, 40]),
    spread=st.sampled_from([0, 1e-12, 1, 1e12]),
    size=st.sampled_from([0, 1e-20, 1, -1, 1e4]),
    stray=st.sampled_from([0, 1e30]),
)
def test_any_scan_gives_a_sound_skin_or_none(count, spread, size, stray):
    scan = random_splats(count, degree=0, spread=spread)
    scan = scan.replace(
        scales=scan.scales * size, positions=scan.positions + stray * np.eye(count, 3)
    )
    skin = build_skin(scan, Watcher())
    assert all(np.isfinite(array).all() for array in skin.arrays.values())
    assert is_closed(skin)


def test_light_is_spread_from_the_nearest_pixels_that_have_some():
    values, trust = np.zeros((37, 90, 1), np.float32), np.zeros((37, 90))
    values[:, :20], values[:, 70:] = 1, 5
    trust[:, :20] = trust[:, 70:] = 1
    filled = spread(values, trust)[..., 0]
    assert filled[trust == 1] == pytest.approx(values[trust == 1, 0])
    assert (filled[:, 20:22].max(), filled[:, 68:70].min()) == pytest.approx((1, 5), abs=0.2)
    assert not spread(values, 0 * trust).any()
