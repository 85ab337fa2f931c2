"""The Blender side: the only code that imports bpy."""

from .registration import register, unregister

__all__ = ["register", "unregister"]
