"""Register the preferences and the tilesplat_gpu command."""

import bpy

from ..common.preferences import ROOT_PACKAGE
from . import card_choice, preferences, task, tidying
from .command import run_command

CLASSES = *preferences.CLASSES, *card_choice.CLASSES
HANDLERS = (("exit_pre", task.stop),)
_commands: list[object] = []
MENU_ENTRIES = ()


def register() -> None:
    tidying.begin(ROOT_PACKAGE)
    _commands.append(bpy.utils.register_cli_command("tilesplat_gpu", run_command))


def unregister() -> None:
    task.stop()
    tidying.wait()
    bpy.utils.unregister_cli_command(_commands.pop())
