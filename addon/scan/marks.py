"""How a scan is told from any other point cloud."""

from typing import Any

import bpy

# Where each splat stood when it was imported: see backend/maths/applied.py.
REST_POSITION = "tilesplat:rest_position"
# On the points of a linked scan.
STAND_IN = "tilesplat:stand_in"
# On its point cloud: what holds the path.
FILE_KEY = "tilesplat_file"
# On any scan's point cloud: see selection.py.
SELECTION_KEY = "tilesplat_selection"


def is_scan(thing: Any) -> bool:
    return thing.type == "POINTCLOUD" and REST_POSITION in thing.data.attributes


def is_linked(thing: Any) -> bool:
    return is_scan(thing) and STAND_IN in thing.data.attributes


def is_in_a_scene(thing: Any | None) -> bool:
    """Deleting an object leaves it in the file for as long as a scan refers to it."""
    return thing is not None and bool(thing.original.users_collection)


def file_has_scans() -> bool:
    return any(each.users and REST_POSITION in each.attributes for each in bpy.data.pointclouds)


def is_blenders_own(thing: Any) -> bool:
    """Whether Blender 5.3 can draw it as splats."""
    return thing.type == "POINTCLOUD" and getattr(thing.data, "type", "") == "GAUSSIAN_SPLAT"


def scan_in_hand(context: Any) -> Any | None:
    """The active scan, or the one whose crop or proxy is active."""
    thing = context.object
    if thing and not is_scan(thing) and thing.parent and is_scan(thing.parent):
        options = thing.parent.tilesplat
        if thing == options.proxy or any(crop.object == thing for crop in options.crops):
            return thing.parent
    return thing if thing and is_scan(thing) else None


def is_convertible(thing: Any) -> bool:
    """Whether it is what Blender's own PLY import makes of a scan."""
    if thing.type == "MESH":
        return any(name.endswith("rot_0") for name in thing.data.attributes.keys())  # noqa: SIM118
    return (
        thing.type == "POINTCLOUD"
        and "radiance:base" in thing.data.attributes
        and not is_scan(thing)
    )
