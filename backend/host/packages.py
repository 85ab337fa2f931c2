"""Import the packages that we need, or say in one line which is at fault and where it lies.

All add-ons share one Python, so the copy of a package that is found may be another add-on's.
"""

import re
import sys
from contextlib import suppress
from importlib import import_module, metadata
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from .errors import BrokenPackage


class Package(NamedTuple):
    name: str  # as pip knows it
    module: str  # one that loads its compiled parts
    least: str = "0"
    below: str = ""


# The versions are those of pyproject.toml, as a test checks.
PILLOW = Package("pillow", "PIL.Image", "11")
PLATFORMDIRS = Package("platformdirs", "platformdirs", "4")
PLYFILE = Package("plyfile", "plyfile", "1.1.5")
PSUTIL = Package("psutil", "psutil", "6")
ZSTANDARD = Package("zstandard", "zstandard", "0.23")
LLVMLITE = Package("llvmlite", "llvmlite.binding")
NUMBA = Package("numba", "numba", "0.63")
SCIPY = Package("scipy", "scipy", "1.17")
XXHASH = Package("xxhash", "xxhash", "3.5")
CFFI = Package("cffi", "_cffi_backend")
WGPU = Package("wgpu", "wgpu.backends.wgpu_native", "0.33", below="0.34")
# Those that `backend` imports as it loads, and those that the add-on needs besides.
FIRST = PILLOW, PLATFORMDIRS, PLYFILE, PSUTIL, ZSTANDARD
LATER = SCIPY, LLVMLITE, NUMBA, XXHASH

_CURE = "If another add-on brought it, update or disable that add-on. Then restart Blender"
# Of an error's own text, which can be pages long.
_MOST_CHARACTERS = 120


def require_packages(*packages: Package) -> None:
    """Import them. Name a package after those that it imports, or it is blamed for them."""
    for package in packages:
        try:
            import_module(package.module)
        except Exception as error:  # a broken package can raise anything
            require_versions(package)
            raise BrokenPackage(blame(package, "does not load", error)) from error


def require_versions(*packages: Package) -> None:
    """In Blender, no installer has checked them. It imports none of them."""
    for package in packages:
        folder = folder_of(package)
        if folder is None:
            raise BrokenPackage(f"The Python package {package.name} is missing. Restart Blender")
        installed = _installed_version(package, folder)
        loaded = getattr(sys.modules.get(_top_module(package)), "__version__", None)
        _check_version(package, loaded or installed, folder)
        if installed and loaded and _numbers(loaded) != _numbers(installed):
            raise BrokenPackage(f"{package.name} in {folder} has been updated. Restart Blender")


def blame(package: Package, fault: str, error: Exception) -> str:
    """fault: what the package does, such as "does not load"."""
    reason = str(error).strip().partition("\n")[0][:_MOST_CHARACTERS] or repr(error)
    return f"{package.name} in {folder_of(package)} {fault} ({reason}). {_CURE}"


def folder_of(package: Package) -> Path | None:
    """The entry of Python's path in which the package is found."""
    with suppress(ValueError):  # something else stands in its place in sys.modules
        if (spec := find_spec(_top_module(package))) and spec.origin:
            file = Path(spec.origin)
            return file.parents[1] if spec.submodule_search_locations else file.parent
    return None


def _top_module(package: Package) -> str:
    return package.module.partition(".")[0]


def _installed_version(package: Package, folder: Path) -> str | None:
    """None for a copy that came without its metadata, or that lies over another version."""
    found = list(metadata.distributions(name=package.name, path=[str(folder)]))
    return found[0].metadata.get("Version") if len(found) == 1 else None


def _check_version(package: Package, version: str | None, folder: Path) -> None:
    if version is None:
        return
    if _numbers(version) < _numbers(package.least):
        needed = f"{package.least} or later"
    elif package.below and _numbers(version) >= _numbers(package.below):
        needed = f"one before {package.below}"
    else:
        return
    raise BrokenPackage(
        f"{package.name} in {folder} is version {version}, and Tilesplat needs {needed}. {_CURE}"
    )


def _numbers(version: object) -> list[int]:
    """Its first three, which order releases well enough."""
    return [*map(int, re.findall(r"\d+", str(version))), 0, 0, 0][:3]
