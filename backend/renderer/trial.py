"""A card is trusted only once it has drawn what the CPU draws."""

import math
import time
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..host.watcher import Watcher
from ..model.adjustments import Crop, Grade
from ..model.camera import Camera
from ..model.sample import sample_scan
from ..model.settings import Settings
from ..model.splats import Instance, Splats
from ..raster.backend import Backend, Job
from ..raster.display import rgba_of
from .jobs import make_job

# What every back end is held to.
LEAST_DECIBELS = 50
# The least of these many times is the one that other programs disturbed least.
_REPEATS = 3
_CAMERA = Camera.look_at((1.2, -0.9, -2.6), (0, 0, 0), 96, 64)
# Here float32 has steps of 0.002, so the picture breaks up if a compiler reorders its sums.
_FAR_AWAY = 30_000


class _Case(NamedTuple):
    """One part of the test scene. Each is judged alone, so that no other hides its fault."""

    name: str
    instance: Instance
    settings: Settings = Settings()
    depth_limits: np.ndarray | None = None
    is_for_viewport: bool = False


def worst_case(card: Backend, cpu: Backend, watcher: Watcher) -> tuple[str, float]:
    """The part of the test scene in which the card is farthest from the CPU, and its PSNR."""
    decibels = {}
    for case in _cases():
        found, expected = (_picture(backend, case, watcher) for backend in (card, cpu))
        decibels[case.name] = decibels_between(found, expected)
    return min(decibels.items(), key=lambda item: item[1])


def decibels_between(found: np.ndarray, expected: np.ndarray) -> float:
    """The PSNR of two pictures. It is 0 if one has a value that is not finite."""
    with np.errstate(all="ignore"):
        error = float(np.mean((found - expected) ** 2))
    return -10 * math.log10(error + 1e-20) if math.isfinite(error) else 0.0


def _picture(backend: Backend, case: _Case, watcher: Watcher) -> np.ndarray:
    job = _job([case.instance], _CAMERA, case.settings, case.depth_limits, watcher)
    if case.is_for_viewport:
        return rgba_of(backend.draw_packed(job, None).pixels)
    # The blend is compiled with and without depth, and a viewport always has it.
    return backend.draw(replace(job, with_depth=False)).to_numpy().layers


def time_ratio(card: Backend, cpu: Backend, watcher: Watcher) -> float:
    """The card's time over the CPU's, for a viewport's frame of about a million splats."""
    scan = sample_scan()
    instances = []
    across = math.ceil(math.sqrt(1e6 / len(scan)))
    for column, row in np.ndindex(across, across):
        matrix = np.eye(4)
        matrix[:3, 3] = 2 * column + 1 - across, 0, 2 * row + 1 - across
        instances.append(Instance(scan, matrix))
    camera = Camera.look_at(across * np.array([-0.4, -0.9, -1.5]), (0, 0, 0), 1280, 720)
    job = _job(instances, camera, Settings(), None, watcher)

    def seconds(backend: Backend) -> float:
        start = time.perf_counter()
        backend.draw_packed(replace(job, tile_size=backend.default_tile_size), None)
        return time.perf_counter() - start

    # One more frame, because the first uploads the scan.
    card_time, cpu_time = (
        min(seconds(backend) for _ in range(_REPEATS + 1)) for backend in (card, cpu)
    )
    return card_time / cpu_time


def _cases() -> Iterator[_Case]:
    random = np.random.default_rng(0)

    def cloud(count: int, scales: tuple[float, ...], most_opacity: float, spread: float) -> Splats:
        sh = random.normal(0, 0.15, (count, 16, 3))
        sh[:, 0] = random.uniform(-1.5, 1.5, (count, 3))
        return Splats(
            random.uniform(-spread, spread, (count, 3)),
            random.uniform(0.5, 1, (count, 3)) * scales,
            random.normal(size=(count, 4)),
            random.uniform(0, most_opacity, count),
            sh,
        )

    discs = cloud(400, (0.2, 0.1, 1e-4), 1, 1)
    back = np.eye(4)
    back[:3, 3] = -_FAR_AWAY
    far_away = discs.replace(positions=discs.positions + _FAR_AWAY)
    yield _Case("a scan far from its origin", Instance(far_away, back))
    yield _Case("needles", Instance(cloud(40, (100, 1e-6, 0), 1, 1)))
    yield _Case("faint splats", Instance(cloud(2000, (0.4, 0.3, 0.2), 0.012, 1)))
    limits = random.uniform(2, 4, (2, _CAMERA.height, _CAMERA.width))
    limits[1, ::2] = np.inf
    yield _Case("meshes' depth", Instance(discs), depth_limits=limits)
    yield _Case(
        "a viewport's picture", Instance(discs), depth_limits=limits[:1], is_for_viewport=True
    )
    crops = (Crop.placed(np.eye(4), is_sphere=True, softness=0.5),)
    yield _Case("a crop and a grade", Instance(discs, grade=Grade(-1, saturation=2), crops=crops))
    crowd = Instance(cloud(20_000, (0.02, 0.02, 0.02), 0.1, 0.5))
    yield _Case("crowded tiles", crowd, Settings(budget=18_000))
    specks = cloud(20_000, (0.01, 0.005, 1e-4), 1, 1)
    sizes = np.geomspace(1e-4, 0.1, len(specks))
    specks = specks.replace(training_pixels=np.column_stack([sizes, np.ones_like(sizes)]))
    smooth = Settings(filter="smooth", pixel_filter=None)
    yield _Case("the smooth filter", Instance(specks), smooth, limits[:1], is_for_viewport=True)


def _job(
    instances: list[Instance],
    camera: Camera,
    settings: Settings,
    depth_limits: np.ndarray | None,
    watcher: Watcher,
) -> Job:
    return make_job(
        instances,
        camera,
        settings,
        default_tile_size=32,
        find_tree=lambda _: None,
        depth_limits=depth_limits,
        with_depth=True,
        watcher=watcher,
    )
