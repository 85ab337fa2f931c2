"""Keep the folder of installs tidy, and its paths short."""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path

import psutil

from ..host.gpu_packages import gpu_folder


def scratch_folder() -> Path:
    """For pip. The system's own temporary folder may be in memory, and too small.

    pip unpacks into a folder of its own in here, and Windows allows a path 260 characters.
    """
    return gpu_folder() / f"t{os.getpid()}"


def sweep() -> None:
    """Delete the folders that no Python uses and no other process is filling."""
    used = {_packages_named_by(pointer) for pointer in gpu_folder().glob("*.txt")}
    for folder in gpu_folder().glob("*/"):
        if found := re.fullmatch(r"packages-(\d+)-[0-9a-f]+|t(\d+)", folder.name):
            process = int(found[1] or found[2])
            if folder.name not in used and (
                process == os.getpid() or not psutil.pid_exists(process)
            ):
                shutil.rmtree(folder, ignore_errors=True)


def adopt_installs(old_folder: Path) -> None:
    """Move the installs from another folder, where that is quick: on the same disk."""
    for pointer in old_folder.glob("*.txt"):
        with suppress(OSError):
            if not (gpu_folder() / pointer.name).exists():
                gpu_folder().mkdir(parents=True, exist_ok=True)
                name = _packages_named_by(pointer)
                (old_folder / name).rename(gpu_folder() / name)
                pointer.rename(gpu_folder() / pointer.name)


def _packages_named_by(pointer: Path) -> str:
    return Path(pointer.read_text("ascii", "replace").strip()).name
