"""Bind to Mesh, and the blur and the Vector pass of splats that move."""

import bpy
import numpy as np
import pytest
from mathutils import Matrix

from support import nodes
from support.blender import (
    CAMERA,
    UPRIGHT,
    assign,
    expected,
    fidelity,
    import_scan,
    new_compositor,
    render,
    set_camera,
    tiled_card,
    use_engine,
)
from support.edits import exported, in_edit_mode, in_world, reopen, select_only, shape_errors
from support.rigs import add_ball, add_bone, bind, bone_move
from support.scenes import capture, needs_scans, random_splats, standard_view
from tilesplat.addon.scan.placed import scans_in
from tilesplat.backend.model.splats import join

SPLATS = random_splats(2000, 3, spread=0.7)


def pose(bone):
    assign(bone, location=(0.2, 0.1, -0.1), rotation_euler=(0.5, -0.9, 0.3), scale=(1.2,) * 3)
    return np.array(bone_move(bone))


def problem():
    (text,) = scans_in(bpy.context.evaluated_depsgraph_get()).broken.values()
    return text


@pytest.fixture
def rig():
    scan = import_scan(SPLATS)
    ball = add_ball(0.6, location=(0.1, 0, 0), rotation=(0.3, 0.2, 0))
    ball.scale = 1, 1.3, -0.8
    ball.hide_render = True
    bone = add_bone(ball)
    bind(scan, ball)
    return scan, ball, bone


@pytest.mark.usefixtures("trained")
def test_binding_changes_nothing_and_a_rigid_bone_moves_the_scan_as_an_object(rig):
    scan, _, bone = rig
    assert fidelity(render(), expected(SPLATS)) > 55
    move = pose(bone)
    assert fidelity(render(), expected(SPLATS, [move @ UPRIGHT])) > 55
    assert set(exported(scan).extras) == set()


@pytest.mark.parametrize("kind", ["cube", "plane", "monkey", "cylinder", "stretched"])
@pytest.mark.usefixtures("trained")
def test_a_rigid_bone_does_so_through_any_mesh(kind):
    scan = import_scan(SPLATS)
    getattr(bpy.ops.mesh, f"primitive_{kind.replace('stretched', 'torus')}_add")()
    mesh = bpy.context.object
    mesh.scale = (0.3, 1, -2) if kind == "stretched" else (0.5,) * 3
    mesh.hide_render = True
    bone = add_bone(mesh)
    bind(scan, mesh)
    move = pose(bone)
    assert fidelity(render(), expected(SPLATS, [move @ UPRIGHT])) > 55


@needs_scans
@pytest.mark.parametrize("name", ["plant", "playbot", "leica"])
def test_a_real_scan_on_its_proxy_under_a_rigid_bone_is_within_50_db(name):
    scan = import_scan(capture(name))
    bpy.ops.object.tilesplat_make_proxy(resolution=64)
    bone = add_bone(scan.tilesplat.proxy)
    bind(scan)
    move = pose(bone)
    set_camera(standard_view(name, 320, 180), np.array(Matrix(move).normalized()) @ UPRIGHT)
    bound = render()
    select_only(scan)
    bpy.ops.object.tilesplat_unbind()
    scan.matrix_world = Matrix(move @ UPRIGHT)
    assert bound[..., :3].std() > 0.02
    assert fidelity(bound, render()[..., :3]) > 50


@pytest.mark.parametrize("deformer", ["shape key", "lattice", "twist"])
def test_shapes_follow_a_mesh_that_deforms(scene, deformer):
    """The splats lie in the mesh's plane, so that the maths gives each one's place and map."""
    flat = random_splats(20_000, 1)
    flat = flat.replace(positions=flat.positions * (1, 1, 0), scales=flat.scales * (0.1, 0.1, 0.1))
    scan = import_scan(flat)
    bpy.ops.mesh.primitive_grid_add(size=2.2, x_subdivisions=60, y_subdivisions=60)
    grid = bpy.context.object
    grid.rotation_euler.x = np.pi / 2
    bpy.ops.object.transform_apply()
    bind(scan, grid)
    radius = 1.5

    def bent(points):
        x, _, z = points.T
        return np.column_stack([radius * np.sin(x / radius), radius * (1 - np.cos(x / radius)), z])

    rest, covariances = in_world(flat)
    angles = rest[:, 0] / radius
    wanted = bent(rest)
    if deformer == "shape key":
        grid.shape_key_add()
        key = grid.shape_key_add()
        key.data.foreach_set("co", bent(np.array([v.co for v in grid.data.vertices])).ravel())
        key.value = 1
    elif deformer == "lattice":
        bpy.ops.object.add(type="LATTICE", radius=3)
        lattice = grid.modifiers.new("Lattice", "LATTICE").object = bpy.context.object
        assign(lattice.data, **{f"interpolation_type_{axis}": "KEY_LINEAR" for axis in "uvw"})
        turn = Matrix.Rotation(0.7, 3, "Z")
        for point in lattice.data.points:
            point.co_deform = turn @ point.co_deform
        angles, wanted = np.full(len(rest), 0.7), rest @ np.array(turn).T
    else:
        assign(grid.modifiers.new("Bend", "SIMPLE_DEFORM"), deform_method="BEND", deform_axis="Z")
        grid.modifiers[0].angle = 2.2 / radius
    turns = np.array([Matrix.Rotation(angle, 3, "Z") for angle in angles])
    centres, shapes = in_world(exported(scan))
    assert abs(centres - wanted).max() < 2e-3
    assert np.quantile(shape_errors(shapes, turns @ covariances @ turns.mT), 0.99) < 0.05


@pytest.mark.usefixtures("trained")
def test_it_follows_its_meshs_object_however_that_is_scaled(rig):
    _, ball, _ = rig
    ball.modifiers.clear()
    before = np.array(ball.matrix_world)
    assign(ball, scale=(-1.3, 0.6, -0.8), location=(0.2, 0, 0.1))
    bpy.context.view_layer.update()
    move = np.array(ball.matrix_world) @ np.linalg.inv(before)
    assert fidelity(render(), expected(SPLATS, [move @ UPRIGHT])) > 55


def test_cloth_carries_a_scan(scene):
    scan = import_scan(SPLATS)
    ball = add_ball(0.6, segments=8, ring_count=6)
    bind(scan, ball)
    ball.modifiers.new("Cloth", "CLOTH").settings.air_damping = 0
    for frame in range(1, 9):
        scene.frame_set(frame)
    fallen = ball.evaluated_get(bpy.context.evaluated_depsgraph_get()).data.vertices[0].co
    fall = fallen - ball.data.vertices[0].co
    assert fall.z < -0.2
    assert in_world(exported(scan))[0] == pytest.approx(in_world(SPLATS)[0] + fall, abs=0.01)


@pytest.mark.usefixtures("trained")
def test_a_subdivision_with_other_levels_in_renders_still_carries_it():
    scan = import_scan(SPLATS)
    ball = add_ball(0.6, segments=8, ring_count=6)
    ball.hide_render = True
    assign(ball.modifiers.new("Subdivision", "SUBSURF"), levels=1, render_levels=2)
    bone = add_bone(ball)
    bind(scan, ball)
    move = pose(bone)
    assert fidelity(render(), expected(SPLATS, [move @ UPRIGHT])) > 50
    assert [obj for obj in bpy.data.objects if obj.name.startswith("Sphere")] == [ball]


@pytest.mark.parametrize("links", [False, True])
@pytest.mark.usefixtures("trained")
def test_the_binding_survives_edits_applied_transforms_and_a_trip(scene, tmp_path, links):
    scan = import_scan(SPLATS)
    is_moved = SPLATS.positions[:, 0] > 0
    in_edit_mode(scan, is_moved, bpy.ops.transform.translate, value=(0.25, 0, 0))
    ball = add_ball()
    ball.hide_render = True
    bone = add_bone(ball)
    bind(scan, ball)
    move = pose(bone)
    bpy.ops.object.tilesplat_select_by(trait="OPACITY", side="BELOW", opacity=0.3)
    bpy.ops.object.tilesplat_delete()
    bpy.ops.object.transform_apply()
    bpy.ops.object.origin_set(type="ORIGIN_GEOMETRY")
    edited = SPLATS.replace(positions=SPLATS.positions + np.outer(is_moved, (0.25, 0, 0)))
    wanted = expected(edited.take(SPLATS.opacities > 0.3), [move @ UPRIGHT])
    assert fidelity(render(), wanted) > 50
    reopen(tmp_path / "rig.blend")
    assert fidelity(render(), wanted) > 50
    bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "shot.blend"))
    bpy.data.batch_remove([obj for obj in bpy.data.objects if obj.type != "CAMERA"])
    with bpy.data.libraries.load(str(tmp_path / "rig.blend"), link=links) as (_, linked):
        linked.objects = ["scan"]
    bpy.context.scene.collection.objects.link(linked.objects[0])
    assert fidelity(render(), wanted) > 50


@pytest.mark.parametrize("change", ["subdivide", "reorder", "decimate"])
@pytest.mark.usefixtures("trained")
def test_a_mesh_with_other_vertices_is_named(scene, rig, change):
    scan, ball, _ = rig
    if change == "decimate":
        ball.modifiers.new("Decimate", "DECIMATE").ratio = 0.5
    else:
        select_only(ball)
        bpy.ops.object.mode_set(mode="EDIT")
        assert not scans_in(bpy.context.evaluated_depsgraph_get()).broken
        if change == "reorder":
            bpy.ops.mesh.sort_elements(type="RANDOMIZE", elements={"VERT"})
        else:
            bpy.ops.mesh.subdivide()
        bpy.ops.object.mode_set(mode="OBJECT")
    assert "'Sphere' has other vertices than when 'scan'" in problem()
    render()
    assert "'Sphere' has other vertices" in scene.tilesplat.render_error
    bind(scan)
    assert len(scan.modifiers) == 1
    assert fidelity(render(), expected(SPLATS)) > 55


@pytest.mark.parametrize("by_key", [False, True])
@pytest.mark.usefixtures("trained")
def test_a_deleted_mesh_is_named(rig, by_key):
    scan, ball, _ = rig
    select_only(ball)
    bpy.ops.object.delete() if by_key else bpy.data.objects.remove(ball)
    assert "'scan' is bound to 'Sphere', which was deleted" in problem()
    select_only(scan)
    bpy.ops.object.tilesplat_unbind()
    assert fidelity(render(), expected(SPLATS)) > 55


def test_a_mesh_that_cannot_carry_a_scan_is_refused():
    scan = import_scan(SPLATS)
    with pytest.raises(RuntimeError, match="Choose a mesh"):
        bind(scan)
    bpy.ops.mesh.primitive_circle_add()
    with pytest.raises(RuntimeError, match="'Circle': it has no faces"):
        bind(scan, bpy.context.object)
    assert not scan.modifiers


def slide_right_half(scan, per_frame):
    """Along the world's X. At frame 1 it is at rest."""
    tree = nodes.Tree(scan)
    frame = tree.node("GeometryNodeInputSceneTime").outputs["Frame"]
    x = tree.field(
        "ShaderNodeMath", {0: frame, 1: per_frame, 2: -per_frame}, operation="MULTIPLY_ADD"
    )
    is_right = tree.field("ShaderNodeSeparateXYZ", {0: tree.field("GeometryNodeInputPosition")})
    offset = tree.field("ShaderNodeCombineXYZ", {0: x})
    return tree.step("GeometryNodeSetPosition", {"Selection": is_right, "Offset": offset})


LEFT, RIGHT = tiled_card((0, 1, 0), 0.4, 4, -0.8, 20), tiled_card((1, 0, 0), 0.4, 4, 0.8, 20)


@pytest.mark.parametrize("engine", ["CYCLES", "BLENDER_EEVEE"])
@pytest.mark.usefixtures("trained")
def test_splats_that_move_blur_as_their_own_object_would(scene, engine):
    use_engine(engine, 4)
    assign(scene.render, use_motion_blur=True, motion_blur_shutter=1)
    both = import_scan(join([LEFT, RIGHT]))
    slide_right_half(both, 0.6)
    by_nodes = render()
    bpy.data.objects.remove(both)
    import_scan(LEFT)
    right = import_scan(RIGHT)
    right.driver_add("location", 0).driver.expression = "0.6 * (frame - 1)"
    assert fidelity(by_nodes, render()[..., :3]) > 50
    assert fidelity(by_nodes, expected(join([LEFT, RIGHT]))) < 25


@pytest.mark.usefixtures("trained")
def test_a_rigid_bone_blurs_as_the_object_does(scene, rig):
    scan, _, bone = rig
    assign(scene.render, use_motion_blur=True, motion_blur_shutter=1)
    bone.driver_add("location", 0).driver.expression = "0.5 * (frame - 1)"
    bound = render()
    scan.cycles.use_deform_motion = False
    assert fidelity(render(), expected(SPLATS)) > 55
    scan.modifiers.clear()
    scan.driver_add("location", 0).driver.expression = "0.5 * (frame - 1)"
    assert fidelity(bound, render()[..., :3]) > 50


@pytest.mark.usefixtures("trained")
def test_splats_that_come_and_go_are_drawn_as_they_are_at_the_frame(scene):
    assign(scene.render, use_motion_blur=True, motion_blur_shutter=1)
    tree = nodes.Tree(import_scan(SPLATS))
    frame = tree.node("GeometryNodeInputSceneTime").outputs["Frame"]
    first = tree.field("ShaderNodeMath", {0: frame, 1: 800}, operation="MULTIPLY")
    index = tree.field("GeometryNodeInputIndex")
    is_outside = tree.field("ShaderNodeMath", {0: index, 1: first, 2: 300}, operation="COMPARE")
    tree.step("GeometryNodeSeparateGeometry", {"Selection": is_outside})
    assert fidelity(render(), expected(SPLATS.take(slice(500, 1101)))) > 55


def test_the_vector_pass_follows_splats_that_move(scene):
    scan = import_scan(join([LEFT, RIGHT]))
    slide_right_half(scan, 0.2)
    scan.driver_add("location", 2).driver.expression = "0.1 * (frame - 1)"
    import_scan(tiled_card((0, 0, 1), 0.15, 4, 0, 10))
    bpy.context.view_layer.use_pass_vector = True
    tree, output = new_compositor("OUTPUT")
    tree.links.new(tree.nodes.new("CompositorNodeRLayers").outputs["Vector"], output)
    assign(scene.render.image_settings, file_format="OPEN_EXR", color_depth="32")
    to_frame_before = render()[32, [26, 48, 70], :2]
    pixels = CAMERA.fx / 4
    wanted = -pixels * np.array([(0, 0.1), (0, 0), (0.2, 0.1)])
    assert to_frame_before == pytest.approx(wanted, abs=0.03)
