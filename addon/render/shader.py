"""Build a temporary material from nodes."""

from typing import Any

import bpy
from bpy.types import NodeSocket

from ..common.types import add_node, link
from .journal import Journal


class Shader:
    """Builds a material's nodes. Each method returns an output."""

    def __init__(self, journal: Journal) -> None:
        self.material = journal.temporary(bpy.data.materials.new(".Tilesplat"))
        if cycles := getattr(self.material, "cycles", None):
            cycles.emission_sampling = "NONE"
        assert self.material.node_tree
        self._tree = self.material.node_tree
        self._tree.nodes.clear()

    def node(self, kind: str, *inputs: object, output: int | str = 0, **settings: Any) -> Any:
        node = add_node(self._tree, f"ShaderNode{kind}")
        for name, value in settings.items():
            setattr(node, name, value)
        for socket, value in zip(node.inputs, inputs, strict=False):
            if isinstance(value, NodeSocket):
                link(self._tree, value, socket)
            else:
                socket.default_value = value
        return node.outputs[output] if node.outputs else None

    def math(self, operation: str, *inputs: object, **settings: Any) -> NodeSocket:
        return self.node("Math", *inputs, operation=operation, **settings)

    def vector(self, operation: str, *inputs: object, **settings: Any) -> NodeSocket:
        output = int(operation in {"DOT_PRODUCT", "LENGTH"})
        return self.node("VectorMath", *inputs, operation=operation, output=output, **settings)
