"""F12, against the float64 reference."""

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
    read_picture,
    render,
    set_camera,
    set_world,
    srgb,
)
from support.scenes import (
    CAPTURES,
    affine,
    capture,
    capture_path,
    needs_scans,
    plain_splats,
    random_splats,
    standard_view,
)
from tilesplat.backend import Instance

SPLATS = random_splats(600)
MESH, BACKDROP, WORLD = (0.15, 0.4, 0.2), (0.6, 0.1, 0.1), (0.2, 0.25, 0.4)
CLOSE = 60
VIEWS = "Standard", "AgX", "Filmic", "Khronos PBR Neutral"
both_engines = pytest.mark.parametrize("engine", ["CYCLES", "BLENDER_EEVEE"])


def limit_at(depth):
    return np.full((CAMERA.height, CAMERA.width), float(depth))


@needs_scans
@pytest.mark.parametrize("name", CAPTURES)
@pytest.mark.usefixtures("trained")
def test_a_capture_is_within_45_db_of_the_reference(name, scene):
    camera = standard_view(name, 1280, 720)
    set_camera(camera, UPRIGHT)
    scene.cycles.samples = 1
    bpy.ops.import_scene.tilesplat(filepath=str(capture_path(name)))
    wanted = expected(capture(name), [np.eye(4)], camera)
    for scene.view_settings.view_transform in VIEWS:
        decibels = fidelity(render(), wanted)
        print(f"{name}, {scene.view_settings.view_transform}: {decibels:.1f} dB")
        # The Leica's bright yellow is one of the colours that AgX and Khronos cannot show.
        assert decibels > 45 or (
            name == "leica" and scene.view_settings.view_transform in VIEWS[1::2]
        )


@pytest.mark.parametrize("engine", ["CYCLES", "BLENDER_EEVEE", "BLENDER_WORKBENCH"])
@pytest.mark.usefixtures("trained")
def test_a_mesh_through_a_scan_hides_only_what_is_behind_it(engine, scene):
    scene.render.engine, scene.eevee.taa_render_samples = engine, 4
    add_card(MESH, -9, 9, depth=4.2)
    under = render()[..., :3]
    import_scan(SPLATS)
    assert fidelity(render(), expected(SPLATS, under=under, limit=limit_at(4.2))) > 50


@both_engines
@pytest.mark.parametrize("behind", ["world", "no world", "mesh", "the user's mist"])
@pytest.mark.usefixtures("trained")
def test_a_meshs_edge_is_as_smooth_against_a_scan_as_against_a_mesh(engine, behind, scene):
    assign(scene.render, engine=engine)
    scene.cycles.samples, scene.eevee.taa_render_samples = 32, 16
    card = add_card((1, 1, 1), -9, 0.11, depth=3)
    card.rotation_euler.y = 0.3
    # White on black is the share of each pixel that the engine gives to the card.
    share = linear(render()[..., :1])
    card.active_material.node_tree.nodes["Emission"].inputs[0].default_value = (*MESH, 1)
    far_colour = {"mesh": BACKDROP, "no world": (0, 0, 0)}.get(behind, WORLD)
    set_world(WORLD)
    if behind == "mesh":
        add_card(BACKDROP, -9, 9, depth=7)
    elif behind == "no world":
        scene.world = None
    scene.view_layers[0].use_pass_mist = behind == "the user's mist"
    import_scan(
        wall := plain_splats([(0, 0, 0), (0, 0, -2)], 1, [(1, 1, 0), (0, 0, 1)], [0.9, 0.2])
    )

    near = expected(wall, under=srgb(MESH), limit=limit_at(3))
    far = expected(wall, under=srgb(far_colour), limit=limit_at(7))
    error = abs(render()[..., :3] - srgb(share * linear(near) + (1 - share) * linear(far)))
    edge = ((share > 0.02) & (share < 0.98))[..., 0]
    print(f"{engine}, {behind}: {error[edge].mean():.4f}")
    assert edge.sum() > 60
    assert error[edge].mean() < 0.002


@pytest.mark.parametrize("view", [*VIEWS, "ACES 2.0"])
@pytest.mark.usefixtures("trained")
def test_the_scan_looks_as_trained_and_other_pixels_are_untouched(view, scene):
    scene.view_settings.view_transform = view
    set_world(WORLD)
    plain = render()[..., :3]
    import_scan(muted := plain_splats(SPLATS.positions, 0.05, 0.5 + SPLATS.positions / 5))
    picture = render()[..., :3]
    assert fidelity(picture, expected(muted, under=plain)) > 50
    assert np.array_equal(picture[:, :4], plain[:, :4])


@pytest.mark.parametrize("hue", [(1, 1, 0), (1, 0.8, 0), (1, 0.5, 0), (0, 1, 1)])
def test_colours_that_agx_cannot_show_keep_their_shading(hue, scene):
    scene.view_settings.view_transform = "AgX"
    shades = np.outer([0.7, 0.85, 1], hue)
    places = np.repeat([(-1, 0, 0), (0, 0, 0), (1, 0, 0)], 3, axis=0)
    import_scan(plain_splats(places, 0.15, shades.repeat(3, axis=0), 1))
    luma = [0.2126, 0.7152, 0.0722]
    shown = render()[32, [20, 48, 75], :3]
    assert (np.diff(shown @ luma) > 0.6 * np.diff(shades @ luma)).all()
    assert (shown[:, np.argmin(hue)] < shown.max(axis=1) - 0.2).all()  # and are not grey


def test_a_highlight_under_a_faint_splat_is_kept_in_an_exr(scene):
    set_world((20, 20, 20))
    assign(scene.render.image_settings, file_format="OPEN_EXR")
    import_scan(plain_splats((0, 0, 0), 2, opacities=0.01))
    assert 17 < render()[32, 48, 0] < 20


def test_an_exr_holds_no_negative_light(scene):
    scene.view_settings.view_transform, scene.render.image_settings.file_format = "AgX", "OPEN_EXR"
    import_scan(plain_splats((0, 0, 0), 0.3, (1, 1, 0), opacities=1))
    picture = render()
    assert picture.min() >= 0
    assert 0.5 < picture[32, 48, 0] < 20


@both_engines
@pytest.mark.usefixtures("trained")
def test_a_transparent_film_gets_the_scans_alpha(engine, scene):
    assign(scene.render, engine=engine, film_transparent=True)
    scene.eevee.taa_render_samples = 1
    set_world(WORLD)
    import_scan(splats := random_splats(degree=0))
    picture = render()
    picture[..., :3] *= picture[..., 3:]
    assert reference.psnr(picture, reference.draw([Instance(splats, UPRIGHT)], CAMERA)) > CLOSE


LENSES = {
    "shift": ({"shift_x": 0.125, "shift_y": -0.25}, {}, {"cx": 36.0, "cy": 8.0}),
    "clip": ({"clip_start": 3.5, "clip_end": 4.5}, {}, {"near": 3.5, "far": 4.5}),
    "ortho": ({"type": "ORTHO", "ortho_scale": 3}, {}, {"orthographic": True, "fx": 32, "fy": 32}),
    "vertical": ({"sensor_fit": "VERTICAL", "sensor_height": 33}, {}, {"fx": 80, "fy": 80}),
    "aspect": ({}, {"pixel_aspect_y": 2}, {"fy": 55}),
    "percent": ({}, {"resolution_x": 193, "resolution_y": 128, "resolution_percentage": 50}, {}),
}


@pytest.mark.parametrize("name", LENSES)
@pytest.mark.usefixtures("trained")
def test_camera_and_output_settings(name, scene):
    lens, output, changes = LENSES[name]
    assign(scene.camera.data, **lens)
    assign(scene.render, **output)
    scene.camera.scale = 2, 3, 4
    import_scan(SPLATS)
    add_card(MESH, -9, 9, depth=4.2)
    camera = replace(CAMERA, **changes)
    wanted = expected(SPLATS, camera=camera, under=srgb(MESH), limit=limit_at(4.2))
    assert fidelity(render(), wanted) > 50


@pytest.mark.parametrize("crop", [False, True])
@pytest.mark.usefixtures("trained")
def test_a_render_region_only_crops(crop, scene):
    assign(scene.render, use_border=True, use_crop_to_border=crop)
    assign(scene.render, border_min_x=0.26, border_max_x=0.7, border_min_y=0.4, border_max_y=0.9)
    import_scan(SPLATS)
    add_card(MESH, -9, 9, depth=4.2)
    region = slice(64 - 57, 64 - 25), slice(24, 67)
    wanted = expected(SPLATS, under=srgb(MESH), limit=limit_at(4.2))[region]
    assert fidelity(render() if crop else render()[region], wanted) > 50


@pytest.mark.parametrize("persistent", [False, True])
@pytest.mark.usefixtures("trained")
def test_an_animation_follows_keys_and_camera_markers(persistent, scene, tmp_path):
    scan = import_scan(SPLATS)
    for frame in 1, 2, 3:
        scan.location.x = frame / 4
        scan.keyframe_insert("location", frame=frame)
    scene.collection.objects.link(second := scene.camera.copy())
    second.location.x += 1
    scene.timeline_markers.new("a", frame=1).camera = scene.camera
    scene.timeline_markers.new("b", frame=3).camera = second
    assign(scene.render, filepath=f"{tmp_path}/#")
    scene.frame_end, scene.render.use_persistent_data = 3, persistent
    bpy.ops.render.render(animation=True)
    for frame, x in (1, 0.25), (2, 0.5), (3, -0.25):
        wanted = expected(SPLATS, [affine(move=(x, 0, 0)) @ UPRIGHT])
        assert fidelity(read_picture(tmp_path / f"{frame}.png"), wanted) > CLOSE


@pytest.mark.usefixtures("trained")
def test_the_view_layer_that_is_rendered_decides_what_is_seen(scene):
    scan = import_scan(SPLATS)
    scene.view_layers.new("With.scan")
    scene.view_layers[0].layer_collection.children[scan.users_collection[0].name].exclude = True
    scene.collection.objects.link(scene.camera)
    assert not render()[..., :3].any()
    scene.view_layers[0].use = False
    assert fidelity(render(), expected(SPLATS)) > CLOSE


@pytest.mark.usefixtures("trained")
def test_a_scene_strip_in_the_sequencer_has_its_scans(scene):
    import_scan(SPLATS)
    edit = bpy.data.scenes.new("Edit")
    edit.sequence_editor_create().strips.new_scene("Shot", scene, channel=1, frame_start=1)
    assign(edit.render, resolution_x=CAMERA.width, resolution_y=CAMERA.height, dither_intensity=0)
    edit.view_settings.view_transform = "Standard"
    with bpy.context.temp_override(scene=edit):
        assert fidelity(render(scene="Edit"), expected(SPLATS)) > 50
    assert len(bpy.data.scenes) == 2


def test_rendering_one_layer_from_a_script_says_that_it_leaves_scans_out(scene, capfd):
    set_world(WORLD)
    import_scan(SPLATS)
    assert fidelity(render(layer="ViewLayer"), srgb(WORLD)) > CLOSE
    assert "Render Single Layer" in capfd.readouterr().err


@pytest.mark.parametrize(
    "backend", ["CPU", "TORCH", pytest.param("CUDA", marks=pytest.mark.falls_back)]
)
@pytest.mark.usefixtures("trained")
def test_a_final_render_has_its_own_quality_on_any_back_end(backend, scene):
    import_scan(SPLATS)
    assign(scene.tilesplat, backend=backend, tile_size="8")
    assign(
        scene.tilesplat.viewport,
        sh_degree=0,
        lod="BUDGET",
        budget=1,
        quality="FAST",
        debug_view="DEPTH",
    )
    assert fidelity(render(), expected(SPLATS)) > CLOSE
    assign(scene.tilesplat.render, lod="BUDGET", budget=0)
    assert not render()[..., :3].any()


def test_a_camera_that_cannot_draw_scans_is_reported_and_the_meshes_are_kept(scene, capfd):
    set_world(WORLD)
    import_scan(SPLATS)
    assign(scene.camera.data, type="PANO", panorama_type="MIRRORBALL")
    assert fidelity(render()[24:40, 40:56], srgb(WORLD)) > CLOSE
    assert "must be equirectangular" in capfd.readouterr().err
    assert len(bpy.data.scenes) == 1
