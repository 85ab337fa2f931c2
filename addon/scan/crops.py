"""The objects that crop a scan."""

import numpy as np
from bpy.types import Object

from ...backend import Crop
from .identify import is_in_a_scene, is_scan, options_of
from .scan_options import TilesplatCrop


def crops_of(scan: Object) -> list[Crop]:
    """scan: evaluated. A crop whose object was deleted does nothing, and the panel says so."""
    return [
        Crop.placed(
            _world_matrix(crop, scan) @ _unit_box_to_bounds(crop.object),
            is_sphere=crop.shape == "SPHERE",
            keeps_inside=crop.keep == "INSIDE",
            softness=crop.softness,
        )
        for crop in options_of(scan).crops
        if crop.enabled and is_in_a_scene(crop.object)
    ]


def _world_matrix(crop: TilesplatCrop, scan: Object) -> np.ndarray:
    """[4, 4]. A duplicate shares the crop's object with the first scan, but has it where it is."""
    matrix = np.array(crop.object.matrix_world)
    parent = crop.object.parent
    if crop.is_attached and parent and parent != scan and is_scan(parent):
        return np.array(scan.matrix_world) @ np.linalg.pinv(np.array(parent.matrix_world)) @ matrix
    return matrix


def _unit_box_to_bounds(obj: Object) -> np.ndarray:
    """[4, 4], from the box between -1 and 1 to the object's bounds, in its own space."""
    if obj.type == "EMPTY":
        return np.diag([*[obj.empty_display_size] * 3, 1])
    corners = np.array(obj.bound_box)
    box = np.diag([*np.ptp(corners, axis=0) / 2, 1])
    box[:3, 3] = corners.mean(axis=0)
    return box
