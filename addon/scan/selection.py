"""Which splats of a scan are selected: a bit for each, in a custom property of its point cloud.

It is no attribute, because changing one would make Blender copy, and us read, the whole scan.
"""

import numpy as np
from bpy.types import PointCloud

from .identify import SELECTION_KEY


def selection_of(cloud: PointCloud, count: int) -> np.ndarray:
    """[count] bool. None is selected if the points have changed since it was made."""
    stored = cloud.get(SELECTION_KEY)
    if not stored or stored["count"] != count:
        return np.zeros(count, bool)
    return np.unpackbits(np.frombuffer(stored["bits"], np.uint8), count=count).view(bool)


def set_selection(cloud: PointCloud, selected: np.ndarray) -> None:
    """selected: [splats] bool."""
    if not selected.any():
        clear_selection(cloud)
        return
    cloud[SELECTION_KEY] = {
        "bits": np.packbits(selected).tobytes(),
        "count": len(selected),
        "selected": int(np.count_nonzero(selected)),
    }


def clear_selection(cloud: PointCloud) -> None:
    cloud.pop(SELECTION_KEY, None)
