"""The overlay, drawn off screen. The bpy module has no event loop, so the tests call the hook."""

from dataclasses import replace
from types import SimpleNamespace

import bpy
import gpu
import numpy as np
import pytest
from mathutils import Matrix

from support.blender import (
    CAMERA,
    FLIP,
    UPRIGHT,
    add_card,
    assign,
    expected,
    fidelity,
    import_scan,
    linear,
    srgb,
)
from support.scenes import affine, random_splats
from tilesplat.addon import viewport
from tilesplat.addon.viewport import contents
from tilesplat.addon.viewport.session import Session
from tilesplat.backend.raster.cpu import CpuBackend

SPLATS = random_splats()
GREY = 0.25
CLOSE = 60


def projection(camera):
    """OpenGL's matrix for a camera."""
    x, y = 2 * camera.fx / camera.width, 2 * camera.fy / camera.height
    shift_x, shift_y = 2 * camera.cx / camera.width - 1, 1 - 2 * camera.cy / camera.height
    near, far = camera.near, camera.far
    middle = (far + near) / (near - far)
    if camera.orthographic:
        return [
            [x, 0, 0, shift_x],
            [0, y, 0, shift_y],
            [0, 0, 2 / (near - far), middle],
            [0, 0, 0, 1],
        ]
    depth_row = [0, 0, middle, 2 * far * near / (near - far)]
    return [[x, 0, -shift_x, 0], [0, y, -shift_y, 0], depth_row, [0, 0, -1, 0]]


class Window:
    """A real 3D view's settings, with a size and a viewpoint of the test's choosing."""

    def __init__(self, monkeypatch):
        self.area = next(a for a in bpy.context.screen.areas if a.type == "VIEW_3D")
        self.space = self.area.spaces.active
        assign(self.space.shading, background_type="VIEWPORT", background_color=[linear(GREY)] * 3)
        bpy.context.scene.tilesplat.backend = "CPU"
        monkeypatch.setattr(viewport, "_session", Session())

    def draw(self, camera=CAMERA, under=GREY, z_buffer=1.0):
        """[H, W, 3] display values, over a flat colour."""
        context, size = bpy.context, (camera.width, camera.height)
        context.view_layer.update()
        view = SimpleNamespace(
            view_matrix=Matrix(FLIP @ camera.world_to_camera),
            window_matrix=Matrix(projection(camera)),
            as_pointer=self.space.region_3d.as_pointer,
        )
        shared = "scene", "view_layer", "preferences", "window_manager"
        fake = SimpleNamespace(**{name: getattr(context, name) for name in shared})
        assign(fake, area=self.area, space_data=self.space, region_data=view, region=camera)
        screen = gpu.types.GPUOffScreen(*size, format="RGBA32F")
        with screen.bind():
            target = gpu.state.active_framebuffer_get()
            target.clear(color=[float(linear(under))] * 3 + [1], depth=z_buffer)
            viewport._session.draw(fake)
            pixels = target.read_color(0, 0, *size, 4, 0, "FLOAT")
        return srgb(np.array(pixels.to_list())[::-1, :, :3])

    @property
    def status(self):
        return viewport.status_of(self.space.region_3d)


@pytest.fixture
def window(scene, monkeypatch):
    gpu.init()
    return Window(monkeypatch)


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
def test_the_view_shows_the_trained_picture(name, window):
    import_scan(SPLATS)
    camera = CAMERAS[name]
    assert fidelity(window.draw(camera), expected(SPLATS, camera=camera, under=GREY)) > CLOSE


@pytest.mark.parametrize("name", CAMERAS)
@pytest.mark.parametrize("shading", ["WIREFRAME", "SOLID", "MATERIAL", "RENDERED"])
def test_a_mesh_hides_what_is_behind_it(name, shading, window):
    camera, window.space.shading.type = CAMERAS[name], shading
    import_scan(SPLATS)
    add_card((1, 1, 1), -9, 9, depth=4.2)
    wanted = expected(SPLATS, camera=camera, under=0.6, limit=np.full((64, 96), 4.2))
    assert fidelity(window.draw(camera, under=0.6), wanted) > CLOSE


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


def test_wires_in_front_of_the_scan_stay_in_front(window):
    import_scan(SPLATS)
    assert fidelity(window.draw(z_buffer=0.5), GREY) > CLOSE
    window.space.overlay.show_overlays = False
    assert fidelity(window.draw(z_buffer=0.5), expected(SPLATS, under=GREY)) > CLOSE


def test_nothing_is_rasterized_read_or_uploaded_without_need(window, monkeypatch):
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


def test_the_panels_settings_act_and_its_figures_follow(window, scene):
    import_scan(SPLATS)
    scene.tilesplat.viewport.sh_degree = 1
    assert fidelity(window.draw(), expected(SPLATS, under=GREY, sh_degree=1)) > CLOSE
    assign(scene.tilesplat.viewport, lod="BUDGET", budget=10)
    assign(scene.tilesplat, backend="TORCH", tile_size="32")
    window.draw()
    assert window.status[:4] == ("", "torch", 300, 10)


def test_a_broken_scan_is_a_message_in_the_panel(window):
    cloud = import_scan(SPLATS).data
    cloud.attributes.remove(cloud.attributes["rotation"])
    window.draw()
    assert "lost its 'rotation'" in window.status.problem
