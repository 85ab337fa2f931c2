"""Give the user a scan's surface as a mesh."""

from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

import bpy
from bpy.props import IntProperty
from bpy.types import Material, Object

from ..common.slow import SlowOperator, Steps, Work
from ..common.types import Context, add_node, link, untyped
from ..scan.identify import is_in_a_scene, options_of
from .base import ScanOperator, add_child, collections_beside, scan_of

if TYPE_CHECKING:
    from ...backend.skin.skin import Skin
    from ..scan.placed import PlacedScan

_COLOUR = "Color"
_BUILDING = "Building the surface"


class OBJECT_OT_tilesplat_keep_mesh(ScanOperator, SlowOperator):
    """Make an ordinary colored mesh of the surface that lights this scan and casts its shadows"""

    bl_idname = "object.tilesplat_keep_mesh"
    bl_label = "Keep as Mesh"

    def work(self, context: Context) -> Steps:
        from ...backend.host.watcher import current_watcher
        from ..common.runtime import runtime
        from ..scan.eyes import skin_order_of
        from .picking import placed_active_scan

        scan = scan_of(context)
        placed = placed_active_scan(context)
        order = skin_order_of(placed, context.evaluated_depsgraph_get())
        skin = yield Work(_BUILDING, lambda: runtime().skins.wait_for(order, current_watcher()))
        kept = _new_object(context, f"{scan.name} Surface", skin, placed)
        untyped(kept.data).materials.append(_painted_material(kept.name))
        collections_beside(context, scan)[0].objects.link(kept)
        scan.select_set(False)
        kept.select_set(True)
        context.view_layer.objects.active = kept
        return f"'{kept.name}' stands where the scan does. Move it, or hide the scan, to see it"


class OBJECT_OT_tilesplat_make_proxy(ScanOperator, SlowOperator):
    """Make a light mesh that follows the scan, for snapping and physics. It is not rendered"""

    bl_idname = "object.tilesplat_make_proxy"
    bl_label = "Make Proxy"

    resolution: IntProperty(
        name="Resolution",
        description="Faces along the scan's longest side. More follow it closer, and take longer",
        default=128,
        min=8,
        max=512,
    )

    def work(self, context: Context) -> Steps:
        from ...backend.editing.proxy import proxy_skin
        from ..common.runtime import runtime
        from .picking import placed_active_scan

        scan = scan_of(context)
        placed = placed_active_scan(context)
        build = partial(proxy_skin, placed.whole, self.resolution, runtime().trees.wait_for)
        skin = yield Work(_BUILDING, build)
        # A new object each time: the user may have worked on the last one.
        proxy = _new_object(context, f"{scan.name} Proxy", skin, placed)
        proxy.display_type = "WIRE"
        proxy.hide_render = True
        add_child(context, scan, proxy)
        old_proxy = options_of(scan).proxy
        if is_in_a_scene(old_proxy) and old_proxy.name in context.view_layer.objects:
            old_proxy.hide_set(True)
        options_of(scan).proxy = proxy


def _new_object(context: Context, name: str, whole: "Skin", scan: "PlacedScan") -> Object:
    """In the world's axes, with the scan's crops and its look, and in no collection."""
    import numpy as np

    from ...backend import SplatError
    from ...backend.maths.srgb import encode_srgb
    from ..scan.attribute_arrays import write_array
    from ..scan.attributes import ensure_attribute
    from ..scan.colour import colour_setup, view_transform
    from ..scan.meshes import fill_with_skin

    skin = whole.cropped_as(scan.instance).moved(scan.instance.matrix)
    if skin.is_empty:
        raise SplatError("What shows of the scan is too hazy to have a surface")
    mesh = bpy.data.meshes.new(name)
    fill_with_skin(mesh, skin)
    view = view_transform(colour_setup(context.scene, for_output=False))
    colours = view.to_albedo(encode_srgb(skin.light_under(scan.instance.grade)))
    rgba = np.column_stack([colours, np.ones(len(colours))])
    write_array(ensure_attribute(mesh, _COLOUR, "FLOAT_COLOR"), rgba)
    attributes = untyped(mesh.attributes)
    attributes.active_color_name = attributes.default_color_name = _COLOUR
    return bpy.data.objects.new(name, mesh)


def _painted_material(name: str) -> Material:
    material = bpy.data.materials.new(name)
    assert material and material.node_tree
    tree = material.node_tree
    tree.nodes.clear()
    kinds = "VertexColor", "BsdfDiffuse", "OutputMaterial"
    nodes = [add_node(tree, f"ShaderNode{kind}") for kind in kinds]
    nodes[0].layer_name = _COLOUR
    for before, node in pairwise(nodes):
        node.location.x = before.location.x + 1.5 * before.width
        link(tree, before.outputs[0], node.inputs[0])
    return material
