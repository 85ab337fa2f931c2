"""A scan's training pixel goes through edits and files."""

import json

import numpy as np
import pytest

from support.distance import BUSH, KNOWN_BUSH, PIXEL
from support.scenes import affine
from support.writers import ply_columns, sog_files, write_folder, write_ply, write_typed
from tilesplat.backend import read_splats, write_splats
from tilesplat.backend.exporting.writing import write_placed
from tilesplat.backend.lod.simplify import simplified
from tilesplat.backend.model.bake import baked
from tilesplat.backend.model.splats import join
from tilesplat.backend.model.training_pixel import TrainingPixel

ESTIMATE = np.median(np.sort(BUSH.scales)[:, 1]) / 2
STATED = TrainingPixel(3 * PIXEL, 1e-3)
HOLDING = [".ply", ".compressed.ply", ".sog", "lod-meta.json", ".glb", ".usdc"]


def path_for(ending, folder):
    return folder / (f"scan{ending}" if ending[0] == "." else f"scan/{ending}")


def test_it_is_estimated_as_a_file_is_read_and_follows_no_edit(tmp_path):
    scan = read_splats(write_ply(tmp_path / "scan.ply", BUSH))
    edits = scan.take(scan.scales[:, 1] > PIXEL), scan.replace(scales=9 * scan.scales)
    for each in scan, *edits, simplified(scan, 100):
        assert each.training_pixel == pytest.approx((ESTIMATE, 1), rel=1e-4)


@pytest.mark.parametrize("ending", HOLDING)
@pytest.mark.parametrize("scale", [1, 5])
def test_a_file_holds_it_at_the_scans_scale(ending, scale, tmp_path):
    path = path_for(ending, tmp_path)
    write_placed(path, BUSH.with_traits(training_pixel=STATED), affine([scale] * 3))
    found = read_splats(path)
    assert found.training_pixel == pytest.approx((scale * STATED.size, STATED.angle), rel=1e-5)
    write_splats(tmp_path / "again.ply", found)
    assert read_splats(tmp_path / "again.ply").traits.comments[0].startswith("Training pixel")


@pytest.mark.parametrize("ending", [".spz", ".splat"])
def test_a_format_that_cannot_hold_it_says_so(ending, tmp_path):
    path = path_for(ending, tmp_path)
    assert "training pixel" in str(write_splats(path, BUSH.with_traits(training_pixel=STATED)))
    assert "training pixel" not in str(write_splats(path, BUSH.with_training_pixel()))


def test_an_unedited_scan_gains_no_statement(tmp_path):
    write_splats(tmp_path / "out.ply", read_splats(write_ply(tmp_path / "in.ply", BUSH)))
    assert b"raining" not in (tmp_path / "out.ply").read_bytes()


def test_joined_parts_keep_theirs_through_a_ply_and_a_merge(tmp_path):
    joined = join([KNOWN_BUSH, baked(KNOWN_BUSH, affine([8] * 3, (50, 0, 0))), BUSH])
    sizes = np.repeat([PIXEL, 8 * PIXEL, ESTIMATE], len(BUSH))
    assert write_splats(tmp_path / "scan.ply", joined) == []
    found = read_splats(tmp_path / "scan.ply")
    assert found.extras == {}
    assert found.training_pixels[:, 0] == pytest.approx(sizes, rel=1e-5)
    merged = simplified(found, 900)
    is_large = merged.positions[:, 0] > 30
    assert np.median(merged.training_pixels[is_large, 0]) == pytest.approx(8 * PIXEL, rel=1e-3)
    assert "training pixel" in str(write_splats(tmp_path / "scan.glb", joined))
    assert found.take(slice(len(BUSH))).training_pixels is None


@pytest.mark.parametrize("words", ["-1 1", "0 0", "1e99 1", "1 7", "e e", "1", "small"])
def test_a_statement_that_makes_no_sense_is_ignored(words, tmp_path):
    comments = [f"Training pixel: {words}"]
    path = write_typed(tmp_path / "scan.ply", ply_columns(BUSH), comments=comments)
    assert read_splats(path).training_pixel.size == pytest.approx(ESTIMATE, rel=1e-4)


@pytest.mark.parametrize("value", [None, "ab", [1], {"a": 1}, [[1, 2], 3], [1e300, 1]])
def test_so_is_any_other_value_in_a_sog(value, tmp_path):
    files = sog_files()
    files["meta.json"] = json.dumps(
        json.loads(files["meta.json"]) | {"training_pixel": value}
    ).encode()
    scan = read_splats(write_folder(tmp_path / "scan", files))
    assert scan.training_pixel == pytest.approx(scan.estimated_training_pixel)


def test_damaged_ones_among_a_plys_are_estimated(tmp_path):
    sizes = np.where(np.arange(len(BUSH)) % 2, 7, np.nan).astype(np.float32)
    columns = {"training_pixel_size": sizes, "training_pixel_angle": np.ones_like(sizes)}
    scan = read_splats(write_typed(tmp_path / "scan.ply", ply_columns(BUSH) | columns))
    assert scan.training_pixels[:2, 0] == pytest.approx((ESTIMATE, 7), rel=0.05)
