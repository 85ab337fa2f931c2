"""Reading and drawing splats, with no Blender. Imports neither torch nor Numba until asked to."""

from .camera import Camera
from .errors import SplatError
from .formats import read_cameras, read_splats, write_splats
from .frame import Frame
from .raster.watcher import Cancelled, Watcher
from .renderer import Renderer
from .settings import Settings
from .splats import Instance, Splats

__all__ = [
    "Camera",
    "Cancelled",
    "Frame",
    "Instance",
    "Renderer",
    "Settings",
    "SplatError",
    "Splats",
    "Watcher",
    "read_cameras",
    "read_splats",
    "write_splats",
]
