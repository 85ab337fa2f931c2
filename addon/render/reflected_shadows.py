"""The shadows that a scan catches, as Cycles' mirrors show them: a chrome ball has its own.

The render that finds those shadows comes later, and sees only what the camera does. So shards and
sheets look for meshes themselves, with one ray to the sky and one to the brightest lamp.
"""

import numpy as np
from bpy.types import Depsgraph, Material, NodeSocket, Object

from ...backend.model.adjustments import luminance
from ..common.types import untyped
from ..scan.lamps import ambient_of, lamps_in
from .lens import evaluated_scene
from .shader import Shader

# An object's custom property: 1 if its scans catch shadows.
_CATCHES = "catches_shadows"
_TO_LAMP, _SKY_SHARE, _LAMP_SHARE = "To lamp", "Sky's share", "Lamp's share"
# Stands for the distance to a sun or to the sky.
_FAR = 1e5
_UP = 0, 0, 1


def light_left(shader: Shader) -> NodeSocket:
    """The share of a point's light that meshes leave to it."""
    position = shader.node("NewGeometry", output="Position")
    noise = shader.node("TexWhiteNoise", position, output="Color")
    scatter = shader.vector("NORMALIZE", shader.vector("SUBTRACT", noise, (0.5, 0.5, 0.5)))
    to_sky = shader.vector("ADD", scatter, _UP)  # as the light falls on level ground
    to_lamp = shader.vector("MULTIPLY_ADD", position, name=_TO_LAMP)
    lost = 0
    for name, way, length in (
        (_SKY_SHARE, to_sky, _FAR),
        (_LAMP_SHARE, to_lamp, shader.vector("LENGTH", to_lamp)),
    ):
        way = shader.vector("NORMALIZE", way)
        is_hit = shader.node("Raycast", position, way, length, output="Is Hit")
        lost = shader.math("MULTIPLY_ADD", is_hit, 0, lost, name=name)
    catches = shader.node(
        "Attribute", attribute_name=_CATCHES, attribute_type="OBJECT", output="Fac"
    )
    return shader.math("SUBTRACT", 1, shader.math("MULTIPLY", lost, catches))


def set_catching(obj: Object, catches: bool) -> None:
    if obj.get(_CATCHES, 0) != catches:
        obj[_CATCHES] = float(catches)
        obj.update_tag(refresh={"OBJECT"})


class FrameLight:
    """One frame's light, about as it falls on level ground at a point [3]."""

    def __init__(self, depsgraph: Depsgraph, point: np.ndarray) -> None:
        sky = luminance(ambient_of(evaluated_scene(depsgraph).world))
        lamps = [each.lamp for each in lamps_in(depsgraph)]
        lights = [max(lamp.brightness_at(point) * lamp.way_from(point)[2], 0) for lamp in lamps]
        total = sky + sum(lights) + 1e-9
        self._shares = {_SKY_SHARE: sky / total, _LAMP_SHARE: 0.0}
        self._to_lamp = np.zeros(3), np.array(_UP)
        if lamps:
            lamp = lamps[int(np.argmax(lights))]
            self._shares[_LAMP_SHARE] = max(lights) / total * lamp.has_shadows
            self._to_lamp = np.full(3, -1), np.array(lamp.position)
            if lamp.kind == "SUN":
                self._to_lamp = np.zeros(3), _FAR * lamp.way_from(point)

    def put_into(self, material: Material) -> None:
        nodes = untyped(material.node_tree).nodes
        for name, share in self._shares.items():
            nodes[name].inputs[1].default_value = share
        for socket, value in zip(nodes[_TO_LAMP].inputs[1:], self._to_lamp, strict=False):
            socket.default_value = value
