"""Colour, see-through meshes, holdouts and passes in a final render."""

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
    make_see_through,
    new_compositor,
    read_picture,
    render,
    set_world,
    srgb,
    tiled_card,
    use_engine,
)
from support.scenes import affine, plain_splats, random_splats
from tilesplat.backend import Instance

SPLATS = random_splats(600, degree=0)
MESH, BACKDROP, WORLD, GLOW = (0.15, 0.4, 0.2), (0.6, 0.1, 0.1), (0.2, 0.25, 0.4), (0.7, 0.5, 0.2)
both_engines = pytest.mark.parametrize("engine", ["CYCLES", "BLENDER_EEVEE"])
VIEWS = "Standard", "AgX", "Filmic", "Khronos PBR Neutral"


def limit_at(depth):
    return np.full((CAMERA.height, CAMERA.width), float(depth))


@pytest.mark.parametrize(
    ("engine", "alpha", "behind"),
    [
        ("CYCLES", 0.3, "world"),
        ("CYCLES", 0.7, "mesh"),
        ("BLENDER_EEVEE", 0.4, "world"),
        ("BLENDER_EEVEE", 0.6, "blended over a mesh"),
    ],
)
@pytest.mark.usefixtures("trained")
def test_a_scan_shows_through_a_half_transparent_mesh(engine, alpha, behind, scene):
    use_engine(engine, 16)
    set_world(WORLD)
    sheet = make_see_through(add_card((1, 1, 1), -9, 0.3, depth=3.8), alpha)
    sheet.active_material.surface_render_method = "BLENDED" if "blended" in behind else "DITHERED"
    # Its share of each pixel, with the engine's own noise.
    share = (linear(render()[..., :1]) - WORLD[0]) / (1 - WORLD[0])
    sheet.active_material.node_tree.nodes["Emission"].inputs[0].default_value = (*MESH, 1)
    if "mesh" in behind:
        add_card(BACKDROP, -9, 9, depth=4.6)
    import_scan(SPLATS)
    near = expected(SPLATS, under=srgb(MESH), limit=limit_at(3.8))
    far = expected(
        SPLATS,
        under=srgb(BACKDROP if "mesh" in behind else WORLD),
        limit=limit_at(4.6 if "mesh" in behind else np.inf),
    )
    decibels = fidelity(render(), srgb(share * linear(near) + (1 - share) * linear(far)))
    print(f"{engine}, {behind}: {decibels:.1f} dB")
    assert decibels > 45


def test_a_scene_is_rendered_again_only_if_it_shows_both_a_scan_and_alpha(scene):
    scan, card, counts = import_scan(SPLATS), make_see_through(add_card(MESH, 0, 9, 3), 0.5), []
    bpy.app.handlers.render_pre.append(lambda *_: counts.append(len(bpy.data.scenes)))
    for scan.hide_render, card.hide_render in (True, False), (False, True), (False, False):
        render()
    assert counts == [2, 2, 4]


def test_an_opaque_part_of_a_mesh_that_has_a_window_still_hides_the_scan(scene):
    wall, pane = add_card(MESH, -9, 9, 2.8), make_see_through(add_card(GLOW, -9, 9, 1), 0.3)
    with bpy.context.temp_override(active_object=wall, selected_editable_objects=[wall, pane]):
        bpy.ops.object.join()
    plain = render()
    import_scan(SPLATS)
    assert fidelity(render(), plain[..., :3]) > 60


@both_engines
def test_white_splats_make_no_halo_on_a_meshs_edge_under_agx(engine, scene):
    use_engine(engine, 32)
    card = add_card((1, 1, 1), -9, 0.11, depth=3)
    card.rotation_euler.y = 0.3
    share = linear(render()[..., :1])
    card.active_material.node_tree.nodes["Emission"].inputs[0].default_value = 0, 0, 0, 1
    import_scan(tiled_card((1, 1, 1), 3, 4, count=20))
    scene.view_settings.view_transform = "AgX"
    edge = ((share > 0.02) & (share < 0.98))[..., 0]
    assert abs(render()[..., :3] - srgb(1 - share))[edge].mean() < 0.005


def test_a_mesh_meets_a_scanned_floor_where_it_meets_a_mesh_floor(scene):
    use_engine("CYCLES", 32)
    tilt = affine([[1, 0, 0], [0, 0.5, -(0.75**0.5)], [0, 0.75**0.5, 0.5]])
    add_card(MESH, -0.5, 0.5, depth=4.13)
    (floor := add_card(GLOW, -3, 3, 4, 3)).matrix_world = tilt.T
    mesh = render()[..., :3]
    bpy.data.objects.remove(floor)
    # Large flat splats: by their centres alone, the line would be off by several pixels.
    import_scan(tiled_card(GLOW, 3, 4, count=14)).matrix_world = (tilt @ UPRIGHT).T
    lines = [abs(np.diff(each[:, 38:58, 0], axis=0)).argmax(axis=0) for each in (mesh, render())]
    assert np.ptp(lines[1]) == 0
    assert abs(lines[1] - lines[0]).max() <= 1


@pytest.mark.parametrize("view", VIEWS)
def test_an_exr_is_bounded_and_shows_as_the_picture_and_exposure_acts_on_both(
    view, scene, tmp_path
):
    scene.view_settings.view_transform = view
    colours = np.vstack([0.5 + SPLATS.positions[2:] / 5, (1, 1, 1), (3, 3, 3)])
    import_scan(plain_splats(SPLATS.positions, 0.05, colours, 0.9))
    pictures = []
    for scene.view_settings.exposure in 0, -1.5:
        pictures.append(render()[..., :3])
    assign(scene.render.image_settings, file_format="OPEN_EXR", color_depth="32")
    scene.render.filepath = f"{tmp_path}/linear"
    bpy.ops.render.render(write_still=True)
    values = read_picture(tmp_path / "linear.exr")
    assert 0 <= values.min() < values.max() <= 16.51
    assign(scene.render.image_settings, file_format="PNG", color_depth="16")
    image = bpy.data.images.load(str(tmp_path / "linear.exr"))
    for scene.view_settings.exposure, picture in zip((0, -1.5), pictures, strict=True):
        image.save_render(str(tmp_path / "shown.png"), scene=scene)
        assert fidelity(read_picture(tmp_path / "shown.png"), picture) > 45
    assert pictures[1].mean() < 0.8 * pictures[0].mean()


@pytest.mark.parametrize("view", VIEWS[1:])
def test_like_a_texture_a_scan_takes_the_view_transform_as_a_mesh_does(view, scene):
    scene.view_settings.view_transform, scene.tilesplat.colour = view, "TEXTURE"
    card = add_card(GLOW, -3, 3, 4)
    mesh = render()[..., :3]
    bpy.data.objects.remove(card)
    import_scan(tiled_card(GLOW, 3, 4, count=20))
    assert fidelity(render(), mesh) > 45


@pytest.mark.usefixtures("trained")
def test_a_scans_grade_follows_its_keys(scene):
    options = import_scan(plain_splats(SPLATS.positions, 0.05, srgb(GLOW), 0.5)).tilesplat
    keys = {
        "exposure": (0, -2),
        "tint": ((1, 1, 1), (1, 0.5, 2)),
        "saturation": (1, 0),
        "opacity": (1, 0.4),
    }
    for name, values in keys.items():
        for frame, value in enumerate(values, 1):
            setattr(options, name, value)
            options.keyframe_insert(name, frame=frame)
    grey = np.dot(GLOW, (0.2126, 0.7152, 0.0722))
    for frame, colour, opacity in (1, GLOW, 0.5), (2, grey / 4 * np.array([1, 0.5, 2]), 0.2):
        scene.frame_set(frame)
        assert (
            fidelity(
                render(), expected(plain_splats(SPLATS.positions, 0.05, srgb(colour), opacity))
            )
            > 60
        )


@both_engines
@pytest.mark.parametrize("by", ["object", "collection", "mesh", "shader"])
@pytest.mark.usefixtures("trained")
def test_a_holdout_cuts_its_hole(engine, by, scene):
    use_engine(engine, 1)
    scene.render.film_transparent = True
    import_scan(SPLATS)
    wanted = reference.draw(
        [Instance(SPLATS, UPRIGHT)], CAMERA, limit=limit_at(4 if by in {"mesh", "shader"} else 9)
    )
    if by == "mesh":
        add_card(MESH, -9, 9, 4).is_holdout = True
        # On a second view layer, as holdouts usually are.
        scene.view_layers.new("Second")
        tree, output = new_compositor("OUTPUT")
        (node := tree.nodes.new("CompositorNodeRLayers")).layer = "Second"
        tree.links.new(node.outputs[0], output)
    elif by == "shader":
        tree = add_card(MESH, -9, 9, 4).active_material.node_tree
        tree.links.new(
            tree.nodes.new("ShaderNodeHoldout").outputs[0], tree.get_output_node("ALL").inputs[0]
        )
    else:
        hole = import_scan(blob := plain_splats((0, 0, -2), 0.2, opacities=0.9))
        wanted *= 1 - reference.draw([Instance(blob, UPRIGHT)], CAMERA)[..., 3:]
        hole.is_holdout = by == "object"
        scene.collection.children.link(holes := bpy.data.collections.new("Holes"))
        holes.objects.link(hole)
        scene.view_layers[0].layer_collection.children["Holes"].holdout = by == "collection"
    picture = render()
    picture[..., :3] *= picture[..., 3:]
    assert reference.psnr(picture, wanted) > 55


def test_a_scan_that_is_indirect_only_or_hidden_is_not_drawn(scene):
    scan = import_scan(SPLATS)
    own = scene.view_layers[0].layer_collection.children[scan.users_collection[0].name]
    for own.indirect_only, scan.hide_render in (True, False), (False, True):
        assert not render()[..., :3].any()


@both_engines
@pytest.mark.usefixtures("trained")
def test_the_passes_node(engine, scene):
    use_engine(engine, 1)
    assign(scene.render.image_settings, file_format="OPEN_EXR", color_depth="32")
    add_card(MESH, -9, 9, 6)
    import_scan(blob := plain_splats((0, 0, 0.5), 0.4, srgb(GLOW), 0.9))
    tree, output = new_compositor("OUTPUT")
    tree.nodes.new("CompositorNodeRLayers")
    bpy.ops.node.tilesplat_add_passes()
    node, alpha = tree.nodes.active, reference.draw([Instance(blob, UPRIGHT)], CAMERA)[..., 3:]
    for name, wanted in {
        "Splat Color": alpha * GLOW,
        "Splat Alpha": alpha,
        "Splat Depth": np.where(alpha > 0, 4.5, 1e10),
        "Combined Depth": np.where(alpha >= 0.5, 4.5, 6),
    }.items():
        tree.links.new(node.outputs[name], output)
        assert np.allclose(render()[..., :3], wanted, 1e-3, 1e-3), name
        assert [(link.from_node, link.from_socket.name) for link in tree.links] == [(node, name)]


@pytest.mark.usefixtures("trained")
def test_eevee_with_keys_a_shift_a_compositor_and_each_view_transform(scene, tmp_path):
    use_engine("BLENDER_EEVEE", 1)
    tree, output = new_compositor("OUTPUT")
    tree.links.new(tree.nodes.new("CompositorNodeRLayers").outputs[0], output)
    muted = plain_splats(SPLATS.positions, 0.05, 0.5 + SPLATS.positions / 5)
    scan, scene.camera.data.shift_x = import_scan(muted), 0.125
    for frame in 1, 2:
        scan.location.x, scan.tilesplat.opacity = frame / 4, 1 / frame
        scan.keyframe_insert("location", frame=frame)
        scan.tilesplat.keyframe_insert("opacity", frame=frame)
    scene.render.filepath, scene.frame_end = f"{tmp_path}/#", 2
    for scene.view_settings.view_transform in VIEWS:
        bpy.ops.render.render(animation=True)
        for frame in 1, 2:
            faded = muted.replace(opacities=muted.opacities / frame)
            wanted = expected(
                faded, [affine(move=(frame / 4, 0, 0)) @ UPRIGHT], replace(CAMERA, cx=36)
            )
            assert fidelity(read_picture(tmp_path / f"{frame}.png"), wanted) > 50
