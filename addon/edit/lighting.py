"""Light meshes with the scans, through the world."""

from functools import partial

from bpy.props import IntProperty

from ..common.slow import SlowOperator, Steps, Work
from ..common.types import Context
from ..scan.identify import file_has_scans, settings_of
from .base import renderer_of


class SCENE_OT_tilesplat_light(SlowOperator):
    bl_idname = "scene.tilesplat_light"
    bl_label = "World from Scans"
    bl_description = (
        "Light meshes, and fill their reflections, with the scans as seen from the active mesh or "
        "the 3D cursor. It makes a new world, which works with any engine, and is exact "
        "only at that point"
    )

    width: IntProperty(
        name="Width",
        description="The environment map's width, in pixels. More gives sharper reflections",
        default=2048,
        min=64,
        max=8192,
    )

    @classmethod
    def poll(cls, context: Context) -> bool:
        return context.mode == "OBJECT" and file_has_scans()

    def work(self, context: Context) -> Steps:
        import numpy as np

        from ...backend import SplatError
        from ...backend.editing.environment import environment_map
        from .picking import scene_scans
        from .world import light_world_with

        placed, broken = scene_scans(context)
        instances = [scan.whole for scan in placed if not scan.owner.hide_render]
        if not instances:
            raise SplatError(". ".join(broken.values()) or "The scene shows no scan")
        for problem in broken.values():
            self.report({"WARNING"}, f"{problem}, so it was left out")
        obj = context.object
        if obj and obj.type == "MESH" and obj.select_get() and not obj.hide_render:
            point = obj.matrix_world.translation
            place = f"'{obj.name}'"
        else:
            point = context.scene.cursor.location
            place = "the 3D cursor"
        renderer, filter_name = renderer_of(context), settings_of(context.scene).filter.lower()
        draw = partial(
            environment_map, renderer, instances, np.array(point), self.width, filter_name
        )
        shown = yield Work("Drawing the scans all around", draw)
        light_world_with(context.scene, shown)
        return f"The world now lights meshes as the scans do at {place}"
