"""Draw the meshes' depth off screen.

The viewport's own depth buffer will not do: it also holds the grid and the wires of cameras and
lights, and in Material Preview and Rendered it is not filled while overlays are off.
"""

import math
from functools import cache
from typing import Any, NamedTuple

import gpu
import numpy as np

from .gpu_tools import draw_state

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


def draw_mesh_depth(
    meshes: list[tuple[Any, Any]], view_matrix: Any, projection: Any, width: int, height: int
) -> tuple[np.ndarray, Any]:
    """The view depth [H, W], infinite where there is no mesh, and the same as a texture."""
    types: Any = gpu.types
    texture = types.GPUTexture((width, height), format="R32F")
    z_buffer = types.GPUTexture((width, height), format="DEPTH_COMPONENT32F")
    target = types.GPUFrameBuffer(depth_slot=z_buffer, color_slots=texture)
    depths, shader = np.empty((height, width), np.float32), _shader()
    with target.bind(), draw_state(blend="NONE", depth_test="LESS_EQUAL", depth_mask=True):
        target.clear(color=(math.inf,) * 4, depth=1.0)
        shader.bind()
        shader.uniform_float("projection", projection)
        for batch, matrix in meshes:
            shader.uniform_float("to_view", view_matrix @ matrix)
            batch.draw(shader)
        into = types.Buffer("FLOAT", depths.size, depths.ravel())
        target.read_color(0, 0, width, height, 1, 0, "FLOAT", data=into)
    return depths, texture


@cache
def _shader() -> Any:
    types: Any = gpu.types
    between = types.GPUStageInterfaceInfo("tilesplat_mesh_depth")
    between.smooth("FLOAT", "view_depth")
    info = types.GPUShaderCreateInfo()
    info.push_constant("MAT4", "to_view")
    info.push_constant("MAT4", "projection")
    info.vertex_in(0, "VEC3", "position")
    info.vertex_out(between)
    info.fragment_out(0, "VEC4", "depth")
    info.vertex_source(_VERTEX)
    info.fragment_source(_FRAGMENT)
    return gpu.shader.create_from_info(info)
