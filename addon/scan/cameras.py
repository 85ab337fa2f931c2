"""Training cameras as Blender's cameras."""

import math

import bpy
import numpy as np
from bpy.types import Object, Scene
from mathutils import Matrix

from ...backend import Camera
from ...backend.model.axes import upright_turn
from ...backend.model.camera import FLIP_Y_AND_Z, eyes_of, transformed
from ...backend.model.fisheye import fisheye_profile
from ...backend.model.traits import USUAL_UP, MapPlace
from .attributes import read_attributes
from .identify import cloud_of, is_local
from .pixel_shape import set_pixel_shape
from .record import record_of
from .training_pixels import take_training_pixels

# Blender's own default, in millimetres. Only its ratio to the focal length matters.
_SENSOR_WIDTH = 36
# Hundreds of cameras at Blender's usual size would hide the scan. A share of their spread.
_DISPLAY_SIZE = 0.04
# The clip range is at least Blender's own, and has room for a scan that is scaled up later.
_LEAST_FAR = 1000
_FAR_MARGIN = 10
# How far a scan is taken to reach while there is none.
_UNKNOWN_REACH = 10_000
# In pixels at the picture's edge. Focal lengths that differ by less are taken to be equal.
_UNSEEN_STRETCH = 0.05


def add_cameras(scene: Scene, cameras: list[Camera], scan: Object | None) -> None:
    """As the scan's children, so that they follow it. With no scan, they stand as one would.

    The scan takes its training pixels from them.
    """
    local = read_attributes(cloud_of(scan)) if scan else None
    site = record_of(scan).site if scan else None
    eyes = eyes_of(cameras)
    eyes -= (site.own_place if site else MapPlace()).origin_among(eyes)
    if scan and is_local(cloud_of(scan)):
        take_training_pixels(cloud_of(scan), cameras, eyes)
    to_parent = local.matrix if local else upright_turn(USUAL_UP)
    to_world = np.array(scan.matrix_world) @ to_parent if scan else to_parent
    # Blender ignores a camera's scale, so lengths are in the world's units.
    stretches = np.linalg.svd(to_world[:3, :3], compute_uv=False)
    reach = _UNKNOWN_REACH
    if local and len(local.splats):
        reach = math.sqrt(3) * (abs(local.splats.positions).max() + local.splats.scales.max())
    far = _FAR_MARGIN * stretches[0] * (reach + np.linalg.norm(eyes, axis=1).max())
    spread = float(np.linalg.norm(transformed(eyes, to_parent).std(axis=0)))

    collection = bpy.data.collections.new(f"{scan.name} Cameras" if scan else "Training Cameras")
    scene.collection.children.link(collection)
    for camera, eye in zip(cameras, eyes, strict=True):
        lens = _lens_for(camera, stretches[1])
        lens.clip_start = camera.near * stretches[2]
        lens.clip_end = max(far, _LEAST_FAR)
        lens.display_size = _DISPLAY_SIZE * spread or 0.1
        pose = np.eye(4)
        pose[:3, :3] = np.linalg.pinv(camera.world_to_camera[:3, :3])
        pose[:3, 3] = eye
        obj = bpy.data.objects.new(camera.name, lens)
        obj.parent = scan
        obj.matrix_basis = Matrix((to_parent @ pose @ FLIP_Y_AND_Z).tolist())
        collection.objects.link(obj)


def scan_for(cameras: list[Camera], scans: list[Object]) -> Object | None:
    """The only scan, or else the tile that is nearest to cameras with map coordinates."""
    if len(scans) == 1:
        return scans[0]
    middle = np.median(eyes_of(cameras), axis=0)
    distances: dict[Object | None, float] = {None: float(np.linalg.norm(middle))}
    for scan in scans:
        if site := record_of(scan).site:
            distances[scan] = float(np.linalg.norm(middle - site.own_place.origin))
    return min(distances, key=distances.__getitem__)


def has_unequal_focal_lengths(camera: Camera) -> bool:
    stretch = abs(camera.fx / camera.fy - 1) * camera.height / 2
    return stretch > _UNSEEN_STRETCH and not camera.equirectangular


def _lens_for(camera: Camera, scale: float) -> bpy.types.Camera:
    """scale: of the scan in the world."""
    lens = bpy.data.cameras.new(camera.name)
    lens.sensor_fit = "HORIZONTAL"
    lens.sensor_width = _SENSOR_WIDTH
    focal_length = _SENSOR_WIDTH * camera.fx / camera.width
    lens.lens = focal_length
    if camera.equirectangular:
        lens.type = "PANO"
        lens.panorama_type = "EQUIRECTANGULAR"
        lens.longitude_min = -camera.cx / camera.fx
        lens.longitude_max = (camera.width - camera.cx) / camera.fx
        lens.latitude_min = (camera.cy - camera.height) / camera.fy
        lens.latitude_max = camera.cy / camera.fy
        return lens

    tallness = camera.fx / camera.fy if has_unequal_focal_lengths(camera) else 1
    set_pixel_shape(lens, tallness)
    lens.shift_x = (camera.width / 2 - camera.cx) / camera.width
    below_centre = camera.cy - camera.height / 2
    lens.shift_y = below_centre * tallness / camera.width
    if camera.orthographic:
        lens.type = "ORTHO"
        lens.ortho_scale = scale * camera.width / camera.fx
    elif camera.fisheye:
        lens.type = "PANO"
        lens.panorama_type = "FISHEYE_LENS_POLYNOMIAL"
        lens.shift_y = below_centre / camera.height  # Cycles shifts a panorama by its own sides
        lens.fisheye_fov = 2 * fisheye_profile(camera.fisheye)[1][-1]
        # Cycles' polynomial is of millimetres on the sensor, and gives minus the angle.
        for power, term in enumerate((0, *camera.fisheye)):
            setattr(lens, f"fisheye_polynomial_k{power}", -term / focal_length**power)
    return lens
