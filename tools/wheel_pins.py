"""Choose the wheels of each system's zip, and pin them by their hashes in tools/wheels/.

A pin stays while it meets pyproject.toml, unless its package is named here. Move one only with
need: on Windows, an update that changes a loaded library costs every user a restart.
"""

import argparse
import hashlib
import os
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
PYTHON = "3.13"


class Platform(NamedTuple):
    for_uv: str  # whose markers decide what a wheel needs there
    wheel_tags: tuple[str, ...]


# By Blender's names.
PLATFORMS = {
    "windows-x64": Platform("x86_64-pc-windows-msvc", ("win_amd64",)),
    "linux-x64": Platform(
        "x86_64-manylinux_2_28",
        (*(f"manylinux_2_{minor}_x86_64" for minor in range(28, 16, -1)), "manylinux2014_x86_64"),
    ),
    "macos-arm64": Platform("aarch64-apple-darwin", ("macosx_12_0_arm64",)),
}
# Blender has the first four itself, and the GPU's packages are gigabytes.
NOT_BUNDLED = "bpy", "numpy", "usd-core", "zstandard", "torch", "cuda-bindings"


def bundled_requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return [name for name in project["dependencies"] if not name.startswith(NOT_BUNDLED)]


def pins_of(platform: str) -> Path:
    return ROOT / "tools" / "wheels" / f"{platform}.txt"


def download(platform: str, pins: Path, folder: Path) -> list[Path]:
    """Just the wheels that the file names. pip would read their markers for this machine."""
    options = ["--quiet", "--no-deps", "--only-binary=:all:", "--disable-pip-version-check"]
    options += [f"--python-version={PYTHON}", f"--dest={folder}", f"--requirement={pins}"]
    options += [f"--platform={tag}" for tag in PLATFORMS[platform].wheel_tags]
    subprocess.run([sys.executable, "-m", "pip", "download", *options], check=True)
    return sorted(folder.glob("*.whl"), key=lambda wheel: wheel.name.lower())


def pin(platform: str, upgrades: Sequence[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        versions = Path(folder, "versions.txt")
        if pins_of(platform).exists():  # uv keeps the versions that its output already has
            versions.write_bytes(pins_of(platform).read_bytes())
        options = ["--quiet", "--only-binary=:all:", f"--python-version={PYTHON}"]
        options += [f"--python-platform={PLATFORMS[platform].for_uv}", f"--output-file={versions}"]
        options += [f"--no-emit-package={name}" for name in NOT_BUNDLED]
        options += [f"--upgrade-package={name}" for name in upgrades]
        subprocess.run(
            [os.environ.get("UV", "uv"), "pip", "compile", *options, "-"],
            input="\n".join(bundled_requirements()).encode(),
            check=True,
        )
        lines = ["# Written by tools/wheel_pins.py."]
        for wheel in download(platform, versions, Path(folder)):
            name, version, _ = wheel.name.split("-", 2)
            digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
            lines.append(f"{name}=={version} --hash=sha256:{digest}")
    pins_of(platform).write_text("\n".join([*lines, ""]), "utf-8", newline="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", nargs="*", help="move these to their latest versions")
    packages = parser.parse_args().packages
    for system in PLATFORMS:
        pin(system, packages)
