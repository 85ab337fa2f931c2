"""What scans look like in every direction from one point, as Blender's environment maps have it."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..host.watcher import current_watcher
from ..model.camera import Camera, pose_from_axes
from ..model.splats import Instance
from ..renderer import Renderer
from ..shot import Moment, Panorama, Shot, Take
from .surface import geometry_settings

# The middle of such a map is the world's +X, and its top +Z.
_AXES = np.array([(0, -1, 0), (0, 0, -1), (1, 0, 0)], float)


def environment_map(
    renderer: Renderer,
    instances: Sequence[Instance],
    point: np.ndarray,
    width: int,
    filter_name: str,
) -> np.ndarray:
    """[width / 2, width, 4], premultiplied display values, top row first.

    filter_name: see Settings.filter.
    """
    size, span = (width, width // 2), (2 * math.pi, math.pi)
    camera = Camera(*size, 1, 1, 0, 0, pose_from_axes(_AXES, point))
    panorama = Panorama("equirectangular", *size, (-math.pi, -math.pi / 2), span)
    shot = Shot([Moment(0, camera, list(instances))], panorama=panorama)
    settings = replace(geometry_settings(instances), sh_degree=3, filter=filter_name)
    return Take(shot, renderer, settings, current_watcher()).sharp().layers[0]
