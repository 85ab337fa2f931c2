"""What is added to a scene for the length of one render, and taken out again."""

from typing import TYPE_CHECKING, NamedTuple

import bpy
from bpy.types import Image, Scene, World

from ..common.types import untyped
from ..scan.identify import is_scan, original_of
from . import compositor
from .journal import Journal
from .materials import restore_materials
from .preview import Shading, set_up_preview

if TYPE_CHECKING:
    from .side_scenes import Side

ENGINE = "TILESPLAT"
# On a helper: the user's scene.
_SCENE_KEY = "tilesplat_helper_of"


class Rig(NamedTuple):
    helper: Scene  # empty, and rendered by our engine
    sides: "dict[Side, Scene]"
    layers_with_passes: set[str]  # of the helper


def scene_of(helper: Scene) -> Scene | None:
    """The user's scene, or None if this is no helper."""
    return original_of(helper).get(_SCENE_KEY)


def render_result() -> Image | None:
    return next((image for image in bpy.data.images if image.type == "RENDER_RESULT"), None)


def attach(scene: Scene, composited_by: Scene, preview: Shading | None) -> Rig | None:
    """None, with nothing changed, if the picture would not come from this scene's own render.

    composited_by: the scene itself, or another whose compositor reads it.
    """
    if (
        scene.camera is None
        or scene.render.engine == ENGINE
        or compositor.ignores_render(scene, composited_by)
    ):
        return None
    from .side_scenes import add_side_scenes  # late, so that Blender starts fast

    helper = bpy.data.scenes.new(".Tilesplat")
    helper[_SCENE_KEY] = scene
    helper.camera = scene.camera
    untyped(helper.render).engine = ENGINE
    journal = Journal(helper)
    try:
        if preview:
            set_up_preview(scene, preview, journal)
        _ask_for_passes(scene, journal)
        for scan in filter(is_scan, scene.objects):
            journal.assign(scan, visible_camera=False)  # or Blender 5.3 may draw it as well
        sides = add_side_scenes(scene, journal)
        layers_with_passes = compositor.route_through(
            helper, scene, composited_by, list(sides.values()), journal
        )
    except Exception:
        _detach(helper)
        raise
    for layer in helper.view_layers:
        layer.update()  # or the render crashes
    if render_result() is None:
        # `blender -b -f` does not make the image that passes are read through. The operator does.
        bpy.ops.render.render(scene=helper.name)
    return Rig(helper, sides, layers_with_passes)


def detach_all() -> None:
    helpers = [scene for scene in bpy.data.scenes if _SCENE_KEY in scene and not scene.library]
    # The last first: two scenes may share a world, and each recorded its mist as it found it.
    for helper in sorted(helpers, key=lambda helper: helper.name, reverse=True):
        _detach(helper)


def _detach(helper: Scene) -> None:
    compositor.route_back(helper, scene_of(helper))
    restore_materials()
    Journal(helper).take_back()


def _ask_for_passes(scene: Scene, journal: Journal) -> None:
    """Depth hides splats behind meshes, and mist tells how much of an edge pixel a mesh covers."""
    user_renders_mist = any(layer.use_pass_mist for layer in scene.view_layers)
    for layer in scene.view_layers:
        journal.assign(layer, use_pass_z=True, use_pass_mist=True)
    if user_renders_mist:
        return
    journal.assign(scene, world=scene.world or journal.temporary(_black_world()))
    # Just short of the far plane, where EEVEE's world is. The square root keeps near ones precise.
    span = 0.99 * getattr(scene.camera.data, "clip_end", 1000)
    journal.assign(scene.world.mist_settings, start=0, depth=span, falloff="INVERSE_QUADRATIC")


def _black_world() -> World:
    """Looks like no world at all, and has mist settings."""
    world = bpy.data.worlds.new(".Tilesplat")
    world.node_tree.nodes.clear()
    world.color = 0, 0, 0
    return world
