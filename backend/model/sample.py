"""A scan made by formula: a cherry tree on a floating island, about two units across."""

from typing import NamedTuple

import numpy as np

from ..maths.sh import dc_from_colour
from .splats import Splats

# The direction to the sun that is baked into the colours, with Z up.
SUN = np.array([-0.55, -0.45, 0.7])
_Z_UP_TO_INRIA = np.array([[1, 0, 0], [0, 0, -1], [0, 1, 0]])
_UP = np.array([0.0, 0.0, 1.0])


class _Part(NamedTuple):
    """Discs and needles: each has one axis, and is round about it. Z is up."""

    positions: np.ndarray  # [N, 3]
    axes: np.ndarray  # [N, 3], of any length
    sizes: np.ndarray  # [N, 2], across and along the axis
    colours: np.ndarray  # [N, 3], unlit


def sample_scan() -> Splats:
    random = np.random.default_rng(7)
    parts = [*_island(random), *_meadow(random), *_tree(random)]
    positions, axes, sizes, colours = (
        np.concatenate(column) for column in zip(*parts, strict=True)
    )
    colours = colours * _light(positions, sizes) * random.uniform(0.92, 1.08, (len(colours), 1))
    axes = _unit(axes) @ _Z_UP_TO_INRIA.T
    # The quaternion halfway between no turn and the turn from Z to the axis.
    rotations = np.column_stack([1 + axes[:, 2], np.cross(_UP, axes)])
    opacities = np.full(len(positions), 0.9)
    sh = dc_from_colour(colours.clip(0, 1))[:, None]
    return Splats(positions @ _Z_UP_TO_INRIA.T, sizes[:, [0, 0, 1]], rotations, opacities, sh)


def _part(positions: np.ndarray, axes: np.ndarray, sizes: object, colours: np.ndarray) -> _Part:
    count = len(positions)
    spread = [
        np.broadcast_to(np.array(a), (count, n)) for a, n in ((axes, 3), (sizes, 2), (colours, 3))
    ]
    return _Part(positions, *spread)


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def _mix(first: tuple[float, ...], second: tuple[float, ...], share: np.ndarray) -> np.ndarray:
    return np.add(first, share.clip(0, 1)[:, None] * np.subtract(second, first))


def _ripples(points: np.ndarray, frequency: float) -> np.ndarray:
    """Smooth noise [N], from about -1 to 1."""
    waves = np.random.default_rng(1).normal(size=(points.shape[1], 12))
    return np.sin(frequency * points @ waves + np.arange(12)).sum(axis=1) / 4


def _shore(angles: np.ndarray) -> np.ndarray:
    """Points [N, 2] on the island's outline."""
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    return circle * (1.1 + 0.1 * _ripples(circle, 2))[:, None]


def _ground(random: np.random.Generator, count: int) -> np.ndarray:
    outwards = np.sqrt(random.random(count))
    flat = _shore(random.uniform(0, 2 * np.pi, count)) * outwards[:, None]
    return np.column_stack([flat, (1 - outwards**2) * (0.16 + 0.05 * _ripples(flat, 3))])


def _island(random: np.random.Generator) -> list[_Part]:
    count = 60_000
    down = 1 - np.sqrt(random.random(count))
    rim = _shore(random.uniform(0, 2 * np.pi, count))
    rock = np.column_stack([rim * (1 - down[:, None]) ** 0.9, -0.85 * down])
    crags = _ripples(rock * (1, 1, 0.4), 7) + 0.4 * _ripples(rock, 22)
    rock[:, :2] *= (1 + 0.35 * np.sqrt(down) * crags * 0.5)[:, None]
    strata = 0.5 + 0.25 * np.sin(45 * rock[:, 2] + 2 * crags) + 0.3 * crags
    stone = _mix((0.42, 0.33, 0.3), (0.86, 0.7, 0.55), strata)
    soil = _ground(random, 12_000)
    return [
        _part(rock, np.column_stack([rim, -np.ones(count)]), (0.011, 0.005), stone),
        _part(soil, _UP, (0.02, 0.002), np.array([0.25, 0.4, 0.16])),
    ]


def _meadow(random: np.random.Generator) -> list[_Part]:
    roots = _ground(random, 45_000)
    lean = _UP + random.normal(0, 0.3, roots.shape)
    lengths = random.uniform(0.008, 0.022, (len(roots), 1))
    dryness = 0.45 + 0.4 * _ripples(roots, 4) + random.normal(0, 0.15, len(roots))
    greens = _mix((0.3, 0.55, 0.2), (0.68, 0.78, 0.33), dryness)
    sizes = np.hstack([np.full_like(lengths, 0.0016), lengths])
    flowers = _ground(random, 1400) + 0.045 * _UP
    petals = np.array([(1, 0.97, 0.92), (1, 0.78, 0.84), (0.98, 0.86, 0.45)])
    return [
        _part(roots + lean * lengths, lean, sizes, greens),
        _part(flowers, _UP, (0.0055, 0.003), random.choice(petals, len(flowers))),
    ]


def _tree(random: np.random.Generator) -> list[_Part]:
    parts = []

    def grow(start: np.ndarray, way: np.ndarray, length: float, radius: float, age: int) -> None:
        count = int(400_000 * length * radius) + 100
        along = random.random((count, 1))
        bend = np.cross(way, random.normal(0, 0.13, 3))
        outwards = _unit(np.cross(way, random.normal(size=(count, 3))))
        spine = start + length * (along * way + np.sin(np.pi * along) * bend * 0.6)
        shade = 0.4 + 0.5 * outwards @ SUN + random.normal(0, 0.15, count)
        bark = _mix((0.22, 0.15, 0.14), (0.6, 0.45, 0.38), shade)
        parts.append(
            _part(spine + radius * (1 - 0.33 * along) * outwards, way, (0.003, 0.012), bark)
        )
        end = start + length * way
        if age <= 1:
            parts.append(_blossom(random, end))
        side = _unit(np.cross(way, random.normal(size=3)))
        for turn in np.arange(3 if age else 0) * 2 * np.pi / 3:
            spread = np.cos(turn) * side + np.sin(turn) * np.cross(way, side)
            branch = _unit(way + random.uniform(0.7, 1.1) * spread + 0.1 * _UP)
            grow(end, branch, length * random.uniform(0.62, 0.8), radius * 0.6, age - 1)

    grow(0.1 * _UP, _unit(np.array([0.12, 0, 1])), 0.58, 0.07, 4)
    return parts


def _blossom(random: np.random.Generator, centre: np.ndarray) -> _Part:
    sprigs = centre + random.normal(0, (0.06, 0.06, 0.035), (24, 1, 3))
    positions = (sprigs + random.normal(0, 0.014, (24, 30, 3))).reshape(-1, 3)
    pinks = _mix((1, 0.62, 0.74), (1, 0.93, 0.94), random.random(len(positions)))
    return _part(positions, random.normal(size=positions.shape), (0.005, 0.0012), pinks)


def _light(positions: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """[N, 3]: warm sun and cool sky, each dimmed by the splats that lie in its way."""
    cells, half_width = 128, 2.0
    cell = 2 * half_width / cells
    areas = sizes[:, 0] * sizes.max(axis=1) / cell**2
    box = [(-half_width, half_width)] * 3
    density = np.histogramdd(positions, cells, box, weights=areas)[0]

    def reaching(direction: np.ndarray) -> np.ndarray:
        blocked = np.zeros(len(positions))
        for step in range(2, 56):
            places = (positions + half_width) / cell + step * _unit(direction)
            blocked += density[*places.astype(int).clip(0, cells - 1).T]
        return np.exp(-1.2 * blocked)[:, None]

    sun, sky = reaching(SUN), reaching(np.array([0.2, -1, 0.15]))
    return (0.52, 0.47, 0.56) + sun * (0.42, 0.41, 0.3) + sky * (0.12, 0.14, 0.17)
