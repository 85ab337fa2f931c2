"""The host's whole time for a frame on a card, with kernels that do nothing. It needs no card.

`cuda` runs through cuda.bindings on the tests' stand-in driver, and `gpu` on any Vulkan driver.
Each first draws the scene for real, so that it makes the launches that a card would be given. The
yardstick is the cull stage alone of the first release, which git must have.
"""

import itertools
import multiprocessing
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import Any

import numpy as np

CASES = "one scan", "1,000 instances", "a cut of two million"
# Of the camera's distance from its target, for each frame: a turn of 30 degrees a second at 60 fps.
_STEP = 0.009
_FRAMES = 60


def case_of(name: str) -> tuple[Any, Any, Iterator[Any]]:
    """The instances, the settings, and the cameras of a view that moves to and fro."""
    from common import SIZES, scenes
    from fields import SCENES

    from tilesplat.backend import Camera, Instance, Settings

    splats, view = SCENES["6M" if "cut" in name else "playbot"]()
    instances = [Instance(splats)]
    if "instances" in name:
        small, places = splats.take(slice(0, None, 1000)), np.indices((10, 10, 10)).reshape(3, -1)
        instances = [Instance(small, scenes.affine((0.1,) * 3, at / 10 - 0.7)) for at in places.T]
    eye, target = np.array(view.args if "cut" in name else scenes.CAPTURES["playbot"][1:])
    sideways = _STEP * np.cross(eye - target, (0, 1, 0))
    steps = [*range(_FRAMES // 2), *range(_FRAMES // 2, 0, -1)]
    cameras = [Camera.look_at(eye + step * sideways, target, *SIZES["1080p"]) for step in steps]
    return (
        instances,
        Settings(budget=2_000_000 if "cut" in name else None),
        itertools.cycle(cameras),
    )


def released_cull(folder: str, name: str) -> float:
    """Runs in a process of its own, in which the package is the first release."""
    sys.path.insert(0, folder)
    from tilesplat.backend import Renderer

    instances, settings, cameras = case_of(name)
    renderer = Renderer("cpu")
    frames = (renderer.render(next(cameras), settings, instances=instances) for _ in range(15))
    return statistics.median(frame.stats.milliseconds["cull"] for frame in frames)


def make_idle(device: Any) -> None:
    """From now on its kernels do nothing, and the last frame's totals stay in place."""
    run, read = device.run, device.read
    # Copying the picture is the card's work, which these drivers would do on the host.
    device.read = lambda name, shape, kind: read(name, shape[:1], kind)
    is_cuda = hasattr(device, "compile")
    if is_cuda:
        device.compile = lambda _: b"\0"
        for kernel in list(device._functions):
            device.load(kernel)

    def idle(step: Any) -> Any:
        """The stand-in driver refuses an empty launch, as NVIDIA's does."""
        return step._replace(groups=0) if hasattr(step, "groups") and not is_cuda else step

    translated: dict[int, Any] = {}

    def run_idle(steps: Any) -> None:
        if id(steps) not in translated:
            translated[id(steps)] = steps, tuple(map(idle, steps))
        run(translated[id(steps)][1])

    device.run = run_idle


def mean_milliseconds(call: Callable[[], object], pause: float = 0) -> float:
    times = []
    for _ in range(2 * _FRAMES):
        time.sleep(pause)
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.mean(times)


def our_times(backend: Any, name: str) -> dict[str, float]:
    from tilesplat.backend import Renderer, Watcher

    instances, settings, cameras = case_of(name)
    renderer, watcher = Renderer(backend), Watcher()
    backend.release()

    def exact() -> object:
        return renderer.render(next(cameras), settings, instances=instances)

    def moving() -> object:
        return renderer.render_packed(next(cameras), settings, instances=instances, is_moving=True)

    exact()
    with backend._connected(watcher) as connection:
        make_idle(connection.device)
    exact()
    times = {name: mean_milliseconds(exact)}
    if "cut" in name:
        times[f"{name}, in a moving viewport"] = mean_milliseconds(moving, pause=1 / 60)
    assert not renderer.notice
    return times


def rows(folder: str) -> Iterator[list[str]]:
    from support.cuda_on_cpu import EmulatedDevice
    from tilesplat.backend.raster.cuda.device import CudaDevice
    from tilesplat.backend.raster.device.backend import DeviceBackend
    from tilesplat.backend.renderer.renderer import DEFAULT_RUNTIME

    EmulatedDevice._allocate = CudaDevice._allocate  # without the tests' nonsense in it
    backends = DeviceBackend("cuda", EmulatedDevice), DEFAULT_RUNTIME.backends.open("gpu")
    for name in CASES:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            before = process.submit(released_cull, folder, name).result()
        cuda, gpu = (our_times(backend, name) for backend in backends)
        for label in cuda:
            times = before, cuda[label], cuda[label] / before, gpu[label] - cuda[label]
            yield [label, *(f"{each:.3g}" for each in times)]


if __name__ == "__main__":
    from common import machine, print_table
    from release import first_release

    print(machine())
    with first_release() as folder:
        header = ["Scene", "The first release's cull, ms", "`cuda`, ms", "Ratio", "`gpu`, ms more"]
        print_table(header, rows(folder))
