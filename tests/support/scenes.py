"""Small scenes made by formula, and the real scans where they are at hand."""

import os
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from tilesplat.backend import Camera, Splats, read_splats

ROOT = Path(__file__).parents[2]
SCANS = Path(os.environ.get("TILESPLAT_SCANS", ROOT.parent / "shared" / "scans"))
needs_scans = pytest.mark.skipif(not SCANS.is_dir(), reason="the real scans are not here")

# The file, the eye and the target of each standard view.
CAPTURES = {
    "plant": ("plant.splat", (-0.45, -0.35, -1.3), (0, 0, 0)),
    "playbot": ("playbot/0_0/meta.json", (-0.6, -0.9, -1.7), (0, -0.45, 0)),
    "leica": ("leica_brush.ply", (-0.6, 0, 0.2), (0.19, 1.06, 3.67)),
}
RED, GREEN, BLUE = (1, 0, 0), (0, 1, 0), (0, 0, 1)
C0 = 0.5 / np.sqrt(np.pi)


def capture_path(name):
    return SCANS / "captures" / CAPTURES[name][0]


@cache
def capture(name):
    return read_splats(capture_path(name))


def standard_view(name, width, height):
    return Camera.look_at(*CAPTURES[name][1:], width, height)


def plain_splats(positions, scales=0.1, colours=(1, 1, 1), opacities=0.5, rotations=(1, 0, 0, 0)):
    """Splats of degree 0. Each field is one value for all, or one for each."""
    positions = np.reshape(positions, (-1, 3))
    count = len(positions)
    return Splats(
        positions,
        np.broadcast_to(scales, (count, 3)),
        np.broadcast_to(rotations, (count, 4)),
        np.broadcast_to(opacities, count),
        (np.broadcast_to(colours, (count, 3))[:, None] - 0.5) / C0,
    )


def random_splats(count=300, degree=3, seed=0, spread=1.0):
    """A cloud about the origin: balls, discs and needles, from specks to a quarter of its width."""
    random = np.random.default_rng(seed)
    sh = random.normal(0, 0.15, (count, (degree + 1) ** 2, 3))
    sh[:, 0] = random.uniform(-1.5, 1.2, (count, 3))
    return Splats(
        random.uniform(-spread, spread, (count, 3)),
        np.exp(random.uniform(-6, -1.3, (count, 3))),
        random.normal(size=(count, 4)),
        random.uniform(0, 1, count),
        sh,
    )


def axis_camera(width=9, height=None, focal=10.0, **options):
    """At the origin, looking along +Z."""
    height = height or width
    return Camera(width, height, focal, focal, width / 2, height / 2, np.eye(4), **options)


def outside_camera(width=75, height=53):
    return Camera.look_at((1.2, -0.9, -2.6), (0, 0, 0), width, height)


def affine(linear=(1, 1, 1), move=(0, 0, 0)):
    """[4, 4], from three scales or a 3 x 3 matrix."""
    matrix = np.eye(4)
    matrix[:3, :3] = np.diag(linear) if np.ndim(linear) == 1 else linear
    matrix[:3, 3] = move
    return matrix
