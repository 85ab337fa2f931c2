"""Make a scan's object, and find the scans of an evaluated scene."""

from collections.abc import Callable
from typing import Any, NamedTuple

import bpy
import numpy as np
from mathutils import Matrix

from ...backend import Instance, SplatError, Splats
from ...backend.bake import baked, upright_turn
from ...backend.splats import USUAL_UP, Traits, join
from .attributes import read_attributes, write_attributes
from .marks import is_scan

_RAYS = "camera", "diffuse", "glossy", "transmission", "volume_scatter", "shadow", "raycast"


class PlacedScan(NamedTuple):
    owner: Any  # the original object that shows or hides it: itself, or what instances it
    instance: Instance


def add_scan_object(context: Any, splats: Splats, name: str) -> Any:
    """Upright, selected and active."""
    cloud = bpy.data.pointclouds.new(name)
    write_attributes(cloud, splats.in_srgb())
    scan: Any = bpy.data.objects.new(name, cloud)
    scan.matrix_basis = Matrix(upright_turn(splats.traits.up).tolist())
    scan.tilesplat.antialiased, scan.tilesplat.file_up = splats.antialiased, splats.traits.up
    scan.display_type = "BOUNDS"
    # If any ray can see the points, Cycles spends seconds on them, though they have no size.
    for ray in _RAYS:
        setattr(scan, f"visible_{ray}", False)
    context.collection.objects.link(scan)
    context.view_layer.update()
    scan.select_set(True)
    context.view_layer.objects.active = scan
    if getattr(context.space_data, "local_view", None):
        scan.local_view_set(context.space_data, True)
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
            placed.append(
                PlacedScan(
                    owner_of(entry),
                    Instance(local.splats, matrix, entry.object.original.tilesplat.antialiased),
                )
            )
    return placed


def selected_as_one(context: Any) -> Splats:
    """The selected scans as they stand in the world, less the turn that stood them up."""
    placed = [
        each for each in placed_scans(context.evaluated_depsgraph_get()) if each.owner.select_get()
    ]
    if not placed:
        raise SplatError("Select the scans to export")
    ups = {tuple(each.owner.tilesplat.file_up) for each in placed}
    up = ups.pop() if len(ups) == 1 else USUAL_UP
    to_file = upright_turn(up).T
    instances = [each.instance for each in placed]
    splats = join([baked(each.splats, to_file @ each.matrix) for each in instances])
    antialiased = bool(max(instances, key=lambda each: len(each.splats)).antialiased)
    mixed = any(each.antialiased != antialiased for each in instances)
    notes = ("A file has one anti-aliasing flag, so all have the largest scan's",) * mixed
    return splats.replace(traits=Traits(antialiased, up, notes=notes))
