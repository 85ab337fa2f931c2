import base64
import gzip
import json
import struct
from urllib.parse import quote

import numpy as np
import pytest
import zstandard
from plyfile import PlyData, PlyElement

from support.checks import assert_same, refusal
from support.links import symlink
from support.reference import covariances
from support.scenes import C0, plain_splats, random_splats
from support.writers import (
    gltf_parts,
    ksplat_file,
    ply_columns,
    sog_files,
    spz_file,
    webp,
    write_columns,
    write_folder,
    write_ply,
    write_zip,
)
from tilesplat.backend import link_splats, read_splats
from tilesplat.backend.formats import scan_name, up_note

TRIANGLE = PlyElement.describe(np.array([([0, 1, 2],)], [("vertex_indices", "i4", 3)]), "face")
EXTRA = PlyElement.describe(np.ones(3, [("version", "u2")]), "version")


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
    (path := tmp_path / "мой скан.PLY").write_bytes(
        header.replace(b"\n", b" \r\n") + body + b"tail"
    )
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


def test_quaternions_are_normalised():
    splats = plain_splats(np.zeros((4, 3)), rotations=np.outer([1, 1e-30, 1e30, 0], (0, 3, 0, 4)))
    np.testing.assert_allclose(splats.rotations, [*[(0, 0.6, 0, 0.8)] * 3, (1, 0, 0, 0)])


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
        ("scan.obj", b"v 0 0 0", "not a splat scan"),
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


def dialect(tmp_path, drop=(), comments=(), after=(), **added):
    columns = ply_columns(plain_splats((1, 2, 3), (0.3, 0.4, 1.2), (1, 0.2, 0), 0.5))
    columns = {name: values for name, values in columns.items() if name not in drop}
    columns |= {name: [value] for name, value in added.items()}
    return read_splats(write_columns(tmp_path / "a.ply", columns, comments=comments, after=after))


def test_ply_dialects(tmp_path):
    assert dialect(tmp_path, opacity_linear=1.5).opacities == [1.5]
    assert dialect(tmp_path, ["opacity"], opacity_linear=0.25).opacities == [0.25]
    assert dialect(tmp_path, ["scale_2"]).scales[0] == pytest.approx([0.3, 0.4, 0])
    mip = dialect(tmp_path, filter_3D=0.4)
    widened = np.array([0.5, 0.32**0.5, 1.6**0.5])
    assert mip.scales[0] == pytest.approx(widened)
    assert (mip.opacities[0], mip.antialiased) == (
        pytest.approx(0.5 * 0.144 / widened.prod()),
        True,
    )
    assert dialect(tmp_path, red=0, green=0, blue=0).sh[0, 0, 0] == pytest.approx(0.5 / C0)
    space = PlyElement.describe(np.ones(1, [("color_space", "u1")]), "color_space")
    assert dialect(tmp_path, after=[EXTRA, space]).traits.linear


def test_ply_with_bytes_for_colours_or_cloudcompares_prefixes(tmp_path):
    wanted = plain_splats((1, 2, 3), colours=(1, 0.2, 0))
    columns = {k: v for k, v in ply_columns(wanted).items() if not k.startswith("f_dc")}
    kinds = [(name, "f4") for name in columns] + [(name, "u1") for name in ("red", "green", "blue")]
    rows = np.array([(*(each[0] for each in columns.values()), 255, 51, 0)], kinds)
    PlyData([PlyElement.describe(rows, "vertex")]).write(tmp_path / "rgb.ply")
    assert_same(read_splats(tmp_path / "rgb.ply"), wanted)
    for prefix in "scalar_", "scal_", "scalar_scal_":
        columns = {
            k if k in "xyz" else prefix + k: v for k, v in ply_columns(random_splats(5)).items()
        }
        assert_same(read_splats(write_columns(tmp_path / "cc.ply", columns)), random_splats(5))


@pytest.mark.parametrize(
    ("comments", "antialiased", "up"),
    [
        (["SplatRenderMode: MIP", "Vertical axis: y"], True, (0, -1, 0)),
        (["postshot.anti_aliasing=1", "Vertical Axis: z"], True, (0, 0, 1)),
        (["SplatRenderMode: mip", "SplatRenderMode: default"], False, (0, -1, 0)),
        (["Vertical axis: 0 1.0 0"], False, (0, 1, 0)),
        (["Vertical axis: 0 nan 0"], False, (0, -1, 0)),
    ],
)
def test_ply_comments(tmp_path, comments, antialiased, up):
    assert dialect(tmp_path, comments=comments).traits[:2] == (antialiased, up)


def test_degree_4_is_left_out_with_a_note(tmp_path):
    rest = {f"f_rest_{index}": index for index in range(72)}
    splats = dialect(tmp_path, **rest)
    assert splats.sh[0, 1:].tolist() == [[k, 24 + k, 48 + k] for k in range(15)]
    assert "degree 4" in splats.traits.notes[0]


def test_sog_in_levels_takes_each_leafs_finest_and_the_backdrop(tmp_path):
    for name in "fine", "coarse", "sky":
        write_folder(tmp_path / name, sog_files())
    run = {"offset": 1, "count": 1}
    leaves = [{"lods": {"1": run | {"file": 0}, "0": run | {"file": 1}}}, {"lods": {}}]
    meta = {"lodLevels": 2, "filenames": ["missing/meta.json", "fine/meta.json"]}
    meta |= {"environment": "sky/meta.json", "tree": {"children": leaves}}
    (path := tmp_path / "lod-meta.json").write_text(json.dumps(meta))
    assert read_splats(tmp_path).opacities.tolist() == [0, 1, 0]
    path.write_text(json.dumps(meta | {"environment": "../sky/meta.json"}))
    assert "outside its own folder" in refusal(path)


def test_a_link_does_not_lead_out_of_a_sogs_folder(tmp_path):
    folder = write_folder(tmp_path / "scan", sog_files())
    (folder / "quats.webp").rename(tmp_path / "elsewhere.webp")
    symlink(folder / "quats.webp", tmp_path / "elsewhere.webp")
    assert "outside its own folder" in refusal(folder / "meta.json")


def test_sog_version_3_has_its_own_turns_and_opacities(tmp_path):
    turns = webp([[[128, 128, 128, 255], [128, 255, 128, 255], [0] * 4]])
    files = sog_files() | with_meta(version=3, model="antialiased") | {"quats.webp": turns}
    splats = read_splats(write_folder(tmp_path / "scan", files))
    np.testing.assert_allclose(splats.rotations, [(1, 0, 0, 0), (0, 0, 1, 0)], atol=1e-6)
    assert (splats.opacities.tolist(), splats.antialiased) == ([1.5625, 0], True)


@pytest.mark.parametrize("level", [0, 1, 2])
def test_ksplat(tmp_path, level):
    (path := tmp_path / "scan").write_bytes(ksplat_file(level))
    splats = read_splats(path)
    np.testing.assert_allclose(splats.positions, [(1, 2, 3), (11, 2, 2), (-4, 0, 1)] * 2, atol=1e-4)
    np.testing.assert_allclose(splats.scales[5], (0.5, 0.25, 2))
    np.testing.assert_allclose(splats.rotations[5], (0.5, -0.5, 0.5, 0.5))
    np.testing.assert_allclose(
        [*0.5 + C0 * splats.sh[5, 0], splats.opacities[5]], (1, 0.2, 0, 0.4), atol=1e-6
    )
    stored = [[0, 3, 6], [1, 4, 7], [2, 5, 8], *([9 + k, 14 + k, 19 + k] for k in range(5))]
    np.testing.assert_allclose(splats.sh[5, 1:], np.array(stored) / 16 - 1, atol=1e-6)


@pytest.mark.parametrize(
    ("version", "axes", "signs"),
    [(1, None, (1, -1, -1)), (2, None, (1, -1, -1)), (3, None, (1, 1, 1)), (4, None, (1, 1, 1)),
     (2, 6, (1, 1, 1)), (3, 4, (1, -1, -1)), (4, 7, (-1, -1, 1))],
)  # fmt: skip
def test_spz(tmp_path, version, axes, signs):
    (path := tmp_path / "scan.ply").write_bytes(spz_file(version, axes))
    splats, (x, y, z) = read_splats(path), signs
    np.testing.assert_allclose(splats.positions, [np.multiply((1.5, -2, 3), signs)])
    assert (splats.opacities[0], splats.antialiased) == (pytest.approx(0.2), True)
    # A quarter turn about Z swaps the first two scales.
    np.testing.assert_allclose(covariances(splats)[0], np.diag(np.exp([-2, 0, -4])), atol=0.02)
    np.testing.assert_allclose(splats.sh[0, 0], np.array([0.5, -0.3, -0.5]) / 0.15, 1e-5)
    np.testing.assert_allclose(
        splats.sh[0, 1:], np.arange(1, 10).reshape(3, 3) / 128 * [[y], [z], [x]], 1e-5
    )


def test_an_spz_that_is_too_new_or_too_large_is_refused_unread(tmp_path):
    for version, count, cause in (
        (5, 1, "version 5"),
        (3, 2**32 - 1, "limit"),
        (3, 10**8, "cut short"),
    ):
        header = struct.pack("<4sII4B", b"NGSP", version, count, 3, 12, 0, 0)
        (path := tmp_path / "scan.spz").write_bytes(gzip.compress(header + bytes(99)))
        assert cause in refusal(path)


@pytest.mark.parametrize("where", ["inline", "sub folder/ü.bin"])
def test_gltf_honours_nodes_strides_indices_and_normalised_types(tmp_path, where):
    description, data = gltf_parts()
    inline = f"data:application/octet-stream;base64,{base64.b64encode(data).decode()}"
    description["buffers"][0]["uri"] = inline if where == "inline" else quote(where)
    write_folder(tmp_path / "sub folder", {"ü.bin": data})
    (path := tmp_path / "scan.gltf").write_text(json.dumps(description))
    splats = read_splats(path)
    # (1, 0, 0), doubled, turned to +Y, moved along Z, and then turned about Z into INRIA's axes.
    np.testing.assert_allclose(splats.positions, [(0, -2, 5)], atol=1e-6)
    np.testing.assert_allclose(covariances(splats)[0], np.diag([4, 1, 16]), atol=1e-5)
    assert splats.opacities == pytest.approx([0.2])
    np.testing.assert_allclose(0.5 + C0 * splats.sh[0, 0], (1, 0, 0.4), atol=1e-6)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"buffers": [{"uri": "../secret.bin"}]}, "outside its own folder"),
        ({"buffers": [{"uri": "file:///etc/passwd"}]}, "outside its own folder"),
        ({"buffers": [{"uri": "gone.bin"}]}, "gone.bin is missing"),
        ({"nodes": [{"children": [0]}]}, "more than one parent"),
        ({"meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}]}, "holds no splats"),
        ({"asset": {"version": "3.0"}}, "version 3.0"),
    ],
)
def test_a_bad_gltf_names_its_cause(tmp_path, changes, cause):
    (path := tmp_path / "scan.gltf").write_text(json.dumps(gltf_parts()[0] | changes))
    assert cause in refusal(path)


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("scans/room.compressed.ply", "room"),
        ("scans/room/meta.json", "room"),
        ("scans/room/lod-meta.json", "room"),
        ("scans/room/0_0/meta.json", "room"),
        ("scans/2026_05/meta.json", "2026_05"),
    ],
)
def test_a_scan_is_named_after_its_file_or_its_folder(path, name):
    assert scan_name(path) == name


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("wrap", [zstandard.compress, bytes], ids=["zstd", "bare"])
def test_an_spz_in_another_wrapper_is_the_same_scan(tmp_path, version, wrap):
    (plain := tmp_path / "gzip.spz").write_bytes(spz_file(version))
    (other := tmp_path / "other.spz").write_bytes(wrap(gzip.decompress(spz_file(version))))
    assert_same(read_splats(other), read_splats(plain))
    other.write_bytes(other.read_bytes()[:-9])
    assert "cut short" in refusal(other)


@pytest.mark.parametrize(
    ("version", "axes", "assumed"),
    [(2, None, "+Y"), (3, None, "-Y"), (4, None, "-Y"), (3, 7, None)],
)
def test_up_is_one_of_the_files_own_axes_and_an_assumed_one_is_told(
    tmp_path, version, axes, assumed
):
    (path := tmp_path / "scan.spz").write_bytes(spz_file(version, axes))
    note = up_note(read_splats(path))
    assert f"{assumed} was assumed" in note if assumed else note is None
    for read in read_splats, link_splats:
        for up, height in ("+X", 1.5), ("+Y", -2), ("-Y", 2), ("-Z", -3):
            splats = read(path, up)
            assert (splats.positions[0] @ splats.traits.up, up_note(splats)) == (height, None)


@pytest.mark.parametrize(
    "names",
    [
        ("trbf_center", "trbf_scale", "motion_0", "omega_0"),
        ("t", "t_scale", "motion_0", "motion_1"),
        ("t", "scale_t", "rot_r_0"),
        ("time", "duration"),
        ("time", "vx", "vy", "vz"),
        ("t", "velocity_x"),
    ],
)
def test_a_4d_scan_is_named_and_refused(tmp_path, names):
    columns = ply_columns(random_splats(3)) | dict.fromkeys(names, np.ones(3))
    assert "4D scan" in refusal(write_columns(tmp_path / "scan.ply", columns))
