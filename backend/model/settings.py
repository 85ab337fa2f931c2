"""What a user can trade between speed and detail."""

import math
from dataclasses import dataclass
from numbers import Integral, Real

from ..host.errors import SplatError
from ..maths.sh import MAX_DEGREE
from .pixel_filter import PixelFilter

TILE_SIZES = (8, 16, 32, 64)
FILTERS = ("trained", "smooth")


@dataclass(frozen=True)
class Settings:
    """The defaults draw the exact picture.

    sh_degree: the highest band of view-dependent colour that is used.
    tile_size: in pixels; it changes only the speed. None takes what suits the back end.
    budget: the most splats that a frame may draw. None draws them all.
    fast: leave out work that changes the picture by little. Meant for a view in motion.
    detail: splats that are fewer pixels apart than this are drawn merged.
    shows_levels: colour each splat by its level of detail.
    filter: "trained" draws as the trainer does, at any size. With "smooth", a scan that is small
        in the frame looks as a large picture of it does, scaled down.
    pixel_filter: what "smooth" scales it down with. None takes one sample in each pixel, which
        is as fast as "trained". Small splats then sparkle, but they neither swell nor brighten.
    """

    sh_degree: int = MAX_DEGREE
    tile_size: int | None = None
    budget: int | None = None
    fast: bool = False
    detail: float = 0.0
    shows_levels: bool = False
    filter: str = "trained"
    pixel_filter: PixelFilter | None = PixelFilter()  # noqa: RUF009 - it is immutable

    @property
    def is_smooth(self) -> bool:
        return self.filter == "smooth"

    @property
    def takes_many_samples(self) -> bool:
        return self.is_smooth and self.pixel_filter is not None

    def __post_init__(self) -> None:
        if self.sh_degree not in range(MAX_DEGREE + 1):
            raise SplatError(f"The SH degree is 0 to {MAX_DEGREE}, not {self.sh_degree!r}")
        if self.filter not in FILTERS:
            raise SplatError(f"The filter is one of {FILTERS}, not {self.filter!r}")
        if self.tile_size not in (None, *TILE_SIZES):
            raise SplatError(f"The tile size is one of {TILE_SIZES}, not {self.tile_size!r}")
        if self.budget is not None and not (isinstance(self.budget, Integral) and self.budget >= 0):
            raise SplatError(f"The budget is a whole number of splats, not {self.budget!r}")
        if not (isinstance(self.detail, Real) and 0 <= float(self.detail) < math.inf):
            raise SplatError(f"The detail is a number of pixels, not {self.detail!r}")
