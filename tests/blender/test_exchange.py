"""Export, conversion, training cameras and which way is up."""

import json
from dataclasses import replace

import bpy
import numpy as np
import pytest

from support import reference
from support.blender import (
    CAMERA,
    UPRIGHT,
    add_card,
    assign,
    expected,
    fidelity,
    import_scan,
    linear,
    render,
)
from support.checks import assert_same
from support.scenes import affine, outside_camera, plain_splats, random_splats
from support.writers import ply_columns, write_columns, write_ply
from tilesplat.backend import Camera, Instance, read_splats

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
@pytest.mark.usefixtures("trained")
def test_a_scan_stands_up_and_comes_out_as_it_went_in(axis, matrix, tmp_path):
    import_with(tmp_path, f"Vertical axis: {axis}")
    assert fidelity(render(), expected(SPLATS, [matrix])) > CLOSE
    found, original = export(tmp_path / "out.ply"), read_splats(tmp_path / "in.ply")
    assert_same(found, original)
    assert found.traits == original.traits


@pytest.mark.parametrize("applied", [False, True])
@pytest.mark.usefixtures("trained")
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
    assert fidelity(picture, expected(export(tmp_path / "both.ply"))) > CLOSE
    # Blender's glTF has the world's -Y in front, which is half a turn from a PLY's.
    gltf_to_world = affine((-1, -1, 1)) @ UPRIGHT
    assert fidelity(picture, expected(export(tmp_path / "both.glb"), [gltf_to_world])) > CLOSE


def test_an_export_with_no_scan_or_no_folder_is_one_line(tmp_path):
    with pytest.raises(RuntimeError, match="Select the scans"):
        export(tmp_path / "out.ply")
    import_scan(SPLATS)
    with pytest.raises(RuntimeError, match=r"out.spz: No such file"):
        export(tmp_path / "missing" / "out.spz")


@pytest.mark.usefixtures("trained")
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


@pytest.mark.usefixtures("trained")
def test_turn_over():
    import_scan(SPLATS).location.x = 0.5
    bpy.context.view_layer.update()
    bpy.ops.object.tilesplat_turn_over()
    assert (
        fidelity(render(), expected(SPLATS, [affine((1, -1, -1), (0.5, 0, 0)) @ UPRIGHT])) > CLOSE
    )


@pytest.mark.usefixtures("trained")
def test_what_blenders_own_import_makes_converts_in_one_click(tmp_path):
    bpy.ops.wm.ply_import(filepath=str(write_ply(tmp_path / "scan.ply", SPLATS)))
    assert bpy.ops.object.tilesplat_convert() == {"FINISHED"}
    assert sorted(bpy.data.objects.keys()) == ["Camera", "scan"]
    assert fidelity(render(), expected(SPLATS)) > CLOSE
    assert not bpy.ops.object.tilesplat_convert.poll()


@pytest.mark.usefixtures("trained")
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


def import_camera(folder, lens, eye=(0, 0, 0)):
    """It looks along the scan's +Z."""
    (folder / "cameras.txt").write_text(f"1 {lens}\n")
    (folder / "images.txt").write_text(f"1 1 0 0 0 {' '.join(str(-n) for n in eye)} 1 view.jpg\n\n")
    bpy.ops.import_scene.tilesplat_cameras(filepath=str(folder / "images.txt"))
    bpy.context.scene.camera = bpy.data.objects["view"]


@pytest.mark.usefixtures("trained")
def test_unequal_focal_lengths_act_only_while_that_camera_is_the_scenes(tmp_path, scene):
    import_scan(SPLATS)
    own, scene.render.pixel_aspect_x = scene.camera, 1.5
    import_camera(tmp_path, "PINHOLE 96 64 90 120 40 39", (0, 0, -4))
    camera = Camera(96, 64, 90, 120, 40, 39, affine(move=(0, 0, 4)))
    assert fidelity(render(), expected(SPLATS, [np.eye(4)], camera)) > CLOSE
    scene.camera = own
    bpy.context.view_layer.update()
    assert (scene.render.pixel_aspect_x, scene.render.pixel_aspect_y) == (1.5, 1)


@pytest.mark.parametrize("scale", [0.001, 50])
def test_a_training_cameras_clip_range_holds_the_whole_scan(tmp_path, scale):
    ends = plain_splats([(0.005, 0, 0.05), (-3e3, 0, 3e4)], [[0.002], [1e3]], opacities=0.9)
    import_scan(ends).scale = (scale,) * 3
    import_camera(tmp_path, "PINHOLE 96 64 100 100 48 32")
    assert render()[32, [38, 58], :3].max(axis=1).min() > 0.8


@pytest.mark.parametrize(
    ("lens", "place"),
    [
        # 45 degrees from the axis, towards (0.8, 0.6) in the picture.
        ("FISHEYE 96 64 30 36 40 27", (40 + 30 * 0.2 * np.pi, 27 + 36 * 0.15 * np.pi)),
        ("EUCM 96 64 30 30 52 35 0.5 1", np.add((52, 35), np.array([48, 36]) * np.tan(np.pi / 8))),
        (
            "EQUIRECTANGULAR 96 64 96 64",
            (48 + 48 / np.pi * np.arctan(0.8), 32 + 64 / np.pi * np.arcsin(0.6 / 2**0.5)),
        ),
    ],
)
def test_a_panoramic_training_camera_puts_splats_and_meshes_in_their_place(
    tmp_path, scene, lens, place
):
    def centre_of(picture):
        light = linear(picture[..., 0])
        return [np.average(each + 0.5, weights=light) for each in np.indices(light.shape)[::-1]]

    scan = import_scan(plain_splats((0.8, 0.6, 1), 0.04))
    import_camera(tmp_path, lens)
    assert centre_of(render()) == pytest.approx(place, abs=0.25)
    scan.hide_render, scene.cycles.samples = True, 32
    bpy.ops.mesh.primitive_ico_sphere_add(radius=0.1, location=(0.8, 1, -0.6))
    bpy.context.object.data.materials.append(add_card((1, 1, 1), 0, 0, 0).active_material)
    assert centre_of(render()) == pytest.approx(place, abs=0.25)
