"""A scan is an ordinary object. Each check is of the picture that F12 gives."""

import math

import bpy
import numpy as np
import pytest
from mathutils import Matrix

import tilesplat
from support.blender import UPRIGHT, assign, expected, fidelity, import_scan, render
from support.scenes import affine, plain_splats, random_splats
from support.writers import ply_columns, sog_files, write_columns, write_folder, write_ply
from tilesplat.backend import Splats
from tilesplat.backend.raster.cpu.backend import CpuBackend

SPLATS = random_splats()
CLOSE = 60


def flattened(splats):
    return Splats(
        splats.positions * (1, 1, 0), splats.scales, splats.rotations, splats.opacities, splats.sh
    )


def pose(scan):
    """Moves, turns, stretches and mirrors it. Returns its matrix."""
    assign(scan, location=(0.3, 0.5, -0.2), rotation_euler=(0.4, 1, -0.7), scale=(-1.2, 0.6, 0.9))
    bpy.context.view_layer.update()
    return np.array(scan.matrix_world)


def values(cloud, name, key):
    return np.array([getattr(item, key) for item in cloud.attributes[name].data])


@pytest.mark.usefixtures("trained")
def test_import_keeps_the_files_values_and_stands_the_scan_up():
    scan = import_scan(SPLATS)
    assert (scan.name, bpy.context.selected_objects) == ("scan", [scan])
    assert tuple(scan.rotation_euler) == pytest.approx((-math.pi / 2, 0, 0))
    for name, key, wanted in [
        ("position", "vector", SPLATS.positions),
        ("scale", "vector", SPLATS.scales),
        ("rotation", "value", SPLATS.rotations),
        ("radiance:base", "vector", np.column_stack([SPLATS.sh[:, 0], SPLATS.opacities])),
        ("radiance:sh_14", "vector", SPLATS.sh[:, 15]),
    ]:
        np.testing.assert_allclose(values(scan.data, name, key), wanted, 1e-5)
    assert fidelity(render(), expected(SPLATS)) > CLOSE


def test_several_dropped_files_are_imported_from_edit_mode(tmp_path):
    write_ply(tmp_path / "a.ply", SPLATS)
    write_folder(tmp_path / "robot", sog_files())
    bpy.ops.mesh.primitive_cube_add(enter_editmode=True)
    files = [{"name": "a.ply"}, {"name": "robot/meta.json"}]
    bpy.ops.import_scene.tilesplat(directory=str(tmp_path), files=files)
    assert sorted(scan.name for scan in bpy.context.selected_objects) == ["a", "robot"]


def test_a_bad_file_is_one_line_and_leaves_the_scene_as_it_was(tmp_path):
    whole = write_ply(tmp_path / "good.ply", SPLATS).read_bytes()
    (tmp_path / "cut.ply").write_bytes(whole[:-9])
    files = [{"name": "good.ply"}, {"name": "cut.ply"}]
    with pytest.raises(RuntimeError, match=r"^Error: .*cut.ply: the file is cut short.*\n$"):
        bpy.ops.import_scene.tilesplat(directory=str(tmp_path), files=files)
    assert (len(bpy.data.objects), len(bpy.data.pointclouds)) == (1, 0)


def test_damaged_splats_are_counted(tmp_path, capfd):
    columns = ply_columns(SPLATS) | {"x": np.where(np.arange(300) < 7, np.nan, 0.5)}
    bpy.ops.import_scene.tilesplat(filepath=str(write_columns(tmp_path / "scan.ply", columns)))
    assert "left out 7 damaged splats" in "".join(capfd.readouterr())


def test_an_empty_scan_gives_an_empty_picture():
    import_scan(plain_splats([]))
    assert not render()[..., :3].any()


@pytest.mark.usefixtures("trained")
def test_moved_turned_scaled_mirrored_and_parented():
    scan = import_scan(SPLATS)
    matrix = pose(scan)
    bpy.ops.object.empty_add(location=(0.5, 0, 0.1))
    scan.parent = bpy.context.object
    assert fidelity(render(), expected(SPLATS, [affine(move=(0.5, 0, 0.1)) @ matrix])) > CLOSE


@pytest.mark.parametrize("linked", [False, True])
@pytest.mark.usefixtures("trained")
def test_a_duplicate_is_drawn_and_shares_the_upload(linked, monkeypatch, scene):
    uploads, upload = [], CpuBackend.upload
    monkeypatch.setattr(CpuBackend, "upload", lambda *a: uploads.append(1) or upload(*a))
    scene.tilesplat.backend = "CPU"
    import_scan(splats := random_splats(seed=77 + linked))
    bpy.ops.object.duplicate(linked=linked)
    matrix = pose(bpy.context.object)
    assert fidelity(render(), expected(splats, [UPRIGHT, matrix])) > CLOSE
    assert len(uploads) == 1


@pytest.mark.usefixtures("trained")
def test_a_collection_instance_is_drawn(scene):
    scan = import_scan(SPLATS)
    scan.users_collection[0].objects.unlink(scan)
    (group := bpy.data.collections.new("Group")).objects.link(scan)
    bpy.ops.object.collection_instance_add(collection=group.name, location=(1, 0, 0))
    assert fidelity(render(), expected(SPLATS, [affine(move=(1, 0, 0)) @ UPRIGHT])) > CLOSE


@pytest.mark.usefixtures("trained")
def test_hidden_and_deleted():
    scan = import_scan(SPLATS)
    scan.hide_render = True
    assert not render()[..., :3].any()
    assign(scan, hide_render=False, hide_viewport=True)
    assert fidelity(render(), expected(SPLATS)) > CLOSE
    bpy.data.objects.remove(scan)
    assert not render()[..., :3].any()


@pytest.mark.usefixtures("trained")
def test_undo_brings_a_deleted_scan_back():
    import_scan(SPLATS)
    bpy.ops.ed.undo_push(message="Import")
    bpy.ops.object.delete()
    bpy.ops.ed.undo_push(message="Delete")
    bpy.ops.ed.undo()
    assert fidelity(render(), expected(SPLATS)) > CLOSE


@pytest.mark.usefixtures("trained")
def test_saved_and_reopened(tmp_path, scene):
    matrix = pose(import_scan(SPLATS))
    bpy.ops.object.transform_apply()
    scene.tilesplat.render.sh_degree = 1
    bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "shot.blend"))
    bpy.ops.wm.read_homefile(use_factory_startup=True)
    bpy.ops.wm.open_mainfile(filepath=str(tmp_path / "shot.blend"))
    assert fidelity(render(), expected(SPLATS, [matrix], sh_degree=1)) > CLOSE


@pytest.mark.parametrize(
    "splats", [SPLATS, flattened(SPLATS), random_splats(1, seed=3)], ids=["cloud", "flat", "single"]
)
@pytest.mark.usefixtures("trained")
def test_apply_transform_and_set_origin_leave_the_picture_unchanged(splats, scene):
    scan = import_scan(splats)
    wanted = expected(splats, [pose(scan)])
    assert wanted.max() > 0.02
    scene.cursor.location = 3, -2, 1
    for change in (
        lambda: bpy.ops.object.transform_apply(location=False, rotation=False, scale=True),
        lambda: bpy.ops.object.origin_set(type="ORIGIN_CURSOR"),
        lambda: bpy.ops.object.transform_apply(),
        lambda: bpy.ops.object.origin_set(type="ORIGIN_GEOMETRY"),
    ):
        before = values(scan.data, "position", "vector")
        change()
        assert not np.allclose(before, values(scan.data, "position", "vector"))
        assert fidelity(render(), wanted) > CLOSE


@pytest.mark.usefixtures("trained")
def test_points_moved_after_an_apply_move_only_their_own_splats():
    scan = import_scan(SPLATS)
    scan.matrix_world = Matrix(matrix := affine((2, 2, 2)) @ UPRIGHT)
    bpy.ops.object.transform_apply()
    for point in scan.data.points[:60]:
        point.co.x += 1
    positions = SPLATS.positions + (np.arange(300) < 60)[:, None] * (0.5, 0, 0)
    moved = Splats(positions, SPLATS.scales, SPLATS.rotations, SPLATS.opacities, SPLATS.sh)
    assert fidelity(render(), expected(moved, [matrix])) > CLOSE


@pytest.mark.usefixtures("trained")
def test_points_deleted_after_an_apply_leave_the_rest_as_they_were():
    scan = import_scan(SPLATS)
    matrix = pose(scan)
    bpy.ops.object.transform_apply()
    selection = scan.data.attributes.new(".selection", "BOOLEAN", "POINT")
    selection.data.foreach_set("value", np.arange(300) % 3 == 0)
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.pointcloud.delete()
    assert fidelity(render(), expected(SPLATS.take(np.arange(300) % 3 != 0), [matrix])) > CLOSE


def test_a_scan_from_a_newer_version_or_with_a_lost_attribute_is_an_error(capfd):
    cloud = import_scan(SPLATS).data
    cloud["tilesplat_version"] = 2
    render()
    assert "newer Tilesplat" in capfd.readouterr().err
    cloud["tilesplat_version"] = 1
    cloud.attributes.remove(cloud.attributes["scale"])
    render()
    assert "lost its 'scale'" in capfd.readouterr().err


def test_without_the_add_on_no_hook_is_left_and_the_points_stay_unseen(scene):
    import_scan(SPLATS)
    scene.render.film_transparent = True
    tilesplat.unregister()
    try:
        lists = [each for each in bpy.app.handlers if isinstance(each, list)]
        assert not [f for each in lists for f in each if f.__module__.startswith("tilesplat")]
        assert not hasattr(scene, "tilesplat")
        assert not render().any()
    finally:
        tilesplat.register()
