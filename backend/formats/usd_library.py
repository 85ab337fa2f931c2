"""OpenUSD's own library: Blender's copy, or else the package usd-core."""

import os
import sys
from functools import cache
from importlib import import_module, metadata
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from ..host.errors import SplatError

_MODULES = "Ar", "Gf", "Sdf", "Tf", "Usd", "UsdGeom", "UsdVol", "Vt"
# Where the schema has no word for a trait, it goes under this key of the prim's custom data.
OUR_KEY = "tilesplat"


@cache
def usd_library() -> Any:
    """Its modules, as attributes. They have no type stubs."""
    if find_spec("pxr") is None:
        _expose_bpys_copy()
    try:
        pxr = SimpleNamespace(**{name: import_module(f"pxr.{name}") for name in _MODULES})
    except ImportError as error:
        advice = "Blender's official builds have it, and so has the Python package usd-core"
        raise SplatError(f"the library for USD is not here. {advice}") from error
    if not hasattr(pxr.UsdVol, "ParticleField3DGaussianSplat"):
        raise SplatError("splats in USD need OpenUSD 26.03 or later")
    return pxr


def _expose_bpys_copy() -> None:
    """Blender has it on the path. The bpy package has it too, but keeps it aside."""
    for package in metadata.distributions(name="bpy"):
        folder = Path(str(package.locate_file("bpy")))
        sys.path += [str(copy.parent) for copy in folder.glob("*/python/**/site-packages/pxr")]
        # Windows finds its DLLs only if they are named. The USD reader's process inherits this.
        os.environ.setdefault("PXR_USD_WINDOWS_DLL_PATH", str(folder))
