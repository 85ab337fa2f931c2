"""A final render's lens and shutter: blur and panoramas."""

from .aperture import Aperture
from .panorama import Panorama
from .shot import Sample, Shot
from .shutter import Moment

__all__ = ["Aperture", "Moment", "Panorama", "Sample", "Shot"]
