"""Mend a .blend that an earlier version saved in the middle of a render."""

import bpy

from ..common.types import link

# On each node that version 0.1.0 added to a material.
_ADDED_KEY = "tilesplat_added"


def remove_material_switches() -> None:
    for tree in filter(None, (material.node_tree for material in bpy.data.materials)):
        added = [node for node in tree.nodes if node.get(_ADDED_KEY)]
        for switch in [node for node in reversed(added) if node.type == "MIX_SHADER"]:
            into = switch.inputs[1].links
            out_of = switch.outputs[0].links
            if into and out_of:
                link(tree, into[0].from_socket, out_of[0].to_socket)
        for node in added:
            tree.nodes.remove(node)
