"""What Blender itself draws of a scan. From 5.3 on it can draw splats, though with noise."""

import bpy
from bpy.types import Object, PointCloud

from ..common.types import untyped
from .identify import REST_POSITION, SIGNATURE, is_native_splat_object

# Not shadows: a scan that cast them would shut the user's lights out of a scanned room.
_TRACED_RAYS = "diffuse", "glossy", "transmission", "volume_scatter"
ALL_RAYS = "camera", "shadow", "raycast", *_TRACED_RAYS


def hide_from_blender(scan: Object) -> None:
    scan.display_type = "BOUNDS"
    # If any ray can see the points, Cycles spends seconds on them, though they have no size.
    _set_ray_visibility(scan, ALL_RAYS, False)


def is_traced(scan: Object) -> bool:
    """Whether Cycles' own splats stand for the scan in reflections and bounced light."""
    return is_native_splat_object(scan) and scan.visible_glossy


def set_traced(scan: Object, value: bool) -> None:
    if hasattr(scan.data, "type"):  # from 5.3 on
        if value:
            untyped(scan.data).type = "GAUSSIAN_SPLAT"
        _set_ray_visibility(scan, _TRACED_RAYS, value)


def adopt(cloud: PointCloud) -> None:
    """Make a scan of Blender's own splats."""
    from .attribute_arrays import read_array, write_array  # late, because they import numpy
    from .attributes import ensure_attribute, sign

    positions = read_array(cloud.attributes["position"])
    write_array(ensure_attribute(cloud, REST_POSITION, "FLOAT_VECTOR"), positions)
    sign(cloud)
    for obj in _objects_of(cloud):
        hide_from_blender(obj)
    cloud.update_tag()


def hand_back(cloud: PointCloud) -> None:
    """Let Blender draw the splats again."""
    for name in REST_POSITION, SIGNATURE:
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
