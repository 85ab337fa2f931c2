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
from pathlib import Path

import bpy

from .preferences import ROOT_PACKAGE

_WHEELS = Path(__file__).parents[2] / "wheels"


def restore_wheels() -> None:
    """Does nothing unless the add-on came from a zip."""
    if not (_WHEELS.is_dir() and ROOT_PACKAGE.startswith("bl_ext.")):
        return
    extensions = Path(bpy.utils.user_resource("EXTENSIONS"))
    python = f"python{sys.version_info.major}.{sys.version_info.minor}"
    packages = extensions / ".local" / "lib" / python / "site-packages"
    installed = {folder.stem.lower(): folder for folder in packages.glob("*.dist-info")}
    names = {each.partition("-")[0] for each in installed}
    is_any_lacking = False
    for wheel in _WHEELS.glob("*.whl"):
        name, version, _ = wheel.name.lower().split("-", 2)
        record_folder = installed.get(f"{name}-{version}")
        if record_folder and not _is_whole(record_folder):
            shutil.rmtree(record_folder, ignore_errors=True)  # Blender knows a wheel by it
            is_any_lacking = True
        # Where another add-on has a later version, Blender installs that in the place of ours.
        is_any_lacking |= name not in names
    if is_any_lacking:
        _have_blender_install_wheels(extensions)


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

    print("Tilesplat: some of its Python packages were incomplete. Blender installs them again")
    # Blender looks at wheels only if this cache of the enabled extensions is out of date.
    (extensions / ".cache" / "compat.dat").unlink(missing_ok=True)
    addon_utils.extensions_refresh(addon_modules_pending=[ROOT_PACKAGE])
    importlib.invalidate_caches()
