"""Each writer, through our readers and through splat-transform's."""

import gzip
import json
import shutil
import struct
import subprocess

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from plyfile import PlyData

from support import reference
from support.checks import assert_same
from support.reference import covariances, psnr
from support.scenes import C0, affine, outside_camera, plain_splats, random_splats
from support.usd import USD_ENDINGS
from support.writers import ksplat_file, ply_columns
from tilesplat.backend import Instance, SplatError, read_splats, write_splats
from tilesplat.backend.exporting import WRITERS, sog_levels
from tilesplat.backend.formats.palette import palette_for
from tilesplat.backend.model.axes import upright_turn
from tilesplat.backend.model.bake import baked, baked_copies
from tilesplat.backend.model.traits import Traits

# Half a step of each format, for random_splats: position, log scale, turn, opacity, colour, SH.
STEPS = {
    ".ply": (0, 1e-6, 1e-6, 1e-7, 0, 0),
    ".glb": (0, 0, 1e-6, 0, 0, 0),
    ".splat": (0, 0, 0.01, 0.002, 0.002, None),
    ".compressed.ply": (1e-3, 0.003, 0.003, 0.002, 0.002, 0.016),
    ".spz": (1e-6, 0.032, 0.003, 0.002, 0.004, 0.004),
    ".sog": (1e-4, 0.03, 0.01, 0.002, 0.005, 0.03),
    **dict.fromkeys(USD_ENDINGS, (0, 0, 1e-6, 0, 0, 0)),
}
READ_BY_SPLAT_TRANSFORM = [ending for ending in STEPS if not ending.startswith(".usd")]
each_format = pytest.mark.parametrize("ending", STEPS)


def assert_close(found, wanted, steps):
    """Formats may reorder splats, so they are matched by position."""
    assert len(found) == len(wanted)
    distances = np.linalg.norm(found.positions[None] - wanted.positions[:, None], axis=2)
    found = found.take(distances.argmin(axis=1))
    signs = np.sign((found.rotations * wanted.rotations).sum(axis=1, keepdims=True))
    errors = [
        found.positions - wanted.positions,
        np.log(found.scales / wanted.scales),
        signs * found.rotations - wanted.rotations,
        found.opacities - wanted.opacities,
        C0 * (found.sh[:, 0] - wanted.sh[:, 0]),
        0 if steps[5] is None else found.sh[:, 1:] - wanted.sh[:, 1:],
    ]
    worst = [np.abs(error).max(initial=0) for error in errors]
    assert all(error <= (step or 0) for error, step in zip(worst, steps, strict=True)), worst


@each_format
@given(count=st.integers(1, 600), degree=st.integers(0, 3), flag=st.booleans())
def test_a_round_trip_keeps_the_formats_precision(tmp_path_factory, ending, count, degree, flag):
    path = tmp_path_factory.getbasetemp() / f"my скан{ending.upper()}"
    splats = random_splats(count, degree, seed=count).replace(traits=Traits(antialiased=flag))
    notes = write_splats(path, splats)
    found = read_splats(path)
    assert_close(found, splats, STEPS[ending])
    assert found.antialiased == (flag and ending != ".splat")
    assert len(notes) == (flag + bool(degree) if ending == ".splat" else 0)


@pytest.mark.skipif(not shutil.which("splat-transform"), reason="splat-transform is not installed")
@pytest.mark.parametrize("ending", [*READ_BY_SPLAT_TRANSFORM, "0.ksplat", "1.ksplat", "2.ksplat"])
def test_splat_transform_reads_the_same_values(tmp_path, ending):
    path = tmp_path / f"scan{ending}"
    if ending in STEPS:
        write_splats(path, random_splats(700).replace(traits=Traits(antialiased=True)))
    else:
        path.write_bytes(ksplat_file(int(ending[0])))
    # It takes any SPZ to have -Y up, against the specification and whatever the file says.
    turn = ["--rotate", "180,0,0"] if ending == ".spz" else []
    command = ["splat-transform", "--quiet", "--gpu=cpu", path, *turn, tmp_path / "theirs.ply"]
    subprocess.run(command, check=True, timeout=120)
    theirs, ours = read_splats(tmp_path / "theirs.ply"), read_splats(path)
    # It reads the bytes of a .splat's quaternion as v / 127.5 - 1.
    assert_close(theirs, ours, (1e-6, 1e-5, 0.01 if ending == ".splat" else 1e-5, 1e-6, 1e-6, 1e-6))
    assert theirs.antialiased == (ending in {".ply", ".compressed.ply", ".spz", ".sog"})


def test_a_ply_has_inrias_columns_and_finite_values(tmp_path):
    write_splats(path := tmp_path / "scan.ply", splats := random_splats(20))
    rows, wanted = PlyData.read(path)["vertex"].data, ply_columns(splats)
    assert rows.dtype.names == (*"xyz", "nx", "ny", "nz", *list(wanted)[3:])
    for name, values in wanted.items():
        np.testing.assert_allclose(rows[name], values, atol=1e-5)
    for opacities in [0, 1], [0.5, 1.5]:
        extreme = plain_splats(np.zeros((2, 3)), (0, 1e-20, 1e20), opacities=opacities)
        write_splats(path := tmp_path / f"{opacities}.ply", extreme)
        assert np.isfinite(PlyData.read(path)["vertex"].data.tolist()).all()
        assert_same(read_splats(path), extreme)


@each_format
@pytest.mark.parametrize("up", [(0.0, 0.0, 1.0), (0.0, 0.6, 0.8), (0.0, 0.0, -1.0)])
def test_a_scan_stands_the_same_way_up_in_every_format(tmp_path, ending, up):
    write_splats(path := tmp_path / f"scan{ending}", plain_splats(up).replace(traits=Traits(up=up)))
    found = read_splats(path)
    assert upright_turn(found.traits.up)[:3, :3] @ found.positions[0] == pytest.approx(
        [0, 0, 1], abs=1e-5
    )


@each_format
def test_linear_colours_look_the_same_in_every_format(tmp_path, ending):
    splats = plain_splats((0, 0, 0), colours=0.2140).replace(traits=Traits(linear=True))
    write_splats(path := tmp_path / f"scan{ending}", splats)
    assert C0 * read_splats(path).in_srgb().sh == pytest.approx(0, abs=0.004)


@each_format
def test_an_empty_scan_is_written_or_refused(tmp_path, ending):
    path = tmp_path / f"scan{ending}"
    if ending in {".splat", ".sog", ".glb", *USD_ENDINGS}:
        with pytest.raises(SplatError, match="empty scan"):
            write_splats(path, random_splats(0))
    else:
        write_splats(path, random_splats(0))
        assert len(read_splats(path)) == 0


def test_a_failed_write_harms_no_file_and_leaves_none(tmp_path, monkeypatch):
    def fill_the_disk(path, splats):
        path.write_bytes(b"half")
        raise OSError(28, "No space left on device")

    (path := tmp_path / "scan.ply").write_text("precious")
    monkeypatch.setitem(WRITERS, ".ply", WRITERS[".ply"]._replace(write=fill_the_disk))
    with pytest.raises(SplatError, match=r"scan\.ply: No space left"):
        write_splats(path, random_splats())
    assert [each.read_text() for each in tmp_path.iterdir()] == ["precious"]


def test_a_file_that_is_replaced_keeps_its_permissions(tmp_path):
    (path := tmp_path / "scan.ply").touch(0o600)
    before = path.stat().st_mode
    write_splats(path, random_splats())
    assert (path.stat().st_mode, len(read_splats(path))) == (before, 300)


def test_a_large_scans_palette_fits_its_labels_and_stays_near():
    random = np.random.default_rng(0)
    vectors = (random.normal(size=(80_000, 3)) @ random.normal(size=(3, 9))).astype(np.float32)
    entries, labels = palette_for(vectors)
    assert len(entries) <= 1 << 16
    assert (entries[labels] - vectors).std() < 0.02 * vectors.std()


TURN = reference.rotation_matrices(np.array([[0.3, -0.5, 0.7, 0.2]]))[0]


@pytest.mark.parametrize(
    ("linear", "degree"),
    [
        (1.3 * TURN, 3),
        (TURN * (-1, 1, 1), 3),
        (np.diag([1, -1, -1]), 3),
        (TURN * (0.5, -1, 1.5), 0),
        (TURN * (1, 0, 1), 0),
    ],
)
def test_a_baked_transform_gives_the_same_picture(linear, degree):
    splats, matrix = random_splats(degree=degree), affine(linear, (0.2, 0, 0.1))
    result = baked(splats, matrix)
    np.testing.assert_allclose(
        covariances(result), linear @ covariances(splats) @ linear.T, atol=1e-7
    )
    pictures = [
        reference.draw([each], outside_camera())
        for each in (Instance(result), Instance(splats, matrix))
    ]
    assert psnr(*pictures) > 100


def test_sh_under_an_uneven_scale_are_nearer_than_if_they_were_only_turned():
    splats, matrix = random_splats(), affine(TURN * (0.8, 1, 1.2))
    fitted = baked(splats, matrix)
    turned = fitted.replace(sh=baked(splats, affine(TURN)).sh)
    exact = reference.draw([Instance(splats, matrix)], outside_camera())
    near, far = (
        psnr(reference.draw([Instance(each)], outside_camera()), exact) for each in (fitted, turned)
    )
    assert near > max(far, 35)


@pytest.mark.parametrize(("count", "copies"), [(1, 70), (130, 70), (9000, 2)])
def test_many_copies_are_each_baked_by_their_own_matrix(count, copies):
    random = np.random.default_rng(count)
    splats = random_splats(count)
    turns = reference.rotation_matrices(random.normal(size=(copies, 4)))
    linears = turns * random.uniform(0.5, 2, (copies, 1, 1))
    linears[1::2] *= (1, -2, 0.5)
    moves = random.normal(size=(copies, 3))
    result = baked_copies(splats, np.array(list(map(affine, linears, moves))))
    wanted = linears[:, None] @ covariances(splats) @ linears[:, None].mT
    np.testing.assert_allclose(covariances(result), wanted.reshape(-1, 3, 3), atol=1e-6)
    places = splats.positions @ linears.mT + moves[:, None]
    np.testing.assert_allclose(result.positions, places.reshape(-1, 3), atol=1e-6)
    # The first band is a vector, which turns.
    vectors = result.sh.reshape(copies, count, 16, 3)[::2, :, [3, 1, 2]] * [[-1], [-1], [1]]
    before = splats.sh[:, [3, 1, 2]] * [[-1], [-1], [1]]
    np.testing.assert_allclose(vectors, turns[::2, None] @ before, atol=1e-5)


def test_an_spz_has_y_up_and_says_so(tmp_path):
    write_splats(path := tmp_path / "scan.spz", plain_splats((1, -3, 2)))
    data = gzip.decompress(path.read_bytes())
    stored = [int.from_bytes(data[at : at + 3], "little", signed=True) for at in (16, 19, 22)]
    assert np.divide(stored, 2 ** data[13]).tolist() == [1, 3, -2]
    assert struct.unpack("<3I", data[-12:]) == (0xADBE0003, 4, 4)


def test_a_sog_in_levels_has_every_splat_of_each_level_in_one_box(tmp_path, monkeypatch):
    monkeypatch.setattr(sog_levels, "_BOX_SPLATS", 700)
    monkeypatch.setattr(sog_levels, "_FILE_SPLATS", 1500)
    splats = random_splats(4001, 1).replace(traits=Traits(antialiased=True, comments=("CC0",)))
    write_splats(path := tmp_path / "new folder" / "lod-meta.json", splats)
    found = read_splats(path.parent)
    assert_close(found, splats, STEPS[".sog"])
    assert (found.antialiased, found.traits.comments) == (True, ("CC0",))

    meta = json.loads(path.read_text())
    files = [read_splats(path.parent / name).positions for name in meta["filenames"]]
    unused = [np.ones(len(file), int) for file in files]
    counts = [0] * meta["lodLevels"]
    nodes = [meta["tree"]]
    for node in nodes:
        low, high = np.array(node["bound"]["min"]), np.array(node["bound"]["max"])
        for child in node.get("children", []):
            assert (child["bound"]["min"] >= low).all() and (child["bound"]["max"] <= high).all()
            nodes.append(child)
        for level, run in node.get("lods", {}).items():
            rows = slice(run["offset"], run["offset"] + run["count"])
            assert ((low <= files[run["file"]][rows]) & (files[run["file"]][rows] <= high)).all()
            unused[run["file"]][rows] -= 1
            counts[int(level)] += run["count"]
    assert counts == meta["counts"] == [4001, 2000, 1000]
    assert len(files) > 3 and not np.concatenate(unused).any()
    if shutil.which("splat-transform"):
        command = ["splat-transform", "-q", path, "--select-lod", "0", tmp_path / "theirs.ply"]
        subprocess.run(command, check=True, timeout=120)
        assert_close(read_splats(tmp_path / "theirs.ply"), found, (1e-6, 1e-5, 1e-5, *[1e-6] * 3))


def test_a_scan_that_came_from_a_sog_keeps_its_palette():
    random = np.random.default_rng(0)
    vectors = random.normal(size=(30_000, 9)).astype(np.float32)[
        random.integers(30_000, size=90_000)
    ]
    entries, labels = palette_for(vectors)
    assert np.array_equal(entries[labels], vectors)


def test_levels_leave_nothing_of_the_scan_that_they_replace_and_all_else(tmp_path):
    write_splats(path := tmp_path / "lod-meta.json", random_splats(4001, 1))
    (tmp_path / "2_0" / "mine.txt").touch()
    write_splats(path, random_splats(5, 0))
    left = {file.relative_to(tmp_path).as_posix() for file in tmp_path.rglob("*")}
    pictures = {f"0_0/{name}.webp" for name in ("means_l", "means_u", "quats", "scales", "sh0")}
    assert left == pictures | {"lod-meta.json", "0_0", "0_0/meta.json", "2_0", "2_0/mine.txt"}
