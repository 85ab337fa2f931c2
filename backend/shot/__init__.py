"""A final render's lens and shutter: blur, panoramas and stereo."""

from ..renderer.panorama import Panorama
from .aperture import Aperture
from .shot import Shot
from .shutter import Moment
from .take import Sample, Take

__all__ = ["Aperture", "Moment", "Panorama", "Sample", "Shot", "Take"]
