"""Export, conversion, training cameras and which way is up."""

import json
from dataclasses import replace

import bpy
import numpy as np
import pytest

from support import reference
from support.blender import CAMERA, UPRIGHT, assign, expected, fidelity, import_scan, render
from support.checks import assert_same
from support.scenes import affine, outside_camera, random_splats
from support.writers import ply_columns, write_columns, write_ply
from tilesplat.backend import Instance, read_splats

SPLATS = random_splats()
CLOSE = 60


def export(path):
    assert bpy.ops.export_scene.tilesplat(filepath=str(path)) == {"FINISHED"}
    return read_splats(path)


def import_with(tmp_path, *comments):
    path = write_columns(tmp_path / "in.ply", ply_columns(SPLATS), comments=comments)
    bpy.ops.import_scene.tilesplat(filepath=str(path))
    return bpy.context.object


@pytest.mark.parametrize(("axis", "matrix"), [("y", UPRIGHT), ("z", np.eye(4))])
def test_a_scan_stands_up_and_comes_out_as_it_went_in(axis, matrix, tmp_path):
    import_with(tmp_path, f"Vertical axis: {axis}")
    assert fidelity(render(), expected(SPLATS, [matrix])) > CLOSE
    found, original = export(tmp_path / "out.ply"), read_splats(tmp_path / "in.ply")
    assert_same(found, original)
    assert found.traits == original.traits


@pytest.mark.parametrize("applied", [False, True])
def test_the_selected_scans_are_exported_as_they_stand(applied, tmp_path):
    scans = [import_scan(random_splats(seed=n, degree=3 - n)) for n in range(3)]
    assign(scans[0], location=(0.3, 0.5, 0), rotation_euler=(0.4, 1, -0.7), scale=(-0.8, 0.8, 0.8))
    for scan in scans[:2]:
        scan.select_set(True)
    scans[2].select_set(False)
    scans[2].hide_render = True
    if applied:
        bpy.ops.object.transform_apply()
    picture = render()
    assert fidelity(picture, expected(export(tmp_path / "both.glb"))) > CLOSE


def test_an_export_with_no_scan_or_no_folder_is_one_line(tmp_path):
    with pytest.raises(RuntimeError, match="Select the scans"):
        export(tmp_path / "out.ply")
    import_scan(SPLATS)
    with pytest.raises(RuntimeError, match=r"out.spz: No such file"):
        export(tmp_path / "missing" / "out.spz")


def test_the_antialiasing_flag_is_read_kept_set_and_written(tmp_path):
    import_with(tmp_path, "SplatRenderMode: mip")
    bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "shot.blend"))
    bpy.ops.wm.open_mainfile(filepath=str(tmp_path / "shot.blend"))
    dimmed = reference.draw([Instance(SPLATS, UPRIGHT, antialiased=True)], CAMERA)
    assert fidelity(render(), dimmed[..., :3].clip(0, 1)) > CLOSE
    assert export(tmp_path / "out.spz").antialiased
    bpy.context.object.tilesplat.antialiased = False
    assert fidelity(render(), expected(SPLATS)) > CLOSE
    assert not export(tmp_path / "out.spz").antialiased


def test_turn_over():
    import_scan(SPLATS).location.x = 0.5
    bpy.context.view_layer.update()
    bpy.ops.object.tilesplat_turn_over()
    assert (
        fidelity(render(), expected(SPLATS, [affine((1, -1, -1), (0.5, 0, 0)) @ UPRIGHT])) > CLOSE
    )


def test_what_blenders_own_import_makes_converts_in_one_click(tmp_path):
    bpy.ops.wm.ply_import(filepath=str(write_ply(tmp_path / "scan.ply", SPLATS)))
    assert bpy.ops.object.tilesplat_convert() == {"FINISHED"}
    assert sorted(bpy.data.objects.keys()) == ["Camera", "scan"]
    assert fidelity(render(), expected(SPLATS)) > CLOSE
    assert not bpy.ops.object.tilesplat_convert.poll()


def test_a_training_camera_sees_its_picture_wherever_the_scan_has_gone(tmp_path, scene):
    camera = replace(outside_camera(96, 64), cx=40.0, cy=39.0)
    to_world = np.linalg.inv(camera.world_to_camera) @ np.diag([1, -1, -1, 1])
    frame = {"file_path": "shot.png", "transform_matrix": to_world.tolist()}
    data = {"w": 96, "h": 64, "fl_x": camera.fx, "cx": 40, "cy": 39, "frames": [frame]}
    (path := tmp_path / "transforms.json").write_text(json.dumps(data))
    scan = import_scan(SPLATS)
    assign(scan, location=(3, 0, 1), rotation_euler=(0.4, 1, -0.7), scale=(2, 2, 2))
    bpy.ops.object.transform_apply()
    bpy.ops.import_scene.tilesplat_cameras(filepath=str(path))
    scan.location.y, scene.camera = 5, bpy.data.objects["shot"]
    assert fidelity(render(), expected(SPLATS, [np.eye(4)], camera)) > CLOSE
