"""A scene's lamps and its world's light, as far as they can be told without rendering."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from bpy.types import Depsgraph, Object, World
from mathutils import Matrix

from ...backend.model.adjustments import Rgb
from ...backend.model.lamps import Lamp
from ..common.types import untyped
from .placed import PlacedScan, object_and_owner

# From Blender's strength to Lamp.light. A matte surface spreads its light by 1 / pi, a bulb shines
# into 4 pi, and a panel's brightest direction gets 1 / pi of its power.
_UNITS = {"SUN": 1 / math.pi, "AREA": 1 / math.pi**2}
_BULB_UNIT = 1 / (4 * math.pi**2)
# Stands for a world's texture, which would take seconds to average.
_TEXTURE = 0.7, 0.7, 0.7


class PlacedLamp(NamedTuple):
    owner: Object  # see PlacedScan
    lamp: Lamp


def lamps_in(depsgraph: Depsgraph) -> list[PlacedLamp]:
    """Those that are on."""
    found = []
    for entry in depsgraph.object_instances:
        if entry.object and entry.object.type == "LIGHT":
            obj, owner = object_and_owner(entry)
            found.append(PlacedLamp(owner, _lamp_of(obj, entry.matrix_world)))
    return [each for each in found if any(each.lamp.light)]


def ambient_of(world: World | None) -> Rgb:
    """About the light that it gives a white surface in the open."""
    nodes = untyped(world.node_tree).nodes if world and world.node_tree else ()
    lights = [np.zeros(3)]
    for node in nodes:
        if node.type in {"BACKGROUND", "EMISSION"} and node.outputs[0].is_linked:
            colour, strength, *_ = node.inputs
            shade = _TEXTURE if colour.is_linked else colour.default_value[:3]
            lights.append(np.multiply(shade, strength.default_value))
        elif node.type == "GROUP":
            lights.append(np.array(_TEXTURE))
    red, green, blue = np.max(lights, axis=0).tolist()
    return red, green, blue


def lack_of_light(scans: Iterable[PlacedScan], has_lamps: bool, ambient: Rgb) -> str:
    """What to do about a scan that waits for light that the scene has not got. Else empty."""
    for scan in scans:
        is_lit_by_world = scan.lighting.mode == "SCENE" and any(ambient)
        if scan.lighting.is_relit and not (has_lamps or is_lit_by_world):
            return f"No lamp lights '{scan.source.name}'. Add one, or set its Light to Captured"
    return ""


def too_hazy(scan: PlacedScan) -> str:
    return (
        f"'{scan.source.name}' is too hazy to have a surface, so it keeps its captured light and "
        "has no shadows. Use its Look to match it to the scene"
    )


def _lamp_of(obj: Object, matrix: Matrix) -> Lamp:
    data = untyped(obj.data)
    light = np.array(data.color) * data.energy * 2**data.exposure
    if data.use_temperature:
        light *= np.array(data.temperature_color)
    if not data.normalize:
        light *= data.area(matrix_world=matrix)
    size = {"SUN": 0, "AREA": getattr(data, "size", 0) / 2}.get(data.type, data.shadow_soft_size)
    cone = -1.0, -1.0
    if data.type == "SPOT":
        edge = math.cos(data.spot_size / 2)
        cone = edge, edge + (1 - edge) * data.spot_blend
    return Lamp(
        kind=data.type,
        position=untyped(matrix.translation[:]),
        direction=(-untyped(matrix.col)[2].xyz.normalized())[:],
        light=untyped(tuple((light * _UNITS.get(data.type, _BULB_UNIT)).tolist())),
        size=size,
        cone=cone,
        has_shadows=data.use_shadow,
    )
