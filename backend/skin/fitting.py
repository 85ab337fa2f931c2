"""Draw a net tight around the splats, and give it their colours and smooth normals.

A trained surface is often a thick layer of faint splats. There the net is smoothed, as a soap film
would be. Where the splats are thin and dense, it follows them closely.
"""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array, csr_array

from ..host.threads import on_all_cores
from ..kernels.jit import kernel
from .cells import Cells
from .grid import Grid, corners_of
from .nearby import nearby_splats
from .nets import Net

# A vertex lies so many sigmas of the splats' spread outside their mean, and this much of a cell.
# The two sides of a thin sheet then never cross.
_SIGMAS, _GAP = 0.8, 0.08
# Splats that spread by this much of a cell are wholly rough. A vertex gives them half its trust.
_ROUGH, _ROUGH_TRUST = 0.35, 0.5
# It trusts fully from this cover on, which is that of a few opaque layers.
_SURE_COVER = 20
# Rounds of looking at the splats, of smoothing after each, and of spreading what that has lost.
_LOOKS, _RELAXATIONS, _RESTORINGS = 3, 6, 24
# The normals of flat splats count this much, beside those of the faces.
_SPLATS_SAY = 2
# Rounds of smoothing the normals, and then of turning the faces to them. Their bumps would
# otherwise cast shadows under a low lamp.
_BLURS, _FLATTENINGS = 30, 20
# Normals whose cosine is below 1 by this much lie across a crease.
_CREASE = 0.35


class Fit(NamedTuple):
    vertices: np.ndarray  # [V, 3] float32, in the scan
    normals: np.ndarray  # [V, 3] float32
    colours: np.ndarray  # [V, 3] float32, as the splats'


class _Graph(NamedTuple):
    starts: np.ndarray  # [V + 1], in the next
    neighbours: np.ndarray  # of each vertex, and itself
    roughness: np.ndarray  # [V] float32, from 0 to 1


def fit(net: Net, cells: Cells, grid: Grid, report: Callable[[float], None]) -> Fit:
    """report: is told the share that is done."""
    means = _mean_of_neighbours(net.quads)
    places = means @ (means @ (corners_of(net.keys) + np.float32(0.5)))
    for index in range(_LOOKS):
        report(index / (_LOOKS + 1))
        places = _tightened(places, net.quads, means, cells)
    report(_LOOKS / (_LOOKS + 1))
    nearby = nearby_splats(cells, places, _unit(_vertex_normals(places, net.quads)))
    graph = _Graph(means.indptr, means.indices, means @ (means @ _roughness(nearby.thickness)))

    vertices = grid.to_points(places).astype(np.float32)
    normals = _unit(_vertex_normals(vertices / np.float32(grid.cell), net.quads))
    is_even = np.vecdot(places, places) < (grid.radius / grid.cell) ** 2  # the grid turns no normal
    normals = _unit(normals + _SPLATS_SAY * nearby.facing * is_even[:, None])
    for _ in range(_BLURS):
        normals = _for_each_vertex(partial(_blur, graph, normals), len(normals))
    for _ in range(_FLATTENINGS):
        vertices = _for_each_vertex(partial(_flatten, graph, vertices, normals), len(normals))
    return Fit(vertices, normals, nearby.colours)


def _tightened(places: np.ndarray, quads: np.ndarray, means: csr_array, cells: Cells) -> np.ndarray:
    normals = _unit(means @ (means @ _vertex_normals(places, quads)))
    nearby = nearby_splats(cells, places, normals)
    trust = (nearby.cover / _SURE_COVER).clip(max=1) ** 2
    trust *= 1 - (1 - _ROUGH_TRUST) * _roughness(nearby.thickness)
    places = places + normals * (nearby.height + _SIGMAS * nearby.thickness + _GAP)[:, None]
    wanted = np.einsum("vi,vi->v", places, normals)
    pulls = trust[:, None] * normals
    for _ in range(_RELAXATIONS):
        places = means @ places
        places += pulls * (wanted - np.einsum("vi,vi->v", places, normals))[:, None]
    # That has shrunk whatever is round. Give back what the trusted vertices around each have lost.
    lost = wanted - np.einsum("vi,vi->v", places, normals)
    sums = np.column_stack([trust * lost, trust])
    for _ in range(_RESTORINGS):
        sums = means @ sums
    return places + normals * (sums[:, :1] / sums[:, 1:].clip(min=1e-20))


def _roughness(thickness: np.ndarray) -> np.ndarray:
    return (thickness / _ROUGH).clip(max=1) ** 2


def _mean_of_neighbours(quads: np.ndarray) -> csr_array:
    """[V, V] float32. Each vertex counts as one of its own neighbours."""
    own = np.arange(quads.max() + 1, dtype=np.int32)
    rows = np.concatenate([quads.ravel(), own])
    columns = np.concatenate([np.roll(quads, 1, axis=1).ravel(), own])
    weights = (1 / np.bincount(rows)).astype(np.float32)[rows]
    return csr_array(coo_array((weights, (rows, columns))))


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.sqrt(np.einsum("vi,vi->v", vectors, vectors)).clip(min=1e-30)[:, None]


def _vertex_normals(vertices: np.ndarray, quads: np.ndarray) -> np.ndarray:
    """[V, 3] float32, as long as the faces around each are large."""
    normals = np.zeros_like(vertices)
    _add_face_normals(vertices, quads, normals)
    return normals


def _for_each_vertex(fill: Callable[[np.ndarray, int, int], None], count: int) -> np.ndarray:
    result = np.empty((count, 3), np.float32)
    on_all_cores(lambda rows: fill(result, rows.start, rows.stop), count, 1 << 16)
    return result


@kernel
def _add_face_normals(vertices: np.ndarray, quads: np.ndarray, normals: np.ndarray) -> None:
    for quad in quads:
        a, b, c, d = vertices[quad[0]], vertices[quad[1]], vertices[quad[2]], vertices[quad[3]]
        for x, y, z in (0, 1, 2), (1, 2, 0), (2, 0, 1):
            cross = (c[y] - a[y]) * (d[z] - b[z]) - (c[z] - a[z]) * (d[y] - b[y])
            for vertex in quad:
                normals[vertex, x] += cross


@kernel
def _blur(graph: _Graph, normals: np.ndarray, result: np.ndarray, first: int, last: int) -> None:
    """Mix those normals with their neighbours', by the scan's roughness, and not over a crease."""
    for vertex in range(first, last):
        own = normals[vertex]
        x, y, z = own[0], own[1], own[2]
        for other in graph.neighbours[graph.starts[vertex] : graph.starts[vertex + 1]]:
            normal = normals[other]
            cosine = own[0] * normal[0] + own[1] * normal[1] + own[2] * normal[2]
            weight = graph.roughness[vertex] * max(1 - (1 - cosine) / _CREASE, 0) ** 2
            x, y, z = x + weight * normal[0], y + weight * normal[1], z + weight * normal[2]
        length = max(math.sqrt(x * x + y * y + z * z), 1e-30)
        result[vertex, 0], result[vertex, 1], result[vertex, 2] = x / length, y / length, z / length


@kernel
def _flatten(
    graph: _Graph,
    vertices: np.ndarray,
    normals: np.ndarray,
    result: np.ndarray,
    first: int,
    last: int,
) -> None:
    """Move those vertices so that their edges lie across the normals. A ball keeps its size."""
    for vertex in range(first, last):
        around = graph.neighbours[graph.starts[vertex] : graph.starts[vertex + 1]]
        rise = 0.0
        for other in around:
            for axis in range(3):
                normal = (normals[vertex, axis] + normals[other, axis]) / 2
                rise += normal * (vertices[other, axis] - vertices[vertex, axis])
        rise *= graph.roughness[vertex] / len(around)
        for axis in range(3):
            result[vertex, axis] = vertices[vertex, axis] + rise * normals[vertex, axis]
