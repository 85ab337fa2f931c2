"""The materials of the meshes that stand for scans. They glow, and light nothing."""

from typing import Literal, NamedTuple

import numpy as np
from bpy.types import Image, Material, NodeSocket

from ...backend import Camera
from ...backend.meshing.sheet import CLIFF_HEIGHT
from ..common.types import untyped
from .journal import Journal
from .reflected_shadows import light_left
from .shader import Shader

# The meshes' attributes.
COLOUR, PLACE, LEAST_COSINE = "colour", "place", "least_cosine"
# Of the angle between a ray and the camera's line of sight. A ray that is bent less than 15 degrees
# sees the sheet, and one that is bent more than 14 the shards, so none misses both.
SHEET_COSINE, _SHARDS_COSINE = 0.966, 0.970
# The sheet's cliffs would be smears from any but straight ahead: half a degree.
CLIFF_COSINE = 0.99996

# As the Light Path node names them.
type Ray = Literal["Transmission", "Glossy"]


class Sight(NamedTuple):
    """The camera that a sheet was drawn by, in a material's nodes: see aim()."""

    name: str
    ray: Ray  # the kind that its sheet serves
    depths: Image  # of that sheet


class _Glow(Shader):
    """is_shaded: meshes may darken it."""

    def __init__(self, journal: Journal, is_shaded: bool = False) -> None:
        super().__init__(journal)
        self._is_shaded = is_shaded

    def is_straight(self, sight: Sight, least_cosine: float | NodeSocket) -> NodeSocket:
        """Whether the ray runs nearly as the camera's own to that point would."""
        position = self.node("NewGeometry", output="Position")
        to_camera = self.vector("NORMALIZE", self.vector("MULTIPLY_ADD", position, name=sight.name))
        cosine = self.vector("DOT_PRODUCT", to_camera, self.node("NewGeometry", output="Incoming"))
        return self.math("GREATER_THAN", cosine, least_cosine)

    def is_seen(self, sight: Sight) -> NodeSocket:
        """Whether the point is in the sheet's picture, and not behind what that shows."""
        position = self.node("NewGeometry", output="Position")
        u, v, w, depth = (
            self.math(
                "ADD",
                self.vector("DOT_PRODUCT", position, name=f"{sight.name} row {row}"),
                name=f"{sight.name} offset {row}",
            )
            for row in range(4)
        )
        place = self.vector("DIVIDE", self.node("CombineXYZ", u, v), w)
        settings = {"image": sight.depths, "extension": "CLIP", "interpolation": "Closest"}
        farthest = self.math("MULTIPLY", self.node("TexImage", place, **settings), 1 + CLIFF_HEIGHT)
        return self.math("LESS_THAN", self.math("ABSOLUTE", depth), farthest)

    def finish(self, colour: NodeSocket, strength: object = 1, clear: object = None) -> Material:
        """clear: the share of what is behind that gets through."""
        if self._is_shaded:
            strength = self.math("MULTIPLY", strength, light_left(self))
        shader = self.node("Emission", colour, strength)
        if clear is not None:
            shader = self.node("AddShader", shader, self.node("BsdfTransparent", clear))
        self.node("OutputMaterial", shader)
        return self.material


def probe_material(journal: Journal) -> Material:
    """It glows in its object's colour."""
    shader = _Glow(journal)
    return shader.finish(shader.node("ObjectInfo", output="Color"))


def sheet_material(picture: Image, sight: Sight, is_shaded: bool, journal: Journal) -> Material:
    shader = _Glow(journal, is_shaded)
    place = shader.node("Attribute", attribute_name=PLACE, output="Vector")
    place = shader.vector("DIVIDE", place, shader.node("SeparateXYZ", place, output="Z"))
    light = shader.node("TexImage", place, image=picture, extension="EXTEND")
    least_cosine = shader.node("Attribute", attribute_name=LEAST_COSINE, output="Fac")
    shows = shader.is_straight(sight, least_cosine)
    alpha = shader.math("MULTIPLY", light.node.outputs["Alpha"], shows)
    return shader.finish(light, shows, shader.math("SUBTRACT", 1, alpha))


def shards_material(sights: list[Sight], is_shaded: bool, journal: Journal) -> Material:
    """Shards give way to each of those sheets, for the rays that it serves."""
    shader = _Glow(journal, is_shaded)
    colour = shader.node("Attribute", attribute_name=COLOUR, output="Vector")
    if not sights:
        return shader.finish(colour)
    clear = 0
    for sight in sights:
        is_its_ray = shader.node("LightPath", output=f"Is {sight.ray} Ray")
        is_served = shader.math("MULTIPLY", is_its_ray, shader.is_straight(sight, _SHARDS_COSINE))
        clear = shader.math(
            "MAXIMUM", clear, shader.math("MULTIPLY", is_served, shader.is_seen(sight))
        )
    return shader.finish(colour, shader.math("SUBTRACT", 1, clear), clear)


def aim(material: Material, sight: Sight, camera: Camera) -> None:
    nodes = untyped(material.node_tree).nodes
    if sight.name not in nodes:
        return
    # From a point p, the camera lies towards a p + b.
    _, _, forward, position = camera.camera_to_world[:3].T
    nodes[sight.name].inputs[1].default_value = np.full(3, 0 if camera.orthographic else -1)
    nodes[sight.name].inputs[2].default_value = -forward if camera.orthographic else position
    # Rows that give a point's u w, v w and w, as a sheet's places have them, and its depth.
    x, y, depth, one = camera.world_to_camera
    w = one if camera.orthographic else depth
    u = (camera.fx * x + camera.cx * w) / camera.width
    v = w - (camera.fy * y + camera.cy * w) / camera.height
    for index, row in enumerate((u, v, w, depth)):
        if node := nodes.get(f"{sight.name} row {index}"):
            node.inputs[1].default_value = row[:3]
            nodes[f"{sight.name} offset {index}"].inputs[1].default_value = row[3]
