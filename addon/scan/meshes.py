"""Arrays into a Blender mesh."""

import numpy as np
from bpy.types import Mesh

from ...backend.skin.skin import Skin
from ..common.types import untyped
from .attribute_arrays import write_array
from .attributes import ensure_attribute


def fill_mesh(mesh: Mesh, vertices: np.ndarray, faces: np.ndarray) -> None:
    """vertices: [V, 3]. faces: [F, corners]. from_pydata() would take seconds."""
    mesh.clear_geometry()
    mesh.vertices.add(len(vertices))
    mesh.loops.add(faces.size)
    mesh.polygons.add(len(faces))
    if len(faces):
        write_array(mesh.attributes["position"], vertices)
        write_array(mesh.attributes[".corner_vert"], faces.reshape(-1, 1))
        starts = np.arange(0, faces.size, faces.shape[1], dtype=np.int32)
        mesh.polygons.foreach_set("loop_start", untyped(starts))
    mesh.update(calc_edges=True)


def fill_with_skin(mesh: Mesh, skin: Skin) -> None:
    fill_mesh(mesh, skin.vertices, skin.quads)
    write_array(ensure_attribute(mesh, "custom_normal", "FLOAT_VECTOR"), skin.normals)
