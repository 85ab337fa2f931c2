"""Numbered files that play as one scan."""

import os
import shutil
import subprocess
import sys

import bpy
import numpy as np
import pytest

from support import nodes
from support.blender import (
    CAMERA,
    UPRIGHT,
    assign,
    expected,
    fidelity,
    import_scan,
    read_picture,
    render,
)
from support.edits import exported, reopen, select_only
from support.scenes import SCANS, affine, needs_scans, plain_splats, random_splats
from support.writers import write_ply
from tilesplat.addon.scan.placed import scans_in
from tilesplat.backend import read_splats
from tilesplat.backend.exporting import WRITERS

# Each has another count and another degree.
FRAMES = {number: random_splats(200 + 50 * number, number % 4, number) for number in range(1, 6)}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "frames").mkdir()
    for number, splats in FRAMES.items():
        write_ply(tmp_path / f"frames/walk_{number:03}.ply", splats)
    return tmp_path / "frames"


def import_sequence(path, **options):
    bpy.ops.import_scene.tilesplat(filepath=str(path), sequence=True, **options)
    return bpy.context.object


@pytest.fixture
def walk(folder):
    return import_sequence(folder / "walk_003.ply")


def shown_at(frame):
    """The numbers of the files that show, by their counts."""
    bpy.context.scene.frame_set(frame)
    placed, broken = scans_in(bpy.context.evaluated_depsgraph_get())
    assert not broken
    return sorted((len(scan.instance.splats) - 200) // 50 for scan in placed)


@pytest.mark.usefixtures("trained")
def test_each_frame_is_its_own_file_in_any_order(scene, walk):
    assert walk.name == "walk"
    for frame in 4, 1, 5, 2, 3, 2:
        scene.frame_set(frame)
        assert fidelity(render(), expected(FRAMES[frame])) > 55
    scene.frame_set(6)
    assert not render()[..., :3].any()


@pytest.mark.parametrize("blur", [False, True])
@pytest.mark.usefixtures("trained")
def test_an_animation_has_no_stale_frame(scene, walk, tmp_path, blur):
    assign(scene.render, filepath=f"{tmp_path}/out/#", use_motion_blur=blur)
    scene.render.use_persistent_data = True
    scene.frame_end = 6
    bpy.ops.render.render(animation=True)
    for frame, splats in FRAMES.items():
        assert fidelity(read_picture(tmp_path / f"out/{frame}.png"), expected(splats)) > 55
    assert not read_picture(tmp_path / "out/6.png")[..., :3].any()


@needs_scans
def test_a_real_scans_frames_equal_their_stills_when_split_over_processes(scene, tmp_path):
    paths = sorted((SCANS / "sequence").iterdir())
    sequence = import_sequence(paths[0])
    assign(scene.render, filepath=f"{tmp_path}/#", resolution_percentage=200)
    bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "shot.blend"))
    script = """if True:
        import os, sys, bpy, tilesplat
        tilesplat.register()
        bpy.ops.wm.open_mainfile(filepath=sys.argv[1])
        scene = bpy.context.scene
        scene.frame_start, scene.frame_end, scene.frame_step = int(sys.argv[2]), 6, 2
        bpy.ops.render.render(animation=True)
        os._exit(0)
    """
    for start in "21":
        command = [sys.executable, "-c", script, tmp_path / "shot.blend", start]
        subprocess.run(command, check=True, timeout=600)
    training_pixel = sequence.data.attributes["tilesplat:training_pixel"].data[0].vector[:]
    bpy.data.objects.remove(sequence)
    stills = []
    for frame, path in enumerate(paths, 1):
        bpy.ops.import_scene.tilesplat(filepath=str(path))
        own = bpy.context.object.data.attributes["tilesplat:training_pixel"].data
        own.foreach_set("vector", training_pixel * len(own))  # a sequence has one for all frames
        stills.append(render())
        bpy.data.objects.remove(bpy.context.object)
        assert np.array_equal(read_picture(tmp_path / f"{frame}.png"), stills[-1])
    assert fidelity(stills[0], stills[-1][..., :3]) < 40


@pytest.mark.parametrize("mode", ["CLIP", "EXTEND", "REPEAT", "PING_PONG"])
@pytest.mark.parametrize(("start", "length", "offset"), [(1, 5, 0), (4, 3, 1), (-2, 2, 3)])
def test_the_controls_are_those_of_blenders_volumes(scene, walk, mode, start, length, offset):
    volume = bpy.data.volumes.new("Smoke")
    assign(volume, filepath="smoke_001.vdb", is_sequence=True)
    scene.collection.objects.link(smoke := bpy.data.objects.new("Smoke", volume))
    for owner in volume, walk.tilesplat:
        assign(owner, frame_start=start, frame_duration=length, frame_offset=offset)
        owner.sequence_mode = mode
    for frame in range(18):
        shown = shown_at(frame)
        number = smoke.evaluated_get(bpy.context.evaluated_depsgraph_get()).data.grids.frame
        assert shown == ([number] if number < 2**31 - 1 else [])


def test_duplicates_instances_and_borrowers_play_by_their_own_scans(scene, walk):
    scene.collection.objects.link(late := walk.copy())
    late.tilesplat.frame_start = 3
    assert shown_at(4) == [2, 4]
    bpy.ops.mesh.primitive_plane_add()
    tree = nodes.Tree(bpy.context.object)
    tree.show(tree.node("GeometryNodeObjectInfo", {"Object": late}).outputs["Geometry"])
    assert shown_at(5) == [3, 3, 5]


def test_a_keyed_offset_retimes_it(walk):
    assign(walk.tilesplat, frame_duration=1, sequence_mode="EXTEND")
    for frame, offset in (1, 4), (9, 0):
        walk.tilesplat.frame_offset = offset
        walk.keyframe_insert("tilesplat.frame_offset", frame=frame)
    assert [shown_at(frame) for frame in (1, 5, 9)] == [[5], [3], [1]]


@pytest.mark.usefixtures("trained")
def test_crops_look_and_applied_transforms_act_as_on_a_still(scene, walk):
    scene.frame_set(3)
    pictures = []
    for scan in walk, import_scan(FRAMES[3]):
        select_only(scan)
        scan.scale = 1.2, 0.8, 1
        bpy.ops.object.transform_apply()
        assign(scan.tilesplat, exposure=-1, saturation=0.3)
        bpy.ops.object.tilesplat_add_crop(shape="SPHERE")
        scan.tilesplat.crops[0].object.matrix_world = np.diag([0.7, 0.7, 0.7, 1]).tolist()
        scan.hide_render = True
    for scan in bpy.data.objects["walk"], bpy.data.objects["scan"]:
        scan.hide_render = False
        pictures.append(render())
        scan.hide_render = True
    assert fidelity(pictures[0], pictures[1][..., :3]) > 60
    assert fidelity(pictures[0], expected(FRAMES[3])) < 25


@pytest.mark.usefixtures("trained")
def test_each_frame_is_lit_as_its_still_is(scene, tmp_path):
    directions = np.random.default_rng(0).normal(size=(6000, 3))
    directions /= np.linalg.norm(directions, axis=1, keepdims=True)
    balls = [plain_splats(0.6 * directions + (x, 0, 0), 0.025, 0.7, 0.9) for x in (-0.7, 0.7)]
    for number, ball in enumerate(balls, 1):
        write_ply(tmp_path / f"ball{number}.ply", ball)
    bpy.ops.object.light_add(type="SUN", rotation=(1, 0.8, 0))
    sequence = import_sequence(tmp_path / "ball1.ply")
    sequence.tilesplat.lighting = "SCENE"
    assign(scene, frame_end=2)
    scene.render.filepath = f"{tmp_path}/#"
    bpy.ops.render.render(animation=True)
    bpy.data.objects.remove(sequence)
    import_scan(balls[1]).tilesplat.lighting = "SCENE"
    scene.frame_set(2)
    still = render()
    assert fidelity(read_picture(tmp_path / "2.png"), still[..., :3]) > 50
    assert fidelity(still, expected(balls[1])) < 30


@pytest.mark.parametrize("damage", ["gap", "cut"])
def test_a_bad_frame_fails_its_render_and_names_the_file(scene, folder, walk, tmp_path, damage):
    path = folder / "walk_003.ply"
    path.write_bytes(path.read_bytes()[:5000])
    if damage == "gap":
        path.unlink()
    assign(scene, frame_end=5)
    scene.render.filepath = f"{tmp_path}/out/#"
    with pytest.raises(RuntimeError):
        bpy.ops.render.render(animation=True)
    assert "walk_003.ply" in scene.tilesplat.render_error
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["1.png", "2.png"]
    assert shown_at(4) == [4]


def test_its_path_is_relative_and_find_missing_files_mends_it(folder, walk, tmp_path):
    reopen(tmp_path / "shot.blend")
    assert bpy.data.cache_files[0].filepath.replace("\\", "/") == "//frames/walk_001.ply"
    assert (tmp_path / "shot.blend").stat().st_size < 2e6
    shutil.move(folder, tmp_path / "elsewhere/take 2")
    bpy.context.scene.frame_set(2)
    (problem,) = scans_in(bpy.context.evaluated_depsgraph_get()).broken.values()
    assert "'walk'" in problem and "walk_002.ply" in problem
    bpy.ops.file.find_missing_files(directory=str(tmp_path / "elsewhere"))
    assert shown_at(2) == [2]


def test_relink_takes_files_of_other_names(folder, walk):
    for number in FRAMES:
        (folder / f"walk_{number:03}.ply").rename(folder / f"v2_run{number}.ply")
    bpy.ops.object.tilesplat_relink(filepath=str(folder / "v2_run4.ply"))
    assert shown_at(5) == [5]


def test_chosen_files_make_a_sequence_of_their_own_range(folder):
    files = [{"name": f"walk_00{number}.ply"} for number in (4, 3)]
    bpy.ops.import_scene.tilesplat(directory=str(folder), files=files, sequence=True)
    assert [shown_at(frame) for frame in (1, 2, 3)] == [[3], [4], []]


@pytest.mark.parametrize(
    "operator", ["select_all", "apply_crops", "check", "trim", "bind", "select_by", "join"]
)
def test_an_edit_is_refused_and_says_why(walk, operator):
    select_only(walk, import_scan(FRAMES[1]))
    options = {"action": "ALL"} if operator == "select_all" else {}
    with pytest.raises(RuntimeError, match="A sequence stays in its files"):
        getattr(bpy.ops.object, f"tilesplat_{operator}")(**options)


def test_nodes_that_would_change_its_splats_are_reported(walk):
    nodes.Tree(walk).store("scale", "FLOAT_VECTOR", (1, 1, 1))
    (problem,) = scans_in(bpy.context.evaluated_depsgraph_get()).broken.values()
    assert "sequence 'walk' can only be moved as a whole" in problem


def test_an_export_of_one_frame_is_that_file(scene, walk):
    scene.frame_set(4)
    assert exported(walk).sh == pytest.approx(FRAMES[4].sh, abs=1e-6)


@pytest.mark.parametrize("ending", WRITERS)
@pytest.mark.usefixtures("trained")
def test_an_animated_scan_goes_out_and_comes_back_as_a_sequence(scene, tmp_path, ending):
    splats = random_splats(400, 0)
    scan = import_scan(splats)
    for frame, x in (2, -1), (4, 1):
        scan.location.x = x
        scan.keyframe_insert("location", frame=frame)
    for frame in 1, 5:
        scan.hide_viewport = frame == 5
        scan.keyframe_insert("hide_viewport", frame=frame)
    scene.frame_set(3, subframe=0.5)
    select_only(scan)
    path = tmp_path / WRITERS[ending].file_name("slide")
    bpy.ops.export_scene.tilesplat(filepath=str(path), sequence=True, frame_start=2, frame_end=5)
    assert (scene.frame_current, scene.frame_subframe) == (3, 0.5)
    bpy.data.objects.remove(scan)
    first = min(tmp_path.iterdir())
    assert import_sequence(first).tilesplat.frame_duration == 4
    for frame, x in (1, -1), (3, 1):
        scene.frame_set(frame)
        wanted = expected(splats, [affine(move=(x, 0, 0)) @ UPRIGHT], CAMERA)
        assert fidelity(render(), wanted) > 35
    scene.frame_set(4)
    assert not render()[..., :3].any()


def test_an_export_never_replaces_a_sequences_own_files(folder, walk):
    with pytest.raises(RuntimeError, match="'walk' reads that file"):
        bpy.ops.export_scene.tilesplat(
            filepath=str(folder / "walk_###.ply"), sequence=True, frame_start=4, frame_end=7
        )
    assert len(list(folder.iterdir())) == len(FRAMES)
    assert len(read_splats(folder / "walk_004.ply")) == len(FRAMES[4])


@pytest.mark.parametrize("name", ["a.ply", "lod-meta.json"])
def test_an_export_of_a_range_replaces_every_frame_or_none(name, tmp_path, monkeypatch):
    def replace(source, target):
        if "0002" in str(source) + str(target):
            raise PermissionError(13, "Access is denied")
        true_replace(source, target)

    def export(last):
        path = str(tmp_path / name)
        bpy.ops.export_scene.tilesplat(filepath=path, sequence=True, frame_start=1, frame_end=last)

    def contents():
        return {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}

    scan = import_scan(random_splats(50))
    export(2)
    before, true_replace = contents(), os.replace
    scan.location.x = 1
    monkeypatch.setattr(os, "replace", replace)
    with pytest.raises(RuntimeError, match=r"0002.* cannot be replaced\. Close"):
        export(3)
    assert contents() == before


def test_an_export_of_a_range_stops_at_a_damaged_frame(scene, folder, walk, tmp_path):
    (folder / "walk_002.ply").write_bytes(b"")
    with pytest.raises(RuntimeError, match=r"walk_002\.ply"):
        bpy.ops.export_scene.tilesplat(filepath=str(tmp_path / "a.ply"), sequence=True)
    assert scene.frame_current == 1
