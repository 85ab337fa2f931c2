"""The libraries that come with Blender."""

from importlib import import_module
from typing import Any

import bpy


def bundled_module(name: str) -> Any:
    bpy.utils.expose_bundled_modules()
    return import_module(name)
