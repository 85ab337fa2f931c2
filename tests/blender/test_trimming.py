"""Trim to Shot, seen by F12."""

import bpy
import numpy as np
import pytest

from support import lit, twins
from support.blender import assign, fidelity, import_scan, render, tiled_card
from support.edits import reopen, select_only
from support.scenes import random_splats
from support.writers import write_ply
from tilesplat.backend.formats import pieces
from tilesplat.backend.model.splats import join

ROOM = random_splats(3000, degree=1, spread=2.0)
ROOM = ROOM.replace(positions=ROOM.positions * (2, 1, 0.2), scales=ROOM.scales / 4)
SCAN = join([tiled_card((0.5, 0.3, 0.2), 0.6, 2.5), ROOM])


@pytest.fixture(autouse=True)
def three_frames(scene):
    scene.frame_end = 3


def trim(**options):
    assert bpy.ops.object.tilesplat_trim(**options) == {"FINISHED"}
    return bpy.context.object


def frames(scene):
    return [(scene.frame_set(frame), render()[..., :3])[1] for frame in (1, 2, 3)]


@pytest.mark.parametrize("storage", ["EMBED", "LINK"])
def test_every_frame_stays_and_the_original_is_kept(scene, storage, tmp_path, monkeypatch):
    monkeypatch.setattr(pieces, "STAND_IN", 40)
    monkeypatch.setattr(pieces, "PIECE", 1000)
    path = write_ply(tmp_path / "a.ply", SCAN)
    bpy.ops.import_scene.tilesplat(filepath=str(path), storage=storage)
    scan = bpy.context.object
    for frame, x in (1, 0), (3, 0.7):
        scene.camera.location.x = x
        scene.camera.keyframe_insert("location", frame=frame)
    before = frames(scene)
    scene.frame_set(2)
    copy = trim(margin=0)
    assert scene.frame_current == 2
    assert len(copy.data.points) < 0.9 * len(SCAN)
    assert scan.hide_render
    assert min(map(fidelity, frames(scene), before)) > 80


def test_a_marker_s_camera_and_motion_blur_are_followed(scene):
    import_scan(SCAN)
    scene.collection.objects.link(other := scene.camera.copy())
    for frame, x in (2, -2.5), (4, -0.5):
        other.location.x = x
        other.keyframe_insert("location", frame=frame)
    scene.timeline_markers.new("A", frame=1).camera = scene.camera
    scene.timeline_markers.new("B", frame=3).camera = other
    scene.render.use_motion_blur = True
    scene.tilesplat.render.blur_samples = 8
    before = frames(scene)
    trim()
    assert min(map(fidelity, frames(scene), before)) > 60


@pytest.mark.parametrize("surface", ["shadow", "flat mirror", "ball"])
def test_what_the_camera_never_sees_still_casts_shadows_and_shows_in_mirrors(surface, tmp_path):
    behind = tiled_card((0.1, 0.8, 0.1), 1.5, -1, x=-5 if surface == "shadow" else 0)
    scan = import_scan(join([tiled_card((0.5, 0.3, 0.2), 0.1, 3, x=-1), behind]))
    if surface == "shadow":
        scan.tilesplat.casts_shadows = True
        lit.mesh_wall()
        lit.add_sun()
    elif surface == "ball":
        twins.ball(4, twins.mirror(), radius=0.8)
    else:
        twins.card(4, twins.mirror(), half=0.8)
    before = render()[..., :3]
    select_only(scan)
    name = trim().name
    assert len(bpy.context.object.data.points) < len(behind) + 10
    bpy.data.objects.remove(scan)
    reopen(tmp_path / "shot.blend")
    assert fidelity(render(), before) > 60
    bpy.data.objects[name].tilesplat.whole = None
    assert fidelity(render(), before) < 40


@pytest.mark.parametrize("storage", ["EMBED", "LINK"])
def test_instances_keep_what_they_show(scene, storage, tmp_path):
    path = write_ply(tmp_path / "a.ply", SCAN)
    bpy.ops.import_scene.tilesplat(filepath=str(path), storage=storage)
    scene.collection.objects.link(empty := bpy.data.objects.new("Instance", None))
    assign(empty, instance_type="COLLECTION", instance_collection=bpy.context.collection)
    assign(empty, location=(3, -0.6, 0))
    before = render()[..., :3]
    trim(margin=0)
    assert fidelity(render(), before) > 80


@pytest.mark.parametrize("is_keyed", [False, True])
def test_only_the_latest_copy_is_rendered_and_it_keeps_the_keys_that_hide_it(scene, is_keyed):
    scan = import_scan(SCAN)
    scan.tilesplat.opacity = 0.5  # so that a scan which is drawn twice shows
    for frame in (3, 1) if is_keyed else ():
        scan.hide_render = frame == 3
        scan.keyframe_insert("hide_render", frame=frame)
    before = frames(scene)
    bpy.data.objects.remove(trim())
    scan.hide_set(False)
    select_only(scan)
    trim()
    assert min(map(fidelity, frames(scene), before)) > 80


def test_the_user_s_attributes_are_kept():
    scan = import_scan(SCAN)
    scan.data.attributes.new("x", "FLOAT", "POINT").data.foreach_set("value", SCAN.positions[:, 0])
    cloud = trim().data
    assert [each.value for each in cloud.attributes["x"].data] == [p.co.x for p in cloud.points]


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("disabled", "at frame 3"),
        ("camera", "no camera"),
        ("away", "sees nothing"),
        ("modifier", "Apply the modifiers"),
    ],
)
def test_what_cannot_be_trimmed_is_named_and_nothing_changes(scene, fault, words):
    scan = import_scan(SCAN)
    if fault == "camera":
        scene.camera = None
    elif fault == "disabled":
        for frame in 3, 1:
            scan.hide_viewport = frame == 3
            scan.keyframe_insert("hide_viewport", frame=frame)
    elif fault == "away":
        assign(scan, location=np.array([0, -50, 0]))
    else:
        scan.modifiers.new("Nodes", "NODES")
    scene.frame_set(2)
    with pytest.raises(RuntimeError, match=words):
        trim()
    assert (len(bpy.data.pointclouds), scene.frame_current, scan.hide_render) == (1, 2, False)
