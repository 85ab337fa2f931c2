"""What a file has besides its splats: other properties, comments, and its place on a map."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from plyfile import PlyData

from support.checks import assert_same, refusal
from support.scenes import plain_splats, random_splats
from support.usd import USD_ENDINGS
from support.writers import ply_columns, write_columns, write_typed
from tilesplat.backend import Camera, Renderer, link_splats, read_splats, write_splats
from tilesplat.backend.model.axes import upright_turn
from tilesplat.backend.model.traits import Traits

TILE = ["epsg 32633", "offsetx 500123.4000000000233", "offsety=4649876.5", "offsetz 30"]
ON_THE_MAP = np.array([500_123.4, 4_649_876.5, 30])
KEEPING_ALL = [".ply", ".compressed.ply", ".sog", "/lod-meta.json", ".glb", *USD_ENDINGS]
KINDS = "i1", "u1", "i2", "u2", "i4", "u4", "f4", "f8"


def converted(path, ending=".ply"):
    notes = write_splats(out := f"{path.parent}/out{ending}", read_splats(path))
    return out, notes


@settings(max_examples=20)
@given(seed=st.integers(0, 999), order=st.sampled_from("<>"), text=st.booleans())
def test_other_properties_go_from_ply_to_ply_in_their_own_types(
    tmp_path_factory, seed, order, text
):
    random = np.random.default_rng(seed)
    columns = ply_columns(random_splats(9, 1))
    columns["x"] = np.where(np.arange(9) == 4, np.nan, columns["x"])
    others = {
        f"my_{kind}": random.uniform(0, 2**32, 9).astype(np.int64).astype(kind) for kind in KINDS
    }
    others |= {name: random.normal(size=9).astype("f4") for name in ("nx", "ny", "nz", "red")}
    others["time"] = 1.7e9 + random.random(9)
    path = tmp_path_factory.getbasetemp() / "labelled.ply"
    out, notes = converted(write_typed(path, columns | others, byte_order=order, text=text))
    rows = PlyData.read(out, mmap=False)["vertex"].data
    assert notes == []
    for name, values in others.items():
        assert (rows[name].dtype, rows[name].tolist()) == (
            values.dtype,
            np.delete(values, 4).tolist(),
        )


def test_normals_turn_with_the_scan_and_other_formats_say_what_they_lose(tmp_path):
    columns = ply_columns(plain_splats((0, 0, 1))) | {"nx": [0], "ny": [0], "nz": [1], "label": [3]}
    path = write_columns(tmp_path / "a.ply", columns, comments=["Vertical axis: z", "CC BY"])
    _, notes = converted(path, ".spz")
    assert ["label, normal" in notes[0], "comments" in notes[1]] == [True, True]
    splats = read_splats(path)
    write_splats(
        tmp_path / "b.ply", splats.with_traits(source=splats.traits.source._replace(format="spz"))
    )
    row = PlyData.read(tmp_path / "b.ply")["vertex"][0]
    assert [row[name] for name in ("y", "ny", "nz", "label")] == pytest.approx([-1, -1, 0, 3])


@pytest.mark.parametrize(
    "name", ["x", "opacity", "f_rest_0", "scalar_x", "motion_0", "a b\nend_header", ""]
)
def test_no_name_of_an_attribute_changes_the_splats(tmp_path, name):
    splats = random_splats(3, 0)
    (note,) = write_splats(tmp_path / "a.ply", splats.replace(extras={name: np.float32([7, 8, 9])}))
    found = read_splats(tmp_path / "a.ply")
    assert_same(found, splats)
    assert [values.tolist() for values in found.extras.values()] == [[7, 8, 9]]
    assert "is written as" in note


def test_comments_and_names_in_any_script_come_out_as_they_went_in(tmp_path):
    path = write_columns(tmp_path / "a.ply", ply_columns(random_splats(3)) | {"mine": 1})
    lines = [
        "comment © 扫描  x".encode(),
        b"comment Gr\xf6\xdfe",
        b"comment postshot.anti_aliasing=1",
    ]
    data = path.read_bytes().replace(b"element", b"\n".join([*lines, lines[0], b"element"]))
    path.write_bytes(data.replace(b"mine", "höhe%41".encode()))
    converted(path)
    header = (tmp_path / "out.ply").read_bytes().partition(b"end_header")[0].splitlines()
    assert [line for line in header if line.startswith(b"comment")] == [*lines, lines[0]]
    assert header[-1] == "property float höhe%41".encode()


@pytest.mark.parametrize("ending", KEEPING_ALL)
def test_a_licence_stays_with_the_scan(tmp_path, ending):
    comments = ("© Ünï, CC BY 4.0", 'a "second" line')
    write_splats(path := f"{tmp_path}/a{ending}", random_splats(3).with_traits(comments=comments))
    assert read_splats(path).traits.comments == comments


@pytest.mark.parametrize("ending", [".ply", ".compressed.ply"])
@given(
    words=st.lists(
        st.sampled_from(["\n", "\r", "\x0b", "\u2028", "end_header", "element face 1", "offsetx 5"])
        | st.sampled_from(["Vertical axis: z", "SplatRenderMode: mip", "epsg 1", "offsetz x"])
        | st.text(max_size=3)
    )
)
def test_any_comment_stays_a_comment(tmp_path_factory, ending, words):
    path = tmp_path_factory.getbasetemp() / f"commented{ending}"
    write_splats(path, plain_splats((1, 2, 3)).with_traits(comments=("".join(words),)))
    found = read_splats(path)
    assert found.positions.tolist() == [[1, 2, 3]]
    estimated = Traits(training_pixel=found.estimated_training_pixel)
    assert found.traits._replace(comments=(), source=Traits().source) == estimated


def survey(folder, kind):
    """A file, and its splats' map coordinates."""
    splats = random_splats(40, 0)
    columns = ply_columns(splats)
    if kind == "doubles":
        columns |= dict(zip("xyz", (splats.positions + ON_THE_MAP).T, strict=True))
    path = write_typed(folder / "tile.ply", columns, comments=TILE if kind == "comments" else [])
    return path, splats.positions + ON_THE_MAP


@pytest.mark.parametrize("ending", KEEPING_ALL)
@pytest.mark.parametrize("kind", ["doubles", "comments"])
def test_a_survey_keeps_its_place_on_the_map(tmp_path, kind, ending):
    path, wanted = survey(tmp_path, kind)
    out, notes = converted(path, ending)
    for splats in read_splats(out), link_splats(out):
        assert abs(splats.positions).max() < 3
        upright = upright_turn(splats.traits.up)[:3, :3]
        found = (splats.positions + splats.traits.place.origin) @ upright.T
        np.testing.assert_allclose(np.sort(found, axis=0), np.sort(wanted, axis=0), 0, 0.002)
        assert (splats.traits.place.epsg, notes) == ("32633" if kind == "comments" else "", [])
    write_splats(path, read_splats(out))
    again = read_splats(path)
    assert np.median(again.positions + again.traits.place.origin - wanted, axis=0) == pytest.approx(
        0, abs=1
    )


@pytest.mark.parametrize("kind", ["doubles", "comments"])
def test_a_surveys_ply_comes_out_as_it_went_in(tmp_path, kind):
    path, _ = survey(tmp_path, kind)
    before, after = PlyData.read(path), PlyData.read(converted(path)[0])
    assert set(before.comments) <= set(after.comments)
    for axis in "xyz":
        np.testing.assert_allclose(after["vertex"][axis], before["vertex"][axis], 0, 1e-7)


@pytest.mark.parametrize("ending", [".spz", ".splat"])
def test_a_format_with_no_offset_tells_it(tmp_path, ending):
    assert (
        "500123.400, 4649876.500, 30.000"
        in converted(survey(tmp_path, "comments")[0], ending)[1][0]
    )


def test_a_script_draws_map_coordinates_with_a_camera_on_the_map(tmp_path):
    def picture(splats, centre):
        renderer = Renderer("cpu")
        renderer.add(splats)
        return renderer.render(Camera.look_at(np.add(centre, (1, 0, -4)), centre, 48, 32)).rgba

    far = picture(read_splats(survey(tmp_path, "doubles")[0]), ON_THE_MAP)
    np.testing.assert_allclose(far, picture(random_splats(40, 0), (0, 0, 0)), atol=0.005)


@pytest.mark.parametrize("text", ["abc", "nan", "inf", "1e999", "", "1,5"])
def test_an_offset_that_is_no_number_is_refused(tmp_path, text):
    comments = ["epsg 32633", f"offsety {text}"]
    path = write_columns(tmp_path / "a.ply", ply_columns(random_splats(3)), comments=comments)
    assert "offsety" in refusal(path) and "not a number" in refusal(path)


def test_map_coordinates_have_z_up_in_any_form_unless_the_user_says_otherwise(tmp_path):
    floats = ply_columns(plain_splats(ON_THE_MAP))
    for columns, comments in (floats, []), (ply_columns(plain_splats((0, 0, 0))), TILE[1:]):
        splats = read_splats(path := write_columns(tmp_path / "a.ply", columns, comments=comments))
        assert (splats.traits.up, abs(splats.positions).max() < 1) == ((0, 0, 1), True)
        write_splats(path, read_splats(path, up="-Y"))
        assert read_splats(path).traits.up == (0, -1, 0)
