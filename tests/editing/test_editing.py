"""Picking, selecting, levelling, checking and proxies, on scans whose answers are known."""

import json
from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from support import reference
from support.scenes import (
    SCANS,
    affine,
    axis_camera,
    capture,
    needs_scans,
    plain_splats,
    standard_view,
)
from tilesplat.backend import (
    Camera,
    Crop,
    Instance,
    Renderer,
    SplatError,
    read_splats,
    write_splats,
)
from tilesplat.backend.editing.health import check_scan
from tilesplat.backend.editing.levelling import levelling, levelling_through
from tilesplat.backend.editing.placing import scaling, subject_box
from tilesplat.backend.editing.proxy import proxy_skin
from tilesplat.backend.editing.selection import gesture_mask, splats_under
from tilesplat.backend.editing.surface import pick
from tilesplat.backend.lod.obtain import obtain_tree
from tilesplat.backend.model.splats import join
from tilesplat.cli import main

UPRIGHT = affine([[1, 0, 0], [0, 0, 1], [0, -1, 0]])


def sheet(z=0.0, side=40, half=1.0, opacity=0.95):
    """Flat discs that cover a square at that Z."""
    along, step = np.linspace(-half, half, side), 2 * half / side
    return plain_splats(
        [(x, y, z) for x in along for y in along], (step, step, 1e-4), opacities=opacity
    )


def ball(count=4000, radius=1.0, centre=(0, 0, 0)):
    heights, angles = np.linspace(-1, 1, count), np.arange(count) * np.pi * (3 - 5**0.5)
    rings = np.sqrt(1 - heights**2)
    normals = np.column_stack([rings * np.cos(angles), rings * np.sin(angles), heights])
    turns = np.column_stack([1 + heights + 1e-9, -normals[:, 1], normals[:, 0], np.zeros(count)])
    size = 3 * radius / count**0.5
    return plain_splats(
        centre + radius * normals, (size, size, 1e-4), opacities=0.95, rotations=turns
    )


def tilt(degrees, move=(0, 0, 0)):
    return affine(Rotation.from_rotvec(np.array([0.6, 0.8, 0]) * degrees, True).as_matrix(), move)


@pytest.mark.parametrize("orthographic", [False, True])
def test_a_pick_is_where_the_ray_meets_the_surface(backend, orthographic):
    camera = Camera.look_at((0, -3, 1), (0, 0, 0), 800, 600, up=(0, 0, 1))
    if orthographic:
        camera = replace(camera, orthographic=True, fx=200, fy=200, near=-500, far=500)
    # Large splats seen at a slant, under haze, and over a floor that shows through a little.
    scans = [
        Instance(sheet(-1, half=9)),
        Instance(sheet(side=8, opacity=0.4)),
        Instance(sheet(0.2, opacity=0.01)),
    ]
    seen = camera.world_to_camera @ (0.31, -0.17, 0, 1)
    x, y = seen[:2] * camera.fx / (1 if orthographic else seen[2]) + (400, 300)
    hit = pick(Renderer(backend), camera, scans, x, y)
    assert (hit.point.tolist(), hit.instance) == (pytest.approx([0.31, -0.17, 0], abs=2e-3), 1)
    assert pick(Renderer(backend), camera, scans[1:], 1, 1) is None


GRID = sheet(4)
CAMERA = axis_camera(100, focal=100)
X, Y = 50 + 25 * GRID.positions[:, :2].T


@pytest.mark.parametrize(
    ("gesture", "path", "inside", "outside"),
    [
        (
            "BOX",
            [(60, 55), (0, 0), (30, 40)],
            (abs(X - 45) < 14) & (abs(Y - 47.5) < 6.5),
            (abs(X - 45) > 16) | (abs(Y - 47.5) > 8.5),
        ),
        ("LASSO", [(0, 0), (100, 0), (0, 100)], X + Y < 98, X + Y > 102),
        (
            "BRUSH",
            [(50, 50), (99, 50)],
            np.hypot((50 - X).clip(0), Y - 50) < 8,
            np.hypot((50 - X).clip(0), Y - 50) > 12,
        ),
    ],
)
def test_gestures(gesture, path, inside, outside):
    taken = splats_under(Instance(GRID), CAMERA, gesture_mask(CAMERA, gesture, path, 10))
    assert (taken[inside].all(), taken[outside].any(), inside.sum() > 50) == (True, False, True)


def test_a_selection_on_the_surface_leaves_what_is_hidden_cropped_or_behind_the_camera():
    splats, everything = join([ball(centre=(0, 0, 4)), sheet(-4)]), np.ones((100, 100), bool)
    x, _, z = splats.positions.T
    assert np.array_equal(splats_under(Instance(splats), CAMERA, everything), z > 0)
    half = Instance(splats, crops=[Crop.placed(affine((9, 9, 9), (9, 0, 0)))])
    assert np.array_equal(splats_under(half, CAMERA, everything), (z > 0) & (x > 1e-5))
    taken = splats_under(Instance(splats), CAMERA, everything, Renderer("cpu"))
    assert taken[(z > 0) & (z < 3.6)].all()
    assert not taken[(z > 4.3) | (z < 0)].any()


def room():
    """A floor at Z = 0, a wall, a larger ceiling, a table and a ball."""
    wall = sheet(side=50).replace(positions=sheet(side=50).positions[:, [2, 0, 1]] + (1, 0, 1))
    return join([sheet(), wall, sheet(2, 60, 1.2), sheet(0.7, half=0.5), ball(900, 0.3, (0, 0, 1))])


@pytest.mark.parametrize("degrees", [0, 20, -35])
def test_level_puts_the_floor_on_zero(degrees):
    matrix = tilt(degrees, (5, -3, 2))
    levelled = levelling(Instance(room(), matrix)).move @ matrix
    assert levelled[2] == pytest.approx([0, 0, 1, 0], abs=np.radians(0.5))


@needs_scans
def test_playbot_tilted_by_20_degrees_levels_to_within_half_a_degree():
    # It was rendered from a level model, and stands on rough ground.
    matrix = tilt(20) @ UPRIGHT
    up = (levelling(Instance(capture("playbot"), matrix)).move @ matrix)[:3, :3] @ (0, -1, 0)
    assert np.degrees(np.arccos(up[2])) < 0.5


@pytest.mark.parametrize("degrees", [70, 90, 160, 180])
def test_a_ground_with_a_subject_on_it_is_found_whichever_way_up(degrees):
    matrix = tilt(degrees, (5, -3, 2))
    move, has_ground = levelling(Instance(join([sheet(), ball(900, 0.3, (0, 0, 0.3))]), matrix))
    assert (move @ matrix)[2] == pytest.approx([0, 0, 1, 0], abs=np.radians(0.5))
    assert has_ground


def slab():
    """Hollow, on its edge at Z = -1. Its faces are its only large planes."""
    faces = join([sheet(-0.1), sheet(0.1)])
    return faces.replace(positions=faces.positions[:, [2, 0, 1]])


def table():
    """Its top is at Z = 0, and its legs end at Z = -1."""
    heights = np.linspace(-1, 0, 300)
    legs = [(x, y, z) for x in (-0.9, 0.9) for y in (-0.9, 0.9) for z in heights]
    return join([sheet(), plain_splats(legs, 0.04)])


@pytest.mark.parametrize("splats", [ball(), slab(), table()])
def test_a_scan_with_no_ground_keeps_its_up_and_stands_on_its_lowest_solid_part(splats):
    floaters = plain_splats(np.random.default_rng(0).normal(0, 9, (40, 3)))
    move, has_ground = levelling(Instance(join([splats, floaters])))
    assert move == pytest.approx(affine(move=(0, 0, 1)), abs=0.03)
    assert not has_ground


@pytest.mark.parametrize("count", [1, 2, 9])
def test_splats_in_one_point_are_put_on_the_floor(count):
    assert levelling(Instance(plain_splats(np.ones((count, 3))))).move[2, 3] == -1


@needs_scans
@pytest.mark.parametrize(
    "name",
    [
        "captures/plant.splat",
        "captures/leica_scaniverse_v2.spz",
        "formats/guitar.compressed.ply",
        "formats/logo_sog_v1",
    ],
)
def test_an_upright_object_stays_upright_and_above_the_floor(name):
    instance = Instance(read_splats(SCANS / name), UPRIGHT)
    move = levelling(instance).move
    heights = instance.splats.positions @ (move @ UPRIGHT)[2, :3] + move[2, 3]
    assert np.array_equal(move[:3, :3], np.eye(3))
    height = np.ptp(np.quantile(heights, [0.01, 0.99]))
    assert (heights < 0).mean() < 0.05  # floaters
    assert (abs(heights) < 0.03 * height).mean() > 0.001


@pytest.mark.parametrize("side", [1, -1])
def test_three_points_go_onto_the_floor_with_the_viewer_above(side):
    points = np.random.default_rng(0).normal(size=(3, 3))
    towards_viewer = np.array([0.3, side, 0.1])
    move = levelling_through(points, towards_viewer)
    assert points @ move[2, :3] + move[2, 3] == pytest.approx(0, abs=1e-12)
    assert (move[2, :3] @ towards_viewer > 0, np.linalg.det(move)) == (True, pytest.approx(1))
    with pytest.raises(SplatError, match="one line"):
        levelling_through(np.outer([0, 1, 3], [1.0, 2, 3]), towards_viewer)


def test_scale_from_two_points():
    a, b = np.array([1.0, 2, 0]), np.array([4.0, 2, 4])
    move = scaling(a, b, 10)
    assert (move @ [*a, 1], move @ [*b, 1]) == (pytest.approx([*a, 1]), pytest.approx([7, 2, 8, 1]))
    with pytest.raises(SplatError, match="same"):
        scaling(a, a.copy(), 1)
    with pytest.raises(SplatError, match="more than zero"):
        scaling(a, b, 0)


def test_the_subject_leaves_out_floaters():
    far = plain_splats(np.random.default_rng(0).normal(0, 500, (40, 3)))
    assert subject_box(Instance(join([ball(), far]))) == pytest.approx(
        np.outer([-1, 1], [1, 1, 1]), abs=0.05
    )


@needs_scans
@pytest.mark.parametrize("name", ["plant", "playbot"])
def test_planted_floaters_go_and_the_scans_own_picture_stays(name):
    scan, random = capture(name), np.random.default_rng(0)
    low, high = np.quantile(scan.positions, [0.01, 0.99], axis=0)
    directions = random.normal(size=(1000, 3))
    directions *= random.uniform(0.6, 1.5, (1000, 1)) / np.linalg.norm(directions, axis=1)[:, None]
    places = (low + high) / 2 + directions * (high - low).max()
    clumps = places[:20].repeat(10, axis=0) + random.normal(0, 0.003, (200, 3))
    sizes = np.median(scan.scales.max(axis=1)) * random.uniform(0.5, 5, (1200, 1))
    spoiled = join([scan, plain_splats(np.vstack([places, clumps]), sizes)])
    (floaters,) = [each for each in check_scan(spoiled) if each.kind == "floaters"]
    assert floaters.rows[len(scan) :].mean() >= 0.95
    pictures = [
        Renderer("cpu").render(standard_view(name, 1280, 720), instances=[Instance(each)]).rgba
        for each in (scan, scan.take(~floaters.rows[: len(scan)]))
    ]
    assert reference.psnr(*pictures) > 40


def test_info_reports_each_kind_with_its_gain(tmp_path, capsys):
    odd = plain_splats(
        [(0, 0, 0), (1, 0, 0), (0, 1, 0), (9, 9, 9)],
        [[2], [0.05], [0.05], [0.05]],
        opacities=[0.5, 0.005, 0.005, 1],
    )
    splats = join([ball(3996), odd])
    sh = np.pad(splats.sh, [(0, 0), (0, 15), (0, 0)], constant_values=1e-4)
    sh[:, 1:4] = 0.1
    write_splats(tmp_path / "a.ply", splats.replace(sh=sh))
    assert main(["info", str(tmp_path / "a.ply"), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)["findings"]
    assert {kind: each["count"] for kind, each in found.items()} == {
        "floaters": 1,
        "giants": 1,
        "faint": 2,
        "sh": 0,
    }
    assert (found["faint"]["memory"], found["sh"]["sh_degree"]) == (2 / 4000, 1)
    assert found["sh"]["memory"] == pytest.approx(1 - 23 / 59)
    giant, rest = 3**0.5 * 4 * np.log(127.5), 9 * np.log(0.95 * 255)
    assert found["giants"]["blending"] == pytest.approx(giant / (giant + rest), rel=0.01)


@pytest.mark.parametrize(
    "splats", [ball(), plain_splats(np.zeros((50_000, 3))), ball().take(slice(0))]
)
def test_a_sound_scan_has_no_findings(splats):
    assert check_scan(splats) == []


def test_a_proxy_is_closed_and_lies_on_the_surfaces_hidden_ones_too():
    skin = proxy_skin(Instance(join([ball(20_000), ball(radius=0.2)])), 32, obtain_tree)
    vertices, quads = skin.vertices, skin.quads
    radii, cell = np.linalg.norm(vertices, axis=1), 2 / 32
    assert np.minimum(abs(radii - 1), abs(radii - 0.2)).max() < cell / 3
    assert (radii < 0.5).sum() > 100
    edges = np.stack([quads, np.roll(quads, 1, axis=1)], 2).reshape(-1, 2)
    assert sorted(edges.tolist()) == sorted(edges[:, ::-1].tolist())
    a, b, c, d = vertices[quads].swapaxes(0, 1)
    areas = np.cross(c - a, d - b) / 2
    assert np.linalg.norm(areas, axis=1).sum() == pytest.approx(2 * 4 * np.pi * 1.04, rel=0.1)
    assert (areas * a).sum() > 0  # three times the volume, so its faces look outwards
