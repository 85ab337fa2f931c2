"""A frame for a fisheye or an equirectangular camera."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from ..host.errors import SplatError
from ..model.camera import Camera
from ..model.frame import Frame
from ..model.stats import Stats
from .panorama import Panorama, draw_panorama


def panoramic_frame(
    camera: Camera, render_flat: Callable[..., Frame], depth_limits: ArrayLike | None
) -> Frame:
    """In numpy's arrays, with distances for depths. Its counts are sums over the flat pictures.

    render_flat: takes a camera, and depth_limits by that name.
    """
    faces: list[Stats] = []
    has_depths = False

    def draw(face: Camera, limits: np.ndarray | None) -> tuple[np.ndarray, np.ndarray | None]:
        nonlocal has_depths
        frame = render_flat(face, depth_limits=limits).to_numpy()
        faces.append(frame.stats)
        has_depths = frame.depths is not None
        return frame.layers, frame.depths

    limits = None if depth_limits is None else np.array(depth_limits, np.float32, ndmin=3)
    if limits is not None and limits.shape[1:] != (camera.height, camera.width):
        raise SplatError("Depth limits must have the size of the picture")
    layers, distances = draw_panorama(Panorama.of(camera), draw, camera, limits)
    if not faces:
        raise SplatError("The camera's lens lets no ray through")
    splats = {step: sum(face.splats[step] for face in faces) for step in faces[0].splats}
    stats = replace(faces[0], splats=splats, pairs=sum(face.pairs for face in faces))
    return Frame(camera, layers, distances if has_depths else None, stats)
