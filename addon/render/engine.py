"""Our render engine's place in Blender's list.

Every registered engine is in the user's engine menu, so in a window ours is registered only while
a render needs it.
"""

from collections.abc import Callable

import bpy
from bpy.types import Depsgraph, Scene, ViewLayer

from ..common.types import untyped
from .compositor import MERGED_PASS
from .pass_node import PASSES, Pass
from .rig import ENGINE, scene_of

_PASSES = {MERGED_PASS: Pass("X", "VALUE"), **PASSES}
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
        for name, (channels, kind) in {"Combined": Pass("RGBA", "COLOR"), **_PASSES}.items():
            self.register_pass(scene, renderlayer, name, len(channels), channels, kind)

    def render(self, depsgraph: Depsgraph) -> None:
        assert depsgraph.scene
        layer = depsgraph.view_layer.name
        for name, (channels, _) in _PASSES.items():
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
