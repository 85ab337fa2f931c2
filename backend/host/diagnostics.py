"""What a bug report needs to know of this machine. It imports nothing that could fail or hang."""

import os
import platform
import re
import sys
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import psutil

from ..host.cache import cache_folder
from ..host.errors import SplatError
from ..host.gpu_packages import expose_packages, foreign_torch, installed_packages
from .cards import find_card
from .install import log_file

_PACKAGES = "numpy", "numba", "llvmlite", "scipy", "pillow", "wgpu", "torch", "cuda-bindings", "pip"


def diagnostics(facts: dict[str, object]) -> str:
    """facts: the caller's own. The home folder, and passwords in addresses, are left out."""
    expose_packages()
    try:
        card = find_card()
    except SplatError as error:
        card = error
    facts = facts | {
        "System": platform.platform(),
        "Python": sys.version.split()[0],
        "Processor": f"{platform.machine()}, {os.cpu_count()} threads",
        "Memory": f"{psutil.virtual_memory().total / 1e9:.0f} GB",
        "NVIDIA card": card,
        "GPU packages": installed_packages(),
        "Another PyTorch": foreign_torch(),
        "Cache": cache_folder(),
        **{name: _version(name) for name in _PACKAGES},
    }
    with suppress(OSError):
        facts["Last failed install"] = "\n" + log_file().read_text("utf-8")
    text = "\n".join(f"{name}: {value}" for name, value in facts.items())
    text = re.sub(r"(?<=://)[^/\s]*@", "", text)
    return text if Path.home() == Path.home().parent else text.replace(str(Path.home()), "~")


def _version(package: str) -> str | None:
    with suppress(metadata.PackageNotFoundError):
        return metadata.version(package)
    return None
