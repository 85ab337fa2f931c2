"""Our render engine's place in Blender's list.

Every registered engine is in the user's engine menu, so in a window ours is registered only while
a render needs it.
"""

from collections.abc import Callable

import bpy
from bpy.types import Depsgraph, Scene, ViewLayer

from ..common.types import untyped
from .helper import ENGINE, scene_of
from .results import MERGED_PASS, passes_of

# A pass's kind, by its first channel.
_KINDS = {"R": "COLOR", "r": "COLOR", "X": "VECTOR"}
# Removing any engine frees the others, and so crashes these jobs.
_JOBS_WITH_ENGINES = "RENDER", "RENDER_PREVIEW", "OBJECT_BAKE"


class TilesplatEngine(bpy.types.RenderEngine):
    """The helper scene's engine. Blender calls it for each view layer, after the user's engine."""

    bl_idname = ENGINE
    bl_label = "Tilesplat (Used Automatically)"

    # Is given the engine, the user's scene and the helper's view layer.
    render_layer: Callable[["TilesplatEngine", Scene, str], None]

    def update_render_passes(
        self, scene: Scene | None = None, renderlayer: ViewLayer | None = None
    ) -> None:
        assert renderlayer
        passes = {"Combined": "RGBA", MERGED_PASS: "X", **passes_of(renderlayer)}
        for name, channels in passes.items():
            kind = _KINDS[channels[0]] if len(channels) > 1 else "VALUE"
            self.register_pass(scene, renderlayer, name, len(channels), channels, untyped(kind))

    def render(self, depsgraph: Depsgraph) -> None:
        assert depsgraph.scene
        layer = depsgraph.view_layer.name
        for name, channels in passes_of(untyped(depsgraph.view_layer)).items():
            self.add_pass(name, len(channels), channels, layer=layer)
        scene = scene_of(depsgraph.scene)
        if scene is None:
            self.report({"ERROR"}, "Choose Cycles or EEVEE: Tilesplat adds scans to their picture")
        else:
            TilesplatEngine.render_layer(self, scene, layer)


def is_engine_registered() -> bool:
    return untyped(TilesplatEngine).is_registered


def register_engine(render_layer: Callable[[TilesplatEngine, Scene, str], None]) -> None:
    TilesplatEngine.render_layer = render_layer
    if not is_engine_registered():
        bpy.utils.register_class(TilesplatEngine)


def unregister_engine() -> bool:
    """False if a job is running, which it would crash."""
    if not is_engine_registered():
        return True
    if any(map(bpy.app.is_job_running, _JOBS_WITH_ENGINES)):
        return False
    bpy.utils.unregister_class(TilesplatEngine)
    return True
