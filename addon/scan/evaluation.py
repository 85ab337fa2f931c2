"""Where an object is, and its keyed settings, even if Blender does not evaluate it.

A crop's object, or a scan that nodes bring in, may be in an excluded collection, hidden from
renders, or in no scene at all. Blender then runs none of its keys, and its `matrix_world` is an
old one, or was never worked out.
"""

from functools import cached_property, partial
from typing import Any

import numpy as np
from bpy.types import Depsgraph, FCurve, Object
from bpy_extras.anim_utils import action_get_channelbag_for_slot
from mathutils import Euler, Matrix, Quaternion

from ..common.types import untyped
from .identify import original_of

# The starts of the names of an object's two rotations, the outer one first.
_PARTS = "delta_", ""


class Evaluation:
    def __init__(self, depsgraph: Depsgraph, frame: float | None = None) -> None:
        """frame: for what keys alone give at another time."""
        self._depsgraph = depsgraph
        scene = depsgraph.scene_eval
        assert scene
        self.frame = scene.frame_current_final if frame is None else frame
        self._is_now = frame is None

    @cached_property
    def _shown(self) -> set[Object]:
        """The originals of the objects that the depsgraph shows, and so evaluates."""
        return set(map(original_of, self._depsgraph.objects)) if self._is_now else set()

    def world_matrix(self, obj: Object) -> np.ndarray:
        """[4, 4]."""
        obj = original_of(obj)
        last_known = np.array(obj.evaluated_get(self._depsgraph).matrix_world)
        if obj in self._shown or (_is_rigged(obj) and not np.array_equal(last_known, np.eye(4))):
            return last_known
        return self.keyed_matrix(obj)

    def keyed_matrix(self, obj: Object) -> np.ndarray:
        """[4, 4], into the world, without the object's own constraints and drivers."""
        if obj.parent is None:
            return self._basis(obj)
        to_parent = np.array(obj.matrix_parent_inverse) @ self._basis(obj)
        return self.world_matrix(obj.parent) @ to_parent

    def value(self, owner: Any, name: str) -> Any:
        """A property of an object, or of its settings. A vector is a tuple."""
        value = getattr(owner, name)
        definition = owner.bl_rna.properties[name]
        values = list(value) if getattr(definition, "is_array", False) else [value]
        for curve in self._neglected_curves(original_of(owner.id_data)):
            if curve.data_path == owner.path_from_id(name):
                values[curve.array_index] = _as_value(curve.evaluate(self.frame), definition)
        return tuple(values) if getattr(definition, "is_array", False) else values[0]

    def _neglected_curves(self, obj: Object) -> list[FCurve]:
        animation = obj.animation_data
        keys = animation and action_get_channelbag_for_slot(animation.action, animation.action_slot)
        if not keys or obj in self._shown:
            return []
        return [curve for curve in keys.fcurves if not curve.mute]

    def _basis(self, obj: Object) -> np.ndarray:
        if not self._neglected_curves(obj):
            return np.array(obj.matrix_basis)
        value = partial(self.value, obj)
        if obj.rotation_mode == "QUATERNION":
            turns = (
                Quaternion(value(f"{part}rotation_quaternion")).normalized() for part in _PARTS
            )
        elif obj.rotation_mode == "AXIS_ANGLE":
            angle, *axis = value("rotation_axis_angle")
            turns = Quaternion(), Quaternion(axis, angle)
        else:
            eulers = (Euler(value(f"{part}rotation_euler"), obj.rotation_mode) for part in _PARTS)
            turns = (euler.to_quaternion() for euler in eulers)
        delta, turn = turns
        location = np.add(value("delta_location"), value("location")).tolist()
        scale = np.multiply(value("delta_scale"), value("scale")).tolist()
        return np.array(Matrix.LocRotScale(location, untyped(delta @ turn), scale))


def _as_value(number: float, definition: Any) -> object:
    """What a curve's value means for a property."""
    if definition.type == "BOOLEAN":
        return number > 0.5
    if definition.type == "ENUM":
        return min(definition.enum_items, key=lambda item: abs(item.value - number)).identifier
    number = min(max(number, definition.hard_min), definition.hard_max)
    return int(number) if definition.type == "INT" else number


def _is_rigged(obj: Object) -> bool:
    """Whether more than its parent and its own keys move it."""
    animation = obj.animation_data
    is_driven = bool(animation and (animation.drivers or animation.nla_tracks))
    return is_driven or bool(obj.constraints) or obj.parent_type != "OBJECT"
