"""The renders that make one frame."""

from enum import Enum
from typing import NamedTuple


class Side(Enum):
    """The kinds of side scene, in order. Each value tells the user what it is rendered for."""

    DEPTH = "the depth of meshes"
    MIRRORS = "scans in mirrors and glass"
    PROBE = "what is in front of scans"
    WHITE_PROBE = "how much of the scans gets through"
    SHADOWS = "shadows on scans"
    LIGHT = "the scene's light on scans"
    LAMPS = "the lamps' light on scans"


# The render that gives the light of each way to relight a scan.
SIDE_OF_MODE = {"SCENE": Side.LIGHT, "ADD": Side.LAMPS}


class Source(NamedTuple):
    """Which render a pass is from."""

    layer: str
    view: str  # empty without stereoscopy
    side: Side | None = None  # None is the user's own scene
    group: int = 0  # of the scans that catch shadows: see LightingPlan

    @property
    def own(self) -> "Source":
        return Source(self.layer, self.view)
