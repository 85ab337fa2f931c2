"""Make a scan's object, and make one scan of the selected ones."""

import bpy
from bpy.types import Object
from mathutils import Matrix

from ...backend import SplatError, Splats
from ...backend.model.bake import as_drawn, baked, upright_turn
from ...backend.model.linked import NOT_EDITABLE, LinkedScan
from ...backend.model.splats import USUAL_UP, Traits, join
from ..common.types import Context
from .attributes import write_attributes
from .identify import options_of
from .links import link_to
from .native import hide_from_blender
from .placed import scans_in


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


def selected_as_one(context: Context) -> Splats:
    """The selected scans as they stand in the world, less the turn that stood them up."""
    placed, broken = scans_in(context.evaluated_depsgraph_get())
    selected = [scan for scan in placed if scan.owner.select_get()]
    problems = [problem for owner, problem in broken.items() if owner.select_get()]
    if not selected:
        raise SplatError(". ".join(problems) or "Select the scans to export")
    for scan in selected:
        if isinstance(scan.instance.splats, LinkedScan):
            raise SplatError(f"'{scan.owner.name}': {NOT_EDITABLE}")
    ups = {tuple(options_of(scan.owner).file_up) for scan in selected}
    up = ups.pop() if len(ups) == 1 else USUAL_UP
    to_file = upright_turn(up).T
    instances = [scan.instance for scan in selected]
    parts = [baked(as_drawn(instance).splats, to_file @ instance.matrix) for instance in instances]
    largest = max(instances, key=lambda instance: len(instance.splats))
    antialiased = bool(largest.antialiased)
    notes = [f"{problem}, so it was left out" for problem in problems]
    if any(instance.antialiased != antialiased for instance in instances):
        notes.append("A file has one anti-aliasing flag, so all have the largest scan's")
    return join(parts).replace(traits=Traits(antialiased, up, notes=tuple(notes)))
