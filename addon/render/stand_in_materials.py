"""The materials of the meshes that stand for scans. They glow, and light nothing."""

from typing import Any

import bpy
import numpy as np
from bpy.types import Image, Material, NodeSocket

from ...backend import Camera
from ...backend.meshing.sheet import CLIFF_HEIGHT
from ..common.types import add_node, link, untyped
from .journal import Journal

# The meshes' attributes.
COLOUR, PLACE, LEAST_COSINE = "colour", "place", "least_cosine"
# Of the angle between a ray and the camera's line of sight. A ray that is bent less than 15 degrees
# sees the sheet, and one that is bent more than 14 the shards, so none misses both.
SHEET_COSINE, _SHARDS_COSINE = 0.966, 0.970
# The sheet's cliffs would be smears from any but straight ahead: half a degree.
CLIFF_COSINE = 0.99996
# The node that holds the camera's line of sight.
_SIGHT = "Sight"


class _Shader:
    """Builds a material's nodes. Each method returns an output."""

    def __init__(self, journal: Journal) -> None:
        self.material = journal.temporary(bpy.data.materials.new(".Tilesplat"))
        if cycles := getattr(self.material, "cycles", None):
            cycles.emission_sampling = "NONE"
        assert self.material.node_tree
        self._tree = self.material.node_tree
        self._tree.nodes.clear()

    def node(self, kind: str, *inputs: object, output: int | str = 0, **settings: object) -> Any:
        node = add_node(self._tree, f"ShaderNode{kind}")
        for name, value in settings.items():
            setattr(node, name, value)
        for socket, value in zip(node.inputs, inputs, strict=False):
            if isinstance(value, NodeSocket):
                link(self._tree, value, socket)
            else:
                socket.default_value = value
        return node.outputs[output] if node.outputs else None

    def math(self, operation: str, *inputs: object) -> NodeSocket:
        return self.node("Math", *inputs, operation=operation)

    def vector(self, operation: str, *inputs: object, **settings: object) -> NodeSocket:
        output = int(operation == "DOT_PRODUCT")
        return self.node("VectorMath", *inputs, operation=operation, output=output, **settings)

    def is_straight(self, least_cosine: float | NodeSocket) -> NodeSocket:
        """Whether the ray runs nearly as the camera's own to that point would: see aim()."""
        position = self.node("NewGeometry", output="Position")
        to_camera = self.vector("NORMALIZE", self.vector("MULTIPLY_ADD", position, name=_SIGHT))
        cosine = self.vector("DOT_PRODUCT", to_camera, self.node("NewGeometry", output="Incoming"))
        return self.math("GREATER_THAN", cosine, least_cosine)

    def finish(self, colour: NodeSocket, strength: object = 1, clear: object = None) -> Material:
        """clear: the share of what is behind that gets through."""
        shader = self.node("Emission", colour, strength)
        if clear is not None:
            shader = self.node("AddShader", shader, self.node("BsdfTransparent", clear))
        self.node("OutputMaterial", shader)
        return self.material


def probe_material(journal: Journal) -> Material:
    """It glows in its object's colour."""
    shader = _Shader(journal)
    return shader.finish(shader.node("ObjectInfo", output="Color"))


def sheet_material(picture: Image, journal: Journal) -> Material:
    shader = _Shader(journal)
    place = shader.node("Attribute", attribute_name=PLACE, output="Vector")
    place = shader.vector("DIVIDE", place, shader.node("SeparateXYZ", place, output="Z"))
    light = shader.node("TexImage", place, image=picture, extension="EXTEND")
    shows = shader.is_straight(shader.node("Attribute", attribute_name=LEAST_COSINE, output="Fac"))
    alpha = shader.math("MULTIPLY", light.node.outputs["Alpha"], shows)
    return shader.finish(light, shows, shader.math("SUBTRACT", 1, alpha))


def shards_material(depths: Image | None, journal: Journal) -> Material:
    """depths: the sheet's, if there is one. Shards give way to it for the rays that it serves."""
    shader = _Shader(journal)
    colour = shader.node("Attribute", attribute_name=COLOUR, output="Vector")
    if depths is None:
        return shader.finish(colour)
    place = shader.node("TexCoord", output="Window")
    seen = shader.node("TexImage", place, image=depths, extension="CLIP", interpolation="Closest")
    farthest = shader.math("MULTIPLY", seen, 1 + CLIFF_HEIGHT)
    is_seen = shader.math("LESS_THAN", shader.node("CameraData", output="View Z Depth"), farthest)
    is_through_glass = shader.node("LightPath", output="Is Transmission Ray")
    is_served = shader.math("MULTIPLY", is_through_glass, shader.is_straight(_SHARDS_COSINE))
    clear = shader.math("MULTIPLY", is_seen, is_served)
    return shader.finish(colour, shader.math("SUBTRACT", 1, clear), clear)


def aim(material: Material, camera: Camera) -> None:
    """From a point p, the camera lies towards a p + b."""
    node = untyped(material.node_tree).nodes.get(_SIGHT)
    if node:
        _, _, forward, position = camera.camera_to_world[:3].T
        node.inputs[1].default_value = np.full(3, 0 if camera.orthographic else -1)
        node.inputs[2].default_value = -forward if camera.orthographic else position
