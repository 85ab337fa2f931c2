"""Reading and drawing splats, with no Blender. Imports neither torch nor Numba until asked to."""

from .host import first_packages  # noqa: F401

# isort: split
from .exporting import write_splats
from .formats import link_splats, read_cameras, read_splats
from .host.errors import SplatError
from .host.watcher import Cancelled, Watcher
from .model.adjustments import Crop, Grade
from .model.camera import Camera
from .model.frame import Frame
from .model.pixel_filter import PixelFilter
from .model.settings import Settings
from .model.splats import Instance, Splats
from .renderer import Renderer

__all__ = [
    "Camera",
    "Cancelled",
    "Crop",
    "Frame",
    "Grade",
    "Instance",
    "PixelFilter",
    "Renderer",
    "Settings",
    "SplatError",
    "Splats",
    "Watcher",
    "link_splats",
    "read_cameras",
    "read_splats",
    "write_splats",
]
