"""Each technique of the cpu back end, on and off, on one thread at 1280 x 720.

The product has no switches for them. Each variant is a copy of backend/ with a few lines changed,
in a process of its own, and all take turns. A cell is the variant's frame time over the product's,
and its PSNR against the product's picture where they differ.
"""

import argparse
import multiprocessing
import shutil
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
from common import machine, print_table, reference, scenes
from fields import CLOSE_SCENES, SCENES

ROUNDS = 15
SHOWN = {name: (SCENES | CLOSE_SCENES)[name] for name in (*scenes.CAPTURES, *CLOSE_SCENES)}


def adaptive_sh(area: int, coefficients: int) -> tuple[str, str, str]:
    large = f"mask_bits(visible & (determinant > {area**2}))"
    chosen = f"source.coefficients if {large} else min(source.coefficients, {coefficients})"
    return (
        "cpu/project.py",
        "_colour(words, at, source.coefficients,",
        f"_colour(words, at, {chosen},",
    )


_ELLIPSE = "+ lean * t {} half_width * sqrt(1.0 - t * t)"
# The second root only keeps the NaN that marks a row above or below the splat.
_BOX = "{} half_width * sqrt(1.0 + slant * slant) + 0.0 * sqrt(1.0 - t * t)"
# For each variant: a file under backend/raster, a text in it, and what replaces that.
VARIANTS: dict[str, list[tuple[str, str, str]]] = {
    "the product again": [],
    "random order, not Morton": [
        (
            "../layout/packer.py",
            "morton_order(splats.positions, radix_sort)",
            "np.random.default_rng(0).permutation(count).astype(np.int32)",
        ),
    ],
    "no culling by the frustum": [
        ("cluster_bounds.py", "is_real & (select(misses, 0, ints(1)) > 0)", "is_real")
    ],
    "one slab, so nothing is hidden": [("slabs.py", "MAX_SLABS = 8", "MAX_SLABS = 1")],
    "the picture written through the cache": [
        ("../kernels/lanes.py", 'instruction.set_metadata("nontemporal", hint)', "pass")
    ],
    "boxes, not ellipses": [
        ("cpu/staging.py", _ELLIPSE.format(sign), _BOX.format(sign)) for sign in "+-"
    ],
    "reach ignores opacity": [
        ("cpu/project.py", "(log_opacity - LOG2_MIN_ALPHA)", "(floats(0.0) - LOG2_MIN_ALPHA)"),
        ("cpu/staging.py", "sqrt(peak_power -", "sqrt(0.0 * x + POWER_BIAS * POWER_UNIT -"),
    ],
    "all 32 key bits sorted": [("cpu/sort.py", "max(bit_length(high - low), 1)", "32")],
    "no prefetch": [("cpu/staging.py", "prefetch(records, ahead", "(records, ahead")],
    "no stopping of blocks and tiles": [("cpu/blend.py", "live ^= _blend_batch", "_blend_batch")],
    "no kept buffers": [
        ("../host/buffers.py", "if memory is None or", "if True or"),
        ("cpu/backend.py", "self._idle_scratch.append(scratch)", "pass"),
    ],
    "24-bit keys": [
        ("cpu/project.py", "= ordered_bits(depth)", "= ordered_bits(depth) >> 8"),
        ("slabs.py", "MAX_SLABS = 8", "MAX_SLABS = 1"),
    ],
    "SH degree 1 for small splats": [adaptive_sh(area=16, coefficients=4)],
    "SH degree 0 for tiny splats": [adaptive_sh(area=2, coefficients=1)],
    "stop at 0.015 (Fast)": [("../layout/rules.py", "ANCE = 1e-4", "ANCE = 0.015")],
    "stop at 0.03": [("../layout/rules.py", "ANCE = 1e-4", "ANCE = 0.03")],
    "skip alpha under 2/255": [
        ("../layout/rules.py", "MIN_ALPHA = 1 / 255", "MIN_ALPHA = 2 / 255")
    ],
}


def serve(changes: list[tuple[str, str, str]], pipe: Any) -> None:
    """Answers a scene with its picture, and anything else with the time of a frame."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copytree(scenes.ROOT / "backend", Path(folder, "variant")))
        for name, old, new in changes:
            file = copy / "raster" / name
            assert old in file.read_text(), f"{name} no longer has {old!r}"
            file.write_text(file.read_text().replace(old, new))
        sys.path.insert(0, folder)
        backend = import_module("variant.raster.cpu.backend").CpuBackend(threads=1)
        renderer = camera = None
        for message in iter(pipe.recv, None):
            if message != "time":
                splats, camera = message
                renderer = import_module("variant").Renderer(backend)
                renderer.add(splats)
            picture = renderer.render(camera).rgba  # also fills the caches again
            start = time.perf_counter()
            renderer.render(camera)
            pipe.send(time.perf_counter() - start if message == "time" else picture)


def main(names: list[str]) -> None:
    pipes, cells = {}, {name: [] for name in names}
    for name in "", *names:
        pipes[name], theirs = multiprocessing.Pipe()
        changes = VARIANTS.get(name, [])
        multiprocessing.Process(target=serve, args=(changes, theirs), daemon=True).start()
        theirs.close()

    def ask(name: str, message: Any) -> Any:
        pipes[name].send(message)
        return pipes[name].recv()

    for make in SHOWN.values():
        splats, view = make()
        pictures = {name: ask(name, (splats, view(1280, 720))) for name in pipes}
        times = np.array([[ask(name, "time") for name in pipes] for _ in range(ROUNDS)])
        for name, ratio in zip(names, np.median(times[:, 1:] / times[:, :1], 0), strict=True):
            psnr = reference.psnr(pictures[name], pictures[""])
            cells[name].append(f"{ratio:.2f}" + (f", {psnr:.0f} dB" if psnr < 120 else ""))
    for pipe in pipes.values():
        pipe.send(None)
    for process in multiprocessing.active_children():
        process.join()
    print(machine())
    print_table(["Variant", *SHOWN], ([name, *row] for name, row in cells.items()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", choices=VARIANTS)
    main(parser.parse_args().variants or list(VARIANTS))
