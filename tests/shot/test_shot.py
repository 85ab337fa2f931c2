"""Lenses, shutters and panoramas, against their geometry."""

import math
from dataclasses import replace

import numpy as np
import pytest

from support.scenes import RED, affine, axis_camera, outside_camera, plain_splats, random_splats
from tilesplat.backend import Instance, Renderer, Settings, Watcher
from tilesplat.backend.shot import Aperture, Moment, Panorama, Shot, Take
from tilesplat.backend.shot.shutter import moment_at, shutter_times

CAMERA = axis_camera(64, focal=100)


def take_of(shot, backend="cpu", **settings):
    return Take(shot, Renderer(backend), Settings(**settings), Watcher())


def samples_of(shot):
    return list(take_of(shot).samples(None, with_depth=True))


def mean_alpha(shot):
    return np.mean([sample.layers[0, ..., 3] for sample in samples_of(shot)], axis=0)


def centre_and_variance(alpha):
    """Each [2], across and down, in pixels."""
    places = np.indices(alpha.shape)[::-1].reshape(2, -1) + 0.5
    centre = np.average(places, 1, alpha.ravel())
    return centre, np.average((places - centre[:, None]) ** 2, 1, alpha.ravel())


def dot_at(position, size=0.02):
    return Instance(plain_splats(position, size, RED, 0.9))


@pytest.mark.parametrize("depth", [2, 4, 8])
def test_a_dot_is_spread_over_the_circle_of_confusion(depth):
    sharp = Shot([Moment(0, CAMERA, [dot_at((0, 0, depth), 0.01 * depth)])])
    centre, variance = centre_and_variance(mean_alpha(sharp._replace(aperture=Aperture(0.5, 4))))
    radius = 100 * 0.5 * abs(1 / depth - 1 / 4)
    added = variance - centre_and_variance(mean_alpha(sharp))[1]
    assert centre == pytest.approx(32, abs=0.05)
    assert added == pytest.approx(radius**2 / 4, rel=0.05, abs=0.1)  # the variance of a disc


@pytest.mark.parametrize("blades", [3, 6])
def test_a_bladed_aperture_is_filled_evenly(blades):
    squares = (Aperture(2, 1, blades).points(4000) ** 2).sum(axis=1)
    assert squares.max() < 4.02
    assert squares.mean() == pytest.approx(4 * (2 + math.cos(2 * math.pi / blades)) / 6, rel=0.01)


def test_a_moving_dot_is_spread_along_its_path_and_a_still_one_is_drawn_once():
    dot = dot_at((0, 0, 2))
    ends = [replace(dot, matrix=affine(move=(x, 0, 0))) for x in (-0.2, 0.2)]
    moving = Shot([Moment(time, CAMERA, [end]) for time, end in enumerate(ends)], 0, True)
    _, (across, down) = centre_and_variance(mean_alpha(moving))
    assert across - down == pytest.approx(20**2 / 12, rel=0.02)  # the variance of 20 pixels
    assert len(samples_of(Shot([Moment(time, CAMERA, [dot]) for time in (0, 1)], 0, True))) == 1


def test_times_follow_the_shutters_curve():
    # It opens evenly, so a quarter of the light comes in the first half.
    times = shutter_times(1000, tuple(np.linspace(0, 1, 33)))
    assert (times < 0.5).mean() == pytest.approx(0.25, abs=0.002)


def test_a_turning_scan_keeps_its_size_half_way():
    dot, root_half = dot_at((0, 0, 0)), 0.5**0.5
    turned = replace(dot, matrix=affine([[0, -1, 0], [1, 0, 0], [0, 0, 1]]))
    (half_way,) = moment_at([Moment(0, CAMERA, [dot]), Moment(1, CAMERA, [turned])], 0.5).instances
    assert half_way.matrix[:3, 0] == pytest.approx([root_half, root_half, 0])


@pytest.mark.parametrize(("longitude", "latitude"), [(0, 0), (45, 0), (-135, 35), (100, -50)])
def test_an_equirectangular_picture_has_a_dot_at_its_angles_and_distance(longitude, latitude):
    east, up = np.radians([longitude, latitude])
    direction = np.array([np.cos(up) * np.sin(east), -np.sin(up), np.cos(up) * np.cos(east)])
    panorama = Panorama("equirectangular", 360, 180, (-np.pi, -np.pi / 2), (2 * np.pi, np.pi))
    shot = Shot([Moment(0, CAMERA, [dot_at(3 * direction, 0.06)])], panorama=panorama)
    (sample,) = samples_of(shot)
    centre, _ = centre_and_variance(sample.layers[0, ..., 3])
    assert centre == pytest.approx((180 + longitude, 90 - latitude), abs=0.15)
    assert sample.depths[0, 90 - latitude, 180 + longitude] == pytest.approx(3, rel=0.02)


@pytest.mark.parametrize(
    ("kind", "radius"), [("equidistant", 1.2), ("equisolid", 2 * math.sin(1.2 / 2))]
)
def test_a_fisheye_has_a_dot_at_its_lenss_radius(kind, radius):
    panorama = Panorama(kind, 200, 200, (-2, -2), (4, 4))
    dot = dot_at((3 * math.sin(1.2), 0, 3 * math.cos(1.2)), 0.06)
    centre, _ = centre_and_variance(mean_alpha(Shot([Moment(0, CAMERA, [dot])], panorama=panorama)))
    assert centre == pytest.approx((100 + 50 * radius, 100), abs=0.15)


def test_a_holdout_scan_gives_its_share_of_alpha_and_no_colour():
    near, far = (Instance(plain_splats((0, 0, depth), 9, RED, 0.5)) for depth in (2, 3))
    (sample,) = samples_of(Shot([Moment(0, CAMERA, [near, far])], holdouts=(True, False)))
    assert sample.layers[0, 32, 32] == pytest.approx([0.25, 0, 0, 0.75], abs=1e-3)
    assert sample.held_out[0, 32, 32] == pytest.approx(0.5, abs=1e-3)


@pytest.mark.parametrize("budget", [None, 150])
def test_a_window_only_crops(budget):
    """Splats beside it too, which a frame of that size would project otherwise."""
    shot = Shot([Moment(0, outside_camera(), [Instance(random_splats())])])
    take, window = take_of(shot, budget=budget), (slice(3, 20), slice(50, 71))
    limits = np.full((1, 53, 75), 3.0)
    part = take.within(window).sharp(limits[:, *window]).layers[0]
    assert abs(part - take.sharp(limits).layers[0][window]).max() < 1e-4
