"""Where the GPU's packages are, and how they are loaded.

Each install has a folder of its own, and a small file names the one that passed its test. So one
that was interrupted is never loaded, and none is changed while a process uses it.
"""

import importlib
import os
import sys
import threading
from contextlib import AbstractContextManager, nullcontext, suppress
from importlib.machinery import PathFinder
from pathlib import Path
from types import ModuleType

from platformdirs import user_data_path

from .errors import NoDevice, SplatError

_MPS_LOCK = threading.RLock()
# The zip for Blender's extension site has none, and must load no code from outside itself.
_HAS_INSTALLER = (Path(__file__).parents[1] / "gpu_setup" / "install.py").exists()
HOW_TO_INSTALL = (
    "It comes with Install CUDA, in Tilesplat's preferences"
    if _HAS_INSTALLER
    else "This edition of Tilesplat cannot install it"
)


def gpu_folder() -> Path:
    """Not in Blender's folders: those are too deep for Windows, and copied for each version."""
    default = user_data_path("tilesplat", appauthor=False) / "gpu"
    return Path(os.environ.get("TILESPLAT_GPU") or default)


def pointer_file() -> Path:
    """Wheels are for one version of Python, which a later Blender may not have."""
    return gpu_folder() / f"{sys.implementation.cache_tag}.txt"


def installed_packages() -> Path | None:
    if not _HAS_INSTALLER:
        return None
    with suppress(OSError, ValueError):
        name = Path(pointer_file().read_text("ascii").strip()).name
        if name.startswith("packages-") and (gpu_folder() / name).is_dir():
            return gpu_folder() / name
    return None


def expose_packages() -> None:
    """Last on the path, so that Blender's own packages and other add-ons' stay as they are."""
    if (folder := installed_packages()) and str(folder) not in sys.path:
        sys.path.append(str(folder))
        importlib.invalidate_caches()


def import_torch() -> ModuleType:
    expose_packages()
    try:
        return importlib.import_module("torch")
    except Exception as error:  # a broken install can raise anything
        if isinstance(error, ModuleNotFoundError) and error.name == "torch":
            raise NoDevice(f"PyTorch is missing. {HOW_TO_INSTALL}") from error
        reason = str(error).strip().partition("\n")[0] or repr(error)
        raise SplatError(
            f"PyTorch does not load ({reason}). Remove it in the preferences, and install it again"
        ) from error


def sole_use_of(device_type: str) -> AbstractContextManager[object]:
    """Hold it while using one of torch's devices. torch crashes if two threads use Apple's."""
    return _MPS_LOCK if device_type == "mps" else nullcontext()


def foreign_torch() -> Path | None:
    """The folder of a torch that is loaded, or would be, in the place of ours."""
    loaded = getattr(sys.modules.get("torch"), "__file__", None)
    spec = None if loaded else PathFinder.find_spec("torch")
    origin = loaded or (spec and spec.origin)
    return Path(origin).parent if origin and not Path(origin).is_relative_to(gpu_folder()) else None
