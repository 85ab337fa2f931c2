"""Draw a test picture with new packages, and compare it with the CPU's.

It runs in a process of its own, so that a torch which crashes takes nothing with it, and one that
fails is not left loaded.
"""

import math

import numpy as np

from ..host.errors import SplatError
from ..model.camera import Camera
from ..model.sample import sample_scan
from ..model.splats import Instance
from ..renderer import Renderer
from ..renderer.backends import open_backend

# What every back end is held to.
_LEAST_DECIBELS = 50


def run_trial(backend: str) -> str:
    """Returns the result in words."""
    camera, scans = Camera.look_at((1.5, -2, -3), (0, -0.5, 0), 192, 128), [Instance(sample_scan())]
    renderer = Renderer(open_backend(backend))
    picture = renderer.render(camera, instances=scans).to_numpy().rgba
    if renderer.notice:
        raise SplatError(renderer.notice)
    error = np.mean((picture - Renderer("cpu").render(camera, instances=scans).rgba) ** 2)
    decibels = -10 * math.log10(error + 1e-20)
    if not decibels >= _LEAST_DECIBELS:
        raise SplatError(f"Its picture is not the CPU's ({decibels:.0f} dB)")
    return f"{renderer.device} draws the same picture as the CPU ({decibels:.0f} dB)"
