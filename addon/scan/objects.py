"""Make a scan's object, and find the scans of an evaluated scene."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import bpy
import numpy as np

from ...backend import Instance, Splats
from .attributes import read_attributes, write_attributes
from .marks import is_scan

_RAYS = "camera", "diffuse", "glossy", "transmission", "volume_scatter", "shadow", "raycast"


class PlacedScan(NamedTuple):
    owner: Any  # the original object that shows or hides it: itself, or what instances it
    instance: Instance


def add_scan_object(context: Any, splats: Splats, name: str) -> Any:
    cloud = bpy.data.pointclouds.new(name)
    write_attributes(cloud, splats)
    scan = bpy.data.objects.new(name, cloud)
    scan.rotation_euler.x = -math.pi / 2  # scans have -Y up
    scan.display_type = "BOUNDS"
    # If any ray can see the points, Cycles spends seconds on them, though they have no size.
    for ray in _RAYS:
        setattr(scan, f"visible_{ray}", False)
    context.collection.objects.link(scan)
    return scan


def owner_of(entry: Any) -> Any:
    """entry: an item of depsgraph.object_instances."""
    return (entry.parent if entry.is_instance else entry.object).original


def placed_scans(depsgraph: Any, read: Callable[[Any], Instance] | None = None) -> list[PlacedScan]:
    """What the viewport and F12 both draw.

    read: gives the data of an item of depsgraph.object_instances, for a caller that has a cache.
    """
    read = read or (lambda entry: read_attributes(entry.object.data))
    placed, by_data = [], {}
    for entry in depsgraph.object_instances:
        if entry.show_self and is_scan(entry.object):
            key = entry.object.data.as_pointer()
            local = by_data[key] = by_data.get(key) or read(entry)
            matrix = np.array(entry.matrix_world) @ local.matrix
            placed.append(PlacedScan(owner_of(entry), Instance(local.splats, matrix)))
    return placed
