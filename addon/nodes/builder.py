"""Build a Geometry Nodes group in code, and lay it out so that a user can read it."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from graphlib import TopologicalSorter
from typing import Any

import bpy
from bpy.types import Node, NodeSocket, NodeTree

from ..common.types import add_node, link, untyped
from ..scan.identify import GROUP_KEY

# A socket to link, or a value to type in.
type Value = NodeSocket | float | bool | str | tuple[float, ...]
# Between the columns of nodes, and between the nodes of a column.
_ACROSS, _DOWN = 220, 240


class GroupBuilder:
    def __init__(self, name: str, description: str) -> None:
        self.group: Any = bpy.data.node_groups.new(name, "GeometryNodeTree")
        self.group.description = description
        self._inputs = add_node(self.group, "NodeGroupInput")
        self._outputs = add_node(self.group, "NodeGroupOutput")

    def input(self, name: str, kind: str, description: str = "", **options: object) -> NodeSocket:
        """kind: such as "Float". options: such as `default_value`."""
        socket = self._new_socket(name, "INPUT", kind, description)
        for option, value in options.items():
            setattr(socket, option, value)
        return self._inputs.outputs[name]

    def output(self, name: str, kind: str, value: NodeSocket, description: str = "") -> None:
        self._new_socket(name, "OUTPUT", kind, description)
        link(self.group, value, self._outputs.inputs[name])

    def node(self, kind: str, inputs: Mapping[Any, Value] | None = None, **options: object) -> Any:
        """inputs: by name or by number."""
        node = add_node(self.group, kind)
        for option, value in options.items():
            setattr(node, option, value)
        for key, value in (inputs or {}).items():
            self.connect(value, node.inputs[key])
        return node

    def connect(self, value: Value, socket: NodeSocket) -> None:
        if isinstance(value, NodeSocket):
            link(self.group, value, socket)
        else:
            untyped(socket).default_value = value

    def result(
        self, kind: str, inputs: Mapping[Any, Value] | None = None, **options: object
    ) -> NodeSocket:
        """The first output of a new node."""
        return next(each for each in self.node(kind, inputs, **options).outputs if each.enabled)

    def math(self, operation: str, *values: Value) -> NodeSocket:
        return self.result("ShaderNodeMath", dict(enumerate(values)), operation=operation)

    def vector_math(self, operation: str, *values: Value) -> NodeSocket:
        return self.result("ShaderNodeVectorMath", dict(enumerate(values)), operation=operation)

    def attribute(self, name: Value, data_type: str) -> NodeSocket:
        return self.result("GeometryNodeInputNamedAttribute", {"Name": name}, data_type=data_type)

    def store(
        self,
        geometry: NodeSocket,
        name: Value,
        data_type: str,
        value: NodeSocket,
        selection: NodeSocket | None = None,
        domain: str = "POINT",
    ) -> NodeSocket:
        inputs = {"Geometry": geometry, "Name": name, "Value": value}
        inputs |= {"Selection": selection} if selection else {}
        kind = "GeometryNodeStoreNamedAttribute"
        return self.result(kind, inputs, data_type=data_type, domain=domain)

    def lay_out(self) -> None:
        """Each node stands one column before the first that reads it."""
        readers: dict[Node, list[Node]] = {node: [] for node in self.group.nodes}
        for each in self.group.links:
            readers[each.from_node].append(each.to_node)
        columns: dict[Node, int] = {}
        heights: defaultdict[int, int] = defaultdict(int)
        for node in TopologicalSorter(readers).static_order():
            column = min((columns[reader] - 1 for reader in readers[node]), default=0)
            columns[node] = column
            node.location = _ACROSS * column, -_DOWN * heights[column]
            node.select = False
            heights[column] += 1

    def _new_socket(self, name: str, side: str, kind: str, description: str) -> Any:
        return self.group.interface.new_socket(
            name, description=description, in_out=side, socket_type=f"NodeSocket{kind}"
        )


def description_of(build: Callable[[GroupBuilder], None]) -> str:
    """A group's tooltip is the docstring of the function that builds it."""
    return (build.__doc__ or "").removesuffix(".")


def ensure_group(name: str, build: Callable[[GroupBuilder], None]) -> NodeTree:
    """The file's own, under any name, or else a new one."""
    for group in bpy.data.node_groups:
        if group.get(GROUP_KEY) == name and not group.library:
            return group
    builder = GroupBuilder(name, description_of(build))
    build(builder)
    builder.lay_out()
    builder.group[GROUP_KEY] = name
    return builder.group
