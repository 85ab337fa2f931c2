"""From a 3D view to all that is needed to draw its scans."""

from typing import Any, NamedTuple

import numpy as np

from ...backend import Camera, Instance, Settings
from ...backend.merge.colour import encode_srgb
from ..choices import settings_from
from .contents import Contents


class Subject(NamedTuple):
    """What is rasterized. While it stays equal, the picture does too."""

    instances: list[Instance]
    meshes: list[tuple[Any, Any]]  # a batch and its matrix
    camera: Camera
    settings: Settings
    backend: str


class View(NamedTuple):
    subject: Subject
    view_matrix: Any
    projection: Any
    background: tuple[float, ...]  # display RGB
    has_wires: bool  # the depth buffer holds the grid, cameras, lights and so on


def describe_view(context: Any, depsgraph: Any, contents: Contents) -> View | None:
    """None if the view shows no scan."""
    space, view, region = context.space_data, context.region_data, context.region

    def visible(placed: list[Any]) -> list[Any]:
        owners = {each.owner for each in placed}
        shown = {o for o in owners if o.evaluated_get(depsgraph).visible_in_viewport_get(space)}
        return [each for each in placed if each.owner in shown]

    instances = [scan.instance for scan in visible(contents.scans(depsgraph))]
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
        panel.backend,
    )
    has_wires = space.overlay.show_overlays
    return View(subject, view.view_matrix, view.window_matrix, _background(context), has_wires)


def _background(context: Any) -> tuple[float, ...]:
    shading, world = context.space_data.shading, context.scene.world
    if shading.type in {"SOLID", "WIREFRAME"}:
        if shading.background_type == "VIEWPORT":
            return tuple(encode_srgb(np.array(shading.background_color)))
        if shading.background_type == "WORLD" and world:
            return tuple(encode_srgb(np.array(world.color)))
    return tuple(context.preferences.themes[0].view_3d.space.gradients.high_gradient)
