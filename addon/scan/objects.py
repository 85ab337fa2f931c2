"""Make a scan's object, and find the scans of an evaluated scene."""

from collections.abc import Callable
from typing import NamedTuple

import bpy
import numpy as np
from bpy.types import Depsgraph, DepsgraphObjectInstance, Object, PointCloud
from mathutils import Matrix

from ...backend import Grade, Instance, SplatError, Splats
from ...backend.model.bake import as_drawn, baked, upright_turn
from ...backend.model.linked import LinkedScan
from ...backend.model.splats import USUAL_UP, Traits, join
from ..common.types import Context, untyped
from .attributes import read_attributes, write_attributes
from .crops import crops_of
from .identify import cloud_of, is_scan, options_of, original_of
from .links import link_to
from .native import hide_from_blender


class ScanKey(NamedTuple):
    """Tells a placed scan from the others, and is the same at another time of the same frame."""

    owner_uid: int
    object_uid: int
    persistent_id: tuple[int, ...]


class PlacedScan(NamedTuple):
    """One copy of a scan in an evaluated scene."""

    owner: Object  # the original object that shows or hides it: itself, or what instances it
    instance: Instance  # in the world, with its grade and its crops
    local: Instance  # its data, in the object's space
    key: ScanKey
    is_holdout: bool
    is_indirect: bool  # its collection is set to Indirect Only
    source: Object  # the original scan
    owner_matrix: np.ndarray  # [4, 4], into the world


def add_scan_object(context: Context, splats: Splats, name: str) -> Object:
    """Upright, selected and active."""
    cloud = bpy.data.pointclouds.new(name)
    write_attributes(cloud, splats.in_srgb())
    if isinstance(splats, LinkedScan):
        link_to(cloud, splats.path)
    scan = bpy.data.objects.new(name, cloud)
    scan.matrix_basis = Matrix(upright_turn(splats.traits.up).tolist())
    options = options_of(scan)
    options.antialiased = splats.antialiased
    options.file_up = splats.traits.up
    hide_from_blender(scan)
    context.collection.objects.link(scan)
    context.view_layer.update()
    scan.select_set(True)
    context.view_layer.objects.active = scan
    if getattr(context.space_data, "local_view", None):
        scan.local_view_set(context.space_data, True)
    return scan


def deselect_all(context: Context) -> None:
    for obj in context.selected_objects:
        obj.select_set(False)


def reparent(child: Object, parent: Object | None) -> None:
    """The child stays where it is in the world."""
    world_matrix = child.matrix_world.copy()
    child.parent = parent
    child.matrix_world = world_matrix


def object_and_owner(entry: DepsgraphObjectInstance) -> tuple[Object, Object]:
    """The evaluated object, and the original that shows or hides it: see PlacedScan."""
    obj = entry.object
    assert obj
    return obj, original_of(entry.parent or obj if entry.is_instance else obj)


def placed_scans(
    depsgraph: Depsgraph,
    read: Callable[[ScanKey, PointCloud], Instance] = lambda _, cloud: read_attributes(cloud),
) -> list[PlacedScan]:
    """What the viewport and F12 both draw.

    read: gives an evaluated point cloud's data, for a caller that has a cache.
    """
    placed = []
    data_by_address: dict[int, Instance] = {}
    layer = depsgraph.view_layer_eval
    for entry in depsgraph.object_instances:
        if not (entry.show_self and entry.object and is_scan(entry.object)):
            continue
        obj, owner = object_and_owner(entry)
        original = original_of(obj)
        key = ScanKey(owner.session_uid, original.session_uid, tuple(untyped(entry.persistent_id)))
        cloud = cloud_of(obj)
        if cloud.as_pointer() not in data_by_address:
            data_by_address[cloud.as_pointer()] = read(key, cloud)
        local = data_by_address[cloud.as_pointer()]
        scan = original.evaluated_get(depsgraph)
        to_world = np.array(entry.matrix_world)
        instance = _in_world(local, scan, to_world, owner != original)
        shown = owner.evaluated_get(depsgraph)
        is_holdout = scan.is_holdout or shown.is_holdout or shown.holdout_get(view_layer=layer)
        is_indirect = shown.indirect_only_get(view_layer=layer)
        owner_matrix = np.array(shown.matrix_world) if entry.is_instance else to_world
        placed.append(
            PlacedScan(owner, instance, local, key, is_holdout, is_indirect, original, owner_matrix)
        )
    return placed


def _in_world(local: Instance, scan: Object, to_world: np.ndarray, is_instanced: bool) -> Instance:
    """scan: evaluated. to_world: [4, 4], of this copy of it."""
    crops = crops_of(scan)
    if crops and is_instanced:  # it takes its crops along
        back_to_scan = np.array(scan.matrix_world) @ np.linalg.pinv(to_world)
        crops = [crop.through(back_to_scan) for crop in crops]
    options = options_of(scan)
    grade = Grade(options.exposure, tuple(options.tint), options.saturation, options.opacity)
    return Instance(local.splats, to_world @ local.matrix, options.antialiased, grade, tuple(crops))


def selected_as_one(context: Context) -> Splats:
    """The selected scans as they stand in the world, less the turn that stood them up."""
    placed = placed_scans(context.evaluated_depsgraph_get())
    selected = [scan for scan in placed if scan.owner.select_get()]
    if not selected:
        raise SplatError("Select the scans to export")
    ups = {tuple(options_of(scan.owner).file_up) for scan in selected}
    up = ups.pop() if len(ups) == 1 else USUAL_UP
    to_file = upright_turn(up).T
    instances = [scan.instance for scan in selected]
    parts = [baked(as_drawn(instance).splats, to_file @ instance.matrix) for instance in instances]
    largest = max(instances, key=lambda instance: len(instance.splats))
    antialiased = bool(largest.antialiased)
    notes = ()
    if any(instance.antialiased != antialiased for instance in instances):
        notes = ("A file has one anti-aliasing flag, so all have the largest scan's",)
    return join(parts).replace(traits=Traits(antialiased, up, notes=notes))
