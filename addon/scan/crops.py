"""The objects that crop a scan."""

import numpy as np
from bpy.types import Object

from ...backend import Crop
from .evaluation import Evaluation
from .identify import is_in_a_scene, is_scan, options_of, original_of
from .scan_options import TilesplatCrop


def crops_of(scan: Object, evaluation: Evaluation) -> list[Crop]:
    """scan: evaluated. A crop whose object was deleted does nothing, and the panel says so."""
    return [
        Crop.placed(
            _world_matrix(crop, scan, evaluation) @ _unit_box_to_bounds(crop.object),
            is_sphere=evaluation.value(crop, "shape") == "SPHERE",
            keeps_inside=evaluation.value(crop, "keep") == "INSIDE",
            softness=evaluation.value(crop, "softness"),
        )
        for crop in options_of(scan).crops
        if evaluation.value(crop, "enabled") and is_in_a_scene(crop.object)
    ]


def _world_matrix(crop: TilesplatCrop, scan: Object, evaluation: Evaluation) -> np.ndarray:
    """[4, 4]. A duplicate shares the crop's object with the first scan, but has it where it is."""
    obj = original_of(crop.object)
    matrix = evaluation.world_matrix(obj)
    if crop.is_attached and obj.parent and obj.parent != original_of(scan) and is_scan(obj.parent):
        to_first_scan = np.linalg.pinv(evaluation.world_matrix(obj.parent))
        return evaluation.world_matrix(scan) @ to_first_scan @ matrix
    return matrix


def _unit_box_to_bounds(obj: Object) -> np.ndarray:
    """[4, 4], from the box between -1 and 1 to the object's bounds, in its own space."""
    if obj.type == "EMPTY":
        return np.diag([*[obj.empty_display_size] * 3, 1])
    corners = np.array(obj.bound_box)
    box = np.diag([*np.ptp(corners, axis=0) / 2, 1])
    box[:3, 3] = corners.mean(axis=0)
    return box
