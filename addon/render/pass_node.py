"""A compositor node that gives the splats' own passes.

It is an empty node group. During a render, its links are moved to the helper scene's passes.
"""

from typing import Any, Literal, NamedTuple

import bpy
from bpy.types import Menu, Node, NodeTree, Scene

from ..common.types import Context, OperatorResult, add_node, untyped


class Pass(NamedTuple):
    channels: str
    kind: Literal["COLOR", "VALUE"]


PASSES = {
    "Splat Color": Pass("RGBA", "COLOR"),
    "Splat Alpha": Pass("X", "VALUE"),
    "Splat Depth": Pass("Z", "VALUE"),
    "Combined Depth": Pass("Z", "VALUE"),
}
# On the node's group.
_KEY = "tilesplat_passes"


def is_pass_node(node: Node) -> bool:
    group = getattr(node, "node_tree", None)
    return bool(group and group.get(_KEY))


def compositor_effects(scene: Scene) -> Any:
    """From 5.3 on, a scene has a stack of compositor trees. Before that, this is None."""
    return getattr(scene, "compositor_effects", None)


class NODE_OT_tilesplat_add_passes(bpy.types.Operator):
    """Add a node with the splats' own color, alpha and depth, and the depth of splats and meshes"""

    bl_idname = "node.tilesplat_add_passes"
    bl_label = "Splat Passes"
    bl_options = {"REGISTER", "UNDO"}

    @classmethod
    def poll(cls, context: Context) -> bool:
        return _compositor_tree(context) is not None

    def execute(self, context: Context) -> OperatorResult:
        tree = _compositor_tree(context)
        assert tree
        node = add_node(tree, "CompositorNodeGroup")
        node.node_tree = _passes_group()
        node.location = getattr(context.space_data, "cursor_location", (0, -400))
        node.inputs[0].default_value = context.view_layer.name
        tree.nodes.active = node
        return {"FINISHED"}


def menu_entry(menu: Menu, context: Context) -> None:
    if getattr(context.space_data, "tree_type", "") == "CompositorNodeTree":
        menu.layout.operator(NODE_OT_tilesplat_add_passes.bl_idname)


def _compositor_tree(context: Context) -> NodeTree | None:
    """The tree that is being edited, or else the scene's."""
    tree = getattr(context.space_data, "edit_tree", None)
    if tree is None:
        effects = compositor_effects(context.scene)
        if effects is None:
            tree = context.scene.compositing_node_group
        else:
            tree = getattr(effects.active, "node_group", None)
    return tree if tree and tree.type == "COMPOSITING" else None


def _passes_group() -> NodeTree:
    """The file's one, which is made if there is none."""
    for group in bpy.data.node_groups:
        if group.get(_KEY):
            return group
    group = bpy.data.node_groups.new("Splat Passes", "CompositorNodeTree")
    assert group
    group[_KEY] = True
    untyped(group.interface).new_socket(
        "View Layer", in_out="INPUT", socket_type="NodeSocketString"
    )
    for name, (_, kind) in PASSES.items():
        socket_type = "NodeSocketColor" if kind == "COLOR" else "NodeSocketFloat"
        untyped(group.interface).new_socket(name, in_out="OUTPUT", socket_type=socket_type)
    add_node(group, "NodeGroupOutput")
    return group
