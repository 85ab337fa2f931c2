"""Register the preferences and the tilesplat_gpu command."""

from typing import Any

import bpy

from . import task, tidying
from .command import run_command
from .preferences import CLASSES, ROOT_PACKAGE

__all__ = ["CLASSES", "HANDLERS"]

HANDLERS = (("exit_pre", task.stop),)
_undo: list[Any] = []


def register() -> None:
    tidying.begin(ROOT_PACKAGE)
    utils: Any = bpy.utils
    command = utils.register_cli_command("tilesplat_gpu", run_command)
    _undo.append(lambda: utils.unregister_cli_command(command))


def unregister() -> None:
    task.stop()
    tidying.wait()
    while _undo:
        _undo.pop()()
