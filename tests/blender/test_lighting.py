"""Scans in the scene's light, in final renders. Expected values are Lambert's, or a mesh's."""

import math

import addon_utils
import bpy
import numpy as np
import pytest

from support import nodes, reference
from support.blender import (
    CAMERA,
    assign,
    import_scan,
    linear,
    read_picture,
    render,
    set_world,
    srgb,
    tiled_card,
    use_engine,
)
from support.lit import (
    ALBEDO,
    BLOCKER,
    OPEN,
    SHADOW,
    add_lamp,
    add_sun,
    discs_on,
    matte,
    mesh_wall,
    paint,
    scan_of,
    scan_wall,
)
from support.scenes import plain_splats
from support.twins import ball, box, card, material, mirror
from support.writers import write_ply
from tilesplat.addon.scan.eyes import skin_order_of
from tilesplat.addon.scan.placed import placed_scans
from tilesplat.addon.scan.scene_settings import last_render
from tilesplat.backend.model.splats import join
from tilesplat.backend.shot import take
from tilesplat.backend.skin import order

ops = bpy.ops.object
ENGINES = "CYCLES", "BLENDER_EEVEE"
MIDDLE = np.s_[28:36, 44:52]


def light(**options):
    return linear(render(**options)[..., :3])


def mean(picture, part=MIDDLE):
    return picture[part].mean(axis=(0, 1))


def near(values, tolerance=0.01):
    return pytest.approx(np.broadcast_to(values, 3), abs=tolerance)


def add_blocker():
    return card(surface=matte((0, 0, 0)), **BLOCKER)


def scan_blocker(**options):
    return scan_wall((0.01, 0.01, 0.01), **BLOCKER, **options)


def assert_shadow(picture, is_there=True, lit=ALBEDO):
    assert mean(picture, OPEN) == near(lit, 0.02)
    assert mean(picture, SHADOW) == near(0 if is_there else lit, 0.02)


def add_ring():
    bpy.ops.mesh.primitive_torus_add(
        major_segments=96, minor_segments=32, minor_radius=0.35, location=(0, 0, 1)
    )
    bpy.context.object.rotation_euler = 1, 0.3, 0
    ops.shade_smooth()


def add_block():
    bpy.ops.mesh.primitive_cube_add(size=1.5, location=(0, 0, 0.8), rotation=(0, 0, 0.9))
    assign(bpy.context.object.modifiers.new("Cut", "SUBSURF"), subdivision_type="SIMPLE", levels=5)
    ops.modifier_apply(modifier="Cut")


def add_spot_and_panel():
    settings = {"energy": 700, "color": (0.3, 0.5, 1), "spot_size": 0.6, "spot_blend": 0.3}
    add_lamp("SPOT", (-3, -3, 3), (0, 0, 1), **settings)
    add_lamp("AREA", (3, -1, 2.5), (0, 0, 1), energy=90, size=1.5, color=(1, 0.7, 0.4))


def add_sun_and_glowing_card():
    add_lamp("SUN", (2, -1, 2), energy=2.5, angle=0.1)
    card(3.5, material(("Emission", {"Color": (0.2, 1, 0.3), "Strength": 4})), x=-2, half=1, turn=1)


@pytest.mark.parametrize(
    ("engine", "add_shape", "add_lamps", "slack"),
    [
        ("CYCLES", add_ring, add_spot_and_panel, 2),
        ("CYCLES", add_block, add_sun_and_glowing_card, 2),
        ("BLENDER_EEVEE", add_ring, add_spot_and_panel, 4),
    ],
)
def test_a_relit_shape_is_close_to_its_mesh(engine, add_shape, add_lamps, slack, scene):
    use_engine(engine, 16 if engine == "CYCLES" else 4)
    scene.cycles.use_denoising = True
    assign(scene.render, resolution_x=240, resolution_y=136)
    assign(scene.camera, location=(1.6, -4.6, 2), rotation_euler=(1.35, 0, 0.3))
    scene.camera.data.lens = 28
    set_world((0.15, 0.17, 0.22))
    add_shape()
    paint(subject := bpy.context.object)
    scene.render.film_transparent = True
    is_subject = render()[..., 3] > 0.5
    scene.render.film_transparent = False
    add_lamps()
    card(4, matte((0.6, 0.6, 0.6)), half=15).rotation_euler.x = 0
    truth = render()[..., :3]
    subject.hide_render = True
    assign(scan_of(subject, 40_000).tilesplat, lighting="SCENE", casts_shadows=True)

    picture = render()[..., :3]

    whole, on_the_scan = (reference.psnr(picture[at], truth[at]) for at in (..., is_subject))
    print(f"\n{engine} {add_shape.__name__}: {whole:.1f} dB in all, {on_the_scan:.1f} on the scan")
    assert whole > 38 - slack
    assert on_the_scan > 31 - slack


@pytest.mark.parametrize(
    ("engine", "mode", "amount", "gain"),
    [
        ("CYCLES", "SCENE", 1, 0.8),
        ("CYCLES", "SCENE", 0.25, 0.75 + 0.25 * 0.8),
        ("CYCLES", "ADD", 1, 1.6),
        ("BLENDER_EEVEE", "ADD", 0.5, 1.3),
    ],
)
def test_each_mode_mixes_lamps_world_and_captured_light(engine, mode, amount, gain):
    use_engine(engine, 4)
    set_world((0.2, 0.2, 0.2))
    add_sun(0.6)
    scan_wall(lighting=mode, light_amount=amount, casts_shadows=True).scale.x = -1
    assert mean(light()) == near(gain * ALBEDO)
    assert not last_render.warnings


# Software Vulkan, which 5.3 draws with, crashes on EEVEE's ray tracing.
if bpy.app.version < (5, 3):

    def test_traced_by_EEVEE_a_scan_is_lit_and_shaded(scene):
        use_engine("BLENDER_EEVEE", 2)
        scene.eevee.use_raytracing = True
        add_sun(0.5)
        add_blocker()
        scan_wall(lighting="SCENE")
        assert_shadow(light(), lit=0.5 * ALBEDO)


def test_scans_keep_their_own_modes_and_a_captured_one_its_bits():
    add_sun(0.5)
    set_world((0.1, 0.1, 0.1))
    scans = [scan_wall(half=0.5, x=x) for x in (-1.1, 0, 1.1)]
    captured = render()
    scans[1].tilesplat.lighting = "SCENE"
    scans[2].tilesplat.lighting = "ADD"
    picture = render()
    assert np.array_equal(picture[:, :32], captured[:, :32])
    assert mean(linear(picture[..., :3])) == near(0.6 * ALBEDO)
    assert mean(linear(picture[..., :3]), np.s_[28:36, 74:82]) == near(1.5 * ALBEDO)


@pytest.mark.parametrize("view", ["AgX", "an EXR"])
def test_a_relit_scan_is_scene_light_as_a_mesh_is_however_bright(view, scene):
    add_sun(6)
    if view == "AgX":
        scene.view_settings.view_transform = view
    else:
        scene.render.image_settings.file_format = "OPEN_EXR"
    wall = mesh_wall()
    truth = render()[..., :3]
    wall.hide_render = True
    scan_wall(lighting="SCENE")
    assert mean(render()[..., :3]) == pytest.approx(mean(truth), rel=0.01)


def test_keys_change_the_light_in_an_animation_with_persistent_data(scene, tmp_path):
    add_sun(0.5)
    scan_wall(lighting="CAPTURED")
    options = bpy.context.object.tilesplat
    blocker = scan_blocker().tilesplat
    for frame, mode, amount in (1, "CAPTURED", 1), (2, "SCENE", 0.5), (3, "SCENE", 1):
        assign(options, lighting=mode, light_amount=amount)
        blocker.casts_shadows = frame == 3
        for owner, name in (
            (options, "lighting"),
            (options, "light_amount"),
            (blocker, "casts_shadows"),
        ):
            owner.keyframe_insert(name, frame=frame)
    scene.frame_set(1)
    scene.frame_end = 3
    assign(scene.render, filepath=f"{tmp_path}/#", use_persistent_data=True)
    bpy.ops.render.render(animation=True)
    for frame, gain in (1, 1), (2, 0.75), (3, 0.5):
        picture = linear(read_picture(tmp_path / f"{frame}.png")[..., :3])
        assert_shadow(picture, frame == 3, gain * ALBEDO)


@pytest.mark.parametrize("engine", ENGINES)
def test_a_scan_casts_a_shadow_on_a_mesh_only_when_told(engine):
    use_engine(engine, 4)
    add_sun()
    mesh_wall()
    scan = scan_blocker()
    assert_shadow(light(), is_there=False)
    scan.tilesplat.casts_shadows = True
    assert_shadow(light())


@pytest.mark.parametrize(
    ("wall", "blocker"),
    [
        ({"lighting": "SCENE"}, {}),
        ({"catches_shadows": True}, {}),
        ({"catches_shadows": True, "casts_shadows": True}, {"catches_shadows": True}),
    ],
)
def test_a_scan_shades_another(wall, blocker):
    add_sun()
    scan_wall(**wall)
    scan_blocker(casts_shadows=True, **blocker)
    assert_shadow(light())


def instanced(scan):
    collection = bpy.data.collections.new("Prop")
    bpy.context.scene.collection.objects.unlink(scan)
    for each in scan.users_collection:
        each.objects.unlink(scan)
    collection.objects.link(scan)
    collection.instance_offset = 0, 0, 20
    scan.location.z = 20
    ops.collection_instance_add(collection=collection.name)


def in_a_set(scan):
    bpy.context.scene.background_set = bpy.data.scenes.new("Set")
    for each in scan.users_collection:
        each.objects.unlink(scan)
    bpy.context.scene.background_set.collection.objects.link(scan)


def duplicated(scan):
    bpy.context.scene.collection.objects.link(scan.copy())
    scan.location.x = 50


def with_physics(_scan):
    box(30, matte())
    bpy.ops.rigidbody.object_add()


def mirrored(scan):
    scan.scale.y = -1


@pytest.mark.parametrize("options", [{"lighting": "SCENE"}, {"catches_shadows": True}], ids=str)
@pytest.mark.parametrize("place", [instanced, in_a_set, duplicated, with_physics, mirrored])
def test_a_meshs_shadow_falls_on_a_scan_however_that_is_placed(place, options):
    add_sun()
    add_blocker()
    bpy.context.view_layer.active_layer_collection = bpy.context.view_layer.layer_collection
    place(scan_wall(**options))
    objects = len(bpy.data.objects)
    assert_shadow(light())
    assert len(bpy.data.objects) == objects


def test_a_linked_scan_is_lit_and_casts(tmp_path):
    add_sun(0.5)
    mesh_wall()
    path = write_ply(tmp_path / "a.ply", tiled_card(ALBEDO, 0.3, 3, -0.5, 20))
    bpy.ops.import_scene.tilesplat(filepath=str(path), storage="LINK")
    assign(bpy.context.object.tilesplat, lighting="SCENE", casts_shadows=True)
    picture = light()
    assert_shadow(picture, lit=0.5 * ALBEDO)
    assert mean(picture, np.s_[28:36, 26:34]) == near(0.5 * ALBEDO)


def test_a_shadow_follows_a_crop_a_bend_and_the_opacity():
    add_sun()
    mesh_wall()
    scan = scan_blocker(casts_shadows=True)
    scan.tilesplat.opacity = 0.1
    assert 0.3 < mean(light(), SHADOW)[0] / ALBEDO[0] < 0.8
    scan.tilesplat.opacity = 1

    ops.tilesplat_add_crop()
    assign(bpy.context.object, location=(0, 0, 5), scale=(9, 9, 5))
    picture = light()
    assert mean(picture, np.s_[26:30, 58:65]) == near(0)
    assert mean(picture, np.s_[34:38, 58:65]) == near(ALBEDO)

    scan.tilesplat.crops[0].enabled = False
    nodes.twist(scan, rate=5)  # the card turns edge-on to the sun, 0.16 below its middle or above
    widths = (light()[:, 48:, 0] < ALBEDO[0] / 2).sum(axis=1)
    assert max(widths[26:38]) > 2 * min(widths[26:38])


def test_a_scan_shades_fog_and_fog_dims_its_light():
    use_engine("CYCLES", 64)
    add_sun(2)
    haze = material(volume=[("VolumeScatter", {"Density": 0.25})])
    box(3.5, haze, half=(3, 1.5, 3))
    wall, blocker = mesh_wall(), add_blocker()
    truth = light()
    wall.hide_render = blocker.hide_render = True
    scan_wall(lighting="SCENE", casts_shadows=True)
    scan_blocker(lighting="SCENE", casts_shadows=True)
    picture = light()
    for part in OPEN, SHADOW, np.s_[29:35, 44:50]:
        assert mean(picture, part) == near(mean(truth, part), 0.025)


@pytest.mark.parametrize("state", ["INCLUDE", "EXCLUDE"])
def test_light_linking_and_shadow_linking_act_on_scans(state):
    sun = add_sun()
    wall, blocker = scan_wall(lighting="SCENE"), scan_blocker(casts_shadows=True)
    receivers, blockers = (bpy.data.collections.new(name) for name in "RB")
    assign(sun.light_linking, receiver_collection=receivers, blocker_collection=blockers)
    receivers.objects.link(wall)
    blockers.children.link(group := bpy.data.collections.new("Group"))
    group.objects.link(blocker)
    blockers.collection_children[0].light_linking.link_state = state
    assert_shadow(light(), is_there=state == "INCLUDE")
    receivers.collection_objects[0].light_linking.link_state = "EXCLUDE"
    assert light().max() < 0.02
    assert (sun.light_linking.receiver_collection, list(receivers.objects)) == (receivers, [wall])


def test_a_scan_lights_a_mesh_with_its_captured_colours():
    use_engine("CYCLES", 16)
    mesh_wall((1, 1, 1))
    scan = scan_wall(half=60, depth=-1)
    assert mean(light()) == near(0)
    scan.tilesplat.is_reflected = True
    assert mean(light()) == near(ALBEDO, 0.02)


def test_a_mirror_shows_a_relit_scan_relit():
    assign(card(4, mirror(), half=3), visible_shadow=False, visible_diffuse=False)
    scan_wall(half=9, depth=-1, lighting="SCENE")
    add_lamp("SUN", (0, 4, 0), energy=0.5 * math.pi)
    assert mean(light()) == near(0.5 * ALBEDO, 0.02)


def test_a_chrome_ball_reflects_its_own_shadow():
    use_engine("CYCLES", 32)
    bpy.context.scene.cycles.diffuse_bounces = 0  # a caught shadow has no bounced light
    set_world((0.3, 0.3, 0.3))
    add_lamp("SUN", (0, 0, 4), energy=3, angle=0)
    ball(4, mirror(), radius=1)
    floor = card(4, matte(), half=9)
    assign(floor, location=(0, 0, -1), rotation_euler=(0, 0, 0))
    truth = light()
    floor.hide_render = True
    scan = scan_wall((0.5, 0.5, 0.5), half=9, count=60, catches_shadows=True)
    assign(scan, location=(0, 0, -1), rotation_euler=(math.pi, 0, 0))
    picture = light()
    contact, far = np.s_[56:59, 45:51], np.s_[40:43, 45:51]
    shares = [mean(each, contact)[0] / mean(each, far)[0] for each in (truth, picture)]
    assert shares[0] < 0.4
    assert shares[1] == pytest.approx(shares[0], abs=0.12)


@pytest.mark.parametrize("engine", ENGINES)
def test_a_caught_shadow_lies_where_it_does_on_a_mesh_with_no_fringe(engine):
    use_engine(engine, 8)
    add_sun(0.8)
    box(3.7, matte((0, 0, 0)), half=(0.3, 0.3, 0.3))
    wall = mesh_wall()
    on_mesh = light() / 0.8
    wall.hide_render = True
    scan_wall(catches_shadows=True)
    on_scan = light()
    assert (on_mesh[..., 0] < 0.1).sum() > 450
    assert (abs(on_scan - on_mesh).max(axis=2) > 0.15).sum() < 40
    assert on_scan[28:36, 44:68].max() < 0.03


def test_a_scan_that_sinks_into_a_mesh_has_no_dark_rim_there():
    set_world((1, 1, 1))
    floor = card(4, material(("Emission", {"Color": (1, 1, 1)})), half=9)
    assign(floor, location=(0, 0, -0.5), rotation_euler=(0, 0, 0))
    box(4, matte((0, 0, 0)), half=(9, 9, 2)).location.z = -2.51
    places = np.random.default_rng(0).uniform(-1, 1, (4000, 3)) * (1, 1, 0.1)
    fuzz = plain_splats(np.tile((0, 0.5, -1), (80, 1)), 0.2, opacities=0.009)  # it has no surface
    import_scan(
        join([plain_splats(places, 0.05, opacities=0.2), fuzz])
    ).tilesplat.lighting = "SCENE"
    assert light()[40:, 36:60].mean(axis=1).min() > 0.85


@pytest.mark.parametrize("options", [{"lighting": "SCENE"}, {"catches_shadows": True}], ids=str)
@pytest.mark.parametrize("has_blur", [False, True])
def test_a_shaded_scan_before_a_lit_one_has_no_rim_of_its_light(options, has_blur, scene):
    assign(scene.camera.data.dof, use_dof=has_blur, focus_distance=2.5, aperture_fstop=0.5)
    scene.tilesplat.render.blur_samples = 8
    add_sun()
    scan_wall((0.5, 0, 0), **options)
    card(1, matte((0, 0, 0)), x=-1.5, half=0.6)  # out of the picture, it shades the near one
    places = [(x, y, -1.5) for x in np.linspace(-0.2, 0.2, 9) for y in np.linspace(-0.2, 0.2, 9)]
    near_one = import_scan(plain_splats(places, (0.05, 0.05, 0.001), (0, 1, 0), 0.6))
    assign(near_one.tilesplat, **options)
    picture = light()
    assert picture[32, 30, 0] == pytest.approx(0.5, abs=0.02)
    assert picture[..., 1].max() < 0.06


@pytest.mark.parametrize("options", [{"lighting": "SCENE"}, {"catches_shadows": True}], ids=str)
@pytest.mark.parametrize("by", ["object", "collection"])
def test_a_holdout_cuts_its_hole_whatever_its_light(by, options, scene):
    add_sun()
    mesh_wall()
    scan = scan_blocker(casts_shadows=True, **options)
    if by == "object":
        scan.is_holdout = True
    else:
        scene.collection.children.link(held := bpy.data.collections.new("Held"))
        scan.users_collection[0].objects.unlink(scan)
        held.objects.link(scan)
        bpy.context.view_layer.layer_collection.children["Held"].holdout = True
    picture = render()
    assert picture[28:36, 26:34, 3].max() < 0.01
    assert_shadow(linear(picture[..., :3]))


def test_exposure_makes_a_night_in_which_lamps_keep_their_strength():
    add_sun(0.6)
    scan_wall(lighting="ADD", exposure=-4)
    assert mean(light()) == near((1 / 16 + 0.6) * ALBEDO)


def test_a_crop_that_cuts_a_scan_open_shows_no_dark_inside():
    set_world((1, 1, 1))
    places = np.random.default_rng(0).uniform(-1, 1, (6000, 3)) * (1, 0.15, 1)
    scan = import_scan(plain_splats(places, 0.04, opacities=0.5))
    assign(scan.tilesplat, lighting="SCENE", casts_shadows=True)
    scan.location.z = -0.8
    ops.tilesplat_add_crop()
    bpy.context.object.matrix_world = np.diag([9, 0.6, 9, 1])
    assert light()[:, 36:60].mean(axis=(1, 2)).min() > 0.8


def test_a_floater_in_a_band_of_the_frame_that_has_no_surface_is_lit(monkeypatch, scene):
    monkeypatch.setattr(take, "BAND_PIXELS", 2000)
    scene.render.resolution_y = 400
    add_sun(0.5)
    floater = plain_splats(np.tile((0, -6, 0), (300, 1)), 0.3, srgb(ALBEDO), 0.009)
    import_scan(join([tiled_card(ALBEDO, 1, 4, count=20), floater])).tilesplat.lighting = "SCENE"
    assert light()[35, 48] == near(0.5 * ALBEDO * 0.93, 0.02)  # times its alpha


def test_a_catcher_that_faces_away_from_every_light_is_not_stained():
    use_engine("CYCLES", 8)
    bpy.context.scene.cycles.use_denoising = True
    add_lamp("SUN", (4, 1, 0), color=(1, 0, 0.5))
    add_blocker().location.x = -9
    subject = ball(4, matte(), radius=1)
    scan = scan_of(subject, 8000)
    subject.hide_render = True
    captured = render()
    scan.tilesplat.catches_shadows = True
    assert abs(render() - captured).max() < 0.02


def test_shadows_fall_on_a_proxy_of_the_users_in_place_of_the_surface():
    add_sun()
    add_blocker()
    scan = scan_wall(catches_shadows=True)
    proxy = card(4.8, matte(), half=4)
    scan.tilesplat.proxy = proxy
    for proxy.hide_render in False, True:
        picture = light()
        assert abs(picture[SHADOW] - ALBEDO).max() < 0.01
        assert mean(picture, np.s_[29:35, 75:81]) == near(0, 0.02)


def test_removing_captured_light_evens_out_a_broad_gradient_and_keeps_detail():
    def shaded(points):
        stripes = np.where(np.sin(points[:, 2:] * 11) > 0, 1, 0.5)
        return 0.3 * ALBEDO * stripes * 2 ** (points[:, :1] * 0.8)

    square = np.array([(-2, 0, -2), (2, 0, -2), (2, 0, 2), (-2, 0, 2)])
    scan = import_scan(discs_on(square[[[0, 1, 2], [0, 2, 3]]], 15_000, shaded))
    scan.tilesplat.lighting = "SCENE"
    add_sun()
    slopes = []
    for scan.tilesplat.remove_light in 0, 0.5, 1:
        red = light()[..., 0]
        slopes.append(math.log2(red[:, 75].mean() / red[:, 20].mean()) / (55 * 4 / CAMERA.fx))
        assert np.quantile(red[:, 48], 0.8) / np.quantile(red[:, 48], 0.2) > 1.6
    assert slopes == pytest.approx([0.8, 0.4, 0], abs=0.12)


def test_a_kept_mesh_renders_as_the_relit_scan_did():
    add_sun()
    scan = scan_wall(half=1, lighting="SCENE", tint=(1, 0.5, 1))
    scan.scale.x = -1
    ops.tilesplat_keep_mesh()
    scan.hide_render = True
    picture = light()
    assert mean(picture) == near(ALBEDO * (1, 0.5, 1))
    assert (picture[..., 0] > 0.25).sum() == pytest.approx((2 * CAMERA.fx / 4) ** 2, rel=0.12)


def test_single_layer_renders_show_the_lit_surface(scene):
    add_sun(0.5)
    scan_wall(lighting="SCENE")
    scene.render.use_single_layer = True
    assert mean(light()) == near(0.5 * ALBEDO)


def test_extra_renders_leave_a_hidden_object_as_it_was():
    add_sun()
    scan_wall(lighting="SCENE")
    hidden = add_blocker()
    assign(hidden, hide_render=True, is_holdout=True)
    add_blocker().is_holdout = True
    render()
    assert (hidden.visible_camera, hidden.is_holdout) == (True, True)


class TestBadInput:
    def test_a_haze_keeps_its_captured_light_and_says_why(self):
        add_sun()
        places = np.random.default_rng(0).uniform(-1, 1, (60, 3))
        scan = import_scan(plain_splats(places, 0.3, opacities=0.008))
        captured = render()
        assign(scan.tilesplat, lighting="SCENE", casts_shadows=True, catches_shadows=True)
        assert np.array_equal(render(), captured)
        assert ["too hazy" in line for line in last_render.warnings] == [True]
        with pytest.raises(RuntimeError, match="too hazy"):
            ops.tilesplat_keep_mesh()

    @pytest.mark.parametrize(("mode", "gain"), [("SCENE", 0), ("ADD", 1)])
    def test_with_no_lamp_it_says_what_to_do(self, mode, gain):
        scan_wall(lighting=mode)
        assert mean(light()) == near(gain * ALBEDO)
        assert ["Add one" in line for line in last_render.warnings] == [True]

    def test_without_cycles_EEVEE_leaves_caught_shadows_out_and_says_why(self):
        use_engine("BLENDER_EEVEE", 1)
        scan_wall(catches_shadows=True)
        addon_utils.disable("cycles")
        try:
            picture = light()
        finally:
            addon_utils.enable("cycles")
        assert mean(picture) == near(ALBEDO)
        assert ["enable the Cycles" in line for line in last_render.warnings] == [True]

    def test_a_material_override_is_named(self):
        scan_wall(lighting="SCENE")
        bpy.context.view_layer.material_override = matte()
        assert mean(light()) == near(ALBEDO)
        assert ["override" in line for line in last_render.warnings] == [True]

    def test_a_scan_that_is_cropped_away_or_flattened_renders(self):
        add_sun()
        mesh_wall()
        scan_blocker(lighting="SCENE", casts_shadows=True).scale = 0, 0, 0
        scan_blocker(lighting="SCENE", casts_shadows=True)
        ops.tilesplat_add_crop()
        bpy.context.object.location.z = 50
        assert_shadow(light(), is_there=False)
        assert not last_render.error


@pytest.mark.parametrize("motion", ["none", "keys", "a driver"])
def test_a_large_scans_surface_is_the_same_in_every_frame_of_a_shot(motion, scene, monkeypatch):
    monkeypatch.setattr(order, "_LARGE", 100)
    scan_wall(half=9).location.y = 1
    camera = scene.camera
    camera.constraints.new("TRACK_TO").target = bpy.context.object
    if motion == "keys":
        for frame, camera.location.x in (1, -2), (9, 2):
            camera.keyframe_insert("location", frame=frame)
    elif motion == "a driver":
        camera.driver_add("location", 0).driver.expression = "frame / 4"
    orders = set()
    for frame in 1, 4, 9:
        scene.frame_set(frame)
        depsgraph = bpy.context.evaluated_depsgraph_get()
        orders.add(skin_order_of(placed_scans(depsgraph)[0], depsgraph))
    (eyes,) = (np.reshape(each.eyes, (-1, 3)) for each in orders)
    ends = {"none": [(0, 0, -5)], "keys": [(-2, 0, -5), (2, 0, -5)], "a driver": []}[motion]
    assert np.allclose(eyes[[0, -1][: len(ends)]], np.reshape(ends, (-1, 3)), atol=0.1)
    assert bool(len(eyes)) == bool(ends)


def test_a_librarys_set_keeps_its_light_linking_and_its_scans_light(tmp_path, scene):
    sun = add_sun()
    wall, blocker = scan_wall(lighting="SCENE"), scan_blocker(casts_shadows=True)
    sun.light_linking.receiver_collection = bpy.data.collections.new("Lit")
    sun.light_linking.receiver_collection.objects.link(wall)
    group = bpy.data.collections.new("Set")
    for obj in sun, wall, blocker:
        group.objects.link(obj)
    bpy.data.libraries.write(path := str(tmp_path / "set.blend"), {group})
    bpy.data.batch_remove([sun, wall, blocker, group])
    with bpy.data.libraries.load(path, link=True) as (_, wanted):
        wanted.collections = ["Set"]
    scene.collection.children.link(wanted.collections[0])
    assert_shadow(light())
    assert scene.objects["SUN"].light_linking.receiver_collection.name == "Lit"


def test_the_panels_buttons_act_on_its_scan_while_a_lamp_is_active():
    scan = scan_wall(half=1)
    bpy.context.view_layer.objects.active = add_sun()
    for operator in ops.tilesplat_make_proxy, ops.tilesplat_keep_mesh:
        with bpy.context.temp_override(object=scan):
            operator()
    assert (scan.tilesplat.proxy.parent, bpy.context.object.name) == (scan, "scan Surface")


def test_an_object_that_borrows_a_scan_takes_its_light():
    add_sun(0.5)
    scan = scan_wall(lighting="SCENE")
    scan.hide_render = True
    tree = nodes.Tree(card(30, matte()))
    info = tree.node("GeometryNodeObjectInfo", {"Object": scan}, transform_space="RELATIVE")
    tree.show(info.outputs["Geometry"])
    assert mean(light()) == near(0.5 * ALBEDO)
