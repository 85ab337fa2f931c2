"""Scans that another object's Geometry Nodes bring in, through Object Info or Collection Info.

Their points arrive as that object's own, without the crops and the look of the scan's object.
"""

from collections.abc import Iterator

from bpy.types import Collection, NodesModifier, NodeTree, Object

from ..common.types import untyped
from .identify import is_scan


def scans_borrowed_by(host: Object) -> list[Object]:
    """Those that its nodes name, and those that the nodes of any object they name do."""
    seen: set[object] = {host}
    waiting = list(_named_by(host))
    scans = []
    while waiting:
        block = waiting.pop(0)
        if block not in seen:
            seen.add(block)
            waiting.extend(_named_by(block))
            if isinstance(block, Object) and is_scan(block):
                scans.append(block)
    return scans


def _named_by(block: object) -> Iterator[Object | Collection | NodeTree]:
    values: list[object] = []
    if isinstance(block, Collection):
        values += block.all_objects
    elif isinstance(block, Object):
        for modifier in block.modifiers:
            if isinstance(modifier, NodesModifier) and modifier.node_group:
                values += modifier.node_group, *_inputs_of(modifier)
    elif isinstance(block, NodeTree):
        for node in block.nodes:
            if node.type == "OBJECT_INFO" and not node.outputs["Geometry"].is_linked:
                continue
            values += (getattr(node, name, None) for name in ("node_tree", "object", "collection"))
            sockets = (socket for socket in node.inputs if socket.type in {"OBJECT", "COLLECTION"})
            values += (untyped(socket).default_value for socket in sockets)
    return (value for value in values if isinstance(value, Object | Collection | NodeTree))


def _inputs_of(modifier: NodesModifier) -> list[object]:
    inputs = untyped(modifier).properties.inputs
    sockets = (getattr(inputs, each.identifier) for each in inputs.bl_rna.properties)
    return [getattr(socket, "value", None) for socket in sockets]
