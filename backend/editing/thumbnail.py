"""A small picture of scans, for Blender's asset browser."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..model.camera import Camera
from ..model.settings import Settings
from ..model.splats import Instance
from ..renderer import Renderer
from .placing import subject_box

# From the front right and a little above, in Blender's axes, as its own previews are.
_TOWARDS_EYE = np.array([0.5, -0.8, 0.35]) / np.linalg.norm([0.5, -0.8, 0.35])
_FIELD_OF_VIEW = 30.0
# Of the ball around the subject's box. Few subjects reach into the corners of their box.
_SHOWN = 0.85


def thumbnail_of(instances: Sequence[Instance], renderer: Renderer, size: int) -> np.ndarray:
    """[size, size, 4] float32 sRGB, top row first, and premultiplied as Blender's are."""
    corners = np.vstack([subject_box(instance) for instance in instances])
    low, high = corners.min(axis=0), corners.max(axis=0)
    radius = max(float(np.linalg.norm(high - low)) / 2, 1e-3)
    distance = _SHOWN * radius / np.sin(np.radians(_FIELD_OF_VIEW / 2))
    middle = (low + high) / 2
    camera = Camera.look_at(
        middle + distance * _TOWARDS_EYE, middle, size, size, up=(0, 0, 1), fov_y=_FIELD_OF_VIEW
    )
    # A capture's sky and floaters would stand between the camera and its subject.
    camera = replace(camera, near=distance - radius, far=distance + radius)
    frame = renderer.render(
        camera, Settings(filter="smooth"), instances=instances, waits_for_trees=False
    )
    return frame.to_numpy().rgba.clip(0, 1)
