"""A few outliers do not spoil the rest of a scan, and the writer says what it did about them."""

import numpy as np
import pytest

from support import reference
from support.scenes import C0, plain_splats
from tilesplat.backend import Camera, Instance, read_splats, write_splats
from tilesplat.backend.model.splats import join

RANDOM = np.random.default_rng(0)
CLOUD = plain_splats(RANDOM.uniform(-1, 1, (500, 3)), 0.01, RANDOM.random((500, 3)))
each_lossy_format = pytest.mark.parametrize(
    "ending", [".spz", ".sog", ".compressed.ply", "/lod-meta.json"]
)


def written(folder, ending, *outliers):
    """What is read back, the notes, and the largest errors of the cloud's positions and colours."""
    notes = write_splats(path := f"{folder}/scan{ending}", join([CLOUD, *outliers]))
    found = read_splats(path)
    distances = abs(found.positions - CLOUD.positions[:, None]).max(axis=2)
    twins = found.take((distances + (found.opacities == 0)).argmin(axis=1))
    errors = abs(twins.positions - CLOUD.positions).max(), C0 * abs(twins.sh - CLOUD.sh).max()
    return found, " ".join(notes), errors


@each_lossy_format
@pytest.mark.parametrize("places", [[(1e6, 0, 0)], [(0, -1e30, 0), (3e17, 3e17, 0), (-1e19, 0, 5)]])
def test_far_floaters(tmp_path, ending, places):
    found, notes, (error, _) = written(tmp_path, ending, plain_splats(places, 0.01))
    assert error < 0.002
    missing = len(CLOUD) + len(places) - len(found)
    assert f"Left out {missing} splat" in notes if missing else notes == ""


@each_lossy_format
def test_a_far_sky_looks_the_same(tmp_path, ending):
    sky = plain_splats([(0, 0, 1e12), (3e11, 0, 1e12)], 3e10, (0.2, 0.4, 1), 0.8)
    found, _, (error, _) = written(tmp_path, ending, sky)
    assert error < 0.002
    camera = Camera.look_at((0, 0, 1.1), (0, 0, 2), 48, 32)
    pictures = [reference.draw([Instance(each)], camera) for each in (found, sky)]
    assert reference.psnr(*pictures) > 45 > reference.psnr(0 * pictures[1], pictures[1]) + 10


@each_lossy_format
def test_a_wild_colour(tmp_path, ending):
    _, notes, (_, error) = written(tmp_path, ending, plain_splats((0, 0, 0), 0.01, (1e6, 0, -1e4)))
    assert error < 0.005
    assert ending == ".spz" or "Dimmed 1 splat" in notes


@each_lossy_format
def test_a_scan_that_is_too_wide_for_the_format_is_whole_and_said_to_be_coarse(tmp_path, ending):
    wide = plain_splats(np.random.default_rng(1).uniform(-1e6, 1e6, (500, 3)), 0.01)
    found, notes, _ = written(tmp_path, ending, wide)
    assert (len(found), "too coarse" in notes) == (1000, True)


@each_lossy_format
@pytest.mark.parametrize("distance", [100, 30_000])
def test_a_small_object_far_from_a_large_one_stays_where_it_is(tmp_path, ending, distance):
    random = np.random.default_rng(2)
    large = plain_splats(random.uniform(-1, 1, (1800, 3)), 0.001)
    small = plain_splats(random.uniform(0.1, 0.3, (80, 3)) + np.array([distance, 0, 0]), 0.001)
    write_splats(path := f"{tmp_path}/scan{ending}", join([large, small]))
    found = read_splats(path)
    assert (abs(found.positions[found.opacities > 0, 0] - distance) < 0.01 * distance).sum() == 80
