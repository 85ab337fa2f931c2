"""Make a scan's object."""

from collections.abc import Iterator
from contextlib import suppress

import bpy
import numpy as np
from bpy.types import Object
from mathutils import Matrix

from ...backend import SplatError, Splats
from ...backend.model.axes import up_for_ply
from ...backend.model.linked import StandIn
from ...backend.model.siting import Site, site_among
from ..common.types import Context
from .attributes import stored_matrix, write_attributes
from .evaluation import Evaluation
from .extras import from_extras, write_users_values
from .identify import cloud_of, is_scan, options_of
from .links import link_to
from .native import hide_from_blender
from .record import FileRecord, record_of, set_record


def add_scan_object(context: Context, splats: Splats, name: str) -> Object:
    """Upright, selected and active."""
    cloud = bpy.data.pointclouds.new(name)
    write_attributes(cloud, splats.in_srgb())
    values, columns = from_extras(len(splats), splats.extras)
    write_users_values(cloud, [values])
    if isinstance(splats, StandIn):
        link_to(cloud, splats)
    scan = bpy.data.objects.new(name, cloud)
    site, matrix = site_among(splats.traits, _surveyed_scans(context))
    if splats.traits.source.format == "gltf" and site is None:  # as Blender's own importer does
        matrix[:3, :3] /= context.scene.unit_settings.scale_length
    scan.matrix_basis = Matrix(matrix.tolist())
    set_record(scan, FileRecord(splats.traits.comments, columns, site))
    options = options_of(scan)
    options.antialiased = splats.antialiased
    options.file_up = up_for_ply(splats.traits)
    hide_from_blender(scan)
    context.collection.objects.link(scan)
    context.view_layer.update()
    scan.select_set(True)
    context.view_layer.objects.active = scan
    if getattr(context.space_data, "local_view", None):
        scan.local_view_set(context.space_data, True)
    return scan


def _surveyed_scans(context: Context) -> Iterator[tuple[Site, np.ndarray]]:
    """Each with the matrix [4, 4] from its splats into the world."""
    evaluation = Evaluation(context.evaluated_depsgraph_get())
    for scan in filter(is_scan, context.scene.objects):
        if site := record_of(scan).site:
            with suppress(SplatError):  # a broken one shows no place
                yield site, evaluation.world_matrix(scan) @ stored_matrix(cloud_of(scan))


def deselect_all(context: Context) -> None:
    for obj in context.selected_objects:
        obj.select_set(False)


def reparent(child: Object, parent: Object | None) -> None:
    """The child stays where it is in the world."""
    world_matrix = child.matrix_world.copy()
    child.parent = parent
    child.matrix_world = world_matrix
