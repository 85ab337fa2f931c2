"""Judge the GPU's kernels with no card: by the vendors' compilers, and by replaying real frames.

It gives counts, and no times. It needs Linux and g++. AMD's figures also need Debian's
mesa-vulkan-drivers, and VK_DRIVER_FILES set as for the tests.
"""

import argparse
import json
import sys
from functools import partial
from typing import Any

import amd_compiler
import nvidia_compiler
from common import SIZES, print_table
from fields import SCENES, Scene, interior
from nvidia_compiler import count_of
from replay import WARP, Counts, pixels_in_step, replay

from tilesplat.backend import Camera, Instance, Settings, read_splats
from tilesplat.backend.layout.rules import MAX_LAYERS
from tilesplat.backend.raster.device.kernels import SIGNATURES, Kernel
from tilesplat.backend.raster.device.plan import BLEND

FRAMES = SCENES | {"interior": interior}
_BLENDS = [Kernel(BLEND, limit_count) for limit_count in range(MAX_LAYERS + 1)]
_KERNELS = [*(Kernel(name) for name in SIGNATURES if name != BLEND), *_BLENDS]


def label_of(kernel: Kernel) -> str:
    return f"{BLEND}, limits: {kernel.limit_count}" if kernel.name == BLEND else kernel.name


def nvidia_figures(architecture: int) -> dict[str, dict[str, int]]:
    figures = {}
    for kernel in _KERNELS:
        compiled = nvidia_compiler.compiled(kernel, architecture)
        figures[label_of(kernel)] = {
            "registers": compiled.registers,
            "spills": compiled.spills,
            "shared_bytes": compiled.shared_bytes,
            "resident_warps": compiled.resident_warps,
            "instructions": len(compiled.code),
            "hot_loop": len(compiled.shortest_loop("EX2")),
        }
    return figures


def amd_figures(family: str) -> dict[str, dict[str, int]]:
    compiled = amd_compiler.compile_all(_KERNELS, family)
    return {label_of(k): each._asdict() for k, each in zip(_KERNELS, compiled, strict=True)}


def blend_figures(kernel: Kernel, counts: Counts) -> dict[str, float]:
    """Its instructions are those of each loop for sm_90, times the loop's trips in the replay.

    An operation that marks a loop tells its trips: a power for a step of the blend, a root for a
    row of a splat's mask, and a barrier for a batch. The rest runs once in each warp.
    """
    compiled = nvidia_compiler.compiled(kernel, 90)
    step, row, batch = (compiled.shortest_loop(mark) for mark in ("EX2", "SQRT", "BAR"))
    instructions = (
        len(step) * counts.powers / pixels_in_step()
        + len(row) * counts.roots / count_of("SQRT", row)
        + (len(batch) - len(step) - len(row)) * counts.barriers / count_of("BAR", batch)
        + (len(compiled.code) - len(batch)) * counts.warps
    )
    return {
        "useful_percent": round(100 * counts.useful_powers / max(WARP * counts.powers, 1), 1),
        "blend_instructions": round(instructions),
        "longest_group_steps": counts.longest_group // pixels_in_step(),
    }


def frame_figures(scene: Scene, tile_size: int | None) -> dict[str, Any]:
    splats, view = scene
    camera = view(*SIZES["1080p"])
    stats, counts = replay([Instance(splats)], camera, Settings(tile_size=tile_size))
    (blend,) = (kernel for kernel in counts if kernel.name == BLEND)
    projected = max(stats.splats["cull"], 1)
    return {
        "projected": stats.splats["cull"],
        "hidden": stats.hidden,
        "pairs": stats.pairs,
        "slabs": counts[blend].launches,
        "launches": sum(own.launches for own in counts.values()),
        "bytes": sum(own.bytes for own in counts.values()),
        "bytes_to_project_a_splat": round(counts[Kernel("project_splats")].bytes / projected, 1),
        **blend_figures(blend, counts[blend]),
    }


def print_figures(title: str, figures: dict[str, dict[str, Any]]) -> None:
    columns = next(iter(figures.values()), {})
    rows = ([name, *(f"{value:,}" for value in own.values())] for name, own in figures.items())
    print_table([title, *(column.replace("_", " ") for column in columns)], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    usual = ["playbot", "6M", "interior"]
    parser.add_argument("--frames", nargs="*", choices=FRAMES, default=usual)
    parser.add_argument("--scan", help="also replay a scan of your own, whose up is +Z")
    parser.add_argument("--view", nargs=6, type=float, metavar="N", help="its eye and its target")
    parser.add_argument("--tile-size", type=int)
    parser.add_argument("--amd", default="gfx1100", help="a family, such as navi21 or vega10")
    options = parser.parse_args()
    if bool(options.scan) != bool(options.view):
        parser.error("--scan and --view go together")

    compilers = {f"sm_{each}": nvidia_figures(each) for each in (90, 89)}
    try:
        compilers[options.amd] = amd_figures(options.amd)
    except amd_compiler.Unavailable as error:
        print(f"AMD's figures are left out: {error}", file=sys.stderr)
    frames = {name: frame_figures(FRAMES[name](), options.tile_size) for name in options.frames}
    if options.scan:
        view = partial(Camera.look_at, options.view[:3], options.view[3:], up=(0, 0, 1))
        frames["your scan"] = frame_figures((read_splats(options.scan), view), options.tile_size)

    if options.json:
        registers = {
            kernel.limit_count: compilers["sm_90"][label_of(kernel)]["registers"]
            for kernel in _BLENDS
        }
        print(json.dumps({"registers": registers, "compilers": compilers, "frames": frames}))
        return
    for title, figures in (compilers | {"Frame at 1080p": frames}).items():
        print_figures(title, figures)


if __name__ == "__main__":
    main()
