"""A scan's crops, look and attributes stay with it, wherever Blender takes it."""

import os

import bpy
import numpy as np
import pytest

from support import nodes
from support.blender import assign, empty_scene, expected, fidelity, import_scan, render
from support.edits import exported, reopen, select_only
from support.scenes import random_splats
from support.writers import write_ply
from tilesplat.addon.scan.attributes import read_attributes
from tilesplat.addon.scan.placed import placed_scans
from tilesplat.addon.scan.selection import set_selection
from tilesplat.backend import read_splats

SPLATS, OTHER = random_splats(400, degree=0), random_splats(300, degree=0, seed=1)
X = SPLATS.positions[:, 0]
ops = bpy.ops.object


def cropped_scan(splats=SPLATS):
    """The scan, and a box that keeps X from 0 to 2."""
    scan = import_scan(splats)
    ops.tilesplat_add_crop()
    assign(box := bpy.context.object, location=(1, 0, 0), scale=(1, 9, 9))
    return scan, box


def assert_keeps(scan, rows, opacity=1.0):
    """Splats are told apart by their opacities."""
    got = exported(scan).opacities
    assert got[got > 1e-4] == pytest.approx(SPLATS.opacities[rows] * opacity, abs=1e-5)


def put_away(thing, how):
    helpers = bpy.data.collections.new("Helpers")
    bpy.context.scene.collection.children.link(helpers)
    thing.users_collection[0].objects.unlink(thing)
    helpers.objects.link(thing)
    if how == "excluded":
        bpy.context.view_layer.layer_collection.children[helpers.name].exclude = True
    else:
        owner = helpers if how == "collection" else thing
        owner.hide_viewport = owner.hide_render = True


@pytest.mark.parametrize("how", ["excluded", "collection", "object"])
@pytest.mark.parametrize("rotation_mode", ["XYZ", "QUATERNION", "AXIS_ANGLE"])
@pytest.mark.usefixtures("trained")
def test_a_crop_that_is_put_away_follows_its_keys_and_its_scan(how, rotation_mode, tmp_path):
    scan, box = cropped_scan()
    name, box.rotation_mode = scan.name, rotation_mode
    box.delta_location.x = 3
    for frame, x in (1, -2), (2, -1.5):
        box.location.x = x
        box.keyframe_insert("location", frame=frame)
    put_away(box, how)
    reopen(tmp_path / "a.blend")
    scan = bpy.data.objects[name]
    assert_keeps(scan, X > 0)
    bpy.context.scene.frame_set(2)
    if rotation_mode == "XYZ":
        assert fidelity(render(), expected(SPLATS.take(X > 0.5))) > 55
    scan.location.x = 7
    assert_keeps(scan, X > 0.5)


def bring(path, name, how):
    """Into a new file. The library has the scan and its crop in a collection, Prop."""
    bpy.ops.wm.save_as_mainfile(filepath=str(path))
    bpy.ops.wm.read_homefile(use_factory_startup=True)
    scene = empty_scene()
    if how in {"link", "append", "override"}:
        operator = bpy.ops.wm.append if how == "append" else bpy.ops.wm.link
        operator(directory=f"{path}/Object/", filename=name)
    elif how == "load":
        with bpy.data.libraries.load(str(path)) as (_, wanted):
            wanted.objects = [name]
        scene.collection.objects.link(wanted.objects[0])
    else:
        with bpy.data.libraries.load(str(path), link=True) as (_, wanted):
            wanted.collections = ["Prop"]
        scene.collection.children.link(wanted.collections[0])
        wanted.collections[0].override_hierarchy_create(
            scene, bpy.context.view_layer, do_fully_editable=True
        )
        scene.collection.children.unlink(wanted.collections[0])
    if how == "override":
        scene.objects[name].override_create(remap_local_usages=True)
    return scene.objects[name]


def library_scan():
    scan, box = cropped_scan()
    scan.tilesplat.opacity = 0.5
    bpy.context.scene.collection.children.link(prop := bpy.data.collections.new("Prop"))
    for thing in scan, box:
        thing.users_collection[0].objects.unlink(thing)
        prop.objects.link(thing)
    return scan, box


@pytest.mark.parametrize("how", ["link", "append", "load", "override", "hierarchy"])
@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_crop_comes_from_a_library_as_it_was_there(how, is_deleted, tmp_path):
    scan, box = library_scan()
    name = scan.name
    if is_deleted:
        select_only(box)
        ops.delete()
    assert_keeps(bring(tmp_path / "library.blend", name, how), is_deleted | (X > 0), 0.5)
    reopen(tmp_path / "shot.blend")
    assert_keeps(bpy.context.scene.objects[name], is_deleted | (X > 0), 0.5)


@pytest.mark.parametrize("how", ["override", "hierarchy"])
def test_an_override_keeps_its_own_settings_crops_and_proxy(how, tmp_path):
    name = library_scan()[0].name
    select_only(scan := bring(tmp_path / "library.blend", name, how))
    scan.tilesplat.opacity = 0.25
    scan.tilesplat.crops[0].keep = "OUTSIDE"
    scan.tilesplat.catches_shadows = True
    scan.tilesplat.lighting = "ADD"
    scan.tilesplat.light_amount = 0
    ops.tilesplat_make_proxy(resolution=8)
    ops.tilesplat_add_crop()
    assign(bpy.context.object, location=(0.5, 0, 0), scale=(1, 9, 9))
    reopen(tmp_path / "shot.blend")
    scan = bpy.context.scene.objects[name]
    assert_keeps(scan, (X > -0.5) & (X < 0), 0.25)
    assert (scan.tilesplat.catches_shadows, scan.tilesplat.lighting) == (True, "ADD")
    assert scan.tilesplat.proxy.name in bpy.context.scene.objects
    ops.tilesplat_remove_crop(index=1)
    assert_keeps(scan, X < 0, 0.25)


@pytest.mark.parametrize("how", ["link", "override", "hierarchy"])
def test_every_operator_works_on_a_librarys_scan_or_refuses_in_one_line(how, tmp_path):
    scan, _ = library_scan()
    set_selection(scan.data, X > 0.5)
    name = bring(tmp_path / "library.blend", scan.name, how).name
    bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "shot.blend"))
    operators = [each for each in dir(ops) if each.startswith("tilesplat_")]
    assert len(operators) > 20
    options = {"tilesplat_make_proxy": {"resolution": 8}, "tilesplat_simplify": {"count": 400}}
    for operator in operators:
        bpy.ops.wm.open_mainfile(filepath=str(tmp_path / "shot.blend"))
        other = import_scan(OTHER)
        select_only(bpy.context.scene.objects[name], other)
        try:
            getattr(ops, operator)(**options.get(operator, {}))
        except RuntimeError as error:
            assert "\n" not in str(error).strip(), operator
        assert len(bpy.context.scene.objects[name].data.points) == 400, operator


@pytest.mark.parametrize("is_upright", [True, False])
def test_a_duplicate_keeps_its_crop_when_the_original_is_deleted(is_upright, tmp_path):
    scan = import_scan(SPLATS)
    if not is_upright:
        ops.transform_apply()
    ops.tilesplat_add_crop()
    assign(bpy.context.object, location=(1, 0, 0), scale=(1, 9, 9))
    select_only(scan)
    ops.duplicate()
    assign(bpy.context.object, name="Copy", location=(50, 0, 0))
    select_only(scan)
    ops.delete()
    assert_keeps(bpy.data.objects["Copy"], X > 0)
    reopen(tmp_path / "a.blend")
    assert_keeps(bpy.data.objects["Copy"], X > 0)


def test_instances_that_are_made_real_keep_their_crops(scene):
    library_scan()
    scene.collection.objects.link(copy := bpy.data.objects.new("Copy", None))
    prop = bpy.data.collections["Prop"]
    assign(copy, instance_type="COLLECTION", instance_collection=prop, location=(5, 0, 0))
    select_only(copy)
    ops.duplicates_make_real()
    assert_keeps(bpy.data.objects["scan.001"], X > 0, 0.5)


def test_saving_stores_nothing_of_ours_on_other_objects(tmp_path):
    cropped_scan()
    reopen(tmp_path / "a.blend")
    assert not bpy.context.scene.camera.is_property_set("tilesplat")


def test_linked_duplicates_are_read_once(scene):
    scan = import_scan(SPLATS)
    for _ in range(3):
        scene.collection.objects.link(scan.copy())
    keys = []

    def read(key, cloud, stored):
        keys.append(key)
        return read_attributes(cloud, stored)

    assert (len(placed_scans(bpy.context.evaluated_depsgraph_get(), read)), len(keys)) == (4, 1)


def test_a_crop_whose_parent_was_cleared_stays_in_the_world():
    scan, _ = cropped_scan()
    ops.parent_clear(type="CLEAR_KEEP_TRANSFORM")
    scan.location.x = -0.5
    assert_keeps(scan, X > 0.5)
    bpy.context.scene.collection.objects.link(copy := scan.copy())
    bpy.data.objects.remove(scan)
    assert_keeps(copy, X > 0.5)


def host_of(*scans, as_instance=False, space="ORIGINAL", data=None):
    host = bpy.data.objects.new("Host", data or bpy.data.meshes.new("Host"))
    bpy.context.scene.collection.objects.link(host)
    tree = nodes.Tree(host)
    joined = tree.node("GeometryNodeJoinGeometry", {0: tree.geometry})
    for scan in reversed(scans):
        inputs = {"Object": scan, "As Instance": as_instance}
        info = tree.node("GeometryNodeObjectInfo", inputs, transform_space=space)
        tree.group.links.new(info.outputs["Geometry"], joined.inputs[0])
    return host, tree.show(joined.outputs[0])


@pytest.mark.parametrize("as_instance", [False, True])
@pytest.mark.parametrize("space", ["ORIGINAL", "RELATIVE"])
@pytest.mark.parametrize("then", ["nothing", "realize", "bend"])
def test_object_info_brings_the_crops_and_the_look(as_instance, space, then):
    scan, box = cropped_scan()
    scan.location.x, scan.tilesplat.opacity = 3, 0.5
    host, tree = host_of(scan, as_instance=as_instance, space=space)
    host.location.y = 2
    put_away(scan, "excluded")
    if then != "nothing":
        tree.step("GeometryNodeRealizeInstances")
    if then == "bend":
        position = tree.field("GeometryNodeInputPosition")
        offset = tree.field("ShaderNodeVectorMath", {0: position}, operation="SINE")
        tree.step("GeometryNodeSetPosition", {"Offset": offset})
    assert_keeps(host, X > 0, 0.5)
    box.location.x = 1.5
    assert_keeps(host, X > 0.5, 0.5)


@pytest.mark.parametrize("as_instance", [False, True])
def test_a_hidden_scan_that_nodes_bring_in_follows_its_keys(as_instance, scene):
    scan, _ = cropped_scan()
    for frame, opacity, side in (1, 1, "INSIDE"), (2, 0.25, "OUTSIDE"):
        scan.tilesplat.opacity, scan.tilesplat.crops[0].keep = opacity, side
        for path in "tilesplat.opacity", "tilesplat.crops[0].keep":
            scan.keyframe_insert(path, frame=frame)
    host, _ = host_of(scan, as_instance=as_instance)
    put_away(scan, "excluded")
    scene.frame_set(1)
    assert_keeps(host, X > 0)
    scene.frame_set(2)
    assert_keeps(host, X < 0, 0.25)


def test_duplicates_that_nodes_join_are_told_apart_by_their_places_or_named(scene):
    scan, _ = cropped_scan()
    scene.collection.objects.link(copy := scan.copy())
    copy.location.x, copy.tilesplat.crops[0].keep, copy.tilesplat.opacity = 5, "OUTSIDE", 0.5
    host, tree = host_of(scan, copy, space="RELATIVE")
    host.location.z = 2
    wanted = SPLATS.opacities * np.where(X > 0, 1, 0.5)
    got = exported(host).opacities
    assert np.sort(got)[-400:] == pytest.approx(np.sort(wanted), abs=1e-5)
    assert got.sum() == pytest.approx(wanted.sum(), abs=0.01)
    tree.step("GeometryNodeSetPosition", {"Offset": (0, 1, 0)})
    with pytest.raises(RuntimeError, match="'Host': Nodes mix 'scan"):
        exported(host)


def test_scans_that_nodes_join_each_keep_their_own_look_in_a_render():
    first, _ = cropped_scan()
    second = import_scan(OTHER)
    assign(second.tilesplat, tint=(1, 0.2, 0.2), exposure=-1)
    before = render()[..., :3]
    host_of(first, second, space="RELATIVE")
    first.hide_render = second.hide_render = True
    assert fidelity(render(), before) > 55


def test_a_scan_that_only_names_its_duplicate_takes_nothing_from_it():
    scan, _ = cropped_scan()
    tree = nodes.twist(plain := import_scan(SPLATS), rate=1)
    info = tree.node("GeometryNodeObjectInfo", {"Object": scan})
    tree.node("GeometryNodeProximity", {0: info.outputs["Geometry"]})
    assert_keeps(plain, slice(None))


@pytest.mark.parametrize("by", ["keys", "a driver", "a strip"])
def test_join_applies_an_animated_look_once_and_leaves_a_duplicates_keys(by, scene):
    other = import_scan(OTHER)
    scan = import_scan(SPLATS)
    scan.tilesplat.opacity = 0.5
    scan.keyframe_insert("location", frame=1)
    if by == "a driver":
        scan.driver_add("tilesplat.opacity").driver.expression = "0.5"
    else:
        scan.keyframe_insert("tilesplat.opacity", frame=1)
    if by == "a strip":
        animation = scan.animation_data
        animation.nla_tracks.new().strips.new("Look", 1, animation.action)
        animation.action = None
    scene.collection.objects.link(duplicate := scan.copy())
    select_only(scan, other)
    ops.tilesplat_join()
    scan.location.x, duplicate.tilesplat.opacity = 5, 1
    scene.frame_set(2)
    assert exported(scan).opacities[:400] == pytest.approx(SPLATS.opacities / 2, abs=1e-5)
    assert scan.location.x == 0
    assert_keeps(duplicate, slice(None), 0.5)


def test_join_keeps_the_attributes_of_every_scan():
    other, _ = cropped_scan()
    scan = import_scan(OTHER)
    for owner, name, kind in (
        (scan, "both", "INT"),
        (other, "both", "INT"),
        (scan, "clash", "INT"),
        (other, "clash", "FLOAT"),
        (other, "theirs", "FLOAT"),
    ):
        values = np.arange(len(owner.data.points), dtype=np.int32)
        owner.data.attributes.new(name, kind, "POINT").data.foreach_set("value", values)
    select_only(scan, other)
    ops.tilesplat_join()
    first, second = list(range(300)), np.flatnonzero(X > 0).tolist()
    names = "both", "clash", "clash.001", "theirs"
    got = [[each.value for each in scan.data.attributes[name].data] for name in names]
    theirs = [0] * 300 + second
    assert got == [first + second, first + [0] * len(second), theirs, theirs]


@pytest.mark.parametrize("fault", ["file", "attribute"])
@pytest.mark.usefixtures("trained")
def test_a_broken_scan_is_named_and_stops_only_a_render_that_shows_it(fault, tmp_path, capfd):
    path = write_ply(tmp_path / "gone.ply", OTHER)
    bpy.ops.import_scene.tilesplat(
        filepath=str(path), storage="LINK" if fault == "file" else "EMBED"
    )
    assign(broken := bpy.context.object, name="Broken")
    if fault == "file":
        path.unlink()
    else:
        broken.data.attributes.remove(broken.data.attributes["scale"])
    scan, _ = cropped_scan()
    select_only(scan)
    ops.tilesplat_apply_crops()
    assert len(exported(scan, broken)) == (X > 0).sum()
    assert "'Broken'" in capfd.readouterr().out
    for refused in ops.tilesplat_join, lambda: exported(broken), ops.tilesplat_level:
        with pytest.raises(RuntimeError, match="'Broken'"):
            refused()
    render()
    assert "'Broken'" in capfd.readouterr().err
    broken.hide_render = True
    assert fidelity(render(), expected(SPLATS.take(X > 0))) > 55


@pytest.mark.parametrize("by", ["its name", "a relative path", "a link", "a hard link"])
def test_an_export_never_replaces_a_file_that_a_linked_scan_reads(by, tmp_path):
    path = write_ply(tmp_path / "source.ply", OTHER)
    bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "a.blend"))
    bpy.ops.import_scene.tilesplat(filepath=str(path), storage="LINK")
    import_scan(SPLATS)
    target = {"its name": path, "a relative path": "//source.ply"}.get(by, tmp_path / "other.ply")
    if "link" in by:
        (os.link if "hard" in by else os.symlink)(path, target)
    with pytest.raises(RuntimeError, match="'source' reads that file"):
        bpy.ops.export_scene.tilesplat(filepath=str(target))
    assert len(read_splats(path)) == 300
