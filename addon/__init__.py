"""The Blender side: the only code that imports bpy."""

from .common.wheels import restore_wheels
from .registration import register, unregister

__all__ = ["register", "restore_wheels", "unregister"]
