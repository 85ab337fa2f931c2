"""Give materials another look for the camera, in a side scene that asks for it and in no other."""

from collections.abc import Callable, Iterator

import bpy
from bpy.types import Material, Node, NodeSocket, NodeTree, Scene

from ..common.types import add_node, link, untyped

# On each node that we add to a material.
_ADDED_KEY = "tilesplat_added"


def has_alpha(material: Material) -> bool:
    def lets_light_through(node: Node) -> bool:
        if node.type == "BSDF_PRINCIPLED":
            alpha = node.inputs["Alpha"]
            return alpha.is_linked or untyped(alpha).default_value < 1
        return node.type == "BSDF_TRANSPARENT"

    return _has_node(material, lets_light_through)


def has_holdout(material: Material) -> bool:
    return _has_node(material, lambda node: node.type == "HOLDOUT")


def replace_in(side: Scene, materials: list[Material], shader: str) -> None:
    """shader: the kind of node that stands for these materials in that scene."""
    scene_key = f"tilesplat_{shader}"
    side[scene_key] = 1.0
    for tree in filter(None, (material.node_tree for material in materials)):
        for output in [node for node in tree.nodes if node.type == "OUTPUT_MATERIAL"]:
            if output.inputs["Surface"].is_linked:
                _add_switch(tree, output.inputs["Surface"], scene_key, shader)


def restore_materials() -> None:
    for tree in filter(None, (material.node_tree for material in bpy.data.materials)):
        added = [node for node in tree.nodes if node.get(_ADDED_KEY)]
        for switch in [node for node in reversed(added) if node.type == "MIX_SHADER"]:
            into = switch.inputs[1].links
            out_of = switch.outputs[0].links
            if into and out_of:
                link(tree, into[0].from_socket, out_of[0].to_socket)
        for node in added:
            tree.nodes.remove(node)


def _has_node(material: Material, matches: Callable[[Node], bool]) -> bool:
    assert material.node_tree
    nodes = _linked_nodes(material.node_tree)
    return any(matches(node) and not node.get(_ADDED_KEY) for node in nodes)


def _linked_nodes(tree: NodeTree) -> Iterator[Node]:
    """The nodes whose output is used, inside groups too."""
    for node in filter(None, {wire.from_node for wire in tree.links if not wire.is_muted}):
        yield node
        if group := getattr(node, "node_tree", None):
            yield from _linked_nodes(group)


def _add_switch(tree: NodeTree, surface: NodeSocket, scene_key: str, shader: str) -> None:
    """Use `shader` for camera rays in a scene that has the custom property `scene_key`."""
    active_node = tree.nodes.active
    users_shader = untyped(surface.links)[0].from_socket
    is_side_scene = add_node(tree, "ShaderNodeAttribute")
    is_side_scene.attribute_type = "VIEW_LAYER"
    is_side_scene.attribute_name = scene_key
    light_path = add_node(tree, "ShaderNodeLightPath")
    both = add_node(tree, "ShaderNodeMath")
    both.operation = "MULTIPLY"
    replacement = add_node(tree, f"ShaderNode{shader}")
    switch = add_node(tree, "ShaderNodeMixShader")
    for node in is_side_scene, light_path, both, replacement, switch:
        node[_ADDED_KEY] = True
        node.hide = True
        node.select = False
        node.location = surface.node.location.x, surface.node.location.y + 40
    link(tree, is_side_scene.outputs["Fac"], both.inputs[0])
    link(tree, light_path.outputs["Is Camera Ray"], both.inputs[1])
    link(tree, both.outputs[0], switch.inputs[0])
    link(tree, users_shader, switch.inputs[1])
    link(tree, replacement.outputs[0], switch.inputs[2])
    link(tree, switch.outputs[0], surface)
    tree.nodes.active = active_node
