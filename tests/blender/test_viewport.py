"""The overlay, drawn off screen."""

import gc
import os
import threading
import time
import weakref
from dataclasses import replace

import bpy
import gpu
import numpy as np
import pytest

from support import lit, reference
from support.blender import (
    CAMERA,
    UPRIGHT,
    add_card,
    assign,
    expected,
    fidelity,
    import_scan,
    linear,
    render,
    set_world,
    srgb,
    tiled_card,
    use_engine,
)
from support.offscreen import GREY, View
from support.scenes import affine, plain_splats, random_splats
from support.twins import card
from support.writers import write_ply
from tilesplat.addon.common.runtime import runtime
from tilesplat.addon.viewport import contents
from tilesplat.addon.viewport import hooks as viewport
from tilesplat.addon.viewport.mesh_depth import MeshDepth
from tilesplat.backend import Camera, Instance, Watcher
from tilesplat.backend.formats import pieces
from tilesplat.backend.lod import obtain, store
from tilesplat.backend.preview import preview
from tilesplat.backend.preview.pacing import FULL, Pacer, Quality
from tilesplat.backend.raster.cpu.backend import CpuBackend

SPLATS = random_splats()
CLOSE = 60


@pytest.fixture
def window(scene, monkeypatch):
    gpu.init()
    yield View(monkeypatch)
    viewport._session.close()


@pytest.fixture(params=["CPU", pytest.param("GPU", marks=pytest.mark.gpu)])
def each_backend(request, window, scene):
    if request.param == "GPU":
        request.getfixturevalue("gpu_backend")
    scene.tilesplat.backend = request.param


@pytest.fixture
def hold(monkeypatch):
    """Clear it, and frames do not finish."""
    gate, draw = threading.Event(), CpuBackend.draw
    monkeypatch.setattr(CpuBackend, "draw", lambda *given: gate.wait() and draw(*given))
    gate.set()
    yield gate
    gate.set()


def count_calls(monkeypatch, owner, name):
    calls, function = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *arguments: calls.append(1) or function(*arguments))
    return calls


CAMERAS = {
    "perspective": CAMERA,
    "panned and zoomed": replace(CAMERA, cx=20.0, cy=40.0, fx=200.0, fy=200.0),
    "orthographic": replace(CAMERA, orthographic=True, fx=30.0, fy=30.0, near=-50.0),
}


@pytest.mark.parametrize("name", CAMERAS)
@pytest.mark.usefixtures("trained", "each_backend")
def test_the_view_shows_the_trained_picture(name, window):
    import_scan(SPLATS)
    camera = CAMERAS[name]
    assert fidelity(window.draw(camera), expected(SPLATS, camera=camera, under=GREY)) > CLOSE


@pytest.mark.parametrize("name", CAMERAS)
@pytest.mark.parametrize("shading", ["WIREFRAME", "SOLID", "MATERIAL", "RENDERED"])
@pytest.mark.usefixtures("trained")
def test_a_mesh_hides_what_is_behind_it(name, shading, window):
    camera, window.space.shading.type = CAMERAS[name], shading
    import_scan(SPLATS)
    add_card((1, 1, 1), -9, 9, depth=4.2)
    wanted = expected(SPLATS, camera=camera, under=0.6, limit=np.full((64, 96), 4.2))
    assert fidelity(window.draw(camera, under=0.6), wanted) > CLOSE


@pytest.mark.usefixtures("trained", "each_backend")
def test_a_mesh_hides_splats_only_where_it_is_and_while_it_is_solid(window):
    import_scan(SPLATS)
    card = add_card((1, 1, 1), -9, 0, depth=1)
    card.location.z = 9  # it covers the view's top left quarter
    whole = expected(SPLATS, under=GREY)
    wanted = whole.copy()
    wanted[:32, :48] = GREY
    assert fidelity(window.draw(), wanted) > CLOSE
    bpy.context.view_layer.objects.active = card
    bpy.ops.object.mode_set(mode="EDIT")
    assert fidelity(window.draw(), wanted) > CLOSE
    bpy.ops.object.mode_set(mode="OBJECT")
    for owner, name, value in [
        (card, "display_type", "WIRE"),
        (window.space, "show_object_viewport_mesh", False),
    ]:
        before = getattr(owner, name)
        setattr(owner, name, value)
        assert fidelity(window.draw(), whole) > CLOSE, name
        setattr(owner, name, before)
    for vertex in card.data.vertices:
        vertex.co.x -= 20
    assert fidelity(window.draw(), whole) > CLOSE


@pytest.mark.skipif("VK_DRIVER_FILES" not in os.environ, reason="no Vulkan driver is named")
def test_these_tests_run_on_the_graphics_api_that_this_blender_prefers(window):
    assert gpu.platform.backend_type_get() == ("VULKAN" if bpy.app.version >= (5, 3) else "OPENGL")


def test_the_meshes_depth_is_drawn_again_only_when_they_or_the_camera_move(window, monkeypatch):
    drawn = count_calls(monkeypatch, MeshDepth, "__init__")
    scan, card = import_scan(SPLATS), add_card((1, 1, 1), -9, 0, depth=4)
    counts = []
    for moved in None, scan, card:
        if moved:
            moved.location.x += 0.1
        window.draw()
        counts.append(len(drawn))
    assert counts == [1, 1, 2]


@pytest.mark.parametrize("step", [1, 2, 3, 4])
def test_a_drafts_depth_limits_are_the_farthest_in_each_of_its_pixels(step, window):
    import_scan(SPLATS)
    add_card((1, 1, 1), -9, 0.1, depth=4).rotation_euler.rotate_axis("Y", 0.3)
    window.draw(replace(CAMERA, width=95, height=61))
    depths = window.overlays[0]._mesh_depth
    depths.read(1, full := np.empty((61, 95), np.float32))
    assert 0.2 < np.isfinite(full).mean() < 0.8
    padded = np.pad(full, [(0, -61 % step), (0, -95 % step)], "edge")
    wanted = padded.reshape(len(padded) // step, step, -1, step).max(axis=(1, 3))
    depths.read(step, found := np.empty_like(wanted))
    assert np.array_equal(found, wanted)


@pytest.mark.usefixtures("trained")
def test_wires_in_front_of_the_scan_stay_in_front(window):
    import_scan(SPLATS)
    assert fidelity(window.draw(z_buffer=0.5), GREY) > CLOSE
    window.space.overlay.show_overlays = False
    assert fidelity(window.draw(z_buffer=0.5), expected(SPLATS, under=GREY)) > CLOSE


@pytest.mark.usefixtures("trained")
def test_nothing_is_rasterized_read_or_uploaded_without_need(window, monkeypatch):
    monkeypatch.setattr(Pacer, "choose", lambda *_: FULL)
    frames = count_calls(monkeypatch, CpuBackend, "draw")
    uploads = count_calls(monkeypatch, CpuBackend, "upload")
    reads = count_calls(monkeypatch, contents, "read_attributes")
    scan = import_scan(splats := random_splats(seed=41))
    card = add_card((1, 1, 1), 8, 9, depth=4)
    window.draw()
    card.select_set(True)
    bpy.context.scene.camera.location.x += 1
    bpy.context.scene.frame_set(5)
    window.draw()
    assert (len(frames), len(reads), len(uploads)) == (1, 1, 1)

    scan.location.x = 0.5
    moved = expected(splats, [affine(move=(0.5, 0, 0)) @ UPRIGHT], under=GREY)
    assert fidelity(window.draw(), moved) > CLOSE
    assert (len(frames), len(reads), len(uploads)) == (2, 1, 1)

    card.select_set(False)
    bpy.ops.ed.undo_push(message="Move")
    bpy.ops.object.transform_apply()
    bpy.ops.ed.undo_push(message="Apply")
    assert fidelity(window.draw(), moved) > CLOSE
    bpy.ops.ed.undo()
    assert fidelity(window.draw(), moved) > CLOSE
    assert len(uploads) == 1


@pytest.mark.usefixtures("trained")
def test_hidden_and_deleted_scans_are_not_drawn(window):
    scan = import_scan(SPLATS)
    window.draw()
    scan.hide_set(True)
    assert fidelity(window.draw(), GREY) > CLOSE
    scan.hide_set(False)
    assert fidelity(window.draw(), expected(SPLATS, under=GREY)) > CLOSE
    bpy.data.objects.remove(scan)
    assert fidelity(window.draw(), GREY) > CLOSE
    assert window.status is None


@pytest.mark.usefixtures("trained")
def test_the_panels_settings_act_and_its_figures_follow(window, scene):
    import_scan(SPLATS)
    scene.tilesplat.viewport.sh_degree = 1
    assert fidelity(window.draw(), expected(SPLATS, under=GREY, sh_degree=1)) > CLOSE
    assign(scene.tilesplat.viewport, lod="BUDGET", budget=10)
    assign(scene.tilesplat, backend="TORCH", tile_size="32")
    window.draw()
    summary = window.status.summary
    assert (summary["backend"], summary["tile_size"], summary["splats"]["budget"]) == (
        "torch",
        32,
        10,
    )


@pytest.mark.usefixtures("trained")
def test_the_antialiasing_switch_acts_at_once(window):
    scan = import_scan(SPLATS)
    window.draw()
    scan.tilesplat.antialiased = True
    layer = reference.draw([Instance(SPLATS, UPRIGHT, antialiased=True)], CAMERA)
    assert (
        fidelity(window.draw(), (layer[..., :3] + GREY * (1 - layer[..., 3:])).clip(0, 1)) > CLOSE
    )


def test_a_broken_scan_is_a_message_in_the_panel(window):
    cloud = import_scan(SPLATS).data
    cloud.attributes.remove(cloud.attributes["rotation"])
    window.draw()
    assert "'scan' has lost its 'rotation'" in window.status.broken[0]


@pytest.mark.usefixtures("trained", "each_backend")
def test_a_debug_view_replaces_the_colours(window, scene):
    import_scan(SPLATS)
    scene.tilesplat.viewport.debug_view = "TRANSMITTANCE"
    clear = 1 - reference.draw([Instance(SPLATS, UPRIGHT)], CAMERA)[..., 3:]
    assert fidelity(window.draw(), clear) > CLOSE


def painted_floor():
    """Smooth colours on a slope, so that a picture in the wrong place is a wrong picture."""
    x, z = np.mgrid[-1:1:60j, -1:1:60j].reshape(2, -1)
    colours = 0.5 + 0.4 * np.sin(np.column_stack([5 * x, 5 * z, 3 * (x + z)]))
    return plain_splats(np.column_stack([x, -0.8 * z, z]), 0.03, colours, 0.9)


LARGE = replace(CAMERA, width=288, height=192, fx=330.0, fy=330.0, cx=144.0, cy=96.0)


@pytest.mark.parametrize("orthographic", [False, True])
@pytest.mark.parametrize("change", ["orbit", "move"])
@pytest.mark.usefixtures("trained")
def test_a_late_picture_is_shown_where_its_splats_are_now(change, orthographic, window, hold):
    scan = import_scan(floor := painted_floor())
    camera = replace(LARGE, orthographic=True, fx=70.0, fy=70.0) if orthographic else LARGE
    stale, matrix = window.draw(camera), UPRIGHT
    if change == "orbit":
        turned = Camera.look_at((0.9, -0.4, -3.8), (0.1, 0, 0), 9, 9).world_to_camera
        camera = replace(camera, world_to_camera=turned @ UPRIGHT.T)
    else:
        scan.location, matrix = (0.3, 0.4, 0), affine(move=(0.3, 0.4, 0)) @ UPRIGHT
    hold.clear()
    wanted = expected(floor, [matrix], camera, under=GREY)
    assert fidelity(stale, wanted) < 20
    assert fidelity(window.redraw(camera), wanted) > 32
    hold.set()
    assert fidelity(window.draw(camera), wanted) > CLOSE


def test_a_mesh_that_moves_in_front_of_a_late_picture_hides_it_at_once(window, hold):
    import_scan(SPLATS)
    before = window.draw()
    hold.clear()
    add_card((1, 1, 1), -9, 0, depth=1)
    picture = window.redraw()
    assert fidelity(picture[:, :48], GREY) > CLOSE
    assert fidelity(picture[:, 48:], before[:, 48:]) > 40


@pytest.mark.parametrize("step", [2, 3, 4])
@pytest.mark.usefixtures("each_backend")
def test_a_draft_is_in_place_and_as_bright_and_meets_a_mesh_exactly(step, window, monkeypatch):
    import_scan(painted_floor())
    add_card((1, 1, 1), -9, -1 / 330, depth=1)  # up to column 143, inside a draft's pixel
    full = window.draw(LARGE)
    monkeypatch.setattr(Pacer, "choose", lambda *_: Quality(step, True))
    monkeypatch.setattr(preview, "SETTLE", 99)
    nudged = replace(LARGE, far=101)
    draft = window.redraw(nudged)
    while not window.overlays[0].preview.is_current:
        draft = window.redraw(nudged)
    assert window.status.step == step
    assert fidelity(draft, full) > 33
    assert draft.mean() == pytest.approx(full.mean(), rel=0.02)
    assert fidelity(draft[:, :143], GREY) > CLOSE
    assert fidelity(draft[:, 143], full[:, 143]) > 25


@pytest.mark.parametrize("view", ["Standard", "AgX"])
@pytest.mark.parametrize(
    "setup", [{"exposure": -1.5}, {"gamma": 1.4, "look": "High Contrast"}, "TEXTURE"], ids=str
)
@pytest.mark.usefixtures("each_backend")
def test_a_rendered_view_shows_a_scan_as_the_saved_picture_does(view, setup, window, scene):
    import_scan(tiled_card((0.5, 0.3, 0.1), 3, 4, count=20))
    scene.view_settings.view_transform, window.space.shading.type = view, "RENDERED"
    if setup == "TEXTURE":
        scene.tilesplat.colour = setup
    else:
        prefix = "AgX - " * (view == "AgX")
        assign(
            scene.view_settings, **{k: prefix + v if k == "look" else v for k, v in setup.items()}
        )
    assert fidelity(window.draw(), render()[..., :3]) > 45


@pytest.mark.usefixtures("trained", "each_backend")
def test_a_view_draws_a_linked_scans_stand_in_until_its_tree_is_built(
    window, tmp_path, monkeypatch
):
    monkeypatch.setattr(pieces, "STAND_IN", 30)
    monkeypatch.setattr(store, "tree_folder", lambda: tmp_path / "trees")  # with none cached
    bpy.ops.import_scene.tilesplat(
        filepath=str(write_ply(tmp_path / "a.ply", SPLATS)), storage="LINK"
    )
    go, build = threading.Event(), obtain.build_tree
    monkeypatch.setattr(obtain, "build_tree", lambda *a, **k: go.wait(60) and build(*a, **k))
    wanted = expected(SPLATS, under=GREY)
    assert fidelity(window.draw(), wanted) < 30
    (overlay,) = window.overlays
    assert overlay.status.tree_progress
    go.set()
    runtime().trees.wait_for(*overlay.scans, Watcher())
    assert overlay.needs_redraw
    overlay.status = overlay.status._replace(
        tree_progress=""
    )  # as if it had ended during the redraw
    assert overlay.needs_redraw
    assert fidelity(window.draw(), wanted) > CLOSE


@pytest.mark.usefixtures("trained")
def test_a_slider_or_a_crop_changes_the_view_without_reading_the_scan_again(window, monkeypatch):
    scan = import_scan(SPLATS)
    bpy.ops.object.tilesplat_add_crop()
    window.draw()
    with monkeypatch.context() as patch:
        patch.setattr(contents, "read_attributes", None)
        scan.tilesplat.opacity = 0.5
        scan.update_tag()  # as the interface does
        assign(bpy.context.object, location=(2, 0, 0), scale=(2, 9, 9))
        left = SPLATS.replace(opacities=SPLATS.opacities / 2).take(SPLATS.positions[:, 0] > 0)
        assert fidelity(window.draw(), expected(left, under=GREY)) > CLOSE
    bpy.context.view_layer.objects.active = scan
    bpy.ops.object.tilesplat_apply_crops()
    assert fidelity(window.draw(), expected(left, under=GREY)) > CLOSE


@pytest.mark.parametrize("deleted", ["scene", "view layer"])
def test_the_splats_of_a_deleted_scene_or_view_layer_are_freed(deleted, window, scene):
    first_layer, screen = bpy.context.view_layer, bpy.context.window
    import_scan(SPLATS)
    if deleted == "scene":
        screen.scene = scene.copy()
    else:
        screen.view_layer = scene.view_layers.new("Other")
    scan = import_scan(random_splats(7, seed=5))
    window.draw()
    (splats,) = [weakref.ref(splats) for splats in window.overlays[0].scans if len(splats) == 7]
    other_scene, other_layer = screen.scene, screen.view_layer
    assign(screen, scene=scene, view_layer=first_layer)
    if deleted == "scene":
        bpy.data.scenes.remove(other_scene)
    else:
        scene.view_layers.remove(other_layer)
    bpy.data.objects.remove(scan)
    window.draw()
    gc.collect()
    assert splats() is None


class TestLight:
    """Against Cycles' picture of meshes, and Lambert's law."""

    @pytest.fixture(autouse=True)
    def rendered(self, window):
        assign(window.space.shading, type="RENDERED")

    @staticmethod
    def lit(window, **options):
        """Linear, once every skin is built."""
        picture = window.draw(**options)
        while any(each.needs_redraw or each.skins.activity for each in window.overlays):
            time.sleep(0.01)
            picture = window.draw(**options)
        return linear(picture)

    @pytest.mark.parametrize(
        ("kind", "settings"),
        [
            ("SUN", {"energy": 4, "angle": 0}),
            ("POINT", {"energy": 600, "color": (1, 0.5, 0.8)}),
            ("SPOT", {"energy": 300, "exposure": 1, "spot_size": 0.8, "spot_blend": 0.5}),
            ("AREA", {"energy": 150, "size": 0.05}),
        ],
    )
    def test_each_lamp_lights_a_scan_and_a_mesh_shades_it(self, window, kind, settings):
        use_engine("CYCLES", 16)
        set_world((0.05, 0.1, 0.15))
        lit.add_lamp(kind, (-3, -3, 1), **settings)
        card(surface=lit.matte((0, 0, 0)), **lit.BLOCKER)
        wall = lit.mesh_wall()
        truth = linear(render()[..., :3])
        bpy.data.objects.remove(wall)
        lit.scan_wall(lighting="SCENE")
        errors = abs(self.lit(window) - truth)[:, 44:].max(axis=2)
        assert np.ptp(truth[:, 44:, 0]) > 0.2
        assert np.median(errors) < 0.01
        assert (errors > 0.05).mean() < 0.05  # the shadow's outline, which is 4% of the pixels

    @pytest.mark.parametrize(
        "camera",
        [replace(CAMERA, cx=49, cy=31), replace(CAMERA, fx=27, fy=27, cx=49, orthographic=True)],
    )
    def test_a_scan_casts_on_a_mesh_and_on_a_scan_that_catches(self, window, camera):
        lit.add_sun()
        lit.scan_wall(**lit.BLOCKER, casts_shadows=True)
        wall = lit.mesh_wall()
        picture = self.lit(window, camera=camera, under=0.5)
        assert picture[lit.SHADOW].max() < 0.01
        assert abs(srgb(picture[lit.OPEN]) - 0.5).max() < 0.003
        bpy.data.objects.remove(wall)
        lit.scan_wall(catches_shadows=True, casts_shadows=True)
        picture = self.lit(window, camera=camera)
        assert picture[lit.SHADOW].max() < 0.01
        assert abs(picture[lit.OPEN] - lit.ALBEDO).max() < 0.01

    @pytest.mark.parametrize("view", ["Standard", "AgX"])
    def test_it_matches_a_render_and_solid_shading_stays_captured(self, window, view, scene):
        assign(scene.view_settings, view_transform=view, exposure=-0.5)
        set_world((0.2, 0.2, 0.2))
        lit.add_sun(0.7)
        lit.scan_wall(half=1, x=-1.1)
        options = lit.scan_wall(half=1, x=1.1).tilesplat
        for options.lighting, options.light_amount in ("ADD", 1), ("SCENE", 0.6):
            errors = abs(srgb(self.lit(window)) - render()[..., :3])
            assert errors[20:44, np.r_[4:36, 60:92]].max() < 0.015
        window.space.shading.type = "SOLID"
        assert abs(self.lit(window)[lit.SHADOW] - lit.ALBEDO).max() < 0.01

    def test_moving_a_lamp_draws_no_splats_and_a_lack_of_lamps_is_named(self, window):
        lit.scan_wall(lighting="SCENE")
        self.lit(window)
        (overlay,) = window.overlays
        assert "Add one" in overlay.status.light_problem
        drawn = overlay.preview.picture
        lit.add_sun().rotation_euler = np.pi / 2, 0, 0
        assert abs(self.lit(window)[lit.OPEN] - 2**0.5 * lit.ALBEDO).max() < 0.01
        assert (overlay.preview.picture is drawn, overlay.status.light_problem) == (True, "")
