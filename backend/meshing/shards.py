"""A coloured mesh of a scan for mirrors and lenses: loose, opaque triangles, strewn in its splats.

A splat's triangles hide as much as the splat does, from any side. So the scan needs no surface, and
a room, its sky and a haze all work as an object does.
"""

import math
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from ..layout.rules import MIN_ALPHA
from ..maths.quaternions import rotation_matrices
from ..maths.sh import colour_from_dc
from ..model.bake import left_by_crops
from ..model.splats import Instance

_SHARDS_FOR_EACH_SPLAT = 16
# Cycles loads the most in about a second, and 100 MB.
_FEWEST, MOST_SHARDS = 50_000, 600_000
# Splats' own colours are right only once blended, so each shard takes the mean of this many.
_NEIGHBOURS = 6
# Of a triangle whose corners are 1 from its middle. A random plane shows half of it.
_MEAN_SEEN_AREA = 3 * math.sqrt(3) / 4 / 2
# In sigmas. A shard that strayed farther would be a speck beside the scan.
_FARTHEST = 2
_CORNER_ANGLES = np.arange(3, dtype=np.float32) * (2 * math.pi / 3)


class Shards(NamedTuple):
    corners: np.ndarray  # [F, 3, 3] float32, in the scan's own axes
    colours: np.ndarray  # [F, 3], sRGB display values


def shards_of(instance: Instance) -> Shards:
    """With its grade and its crops. As those change, shards only grow and shrink in place."""
    splats = instance.splats.in_srgb()
    random = np.random.default_rng(0)
    _, middle, largest = np.sort(abs(splats.scales)).T
    opacities = (splats.opacities - MIN_ALPHA).clip(min=0)
    # Large splats get more shards, and larger ones: they tend to be farther away.
    weights = np.sqrt(opacities * middle.astype(np.float64) * largest)
    count = min(max(_SHARDS_FOR_EACH_SPLAT * len(splats), _FEWEST), MOST_SHARDS)
    expected = weights * (count / max(weights.sum(), 1e-300))
    rows = np.repeat(np.arange(len(splats)), (expected + random.random(len(splats))).astype(int))
    first, second, scatter = random.standard_normal((3, len(rows), 3), np.float32)

    # In each splat's own sigmas, it hides an area of 2 pi opacity.
    areas = 2 * math.pi * opacities[rows] / expected[rows]
    fades = instance.grade.opacity * left_by_crops(instance, rows)
    radii = np.sqrt(areas * fades / _MEAN_SEEN_AREA).astype(np.float32)
    # A triangle's own extent is part of the splat's spread.
    spreads = np.sqrt((1 - areas / _MEAN_SEEN_AREA / 12).clip(min=0)).astype(np.float32)
    offsets = scatter.clip(-_FARTHEST, _FARTHEST) * spreads[:, None]
    along = _unit(first)
    across = _unit(np.cross(along, second))
    axes = rotation_matrices(splats.rotations[rows]) * splats.scales[rows, None]
    offsets, along, across = (
        np.einsum("nij,nj->ni", axes, way) for way in (offsets, along, across)
    )

    kept = radii > 0
    centres = (splats.positions[rows] + offsets)[kept]
    spokes = np.cos(_CORNER_ANGLES)[:, None] * along[kept, None]
    spokes += np.sin(_CORNER_ANGLES)[:, None] * across[kept, None]
    corners = centres[:, None] + radii[kept, None, None] * spokes
    colours = colour_from_dc(instance.grade.applied_to(splats.sh[rows[kept], :1])[:, 0]).clip(min=0)
    return Shards(corners.astype(np.float32), _smoothed(colours, centres))


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.sqrt(np.einsum("ni,ni->n", vectors, vectors))[:, None]


def _smoothed(colours: np.ndarray, centres: np.ndarray) -> np.ndarray:
    if len(centres) < _NEIGHBOURS:
        return colours
    tree = KDTree(centres, balanced_tree=False, compact_nodes=False)
    _, neighbours = tree.query(centres, _NEIGHBOURS, eps=1, workers=-1)
    return colours[neighbours].mean(axis=1)
