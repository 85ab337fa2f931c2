"""Whatever a scene holds, a scan looks as a glowing mesh would: see support/twins.py."""

from functools import partial

import bpy
import numpy as np
import pytest

from support.blender import (
    UPRIGHT,
    assign,
    expected,
    fidelity,
    import_scan,
    new_compositor,
    read_picture,
    render,
    set_camera,
    set_world,
    tiled_card,
    use_engine,
)
from support.scenes import affine, capture, needs_scans, random_splats, standard_view
from support.twins import (
    GLOW,
    SUBJECTS,
    ball,
    box,
    card,
    fog,
    glass,
    glowing,
    in_blocks,
    material,
    mesh_wall,
    mirror,
    scan_plant,
    scan_wall,
    smoke,
    tinted,
    twin_pictures,
    veil,
    worst_difference,
)
from support.writers import write_ply
from tilesplat.addon.render import needs
from tilesplat.backend.shot import take

CYCLES, EEVEE = "CYCLES", "BLENDER_EEVEE"
WORLD, BLUE = (0.1, 0.15, 0.25), (0.02, 0.05, 0.8)
# Of 255.
TOLERANCE = 8


@pytest.fixture(autouse=True)
def stage(scene):
    set_world(WORLD)
    scene.render.image_settings.color_mode = "RGBA"
    assign(scene.eevee, volumetric_tile_size="2", use_volume_custom_range=True, volumetric_end=12)
    yield
    assert scene_error() == ""


def scene_error():
    return bpy.context.scene.tilesplat.render_error


def use(engine):
    use_engine(engine, 64 if engine == CYCLES else 8)


def surfaces():
    card(1.5, veil(0.3), x=-0.2)
    card(
        2, tinted((1, 0.4, 0.7)), x=0.1, half=0.3
    ).active_material.surface_render_method = "BLENDED"
    card(2.5, tinted((1, 1, 1), glow=(0, 0.1, 0.4)), x=0.5)
    card(3, veil(0.7, BLUE), x=-0.7)
    card(3.2, glowing(BLUE), x=1.1, half=0.2)
    card(6, veil(0.5), half=9)


def volumes():
    box(2, smoke(1.2), x=-0.3)
    box(
        4,
        material(volume=[("VolumeAbsorption", {"Density": 0.2, "Color": (1, 0.5, 0)})]),
        0,
        (5,) * 3,
    )
    card(3, glowing(BLUE), x=0.8)


def world_fog():
    fog(0.2)
    card(3, glowing(BLUE), x=0.8)
    card(2, veil(0.4), x=-0.4)


def lit_fog():
    box(2, material(volume=[("VolumeScatter", {"Density": 0.15})]), 0, (5, 5, 5))
    card(3, glowing(BLUE), x=0.5)


def holdouts():
    scene = bpy.context.scene
    scene.render.film_transparent = True
    in_set, instanced, keyed = (card(2, glowing(BLUE), x, 0.2) for x in (-0.6, 0, 0.6))
    scene.background_set = bpy.data.scenes.new("Set")
    bpy.ops.object.empty_add()
    holes = bpy.data.collections.new("Holes")
    assign(bpy.context.object, instance_type="COLLECTION", instance_collection=holes)
    for hole, home in (in_set, scene.background_set.collection), (instanced, holes):
        hole.is_holdout = True
        hole.users_collection[0].objects.unlink(hole)
        home.objects.link(hole)
    for frame, keyed.is_holdout in (1, True), (2, False):
        keyed.keyframe_insert("is_holdout", frame=frame)


def holdout_behind_smoke():
    holdouts()
    box(1.2, smoke(2), half=(0.3, 0.2, 0.1))


def hair():
    curves = bpy.data.hair_curves.new("Hair")
    curves.add_curves([2] * 150)
    ends = np.random.default_rng(0).uniform(-0.6, 0.6, (300, 3)) * (1, 0.2, 1) + (0, -1.5, 0)
    curves.attributes["position"].data.foreach_set("vector", ends.ravel())
    curves.attributes.new("radius", "FLOAT", "POINT").data.foreach_set("value", [0.003] * 300)
    curves.materials.append(glowing(BLUE))
    bpy.context.scene.collection.objects.link(bpy.data.objects.new("Hair", curves))


def grease_pencil():
    bpy.ops.object.grease_pencil_add(type="MONKEY", location=(0, -1.5, 0), scale=(0.7,) * 3)
    pencil = bpy.context.object
    pencil.use_grease_pencil_lights = False
    for layer in pencil.data.layers:
        assign(layer, opacity=0.5, use_lights=False)


def freestyle():
    scene = bpy.context.scene
    scene.render.use_freestyle = True
    scene.view_layers[0].freestyle_settings.linesets[0].linestyle.thickness = 5
    card(3, glowing(BLUE), x=0.3).rotation_euler.y = 0.4
    card(6, glowing(BLUE), x=-1.6)
    ball(5, mirror(), x=-9)  # for which the scan has a stand-in, which must get no lines


def users_mist():
    scene = bpy.context.scene
    scene.view_layers[0].use_pass_mist = True
    assign(scene.world.mist_settings, start=50, depth=0.1)
    card(3, glowing(BLUE), x=0.3).rotation_euler.y = 0.4
    card(4.8, glowing((0.1, 0.4, 0.1)), half=9)


def visible_lamp():
    bpy.ops.object.light_add(type="AREA", location=(0, -1.5, 0), rotation=(-np.pi / 2, 0, 0))
    bpy.context.object.visible_camera = True
    bpy.context.object.data.energy = 1


def fine_things():
    hair()
    grease_pencil()
    holdout_behind_smoke()


def lines_and_mist():
    freestyle()
    users_mist()


VEILS = surfaces, volumes, world_fog, lit_fog, holdouts, holdout_behind_smoke, hair
VEILS += users_mist, visible_lamp


# EEVEE takes seconds for each render on a software driver, so its scenes hold more at once.
@pytest.mark.parametrize(
    ("build", "engine"),
    [
        *((build, CYCLES) for build in (*VEILS, grease_pencil, freestyle)),
        *((build, EEVEE) for build in (surfaces, volumes, fine_things, lines_and_mist)),
    ],
)
def test_a_wall_behind(build, engine):
    use(engine)
    build()
    assert worst_difference(*twin_pictures(), side=2 if build is users_mist else 4) <= TOLERANCE


@needs_scans
@pytest.mark.parametrize(
    ("build", "engine"), [*((build, CYCLES) for build in VEILS), (world_fog, EEVEE)]
)
@pytest.mark.usefixtures("trained")
def test_a_real_scan_behind(build, engine):
    use(engine)
    build()
    assert worst_difference(*twin_pictures(SUBJECTS["plant"])) <= TOLERANCE


def test_fog_thickens_with_a_scans_distance():
    use(CYCLES)
    fog(0.15)
    mesh, scan = (picture[:, :64] for picture in twin_pictures(place=partial(turn, angle=0.7)))
    assert abs(mesh[32, 4] - mesh[32, 63]).max() > TOLERANCE / 255
    assert worst_difference(mesh, scan, side=4) <= 2


def turn(thing, angle):
    bpy.context.view_layer.update()
    spin = [[np.cos(angle), -np.sin(angle), 0], [np.sin(angle), np.cos(angle), 0], [0, 0, 1]]
    thing.matrix_world = (affine(spin) @ np.array(thing.matrix_world)).T


def pane():
    box(2, glass(), half=(0.5, 0.01, 0.4))


def one_sided_pane():
    card(2, glass(), turn=0.3)


def thin_walled_pane():
    card(2, glass(**{"Thin Wall": True}), turn=0.3)


def lens():
    ball(2.5, glass(IOR=1.2), radius=0.6)


def frosted_pane():
    box(2, glass(0.4), half=(0.5, 0.01, 0.4))


def flat_mirror():
    card(3, mirror(), x=0.9, half=0.6, turn=-1.25)


def rough_mirror():
    card(3, mirror(0.3), x=0.9, half=0.6, turn=-1.25)


def glass_on_a_clear_film():
    pane()
    scene = bpy.context.scene
    scene.render.film_transparent = scene.cycles.film_transparent_glass = True


SHINY = pane, one_sided_pane, thin_walled_pane, lens, frosted_pane, flat_mirror, rough_mirror
SMALL_WALLS = partial(mesh_wall, 0.8), partial(scan_wall, 0.8)


# Software Vulkan, which 5.3 draws with, crashes on EEVEE's ray tracing, with no scan too.
TRACED = [pytest.param(EEVEE, id="traced")] if bpy.app.version < (5, 3) else []


@pytest.mark.parametrize("build", [*SHINY, glass_on_a_clear_film])
def test_a_wall_in(build):
    use(CYCLES)
    build()
    assert worst_difference(*twin_pictures(SMALL_WALLS)) <= TOLERANCE


@pytest.mark.parametrize("engine", [CYCLES, *TRACED])
def test_a_wall_behind_a_pane_and_in_a_mirror_in_fog(engine, scene):
    use(engine)
    scene.eevee.use_raytracing = True
    pane()
    flat_mirror()
    fog(0.15)
    assert worst_difference(*twin_pictures(SMALL_WALLS)) <= TOLERANCE


def test_a_linked_scan_in_a_mirror_ball(tmp_path):
    def linked_wall():
        path = write_ply(tmp_path / "wall.ply", tiled_card(GLOW, 0.8, 4, count=60))
        bpy.ops.import_scene.tilesplat(filepath=str(path), storage="LINK")
        return bpy.context.object

    use(CYCLES)
    ball(3, mirror(), radius=0.8)
    mesh, scan = twin_pictures(
        (SMALL_WALLS[0], linked_wall), place=partial(assign, location=(0, -4.1, 0))
    )
    assert mesh[32, 48, 0] > 0.7
    assert worst_difference(mesh, scan) <= TOLERANCE


def test_a_wall_that_only_a_light_probe_of_EEVEE_sees(scene):
    use(EEVEE)
    ball(3, mirror(), radius=0.8)
    bpy.ops.object.lightprobe_add(type="SPHERE", location=(0, -1, 0))
    bpy.context.object.data.clip_start = 1
    behind_the_camera = twin_pictures(place=lambda wall: setattr(wall, "location", (0, -4.5, 0)))
    assert behind_the_camera[0][32, 48, 0] > 0.7
    assert worst_difference(*behind_the_camera) <= TOLERANCE


@needs_scans
@pytest.mark.usefixtures("trained")
def test_a_real_scan_behind_a_pane():
    use(CYCLES)
    pane()
    assert worst_difference(*twin_pictures(SUBJECTS["plant"])) <= TOLERANCE


@needs_scans
@pytest.mark.parametrize(("flat_mirrors", "tolerance"), [(1, TOLERANCE / 2), (0, TOLERANCE)])
def test_a_mirror_shows_a_real_scan_with_its_crop_its_look_and_its_transform(
    flat_mirrors, tolerance, scene, monkeypatch
):
    """With none known to be flat, it shows the shards that a curved one does."""
    monkeypatch.setattr(needs, "_FLAT_MIRRORS", flat_mirrors)
    use_engine(CYCLES, 8)
    scene.render.resolution_percentage = 600  # the trainer's blur widens a leaf of a few pixels
    set_world((0, 0, 0))
    scan = scan_plant()
    assign(scan.tilesplat, tint=(1, 0.5, 1), exposure=0.5)
    bpy.ops.object.tilesplat_add_crop()
    scan.tilesplat.crops[0].object.location.y += 0.3
    turn(scan, 0.8)
    direct = render()
    # Its mirror image, behind the camera. The mirror puts it back.
    scan.matrix_world = (affine((1, -1, 1), (0, -6, 0)) @ np.array(scan.matrix_world)).T
    card(1, mirror(), half=5)
    assert direct[..., :3].max() > 0.5
    direct, mirrored = (in_blocks(picture)[..., :3] for picture in (direct, render()))
    assert abs(direct - mirrored)[direct > 10].mean() <= tolerance


@needs_scans
@pytest.mark.parametrize("thickness", [0, 0.01])
def test_a_scan_is_as_sharp_through_a_pane_as_without_it(thickness, scene):
    def detail(picture):
        return np.sqrt((np.diff(picture[..., :3], axis=1) ** 2).mean() / picture[..., :3].var())

    use_engine(CYCLES, 16)
    set_world((0, 0, 0))
    set_camera(standard_view("playbot", 480, 320), UPRIGHT)
    import_scan(capture("playbot"))
    plain = render()
    surface = glass(IOR=1.5 if thickness else 1.02)
    window = box(0, surface, half=(2, 2, thickness / 2)) if thickness else card(0, surface, half=2)
    assign(window, parent=scene.camera, location=(0, 0, -0.5), rotation_euler=(0, 0, 0))
    behind = render()
    assert 0.9 < detail(behind) / detail(plain) < 1.1


@pytest.mark.parametrize(("seed", "engine"), [*((seed, CYCLES) for seed in range(12)), (0, EEVEE)])
def test_a_random_stack(seed, engine, scene):
    use(engine)
    random = np.random.default_rng(seed)

    def colour():
        return tuple(random.uniform(0.1, 0.9, 3))

    def add(kind, depth, x, half):
        if kind == "smoke":
            return box(depth, smoke(random.uniform(0.2, 2), colour()), x, (half,) * 3)
        if kind == "glass":
            return box(depth, glass(), x, (half, 0.01, half))
        if kind == "mirror":
            return card(depth, mirror(), x, half, turn=random.uniform(-1.3, 1.3))
        surface = {
            "veil": lambda: veil(random.uniform(0.05, 0.95), colour()),
            "tint": lambda: tinted(colour()),
            "flame": lambda: tinted((1, 1, 1), tuple(0.3 * np.array(colour()))),
        }.get(kind, lambda: glowing(colour()))()
        return assign(card(depth, surface, x, half), is_holdout=kind == "holdout")

    kinds = "veil", "tint", "flame", "solid", "mirror", "holdout", "smoke", "glass"
    for kind in random.choice(kinds, 6):
        depth = random.choice([random.uniform(1.5, 3.6), random.uniform(4.4, 7)], p=[0.7, 0.3])
        add(kind, depth, depth * random.uniform(-0.3, 0.3), depth * random.uniform(0.08, 0.2))
    scene.render.film_transparent = random.random() < 0.3
    if random.random() < 0.3:
        fog(0.1)
    walls = partial(mesh_wall, 1.3), partial(scan_wall, 1.3)
    assert worst_difference(*twin_pictures(walls)) <= TOLERANCE


def test_denoised_smoke(scene):
    use_engine(CYCLES, 16)
    scene.cycles.use_denoising = True
    lit_fog()
    box(2, smoke(1.2), x=-0.3)
    mesh, scan = twin_pictures()
    assert worst_difference(mesh, scan, side=4) <= TOLERANCE
    assert abs(np.diff(scan[24:40, 22:40], axis=0)).mean() < 1.5 / 255


@pytest.mark.parametrize("persistent", [False, True])
@pytest.mark.parametrize("by", ["key", "driver"])
def test_a_frame_of_an_animation_equals_its_still(by, persistent, scene, tmp_path):
    use_engine(CYCLES, 8)
    fading, polished = card(2, veil(1), x=-0.3), card(3, mirror(1), x=0.9, half=0.6, turn=-1.25)
    for thing, name in (fading, "Alpha"), (polished, "Roughness"):
        socket = thing.active_material.node_tree.nodes["BsdfPrincipled"].inputs[name]
        if by == "driver":
            socket.driver_add("default_value").driver.expression = "1.4 - 0.4 * frame"
        for frame, value in [(3, 0.2), (1, 1)] * (by == "key"):
            socket.default_value = value
            socket.keyframe_insert("default_value", frame=frame)
    box(2.5, glass(), half=(0.2, 0.01, 0.2))
    wall = scan_wall(0.8)
    for frame, wall.location.x, wall.tilesplat.exposure in (1, 0, 0), (3, 0.2, -1):
        wall.keyframe_insert("location", frame=frame)
        wall.tilesplat.keyframe_insert("exposure", frame=frame)
    assign(scene.render, filepath=f"{tmp_path}/#", use_persistent_data=persistent)
    scene.frame_end = 3
    scene.frame_set(1)
    bpy.ops.render.render(animation=True)
    scene.frame_set(3)
    still = render()
    assert still[32, 40, 0] > 0.3  # the wall, through the card
    assert fidelity(read_picture(tmp_path / "3.png"), still[..., :3]) > 60


STEREO = {
    "off-axis": ({}, CYCLES),
    "in EEVEE": ({"pivot": "CENTER"}, EEVEE),
    "toe-in": ({"convergence_mode": "TOE", "pivot": "CENTER"}, CYCLES),
    "toe-in on the right": ({"convergence_mode": "TOE", "pivot": "RIGHT"}, CYCLES),
    "parallel": ({"convergence_mode": "PARALLEL"}, CYCLES),
    "two cameras": (None, CYCLES),
}


@pytest.mark.parametrize("name", STEREO)
def test_each_eye_of_a_stereo_camera(name, scene, tmp_path):
    stereo, engine = STEREO[name]
    use(engine)
    assign(scene.render, use_multiview=True, filepath=f"{tmp_path}/eye")
    if stereo is None:
        scene.render.views_format, scene.camera.name = "MULTIVIEW", "Eye_L"
        scene.collection.objects.link(right := scene.camera.copy())
        right.name, right.location.x = "Eye_R", 0.5
    else:
        assign(scene.camera.data.stereo, interocular_distance=0.5, convergence_distance=2, **stereo)
    card(2.5, veil(0.5) if engine == CYCLES else glowing(BLUE), x=0.3, half=0.2)

    def both_eyes():
        bpy.ops.render.render(write_still=True)
        return np.vstack([read_picture(tmp_path / f"eye_{side}.png") for side in "LR"])

    mesh, scan = twin_pictures(SMALL_WALLS, both_eyes)
    assert worst_difference(mesh[:64], mesh[64:]) > 50
    assert worst_difference(mesh, scan) <= TOLERANCE


def test_render_single_layer(scene):
    use(CYCLES)
    scene.render.use_single_layer = True
    surfaces()
    assert worst_difference(*twin_pictures(SMALL_WALLS)) <= TOLERANCE
    assert "softer" in scene.tilesplat.render_warning


@pytest.mark.parametrize("lens_kind", ["ORTHO", "PANO", "focus", "motion", "region"])
def test_smoke_and_glass_through_any_lens(lens_kind, scene):
    use_engine(CYCLES, 128)
    camera = scene.camera
    if lens_kind in {"ORTHO", "PANO"}:
        assign(
            camera.data,
            type=lens_kind,
            ortho_scale=3,
            panorama_type="FISHEYE_EQUIDISTANT",
            fisheye_fov=1.2,
        )
    assign(camera.data.dof, use_dof=lens_kind == "focus", focus_distance=3, aperture_fstop=0.15)
    assign(scene.render, use_motion_blur=lens_kind == "motion", use_border=lens_kind == "region")
    assign(scene.render, border_min_x=0.25, border_max_y=0.75, use_crop_to_border=True)
    for frame, camera.location.x in (0, -0.3), (2, 0.3):
        camera.keyframe_insert("location", frame=frame)
    scene.tilesplat.render.blur_samples = 16
    box(2, smoke(1), x=-0.3, half=(0.2, 0.2, 0.2))
    box(2.5, glass(), x=0.4, half=(0.3, 0.01, 0.3))
    card(3, glowing(BLUE), half=0.1)
    assert worst_difference(*twin_pictures(SMALL_WALLS)) <= TOLERANCE


def in_collection(thing, collection):
    thing.users_collection[0].objects.unlink(thing)
    collection.objects.link(thing)


def as_an_instance(scene):
    bpy.ops.object.empty_add(location=(0.1, 0.2, 0), rotation=(0, 0.3, 0))
    source = bpy.data.collections.new("Source")
    assign(bpy.context.object, instance_type="COLLECTION", instance_collection=source)
    return partial(in_collection, collection=source)


def in_a_set(scene):
    scene.background_set = bpy.data.scenes.new("Set")
    return partial(in_collection, collection=scene.background_set.collection)


def on_a_second_layer(scene):
    scene.view_layers.new("Second")
    scene.collection.children.link(own := bpy.data.collections.new("Own"))
    scene.view_layers[0].layer_collection.children["Own"].exclude = True
    tree, output = new_compositor("OUTPUT")
    assign(node := tree.nodes.new("CompositorNodeRLayers"), layer="Second")
    tree.links.new(node.outputs[0], output)
    return partial(in_collection, collection=own)


def indirect_only(scene):
    scene.collection.children.link(own := bpy.data.collections.new("Own"))
    scene.view_layers[0].layer_collection.children["Own"].indirect_only = True
    return partial(in_collection, collection=own)


def as_a_holdout(scene):
    scene.render.film_transparent = True
    return partial(assign, is_holdout=True)


def in_motion(scene):
    def move(thing):
        for frame, thing.location.x in (0, -0.5), (2, 0.5):
            thing.keyframe_insert("location", frame=frame)

    scene.render.use_motion_blur = True
    return move


def with_rigid_bodies_film_exposure_and_clamping(scene):
    bpy.ops.mesh.primitive_cube_add(size=0.2, location=(0, -1, 0.3))
    bpy.ops.rigidbody.object_add()
    assign(scene.cycles, film_exposure=0.5, sample_clamp_direct=0.7)
    return assign


PLACINGS = as_an_instance, in_a_set, on_a_second_layer, indirect_only, as_a_holdout, in_motion


@pytest.mark.parametrize("placing", [*PLACINGS, with_rigid_bodies_film_exposure_and_clamping])
def test_smoke_glass_and_a_mirror_with_a_scan(placing, scene):
    use(CYCLES)
    box(2, smoke(1), x=-0.3, half=(0.2, 0.2, 0.2))
    box(2.5, glass(), x=0.3, half=(0.2, 0.01, 0.3))
    flat_mirror()
    assert worst_difference(*twin_pictures(SMALL_WALLS, place=placing(scene))) <= TOLERANCE


@pytest.mark.usefixtures("trained")
def test_what_is_beside_a_veil_keeps_the_trained_picture(scene):
    set_world((0, 0, 0))
    scene.cycles.use_denoising = True
    box(2, smoke(1), x=0.9, half=(0.2, 0.2, 0.2))
    card(2, veil(0.5), x=-0.9, half=0.2)
    import_scan(splats := random_splats(600))
    assert fidelity(render()[:, 20:72], expected(splats)[:, 20:72]) > 50


@pytest.mark.parametrize("build", [users_mist, surfaces, volumes, pane])
def test_a_large_frame_is_merged_in_bands_with_no_seams(build, monkeypatch, scene):
    assign(scene.render, resolution_x=40, resolution_y=400, pixel_aspect_x=10)
    use_engine(CYCLES, 16)
    build()
    import_scan(random_splats(600, degree=0, spread=0.5))
    whole = render()
    monkeypatch.setattr(take, "BAND_PIXELS", 500)
    assert fidelity(render(), whole[..., :3]) > 50


def test_what_cannot_be_drawn_is_named(scene, capfd):
    scan_wall()
    card(2, veil(0.5)).active_material.name = "Curtain"
    render()
    assert scene.tilesplat.render_warning == ""
    scene.tilesplat.render.see_through = False
    render()
    assert "'Curtain' on 'Plane'" in scene.tilesplat.render_warning
    scene.tilesplat.render.see_through = True
    scene.view_layers[0].material_override = bpy.data.materials.new("Clay")
    render()
    assert "'Clay'" in scene.tilesplat.render_warning
    assert "'Clay'" in capfd.readouterr().err


def test_a_material_that_a_script_makes_clear_in_mid_render_is_named(scene):
    scan_wall()
    (surface := card(2, veil(1)).active_material).name = "Door"
    alpha = surface.node_tree.nodes["BsdfPrincipled"].inputs["Alpha"]
    bpy.app.handlers.frame_change_pre.append(lambda *_: setattr(alpha, "default_value", 0.5))
    render()
    assert "'Door'" in scene.tilesplat.render_warning
