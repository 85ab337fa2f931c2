"""A surface for meshes and their shadows to meet, and the scan's light for meshes."""

import bpy
from bpy.props import BoolProperty, IntProperty

from ..common.operators import ReportingOperator
from ..common.types import Context
from ..scan.identify import file_has_scans, is_in_a_scene, options_of
from .base import ScanOperator, add_child, renderer_of, scan_of


class OBJECT_OT_tilesplat_make_proxy(ScanOperator):
    """Make a mesh of the scan's surface, for snapping, physics and shadows. It is not rendered"""

    bl_idname = "object.tilesplat_make_proxy"
    bl_label = "Make Proxy"

    resolution: IntProperty(
        name="Resolution",
        description="Faces along the scan's longest side. More follow it closer, and take longer",
        default=128,
        min=8,
        max=512,
    )
    is_shown: BoolProperty(
        name="Show",
        description="Show it as a wireframe. Snapping needs it shown",
        default=True,
        options={"SKIP_SAVE"},
    )

    def run(self, context: Context) -> None:
        from ...backend.editing.proxy import make_proxy
        from .picking import placed_active_scan

        scan = scan_of(context)
        instance = placed_active_scan(context).instance
        vertices, quads = make_proxy(renderer_of(context), instance, self.resolution)
        mesh = bpy.data.meshes.new(f"{scan.name} Proxy")
        mesh.from_pydata(vertices, [], quads.tolist(), shade_flat=False)
        # A new object each time: the user may have worked on the last one.
        proxy = bpy.data.objects.new(mesh.name, mesh)
        proxy.display_type = "WIRE"
        proxy.hide_render = True
        add_child(context, scan, proxy)
        proxy.hide_set(not self.is_shown)
        old_proxy = options_of(scan).proxy
        if is_in_a_scene(old_proxy) and old_proxy.name in context.view_layer.objects:
            old_proxy.hide_set(True)
        options_of(scan).proxy = proxy


class SCENE_OT_tilesplat_light(ReportingOperator):
    bl_idname = "scene.tilesplat_light"
    bl_label = "Light from Scan"
    bl_description = (
        "Light meshes, and fill their reflections, with the scans as seen from the active mesh or "
        "the 3D cursor. Quick to render, and exact only at that point. It makes a new world"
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

    def run(self, context: Context) -> str:
        import numpy as np

        from ...backend import SplatError
        from ...backend.editing.environment import environment_map
        from .picking import scene_scans
        from .world import light_world_with

        placed, broken = scene_scans(context)
        instances = [scan.instance for scan in placed if not scan.owner.hide_render]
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
        shown = environment_map(renderer_of(context), instances, np.array(point), self.width)
        light_world_with(context.scene, shown)
        return f"The world now lights meshes as the scans do at {place}"
