"""Which splats of a scan are selected: a bit for each, in a custom property of its point cloud.

It is no attribute, because changing one would make Blender copy, and us read, the whole scan.
"""

from typing import Any

import numpy as np

from .marks import SELECTION_KEY


def selection_of(cloud: Any, count: int) -> np.ndarray:
    """[count] bool. Empty if the points have changed since it was made."""
    stored = cloud.get(SELECTION_KEY)
    if not stored or stored["count"] != count:
        return np.zeros(count, bool)
    return np.unpackbits(np.frombuffer(stored["bits"], np.uint8), count=count).view(bool)


def set_selection(cloud: Any, selected: np.ndarray) -> None:
    if selected.any():
        facts = {"count": len(selected), "selected": int(np.count_nonzero(selected))}
        cloud[SELECTION_KEY] = {"bits": np.packbits(selected).tobytes(), **facts}
    else:
        cloud.pop(SELECTION_KEY, None)
