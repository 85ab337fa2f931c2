"""What the cpu back end skips: in interiors, under a budget, and by trimming. Also a forest."""

import argparse
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

import numpy as np
from common import SIZES, machine, milliseconds, print_table, reference, scenes
from fields import Scene, as_one_scan, capture, forest, interior

from tilesplat.backend import Camera, Instance, Renderer, Settings, Splats, read_splats
from tilesplat.backend.raster.cpu.backend import CpuBackend

BUDGET = 1_000_000


class _OneSlab(CpuBackend):
    splats_for_one_slab = 1 << 40


_USUAL, _IN_ONE_SLAB = Renderer("cpu"), Renderer(_OneSlab())


@lru_cache(maxsize=1)
def scan_named(name: str) -> Scene:
    """A capture, the interior, or a file."""
    if name in scenes.CAPTURES:
        return capture(name)
    return interior() if name == "interior" else (read_splats(name), Camera.look_at)


def frame_of(
    name: str, size: str, change: Any = None, budget: int | None = None
) -> Callable[..., Any]:
    """change: the name of a view that hides nothing, or an eye and a target with Z up."""
    splats, view = scan_named(name)
    if isinstance(change, list):
        view = partial(Camera.look_at, change[:3], change[3:], up=(0, 0, 1))
    elif change == "from inside a wall":
        view = partial(Camera.look_at, (0.99, -1.0, -0.5), (1.0, -1.0, 4))
    elif change == "all in one tile":
        view = partial(Camera.look_at, (-30, -25, -85), (1.2, -1.6, 0))
    elif change == "as a haze":
        opacities = np.full(len(splats), 0.01)
        splats = Splats(splats.positions, splats.scales, splats.rotations, opacities, splats.sh)
    camera = view(*SIZES[size])
    if change == "orthographic":
        camera = replace(camera, orthographic=True, fx=250.0, fy=250.0)
    return drawing([Instance(splats)], camera, budget)


def drawing(scene: list[Instance], camera: Camera, budget: int | None = None) -> Callable[..., Any]:
    def draw(renderer: Renderer = _USUAL) -> tuple[np.ndarray, int]:
        frame = renderer.render(camera, Settings(budget=budget), instances=scene)
        return frame.rgba, frame.stats.splats["cull"]

    return draw


def forest_frame(is_one_scan: bool) -> Callable[..., Any]:
    splats, places, view = forest()
    scene = [Instance(splats, scenes.affine(move=place)) for place in places]
    scene = [Instance(as_one_scan(splats, places))] if is_one_scan else scene
    return drawing(scene, view(*SIZES["720p"]))


def decibels(picture: np.ndarray, whole: np.ndarray) -> float:
    return reference.psnr(picture[..., :3].clip(0, 1), whole[..., :3].clip(0, 1))


def row(label: str, draw: Callable[..., Any]) -> list[object]:
    calls = {"usual": draw, "one slab": partial(draw, _IN_ONE_SLAB)}
    times = milliseconds(calls, rounds=15).values()
    projected = (call()[1] / 1e6 for call in calls.values())
    return [label, *(f"{each:.1f}" for each in times), *(f"{each:.2f}" for each in projected)]


def frames(views: list[tuple[str, str, Any]]) -> Iterator[list[object]]:
    yield row("playbot, all in one tile", frame_of("playbot", "720p", "all in one tile"))
    for label, is_one_scan in ("3,000 copies of 512 splats", False), ("those as one scan", True):
        yield row(label, forest_frame(is_one_scan))
    for change in "as a haze", "from inside a wall", "orthographic":
        yield row(f"interior, {change}", frame_of("interior", "720p", change))
    for label, name, view in views:
        yield row(label, frame_of(name, "720p", view))


def budgets(views: list[tuple[str, str, Any]]) -> Iterator[list[object]]:
    for label, name, view in views:
        whole, cut = frame_of(name, "720p", view), frame_of(name, "720p", view, BUDGET)
        taken = milliseconds({"cut": cut}, rounds=9)["cut"]
        yield [label, f"{decibels(cut()[0], whole()[0]):.1f}", f"{taken:.1f}"]


def trimmed(label: str, name: str, view: Any) -> list[object]:
    """For one frame, and for 24 in which the camera moves aside by half a unit."""
    from tilesplat.backend.editing.trimming import seen_in
    from tilesplat.backend.renderer.renderer import DEFAULT_RUNTIME
    from tilesplat.backend.shot import Moment, Shot

    splats, own_view = scan_named(name)
    size = SIZES["720p"]
    first = Camera.look_at(view[:3], view[3:], *size, up=(0, 0, 1)) if view else own_view(*size)
    moves = (scenes.affine(move=(x, 0, 0)) for x in np.linspace(0, -0.5, 24))
    cameras = [replace(first, world_to_camera=move @ first.world_to_camera) for move in moves]
    whole = [Instance(splats)]
    shots = [Shot([Moment(0, camera, whole)]) for camera in cameras]
    still = seen_in(shots[:1], 0, DEFAULT_RUNTIME)
    start = time.perf_counter()
    seen = seen_in(shots, 0.05, DEFAULT_RUNTIME)
    seconds = time.perf_counter() - start
    left = [Instance(splats.take(seen))]
    pictures = ([drawing(scene, each)()[0] for scene in (left, whole)] for each in cameras)
    worst = min(decibels(*pair) for pair in pictures)
    return [label, f"{still.mean():.1%}", f"{seen.mean():.1%}", f"{seconds:.1f}", f"{worst:.0f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scan", help="a real interior, with Z up")
    parser.add_argument(
        "--view", nargs=6, type=float, action="append", default=[], help="its eye and target"
    )
    options = parser.parse_args()
    views = [("interior", "interior", None)]
    views += [(f"the scan, view {n}", options.scan, view) for n, view in enumerate(options.view, 1)]
    print(machine())
    header = ["Frame", "ms", "In one slab, ms", "Projected, M", "In one slab, M"]
    print_table(header, frames(views))
    print_table(["Budget of 1M", "dB", "ms"], budgets(views))
    header = ["Trim to Shot", "Kept for a still", "For a move", "Seconds", "Worst frame, dB"]
    print_table(header, (trimmed(*view) for view in views))


if __name__ == "__main__":
    main()
