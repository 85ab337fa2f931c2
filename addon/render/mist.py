"""The Mist pass, which tells how much of an edge's pixel a mesh covers."""

from typing import NamedTuple

import bpy
from bpy.types import Scene, World

from .journal import Journal

_EXPONENTS = {"QUADRATIC": 2.0, "LINEAR": 1.0, "INVERSE_QUADRATIC": 0.5}


class MistCurve(NamedTuple):
    start: float
    span: float
    exponent: float


def mist_curve(scene: Scene) -> MistCurve | None:
    if scene.world is None:
        return None
    mist = scene.world.mist_settings
    return MistCurve(mist.start, mist.depth, _EXPONENTS[mist.falloff])


def set_own_mist(scene: Scene, journal: Journal) -> None:
    """Make its range cover all that the camera sees."""
    journal.assign(scene, world=scene.world or journal.temporary(_black_world()))
    # Just short of the far plane, where EEVEE's world is. The square root keeps near ones precise.
    span = 0.99 * getattr(scene.camera.data, "clip_end", 1000)
    journal.assign(scene.world.mist_settings, start=0, depth=span, falloff="INVERSE_QUADRATIC")


def _black_world() -> World:
    """Looks like no world at all, and has mist settings."""
    world = bpy.data.worlds.new(".Tilesplat")
    world.node_tree.nodes.clear()
    world.color = 0, 0, 0
    return world
