"""Each edit, seen by F12 and by an export alike."""

import math
import tempfile

import bpy
import numpy as np
import pytest
from mathutils import Matrix

from support import nodes
from support.blender import (
    UPRIGHT,
    assign,
    expected,
    fidelity,
    import_scan,
    linear,
    render,
    set_world,
    tiled_card,
    use_engine,
)
from support.scenes import affine, plain_splats, random_splats
from support.writers import write_ply
from tilesplat.addon.scan.selection import set_selection
from tilesplat.backend import read_splats
from tilesplat.backend.formats import pieces
from tilesplat.backend.model.splats import join

SPLATS, OTHER = random_splats(400), random_splats(400, degree=1, seed=1)
X = SPLATS.positions[:, 0]
CLOSE = 55
ops = bpy.ops.object
needs_5_3 = bpy.app.version >= (5, 3)


def assert_shows(splats, matrices=(UPRIGHT,)):
    """In a render, and in an export of every scan."""
    wanted = expected(splats, matrices)
    assert fidelity(render(), wanted) > CLOSE
    for thing in bpy.context.view_layer.objects:
        thing.select_set(True)
    with tempfile.TemporaryDirectory() as folder:
        bpy.ops.export_scene.tilesplat(filepath=f"{folder}/a.ply")
        assert fidelity(expected(read_splats(f"{folder}/a.ply")), wanted) > CLOSE - 10


def activate(thing):
    bpy.context.view_layer.objects.active = thing
    return thing


def add_crop(scan, **settings):
    """A box that keeps X from 0 to 2."""
    activate(scan)
    ops.tilesplat_add_crop()
    assign(bpy.context.object, location=(1, 0, 0), scale=(1, 9, 9))
    assign(scan.tilesplat.crops[-1], **settings)
    thing = bpy.context.object
    activate(scan)
    return thing


@pytest.mark.usefixtures("trained")
def test_a_crop_is_live_and_keyable_and_destroys_nothing_until_it_is_applied(scene):
    scan = import_scan(SPLATS)
    box = add_crop(scan)
    assert_shows(SPLATS.take(X > 0))
    for frame, x, side in (1, 1, "INSIDE"), (2, 1.5, "OUTSIDE"):
        box.location.x, scan.tilesplat.crops[0].keep = x, side
        box.keyframe_insert("location", frame=frame)
        scan.tilesplat.crops[0].keyframe_insert("keep", frame=frame)
    scene.frame_set(2)
    scan.tilesplat.crops[0].softness = 0.25
    # The box is 9 deep, so Y and Z are never nearest to its surface.
    soft = SPLATS.replace(opacities=SPLATS.opacities * (1 - (X - 0.5) / 0.25).clip(0, 1))
    assert_shows(soft)
    assert len(scan.data.points) == 400
    ops.tilesplat_apply_crops()
    assert (len(scan.data.points), len(scene.objects)) == ((X < 0.75).sum(), 2)
    assert_shows(soft)


@pytest.mark.usefixtures("trained")
def test_a_crop_goes_with_an_instance_of_its_scan(scene):
    scan = import_scan(SPLATS)
    group = bpy.data.collections.new("Prop")
    for thing in scan, add_crop(scan):
        group.objects.link(thing)
    scene.collection.objects.link(copy := bpy.data.objects.new("Copy", None))
    assign(copy, instance_type="COLLECTION", instance_collection=group, location=(-1.5, 0, 0))
    assert_shows(SPLATS.take(X > 0), [UPRIGHT, affine(move=(-1.5, 0, 0)) @ UPRIGHT])


@pytest.mark.usefixtures("trained")
def test_a_duplicate_takes_its_crop_along_but_a_chosen_object_crops_in_the_world(scene):
    scan = import_scan(SPLATS)
    box = add_crop(scan)
    scene.collection.objects.link(copy := scan.copy())
    copy.location.x = -0.5
    moved = SPLATS.replace(positions=SPLATS.positions - (0.5, 0, 0))
    assert_shows(SPLATS.take(X > 0), [UPRIGHT, affine(move=(-0.5, 0, 0)) @ UPRIGHT])
    copy.tilesplat.crops[0].object, scan.hide_render = box, True
    assert fidelity(render(), expected(moved.take(X > 0.5))) > CLOSE


@pytest.mark.usefixtures("trained")
def test_a_crop_whose_object_was_deleted_crops_nothing_and_cannot_be_applied():
    scan = import_scan(SPLATS)
    with bpy.context.temp_override(selected_objects=[add_crop(scan)]):
        ops.delete()
    with pytest.raises(RuntimeError, match="was deleted"):
        ops.tilesplat_apply_crops()
    assert_shows(SPLATS)
    ops.tilesplat_remove_crop(index=0)
    assert not scan.tilesplat.crops


@pytest.mark.usefixtures("trained")
def test_delete_and_separate_keep_an_applied_transform_and_the_users_attributes():
    scan = import_scan(SPLATS)
    ops.transform_apply()
    scan.data.attributes.new("mine", "INT", "POINT").data.foreach_set("value", range(400))
    set_selection(scan.data, X > 0.5)
    ops.tilesplat_delete()
    assert_shows(left := SPLATS.take(X <= 0.5))
    set_selection(scan.data, left.positions[:, 0] >= 0)
    ops.tilesplat_select_all(action="INVERT")
    ops.tilesplat_separate()
    part = bpy.context.object
    assert [each.value for each in part.data.attributes["mine"].data] == np.flatnonzero(
        X < 0
    ).tolist()
    assert_shows(left)
    bpy.data.objects.remove(scan)
    assert_shows(SPLATS.take(X < 0))


TURN = np.array(
    Matrix.Translation((0.4, 0, 0)) @ Matrix.Rotation(1, 4, (1, 2, 3)) @ Matrix.Scale(0.8, 4)
)


@pytest.mark.parametrize("operator", ["join", "tilesplat_join"])
def test_joined_scans_look_as_they_did(operator, scene):
    import_scan(OTHER).matrix_world = TURN.T
    import_scan(SPLATS)
    before = render()[..., :3]
    for thing in scene.objects:
        thing.select_set(thing != scene.camera)
    getattr(ops, operator)()
    assert len(scene.objects) == 2
    assert fidelity(render(), before) > CLOSE


@pytest.mark.parametrize("realize", [False, True])
@pytest.mark.usefixtures("trained")
def test_geometry_nodes_scatter_and_thin_a_scan(realize):
    scan, tree = import_scan(SPLATS), bpy.data.node_groups.new("Mine", "GeometryNodeTree")
    for side in "INPUT", "OUTPUT":
        tree.interface.new_socket("Geometry", in_out=side, socket_type="NodeSocketGeometry")
    kinds = "GeometryToInstance", "Transform", "JoinGeometry", "RealizeInstances"
    instance, move, both, real = (tree.nodes.new(f"GeometryNode{kind}") for kind in kinds)
    start, end = tree.nodes.new("NodeGroupInput"), tree.nodes.new("NodeGroupOutput")
    move.inputs["Rotation"].default_value, real.mute = (0, 1, 0), not realize
    for a, b in (
        (start, instance),
        (instance, move),
        (move, both),
        (start, both),
        (both, real),
        (real, end),
    ):
        tree.links.new(a.outputs[0], b.inputs[0])
    scan.modifiers.new("Mine", "NODES").node_group = tree
    assert_shows(SPLATS, [UPRIGHT, UPRIGHT @ np.array(Matrix.Rotation(1, 4, "Y"))])


def test_level_set_scale_and_placing(scene):
    scan = import_scan(
        join(
            [
                tiled_card((1, 1, 1), 2, 4, count=20),
                plain_splats(SPLATS.positions / 4 - (0, 0, 0.5), 0.02),
            ]
        )
    )
    scan.matrix_world = Matrix.Translation((0, 0, 3)) @ Matrix.Rotation(math.radians(160), 4, "X")
    ops.tilesplat_level()
    # The card's four layers are at 0 to 0.003.
    assert scan.matrix_world[2][:] == pytest.approx((0, 0, -1, 0.0015), abs=1e-3)
    before = scan.matrix_world.copy()
    with pytest.raises(RuntimeError, match="same"):
        ops.tilesplat_set_scale(first=(1, 0, 0), second=(1, 0, 0), distance=2)
    assert scan.matrix_world == before
    ops.tilesplat_set_scale(first=(0, 0, 0), second=(0, 2, 0), distance=5)
    assert scan.scale[:] == pytest.approx([2.5] * 3)

    bpy.ops.mesh.primitive_cube_add(size=1)
    for target in "OBJECTS", "CURSOR", "FOCUS":
        bpy.ops.view3d.tilesplat_place(target=target, point=(1, 2, 3))
    assert (bpy.context.object.location[:], scene.cursor.location[:]) == ((1, 2, 3.5), (1, 2, 3))
    assert scene.camera.data.dof.focus_distance == pytest.approx(6)


@pytest.mark.usefixtures("trained")
def test_check_scan_shows_floaters_before_it_removes_them():
    card = tiled_card((1, 1, 0), 0.4, 4, count=30)
    scan = import_scan(join([card, plain_splats([(1.2, 0, 0), (0, -1, 0)], 0.02)]))
    ops.tilesplat_check()
    assert (scan.data["tilesplat_selection"]["selected"], len(scan.data.points)) == (
        2,
        len(card) + 2,
    )
    ops.tilesplat_clean(kind="floaters")
    assert_shows(card)


@pytest.mark.usefixtures("trained")
def test_simplify_makes_a_copy_that_looks_alike_and_keeps_the_original():
    scan = import_scan(card := tiled_card((1, 0.5, 0), 1, 4))
    ops.tilesplat_simplify(count=1000)
    assert (scan.hide_render, len(bpy.context.object.data.points)) == (True, 1000 + 4)
    assert fidelity(render(), expected(card)) > 25


@pytest.mark.usefixtures("trained")
def test_edits_can_be_undone():
    name = import_scan(SPLATS).name
    set_selection(bpy.context.object.data, X > 0)
    bpy.ops.ed.undo_push()
    ops.tilesplat_delete()
    bpy.ops.ed.undo_push()
    bpy.ops.ed.undo()
    assert bpy.data.objects[name].data["tilesplat_selection"]["selected"] == (X > 0).sum()
    assert_shows(SPLATS)


@pytest.mark.usefixtures("trained")
class TestLinked:
    @pytest.fixture
    def scan(self, tmp_path, monkeypatch):
        monkeypatch.setattr(pieces, "STAND_IN", 40)
        monkeypatch.setenv("TILESPLAT_CACHE", str(tmp_path / "cache"))
        (tmp_path / "shot").mkdir()
        bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "shot" / "shot.blend"))
        path = write_ply(tmp_path / "shot" / "street.ply", SPLATS)
        bpy.ops.import_scene.tilesplat(filepath=str(path), storage="LINK")
        return bpy.context.object

    def test_it_moves_with_its_blend(self, scan, tmp_path):
        assert len(scan.data.points) < 80
        ops.transform_apply()
        bpy.ops.wm.save_mainfile()
        (tmp_path / "shot").rename(tmp_path / "farm")
        bpy.ops.wm.open_mainfile(filepath=str(tmp_path / "farm" / "shot.blend"))
        assert fidelity(render(), expected(SPLATS)) > CLOSE

    @pytest.mark.parametrize("mend", ["find", "relink"])
    def test_a_missing_file_is_named_and_can_be_found(self, mend, scan, tmp_path, capfd):
        (tmp_path / "shot" / "street.ply").rename(moved := tmp_path / "street.ply")
        render()
        assert "street.ply is missing" in capfd.readouterr().err
        if mend == "find":
            bpy.ops.file.find_missing_files(directory=str(tmp_path))
        else:
            ops.tilesplat_relink(filepath=str(moved))
        assert fidelity(render(), expected(SPLATS)) > CLOSE

    def test_joining_another_scan_into_it_is_an_error(self, scan, capfd):
        import_scan(OTHER)
        activate(scan).select_set(True)
        ops.join()
        render()
        assert "cannot be joined" in capfd.readouterr().err

    def test_bending_it_is_an_error_and_not_ignored(self, scan, capfd):
        nodes.twist(scan, rate=1)
        render()
        assert "only be moved as a whole" in capfd.readouterr().err

    def test_it_can_be_cropped_and_simplified_but_not_changed(self, scan, tmp_path):
        add_crop(scan)
        set_selection(scan.data, np.ones(len(scan.data.points), bool))
        scan.select_set(True)
        edits = (
            ops.tilesplat_apply_crops,
            ops.tilesplat_delete,
            ops.tilesplat_separate,
            ops.tilesplat_check,
        )
        for edit in *edits, lambda: bpy.ops.export_scene.tilesplat(filepath=f"{tmp_path}/a.ply"):
            with pytest.raises(RuntimeError, match="linked scan stays in its file"):
                edit()
        assert fidelity(render(), expected(SPLATS.take(X > 0))) > CLOSE
        ops.tilesplat_simplify(count=400)
        assert_shows(SPLATS.take(X > 0))


RED, GREEN, BLUE = (0.8, 0.02, 0.02), (0.02, 0.8, 0.02), (0.02, 0.02, 0.8)


def add_ball(**material):
    bpy.ops.mesh.primitive_uv_sphere_add(radius=0.8)
    bpy.ops.object.shade_smooth()
    bpy.context.object.data.materials.append(paint := bpy.data.materials.new("Ball"))
    for name, value in ({"Base Color": (1, 1, 1, 1), "Roughness": 0} | material).items():
        paint.node_tree.nodes["Principled BSDF"].inputs[name].default_value = value


def import_walls():
    """Red behind the camera, and green to the right of the origin."""
    walls = [import_scan(tiled_card(colour, 4, 4, count=20)) for colour in (RED, GREEN)]
    walls[0].location.y, walls[1].location.x, walls[1].rotation_euler.z = -5, 5, math.pi / 2
    return walls


def assert_mirrors_the_walls(tolerance):
    picture = linear(render()[..., :3])
    for column, colour in (48, RED), (62, GREEN), (34, BLUE), (2, BLUE):
        assert picture[32, column] == pytest.approx(colour, abs=tolerance)


@pytest.mark.parametrize("engine", ["CYCLES", "BLENDER_EEVEE"])
def test_light_from_scan_shows_in_a_mirror_and_leaves_the_users_world(engine, scene, tmp_path):
    use_engine(engine, 4)
    set_world(BLUE)
    import_walls()
    add_ball(Metallic=1)
    for _ in range(2):
        bpy.ops.scene.tilesplat_light(width=256)
    assert len([image for image in bpy.data.images if image.packed_file]) == 2
    bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "a.blend"))
    bpy.ops.wm.open_mainfile(filepath=str(tmp_path / "a.blend"))
    assert {w.name: len(w.node_tree.nodes) for w in bpy.data.worlds} == {
        "World": 2,
        "World from Scans": 9,
    }
    assert_mirrors_the_walls(0.05)


@pytest.mark.parametrize("method", ["World from Scans", "Lights Meshes"])
def test_a_scan_shows_through_glass(method, scene):
    scan = import_scan(tiled_card(GREEN, 4, 7, count=20))
    add_ball(**{"Transmission Weight": 1})
    if method == "Lights Meshes":
        scan.tilesplat.is_reflected = True
    else:
        bpy.ops.scene.tilesplat_light(width=256)
    assert linear(render()[28:36, 44:52, :3]).mean(axis=(0, 1)) == pytest.approx(GREEN, abs=0.1)


if needs_5_3:

    @pytest.mark.usefixtures("trained")
    def test_a_splat_object_of_blenders_is_drawn_once_by_either(scene, tmp_path):
        bpy.ops.wm.ply_import(filepath=str(write_ply(tmp_path / "a.ply", SPLATS)))
        native = bpy.context.object
        native.matrix_world = UPRIGHT.T
        by_blender = render()[..., :3]
        ops.tilesplat_adopt()
        native.visible_camera = True
        assert fidelity(render(), expected(SPLATS)) > CLOSE > fidelity(by_blender, expected(SPLATS))
        ops.tilesplat_adopt()
        assert np.array_equal(render()[..., :3], by_blender)
