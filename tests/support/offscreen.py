"""A 3D view that is drawn off screen. The bpy module has no event loop, so this calls the hook."""

import time
from types import SimpleNamespace

import bpy
import gpu
import numpy as np
from mathutils import Matrix

from tilesplat.addon.common.runtime import runtime
from tilesplat.addon.viewport import hooks as viewport
from tilesplat.addon.viewport.session import Session

from .blender import CAMERA, FLIP, assign

GREY = 0.25
# Of the overlay on the screen, as in Blender's display shader. tests/window sees the real one.
GAMMA = 2.2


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


class View:
    """A real 3D view's settings, with a size and a viewpoint of the test's choosing."""

    def __init__(self, monkeypatch):
        self.area = next(a for a in bpy.context.screen.areas if a.type == "VIEW_3D")
        self.space = self.area.spaces.active
        assign(self.space.shading, background_type="VIEWPORT", background_color=[GREY**GAMMA] * 3)
        bpy.context.scene.tilesplat.backend = "CPU"
        monkeypatch.setattr(viewport, "_session", Session(runtime()))

    def draw(self, *arguments, **options):
        """Redraws, as the timer would, until the picture is final."""
        picture = self.redraw(*arguments, **options)
        while waiting := [o.preview for o in self.overlays if not o.preview.is_finished]:
            time.sleep(0.005)
            if waiting[0].needs_update:
                picture = self.redraw(*arguments, **options)
        return picture

    @property
    def overlays(self):
        return list(viewport._session._overlays.values())

    def redraw(self, camera=CAMERA, under=GREY, z_buffer=1.0):
        """[H, W, 3] display values, over a flat colour."""
        pixels = self.redraw_only(camera, under, z_buffer)
        return np.array(pixels.to_list())[::-1, :, :3].clip(min=0) ** (1 / GAMMA)

    def redraw_only(self, camera, under=GREY, z_buffer=1.0):
        context, size = bpy.context, (camera.width, camera.height)
        context.view_layer.update()
        view = SimpleNamespace(
            view_matrix=Matrix(FLIP @ camera.world_to_camera),
            window_matrix=Matrix(projection(camera)),
            as_pointer=self.space.region_3d.as_pointer,
        )
        shared = "scene", "view_layer", "preferences", "window_manager", "object"
        fake = SimpleNamespace(**{name: getattr(context, name) for name in shared})
        assign(fake, area=self.area, space_data=self.space, region_data=view, region=camera)
        screen = gpu.types.GPUOffScreen(*size, format="RGBA32F")
        with screen.bind():
            target = gpu.state.active_framebuffer_get()
            target.clear(color=[under**GAMMA] * 3 + [1], depth=z_buffer)
            viewport._session.draw(fake)
            return target.read_color(0, 0, *size, 4, 0, "FLOAT")

    @property
    def status(self):
        return viewport._session.status_of(self.space.region_3d)
