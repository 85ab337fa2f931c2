"""The host's whole time for a frame on a card, with kernels that do nothing. It needs no card.

`cuda` runs through cuda.bindings on the tests' stand-in driver, and `gpu` on any Vulkan driver.
Each first draws the scene for real, so that it makes the launches that a card would be given.
"""

import itertools
import statistics
import time
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from common import SIZES, machine, print_table, scenes
from fields import SCENES

from support.cuda_on_cpu import EmulatedDevice
from tilesplat.backend import Camera, Instance, Renderer, Settings, Watcher
from tilesplat.backend.raster.cuda.device import CudaDevice
from tilesplat.backend.raster.device.backend import DeviceBackend
from tilesplat.backend.renderer.renderer import DEFAULT_RUNTIME

CASES = "one scan", "1,000 instances", "six million splats", "a cut of two million"
# Of the camera's distance from its target, for each frame: a turn of 30 degrees a second at 60 fps.
_STEP = 0.009
_FRAMES = 60


def case_of(name: str) -> tuple[Any, Any, Iterator[Any]]:
    """The instances, the settings, and the cameras of a view that moves to and fro."""
    is_large = "million" in name
    splats, view = SCENES["6M" if is_large else "playbot"]()
    instances = [Instance(splats)]
    if "instances" in name:
        small, places = splats.take(slice(0, None, 1000)), np.indices((10, 10, 10)).reshape(3, -1)
        instances = [Instance(small, scenes.affine((0.1,) * 3, at / 10 - 0.7)) for at in places.T]
    eye, target = np.array(view.args if is_large else scenes.CAPTURES["playbot"][1:])
    sideways = _STEP * np.cross(eye - target, (0, 1, 0))
    steps = [*range(_FRAMES // 2), *range(_FRAMES // 2, 0, -1)]
    cameras = [Camera.look_at(eye + step * sideways, target, *SIZES["1080p"]) for step in steps]
    return (
        instances,
        Settings(budget=2_000_000 if "cut" in name else None),
        itertools.cycle(cameras),
    )


def make_idle(backend: Any, copies_pictures: bool) -> None:
    """From now on its kernels do nothing, and the last frame's totals stay in place."""
    with backend._connected(Watcher()) as connection:
        device = connection.device
        is_cuda = backend.name == "cuda"
        if is_cuda:
            device.compile = lambda _: b"\0"
            for kernel in list(device._functions):
                device.load(kernel)
    read = device.read

    def read_a_row(name: str, array: np.ndarray) -> np.ndarray:
        read(name, array[(0,) * (array.ndim - 1)])
        return array

    def idle(step: Any) -> Any:
        """The stand-in driver refuses an empty launch, as NVIDIA's does."""
        return step._replace(groups=0) if hasattr(step, "groups") and not is_cuda else step

    translated: dict[int, Any] = {}

    def run_idle(steps: Any) -> None:
        if id(steps) not in translated:
            translated[id(steps)] = steps, tuple(map(idle, steps))
        device.run(translated[id(steps)][1])

    # No receipts are expected of launches that do nothing.
    connection.receipts.run = run_idle
    if not copies_pictures:
        device.read = read_a_row


def mean_milliseconds(call: Callable[[], object], pause: float = 0) -> float:
    times = []
    for _ in range(2 * _FRAMES):
        time.sleep(pause)
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.mean(times)


def our_times(backend: Any, name: str) -> dict[str, float]:
    instances, settings, cameras = case_of(name)
    renderer = Renderer(backend)
    backend.release()

    def exact() -> object:
        return renderer.render(next(cameras), settings, instances=instances)

    def moving() -> object:
        return renderer.render_packed(next(cameras), settings, instances=instances, is_moving=True)

    exact()
    make_idle(backend, copies_pictures=False)
    exact()
    times = {name: mean_milliseconds(exact)}
    if "cut" in name:
        times[f"{name}, in a moving viewport"] = mean_milliseconds(moving, pause=1 / 60)
    assert not renderer.notice
    return times


def frame_rows() -> Iterator[list[str]]:
    EmulatedDevice._allocate = CudaDevice._allocate  # without the tests' nonsense in it
    backends = DeviceBackend("cuda", EmulatedDevice), DEFAULT_RUNTIME.backends.open("gpu")
    for name in CASES:
        cuda, gpu = (our_times(backend, name) for backend in backends)
        yield from ([label, f"{cuda[label]:.2f}", f"{gpu[label]:.2f}"] for label in cuda)


def viewport_row(size: tuple[int, int], has_mesh: bool) -> list[str]:
    """Beside it, one plain copy of as many bytes as go to and from the card."""
    backend: Any = DEFAULT_RUNTIME.backends.open("gpu")
    backend.release()
    renderer, scene = Renderer(backend), [Instance(scenes.capture("playbot"))]
    camera, shape = scenes.standard_view("playbot", *size), size[::-1]
    source, target = np.ones((2, *shape, 2 + has_mesh), np.float32)
    frames, copies = [], []
    for turn in range(_FRAMES):
        limits = renderer.empty_depth_limits(shape) if has_mesh else None
        if limits is not None:  # as Blender would fill it
            limits[:] = np.inf
            limits[400:800, 5 * turn : 5 * turn + 400] = 2
        start = time.perf_counter()
        renderer.render_packed(camera, Settings(), instances=scene, depth_limits=limits)
        drawn = time.perf_counter()
        target[:] = source
        frames.append(drawn - start)
        copies.append(time.perf_counter() - drawn)
        if turn == 1:
            make_idle(backend, copies_pictures=True)
    assert not renderer.notice
    frame, copy = (1000 * statistics.median(times) for times in (frames, copies))
    label = f"{size[0]}x{size[1]}, {'a moving' if has_mesh else 'no'} mesh"
    return [label, f"{frame:.1f}", f"{copy:.1f}", f"{frame / copy:.1f}"]


if __name__ == "__main__":
    print(machine())
    print_table(["Scene", "`cuda`, ms", "`gpu`, ms"], frame_rows())
    cases = itertools.product([SIZES["1080p"], (3840, 2160)], [False, True])
    header = ["A viewport on `gpu`", "ms", "One copy of its bytes, ms", "Ratio"]
    print_table(header, itertools.starmap(viewport_row, cases))
