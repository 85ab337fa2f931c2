"""Paint, the node groups, and thumbnails."""

import bpy
import numpy as np
import pytest
from mathutils import Quaternion

from support import nodes
from support.blender import assign, expected, fidelity, import_scan, linear, render, srgb
from support.edits import exported, reopen
from support.rigs import add_ball, add_bone, bind
from support.scenes import C0, RED, plain_splats, random_splats
from tilesplat.addon.nodes.splat_groups import GROUPS, splat_group
from tilesplat.addon.scan.attribute_arrays import read_array, write_array
from tilesplat.addon.scan.identify import KEPT_OPACITY
from tilesplat.addon.scan.selection import selection_of, set_selection

SPLATS = random_splats(600, 2)
IS_RIGHT = SPLATS.positions[:, 0] > 0
FLAT = plain_splats([(x, y, 0) for x in (-1, 1) for y in (-1, 0, 1)])


@pytest.fixture
def scan():
    return import_scan(SPLATS)


def colours(splats):
    return 0.5 + C0 * splats.sh[:, 0]


def right_half(tree):
    return tree.field("ShaderNodeSeparateXYZ", {0: tree.field("GeometryNodeInputPosition")})


def through(tree, group, **inputs):
    return tree.step("GeometryNodeGroup", inputs, node_tree=splat_group(group))


def info(tree):
    return tree.node("GeometryNodeGroup", node_tree=splat_group("Splat Info")).outputs


@pytest.mark.parametrize("is_applied", [False, True])
@pytest.mark.parametrize(
    ("kind", "value"),
    [
        ("FLOAT_COLOR", (1, 0, 0, 1)),
        ("FLOAT_COLOR", (1, 0, 0, 0)),
        ("FLOAT_VECTOR", (1, 0, 0)),
        ("FLOAT4", (1, 0, 0)),
    ],
)
@pytest.mark.usefixtures("trained")
def test_a_stored_colour_never_costs_the_opacity(scan, kind, value, is_applied):
    tree = nodes.Tree(scan)
    inputs = {"Name": "radiance:base", "Selection": right_half(tree)}
    tree.step("GeometryNodeStoreNamedAttribute", inputs, data_type=kind)
    socket = tree.geometry.node.inputs["Value"]
    socket.default_value = (*value, 0)[: len(socket.default_value)]
    if is_applied:
        bpy.ops.object.modifier_apply(modifier="Nodes")
    sh = SPLATS.sh.copy()
    sh[IS_RIGHT, 0] = 1, 0, 0
    assert fidelity(render(), expected(SPLATS.replace(sh=sh))) > 55
    if is_applied:
        set_selection(scan.data, ~IS_RIGHT)
        bpy.ops.object.tilesplat_delete()
        assert exported(scan).opacities == pytest.approx(SPLATS.opacities[IS_RIGHT], abs=1e-5)


@pytest.mark.usefixtures("trained")
def test_nor_does_storing_the_same_colour_in_a_file_from_before(scan, tmp_path):
    scan.data.attributes.remove(scan.data.attributes[KEPT_OPACITY])
    tree = nodes.Tree(scan)
    same = tree.field(
        "GeometryNodeInputNamedAttribute", {"Name": "radiance:base"}, data_type="FLOAT_VECTOR"
    )
    tree.store("radiance:base", "FLOAT4", same)
    reopen(tmp_path / "old.blend")
    assert fidelity(render(), expected(SPLATS)) > 55


@pytest.mark.parametrize("has_nodes", [False, True])
def test_a_script_can_still_make_splats_clear(scan, has_nodes):
    base = read_array(attribute := scan.data.attributes["radiance:base"])
    base[:, 3] *= np.where(IS_RIGHT, 0, 0.5)
    write_array(attribute, base)
    if has_nodes:
        nodes.Tree(scan)
    assert exported(scan).opacities == pytest.approx(base[:, 3], abs=1e-5)


@pytest.mark.usefixtures("trained")
def test_reading_and_setting_everything_changes_nothing(scan):
    tree = nodes.Tree(scan)
    for name, value in info(tree).items():
        through(tree, f"Set Splat {name}", **{name: value})
    assert fidelity(render(), expected(SPLATS)) > 55
    assert exported(scan).sh == pytest.approx(SPLATS.sh, abs=1e-4)


def test_each_group_sets_its_own_trait_of_the_selected_splats(scan):
    tree = nodes.Tree(scan)
    selection = right_half(tree)
    through(tree, "Set Splat Opacity", Selection=selection, Opacity=0.25)
    through(tree, "Set Splat Color", Selection=selection, Color=(0.2, 0.5, 0.001, 1), Gloss=0.5)
    through(tree, "Set Splat Size", Selection=selection, Size=(0.1, 0.2, 0.3))
    through(tree, "Set Splat Rotation", Selection=selection, Rotation=(0, 0, 1))
    found = exported(scan)
    changed, others = found.take(IS_RIGHT), found.take(~IS_RIGHT)
    assert abs(colours(changed) - srgb((0.2, 0.5, 0.001))).max() < 1e-4
    assert changed.sh[:, 1:] == pytest.approx(SPLATS.sh[IS_RIGHT, 1:] / 2, abs=1e-6)
    assert changed.opacities == pytest.approx(0.25, abs=1e-5)
    assert abs(changed.scales - (0.1, 0.2, 0.3)).max() < 1e-5
    assert abs(changed.rotations @ Quaternion((0, 0, 1), 1)) == pytest.approx(1, abs=1e-5)
    for name in "sh", "opacities", "scales":
        assert getattr(others, name) == pytest.approx(getattr(SPLATS, name)[~IS_RIGHT], abs=1e-5)


def test_info_gives_linear_colour(scan):
    tree = nodes.Tree(scan)
    tree.store("seen", "FLOAT_VECTOR", info(tree)["Color"])
    assert exported(scan).extras["seen_1"] == pytest.approx(linear(colours(SPLATS))[:, 1], abs=1e-5)


def test_a_flat_scans_markers_never_become_splats():
    scan = import_scan(FLAT)
    through(nodes.Tree(scan), "Set Splat Opacity", Opacity=0)
    assert exported(scan).opacities == pytest.approx([0] * len(FLAT), abs=1e-5)


@pytest.mark.usefixtures("trained")
def test_the_dissolve_goes_from_the_whole_scan_to_nothing(scan):
    bpy.ops.object.tilesplat_add_dissolve()
    modifier = scan.modifiers[0]
    socket = modifier.node_group.interface.items_tree["Progress"].identifier
    opacities = []
    for progress in np.linspace(0, 1, 5):
        getattr(modifier.properties.inputs, socket).value = progress
        scan.update_tag()
        opacities.append(exported(scan).opacities)
        if progress == 0:
            assert fidelity(render(), expected(SPLATS)) > 55
    assert (np.diff(opacities, axis=0) <= 1e-6).all()
    assert 0.2 < opacities[2].sum() / opacities[0].sum() < 0.8
    assert not render()[..., :3].any()


def test_the_add_menus_operator_adds_each_group_once(scan):
    tree = nodes.Tree(scan)
    for name in [*GROUPS] * 2:
        bpy.ops.node.tilesplat_add_group(name=name)
        assert tree.group.nodes.active.node_tree.name == name
    assert len(bpy.data.node_groups) == len(GROUPS) + 1
    assert all(link.is_valid for group in bpy.data.node_groups for link in group.links)


@pytest.mark.parametrize(
    ("paint", "look"),
    [
        ({"effect": "TINT", "colour": (0.9, 0.4, 0.2)}, {"tint": (0.9, 0.4, 0.2)}),
        ({"effect": "EXPOSE", "exposure": -1.5}, {"exposure": -1.5}),
        ({"effect": "DESATURATE"}, {"saturation": 0}),
        ({"effect": "FADE", "strength": 0.7}, {"opacity": 0.3}),
    ],
)
@pytest.mark.usefixtures("trained")
def test_paint_on_a_selection_is_the_look_of_those_splats_alone(scan, paint, look):
    set_selection(scan.data, IS_RIGHT)
    bpy.ops.object.tilesplat_paint(**paint)
    assert np.array_equal(selection_of(scan.data, len(SPLATS)), IS_RIGHT)
    picture = render()
    assert fidelity(picture, expected(exported(scan))) > 55
    bpy.data.objects.remove(scan)
    import_scan(SPLATS.take(~IS_RIGHT))
    assign(import_scan(SPLATS.take(IS_RIGHT)).tilesplat, **look)
    assert fidelity(picture, render()[..., :3]) > 45  # SH can follow a grade only to first order


@pytest.mark.usefixtures("trained")
def test_paint_can_be_undone(scan):
    set_selection(scan.data, IS_RIGHT)
    bpy.ops.ed.undo_push()
    bpy.ops.object.tilesplat_paint("EXEC_DEFAULT", True, effect="FADE")
    assert not (exported(scan).opacities[IS_RIGHT] > 1e-5).any()
    bpy.ops.ed.undo()
    assert fidelity(render(), expected(SPLATS)) > 55


def test_a_posed_scan_can_be_selected_from_and_painted(scan):
    ball = add_ball()
    bone = add_bone(ball)
    bind(scan, ball)
    bone.rotation_euler.x = 1
    posed = exported(scan)
    bpy.ops.object.tilesplat_select_by(trait="OPACITY", side="ABOVE", opacity=0.5)
    bpy.ops.object.tilesplat_paint(effect="FADE", strength=0.5)
    found = exported(scan)
    wanted = SPLATS.opacities * np.where(SPLATS.opacities > 0.5, 0.5, 1)
    assert found.opacities == pytest.approx(wanted, abs=1e-5)
    assert found.positions == pytest.approx(posed.positions, abs=1e-5)


def thumbnail(asset):
    return np.reshape(asset.preview.image_pixels_float[:], (*asset.preview.image_size, 4))


@pytest.mark.parametrize("kind", ["object", "collection", "hidden"])
def test_an_asset_is_saved_with_an_upright_thumbnail(scene, tmp_path, kind):
    """Red above and blue below, in a file whose up is -Y."""
    cloud = np.random.default_rng(0).normal(0, 0.3, (2000, 3))
    asset = scan = import_scan(
        plain_splats(cloud, 0.03, np.where(cloud[:, 1:2] < 0, RED, (0, 0, 1)), 1)
    )
    if kind == "collection":
        scene.collection.children.link(asset := bpy.data.collections.new("Set"))
        asset.objects.link(scan)
    scan.hide_viewport = kind == "hidden"
    asset.asset_mark()
    reopen(tmp_path / "assets.blend")
    picture = thumbnail(
        bpy.data.collections["Set"] if kind == "collection" else bpy.data.objects["scan"]
    )
    assert picture[170, 128] == pytest.approx((1, 0, 0, 1), abs=0.1)
    assert picture[80, 128] == pytest.approx((0, 0, 1, 1), abs=0.1)
    assert picture[0, 0, 3] == 0


def test_the_users_own_thumbnail_stays(scan, tmp_path):
    scan.asset_mark()
    scan.preview_ensure().image_size = 2, 2
    scan.preview.image_pixels_float = [1] * 16
    reopen(tmp_path / "assets.blend")
    assert thumbnail(bpy.data.objects["scan"]).shape == (2, 2, 4)
