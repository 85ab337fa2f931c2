"""blender -c tilesplat_gpu, for machines with no window."""

import argparse
import sys
from pathlib import Path

import bpy

from ..common.packages import package_problem
from ..computer.diagnostics import all_diagnostics


def run_command(arguments: list[str]) -> int:
    if package_problem():  # which has been printed
        return 1
    from ...backend import SplatError

    parser = argparse.ArgumentParser(
        "blender -c tilesplat_gpu", description="Tilesplat's optional CUDA support."
    )
    parser.add_argument("action", choices=["install", "remove", "diagnostics"])
    parser.add_argument(
        "--wheels", type=Path, metavar="DIR", help="install from here, with no network"
    )
    options = parser.parse_args(arguments)
    try:
        print(_run(options.action, options.wheels))
    except SplatError as error:
        print(f"Tilesplat: {error}", file=sys.stderr)
        return 1
    return 0


def _run(action: str, wheels: Path | None) -> str:
    from ...backend import SplatError
    from ...backend.gpu_setup.cards import plan_for_this_machine
    from ...backend.gpu_setup.install import install, remove
    from ...backend.host.progress import progress_bar

    if action == "diagnostics":
        return all_diagnostics()
    if action == "remove":
        remove()
        return "Removed"
    plan = plan_for_this_machine()
    if not (wheels or bpy.app.online_access):
        raise SplatError(
            "Blender is set to work offline. Put --online-mode before -c, or give --wheels"
        )
    print(plan.summary)
    with progress_bar() as watcher:
        return install(plan, watcher, wheels)
