"""What a bug report needs to know of this machine. It imports nothing that could fail or hang."""

import os
import platform
import re
import sys
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import psutil

from .cache import cache_folder
from .gpu_packages import expose_packages
from .version import version

_PACKAGES = "numpy", "numba", "llvmlite", "scipy", "pillow", "wgpu", "torch", "cuda-bindings"


def diagnostics(facts: dict[str, object]) -> str:
    """facts: the caller's own."""
    expose_packages()
    versions = [f"{name} {number}" for name in _PACKAGES if (number := _version(name))]
    all_facts = {
        "Tilesplat": version(),
        "System": platform.platform(),
        "Python": sys.version.split()[0],
        "Processor": f"{platform.machine()}, {os.cpu_count()} threads",
        "Memory": f"{psutil.virtual_memory().total / 1e9:.0f} GB",
        "Cache": cache_folder(),
        "Packages": ", ".join(versions),
        **facts,
    }
    return without_private_words("\n".join(f"{name}: {fact}" for name, fact in all_facts.items()))


def without_private_words(text: str) -> str:
    """The home folder, and passwords in addresses."""
    text = re.sub(r"(?<=://)[^/\s]*@", "", text)
    return text if Path.home() == Path.home().parent else text.replace(str(Path.home()), "~")


def _version(package: str) -> str | None:
    with suppress(metadata.PackageNotFoundError):
        return metadata.version(package)
    return None
