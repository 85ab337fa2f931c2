"""A saved file, rendered by other processes as a farm's workers would."""

import subprocess
import sys

import bpy
import numpy as np
import pytest

from support.blender import (
    UPRIGHT,
    add_card,
    assign,
    expected,
    fidelity,
    import_scan,
    make_see_through,
    read_picture,
    render,
)
from support.scenes import affine, random_splats

SPLATS = random_splats(600)
WORKER = """
import sys, bpy, tilesplat
blend, output, first, last, has_add_on = sys.argv[1:]
if has_add_on == "True":
    tilesplat.register()
bpy.ops.wm.open_mainfile(filepath=blend)
scene = bpy.context.scene
scene.render.filepath, scene.frame_start, scene.frame_end = output + "/#", int(first), int(last)
bpy.ops.render.render(animation=True)
"""


def work(folder, output, first, last, has_add_on=True):
    arguments = folder / "shot.blend", folder / output, first, last, has_add_on
    command = [sys.executable, "-c", WORKER, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=300)


def save(folder):
    bpy.ops.wm.save_as_mainfile(filepath=str(folder / "shot.blend"), copy=True)


def test_a_range_split_over_processes_has_the_same_bits(scene, tmp_path):
    scan, card = import_scan(SPLATS), add_card((0.2, 0.6, 0.1), 0, 9, 4)
    scene.camera.constraints.new("TRACK_TO").target = scan
    for frame in 1, 4:
        scene.camera.location.x = card.location.z = scan.rotation_euler.z = frame / 3
        for thing, name in (scene.camera, "location"), (card, "location"), (scan, "rotation_euler"):
            thing.keyframe_insert(name, frame=frame)
    scene.view_settings.view_transform, scene.render.use_motion_blur = "AgX", True
    assign(scene.tilesplat.render, lod="BUDGET", budget=300, blur_samples=4)
    save(tmp_path)
    assert [work(tmp_path, "split", *frames).returncode for frames in [(3, 4), (1, 2)]] == [0, 0]
    scene.render.filepath, scene.frame_end = f"{tmp_path}/whole/#", 4
    bpy.ops.render.render(animation=True)
    whole, split = (
        [read_picture(tmp_path / n / f"{f}.png") for f in range(1, 5)] for n in ("whole", "split")
    )
    assert np.array_equal(whole, split)
    assert not np.array_equal(whole[2], whole[3])


@pytest.mark.usefixtures("trained")
def test_constraints_and_keyed_visibility(scene, tmp_path):
    scan = import_scan(SPLATS)
    scene.collection.objects.link(leader := bpy.data.objects.new("Leader", None))
    scan.constraints.new("COPY_LOCATION").target = leader
    for frame in 1, 2, 3:
        leader.location.x, scan.hide_render = frame / 4, frame == 2
        leader.keyframe_insert("location", frame=frame)
        scan.keyframe_insert("hide_render", frame=frame)
    scene.render.filepath, scene.frame_end = f"{tmp_path}/#", 3
    bpy.ops.render.render(animation=True)
    for frame in 1, 2, 3:
        wanted = (frame != 2) * expected(SPLATS, [affine(move=(frame / 4, 0, 0)) @ UPRIGHT])
        assert fidelity(read_picture(tmp_path / f"{frame}.png"), wanted) > 60


@pytest.mark.usefixtures("trained")
def test_a_video_has_the_scan(scene, tmp_path):
    import_scan(SPLATS)
    scene.render.image_settings.media_type, scene.frame_end = "VIDEO", 2
    assign(scene.render.ffmpeg, format="QUICKTIME", codec="PNG")
    scene.render.filepath = str(tmp_path / "shot.mov")
    bpy.ops.render.render(animation=True)
    pixels = np.reshape(bpy.data.images.load(scene.render.filepath).pixels[:], (64, 96, 4))
    assert fidelity(pixels[::-1], expected(SPLATS)) > 50


def test_a_worker_that_cannot_draw_the_scans_fails_and_saves_nothing(tmp_path):
    import_scan(SPLATS).data["tilesplat_version"] = 99
    save(tmp_path)
    done = work(tmp_path, "out", 1, 2)
    assert (done.returncode, "newer Tilesplat" in done.stderr) == (1, True)
    assert not list(tmp_path.glob("out/*"))


@pytest.mark.parametrize("saved", ["before", "during a render"])
def test_without_the_add_on_a_file_renders_its_meshes(saved, scene, tmp_path):
    make_see_through(add_card((0.2, 0.6, 0.1), 0, 9, 4), 0.5)
    meshes = render()
    import_scan(SPLATS)
    save(tmp_path)
    if saved != "before":
        bpy.app.handlers.render_post.append(lambda *_: save(tmp_path))
        render()
    assert work(tmp_path, "out", 1, 1, has_add_on=False).returncode == 0
    assert np.array_equal(read_picture(tmp_path / "out" / "1.png"), meshes)


RETRYING_SCRIPT = """
import atexit, sys, bpy, tilesplat
tilesplat.register()
log = open(sys.argv[2], "w")
atexit.register(log.close)
atexit.register(print, "exit hook", file=log)
bpy.ops.wm.open_mainfile(filepath=sys.argv[1])
for kind in "PANO", "PERSP":
    bpy.context.scene.camera.data.type = kind
    bpy.context.scene.camera.data.panorama_type = "MIRRORBALL"
    bpy.ops.render.render()
    print(bpy.context.scene.tilesplat.render_error, file=log)
"""


def test_a_script_can_ask_why_a_render_failed_try_again_and_exit_as_usual(tmp_path):
    import_scan(SPLATS)
    save(tmp_path)
    command = [sys.executable, "-c", RETRYING_SCRIPT, tmp_path / "shot.blend", tmp_path / "log"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr
    failure, success, hook = (tmp_path / "log").read_text().splitlines()
    assert ("panorama" in failure, success, hook) == (True, "", "exit hook")
