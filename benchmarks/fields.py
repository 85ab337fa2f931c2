"""The benchmarks' scenes. No large capture is at hand, so large ones are fields of small ones."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
from common import scenes
from scipy.spatial.transform import Rotation

from tilesplat.backend import Camera, Splats, read_splats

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


def interior(rooms: int = 3) -> Scene:
    """A house of rooms x rooms, as one scan. Its walls are playbot's ground, with doors cut out."""
    coarse = read_splats(scenes.SCANS / "captures/playbot/2_0/meta.json")
    ground = coarse.take(coarse.positions[:, 1] > -0.1)
    x, _, z = ground.positions.T
    wall = ground.take((abs(x - 0.4) > 0.25) | (z < -0.4))
    playbot = scenes.capture("playbot")
    robot = playbot.take(playbot.positions[:, 1] < -0.1)
    # Quaternions that stand a wall up across z, and across x. Its +z then points down.
    across_z, across_x = np.sqrt([0.5, 0.5, 0, 0]) * (1, -1, 0, 0), np.array([0.5, -0.5, 0.5, 0.5])
    flat = np.array([1.0, 0, 0, 0])
    parts = []
    for row, column in np.ndindex(rooms + 1, rooms + 1):
        x, z = _SPACING * column, _SPACING * row
        if column < rooms:
            parts.append((wall if 0 < row < rooms else ground, across_z, (x, -1, z - 1)))
        if row < rooms:
            parts.append((wall if 0 < column < rooms else ground, across_x, (x - 1, -1, z)))
        if row < rooms and column < rooms:
            parts += [(ground, flat, (x, 0, z)), (ground, flat, (x, -2, z))]
            parts.append((robot, flat, (x + 0.3, 0, z + 0.3)))
    placed = [_placed(*part) for part in parts]
    splats = Splats(*map(np.concatenate, zip(*placed, strict=True)), copy=False)
    return splats, partial(Camera.look_at, (-0.7, -1.0, -0.7), (2, -0.7, 2.5))


def _placed(splats: Splats, turn: np.ndarray, place: Point) -> tuple[np.ndarray, ...]:
    """Its arrays. The SH are not turned, which changes no timing."""
    rotation = Rotation.from_quat(turn, scalar_first=True)
    w, x, y, z = turn
    product = np.array([[w, x, y, z], [-x, w, z, -y], [-y, -z, w, x], [-z, y, -x, w]], np.float32)
    positions = (rotation.apply(splats.positions.copy()) + place).astype(np.float32)
    return positions, splats.scales, splats.rotations @ product, splats.opacities, splats.sh


def forest() -> tuple[Splats, np.ndarray, Callable[[int, int], Camera]]:
    """A scan of 512 splats, the places [3000, 3] of its copies, and a camera that sees them all."""
    plant = scenes.capture("plant")
    rows = np.linspace(0, len(plant) - 1, 512).astype(int)
    arrays = plant.positions, 6 * plant.scales, plant.rotations, plant.opacities, plant.sh
    x, z = np.indices((60, 50)).reshape(2, -1)
    places = 0.6 * np.column_stack([x - 30, 0 * x, z - 25])
    return (
        Splats(*(array[rows] for array in arrays)),
        places,
        partial(Camera.look_at, (0, -22, -32), (0, 0, -3)),
    )


def as_one_scan(splats: Splats, places: np.ndarray) -> Splats:
    others = splats.scales, splats.rotations, splats.opacities, splats.sh
    positions = (splats.positions + places[:, None]).reshape(-1, 3)
    return Splats(positions, *(np.concatenate([array] * len(places)) for array in others))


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
    "four rooms": partial(interior, 2),
}
