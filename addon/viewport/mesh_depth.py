"""Draw the meshes' depth off screen.

The viewport's own depth buffer will not do: it also holds the grid and the wires of cameras and
lights, and in Material Preview and Rendered it is not filled while overlays are off.
"""

import math
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

import gpu
import numpy as np
from bpy.types import Mesh, Object
from gpu.types import GPUBatch, GPUShader
from mathutils import Matrix

from ..common.types import untyped
from ..scan.attribute_arrays import read_array
from .gpu_tools import build_shader, drawing_into, triangle_batch

if TYPE_CHECKING:
    from .view_state import ViewState

_VERTEX = """
void main() {
    vec4 in_view = to_view * vec4(position, 1.0);
    view_depth = -in_view.z;
    gl_Position = projection * in_view;
    gl_Position.y = -gl_Position.y;  /* so that the top row comes first */
}
"""
_FRAGMENT = "void main() { depth = vec4(view_depth); }"


class PlacedMesh(NamedTuple):
    owner: Object  # see PlacedScan
    batch: GPUBatch
    matrix: Matrix
    casts_shadows: bool


def mesh_batch(obj: Object) -> GPUBatch | None:
    """An evaluated mesh object's triangles on the GPU, or None if it has no faces."""
    assert isinstance(obj.data, Mesh)
    if not obj.data.is_editmode:
        return _batch_of(obj.data)
    try:
        return _batch_of(untyped(obj.to_mesh()))  # in Edit Mode, its own data holds no arrays
    finally:
        obj.to_mesh_clear()


def _batch_of(mesh: Mesh) -> GPUBatch | None:
    if not len(mesh.loop_triangles):
        return None
    positions = read_array(mesh.attributes["position"])
    # Blender copies corners in one piece, and would look up their vertices one by one.
    corners = np.empty((len(mesh.loop_triangles), 3), np.int32)
    mesh.loop_triangles.foreach_get("loops", corners.ravel())
    triangles = read_array(mesh.attributes[".corner_vert"])[:, 0][corners]
    return triangle_batch(triangles, position=positions)


class MeshDepth:
    """The view depth of the nearest mesh at each pixel, and infinite where there is none."""

    def __init__(self, view: "ViewState") -> None:
        self._size = view.size if view.request.meshes else None
        self._inputs = view.request.camera, view.request.meshes
        self._depths: np.ndarray | None = None
        shader = _shader()
        with drawing_into(self._size or (1, 1), ["R32F"], clear=math.inf) as (self.texture,):
            shader.bind()
            shader.uniform_float("projection", untyped(view.projection))
            for batch, matrix in view.request.meshes:
                shader.uniform_float("to_view", view.view_matrix @ matrix)
                batch.draw(shader)

    def is_of(self, view: "ViewState") -> bool:
        return self._inputs == (view.request.camera, view.request.meshes)

    def read(self) -> np.ndarray | None:
        """[H, W], top row first, or None if there is no mesh. The first call waits for the GPU."""
        if self._size is None or self._depths is not None:
            return self._depths
        types: Any = gpu.types
        depths = np.empty(self._size[::-1], np.float32)
        into = types.Buffer("FLOAT", depths.size, depths.ravel())
        source = types.GPUFrameBuffer(color_slots=self.texture)
        with source.bind():
            source.read_color(0, 0, *self._size, 1, 0, "FLOAT", data=into)
        self._depths = depths
        return depths


@cache
def _shader() -> GPUShader:
    return build_shader(
        "mesh_depth",
        _VERTEX,
        _FRAGMENT,
        constants={"to_view": "MAT4", "projection": "MAT4"},
        inputs={"position": "VEC3"},
        varyings={"view_depth": "FLOAT"},
        outputs=["depth"],
    )
