"""Reading and drawing splats, with no Blender. Imports neither torch nor Numba until asked to."""

from .camera import Camera
from .errors import SplatError
from .formats import read_cameras, read_splats
from .frame import Frame
from .renderer import Renderer
from .settings import Settings
from .splats import Instance, Splats

__all__ = [
    "Camera",
    "Frame",
    "Instance",
    "Renderer",
    "Settings",
    "SplatError",
    "Splats",
    "read_cameras",
    "read_splats",
]
