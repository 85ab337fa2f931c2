"""A final render's lens and shutter: blur, panoramas and stereo."""

from .aperture import Aperture
from .panorama import Panorama
from .shot import Shot
from .shutter import Moment
from .take import Sample, Take

__all__ = ["Aperture", "Moment", "Panorama", "Sample", "Shot", "Take"]
