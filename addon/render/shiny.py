"""The triangles of an evaluated scene that may be mirrors."""

from functools import cache

import numpy as np
from bpy.types import Depsgraph, Material, Mesh, Object

from ...backend.model.camera import transformed
from ..common.types import untyped
from ..scan.attribute_arrays import read_array
from ..scan.identify import original_of
from .survey import Trait, survey

# A mesh with more faces is seldom flat, and slow to read. The total bounds a scene of instances.
_MOST_FACES, _MOST_TRIANGLES = 5_000, 200_000


def shiny_triangles(depsgraph: Depsgraph) -> np.ndarray:
    """[F, 3, 3], in the world."""

    @cache
    def is_mirror(material: Material | None) -> bool:
        return material is not None and Trait.MIRROR in survey([original_of(material)])

    parts = [np.empty((0, 3, 3))]
    count = 0
    for entry in depsgraph.object_instances:
        obj = entry.object
        if not (entry.show_self and obj and obj.type == "MESH" and obj.visible_camera):
            continue
        slots = [is_mirror(slot.material) for slot in obj.material_slots]
        if any(slots) and len(_mesh_of(obj).polygons) <= _MOST_FACES:
            parts.append(
                transformed(_triangles(_mesh_of(obj), slots), np.array(entry.matrix_world))
            )
            count += len(parts[-1])
            if count > _MOST_TRIANGLES:
                break
    return np.concatenate(parts)


def _mesh_of(obj: Object) -> Mesh:
    return untyped(obj.data)


def _triangles(mesh: Mesh, is_wanted: list[bool]) -> np.ndarray:
    """[F, 3, 3]. is_wanted: for each material slot."""
    triangles = untyped(mesh.loop_triangles)
    if not len(triangles):
        return np.empty((0, 3, 3))
    vertices = np.empty((len(triangles), 3), np.int32)
    slots = np.empty(len(triangles), np.int32)
    triangles.foreach_get("vertices", vertices.ravel())
    triangles.foreach_get("material_index", slots)
    return read_array(mesh.attributes["position"])[vertices[np.take(is_wanted, slots, mode="clip")]]
