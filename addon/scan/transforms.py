"""Where an object is, even if Blender does not evaluate it.

A crop's object may be in an excluded collection, hidden from renders, or in no scene at all, as
when its scan is linked. Its `matrix_world` is then an old one, or was never worked out.
"""

from functools import cached_property

import numpy as np
from bpy.types import Depsgraph, Object
from bpy_extras.anim_utils import action_get_channelbag_for_slot
from mathutils import Euler, Matrix, Quaternion

from ..common.types import untyped
from .identify import original_of


class Transforms:
    def __init__(self, depsgraph: Depsgraph) -> None:
        self._depsgraph = depsgraph
        scene = depsgraph.scene_eval
        assert scene
        self._frame = scene.frame_current_final

    @cached_property
    def _shown(self) -> set[Object]:
        """The originals of the objects that the depsgraph shows, and so evaluates."""
        return set(map(original_of, self._depsgraph.objects))

    def world_matrix(self, obj: Object) -> np.ndarray:
        """[4, 4]."""
        obj = original_of(obj)
        last_known = np.array(obj.evaluated_get(self._depsgraph).matrix_world)
        if obj in self._shown or (_is_rigged(obj) and not np.array_equal(last_known, np.eye(4))):
            return last_known
        if obj.parent is None:
            return self._basis(obj)
        return self.world_matrix(obj.parent) @ self.local_matrix(obj)

    def local_matrix(self, obj: Object) -> np.ndarray:
        """[4, 4], in the space of its parent, or of the parent that it had."""
        return np.array(obj.matrix_parent_inverse) @ self._basis(obj)

    def _basis(self, obj: Object) -> np.ndarray:
        obj = original_of(obj)
        if obj in self._shown:
            return np.array(obj.evaluated_get(self._depsgraph).matrix_basis)
        animation = obj.animation_data
        keys = animation and action_get_channelbag_for_slot(animation.action, animation.action_slot)
        if not keys:
            return np.array(obj.matrix_basis)

        def keyed(name: str) -> list[float]:
            values = list(getattr(obj, name))
            for curve in keys.fcurves:
                if curve.data_path == name and not curve.mute:
                    values[curve.array_index] = curve.evaluate(self._frame)
            return values

        if obj.rotation_mode == "QUATERNION":
            rotation = Quaternion(keyed("rotation_quaternion")).normalized()
        elif obj.rotation_mode == "AXIS_ANGLE":
            angle, *axis = keyed("rotation_axis_angle")
            rotation = Quaternion(axis, angle)
        else:
            rotation = Euler(keyed("rotation_euler"), obj.rotation_mode)
        return np.array(Matrix.LocRotScale(keyed("location"), untyped(rotation), keyed("scale")))


def _is_rigged(obj: Object) -> bool:
    """Whether more than its parent and its own keys move it."""
    animation = obj.animation_data
    is_driven = bool(animation and (animation.drivers or animation.nla_tracks))
    return is_driven or bool(obj.constraints) or obj.parent_type != "OBJECT"
