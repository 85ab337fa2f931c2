"""What only a real window runs: panels, invoke and modal, timers, and render jobs."""

import subprocess

import numpy as np
import pytest

from support import reference
from support.other_add_on import BROKEN, write_package
from support.scenes import affine, plain_splats, random_splats
from support.window import HEIGHT, PATIENCE, blender_command
from support.writers import write_ply
from tilesplat.backend import Camera, Instance, read_splats

UPRIGHT = affine([[1, 0, 0], [0, 0, 1], [0, -1, 0]])
MAGENTA = 1, 0, 1
BAR = 0.28, 0.45, 0.7
# A square of side 1.5 about the origin. Once it is stood up, it faces the front view.
GRID = np.linspace(-0.75, 0.75, 30)
WALL = plain_splats([(x, y, 0) for x in GRID for y in GRID], (0.05, 0.05, 0.001), MAGENTA, 1)
RENDERING = "bpy.app.is_job_running('RENDER')"
IDLE = "not bpy.context.window.modal_operators"


def drop(window, splats):
    path = write_ply(window.folder / "scan.ply", splats)
    window.run(f"bpy.ops.import_scene.tilesplat('INVOKE_DEFAULT', True, filepath={str(path)!r})")
    window.wait_until(IDLE)


def is_near(pixels, colour):
    return abs(pixels - colour).max(axis=-1) < 0.12


def pixels_of(window, colour):
    return int(is_near(window.screen(), colour).sum())


@pytest.fixture
def wall(window):
    """The wall alone, seen from the front."""
    window.run("bpy.data.objects.remove(bpy.data.objects['Cube'])")
    drop(window, WALL)
    window.run("bpy.ops.view3d.view_axis(type='FRONT'); bpy.context.region_data.update()")
    window.wait_until(lambda: pixels_of(window, MAGENTA) > 20_000)


def test_a_scan_in_the_default_cube_is_framed_and_the_panel_offers_to_hide_the_cube(window):
    distance = window.run("bpy.context.region_data.view_distance")
    drop(window, WALL)
    assert window.run("bpy.context.region_data.view_distance") < distance / 2
    warning = "module('scan.obstacle').obstacle_in(bpy.context.view_layer)"
    assert "'Cube' hides" in window.run(f"{warning}.warning")
    window.wait_until("getattr(module('viewport.hooks').status_of(bpy.context), 'summary', None)")
    assert pixels_of(window, MAGENTA) == 0
    window.run("bpy.ops.object.tilesplat_hide_obstacle()")
    window.wait_until(lambda: pixels_of(window, MAGENTA) > 20_000)
    assert window.run(warning) is None


def test_the_cube_is_named_even_if_the_view_ends_up_inside_it_and_a_floor_is_not(window):
    warning = "module('scan.obstacle').obstacle_in(bpy.context.view_layer)"
    drop(window, WALL.replace(positions=WALL.positions / 20, scales=WALL.scales / 20))
    assert window.run(f"{warning}.object_name") == "Cube"
    window.run("bpy.data.objects['Cube'].location.z = -1")
    assert window.run(warning) is None
    drop(window, WALL.replace(positions=WALL.positions[:, [0, 2, 1]]))
    assert window.run(warning) is None


@pytest.mark.parametrize("grey", [0, 0.1])
def test_an_orbit_ends_in_the_trained_picture(grey, window):
    window.run(f"""
        bpy.data.objects.remove(bpy.data.objects['Cube'])
        bpy.context.scene.tilesplat.filter = 'TRAINED'
        space = bpy.context.space_data
        space.overlay.show_overlays = space.show_gizmo = False
        space.show_region_toolbar = space.show_region_header = False
        space.shading.background_type = 'VIEWPORT'
        space.shading.background_color = [{grey}] * 3
    """)
    drop(window, splats := random_splats(100))
    before = window.run("view_geometry()")
    window.drag(2, *[(500 + 25 * step, 400 - 10 * step) for step in range(6)])
    view = window.run("view_geometry()")
    assert not np.allclose(view["matrices"][0], before["matrices"][0], atol=0.1)
    camera = Camera.from_opengl(*view["matrices"], *view["size"])
    layer = reference.draw([Instance(splats, UPRIGHT)], camera)
    background = window.screen()[view["top"] + 30, view["left"] + 30]
    wanted = (layer[..., :3] + (1 - layer[..., 3:]) * background).clip(0, 1)
    assert wanted.std() > 0.03
    inner = np.s_[20:-20, 20:-20]  # the area's corners are rounded

    def shows_it():
        shown = window.screen()[view["top"] :, view["left"] :][: camera.height, : camera.width]
        return reference.psnr(shown[inner], wanted[inner]) > 48  # the overlay has 8 bits

    window.wait_until(shows_it)


@pytest.mark.spoils_blender
def test_every_panel_and_menu_entry_draws(window):
    panels = window.run("""
        drawn = set()
        def open_and_watch(panel):
            bpy.utils.unregister_class(panel)
            draw = panel.draw
            panel.draw = lambda self, context: (draw(self, context), drawn.add(panel.__name__))[0]
            panel.bl_options = set()
            bpy.utils.register_class(panel)
        panels = [cls for cls in module('ui.hooks').CLASSES if issubclass(cls, bpy.types.Panel)]
        for panel in panels:
            open_and_watch(panel)
        [panel.__name__ for panel in panels]
    """)

    def drawn_after(source):
        window.run(source)
        window.run("drawn.clear(); main_area().tag_redraw()")
        window.wait_until("'VIEW3D_PT_tilesplat_scan' in drawn")
        return set(window.run("list(drawn)"))

    window.input("key", "n")
    window.wait_until("region_of('UI').active_panel_category == 'Item'")
    assert len(drawn_after("region_of('UI').active_panel_category = 'Tilesplat'")) == 1
    drop(window, WALL.replace(opacities=np.where(np.arange(len(WALL)) % 9, 1, 0.001)))
    window.wait_until("getattr(module('viewport.hooks').status_of(bpy.context), 'summary', None)")
    embedded = set(panels) - {"VIEW3D_PT_tilesplat_sequence"}
    linked = embedded - {"VIEW3D_PT_tilesplat_animate"}
    for change in (
        "bpy.ops.object.tilesplat_check()",
        "bpy.ops.object.tilesplat_bind(mesh='Cube')",
        "bpy.data.objects.remove(bpy.data.objects['Cube'])",
        "bpy.ops.object.tilesplat_unbind()",
        "bpy.context.object.tilesplat.catches_shadows = True",
        "bpy.context.object.tilesplat.lighting = 'ADD'",
        "bpy.context.scene.tilesplat.viewport.lod = 'BUDGET'",
        "bpy.ops.object.tilesplat_add_crop()",
        "bpy.ops.object.delete(); bpy.context.view_layer.objects.active = bpy.data.objects['scan']",
    ):
        assert drawn_after(change) == embedded, change
    frames = [write_ply(window.folder / f"wall{number}.ply", WALL) for number in (1, 2)]
    played = drawn_after(f"bpy.ops.import_scene.tilesplat(filepath='{frames[0]}', sequence=True)")
    assert played == linked | {"VIEW3D_PT_tilesplat_sequence"}
    for change in (
        f"bpy.ops.import_scene.tilesplat(filepath='{window.folder}/scan.ply', storage='LINK')",
        "bpy.context.object.data['tilesplat_version'] = 99; bpy.context.object.data.update_tag()",
    ):
        assert drawn_after(change) == linked, change
    lamp = "bpy.context.view_layer.objects.active = bpy.data.objects['Light']"
    assert "VIEW3D_PT_tilesplat_light" in drawn_after(lamp)
    for menu in (
        "VIEW3D_MT_view",
        "NODE_MT_tilesplat",
        "TOPBAR_MT_file_import",
        "TOPBAR_MT_file_export",
        "TOPBAR_MT_file_external_data",
    ):
        window.run(f"bpy.ops.wm.call_menu(name='{menu}')")
        window.input("key", "Escape")
    window.run("bpy.ops.preferences.addon_show(module='bl_ext.user_default.tilesplat')")
    window.wait_until("len(bpy.context.window_manager.windows) == 2")
    window.input("mousemove", 300, 300)


@pytest.mark.usefixtures("wall")
def test_a_click_that_misses_says_so_and_the_next_places_the_cursor(window):
    window.run("bpy.ops.view3d.tilesplat_place('INVOKE_DEFAULT', target='CURSOR')")
    window.click(*window.run("on_screen((1.3, 0, 0))"))
    window.wait_until("'missed' in main_window().modal_operators[0].complaint")
    window.click(*window.run("on_screen((0.3, 0, 0.2))"))
    window.wait_until("not running_tools()")
    cursor = window.run("bpy.context.scene.cursor.location[:]")
    assert cursor == pytest.approx((0.3, 0, 0.2), abs=0.02)


def selected(window):
    return window.run("bpy.context.object.data.get('tilesplat_selection', {}).get('selected', 0)")


def stroke(window, *places):
    """Drag through these places (x, z) of the wall."""
    window.drag(1, *window.run(f"[on_screen((x, 0, z)) for x, z in {places}]"))
    window.wait_until("not running_tools()")


def press(window, *keys):
    for key in keys:
        window.input("key", key)
        window.wait_until("not is_busy()")


def wait_for_wall(window, at, not_at):
    """at, not_at: places (x, z)."""
    columns, rows = zip(
        *window.run(f"[on_screen((x, 0, z)) for x, z in {at + not_at}]"), strict=True
    )
    wanted = [True] * len(at) + [False] * len(not_at)
    window.wait_until(lambda: is_near(window.screen()[rows, columns], MAGENTA).tolist() == wanted)


@pytest.mark.usefixtures("wall")
def test_the_toolbars_tools_select_splats_and_blenders_keys_act_on_them(window):
    half, quarter = len(WALL) // 2, len(WALL) // 4
    points = "len(bpy.context.object.data.points)"
    window.run("bpy.ops.wm.tool_set_by_id(name='tilesplat.select_box')")
    press(window, "x", "Delete", "g", "Escape")  # with nothing selected, they spare the scan
    assert window.run("'scan' in bpy.context.scene.objects and not running_tools()")
    window.run("bpy.context.view_layer.objects.active = bpy.data.objects['Light']")
    stroke(window, (0.2, 0.2), (0.5, 0), (1, -1))  # nor does a drag move the selected objects
    assert window.run("bpy.data.objects['scan'].location.length") == 0
    window.click(*window.run("on_screen((0.3, 0, 0.2))"))
    window.wait_until("bpy.context.object.name == 'scan'")
    stroke(window, (0, 1), (0.5, 0), (1, -1))
    assert selected(window) == half
    window.run("bpy.ops.wm.tool_set_by_id(name='tilesplat.select_lasso')")
    window.input("keydown", "ctrl")
    stroke(window, (-1, 0), (1, 0), (1, -1), (-1, -1))
    window.input("keyup", "ctrl")
    assert selected(window) == quarter
    press(window, "ctrl+i")
    assert selected(window) == 3 * quarter
    press(window, "h")
    wait_for_wall(window, at=[(0.4, 0.4)], not_at=[(-0.4, 0.4)])
    press(window, "a")
    assert selected(window) == quarter
    press(window, "alt+a", "alt+h", "ctrl+i", "x")
    wait_for_wall(window, at=[], not_at=[(0.4, 0.4)])
    assert window.run(points) == len(WALL) + 4 - quarter  # a flat scan has four markers
    press(window, "ctrl+z")
    assert (window.run(points), selected(window)) == (len(WALL) + 4, quarter)

    window.run("bpy.ops.wm.tool_set_by_id(name='tilesplat.select_brush')")
    stroke(window, (-0.5, -0.5), (-0.4, -0.5))
    assert 0 < (painted := selected(window)) < quarter
    press(window, "ctrl+KP_Add")
    assert painted < selected(window) < quarter
    press(window, "ctrl+l")
    assert selected(window) == len(WALL)
    stroke(window, (-0.5, -0.5), (-0.4, -0.5))
    # Marked splats keep the keys after the tool is left.
    window.run("bpy.ops.wm.tool_set_by_id(name='builtin.select_box')")
    press(window, "p")
    assert window.run(f"bpy.context.object.name, {points}") == ["scan.001", painted + 4]
    press(window, "Delete")  # nothing is marked now, so it is Blender's again
    assert window.run("'scan.001' not in bpy.data.objects and 'scan' in bpy.data.objects")


@pytest.mark.usefixtures("wall")
def test_g_r_and_s_move_the_selected_splats_live_and_can_be_cancelled_and_undone(window):
    names = window.run("sorted(bpy.data.objects.keys())")
    state = "sorted(bpy.data.objects.keys()), [obj.name for obj in bpy.context.selected_objects]"
    window.run("bpy.ops.wm.tool_set_by_id(name='tilesplat.select_box')")
    stroke(window, (0, 1), (1, -1))
    # Blender's overlays are off, so that the dots and the axis do not cover the splats.
    window.run("bpy.context.space_data.overlay.show_overlays = False")
    press(window, "g", "x", "period", "5")
    wait_for_wall(window, at=[(-0.4, 0), (1.1, 0)], not_at=[(0.25, 0)])
    press(window, "Escape")
    wait_for_wall(window, at=[(0.25, 0)], not_at=[(1.1, 0)])
    window.wait_until(f"({state}) == ({names}, ['scan'])")

    press(window, "r", "9", "0", "Return")
    wait_for_wall(window, at=[(1, 0)], not_at=[(0.4, 0.6)])
    press(window, "s", "period", "5", "Return")
    wait_for_wall(window, at=[(0.4, 0)], not_at=[(1, 0)])
    assert window.run(state) == [names, ["scan"]]
    press(window, "ctrl+z", "ctrl+z")
    wait_for_wall(window, at=[(0.4, 0.6)], not_at=[(1, 0)])
    assert (window.run(state), selected(window)) == ([names, ["scan"]], len(WALL) // 2)


@pytest.mark.usefixtures("wall")
def test_three_clicks_level_the_scan_while_a_broken_one_is_named(window):
    window.run("""
        broken = bpy.data.objects.new("Broken", bpy.context.object.data.copy())
        broken.data.attributes.remove(broken.data.attributes["scale"])
        bpy.context.collection.objects.link(broken)
    """)
    window.wait_until("'Broken' in str(module('viewport.hooks').problems())")
    wait_for_wall(window, at=[(0.4, 0.4)], not_at=[])
    window.run("bpy.ops.view3d.tilesplat_level_points('INVOKE_DEFAULT')")
    for x, z in (-0.5, -0.5), (0.5, -0.5), (0, 0.5):
        window.click(*window.run(f"on_screen(({x}, 0, {z}))"))
    window.wait_until("not running_tools()")
    # The wall was seen from its own -Z.
    assert window.run("bpy.context.object.matrix_world[2][:]") == pytest.approx(
        (0, 0, -1, 0), abs=0.02
    )


@pytest.mark.usefixtures("wall")
def test_a_click_selects_the_scan_and_a_crop_has_a_colour_of_its_own(window):
    blue = 0.1, 0.75, 1
    window.run("bpy.ops.object.tilesplat_add_crop()")
    window.wait_until(lambda: pixels_of(window, blue) > 1000)
    window.run("bpy.context.view_layer.objects.active = bpy.data.objects['Light']")
    window.input("key", "alt+a")
    window.wait_until(lambda: pixels_of(window, blue) < 100)
    window.click(*window.run("on_screen((0.3, 0, 0.2))"))
    window.wait_until("bpy.context.object.name == 'scan'")


@pytest.mark.usefixtures("wall")
def test_set_scale_offers_the_distance_between_two_clicks_in_its_dialog(window):
    window.run("bpy.ops.view3d.tilesplat_measure('INVOKE_DEFAULT')")
    for x in -0.25, 0.25:
        window.click(*window.run(f"on_screen(({x}, 0, 0.1))"))
    window.wait_until("not running_tools()")
    window.input("key", "Return")
    window.wait_until("getattr(bpy.context.active_operator, 'distance', None)")
    assert window.run("bpy.context.active_operator.distance") == pytest.approx(0.5, abs=0.02)


@pytest.mark.usefixtures("wall")
def test_the_export_dialog_writes_the_format_that_is_chosen_in_it(window):
    window.run("bpy.ops.export_scene.tilesplat('INVOKE_DEFAULT', ending='.spz')")
    window.wait_until("len(bpy.context.window_manager.windows) == 2")
    window.run(f"""
        browser = bpy.context.window_manager.windows[1]
        (area,) = browser.screen.areas
        area.spaces.active.params.directory = {bytes(window.folder)!r}
    """)
    window.run("""
        with bpy.context.temp_override(window=browser, area=area, region=area.regions[0]):
            bpy.ops.file.execute()
    """)
    window.wait_until((window.folder / "scan.spz").exists)
    assert len(read_splats(window.folder / "scan.spz")) == len(WALL)


@pytest.fixture
def shot(window, wall):
    """The render will take the 3D view's place, so only it can show the wall."""
    window.run("""
        bpy.context.preferences.view.render_display_type = 'AREA'
        scene = bpy.context.scene
        scene.render.engine = 'CYCLES'
        scene.render.resolution_x = scene.render.resolution_y = 300
        scene.cycles.samples = 2
        scene.cycles.use_denoising = scene.cycles.use_adaptive_sampling = False
        scene.view_settings.view_transform = 'Standard'
        scene.camera.location, scene.camera.rotation_euler = (0, -2.8, 0), (1.5708, 0, 0)
        scene.camera.data.lens = 36
        bpy.data.objects['scan'].hide_set(True)
    """)
    window.wait_until(lambda: pixels_of(window, MAGENTA) == 0)


def assert_nothing_is_left_of_the_render(window):
    window.wait_until(f"not {RENDERING} and len(bpy.data.scenes) == 1")
    window.wait_until("not module('render.engine').is_engine_registered()")
    assert window.run("len(bpy.data.node_groups), scene.view_layers[0].use_pass_mist") == [0, False]


@pytest.mark.usefixtures("shot")
def test_f12_shows_the_scan_and_our_engine_is_in_the_menu_only_meanwhile(window):
    assert not window.run("module('render.engine').is_engine_registered()")
    for side in 300, 150:
        window.run(f"scene.render.resolution_x = scene.render.resolution_y = {side}")
        window.input("key", "F12")
        # The wall is 1.6 wide with its outer splats, and the picture 2.8.
        area = pytest.approx((side * 1.6 / 2.8) ** 2, rel=0.1)
        window.wait_until(lambda area=area: pixels_of(window, MAGENTA) == area)
        assert_nothing_is_left_of_the_render(window)
        assert pixels_of(window, MAGENTA) == area


@pytest.mark.usefixtures("shot")
@pytest.mark.spoils_blender
def test_a_scan_with_a_mesh_in_it_is_orbited_and_rendered_on_the_gpu(window):
    window.run("""
        scene.tilesplat.backend = 'GPU'
        bpy.data.objects['scan'].hide_set(False)
        bpy.ops.mesh.primitive_cube_add(size=0.6)
        status = lambda: module('viewport.hooks').status_of(bpy.context)
    """)
    on_the_gpu = "status() and status().summary and status().summary['backend'] == 'gpu'"
    window.wait_until(on_the_gpu)
    window.drag(2, *[(500 + 10 * step, 400) for step in range(6)])
    wait_for_wall(window, at=[(0.65, 0.5), (-0.65, -0.5)], not_at=[(0, 0.1)])
    window.run("bpy.ops.preferences.tilesplat_test_card()")
    # An add-on that the command line has enabled has no preferences yet.
    window.run("bpy.context.preferences.addons.new().module = 'bl_ext.user_default.tilesplat'")
    window.run("bpy.ops.preferences.tilesplat_choose_card(card='One that was sold')")
    assert window.run("module('common.preferences').preferred_adapter()") == "One that was sold"
    window.wait_until(on_the_gpu)
    window.run("bpy.ops.wm.call_menu(name='PREFERENCES_MT_tilesplat_cards')")
    press(window, "Escape")
    window.run("bpy.ops.preferences.tilesplat_choose_card(card='')")
    window.wait_until(on_the_gpu)
    assert window.run("status().problem, status().summary['milliseconds']['copy'] > 0") == [
        "",
        True,
    ]
    window.input("key", "F12")
    # The cube's near face is 2.5 from the camera, and the wall 2.8.
    area = pytest.approx(300**2 * ((1.6 / 2.8) ** 2 - (0.6 / 2.5) ** 2), rel=0.1)
    window.wait_until(lambda: pixels_of(window, MAGENTA) == area)
    assert_nothing_is_left_of_the_render(window)
    assert "instead" not in window.new_output()


@pytest.mark.usefixtures("shot")
@pytest.mark.parametrize("engine", ["CYCLES", "BLENDER_EEVEE"])
def test_f12_shows_the_scan_through_a_red_filter_and_a_pane(engine, window):
    window.run(f"""
        scene.render.engine, scene.eevee.taa_render_samples = {engine!r}, 1
        scene.render.resolution_x = scene.render.resolution_y = 200
        def add_card(kind, colour, y):
            bpy.ops.mesh.primitive_plane_add(size=9, location=(0, y, 0), rotation=(1.57, 0, 0))
            bpy.context.object.data.materials.append(paint := bpy.data.materials.new(kind))
            paint.surface_render_method = 'BLENDED'
            shader = paint.node_tree.nodes.new('ShaderNode' + kind)
            shader.inputs['Color'].default_value = colour
            output = paint.node_tree.get_output_node('ALL')
            paint.node_tree.links.new(shader.outputs[0], output.inputs[0])
            return shader
        add_card('BsdfTransparent', (1, 0, 0, 1), -1)
        if scene.render.engine == 'CYCLES':
            add_card('BsdfRefraction', (1, 1, 1, 1), -0.5).inputs['IOR'].default_value = 1.01
    """)
    window.input("key", "F12")
    area = pytest.approx((200 * 1.6 / 2.8) ** 2, rel=0.1)
    window.wait_until(lambda: pixels_of(window, (1, 0, 0)) == area)
    assert_nothing_is_left_of_the_render(window)
    assert pixels_of(window, (1, 0, 0)) == area
    assert (
        window.run("[each.name for each in bpy.data.user_map() if 'Tilesplat' in each.name]") == []
    )


@pytest.mark.usefixtures("shot")
def test_a_node_that_is_changed_after_f12_keeps_the_scan_and_ours_are_not_saved(window):
    window.run("""
        scene.render.resolution_x = scene.render.resolution_y = 200
        scene.render.compositor_device = 'CPU'
        scene.view_layers[0].use_pass_z = True
        scene.view_layers[0].update()
        tree = scene.compositing_node_group = bpy.data.node_groups.new('Mine', 'CompositorNodeTree')
        tree.interface.new_socket('Image', in_out='OUTPUT', socket_type='NodeSocketColor')
        kinds = 'CompositorNodeRLayers', 'ShaderNodeMix', 'NodeGroupOutput'
        layers, tint, output = map(tree.nodes.new, kinds)
        tint.data_type, tint.blend_type = 'RGBA', 'MULTIPLY'
        factor, picture, colour = (socket for socket in tint.inputs if socket.enabled)
        colour.default_value = 1, 1, 1, 1
        tree.links.new(layers.outputs['Depth'], factor)
        tree.links.new(layers.outputs['Image'], picture)
        tree.links.new(tint.outputs[2], output.inputs[0])
        links = lambda: sorted((k.from_node.name, k.from_socket.name) for k in tree.links)
    """)
    links = window.run("links()")
    window.input("key", "F12")
    area = pytest.approx((200 * 1.6 / 2.8) ** 2, rel=0.1)
    window.wait_until(lambda: pixels_of(window, MAGENTA) == area)
    window.wait_until(f"not ({RENDERING} or module('render.engine').is_engine_registered())")
    labels = set(window.run("[node.label for node in tree.nodes]"))
    assert labels == {"", "Tilesplat (last render's scans)"}
    window.run("colour.default_value = 0, 0, 1, 1")
    window.wait_until(lambda: pixels_of(window, (0, 0, 1)) == area)
    window.run(
        f"bpy.ops.wm.save_as_mainfile(filepath='{window.folder}/kept.blend', compress=False)"
    )
    assert b"Tilesplat (" not in (window.folder / "kept.blend").read_bytes()
    assert (window.run("links()"), window.run("len(bpy.data.scenes)")) == (links, 1)


@pytest.mark.usefixtures("shot")
def test_a_lamp_lights_a_scan_in_the_view_and_in_a_render_job(window):
    window.run("""
        scan = bpy.data.objects['scan']
        scan.hide_set(False)
        scan.tilesplat.lighting = 'SCENE'
        scene.cycles.preview_samples = 1
        scene.world = None
        sun = bpy.data.objects['Light']
        sun.data.type = 'SUN'
        sun.data.energy, sun.data.color = 3.1416, (1, 0, 0)
        sun.rotation_euler = 1.5708, 0, 0
        main_area().spaces.active.shading.type = 'RENDERED'
    """)
    window.wait_until(lambda: pixels_of(window, (1, 0, 0)) > 20_000)
    window.run("sun.data.color = 0, 0, 1")
    window.wait_until(lambda: pixels_of(window, (0, 0, 1)) > 20_000)
    window.run("scan.hide_set(True); main_area().spaces.active.shading.type = 'SOLID'")
    window.wait_until(lambda: pixels_of(window, (0, 0, 1)) < 1000)
    window.input("key", "F12")
    window.wait_until(lambda: pixels_of(window, (0, 0, 1)) > 20_000)
    assert_nothing_is_left_of_the_render(window)


@pytest.mark.usefixtures("shot")
@pytest.mark.spoils_blender
def test_an_extra_render_says_what_it_is_for_and_can_be_cancelled(window):
    window.run("""
        scan = bpy.data.objects['scan']
        bpy.ops.mesh.primitive_plane_add(size=9, rotation=(1.57, 0, 0))
        scan.tilesplat.proxy = bpy.context.object
        scan.tilesplat.proxy.hide_render = scan.tilesplat.catches_shadows = True
        def make_endless(*_):
            for side in bpy.data.scenes:
                if 'shadows' in side.name:
                    side.cycles.samples = 10**7
        bpy.app.handlers.render_init.append(
            lambda *_: module('render.main_thread').call(make_endless)
        )
        messages, hooks = set(), module('render.hooks')
        draw_message = hooks.draw_message
        hooks.draw_message = lambda context, text: (messages.add(text), draw_message(context, text))
    """)
    window.input("key", "F12")
    window.wait_until("'Tilesplat: an extra render, for shadows on scans' in messages")
    assert window.run(RENDERING)
    window.input("key", "Escape")
    assert_nothing_is_left_of_the_render(window)


@pytest.mark.usefixtures("shot")
@pytest.mark.spoils_blender
def test_disabling_the_add_on_in_mid_render_leaves_no_thread(window):
    window.run("scene.cycles.samples = 10**7")
    window.input("key", "F12")
    window.wait_until("len(bpy.data.scenes) > 1")
    window.run("bpy.ops.preferences.addon_disable(module='bl_ext.user_default.tilesplat')")
    window.input("key", "Escape")
    assert_nothing_is_left_of_the_render(window)
    window.run("import threading")
    window.wait_until("not [t for t in threading.enumerate() if t.name.startswith('tilesplat')]")


@pytest.mark.spoils_blender
def test_the_self_test_copies_its_report_and_leaves_the_file_alone(window, wall):
    state = "bpy.data.is_dirty, len(bpy.data.objects), len(bpy.data.images), scene.render.engine"
    window.run("scene = bpy.context.scene")
    before = window.run(state)
    window.run("bpy.ops.preferences.tilesplat_test_computer('INVOKE_DEFAULT')")
    window.wait_until(IDLE)
    report = window.run("bpy.context.window_manager.clipboard")
    assert report.startswith("All 6 checks passed"), report
    assert "Viewport: OPENGL" in report
    assert window.run(state) == before


@pytest.mark.spoils_blender
def test_a_broken_package_is_named_in_the_view_and_after_f12_with_no_traceback(window, wall):
    folder = write_package(window.folder, "scipy", BROKEN)
    window.run(f"""
        del sys.modules['scipy']
        sys.path.insert(0, {str(folder)!r})
        module('common.packages')._import_problem.cache_clear()
        messages, hooks = set(), module('viewport.hooks')
        hooks._forget_all()
        hooks.draw_message = lambda context, text: messages.add(text)
        bpy.context.scene.render.engine = 'BLENDER_WORKBENCH'
    """)
    window.input("key", "n")
    window.wait_until("region_of('UI').active_panel_category == 'Item'")
    window.run("region_of('UI').active_panel_category = 'Tilesplat'")
    window.click(500, 400)
    window.wait_until("any(text.startswith('Tilesplat: scipy in') for text in messages)")
    window.input("key", "F12")
    window.wait_until("'does not load' in bpy.context.scene.tilesplat.render_error")
    window.wait_until(f"not {RENDERING}")


@pytest.mark.parametrize("is_for_tool", [False, True])
def test_a_long_message_is_shown_whole(window, is_for_tool):
    def white_pixels(words):
        window.run(f"""
            draw = module('common.messages').draw_message
            show = lambda: draw(bpy.context, 'Blender ' * {words}, {is_for_tool})
            handler = bpy.types.SpaceView3D.draw_handler_add(show, (), 'WINDOW', 'POST_PIXEL')
            bpy.context.area.tag_redraw()
        """)
        window.input("mousemove", 500, 400)
        count = is_near(window.screen()[HEIGHT // 2 : -85, :1040], (1, 1, 1)).sum()
        window.run("bpy.types.SpaceView3D.draw_handler_remove(handler, 'WINDOW')")
        return count

    none, few, many = map(white_pixels, (0, 5, 50))
    assert few > none
    assert many - none == pytest.approx(10 * (few - none), rel=0.1)


def test_blender_in_the_background_exits_with_1_and_saves_nothing_if_scans_fail(home):
    script = f"""if True:
        import bpy
        bpy.ops.import_scene.tilesplat(filepath='{write_ply(home / "scan.ply", WALL)}')
        bpy.context.object.data['tilesplat_version'] = 99
        scene = bpy.context.scene
        scene.render.engine, scene.render.resolution_percentage = 'CYCLES', 5
        scene.cycles.samples, scene.cycles.use_denoising = 1, False
    """
    command = blender_command(home, "-b", "--python-expr", script, "-o", home / "out/#", "-f", "1")
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, "newer Tilesplat" in done.stderr) == (1, True)
    assert not list(home.glob("out/*"))


@pytest.mark.spoils_blender
def test_a_slow_tool_shows_progress_and_esc_cancels_it_and_it_can_be_undone(window, wall):
    window.run("""
        import threading
        trimming = module('common.runtime').__package__.replace('addon.common', 'backend.editing')
        trimming = __import__('importlib').import_module(trimming + '.trimming')
        seen_in, may_go_on = trimming.seen_in, threading.Event()
        def held_up(*arguments):
            while not may_go_on.wait(0.01):
                trimming.current_watcher().report('Held up', 0.9)
            return seen_in(*arguments)
        trimming.seen_in = held_up
        bpy.context.scene.frame_end = 3
        bpy.context.scene.render.resolution_percentage = 10
    """)
    status_bar = np.s_[-20:, :500]
    count = "len(bpy.data.pointclouds)"

    def start():
        before = window.screen()[status_bar]
        window.run("bpy.ops.object.tilesplat_trim('INVOKE_DEFAULT', True)")
        window.input("key", "Return")
        window.wait_until(f"not ({IDLE})")
        # The theme's blue, in a progress bar that is nearly full.
        window.wait_until(lambda: is_near(window.screen()[status_bar], BAR).sum() > 500)
        assert is_near(before, BAR).sum() < 100

    start()
    window.input("key", "x", "key", "Delete")  # keys do nothing meanwhile
    window.input("key", "Escape")
    window.wait_until(IDLE)
    assert window.run(f"{count}, bpy.context.object.name") == [1, "scan"]
    window.wait_until(lambda: is_near(window.screen()[status_bar], BAR).sum() < 100)
    start()
    window.run("may_go_on.set()")
    window.wait_until(f"{IDLE} and bpy.context.object.name == 'scan Trimmed'")
    window.input("key", "ctrl+z")
    window.wait_until(f"{count} == 1")


@pytest.mark.usefixtures("wall")
def test_dropped_frames_are_offered_as_a_sequence_and_play(window):
    window.run("bpy.data.objects.remove(bpy.context.object)")
    for number, x in (1, -0.4), (2, 0.4):
        half = WALL.take(WALL.positions[:, 0] * x > 0)
        write_ply(window.folder / f"half{number}.ply", half)
    files = [{"name": "half1.ply"}, {"name": "half2.ply"}]
    chosen = f"directory='{window.folder}', files={files}"
    window.run(f"bpy.ops.import_scene.tilesplat('INVOKE_DEFAULT', {chosen})")
    press(window, "Return")
    window.wait_until(f"{IDLE} and 'half' in bpy.data.objects")
    wait_for_wall(window, at=[(-0.4, 0.3)], not_at=[(0.4, 0.3)])
    press(window, "Right")
    wait_for_wall(window, at=[(0.4, 0.3)], not_at=[(-0.4, 0.3)])
    press(window, "Right")
    wait_for_wall(window, at=[], not_at=[(-0.4, 0.3), (0.4, 0.3)])


@pytest.mark.usefixtures("wall")
def test_the_brush_paints_as_it_goes_and_can_be_cancelled_and_undone(window):
    window.run("""
        bpy.ops.wm.tool_set_by_id(name='tilesplat.paint')
        bpy.context.scene.tilesplat.paint.effect = 'DESATURATE'
        bpy.context.scene.tilesplat.brush_radius = 70
    """)
    stroke(window, (-0.5, 0.4), (0.5, 0.4))
    wait_for_wall(window, at=[(0.1, -0.4)], not_at=[(0.1, 0.4)])
    window.input("mousemove", *window.run("on_screen((0.1, 0, -0.4))"))
    window.input("mousedown", 1)
    wait_for_wall(window, at=[], not_at=[(0.1, -0.4)])
    press(window, "Escape")
    window.input("mouseup", 1)
    wait_for_wall(window, at=[(0.1, -0.4)], not_at=[(0.1, 0.4)])
    press(window, "ctrl+z")
    wait_for_wall(window, at=[(0.1, -0.4), (0.1, 0.4)], not_at=[])


@pytest.mark.usefixtures("wall")
def test_a_scan_that_is_marked_as_an_asset_gets_a_thumbnail(window):
    window.run("scan = bpy.context.object; scan.asset_mark(); scan.asset_generate_preview()")
    middle = "scan.preview.image_pixels_float[4 * (128 * 256 + 128) :][:4]"
    window.wait_until("scan.preview and scan.preview.is_image_custom")
    assert window.run(middle) == pytest.approx((*MAGENTA, 1), abs=0.05)


@pytest.mark.usefixtures("wall")
@pytest.mark.spoils_blender
def test_refine_leaves_blender_usable_and_keeps_its_result_when_it_is_stopped(window):
    window.run("""
        slow = module('common.slow')
        tasks, show = [], slow.SlowOperator._show
        slow.SlowOperator._show = lambda *each: (tasks.append(each[2].watcher.task), show(*each))
        bpy.ops.object.tilesplat_simplify('INVOKE_DEFAULT', True, refine=True, effort=100)
    """)
    window.input("mousemove", 500, 330)
    press(window, "Return")
    window.wait_until("'Refining' in tasks")
    press(window, "Escape", "Delete")
    window.wait_until("'scan' not in bpy.data.objects")
    assert window.run("running_tools()") == ["OBJECT_OT_tilesplat_simplify"]
    window.click(240, HEIGHT - 12)  # Stop Early, in the status bar
    window.wait_until(IDLE)
    assert window.run("len(bpy.data.objects['scan Simplified'].data.points)") < len(WALL) / 3
    wait_for_wall(window, at=[(0.3, 0.3)], not_at=[(1.2, 0.3)])
