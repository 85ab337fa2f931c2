"""What the smooth filter costs on the cpu back end, and how near it comes to a large picture."""

import argparse
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial

import numpy as np
from common import SIZES, machine, milliseconds, print_table, reference, scenes

from support.distance import light_and_cover, shrunk
from tilesplat.backend import Camera, Instance, PixelFilter, Renderer, Settings, read_splats
from tilesplat.backend.renderer import Runtime

TRAINED = Settings()
FINAL = Settings(filter="smooth", pixel_filter=PixelFilter("blackman_harris", 3))
MOVING = Settings(filter="smooth", pixel_filter=None)
LARGE = 2048
RENDERER = Renderer("cpu")

type View = Callable[[int, int], Camera]


def floor_limits(scene: list[Instance], camera: Camera) -> np.ndarray:
    """[2, H, W], as a render has them: a floor that runs through the scan, and its far edge."""
    depths = RENDERER.render(camera, instances=scene, with_depth=True).to_numpy().depths
    assert depths is not None
    usual = np.median(depths[np.isfinite(depths)])
    below = np.indices(depths.shape[1:])[0] / camera.height - 0.4
    limits = np.where(below > 0.05, 0.3 * usual / below.clip(min=0.05), np.inf).astype(np.float32)
    return np.stack([limits, limits])


def peak_megabytes(scene: list[Instance], camera: Camera, settings: Settings) -> float:
    """Of three frames, without the scan's own upload."""
    with closing(Runtime()) as runtime:
        renderer = Renderer("cpu", runtime=runtime)
        renderer.render(replace(camera, width=1, height=1, near=1e9), instances=scene)
        tracemalloc.start()
        for _ in range(3):
            renderer.render(camera, settings, instances=scene)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    return peak / 1e6


def costs(name: str, scene: list[Instance], view: View) -> list[object]:
    camera = view(*SIZES["1080p"])
    final = partial(RENDERER.render, camera, instances=scene)
    with_floor = partial(final, depth_limits=floor_limits(scene, camera))
    draft = partial(RENDERER.render_packed, camera.coarser(2), instances=scene)
    pairs = {
        "moving": (draft, replace(TRAINED, fast=True), replace(MOVING, fast=True)),
        "final": (final, TRAINED, FINAL),
        "floor": (with_floor, TRAINED, FINAL),
    }
    row: list[object] = [name]
    for draw, *both in pairs.values():
        calls = {settings.filter: partial(draw, settings) for settings in both}
        times = milliseconds(calls, rounds=15)
        row.append(f"{times['smooth']:.0f} ({times['smooth'] / times['trained']:.2f})")
    trained, smooth = (peak_megabytes(scene, camera, settings) for settings in (TRAINED, FINAL))
    return [*row, f"{smooth:.0f} ({smooth / trained:.2f})"]


def closeness(name: str, scene: list[Instance], view: View, large: int) -> Iterator[list[object]]:
    truth = RENDERER.render(view(large, large), instances=scene).rgba.clip(0, 1)
    for size in 256, 64, 16:
        row: list[object] = [name, size]
        for settings in TRAINED, Settings(filter="smooth"), MOVING:
            picture = RENDERER.render(view(size, size), settings, instances=scene).rgba.clip(0, 1)
            pair = (shrunk(each, size // 2)[..., :3] for each in (picture, truth))
            row.append(f"{reference.psnr(*pair):.0f} ({light_and_cover(picture, truth)[0]:.2f})")
        yield row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--place",
        nargs=10,
        action="append",
        default=[],
        metavar="WORD",
        help="a real place's file, and an eye, a target and up in its axes",
    )
    cases = [
        (name, [Instance(scenes.capture(name))], partial(scenes.standard_view, name), LARGE)
        for name in scenes.CAPTURES
    ]
    for path, *numbers in parser.parse_args().place:
        splats = read_splats(path)
        eye, target, up = np.array(numbers, float).reshape(3, 3)
        view = partial(Camera.look_at, eye, target, up=up)
        cases.append((f"{len(splats) / 1e6:.1f}M", [Instance(splats)], view, 4 * LARGE))
    print(machine())
    print_table(
        ["Scan", "Moving view, ms", "Final frame, ms", "With a floor, ms", "Final frame, MB"],
        (costs(*case[:3]) for case in cases),
    )
    print_table(
        ["Scan", "Pixels", "As Trained", "Smooth", "Smooth, moving"],
        (row for case in cases for row in closeness(*case)),
    )


if __name__ == "__main__":
    main()
