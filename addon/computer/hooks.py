"""Register the preferences and the tilesplat_test command."""

import bpy

from . import card_choice, preferences, self_test

CLASSES = *preferences.CLASSES, *card_choice.CLASSES, *self_test.CLASSES
HANDLERS = ()
MENU_ENTRIES = ()
_commands: list[object] = []


def register() -> None:
    _commands.append(bpy.utils.register_cli_command("tilesplat_test", self_test.run_command))


def unregister() -> None:
    bpy.utils.unregister_cli_command(_commands.pop())
