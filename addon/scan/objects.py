"""Make a scan's object, and find the scans of an evaluated scene."""

from collections.abc import Callable
from typing import Any, NamedTuple

import bpy
import numpy as np
from mathutils import Matrix

from ...backend import Grade, Instance, SplatError, Splats
from ...backend.model.bake import as_drawn, baked, upright_turn
from ...backend.model.linked import LinkedScan
from ...backend.model.splats import USUAL_UP, Traits, join
from .attributes import read_attributes, write_attributes
from .crops import crops_of
from .links import link_to
from .marks import is_scan
from .native import hide_from_blender

# Tells a scan from the others, and is the same at another time of the same frame.
type Key = tuple[int, int, tuple[int, ...]]


class PlacedScan(NamedTuple):
    owner: Any  # the original object that shows or hides it: itself, or what instances it
    instance: Instance
    local: Instance  # its data, in the object's space
    key: Key
    is_holdout: bool
    is_indirect: bool  # its collection is set to Indirect Only


def add_scan_object(context: Any, splats: Splats, name: str) -> Any:
    """Upright, selected and active."""
    cloud = bpy.data.pointclouds.new(name)
    write_attributes(cloud, splats.in_srgb())
    if isinstance(splats, LinkedScan):
        link_to(cloud, splats.path)
    scan: Any = bpy.data.objects.new(name, cloud)
    scan.matrix_basis = Matrix(upright_turn(splats.traits.up).tolist())
    scan.tilesplat.antialiased, scan.tilesplat.file_up = splats.antialiased, splats.traits.up
    hide_from_blender(scan)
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


def placed_scans(
    depsgraph: Any, read: Callable[[Key, Any], Instance] | None = None
) -> list[PlacedScan]:
    """What the viewport and F12 both draw.

    read: gives an evaluated point cloud's data, for a caller that has a cache.
    """
    read = read or (lambda _, cloud: read_attributes(cloud))
    placed, by_data, layer = [], {}, depsgraph.view_layer_eval
    for entry in depsgraph.object_instances:
        if not (entry.show_self and is_scan(entry.object)):
            continue
        owner, original, cloud = owner_of(entry), entry.object.original, entry.object.data
        key = owner.session_uid, original.session_uid, tuple(entry.persistent_id)
        local = by_data[cloud.as_pointer()] = by_data.get(cloud.as_pointer()) or read(key, cloud)
        thing, to_world = original.evaluated_get(depsgraph), np.array(entry.matrix_world)
        crops = crops_of(thing)
        if crops and owner != original:  # an instance of an object takes its crops along
            crops = [
                crop.through(np.array(thing.matrix_world) @ np.linalg.pinv(to_world))
                for crop in crops
            ]
        options = thing.tilesplat
        grade = Grade(options.exposure, tuple(options.tint), options.saturation, options.opacity)
        instance = Instance(
            local.splats, to_world @ local.matrix, options.antialiased, grade, tuple(crops)
        )
        shown = owner.evaluated_get(depsgraph)
        is_holdout = thing.is_holdout or shown.is_holdout or shown.holdout_get(view_layer=layer)
        is_indirect = shown.indirect_only_get(view_layer=layer)
        placed.append(PlacedScan(owner, instance, local, key, is_holdout, is_indirect))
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
    splats = join([baked(as_drawn(each), to_file @ each.matrix) for each in instances])
    antialiased = bool(max(instances, key=lambda each: len(each.splats)).antialiased)
    mixed = any(each.antialiased != antialiased for each in instances)
    notes = ("A file has one anti-aliasing flag, so all have the largest scan's",) * mixed
    return splats.replace(traits=Traits(antialiased, up, notes=notes))
