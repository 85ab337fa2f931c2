"""The benchmarks' scenes. No large capture is at hand, so large ones are fields of small ones."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
from common import scenes

from tilesplat.backend import Camera, Splats

# A scan, and its camera for a width and a height.
type Scene = tuple[Splats, Callable[[int, int], Camera]]
type Point = tuple[float, float, float]
# From one copy's centre to the next. Playbot's ground is 2.06 across, so they just touch.
_SPACING = 2.0


def capture(name: str) -> Scene:
    return scenes.capture(name), partial(scenes.standard_view, name)


def field(count: int) -> Scene:
    """Copies of playbot, each turned about its upright, as one scan of degree 3, all in view."""
    source, random = scenes.capture("playbot"), np.random.default_rng(0)
    copies = math.ceil(count / len(source))
    across = math.ceil(math.sqrt(copies))
    positions, rotations = [], []
    for copy in range(copies):
        angle = copy * math.pi / 2
        c, s = math.cos(angle), math.sin(angle)
        place = _SPACING * np.array([copy % across, 0, copy // across])
        positions.append(source.positions @ np.array([[c, 0, -s], [0, 1, 0], [s, 0, c]]) + place)
        c, s = math.cos(angle / 2), math.sin(angle / 2)
        turn = np.array([[c, 0, s, 0], [0, c, 0, -s], [-s, 0, c, 0], [0, s, 0, c]])
        rotations.append(source.rotations @ turn)
    kept = np.sort(random.permutation(copies * len(source))[:count])
    original = kept % len(source)
    band_3 = 0.02 * random.standard_normal((len(source), 7, 3), np.float32)
    splats = Splats(
        np.concatenate(positions)[kept],
        source.scales[original],
        np.concatenate(rotations)[kept],
        source.opacities[original],
        np.concatenate([source.sh, band_3], axis=1)[original],
        copy=False,
    )
    target = splats.positions.mean(axis=0) * (1, 0, 1)
    eye = target + across * np.array([-0.5, -1.1, -1.9])
    return splats, partial(Camera.look_at, eye, target)


def seen_from(scene: Callable[[], Scene], eye: Point, target: Point) -> Scene:
    return scene()[0], partial(Camera.look_at, eye, target)


SCENES: dict[str, Callable[[], Scene]] = {
    **{name: partial(capture, name) for name in scenes.CAPTURES},
    "1M": partial(field, 1_000_000),
    "6M": partial(field, 6_000_000),
}
# Views in which most of a scan is out of sight or hidden.
CLOSE_SCENES: dict[str, Callable[[], Scene]] = {
    "close-up": partial(seen_from, SCENES["playbot"], (-0.15, -0.8, -0.6), (0, -0.75, 0)),
    "inside 2M": partial(seen_from, partial(field, 2_000_000), (1, -0.5, 0.9), (3, -0.2, 2)),
}
