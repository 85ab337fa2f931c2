"""Draw the meshes' depth off screen.

The viewport's own depth buffer will not do: it also holds the grid and the wires of cameras and
lights, and in Material Preview and Rendered it is not filled while overlays are off.
"""

import math
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

import gpu
import numpy as np

from .gpu_tools import build_shader, drawing_into

if TYPE_CHECKING:
    from .view import View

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
    owner: Any
    batch: Any
    matrix: Any


def mesh_batch(thing: Any) -> Any | None:
    """An evaluated mesh object's triangles on the GPU, or None if it has no faces."""
    editing = thing.data.is_editmode  # then its data holds no arrays
    mesh = thing.to_mesh() if editing else thing.data
    positions = np.empty((len(mesh.vertices), 3), np.float32)
    triangles = np.empty((len(mesh.loop_triangles), 3), np.int32)
    if len(triangles):
        mesh.attributes["position"].data.foreach_get("vector", positions.ravel())
        # Blender copies corners in one piece, and would look up their vertices one by one.
        corners = np.empty(len(mesh.loops), np.int32)
        mesh.attributes[".corner_vert"].data.foreach_get("value", corners)
        mesh.loop_triangles.foreach_get("loops", triangles.ravel())
        triangles = corners[triangles]
    if editing:
        thing.to_mesh_clear()
    if not len(triangles):
        return None
    types: Any = gpu.types
    layout = types.GPUVertFormat()
    layout.attr_add(id="position", comp_type="F32", len=3, fetch_mode="FLOAT")
    vertices = types.GPUVertBuf(layout, len(positions))
    vertices.attr_fill("position", positions)
    indices = types.GPUIndexBuf(type="TRIS", seq=triangles)
    return types.GPUBatch(type="TRIS", buf=vertices, elem=indices)


class MeshDepth:
    """The view depth of the nearest mesh at each pixel, and infinite where there is none."""

    def __init__(self, view: "View") -> None:
        self._size = view.size if view.subject.meshes else None
        self._inputs = view.subject.camera, view.subject.meshes
        self._depths: np.ndarray | None = None
        shader = _shader()
        with drawing_into(self._size or (1, 1), ["R32F"], clear=math.inf) as (self.texture,):
            shader.bind()
            shader.uniform_float("projection", view.projection)
            for batch, matrix in view.subject.meshes:
                shader.uniform_float("to_view", view.view_matrix @ matrix)
                batch.draw(shader)

    def is_of(self, view: "View") -> bool:
        return self._inputs == (view.subject.camera, view.subject.meshes)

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
def _shader() -> Any:
    return build_shader(
        "mesh_depth",
        _VERTEX,
        _FRAGMENT,
        constants={"to_view": "MAT4", "projection": "MAT4"},
        inputs={"position": "VEC3"},
        between={"view_depth": "FLOAT"},
        outputs=["depth"],
    )
