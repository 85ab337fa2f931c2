"""Render a made-up scan and a mesh through Blender, and leave the picture and the .blend."""

import subprocess
import sys
from argparse import ArgumentParser, Namespace
from importlib.util import find_spec
from pathlib import Path

from ..backend import SplatError

_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP", ".exr": "OPEN_EXR"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default="tilesplat-demo.png",
        metavar="PICTURE",
        help="default: %(default)s. The .blend is saved beside it, under the same name",
    )


def run(options: Namespace) -> None:
    picture: Path = options.output.absolute()
    if picture.suffix.lower() not in _FORMATS:
        raise SplatError(f"{picture}: the picture's name must end in one of {', '.join(_FORMATS)}")
    if find_spec("bpy") is None:
        raise SplatError("The demo needs Blender's bpy module, which exists only for Python 3.13")
    picture.parent.mkdir(parents=True, exist_ok=True)
    blend = _unused(picture.with_suffix(".blend"))
    print("Rendering. The first run also compiles the rasterizer.", flush=True)
    program = f"{__name__.rpartition('.cli')[0]}.addon.demo"
    command = [sys.executable, "-m", program, picture, blend, _FORMATS[picture.suffix.lower()]]
    blender = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if blender.returncode:
        lines = blender.stderr.strip().splitlines() or [f"exit status {blender.returncode}"]
        raise SplatError(f"Blender could not render the demo: {lines[-1]}")
    print(f"Saved {picture}\nSaved {blend}")


def _unused(path: Path) -> Path:
    """The user named only the picture, so a .blend that is already there may be their own work."""
    candidate = path
    number = 1
    while candidate.exists():
        number += 1
        candidate = path.with_suffix(f".{number}{path.suffix}")
    return candidate
