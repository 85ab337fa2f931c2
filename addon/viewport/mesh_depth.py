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
from gpu.types import GPUBatch, GPUShader, GPUTexture
from mathutils import Matrix

from ..common.types import untyped
from ..scan.attribute_arrays import read_array
from .gpu_tools import build_shader, drawing_into, screen_shader, screen_triangle, triangle_batch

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
# With the farthest depth, a draft's splats reach under a mesh's edge, where the view trims them.
_FARTHEST = """
void main() {
    ivec2 first = side * ivec2(place * extent), last = textureSize(depths, 0) - 1;
    float farthest = texelFetch(depths, first, 0).r;
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            farthest = max(farthest, texelFetch(depths, min(first + ivec2(x, y), last), 0).r);
        }
    }
    depth = vec4(farthest);
}
"""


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
        size = view.size if view.request.meshes else (1, 1)
        self._inputs = view.request.camera, view.request.meshes
        shader = _shader()
        with drawing_into(size, ["R32F"], clear=math.inf) as (self.texture,):
            shader.bind()
            shader.uniform_float("projection", untyped(view.projection))
            for batch, matrix in view.request.meshes:
                shader.uniform_float("to_view", view.view_matrix @ matrix)
                batch.draw(shader)

    def is_of(self, view: "ViewState") -> bool:
        return self._inputs == (view.request.camera, view.request.meshes)

    def finish(self) -> None:
        """See DepthSource. Reading a pixel is the one way that Python has to wait for the GPU."""
        _read(self.texture, np.empty((1, 1), np.float32))

    def read(self, step: int, into: np.ndarray) -> None:
        """See DepthSource. The top row comes first."""
        if step == 1:
            _read(self.texture, into)
            return
        height, width = into.shape
        shader = _farthest_shader()
        with drawing_into((width, height), ["R32F"], clear=math.inf) as (farthest,):
            shader.bind()
            shader.uniform_sampler("depths", self.texture)
            shader.uniform_int("side", step)
            shader.uniform_float("extent", (width, height))
            screen_triangle(shader).draw(shader)
        _read(farthest, into)


def _read(texture: GPUTexture, into: np.ndarray) -> None:
    """As many of its first rows and columns as the array has."""
    types: Any = gpu.types
    height, width = into.shape
    data = types.Buffer("FLOAT", into.size, into.ravel())  # over the array's own memory
    source = types.GPUFrameBuffer(color_slots=texture)
    with source.bind():
        source.read_color(0, 0, width, height, 1, 0, "FLOAT", data=data)


@cache
def _farthest_shader() -> GPUShader:
    constants = {"extent": "VEC2", "side": "INT"}
    return screen_shader(
        "farthest_depth", _FARTHEST, samplers=["depths"], constants=constants, outputs=["depth"]
    )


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
