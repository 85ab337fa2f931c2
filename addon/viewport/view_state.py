"""From a 3D view to all that is needed to draw its scans."""

from typing import NamedTuple

import numpy as np
from bpy.types import Depsgraph
from gpu.types import GPUBatch
from mathutils import Matrix

from ...backend import Camera, Instance, Splats
from ...backend.maths.srgb import decode_srgb
from ...backend.model.adjustments import Rgb
from ...backend.model.lamps import Lamp
from ...backend.model.lighting import Lighting
from ...backend.model.linked import LinkedScan
from ...backend.preview import FrameRequest
from ...backend.renderer.runtime import Runtime
from ...backend.skin.order import SkinOrder
from ..common.types import Context
from ..scan.backend_settings import backend_from, settings_from
from ..scan.colour import ViewportLook, viewport_look
from ..scan.eyes import skin_order_of
from ..scan.identify import settings_of
from ..scan.lamps import PlacedLamp, ambient_of
from ..scan.placed import PlacedScan, ScanKey
from .contents import LayerContents
from .editing import instances_of
from .mesh_depth import PlacedMesh


class ViewLight(NamedTuple):
    """What lights a view's scans."""

    lamps: list[Lamp]
    ambient: Rgb
    casters: list[tuple[GPUBatch, Matrix]]  # the meshes that have shadows
    look: ViewportLook
    is_on_meshes: bool  # Blender shows the same lamps on them


class ViewState(NamedTuple):
    """A 3D view at one redraw."""

    request: FrameRequest  # its meshes are pairs of a batch and a matrix
    scans: list[PlacedScan]  # those that it shows
    target_seconds: float
    view_matrix: Matrix
    projection: Matrix
    background: tuple[float, ...]  # linear RGB
    has_overlays: bool  # so the depth buffer holds the grid and the wires of cameras and lights
    light: ViewLight | None  # None if the scans show as they were captured
    skin_orders: dict[ScanKey, SkinOrder]  # for the scans that need a skin, in any shading mode

    @property
    def size(self) -> tuple[int, int]:
        return self.request.camera.width, self.request.camera.height


def describe_view(
    context: Context, depsgraph: Depsgraph, contents: LayerContents, runtime: Runtime
) -> ViewState | None:
    """None if the view shows no scan."""
    space = context.space_data
    view = context.region_data

    def visible[Placed: (PlacedScan, PlacedMesh, PlacedLamp)](copies: list[Placed]) -> list[Placed]:
        owners = {copy.owner for copy in copies}
        shown = {
            obj for obj in owners if obj.evaluated_get(depsgraph).visible_in_viewport_get(space)
        }
        return [copy for copy in copies if copy.owner in shown]

    scans = visible(contents.scans(depsgraph).placed)
    if not scans:
        return None
    instances = instances_of(scans)
    # In Wireframe and X-Ray too: Blender has drawn the mesh already, and splats would cover it.
    meshes = visible(contents.meshes(depsgraph))
    stored = settings_of(context.scene)
    quality = stored.viewport
    size = context.region.width, context.region.height
    look = viewport_look(context.scene, space.shading)
    # Only skins tell which pixels are whose, so beside a scan that receives light all need one.
    lightings = {scan.lighting for scan in scans}
    receives = look and any(lighting.on_splats() != Lighting() for lighting in lightings)
    with_skins = {lighting for lighting in lightings if receives or lighting.needs_skin}
    skin_orders = {
        scan.key: skin_order_of(scan, depsgraph) for scan in scans if scan.lighting in with_skins
    }
    light = None
    if look and skin_orders:
        scene = depsgraph.scene_eval or context.scene
        is_rendered = space.shading.type == "RENDERED"
        light = ViewLight(
            lamps=[each.lamp for each in visible(contents.lamps(depsgraph))],
            ambient=ambient_of(scene.world),
            casters=[(mesh.batch, mesh.matrix) for mesh in meshes if mesh.casts_shadows],
            look=look,
            is_on_meshes=getattr(space.shading, "use_scene_lights" + "_render" * is_rendered),
        )
    request = FrameRequest(
        instances=instances,
        meshes=[(mesh.batch, mesh.matrix) for mesh in meshes],
        camera=Camera.from_opengl(np.array(view.view_matrix), np.array(view.window_matrix), *size),
        settings=settings_from(context.scene, quality),
        backend=backend_from(stored),
        debug_view=None if quality.debug_view == "NONE" else quality.debug_view.lower(),
        adapts_budget=quality.lod == "AUTO",
        trees=tree_states(runtime, instances),
        look=None if light or not look or look.changes_nothing else look,  # relighting applies it
        view_id=view.as_pointer(),
    )
    return ViewState(
        request=request,
        scans=scans,
        target_seconds=1 / quality.target_fps,
        view_matrix=view.view_matrix,
        projection=view.window_matrix,
        background=_background(context),
        has_overlays=space.overlay.show_overlays,
        light=light,
        skin_orders=skin_orders,
    )


def tree_states(runtime: Runtime, instances: list[Instance]) -> tuple[object, ...]:
    """For each scan: its tree, or why it has none, or what is drawn until it has."""
    states = []
    for scan in dict.fromkeys(instance.splats for instance in instances):
        state = runtime.trees.state_of(scan)
        if state is None and isinstance(scan, LinkedScan):
            coarse = runtime.coarse_levels.state_of(scan)
            state = coarse if isinstance(coarse, Splats) else None
        states.append(state)
    return tuple(states)


def _background(context: Context) -> tuple[float, ...]:
    shading = context.space_data.shading
    world = context.scene.world
    if shading.type in {"SOLID", "WIREFRAME"}:
        if shading.background_type == "VIEWPORT":
            return shading.background_color[:]
        if shading.background_type == "WORLD" and world:
            return world.color[:]
    theme = context.preferences.themes[0].view_3d.space.gradients.high_gradient
    return tuple(decode_srgb(np.array(theme)))
