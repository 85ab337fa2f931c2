"""From a 3D view to all that is needed to draw its scans."""

from typing import Any, NamedTuple

import numpy as np

from ...backend import Camera, Instance
from ...backend.lod.forest import FOREST
from ...backend.maths.srgb import encode_srgb
from ...backend.preview import Subject
from ..common.choices import backend_from, settings_from
from ..common.colour import viewport_look
from .contents import Contents


class View(NamedTuple):
    subject: Subject  # its meshes are pairs of a batch and a matrix
    target_seconds: float
    view_matrix: Any
    projection: Any
    background: tuple[float, ...]  # display RGB
    has_wires: bool  # the depth buffer holds the grid, cameras, lights and so on

    @property
    def size(self) -> tuple[int, int]:
        return self.subject.camera.width, self.subject.camera.height


def describe_view(context: Any, depsgraph: Any, contents: Contents) -> View | None:
    """None if the view shows no scan."""
    space, view, region = context.space_data, context.region_data, context.region

    def visible(placed: list[Any]) -> list[Any]:
        owners = {each.owner for each in placed}
        shown = {o for o in owners if o.evaluated_get(depsgraph).visible_in_viewport_get(space)}
        return [each for each in placed if each.owner in shown]

    instances = [s.instance for s in visible(contents.scans(depsgraph))]
    if not instances:
        return None
    # In Wireframe and X-Ray too: Blender has drawn the mesh already, and splats would cover it.
    meshes = visible(contents.meshes(depsgraph))
    panel = context.scene.tilesplat
    subject = Subject(
        instances,
        [(mesh.batch, mesh.matrix) for mesh in meshes],
        Camera.from_opengl(view.view_matrix, view.window_matrix, region.width, region.height),
        settings_from(panel, panel.viewport),
        backend_from(panel),
        None if panel.viewport.debug_view == "NONE" else panel.viewport.debug_view.lower(),
        panel.viewport.lod == "AUTO",
        tree_states(instances),
        viewport_look(context.scene, space.shading),
        view_id=view.as_pointer(),
    )
    has_wires = space.overlay.show_overlays
    return View(
        subject,
        1 / panel.viewport.target_fps,
        view.view_matrix,
        view.window_matrix,
        _background(context),
        has_wires,
    )


def tree_states(instances: list[Instance]) -> tuple[Any, ...]:
    """For each scan: its tree, or why it has none."""
    return tuple(map(FOREST.state_of, dict.fromkeys(each.splats for each in instances)))


def _background(context: Any) -> tuple[float, ...]:
    shading, world = context.space_data.shading, context.scene.world
    if shading.type in {"SOLID", "WIREFRAME"}:
        if shading.background_type == "VIEWPORT":
            return tuple(encode_srgb(np.array(shading.background_color)))
        if shading.background_type == "WORLD" and world:
            return tuple(encode_srgb(np.array(world.color)))
    return tuple(context.preferences.themes[0].view_3d.space.gradients.high_gradient)
