import json
import struct

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from plyfile import PlyData, PlyElement

from support.scenes import plain_splats, random_splats
from support.writers import (
    ply_columns,
    sog_files,
    webp,
    write_columns,
    write_folder,
    write_ply,
    write_zip,
)
from tilesplat.backend import SplatError, read_cameras, read_splats
from tilesplat.backend.formats import ply

FIELDS = "positions", "scales", "rotations", "opacities", "sh"
TRIANGLE = PlyElement.describe(np.array([([0, 1, 2],)], [("vertex_indices", "i4", 3)]), "face")
EXTRA = PlyElement.describe(np.ones(3, [("version", "u2")]), "version")


def assert_same(found, expected):
    for field in FIELDS:
        np.testing.assert_allclose(getattr(found, field), getattr(expected, field), 1e-5, 1e-7)


def refusal(path, read=read_splats):
    with pytest.raises(SplatError) as caught:
        read(path)
    message = str(caught.value)
    assert message.startswith(str(path))
    assert "\n" not in message
    return message.removeprefix(str(path))


@pytest.mark.parametrize("degree", range(4))
@pytest.mark.parametrize("count", [0, 1, 5000])
def test_ply_of_each_degree(tmp_path, degree, count):
    splats = random_splats(count, degree)
    assert_same(read_splats(write_ply(tmp_path / "scan.ply", splats)), splats)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"text": True},
        {"byte_order": ">"},
        {"dtype": "f8"},
        {"before": [EXTRA], "after": [TRIANGLE]},
    ],
    ids=str,
)
def test_ply_properties_are_found_by_name_in_any_encoding(tmp_path, options):
    splats = random_splats(20)
    columns = dict(sorted((ply_columns(splats) | {"nx": np.zeros(20)}).items()))
    assert_same(read_splats(write_columns(tmp_path / "scan.ply", columns, **options)), splats)


def test_ply_with_crlf_a_comment_in_any_script_trailing_bytes_and_an_odd_name(tmp_path):
    splats = random_splats(20)
    header, end, body = write_ply(tmp_path / "a", splats).read_bytes().partition(b"end_header\n")
    header = header.replace(b"element", "comment Größe 扫描\nelement".encode()) + end
    (path := tmp_path / "мой скан.PLY").write_bytes(header.replace(b"\n", b"\r\n") + body + b"tail")
    assert_same(read_splats(path), splats)


def test_infinite_logits_are_ordinary_and_damaged_splats_are_dropped_and_counted(tmp_path):
    columns = {name: np.array(values) for name, values in ply_columns(random_splats(8)).items()}
    columns["opacity"][:3] = np.inf, -np.inf, -200
    columns["scale_1"][0] = -np.inf
    for row, name in enumerate(["x", "opacity", "rot_2", "f_rest_44"], start=3):
        columns[name][row] = np.nan
    columns["scale_0"][7] = 1000
    splats = read_splats(write_columns(tmp_path / "scan.ply", columns))
    assert (splats.opacities.tolist(), splats.scales[0, 1], splats.dropped) == ([1, 0, 0], 0, 5)


def test_a_written_ply_holds_the_columns_of_the_format(tmp_path):
    ply.write_ply(tmp_path / "scan.ply", splats := random_splats(20))
    rows, wanted = PlyData.read(tmp_path / "scan.ply")["vertex"].data, ply_columns(splats)
    assert sorted(rows.dtype.names) == sorted(wanted)
    for name, values in wanted.items():
        np.testing.assert_allclose(rows[name], values, atol=1e-5)


def test_quaternions_are_normalised():
    splats = plain_splats(np.zeros((2, 3)), rotations=[(0, 3, 0, 4), (0, 0, 0, 0)])
    np.testing.assert_allclose(splats.rotations, [(0, 0.6, 0, 0.8), (1, 0, 0, 0)])


def splat_row():
    return struct.pack("<6f8B", 1, 2, 3, 0.1, 0.2, 0.3, 255, 51, 0, 102, 176, 128, 64, 128)


def test_splat(tmp_path):
    (path := tmp_path / "scan.SPLAT").write_bytes(splat_row())
    expected = plain_splats((1, 2, 3), (0.1, 0.2, 0.3), (1, 0.2, 0), 0.4, (0.6, 0, -0.8, 0))
    assert_same(read_splats(path), expected)


SOG_FORMS = {
    "folder": lambda folder: write_folder(folder / "scan", sog_files()),
    "meta": lambda folder: write_folder(folder / "scan", sog_files()) / "meta.json",
    "zip": lambda folder: write_zip(folder / "scan.sog", sog_files()),
    "zipped folder": lambda folder: write_zip(folder / "scan.zip", sog_files(), "scan/"),
}


@pytest.mark.parametrize("form", SOG_FORMS)
def test_sog(tmp_path, form):
    splats = read_splats(SOG_FORMS[form](tmp_path))
    one, two, half = np.e - 1, np.e**2 - 1, np.sqrt(0.5)
    np.testing.assert_allclose(splats.positions, [(-one, two, 0), (one, -two, one)], 1e-6)
    np.testing.assert_allclose(splats.scales, np.exp([(0, -1, -2), (-3, -3, -3)]), 1e-6)
    np.testing.assert_allclose(
        splats.rotations, [(half, half, 0, 0), (0, 0, half, -half)], 0, 0.003
    )
    assert splats.opacities.tolist() == [1, 0]
    np.testing.assert_allclose(splats.sh[:, 0], [(0.1, 0.2, 0.3), (0.4, 0.5, 0.6)], 1e-6)
    steps = np.arange(1, 10).reshape(3, 3)
    np.testing.assert_allclose(splats.sh[:, 1:], [steps / 100, steps / 1000], 1e-6)


def with_meta(**changes):
    return {"meta.json": json.dumps(json.loads(sog_files()["meta.json"]) | changes).encode()}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"quats.webp": None}, "quats.webp is missing"),
        ({"sh0.webp": sog_files()["sh0.webp"][:30]}, "sh0.webp is damaged"),
        ({"sh0.webp": webp(np.zeros((1100, 1100, 4)))}, "far larger"),
        ({"meta.json": b'{"version": 2, "cou'}, "cut short"),
        ({"meta.json": b"[]"}, "does not describe"),
        (with_meta(count=4), "promises 4 splats"),
        (with_meta(count=10**12), "limit"),
        (with_meta(version=9), "version 9"),
        (with_meta(scales={"files": ["scales.webp"]}), "'codebook' is missing"),
        (with_meta(quats={"files": ["../quats.webp"]}), "outside its own folder"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_sog_names_its_cause(tmp_path, changes, cause):
    files = {name: data for name, data in (sog_files() | changes).items() if data}
    assert cause in refusal(write_folder(tmp_path / "scan", files) / "meta.json")
    assert cause in refusal(write_zip(tmp_path / "scan.sog", files))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("scan.ply", None, "No such file"),
        ("scan.ply", b"", "empty"),
        ("scan.splat", b"", "empty"),
        ("scan.splat", splat_row() + b"cut", "cut short"),
        ("scan.splat", b"<!DOCTYPE html>".ljust(64), "web page"),
        ("scan.ply", b"version https://git-lfs.github.com/spec/v1", "Git LFS"),
        ("scan.ply", b"solid cube", "not a PLY"),
        ("scan.ply", b"ply\nformat ascii 1.0\nelement vert", "header is damaged or cut short"),
        ("scan.sog", b"PK\x03\x04 and no more", "cut short"),
        ("scan.obj", b"v 0 0 0", "not a Gaussian"),
    ],
)
def test_a_bad_file_names_its_cause(tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    assert cause in refusal(tmp_path / name)


def test_a_ply_that_is_no_scan_says_what_it_is(tmp_path):
    points, path = dict.fromkeys("xyz", np.zeros(3)), tmp_path / "scan.ply"
    assert "plain point cloud" in refusal(write_columns(path, points))
    assert "a mesh" in refusal(write_columns(path, points, after=[TRIANGLE]))
    for lost, cause in ("rot_3", "lack the properties rot_3"), ("f_rest_7", "44 f_rest"):
        columns = ply_columns(random_splats(3))
        del columns[lost]
        assert cause in refusal(write_columns(path, columns))


@pytest.mark.parametrize("text", [False, True])
def test_a_ply_that_holds_less_than_it_promises(tmp_path, text):
    path = write_columns(tmp_path / "scan.ply", ply_columns(random_splats(9)), text=text)
    whole = path.read_bytes()
    for damaged in whole[:-300], whole.replace(b"vertex 9", b"vertex 99999999999"):
        path.write_bytes(damaged)
        assert "cut short" in refusal(path)


@pytest.mark.parametrize("name", ["binary.ply", "text.ply", "scan.sog", "meta.json"])
@settings(max_examples=150)
@given(place=st.floats(0, 1), patch=st.binary(max_size=3), cut=st.booleans())
def test_any_damage_gives_a_scan_or_a_splat_error(tmp_path_factory, name, place, patch, cut):
    folder = write_folder(tmp_path_factory.getbasetemp() / "damaged", sog_files())
    path = folder / name
    if name.endswith(".ply"):
        write_columns(path, ply_columns(random_splats(2, 0)), text=name == "text.ply")
    elif name.endswith(".sog"):
        write_zip(path, sog_files())
    data = path.read_bytes()
    at = int(place * len(data))
    path.write_bytes(data[:at] + patch + (b"" if cut else data[at + len(patch) :]))
    try:
        splats = read_splats(path)
    except SplatError as error:
        assert "\n" not in str(error)
    else:
        assert all(np.isfinite(getattr(splats, field)).all() for field in FIELDS)


def test_inria_cameras_are_camera_to_world(tmp_path):
    looking_along_x = [[0, 0, 1], [0, 1, 0], [-1, 0, 0]]
    entry = {"img_name": "a", "width": 40, "height": 30, "fx": 50, "fy": 60}
    entry |= {"position": [1, 2, 3], "rotation": looking_along_x}
    (path := tmp_path / "cameras.json").write_text(json.dumps([entry, entry | {"near": 0.2}]))
    first, second = read_cameras(path)
    assert (first.world_to_camera @ (6, 2, 2, 1)).tolist() == [1, 0, 5, 1]
    assert (first.name, first.fx, first.fy, first.cx, first.cy) == ("a", 50, 60, 20, 15)
    assert (first.near, second.near) == (0.01, 0.2)
    path.write_text('[{"width": 4}]')
    assert "'height' is missing" in refusal(path, read_cameras)
