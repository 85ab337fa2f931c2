"""Training cameras as Blender's cameras."""

from typing import Any

import bpy
import numpy as np
from mathutils import Matrix

from ...backend import Camera
from ...backend.model.bake import upright_turn
from ...backend.model.camera import FLIP_Y_AND_Z
from ...backend.model.splats import USUAL_UP
from .attributes import read_attributes

# Blender's own default, in millimetres. Only its ratio to the focal length matters.
_SENSOR_WIDTH = 36
# Hundreds of cameras at Blender's usual size would hide the scan. A share of their spread.
_DISPLAY_SIZE = 0.04


def add_cameras(context: Any, cameras: list[Camera], scan: Any | None) -> None:
    """As the scan's children, so that they follow it. With no scan, they stand as one would."""
    to_parent = read_attributes(scan.data).matrix if scan else upright_turn(USUAL_UP)
    poses = [to_parent @ np.linalg.pinv(each.world_to_camera) @ FLIP_Y_AND_Z for each in cameras]
    spread = float(np.linalg.norm(np.std([pose[:3, 3] for pose in poses], axis=0)))
    collection = bpy.data.collections.new(f"{scan.name} Cameras" if scan else "Training Cameras")
    context.scene.collection.children.link(collection)
    for camera, pose in zip(cameras, poses, strict=True):
        lens: Any = bpy.data.cameras.new(camera.name)
        lens.sensor_fit, lens.sensor_width = "HORIZONTAL", _SENSOR_WIDTH
        lens.lens, lens.clip_start = _SENSOR_WIDTH * camera.fx / camera.width, camera.near
        lens.shift_x = (camera.width / 2 - camera.cx) / camera.width
        lens.shift_y = (camera.cy - camera.height / 2) / camera.width
        lens.display_size = _DISPLAY_SIZE * spread or 0.1
        thing = bpy.data.objects.new(camera.name, lens)
        thing.parent, thing.matrix_basis = scan, Matrix(pose.tolist())
        collection.objects.link(thing)
