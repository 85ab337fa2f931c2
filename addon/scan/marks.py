"""How a scan is told from any other point cloud."""

from typing import Any

import bpy

# Where each splat stood when it was imported: see backend/applied.py.
REST_POSITION = "tilesplat:rest_position"


def is_scan(thing: Any) -> bool:
    return thing.type == "POINTCLOUD" and REST_POSITION in thing.data.attributes


def file_has_scans() -> bool:
    return any(each.users and REST_POSITION in each.attributes for each in bpy.data.pointclouds)


def is_convertible(thing: Any) -> bool:
    """Whether it is what Blender's own PLY import makes of a scan."""
    if thing.type == "MESH":
        return any(name.endswith("rot_0") for name in thing.data.attributes.keys())  # noqa: SIM118
    return (
        thing.type == "POINTCLOUD"
        and "radiance:base" in thing.data.attributes
        and not is_scan(thing)
    )
