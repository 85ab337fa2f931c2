"""What is added to a scene for the length of one render."""

import math
from typing import NamedTuple

import bpy
from bpy.types import PointCloud, Scene, ViewLayer

from ...backend.merge.passes import RULES
from ..common.types import untyped
from ..scan.identify import holds_scan, is_scan
from . import compositor
from .compositor_trees import ignores_render
from .helper import ENGINE, detach, new_helper, sync_view_layers
from .journal import Journal
from .light_links import LightLinks
from .lighting_plan import plan_lighting
from .mist import set_own_mist
from .multilayer import is_multilayer
from .needs import Needs, needs_of
from .preview import Shading, set_up_preview
from .results import render_result
from .side_scenes import ANY_ALPHA, SideScenes
from .stand_ins import StandIns
from .survey import Survey, blocks_of, survey

LINES = "Freestyle"
# Cycles' passes that describe the first surface with enough alpha.
_SURFACE_PASSES = "z", "position", "normal", "vector", "uv", "object_index", "material_index"
# Freestyle's relative thickness is for a picture of this height.
_LINE_HEIGHT = 480
# In pixels, for a line's soft edge and a depth pass's coarse one.
_LINE_SLACK = 1


class Rig(NamedTuple):
    helper: Scene  # empty, and rendered by our engine
    survey: Survey
    needs: Needs
    stand_ins: dict[str, StandIns]  # for each view layer that can have them, and side scenes
    sides: SideScenes
    # Blender renders one layer and no other scene, so the engine itself draws the stand-ins.
    is_direct: bool
    mends_files: bool  # it saves multilayer EXRs
    added_passes: set[tuple[str, str]]  # by layer, those that the user did not ask for
    line_reach: int  # in pixels

    def draws_lines(self, layer: str) -> bool:
        """Whether its Freestyle lines are left to us."""
        return (layer, LINES) in self.added_passes


def attach(scene: Scene, composited_by: Scene, preview: Shading | None) -> Rig | None:
    """None, with nothing changed, if the picture would not come from this scene's own render.

    composited_by: the scene itself, or another whose compositor reads it.
    """
    if (
        scene.camera is None
        or scene.render.engine == ENGINE
        or ignores_render(scene, composited_by)
    ):
        return None
    helper = new_helper(scene)
    try:
        rig = _attach(helper, scene, composited_by, preview)
    except Exception:
        detach(helper)
        raise
    sync_view_layers()
    if render_result() is None:
        # `blender -b -f` does not make the image that passes are read through. The operator does.
        bpy.ops.render.render(scene=helper.name)
    return rig


def _attach(helper: Scene, scene: Scene, composited_by: Scene, preview: Shading | None) -> Rig:
    journal = Journal(helper)
    if preview:
        set_up_preview(scene, preview, journal)
    for scan in filter(is_scan, scene.objects):
        journal.assign(scan, visible_camera=False)  # or Blender 5.3 may draw it as well
    blocks = blocks_of(scene)
    has_scans = any(isinstance(block, PointCloud) and holds_scan(block) for block in blocks)
    found = survey(blocks)
    is_direct = scene == composited_by and scene.render.use_single_layer
    user_renders_mist = any(layer.use_pass_mist for layer in scene.view_layers)
    needs = Needs()
    if has_scans:
        needs = needs_of(scene, found, plan_lighting(blocks), user_renders_mist)
    layers = _layers_for_side_scenes(scene, is_direct) if has_scans else []
    links = LightLinks(blocks if needs.lighting.has_skins else (), journal)
    stand_ins = {
        layer.name: StandIns(scene, layer, needs, links, is_direct, journal) for layer in layers
    }
    sides = SideScenes(scene, needs, {} if is_direct else stand_ins, journal)
    mends_files = scene == composited_by and is_multilayer(scene)
    rig = Rig(helper, found, needs, stand_ins, sides, is_direct, mends_files, set(), 0)
    if is_direct:
        return rig

    if needs.probe:
        for layer in layers:
            if not any(getattr(layer, f"use_pass_{name}") for name in _SURFACE_PASSES):
                journal.assign(layer, pass_alpha_threshold=ANY_ALPHA)
    channels = {name: rule.channels for name, rule in RULES.items()}
    side_scenes = list(sides.scenes.values())
    compositor.route_through(helper, scene, composited_by, side_scenes, channels, journal)
    if mends_files:
        compositor.add_every_layer(helper, scene, channels)
    _ask_for_passes(scene, rig, journal)
    if not user_renders_mist:
        set_own_mist(scene, journal)
    return rig._replace(line_reach=_line_reach(scene) if scene.render.use_freestyle else 0)


def _layers_for_side_scenes(scene: Scene, is_direct: bool) -> list[ViewLayer]:
    if is_direct:
        return list(scene.view_layers)
    layers = [layer for layer in scene.view_layers if layer.use]
    # With rigid bodies, side scenes show the first layer. An override would paint our meshes too.
    layers = layers[:1] if scene.rigidbody_world else layers
    return [layer for layer in layers if not layer.material_override]


def _ask_for_passes(scene: Scene, rig: Rig, journal: Journal) -> None:
    """Depth hides splats behind meshes, and mist tells how much of an edge pixel a mesh covers."""
    has_lines = scene.render.use_freestyle and scene.render.engine != "BLENDER_WORKBENCH"
    for layer in scene.view_layers:
        switches = {"Depth": "use_pass_z", "Mist": "use_pass_mist"}
        if has_lines and layer.use_freestyle:
            switches[LINES] = "freestyle_settings.as_render_pass"
        for name, switch in switches.items():
            if not layer.path_resolve(switch):
                journal.assign(layer, **{switch: True})
                rig.added_passes.add((layer.name, name))


def _line_reach(scene: Scene) -> int:
    render = scene.render
    unit = render.line_thickness
    if render.line_thickness_mode == "RELATIVE":
        unit = render.resolution_y / _LINE_HEIGHT
    sets = [
        each for layer in scene.view_layers for each in untyped(layer.freestyle_settings).linesets
    ]
    thickest = max((each.linestyle.thickness for each in sets if each.linestyle), default=0)
    return math.ceil(thickest * unit * render.resolution_percentage / 100 / 2) + _LINE_SLACK
