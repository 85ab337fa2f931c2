"""Files in Blender's own importers, surveys, and what else goes from a PLY to a PLY."""

import json

import bpy
import numpy as np
import pytest
from mathutils import Matrix
from plyfile import PlyData

from support.blender import UPRIGHT, assign, expected, fidelity, import_scan, render
from support.reference import covariances
from support.scenes import affine, plain_splats, random_splats
from support.writers import ply_columns, write_ply, write_typed
from tilesplat.addon.scan.attributes import read_attributes
from tilesplat.backend import read_splats, write_splats

SPLATS = random_splats(60, 1)
ON_THE_MAP = np.array([500_123.4, 4_649_876.5, 30])


def load(path, **options):
    bpy.ops.import_scene.tilesplat(filepath=str(path), **options)
    return bpy.context.object


def export(path, *scans):
    for scan in scans:
        scan.select_set(True)
    bpy.ops.export_scene.tilesplat(filepath=str(path))
    return path


def rows_of(path):
    return PlyData.read(path, mmap=False)["vertex"].data


def columns_of(rows, *names):
    return np.column_stack([rows[name] for name in names])


def in_world(obj):
    bpy.context.view_layer.update()
    return np.array(
        [obj.matrix_world @ point.vector for point in obj.data.attributes["position"].data]
    )


def blenders_import(path):
    """None where this Blender has no such importer, or one that knows no splats."""
    before = set(bpy.data.objects)
    if path.suffix == ".glb":
        bpy.ops.import_scene.gltf(filepath=str(path))
    elif bpy.app.version >= (5, 3):
        (bpy.ops.wm.spz_import if path.suffix == ".spz" else bpy.ops.wm.usd_import)(
            filepath=str(path)
        )
    return next((obj for obj in set(bpy.data.objects) - before if obj.data), None)


@pytest.mark.parametrize("ending", [".glb", ".spz", ".usdz", ".usda"])
def test_blenders_own_importer_agrees_with_our_export_and_our_import(tmp_path, ending):
    scan = import_scan(SPLATS)
    assign(scan, location=(1, 2, 3), rotation_euler=(0.4, 1, -0.7))
    wanted = in_world(scan)
    path = export(tmp_path / f"scan{ending}")
    theirs = blenders_import(path)
    assert theirs or bpy.app.version < (5, 3)
    for obj in filter(None, [load(path), theirs]):
        np.testing.assert_allclose(in_world(obj), wanted, atol=1e-4)
    if theirs and "radiance:base" in theirs.data.attributes:
        turn = np.array(theirs.matrix_world)[:3, :3]
        found = turn @ covariances(read_attributes(theirs.data).splats) @ turn.T
        turn = np.array(scan.matrix_world)[:3, :3]
        shapes = turn @ covariances(SPLATS) @ turn.T
        assert (abs(found - shapes).max(axis=(1, 2)) < 0.1 * abs(shapes).max(axis=(1, 2))).all()


def test_other_units_are_taken_as_blenders_importers_take_them(tmp_path, scene):
    scene.unit_settings.scale_length = 0.5
    write_splats(glb := tmp_path / "scan.glb", SPLATS)
    write_splats(usd := tmp_path / "scan.usda", SPLATS)
    usd.write_text(usd.read_text().replace("Unit = 1", "Unit = 0.1").replace('"Y"', '"Z"'))
    for path in glb, usd:
        if theirs := blenders_import(path):
            np.testing.assert_allclose(in_world(load(path)), in_world(theirs), atol=1e-5)


def test_the_import_says_what_it_assumed_and_takes_the_users_word(tmp_path, capfd):
    path = write_ply(tmp_path / "scan.ply", plain_splats((1, 2, 3)))
    assert in_world(load(path))[0, 2] == pytest.approx(-2)
    assert "-Y was assumed" in capfd.readouterr().out
    for up, height in ("Y", 2), ("Z", 3), ("NEGATIVE_X", -1):
        assert in_world(load(path, up=up))[0, 2] == pytest.approx(height)
        assert in_world(load(export(tmp_path / "out.spz")))[0, 2] == pytest.approx(height, abs=1e-5)
    assert "assumed" not in capfd.readouterr().out


def tile(folder, kind, step):
    columns = ply_columns(SPLATS)
    origin = ON_THE_MAP + step
    comments = ["epsg 32633", *(f"offset{a} {n}" for a, n in zip("xyz", origin, strict=True))]
    if kind == "doubles":
        columns |= dict(zip("xyz", (SPLATS.positions + origin).T, strict=True))
        comments = []
    return write_typed(folder / f"{kind}{step[0]}.ply", columns, comments=comments)


def on_the_map(path):
    file = PlyData.read(path, mmap=False)
    offset = [float(line.split()[1]) for line in file.comments if line.startswith("offset")]
    return columns_of(file["vertex"], *"xyz") + np.array(offset or 0.0)


@pytest.mark.parametrize("kinds", [("doubles",) * 2, ("comments",) * 2, ("comments", "doubles")])
def test_tiles_land_beside_each_other_and_go_back_to_the_map(tmp_path, kinds):
    steps = (0, 0, 0), (300.123, -40.7, 2)
    paths = [tile(tmp_path, *each) for each in zip(kinds, steps, strict=True)]
    load(paths[0]).name = "first"
    bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "shot.blend"))
    bpy.ops.wm.open_mainfile(filepath=str(tmp_path / "shot.blend"))
    first, second = bpy.data.objects["first"], load(paths[1])
    assert abs(in_world(first)).max() < 3
    np.testing.assert_allclose(in_world(second) - in_world(first), [steps[1]] * 60, atol=1e-4)
    np.testing.assert_allclose(
        on_the_map(export(tmp_path / "a.ply")), on_the_map(paths[1]), 0, 1e-7
    )
    for ending in ".glb", ".usd", ".sog":
        again = load(export(tmp_path / f"a{ending}"))
        np.testing.assert_allclose(*(np.sort(in_world(o), 0) for o in (again, second)), atol=1e-3)
        bpy.data.objects.remove(again)
        second.select_set(True)

    second.location.z += 5
    bpy.ops.object.transform_apply()
    both = np.vstack([on_the_map(paths[0]), on_the_map(paths[1]) + np.array([0, 0, 5])])
    found = on_the_map(export(tmp_path / "both.ply", first))
    np.testing.assert_allclose(np.sort(found, 0), np.sort(both, 0), 0, 1e-4)


def test_a_tile_follows_its_survey_and_another_survey_starts_afresh(tmp_path, capfd):
    first = load(tile(tmp_path, "comments", (0, 0, 0)))
    assign(first, location=(0, 0, 7), rotation_euler=(0, 0, np.pi / 2))
    second = load(tile(tmp_path, "comments", (10, 0, 0)))
    np.testing.assert_allclose(in_world(second) - in_world(first), [(0, 10, 0)] * 60, atol=1e-5)
    assert "Warning" not in capfd.readouterr().out
    assert load(tile(tmp_path, "doubles", (0, 900_000, 0))).location.length == 0
    assert "do not line up" in capfd.readouterr().out
    export(tmp_path / "both.ply", first)
    assert "different surveys" in capfd.readouterr().out


@pytest.mark.parametrize("kind", ["doubles", "comments"])
def test_a_survey_that_is_joined_into_another_scan_keeps_its_map(tmp_path, kind):
    surveyed = load(path := tile(tmp_path, kind, (0, 0, 0)))
    places = in_world(surveyed)
    assign(import_scan(random_splats(9)), location=(1, 2, 3), scale=(2, 2, 2))
    surveyed.select_set(True)
    bpy.ops.object.tilesplat_join()
    np.testing.assert_allclose(
        on_the_map(export(tmp_path / "a.ply"))[9:], on_the_map(path), 0, 1e-5
    )
    beside = load(tile(tmp_path, kind, (50, 20, 1)))
    np.testing.assert_allclose(in_world(beside) - places, [(50, 20, 1)] * 60, atol=1e-4)


@pytest.mark.parametrize(
    ("kind", "origin"), [("doubles", ON_THE_MAP), ("comments", ON_THE_MAP), ("comments", 0)]
)
def test_a_tiles_cameras_stand_where_they_stood(tmp_path, kind, origin):
    scan = load(tile(tmp_path, kind, (0, 0, 0)))
    if np.any(origin):  # they find their own tile
        load(tile(tmp_path, kind, (900, 0, 0)))
        bpy.context.view_layer.objects.active = None
    eye = (SPLATS.positions[0] + np.array([1.25, 2, 3]) + origin).tolist()
    entry = {"width": 4, "height": 3, "fx": 5, "fy": 5, "position": eye, "img_name": "view"}
    (path := tmp_path / "cameras.json").write_text(
        json.dumps([entry | {"rotation": np.eye(3).tolist()}])
    )
    bpy.ops.import_scene.tilesplat_cameras(filepath=str(path))
    place = in_world(scan)[0]
    assert bpy.data.objects["view"].matrix_world.translation[:] == pytest.approx(
        place + np.array([1.25, 2, 3])
    )


def labelled(folder, splats=SPLATS, comment="CC BY"):
    count = len(splats)
    others = {"label": np.arange(count, dtype="u2"), "time": 1.7e9 + np.arange(count) / 7}
    others |= {
        name: np.arange(count, dtype="u4") + 2**31 for name in ("radius", "id", ".a", "y" * 80)
    }
    others |= {
        name: np.full(count, value, "f4")
        for name, value in zip(("nx", "ny", "nz"), (0, 0, 1), strict=True)
    }
    return load(
        write_typed(folder / "in.ply", ply_columns(splats) | others, comments=[comment])
    ), others


def test_other_properties_and_comments_follow_edits_and_are_written_back(tmp_path):
    scan, others = labelled(tmp_path)
    assert scan.data.attributes["label"].data[7].value == 7
    bpy.ops.object.tilesplat_add_crop(shape="BOX")
    scan.tilesplat.crops[0].object.matrix_world = Matrix(affine(9 * np.eye(3), (9, 0, 0)))
    kept = SPLATS.positions[:, 0] > 0
    for is_applied in False, True:
        if is_applied:
            bpy.context.view_layer.objects.active = scan
            bpy.ops.object.tilesplat_apply_crops()
        file = PlyData.read(export(tmp_path / "out.ply", scan), mmap=False)
        training_pixel, *comments = file.comments  # the whole scan's, and not that of its half
        assert (training_pixel.split(":")[0], comments) == ("Training pixel", ["CC BY"])
        for name, values in others.items():
            found = file["vertex"][name]
            assert (found.dtype, found.tolist()) == (values.dtype, values[kept].tolist())
    scan.data.attributes["label"].data[0].value = -3
    scan.data.attributes["time"].data[0].value = 2.5
    scan.data.attributes.new("my mark", "BOOLEAN", "POINT").data[0].value = True
    row = rows_of(export(tmp_path / "out.ply"))[0]
    assert (row["label"], row["time"], row["my_mark"]) == (-3, 2.5, 1)


def test_normals_turn_with_a_join_and_with_a_bend(tmp_path):
    u, v = np.mgrid[0:1:30j, 0:1:30j].reshape(2, -1)
    sheet = plain_splats(np.column_stack([u, v, 0 * u]), 0.02)
    first, _ = labelled(tmp_path, sheet)
    # Rolled about its Y into a third of a cylinder, whose normals point at the axis.
    rolled = np.column_stack([np.sin(2 * u), 2 * v, 1 - np.cos(2 * u)]) / 2
    markers = [point.vector for point in first.data.attributes["position"].data[900:]]
    first.data.attributes["position"].data.foreach_set(
        "vector", np.vstack([rolled, markers]).ravel()
    )
    first.data.update_tag()
    inwards = np.column_stack([-np.sin(2 * u), 0 * u, np.cos(2 * u)])
    second, _ = labelled(tmp_path, sheet, "CC0")
    second.matrix_world = Matrix(UPRIGHT @ affine([[0, 0, 3], [0, 1, 0], [-1, 0, 0]]))
    first.select_set(True)
    bpy.context.view_layer.objects.active = first
    bpy.ops.object.tilesplat_join()
    path = export(tmp_path / "out.ply")
    normals = columns_of(rows_of(path), "nx", "ny", "nz")
    # A splat at the edge goes by neighbours up to two columns in, which is 4 / 29 radians.
    np.testing.assert_allclose(normals[:900], inwards, atol=4 / 29)
    assert np.median(abs(normals[:900] - inwards).max(axis=1)) < 2 / 29  # one column
    np.testing.assert_allclose(normals[900:], [(1, 0, 0)] * 900, atol=1e-6)
    assert PlyData.read(path).comments == ["CC BY", "CC0"]


@pytest.mark.usefixtures("trained")
def test_instances_are_exported_with_their_labels(tmp_path):
    scan, others = labelled(tmp_path)
    group = bpy.data.collections.new("Group")
    group.objects.link(scan)
    bpy.context.collection.objects.unlink(scan)
    for index in range(3):
        bpy.ops.object.collection_instance_add(
            collection="Group", location=(index - 1, 0, 0), rotation=(0, index, 0)
        )
    bpy.ops.object.select_all(action="SELECT")
    path = export(tmp_path / "out.ply")
    assert rows_of(path)["label"].tolist() == 3 * others["label"].tolist()
    assert fidelity(render(), expected(read_splats(path))) > 60
