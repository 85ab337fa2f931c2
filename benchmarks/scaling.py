"""How the cpu back end's time grows with threads, splats and pixels; each back end's memory."""

import multiprocessing
import resource
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from common import SIZES, machine, milliseconds, print_table, scenes
from fields import SCENES, field

from tilesplat.backend import Camera, Instance, Renderer, Splats
from tilesplat.backend.raster.cpu.backend import CpuBackend


def frame(splats: Splats, camera: Camera, renderer: Renderer | None = None) -> Callable[[], object]:
    return partial((renderer or Renderer("cpu")).render, camera, instances=[Instance(splats)])


def compare(first: Callable[[], object], second: Callable[[], object]) -> list[str]:
    times = milliseconds({"first": first, "second": second}, rounds=41, seconds=4)
    return [*(f"{each:.1f}" for each in times.values()), f"{times['first'] / times['second']:.2f}"]


def threads() -> Iterator[list[str]]:
    one, two = Renderer(CpuBackend(1)), Renderer(CpuBackend(2))
    for name, make in SCENES.items():
        splats, view = make()
        for label, size in SIZES.items():
            yield [name, label, *compare(*(frame(splats, view(*size), r) for r in (one, two)))]


def tenfold() -> Iterator[list[str]]:
    for label, count in ("100k to 1M", 100_000), ("600k to 6M", 600_000):
        frames = [frame(s, view(*SIZES["1080p"])) for s, view in (field(10 * count), field(count))]
        yield [f"splats: fields of {label}, 1080p", *compare(*frames)]
    for name in "leica", "playbot":
        splats, view = SCENES[name]()
        frames = [frame(splats, view(*size)) for size in ((4048, 2277), SIZES["720p"])]
        yield [f"pixels: {name}, 720p to 4048 x 2277", *compare(*frames)]


def with_giants(name: str) -> list[str]:
    """Runs in a process of its own, so that the peak is this back end's alone."""
    renderer = Renderer(name)
    places = np.random.default_rng(0).uniform(-0.5, 0.5, (2000, 3))
    renderer.add(scenes.capture("playbot"))
    renderer.add(scenes.plain_splats(places, scales=5, opacities=0.02))
    stats = renderer.render(scenes.standard_view("playbot", *SIZES["1080p"])).stats
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6  # Linux counts kilobytes
    degree_3 = [Instance(scenes.random_splats(1 << 17))]
    held = renderer.render(scenes.axis_camera(far=0.011), instances=degree_3).stats.scan_bytes
    return [name, f"{stats.pairs:,}", f"{peak:.2f}", f"{held / (1 << 17):.0f}"]


if __name__ == "__main__":
    print(machine())
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        header = ["Back end", "Pairs", "Peak of the process, GB", "Bytes held for a splat"]
        print_table(header, pool.imap(with_giants, ["cpu", "torch"]))
    print_table(["Scene", "Size", "1 thread, ms", "2 threads, ms", "Ratio"], threads())
    print_table(["Ten times the", "After, ms", "Before, ms", "Ratio"], tenfold())
