"""The libraries that come with Blender."""

from importlib import import_module
from types import ModuleType

import bpy


def bundled_module(name: str) -> ModuleType:
    bpy.utils.expose_bundled_modules()
    return import_module(name)
