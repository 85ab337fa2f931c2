"""Splats follow their positions. What is expected comes from each deformation's own derivative."""

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from support import reference
from support.scenes import affine, capture, needs_scans, random_splats
from tilesplat.backend.deform.following import follow
from tilesplat.backend.deform.motion import Motion
from tilesplat.backend.maths.applied import undo_applied
from tilesplat.backend.maths.signatures import changed_since, signatures_of
from tilesplat.backend.model.splats import FIELDS, join

TURN = Rotation.from_rotvec([1, 2, 0.5]).as_matrix()
SHEAR = TURN @ [[1, 0.4, 0], [0, 2, 0], [0, 0, -0.7]]
CLOUD = random_splats(20_000, degree=2)
REST = CLOUD.positions.astype(float)
NOISE = np.random.default_rng(1).normal(size=REST.shape)


def followed(splats, current, **motion):
    scales, rotations = splats.scales.copy(), splats.rotations.copy()
    motion = Motion(splats.positions, np.array(current, np.float32), **motion)
    sh = follow(motion, scales, rotations, list(splats.sh.swapaxes(0, 1)))
    return splats.replace(positions=current, scales=scales, rotations=rotations, sh=sh)


def errors(got, splats, maps):
    wanted = maps @ reference.covariances(splats) @ np.swapaxes(maps, -1, -2)
    misses = np.linalg.norm(reference.covariances(got) - wanted, axis=(1, 2))
    return misses / np.linalg.norm(wanted, axis=(1, 2))


def derivative(deform, points, step=1e-6):
    columns = [deform(points + step * axis) - deform(points - step * axis) for axis in np.eye(3)]
    return np.stack(columns, axis=2) / (2 * step)


def assert_same_bits(got, splats, rows=slice(None)):
    for name in FIELDS[1:]:
        assert np.array_equal(getattr(got, name)[rows], getattr(splats, name)[rows]), name


def twist(points):
    return Rotation.from_rotvec(points[:, 1:2] * [0, 0.7, 0]).apply(points)


def bend(points):
    x, y, z = points.T
    return np.column_stack([(3 + x) * np.cos(y / 3), (3 + x) * np.sin(y / 3), z])


def ripple(points):
    return points + 0.1 * np.sin(2 * points[:, [1, 2, 0]]) * np.cos(2 * points[:, [2, 0, 1]])


@pytest.mark.parametrize(
    "deform",
    [
        twist,
        bend,
        ripple,
        lambda p: -bend(p),
        lambda p: bend(p) / 100,
        lambda p: 50 * twist(p) + 900,
    ],
)
def test_a_smooth_deformation_shapes_each_splat_by_its_derivative(deform):
    misses = errors(followed(CLOUD, deform(REST)), CLOUD, derivative(deform, REST))
    # A neighbourhood's middle is about 0.04 from its splat, and a map changes by up to 1 a unit.
    assert np.median(misses) < 0.04
    assert np.quantile(misses, 0.999) < 0.25


@needs_scans
@pytest.mark.parametrize("deform", [twist, bend, ripple])
def test_a_real_scan_does_not_turn_to_fur(deform):
    plant = capture("plant")
    rest = 2 * plant.positions.astype(float)
    plant = plant.replace(positions=rest)
    assert (
        errors(followed(plant, deform(rest)), plant, derivative(deform, rest)) > 0.15
    ).mean() < 1e-3


@pytest.mark.parametrize("linear", [TURN, -TURN, 3 * np.eye(3), SHEAR])
@pytest.mark.parametrize("count", [12, 300, 9000])
def test_a_part_that_is_moved_as_one_turns_and_the_rest_keeps_its_bits(linear, count):
    part = np.zeros(len(REST), bool)
    part[np.argsort(np.linalg.norm(REST - 0.5, axis=1))[:count]] = True
    got = followed(CLOUD, np.where(part[:, None], REST @ linear.T + (0, 0, 9), REST))
    assert errors(got, CLOUD, linear)[part].max() < 5e-3
    assert_same_bits(got, CLOUD, ~part)


@pytest.mark.parametrize("degree", [1, 2, 3])
@pytest.mark.parametrize("linear", [TURN, -2 * TURN])
def test_a_turned_splat_shows_the_same_colour_from_the_turned_direction(degree, linear):
    splats = random_splats(203, degree)
    got = followed(splats, splats.positions @ linear.T)
    before = NOISE[:50] / np.linalg.norm(NOISE[:50], axis=1, keepdims=True)
    after = before @ linear.T / np.linalg.norm(linear[0])
    wanted = reference.harmonics(before, degree) @ splats.sh
    assert reference.harmonics(after, degree) @ got.sh == pytest.approx(wanted, abs=2e-5)


def test_a_stretched_splat_shows_about_the_colour_of_the_direction_that_it_came_from():
    splats, linear = random_splats(200), TURN * [1, 1.2, 0.9]
    got = followed(splats, splats.positions @ linear.T)
    after = NOISE[:200] / np.linalg.norm(NOISE[:200], axis=1, keepdims=True)
    before = after @ np.linalg.inv(linear).T
    before /= np.linalg.norm(before, axis=1, keepdims=True)
    misses = reference.harmonics(after, 3) @ got.sh - reference.harmonics(before, 3) @ splats.sh
    swing = (reference.harmonics(before, 3)[:, 1:] @ splats.sh[:, 1:]).std()
    assert misses.std() < 0.25 * swing


@pytest.mark.parametrize("gap", [0.003, 0.05, 5])
@pytest.mark.parametrize("other_gap", [0, -0.5])
def test_a_cut_stretches_nothing(gap, other_gap):
    shifts = np.where(REST[:, :1] > 0, gap, other_gap * gap) * [1, 0.3, 0]
    assert (errors(followed(CLOUD, REST + shifts), CLOUD, np.eye(3)) > 0.02).mean() < 5e-4


@pytest.mark.parametrize(
    "current",
    [
        REST + 1e-3 * NOISE,
        REST + 0.03 * NOISE,
        REST + 3 * NOISE,
        REST * (1 + abs(NOISE[:, :1])),
        REST - abs(NOISE) * [0, 0, 1] * (REST[:, :1] > 0),
        np.random.default_rng(0).permutation(REST),
    ],
    ids=["shiver", "jitter", "scatter", "explosion", "half falls", "reordered"],
)
def test_splats_that_scatter_keep_their_size(current):
    assert (errors(followed(CLOUD, current), CLOUD, np.eye(3)) > 0.02).mean() < 1e-3


@pytest.mark.parametrize("count", [1, 2, 5, 60])
def test_splats_that_move_alone_keep_their_bits(count):
    current = REST.copy()
    current[:count] += NOISE[:count]
    assert_same_bits(followed(CLOUD, current), CLOUD)


def test_scattered_splats_still_turn_and_grow_with_the_whole():
    misses = errors(followed(CLOUD, 2 * REST @ TURN.T + 0.03 * NOISE), CLOUD, 2 * TURN)
    assert np.quantile(misses, 0.99) < 0.05


@pytest.mark.parametrize("jitter", [0.003, 0.03, 0.1])
def test_copies_of_a_jittered_scan_turn_as_wholes(jitter):
    splats = join([CLOUD] * 3)
    maps = Rotation.random(3, rng=0).as_matrix().repeat(len(REST), axis=0)
    current = np.einsum("nij,nj->ni", maps, np.tile(REST + jitter * NOISE, (3, 1)))
    current[:, 0] += 3 * np.arange(3).repeat(len(REST))
    # Where two copies meet in their order, a few patches of 256 hold both.
    assert (errors(followed(splats, current), splats, maps) > 0.25).mean() < 0.04


def test_a_stretch_gives_the_same_colours_in_any_axes():
    splats, stretch = random_splats(200), np.diag([1, 1.15, 0.9])
    stretched = followed(splats, splats.positions @ stretch)
    in_two_steps = followed(stretched, stretched.positions @ TURN.T)
    at_once = followed(splats, splats.positions @ stretch @ TURN.T)
    assert (at_once.sh - in_two_steps.sh).std() < 0.02 * splats.sh[:, 1:].std()


@pytest.mark.parametrize(("copies", "size"), [(2, 3000), (40, 500), (3000, 12)])
def test_realized_copies_each_take_their_own_map(copies, size):
    random = np.random.default_rng(0)
    turns = Rotation.random(copies, rng=random).as_matrix()
    maps = (turns * random.uniform(0.5, 2, (copies, 1, 3))).repeat(size, axis=0)
    splats = join([CLOUD.take(slice(size))] * copies)
    places = random.normal(size=(copies, 3)).repeat(size, axis=0)  # within each other
    current = np.einsum("nij,nj->ni", maps, splats.positions) + places
    assert (errors(followed(splats, current), splats, maps) > 0.01).mean() < 2e-3


@pytest.mark.parametrize("are_copies", [True, False])
def test_joined_scans_can_be_bent_afterwards(are_copies):
    parts = [random_splats(8000, 0, seed=0 if are_copies else seed) for seed in range(5)]
    splats = join(parts)
    maps = Rotation.random(5, rng=0).as_matrix().repeat(8000, axis=0)
    joined = np.einsum("nij,nj->ni", maps, splats.positions)
    joined[:, 1] += 4 * np.arange(5).repeat(8000) - 8
    got = followed(splats, bend(joined))
    assert (errors(got, splats, derivative(bend, joined) @ maps) > 0.25).mean() < 0.01


def test_a_nudged_splat_keeps_the_map_of_the_part_that_it_was_joined_with():
    splats = join([CLOUD, CLOUD])
    current = np.vstack([REST, 2 * REST @ TURN.T])
    current[[100, -100]] += 0.3
    maps = np.array([np.eye(3), 2 * TURN]).repeat(len(REST), axis=0)
    assert errors(followed(splats, current), splats, maps).max() < 1e-3


def test_a_flat_scan_rolls_up_and_the_row_that_stays_turns_too():
    def roll(points):
        return bend(points[:, [2, 0, 1]])

    u, v = np.mgrid[-1:1:101j, -1:1:101j].reshape(2, -1)
    wall = CLOUD.take(slice(len(u))).replace(positions=np.column_stack([u, v, 0 * u]))
    rest = wall.positions.astype(float)
    misses = errors(followed(wall, roll(rest)), wall, derivative(roll, rest))
    assert np.quantile(misses, 0.999) < 0.05
    hinge = Rotation.from_rotvec([2, 0, 0]).as_matrix()
    misses = errors(followed(wall, rest @ hinge.T), wall, hinge)
    assert (v == 0).sum() == 101
    assert misses.max() < 0.01


def test_a_row_of_splats_curves_with_its_line():
    rest = np.outer(np.linspace(-1, 1, 300), [0, 1, 0])
    row = CLOUD.take(slice(300)).replace(positions=rest)
    assert errors(followed(row, bend(rest)), row, derivative(bend, rest)).max() < 0.05


@pytest.mark.parametrize("kept", [(0, 0, 0), (1, 0, 0), (1, 1, 0), (1e30, 1, 1), (np.nan, 1, 1)])
@pytest.mark.parametrize("share", [0.3, 1])
def test_collapsed_or_lost_splats_never_grow_or_spoil_the_others(kept, share):
    part = np.arange(len(REST)) < share * len(REST)
    scales, rotations = CLOUD.scales.copy(), CLOUD.rotations.copy()
    current = np.where(part[:, None], bend(REST) * kept, REST).astype(np.float32)
    sh = follow(Motion(CLOUD.positions, current), scales, rotations, list(CLOUD.sh.swapaxes(0, 1)))
    assert all(np.isfinite(array).all() for array in (scales, rotations, sh))
    assert np.array_equal(scales[~part], CLOUD.scales[~part])
    if max(kept) <= 1:
        assert (scales.max(axis=1) < 1.6 * CLOUD.scales.max(axis=1)).all()


@pytest.mark.parametrize("scales", [(0, 0, 0), (1, 0, 0), (0, 1, 1), (1, 1, 1), (1e-7, 1e3, 1)])
def test_a_splat_of_any_shape_is_turned(scales):
    splats = random_splats(100, 0).replace(scales=np.tile(scales, (100, 1)))
    got = reference.covariances(followed(splats, splats.positions @ SHEAR.T))
    wanted = SHEAR @ reference.covariances(splats) @ SHEAR.T
    assert got == pytest.approx(wanted, abs=1e-4 * max(scales) ** 2)


def test_what_the_user_set_stands():
    is_users = np.zeros((len(REST), 2), bool)
    is_users[:100, 0] = is_users[50:150, 1] = True
    got = followed(CLOUD, 2 * REST @ TURN.T, is_users=is_users)
    assert np.array_equal(got.rotations[:100], CLOUD.rotations[:100])
    assert np.array_equal(got.scales[50:150], CLOUD.scales[50:150])
    assert got.scales[:50] == pytest.approx(2 * CLOUD.scales[:50], rel=1e-4)
    assert errors(got, CLOUD, TURN)[100:150].max() < 1e-3
    assert errors(got, CLOUD, 2 * TURN)[150:].max() < 1e-3


def test_a_signature_tells_which_rotations_and_scales_were_set():
    signatures = signatures_of(CLOUD.rotations, CLOUD.scales)
    assert changed_since(signatures, -CLOUD.rotations, CLOUD.scales) is None
    rotations, scales = CLOUD.rotations.copy(), CLOUD.scales.copy()
    rotations[:3] = 1, 0, 0, 0
    scales[2:5] *= 1.01
    signatures[0] = 0  # as Blender leaves it for points that came without one
    changed = changed_since(signatures, rotations, scales)
    assert np.argwhere(changed).tolist() == [[1, 0], [2, 0], [2, 1], [3, 1], [4, 1]]


def test_a_matrix_is_taken_for_the_whole_scan_only_if_it_fits():
    matrix = affine(SHEAR, (3, 0, 1))
    applied = (REST @ SHEAR.T + (3, 0, 1)).astype(np.float32)
    found, positions, _ = undo_applied(CLOUD.positions, applied)
    assert (found, positions is CLOUD.positions) == (pytest.approx(matrix, abs=1e-6), True)
    applied[:100] += 1
    found, positions, _ = undo_applied(CLOUD.positions, applied)
    assert np.array_equal(positions[100:], CLOUD.positions[100:])
    assert positions @ found[:3, :3].T + found[:3, 3] == pytest.approx(applied, abs=1e-5)
    for current in bend(REST), np.where(REST[:, :1] > -0.8, REST + 1, REST):
        found, positions, _ = undo_applied(CLOUD.positions, current.astype(np.float32))
        assert np.array_equal(found, np.eye(4))
