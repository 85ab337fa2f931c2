"""Put splats into a picture of meshes: under and over them, pixel by pixel."""

from collections.abc import Callable

import numpy as np

from ..camera import Camera
from ..frame import Frame
from .colour import ViewTransform, blend_over
from .edges import Mist, find_edges

__all__ = ["Mist", "ViewTransform", "merge"]

type Region = tuple[slice, slice]


def merge(
    rgba: np.ndarray,
    depth: np.ndarray,
    mist: Mist | None,
    camera: Camera,
    region: Region,
    view: ViewTransform,
    draw: Callable[[np.ndarray | None], Frame],
) -> np.ndarray:
    """The merged picture, [h, w, 4]. A pixel that no splat reaches keeps its bits.

    rgba: [h, w, 4], scene-linear and premultiplied, top row first.
    depth: [h, w], the view depth at each pixel's centre, infinite where there is no mesh.
    region: the rows and columns of the camera's frame that these cover.
    draw: rasterizes the whole frame, with the depth limits that it is given.
    """
    edges = find_edges(rgba, depth, mist, camera, region)
    limits = None
    if np.isfinite(depth).any():
        limits = np.full((2, camera.height, camera.width), np.inf, np.float32)
        inside = limits[:, *region]
        inside[:] = depth
        inside[:, *edges.pixels] = edges.depths
    layers = draw(limits).to_numpy().layers[:, *region]

    merged = rgba.copy()
    whole = layers[0, ..., 3] > 0
    whole[edges.pixels] = False
    under = rgba[whole][None]
    merged[whole] = blend_over(layers[0][whole][None], under, np.ones_like(under[..., :1]), view)
    if limits is not None:
        splats = layers[:, *edges.pixels]
        touched = splats[..., 3].any(axis=0)
        parts = splats[:, touched], edges.colours[:, touched], edges.shares[:, touched, None]
        merged[*(axis[touched] for axis in edges.pixels)] = blend_over(*parts, view)
    return merged
