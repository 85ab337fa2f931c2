"""Run one of the backend's modules in a Python process of its own.

Not with multiprocessing, which would run the user's script again if it has no guard. And the child
cannot import the package by its name, because Blender gives an extension one that only it knows.
"""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

# For Popen's creationflags. On Windows, a child would open a console.
NO_WINDOW: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)
# The package is made by hand, so that the child imports only what its module needs.
_START = """
import importlib, sys, types
_, folder, module, count, *rest = sys.argv
sys.path[:] = rest[int(count):]
sys.modules["tilesplat_backend"] = package = types.ModuleType("tilesplat_backend")
package.__path__ = [folder]
importlib.import_module("tilesplat_backend." + module).main(*rest[:int(count)])
"""


def python_command(module: str, *arguments: str, path: Sequence[str] | None = None) -> list[str]:
    """It calls main(*arguments) of a module such as "raster.gpu.child". path: by default, ours."""
    flags = ["-u", "-X", "utf8", "-P"]
    if sys.dont_write_bytecode:
        flags.append("-B")
    if sys.flags.ignore_environment:  # as Blender does, against a stray PYTHONHOME
        flags.append("-E")
    folder = str(Path(__file__).parents[1])
    search = map(str, sys.path if path is None else path)
    return [
        sys.executable,
        *flags,
        "-c",
        _START,
        folder,
        module,
        str(len(arguments)),
        *arguments,
        *search,
    ]
