"""A light mesh of a scan, for snapping and physics."""

from dataclasses import replace

import numpy as np

from ..host.watcher import Watcher
from ..model.adjustments import Grade
from ..model.bake import as_drawn
from ..model.splats import Instance
from ..skin.build import build_skin
from ..skin.obtain import FindTree, in_memory
from ..skin.skin import Skin
from .placing import subject_box


def proxy_skin(instance: Instance, resolution: int, find_tree: FindTree) -> Skin:
    """In the scan's axes. resolution: at most so many faces along the longest side that shows."""
    watcher = Watcher()
    splats = in_memory(instance.splats, watcher, find_tree).without_sh()
    shown = replace(instance.in_own_axes(), splats=splats, grade=Grade())
    longest = np.ptp(subject_box(shown), axis=0).max()
    return build_skin(as_drawn(shown).splats, watcher, least_cell=float(longest / resolution))
