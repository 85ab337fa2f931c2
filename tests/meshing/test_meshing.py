"""Sheets and shards, against their geometry."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.ndimage import gaussian_filter

from support.scenes import RED, affine, axis_camera, plain_splats
from tilesplat.backend import Crop, Grade, Instance
from tilesplat.backend.meshing.planes import flat_mirrors
from tilesplat.backend.meshing.shards import shards_of
from tilesplat.backend.meshing.triangles import triangulate
from tilesplat.backend.model.adjustments import crop_table, crop_weights


def interpolated(values, triangles):
    """The triangles' value at each node, and their area in all."""
    result, area = np.full(values.shape, np.nan), 0
    nodes = np.dstack([*np.indices(values.shape), np.ones(values.shape)])
    for corners in triangles:
        matrix = nodes.reshape(-1, 3)[corners]
        weights = nodes @ np.linalg.inv(matrix)
        is_inside = (weights > -1e-9).all(axis=2)
        result[is_inside] = weights[is_inside] @ values.ravel()[corners]
        area += abs(np.linalg.det(matrix)) / 2
    return result, area


@pytest.mark.parametrize("shape", [(3, 3), (33, 65), (41, 50), (18, 34)])
def test_triangles_cover_the_grid_closely_and_meet_corner_to_corner(shape):
    values = 2 + gaussian_filter(np.random.default_rng(0).normal(size=shape), 6)
    values[10:12, 20:21] = 1
    triangles = triangulate(values, np.zeros(shape), 16, 0.004, 10**6)
    result, area = interpolated(values, triangles)
    assert area == pytest.approx((shape[0] - 1) * (shape[1] - 1))
    assert abs(result / values - 1).max() < 0.01
    # Only the sides on the outline belong to a single triangle.
    sides = np.sort(np.stack([triangles, np.roll(triangles, 1, axis=1)], 2).reshape(-1, 2))
    _, counts = np.unique(sides, axis=0, return_counts=True)
    assert (counts == 1).sum() <= 2 * (sum(shape) - 2)


def test_a_plane_takes_few_triangles_and_noise_no_more_than_it_may():
    shape = 257, 257
    plane = 1 + np.indices(shape).sum(axis=0) / 100
    noise = np.random.default_rng(0).uniform(1, 2, shape)
    flat, rough = (
        len(triangulate(each, np.zeros(shape), 64, 0.004, 2000)) for each in (plane, noise)
    )
    assert flat < 0.1 * 2 * plane.size
    assert flat < rough <= flat + 2 * 2000


def seen_area(corners, axis):
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    return abs(normals[:, axis]).sum() / 2


@pytest.mark.parametrize("axis", range(3))
def test_shards_hide_as_much_as_their_splat_from_any_side(axis):
    scales = np.array([0.3, 0.1, 0.02])
    corners, colours = shards_of(Instance(plain_splats((1, 2, 3), scales, RED, 0.6)))
    wanted = 2 * np.pi * (0.6 - 1 / 255) * np.delete(scales, axis).prod()
    assert seen_area(corners, axis) == pytest.approx(wanted, rel=0.02)
    assert corners[..., axis].mean() == pytest.approx(axis + 1, abs=0.01)
    assert corners[..., axis].std() == pytest.approx(scales[axis], rel=0.06)
    assert abs(colours - RED).max() < 1e-5


def test_shards_follow_crops_and_the_grade_and_stay_in_place():
    plain = Instance(plain_splats([(0, 0, 0), (5, 0, 0)], 0.1, (1, 1, 1), 0.9))
    changed = replace(
        plain, grade=Grade(tint=(1, 0, 0), opacity=0.25), crops=(Crop.placed(affine()),)
    )
    before, after = shards_of(plain).corners, shards_of(changed)
    before = before[before[:, 0, 0] < 2]
    assert abs(after.corners.mean(axis=1) - before.mean(axis=1)).max() < 1e-5
    assert seen_area(after.corners, 2) == pytest.approx(seen_area(before, 2) / 4, rel=1e-3)
    assert abs(after.colours - RED).max() < 1e-4


def test_a_scan_of_which_nothing_shows_has_no_shards():
    assert len(shards_of(Instance(plain_splats((0, 0, 0), opacities=0))).corners) == 0


def square(centre, right, up):
    corners = np.array(centre) + np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) @ [right, up]
    return corners[[[0, 1, 2], [0, 2, 3]]]


def test_the_largest_flat_mirrors_are_found_and_a_hidden_or_tiny_one_is_not():
    camera = axis_camera(200, focal=200)
    floor = square((0, 1, 0), (50, 0, 0), (0, 0, 50))
    panel = square((-1, -0.5, 4), (0.4, 0, 0.3), (0, 0.5, 0))
    hidden = square((-2, -1, 8), (0.4, 0, 0), (0, 0.4, 0))
    tiny = square((1, -1, 4), (0.05, 0, 0), (0, 0.05, 0))
    first, second = flat_mirrors(np.vstack([tiny, hidden, panel, floor]), camera, 5)
    assert first.normal == pytest.approx([0, -1, 0])
    assert second.normal == pytest.approx([0.6, 0, -0.8])
    assert first.reflected(camera).camera_to_world[:3, 3] == pytest.approx([0, 2, 0])
    x, y = camera.places_of(panel)
    rows, columns = second.window
    assert rows.start <= y.min() < y.max() <= rows.stop < 120
    assert columns.start <= x.min() < x.max() <= columns.stop < 100
    above_and_below = np.array([(3, 0.99, 2), (3, 1.01, 2)])
    assert crop_weights(crop_table([first.behind], np.eye(4)), above_and_below).tolist() == [1, 0]
