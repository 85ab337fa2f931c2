"""Time each stage of a frame, for each back end and tile size."""

import json
import statistics
import time
from argparse import ArgumentParser, Namespace
from typing import Any

from ..backend import Camera, Renderer, Settings, SplatError, read_cameras, read_splats
from ..backend.model.sample import sample_scan
from ..backend.model.settings import TILE_SIZES
from ..backend.model.stats import STAGES
from ..backend.renderer.backends import BACKEND_NAMES
from ..backend.renderer.renderer import DEFAULT_RUNTIME
from ..backend.renderer.tile_tuning import MIN_SPLATS, fastest_tile_size
from .render import overview

# A slow combination stops repeating after this many seconds.
_PATIENCE = 2


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", help="default: a scan made by formula")
    parser.add_argument("--cameras", help="use the first of these training cameras")
    parser.add_argument(
        "--size",
        type=int,
        nargs=2,
        default=(1280, 720),
        metavar=("W", "H"),
        help="without --cameras",
    )
    parser.add_argument(
        "--backend", choices=BACKEND_NAMES, action="append", help="default: all that work"
    )
    parser.add_argument(
        "--tile-size", type=int, choices=TILE_SIZES, action="append", help="default: all"
    )
    parser.add_argument("--frames", type=int, default=15, help="default: the median of %(default)s")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(options: Namespace) -> None:
    splats = read_splats(options.file) if options.file else sample_scan()
    cameras = (
        read_cameras(options.cameras) if options.cameras else [overview(splats, *options.size)]
    )
    if not cameras:
        raise SplatError(f"{options.cameras}: it lists no camera")
    camera = cameras[0]
    runs = []
    unavailable = {}
    say = (lambda _: None) if options.json else lambda line: print(line, flush=True)
    say(f"{len(splats):,} splats at {camera.width} x {camera.height}, times in milliseconds")
    for name in options.backend or BACKEND_NAMES:
        try:
            renderer = _renderer_for(name, is_named=bool(options.backend))
        except SplatError as error:
            if options.backend:
                raise
            unavailable[name] = str(error)
            say(f"\n{error}")
            continue
        renderer.add(splats)
        say(f"\n{name} on {renderer.device}")
        say(_line("tile", "frame", *STAGES, "pairs", "tiles used", "fullest", "MB"))
        by_size = {}
        for size in options.tile_size or TILE_SIZES:
            result = by_size[size] = _measure(renderer, camera, size, options.frames)
            say(_row(result))
        runs += by_size.values()
        left = runs[-1]["splats"]
        say(f"splats: {left['cull']:,} after culling groups, {left['project']:,} after projection")
        if len(by_size) == len(TILE_SIZES) and left["budget"] >= MIN_SPLATS:
            times = {size: result["frame_milliseconds"] for size, result in by_size.items()}
            best = fastest_tile_size(renderer.default_tile_size, times.__getitem__)
            renderer.measured_tile_size = best
            say(f"The viewport's tile size Auto is now {best}")
    if options.json:
        size = {"width": camera.width, "height": camera.height}
        print(json.dumps({"count": len(splats), **size, "runs": runs, "unavailable": unavailable}))


def _renderer_for(name: str, is_named: bool) -> Renderer:
    """With that very back end, and not one that stands in for it."""
    backend = DEFAULT_RUNTIME.backends.open(name)
    if backend.is_software and not is_named:
        raise SplatError(f"{backend.device_name} is no graphics card. --backend {name} times it")
    renderer = Renderer(name)
    if renderer.backend != name:
        raise SplatError(renderer.notice)
    return renderer


def _measure(renderer: Renderer, camera: Camera, tile_size: int, frames: int) -> dict[str, Any]:
    settings = Settings(tile_size=tile_size)
    totals = []
    stages = []
    summary = renderer.render(camera, settings).stats.summary()  # compiles and uploads
    while not totals or (len(totals) < frames and sum(totals) < _PATIENCE):
        start = time.perf_counter()
        stages.append(renderer.render(camera, settings).stats.milliseconds)
        totals.append(time.perf_counter() - start)
    return summary | {
        "device": renderer.device,
        "frame_milliseconds": 1000 * statistics.median(totals),
        "milliseconds": {
            name: statistics.median(frame[name] for frame in stages) for name in STAGES
        },
    }


def _row(result: dict[str, Any]) -> str:
    times = [result["frame_milliseconds"], *result["milliseconds"].values()]
    tiles = result["tiles"]
    return _line(
        result["tile_size"],
        *(f"{milliseconds:.2f}" for milliseconds in times),
        f"{result['pairs']:,}",
        f"{tiles['occupied'] / tiles['count']:.0%}",
        f"{tiles['most_splats']:,}",
        f"{(result['scan_bytes'] + result['frame_bytes']) / 1e6:.0f}",
    )


def _line(*cells: object) -> str:
    widths = 4, *[8] * (1 + len(STAGES)), 11, 10, 8, 5
    return " ".join(f"{cell:>{width}}" for cell, width in zip(cells, widths, strict=True))
