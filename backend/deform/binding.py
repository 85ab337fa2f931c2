"""What ties splats to a mesh's triangles, so that nodes can move them with it.

Each triangle has a frame: two edges, a normal and a corner. Its frame now, times the inverse of
the one at rest, is the affine map that it underwent. A vertex has the mean of its triangles'
maps, and a splat a mix of those of the three vertices nearest to it on the surface.
"""

from typing import NamedTuple

import numpy as np

from ..host.errors import SplatError

# A triangle that is thinner than this, for its length, has a frame made of rounding errors.
_THINNEST = 1e-4
# Large odd numbers, which mix an edge's two vertices into all the bits of one number.
_MIXERS = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F], np.uint64)


class RestTriangles(NamedTuple):
    triangles: np.ndarray  # [T, 3], without those that have no area
    inverse_frames: np.ndarray  # [T, 4, 4], from the splats' rest positions into each one's frame
    areas: np.ndarray  # [T], as shares of the mean


def rest_triangles(
    vertices: np.ndarray, triangles: np.ndarray, to_mesh: np.ndarray
) -> RestTriangles:
    """vertices: [V, 3]. to_mesh: [4, 4], from the splats' rest positions into their space."""
    first, second, third = vertices.astype(np.float64)[triangles.T]
    edges = second - first, third - first
    normals = np.cross(*edges)
    areas = np.linalg.norm(normals, axis=1)
    has_area = areas > _THINNEST * np.maximum(*(np.vecdot(edge, edge) for edge in edges))
    if not has_area.any():
        raise SplatError("it has no faces to bind to")
    areas = areas[has_area]
    # As long as the edges are, so that a splat's height grows with its mesh.
    normals = normals[has_area] / np.sqrt(areas)[:, None]
    frames = np.zeros((len(areas), 4, 4))
    frames[:, :3] = np.stack([*(edge[has_area] for edge in edges), normals, first[has_area]], 2)
    frames[:, 3, 3] = 1
    return RestTriangles(triangles[has_area], np.linalg.inv(frames) @ to_mesh, areas / areas.mean())


def unstretching(to_world: np.ndarray) -> np.ndarray:
    """[4, 4], a turn after a scale: into a mesh's own space, from one with the world's angles.

    Only there is a bone's turn a turn, if the mesh's object is scaled unevenly.
    """
    _, stretches, axes = np.linalg.svd(to_world[:3, :3])
    matrix = np.eye(4)
    matrix[:3, :3] = axes.T * np.linalg.det(axes) / stretches
    return matrix


def corner_weights(points: np.ndarray, corners: np.ndarray) -> np.ndarray:
    """The barycentric coordinates [N, 3] of points [N, 3] on triangles [N, 3, 3]."""
    a, b, c = np.moveaxis(corners.astype(np.float64) - points[:, None], 1, 0)
    opposite = np.stack([np.cross(b, c), np.cross(c, a), np.cross(a, b)], 1)
    areas = np.linalg.norm(opposite, axis=2)
    return areas / areas.sum(axis=1, keepdims=True)


def topology_of(vertex_count: int, edges: np.ndarray) -> str:
    """Differs for a mesh with other vertices. edges: [E, 2], in any order."""
    low, high = np.minimum(*edges.T).astype(np.uint64), np.maximum(*edges.T).astype(np.uint64)
    mixed = low * _MIXERS[0] + high * _MIXERS[1]
    return f"{vertex_count} {int(((mixed ^ mixed >> 29) * _MIXERS[0]).sum()):x}"
