"""Make and place the objects that stand for scans."""

import bpy
import numpy as np
from bpy.types import Collection, Mesh, Object
from mathutils import Matrix

from ..common.types import cycles_of, untyped
from ..scan.native import ALL_RAYS
from .journal import Journal


def add_stand_in(mesh: Mesh, collection: Collection, journal: Journal, *rays: str) -> Object:
    """An object that only those rays see. EEVEE's light probes count as glossy ones."""
    obj = journal.temporary(bpy.data.objects.new(".Tilesplat", mesh))
    for ray in ALL_RAYS:
        setattr(obj, f"visible_{ray}", ray in rays)
    obj.hide_probe_sphere = obj.hide_probe_plane = "glossy" not in rays
    obj.hide_probe_volume = obj.hide_viewport = obj.hide_select = True
    obj.lineart.usage = "EXCLUDE"
    if cycles := cycles_of(obj):
        cycles.use_deform_motion = False
    collection.objects.link(obj)
    return obj


def keep_apart(mesh: Mesh, collection: Collection, journal: Journal) -> None:
    """Give it a second user, which has no size. Cycles then keeps it out of the scene's own tree.

    Rays that cannot see it would otherwise still search its triangles.
    """
    add_stand_in(mesh, collection, journal, "glossy").scale = 0, 0, 0


def follow(obj: Object, owner: Object | None, matrix: np.ndarray) -> None:
    """So that it moves with a scan while the shutter is open. matrix: [4, 4], in the owner's axes.

    By a constraint, because an owner may instance its children.
    """
    follower = untyped(obj.constraints[0] if obj.constraints else obj.constraints.new("CHILD_OF"))
    follower.target = owner
    follower.set_inverse_pending = False
    follower.inverse_matrix = Matrix(matrix.tolist())
