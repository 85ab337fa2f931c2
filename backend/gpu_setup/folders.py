"""Keep the folder of installs tidy, and its paths short."""

import os
import re
import shutil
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


def _packages_named_by(pointer: Path) -> str:
    return Path(pointer.read_text("ascii", "replace").strip()).name
