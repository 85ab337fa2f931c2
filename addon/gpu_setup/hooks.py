"""Register the preferences and the tilesplat_gpu command."""

import os
from typing import Any

import bpy

from . import task
from .command import run_command
from .preferences import CLASSES, ROOT_PACKAGE

__all__ = ["CLASSES", "HANDLERS"]

HANDLERS = (("exit_pre", task.stop),)
_undo: list[Any] = []


def register() -> None:
    if ROOT_PACKAGE.startswith("bl_ext.") and "TILESPLAT_GPU" not in os.environ:
        # Blender keeps this folder through updates, and deletes it with the extension.
        os.environ["TILESPLAT_GPU"] = bpy.utils.extension_path_user(ROOT_PACKAGE, path="gpu")
        _undo.append(lambda: os.environ.pop("TILESPLAT_GPU", None))
    utils: Any = bpy.utils
    command = utils.register_cli_command("tilesplat_gpu", run_command)
    _undo.append(lambda: utils.unregister_cli_command(command))


def unregister() -> None:
    task.stop()
    while _undo:
        _undo.pop()()
