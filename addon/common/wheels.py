"""Have Blender install our wheels again, if some of their files have gone.

On Windows, Blender cannot delete a library that is loaded, and leaves that to its next start. If
the add-on was ticked again or updated meanwhile, it then deletes the new files too, and still
counts the wheel as installed. This module imports none of those wheels, and so no backend.
"""

import csv
import importlib
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

import bpy

from .preferences import ROOT_PACKAGE

_WHEELS = Path(__file__).parents[2] / "wheels"
_problem = ""


def wheel_problem() -> str:
    """Why restore_wheels() failed. Empty if it did not."""
    return _problem


def restore_wheels() -> None:
    """Does nothing unless the add-on came from a zip."""
    global _problem
    _problem = ""
    if not (_WHEELS.is_dir() and ROOT_PACKAGE.startswith("bl_ext.")):
        return
    extensions = Path(bpy.utils.user_resource("EXTENSIONS"))
    python = f"python{sys.version_info.major}.{sys.version_info.minor}"
    packages = extensions / ".local" / "lib" / python / "site-packages"
    incomplete = _incomplete_wheels(packages)
    if not incomplete:
        return
    print(f"Tilesplat: Blender installs again what is incomplete: {', '.join(incomplete)}")
    for record_folder in filter(None, incomplete.values()):
        shutil.rmtree(record_folder, ignore_errors=True)  # Blender knows a wheel by it
    _have_blender_install_wheels(extensions)
    if names := ", ".join(_incomplete_wheels(packages)):
        _problem = (
            f"{names} in {packages} could not be installed. Close every Blender, and start it again"
        )
        print(f"Tilesplat: {_problem}", file=sys.stderr)


def _incomplete_wheels(packages: Path) -> dict[str, Path | None]:
    """The name of each, and the folder of its record if it has one."""
    record_folders = {folder.stem.lower(): folder for folder in packages.glob("*.dist-info")}
    installed = {stem.partition("-")[0] for stem in record_folders}
    incomplete = {}
    for wheel in _WHEELS.glob("*.whl"):
        name, version, _ = wheel.name.lower().split("-", 2)
        # There is none if another add-on has a later version, which Blender then installs instead.
        record_folder = record_folders.get(f"{name}-{version}")
        if name not in installed or (record_folder and not _is_whole(record_folder)):
            incomplete[name] = record_folder
    return incomplete


def _is_whole(record_folder: Path) -> bool:
    try:
        lines = (record_folder / "RECORD").read_text("utf-8", "replace").splitlines()
    except OSError:
        return False
    # The packages' tests are half of their files, and this runs at every start.
    files = [row[0] for row in csv.reader(lines) if row and "/tests/" not in row[0]]
    start = f"{record_folder.parent}{os.sep}"
    return all(os.path.exists(start + file) for file in files)  # noqa: PTH110 - Path is slower


def _have_blender_install_wheels(extensions: Path) -> None:
    import addon_utils

    # Blender looks at wheels only if this cache of the enabled extensions is out of date.
    with suppress(OSError):
        (extensions / ".cache" / "compat.dat").unlink()
    addon_utils.extensions_refresh(addon_modules_pending=[ROOT_PACKAGE])
    importlib.invalidate_caches()
