"""What a frame says about itself, and the debug views that are made from it."""

import numpy as np
import pytest

from support.scenes import affine, axis_camera, outside_camera, plain_splats, random_splats
from tilesplat.backend import Instance, Renderer, Settings
from tilesplat.backend.preview.debug_views import debug_picture


def draw(backend, splats, camera, **settings):
    renderer = Renderer(backend)
    renderer.add(splats)
    return renderer.render(camera, Settings(**settings), with_depth=True)


def test_splats_are_counted_after_each_stage_and_in_each_tile(backend):
    # In the middle of a tile, on the edge between two, too faint, and the least important.
    positions = [(-12, -4, 1), (8, 4, 1), (0, 0, 1), (-4, 4, 1)]
    splats = plain_splats(positions, opacities=[0.9, 0.9, 0.001, 0.1])
    camera = axis_camera(32, 16, focal=1, orthographic=True)
    summary = draw(backend, splats, camera, tile_size=8, budget=2).stats.summary()
    assert summary["splats"] == {"all": 4, "cull": 4, "project": 3, "budget": 2}
    assert summary["pairs"] == 3
    assert summary["tiles"] == {"count": 8, "occupied": 3, "mean_splats": 1, "most_splats": 1}
    stages = ["cull", "project", "budget", "bin", "sort", "blend", "copy"]
    assert list(summary["milliseconds"]) == stages
    assert (summary["milliseconds"]["copy"] > 0) == (backend.name in ("gpu", "cuda"))
    assert summary["milliseconds"]["blend"] > 0
    assert summary["frame_bytes"] > 32 * 16 * 16


def test_back_ends_agree_on_each_tiles_list(backend):
    splats, camera = random_splats(2000), outside_camera(200, 120)
    found, boxes = (
        np.array(draw(each, splats, camera, tile_size=8).stats.tile_counts.tolist())
        for each in (backend, "torch")
    )
    assert np.array_equal(found, boxes)


def test_a_scan_out_of_sight_is_culled_unread_and_a_splat_takes_120_bytes_or_104_on_a_card(backend):
    splats = random_splats(2048)
    scene = [Instance(splats), Instance(splats, affine(move=(50, 0, 0)))]
    stats = Renderer(backend).render(outside_camera(), instances=scene).stats
    assert (stats.splats["all"], stats.splats["cull"]) == (4096, 2048)
    size = 104 if backend.name in ("gpu", "cuda") else 120
    assert stats.scan_bytes / 2048 == pytest.approx(size + 0.5, abs=0.1)  # with its bounds


def test_depth_is_white_near_and_grey_far_and_black_where_there_is_nothing():
    splats = plain_splats([(-8, 0, 1), (0, 0, 2), (8, 0, 3)])
    frame = draw("cpu", splats, axis_camera(25, 9, focal=1, orthographic=True))
    row = debug_picture(frame, "depth")[4]
    assert row[[4, 12, 20, 8], 0] == pytest.approx([1, 0.575, 0.15, 0], abs=1e-4)
    assert (row[:, 3] == 1).all()


def test_the_heat_map_brightens_with_the_count_and_has_a_legend():
    splats = plain_splats([(-144, -80, 1)] * 4 + [(-112, -80, 1)])
    frame = draw("cpu", splats, axis_camera(320, 192, focal=1, orthographic=True), tile_size=32)
    brightness = debug_picture(frame, "tiles")[..., :3].sum(axis=2)
    assert brightness[0, 0] == brightness[31, 31] > brightness[0, 32] > brightness[0, 64] == 0
    bar = brightness[146, 32:288]
    # The scale is of square roots, so a quarter of the most is in the bar's middle.
    assert bar[[0, 128, -1]] == pytest.approx(brightness[0, [64, 32, 0]], abs=0.01)
