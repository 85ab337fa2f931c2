"""What Blender itself draws of a scan. From 5.3 on it can draw splats, though with noise."""

import bpy
from bpy.types import Object, PointCloud

from .identify import KEPT_OPACITY, REST_POSITION, SIGNATURE, TRAINING_PIXEL

ALL_RAYS = "camera", "shadow", "raycast", "diffuse", "glossy", "transmission", "volume_scatter"


def hide_from_blender(scan: Object) -> None:
    scan.display_type = "BOUNDS"
    # If any ray can see the points, Cycles spends seconds on them, though they have no size.
    _set_ray_visibility(scan, ALL_RAYS, False)


def adopt(cloud: PointCloud) -> None:
    """Make a scan of Blender's own splats."""
    from .attribute_arrays import read_array, write_array  # late, because they import numpy
    from .attributes import ensure_attribute, sign
    from .training_pixels import fix_training_pixel

    positions = read_array(cloud.attributes["position"])
    write_array(ensure_attribute(cloud, REST_POSITION, "FLOAT_VECTOR"), positions)
    sign(cloud)
    fix_training_pixel(cloud)
    for obj in _objects_of(cloud):
        hide_from_blender(obj)
    cloud.update_tag()


def hand_back(cloud: PointCloud) -> None:
    """Let Blender draw the splats again."""
    for name in REST_POSITION, SIGNATURE, KEPT_OPACITY, TRAINING_PIXEL:
        if name in cloud.attributes:
            cloud.attributes.remove(cloud.attributes[name])
    for obj in _objects_of(cloud):
        obj.display_type = "TEXTURED"
        _set_ray_visibility(obj, ALL_RAYS, True)


def _objects_of(cloud: PointCloud) -> list[Object]:
    return [obj for obj in bpy.data.objects if obj.data == cloud]


def _set_ray_visibility(scan: Object, rays: tuple[str, ...], value: bool) -> None:
    for ray in rays:
        setattr(scan, f"visible_{ray}", value)
