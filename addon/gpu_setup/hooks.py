"""Register Install CUDA's controls and the tilesplat_gpu command."""

import bpy

from ..computer.diagnostics import fact_finders
from ..computer.preferences import optional_controls
from . import controls, task, tidying
from .command import run_command

CLASSES = controls.CLASSES
HANDLERS = (("exit_pre", task.stop),)
MENU_ENTRIES = ()
_commands: list[object] = []


def register() -> None:
    tidying.begin()
    optional_controls.append(controls.draw_cuda_install)
    fact_finders.append(controls.install_facts)
    _commands.append(bpy.utils.register_cli_command("tilesplat_gpu", run_command))


def unregister() -> None:
    task.stop()
    tidying.wait()
    optional_controls.remove(controls.draw_cuda_install)
    fact_finders.remove(controls.install_facts)
    bpy.utils.unregister_cli_command(_commands.pop())
