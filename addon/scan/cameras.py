"""Training cameras as Blender's cameras."""

import bpy
import numpy as np
from bpy.types import Object, Scene
from mathutils import Matrix

from ...backend import Camera
from ...backend.model.bake import upright_turn
from ...backend.model.camera import FLIP_Y_AND_Z
from ...backend.model.splats import USUAL_UP
from .attributes import read_attributes
from .identify import cloud_of

# Blender's own default, in millimetres. Only its ratio to the focal length matters.
_SENSOR_WIDTH = 36
# Hundreds of cameras at Blender's usual size would hide the scan. A share of their spread.
_DISPLAY_SIZE = 0.04


def add_cameras(scene: Scene, cameras: list[Camera], scan: Object | None) -> None:
    """As the scan's children, so that they follow it. With no scan, they stand as one would."""
    to_parent = read_attributes(cloud_of(scan)).matrix if scan else upright_turn(USUAL_UP)
    poses = [
        to_parent @ np.linalg.pinv(camera.world_to_camera) @ FLIP_Y_AND_Z for camera in cameras
    ]
    spread = float(np.linalg.norm(np.std([pose[:3, 3] for pose in poses], axis=0)))
    collection = bpy.data.collections.new(f"{scan.name} Cameras" if scan else "Training Cameras")
    scene.collection.children.link(collection)
    for camera, pose in zip(cameras, poses, strict=True):
        lens = bpy.data.cameras.new(camera.name)
        lens.sensor_fit = "HORIZONTAL"
        lens.sensor_width = _SENSOR_WIDTH
        lens.lens = _SENSOR_WIDTH * camera.fx / camera.width
        lens.clip_start = camera.near
        lens.shift_x = (camera.width / 2 - camera.cx) / camera.width
        lens.shift_y = (camera.cy - camera.height / 2) / camera.width
        lens.display_size = _DISPLAY_SIZE * spread or 0.1
        obj = bpy.data.objects.new(camera.name, lens)
        obj.parent = scan
        obj.matrix_basis = Matrix(pose.tolist())
        collection.objects.link(obj)
