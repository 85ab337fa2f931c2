"""Split the pixels of see-through meshes."""

from typing import NamedTuple

import numpy as np
from scipy.ndimage import minimum_filter

from .edges import BLURRED_REACHES, MIST_RESOLUTION, Plate, Split, find_edges

# Two engines' depths for one surface differ by less than this share.
_SAME = 2e-3
_OPAQUE = 0.999


class TransparentSurfaces(NamedTuple):
    """What more renders tell of the meshes whose materials have alpha."""

    behind: Plate  # the render without them
    front: np.ndarray  # [h, w], the depth of the first surface, however clear it is
    blended: np.ndarray | None  # [h, w], the alpha of those that the mist leaves out


def split_at_transparent_surfaces(plate: Plate, transparent: TransparentSurfaces) -> Split:
    """As find_edges(plate), with the see-through meshes as one more surface, in front."""
    behind = transparent.behind
    edges = find_edges(plate)
    if plate.mist is None or behind.mist is None:
        return edges
    is_transparent = transparent.front < behind.depth * (1 - _SAME)
    surface_depth = np.where(is_transparent, transparent.front, np.inf)
    # The depth has one sample in a pixel, so a surface may also reach into the pixels around it.
    reach = BLURRED_REACHES[2] if plate.is_blurred else 1
    nearby = minimum_filter(surface_depth, 2 * reach + 1)
    rows, columns = np.nonzero(np.isfinite(nearby))
    depth = np.where(np.isfinite(surface_depth), surface_depth, nearby)[rows, columns]
    level = plate.mist.of(depth, rows, columns)
    gap = behind.mist.values[rows, columns] - level
    rows, columns, depth, level, gap = (
        values[gap > MIST_RESOLUTION] for values in (rows, columns, depth, level, gap)
    )
    # The mist is a mix of the surface's own and of what is behind it.
    transmittance = ((plate.mist.values[rows, columns] - level) / gap).clip(0, 1)
    if transparent.blended is not None:
        transmittance *= 1 - transparent.blended[rows, columns].clip(0, 1)

    depths, shares, colours = _surfaces_at(find_edges(behind), behind, rows, columns)
    let_through = transmittance[:, None] * behind.rgba[rows, columns]
    added = (plate.rgba[rows, columns] - let_through).clip(min=0)
    surface_colour = added / (1 - transmittance[:, None]).clip(min=1e-4)

    taken = np.zeros(plate.depth.shape, bool)
    taken[rows, columns] = True
    rest = ~taken[edges.pixels]
    again = [0, 0, 1]  # the other edges have no third surface
    return Split(
        (np.append(rows, edges.pixels[0][rest]), np.append(columns, edges.pixels[1][rest])),
        np.hstack([[depth, *depths], edges.depths[again][:, rest]]),
        np.hstack(
            [
                [1 - transmittance, *(transmittance * shares)],
                edges.shares[again][:, rest] * [[0], [1], [1]],
            ]
        ),
        np.concatenate([[surface_colour, *colours], edges.colours[again][:, rest]], axis=1),
    )


def split_at_transparent_film(plate: Plate, split: Split) -> Split:
    """Add a farthest surface to a split, for the film behind Cycles' Transparent Glass."""
    is_split = (plate.rgba[..., 3] < _OPAQUE) & np.isfinite(plate.depth)
    is_split[split.pixels] = True
    rows, columns = np.nonzero(is_split)
    depths, shares, colours = _surfaces_at(split, plate, rows, columns)
    # On an edge against the film, all the colour and the alpha are known to be the mesh's.
    on_film = np.isinf(depths[-1]) & np.isfinite(depths[0])
    is_mesh = np.isfinite(depths[:, on_film])
    mesh_shares = (shares[:, on_film] + 1e-9) * is_mesh
    shares[:, on_film] = mesh_shares / mesh_shares.sum(axis=0)
    colours[:, on_film] = plate.rgba[rows, columns][on_film]
    alphas = colours[..., 3].clip(0, 1)
    return Split(
        (rows, columns),
        np.vstack([depths, np.full(len(rows), np.inf)]),
        np.vstack([shares * alphas, (shares * (1 - alphas)).sum(axis=0)]),
        np.concatenate([colours / alphas[..., None].clip(min=1e-6), 0 * colours[:1]]),
    )


def _surfaces_at(
    edges: Split, plate: Plate, rows: np.ndarray, columns: np.ndarray
) -> tuple[np.ndarray, ...]:
    """The depths, shares and colours of the surfaces at these pixels, be they on an edge or not."""
    entries = np.full(plate.depth.shape, -1)
    entries[edges.pixels] = np.arange(len(edges.pixels[0]))
    entries = entries[rows, columns]
    on_edge = entries >= 0
    depths, colours = (
        np.stack([values[rows, columns]] * len(edges.depths))
        for values in (plate.depth, plate.rgba)
    )
    shares = np.full(depths.shape, 1 / len(depths))
    for everywhere, on_edges in zip((depths, shares, colours), edges[1:], strict=True):
        everywhere[:, on_edge] = on_edges[:, entries[on_edge]]
    return depths, shares, colours
