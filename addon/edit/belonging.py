"""Make meshes belong in a scan: a surface for them to meet, and the scan's light."""

# Blender declares properties with calls where types would go.
# pyright: reportInvalidTypeForm=false

from typing import Any

import bpy
from bpy.props import BoolProperty, IntProperty

from ..scan.marks import file_has_scans, is_in_a_scene
from .base import ScanOperator, renderer_of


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
        description="As a wireframe. Snapping needs it shown",
        default=True,
        options={"SKIP_SAVE"},
    )

    def run(self, context: Any) -> None:
        from ...backend.editing.proxy import make_proxy
        from .sight import active_scan

        scan = context.object
        vertices, quads = make_proxy(
            renderer_of(context), active_scan(context).instance, self.resolution
        )
        mesh: Any = bpy.data.meshes.new(f"{scan.name} Proxy")
        mesh.from_pydata(vertices, [], quads.tolist(), shade_flat=False)
        # A new object each time: the user may have worked on the last one.
        proxy: Any = bpy.data.objects.new(mesh.name, mesh)
        proxy.parent, proxy.matrix_parent_inverse = scan, scan.matrix_world.inverted_safe()
        proxy.display_type, proxy.hide_render = "WIRE", True
        scan.users_collection[0].objects.link(proxy)
        proxy.hide_set(not self.is_shown)
        if is_in_a_scene(old := scan.tilesplat.proxy) and old.name in context.view_layer.objects:
            old.hide_set(True)
        scan.tilesplat.proxy = proxy


class SCENE_OT_tilesplat_light(ScanOperator):
    bl_description = (
        "Light meshes, and fill their reflections, with the scans as seen from the active mesh or "
        "the 3D cursor. Quick to render, and exact only at that point. It makes a new world"
    )
    bl_idname = "scene.tilesplat_light"
    bl_label = "Light from Scan"

    width: IntProperty(
        name="Width",
        description="Of the environment map, in pixels. More gives sharper reflections",
        default=2048,
        min=64,
        max=8192,
    )

    @classmethod
    def poll(cls, context: Any) -> bool:
        return context.mode == "OBJECT" and file_has_scans()

    def run(self, context: Any) -> str:
        import numpy as np

        from ...backend import SplatError
        from ...backend.editing.environment import environment_map
        from ..common.colour import colour_setup, view_transform
        from .sight import scans_of
        from .world import light_world_with

        scene, thing = context.scene, context.object
        if not (
            instances := [each.instance for each in scans_of(context) if not each.owner.hide_render]
        ):
            raise SplatError("The scene shows no scan")
        is_mesh = thing and thing.type == "MESH" and thing.select_get() and not thing.hide_render
        point = thing.matrix_world.translation if is_mesh else scene.cursor.location
        shown = environment_map(renderer_of(context), instances, np.array(point), self.width)
        # The light that the scene's view shows as these colours, so that a mirror matches the scan.
        view = view_transform(colour_setup(scene, for_output=False)._replace(allows_negative=False))
        alpha = shown[..., 3:]
        light = alpha * view.to_scene((shown[..., :3] / alpha.clip(min=1e-6)).clip(0, view.white))
        light_world_with(scene, np.dstack([light, alpha]))
        place = f"'{thing.name}'" if is_mesh else "the 3D cursor"
        return f"The world now lights meshes as the scans do at {place}"
