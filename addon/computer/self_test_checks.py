"""The checks of Test This Computer. They run in a Blender of their own, on its factory settings.

The scene is the sample scan, cut by a wall that faces the camera. So each way of drawing must
find a mesh's depth, and the right picture is one that the CPU draws with a single depth limit.
"""

import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import bpy
import gpu
import numpy as np
from mathutils import Vector

from ...backend import Camera, Renderer, SplatError
from ...backend.model.sample import sample_scan
from ...backend.self_test.checking import Check, announce, finish, open_backends, run_check
from ..common.runtime import renderer_for, runtime
from ..common.types import current_context, cycles_of, operators, untyped
from ..scan.backend_settings import settings_from
from ..scan.identify import settings_of
from ..viewport.present import MESH_GREY, OVERLAY_GAMMA
from ..viewport.session import Session

_WIDTH, _HEIGHT = 960, 540
_EYE, _TARGET = Vector((1.2, -5.9, 1.75)), Vector((0, 0, 0.44))
_WALL_DEPTH = 6.4  # a little behind the scan's middle
_LENS, _SENSOR = 43, 36  # in millimetres
_POLL = 0.002

# Gives a picture, [H, W, 3] display values with the top row first, and the seconds that it took.
type Draw = Callable[[], tuple[np.ndarray, float]]


def main(adapter: str) -> None:
    runtime().backends.preferred_adapter = adapter
    announce("Blender", bpy.app.version_string)
    renderers = open_backends(runtime())
    camera, matrix = _build_scene()
    scan = sample_scan()
    for renderer in renderers.values():
        renderer.add(scan, matrix)
    rgba = _frame_of(renderers["cpu"], camera)

    def check(path: str, backend: str, draw: Draw, wall: float = 0) -> None:
        untyped(settings_of(current_context().scene)).backend = backend.upper()
        run_check(Check(backend, path), draw, expected=rgba[..., :3] + (1 - rgba[..., 3:]) * wall)

    for name, renderer in renderers.items():
        check("rasterizer", name, partial(_rasterized, renderer, camera))
    for name in renderers:
        check("F12", name, partial(_rendered, name))
    # Last, because Blender may end if it finds no graphics driver.
    for name in renderers:
        check("viewport", name, partial(_shown_in_a_view, name), wall=MESH_GREY)
    runtime().close()
    finish()


def _build_scene() -> tuple[Camera, np.ndarray]:
    """Returns its camera, and the scan's matrix [4, 4]."""
    context = current_context()
    scene = context.scene
    camera = scene.camera
    assert camera and isinstance(camera.data, bpy.types.Camera)
    bpy.data.batch_remove([obj for obj in scene.objects if obj != camera])
    scene.world = None
    camera.location = _EYE
    camera.rotation_euler = (_TARGET - _EYE).to_track_quat("-Z", "Y").to_euler()
    camera.data.lens = _LENS
    camera.data.sensor_width = _SENSOR
    wall_centre = _EYE + _WALL_DEPTH * (_TARGET - _EYE).normalized()
    operators.mesh.primitive_plane_add(
        size=20, location=wall_centre, rotation=camera.rotation_euler
    )
    operators.object.tilesplat_add_sample()
    context.view_layer.update()

    render = untyped(scene.render)  # the stubs know no engine but EEVEE
    render.engine = "CYCLES"
    render.resolution_x, render.resolution_y = _WIDTH, _HEIGHT
    render.dither_intensity = 0
    untyped(scene.view_settings).view_transform = "Standard"
    cycles_of(scene).samples = 1
    cycles_of(scene).use_denoising = False

    fov_y = np.degrees(2 * np.arctan(_SENSOR / 2 / _LENS * _HEIGHT / _WIDTH))
    ours = Camera.look_at(_EYE[:], _TARGET[:], _WIDTH, _HEIGHT, fov_y=fov_y, up=(0, 0, 1))
    assert context.object
    return ours, np.array(context.object.matrix_world)


def _frame_of(renderer: Renderer, camera: Camera) -> np.ndarray:
    """[H, W, 4]."""
    limits = np.full((_HEIGHT, _WIDTH), _WALL_DEPTH, np.float32)
    scene = current_context().scene
    frame = renderer.render(
        camera, settings_from(scene, settings_of(scene).render), depth_limits=limits
    )
    if renderer.notice:
        raise SplatError(renderer.notice)
    return frame.to_numpy().rgba


def _rasterized(renderer: Renderer, camera: Camera) -> tuple[np.ndarray, float]:
    start = time.perf_counter()
    return _frame_of(renderer, camera)[..., :3], time.perf_counter() - start


def _rendered(backend: str) -> tuple[np.ndarray, float]:
    from PIL import Image

    scene = current_context().scene
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, "render.png")
        scene.render.filepath = str(path)
        start = time.perf_counter()
        operators.render.render(write_still=True)
        seconds = time.perf_counter() - start
        if problem := settings_of(scene).render_error or _notice_of(backend):
            raise SplatError(problem)
        with Image.open(path) as picture:
            return np.asarray(picture)[..., :3] / 255, seconds


def _shown_in_a_view(backend: str) -> tuple[np.ndarray, float]:
    """It redraws, as a window would, until the picture is final."""
    untyped(gpu).init()
    drivers = gpu.platform.backend_type_get(), gpu.platform.renderer_get()
    announce("Viewport", ", ".join([*drivers, gpu.platform.version_get()]))
    context = _context_of_a_view()
    screen = gpu.types.GPUOffScreen(_WIDTH, _HEIGHT, format="RGBA32F")
    with closing(Session(runtime())) as session, untyped(screen.bind()):
        target = gpu.state.active_framebuffer_get()
        start = time.perf_counter()
        while True:
            target.clear(color=[*[MESH_GREY**OVERLAY_GAMMA] * 3, 1], depth=1)  # the wall
            session.draw(untyped(context))
            while not (session.is_finished or session.needs_redraw):
                time.sleep(_POLL)
            if session.is_finished:
                break
        pixels = target.read_color(0, 0, _WIDTH, _HEIGHT, 4, 0, "FLOAT")
        seconds = time.perf_counter() - start
        if problem := ". ".join(session.problems) or _notice_of(backend):
            raise SplatError(problem)
    pixels.dimensions = [_HEIGHT * _WIDTH * 4]
    rgba = np.array(pixels, np.float32).reshape(_HEIGHT, _WIDTH, 4)[::-1]
    return rgba[..., :3].clip(min=0) ** (1 / OVERLAY_GAMMA), seconds


def _context_of_a_view() -> SimpleNamespace:
    """Of the factory's 3D view, as if it looked through the camera and had our size."""
    context = current_context()
    area = next(area for area in bpy.data.screens["Layout"].areas if area.type == "VIEW_3D")
    space = untyped(area.spaces.active)
    space.overlay.show_overlays = False
    camera = context.scene.camera
    assert camera
    depsgraph = context.evaluated_depsgraph_get()
    view = SimpleNamespace(
        view_matrix=camera.matrix_world.inverted(),
        window_matrix=camera.calc_matrix_camera(depsgraph, x=_WIDTH, y=_HEIGHT),
        as_pointer=space.region_3d.as_pointer,
    )
    shared = "scene", "view_layer", "preferences", "window_manager", "object"
    return SimpleNamespace(
        **{name: getattr(context, name) for name in shared},
        area=area,
        space_data=space,
        region_data=view,
        region=SimpleNamespace(width=_WIDTH, height=_HEIGHT),
    )


def _notice_of(backend: str) -> str:
    """Why another back end drew in its place, if one did."""
    return renderer_for(backend).notice
