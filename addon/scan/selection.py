"""Which splats of a scan are selected, and which hidden.

Each is a bit for each splat, in a custom property of the point cloud. It is no attribute, because
changing one would make Blender copy, and us read, the whole scan.
"""

import numpy as np
from bpy.types import PointCloud

from .identify import HIDDEN_KEY, SELECTION_KEY


def selection_of(cloud: PointCloud, count: int) -> np.ndarray:
    """[count] bool. None is selected if the points have changed since it was made."""
    return _read_bits(cloud, SELECTION_KEY, count)


def set_selection(cloud: PointCloud, selected: np.ndarray) -> None:
    """selected: [splats] bool. A hidden splat is never selected."""
    _write_bits(cloud, SELECTION_KEY, selected & ~hidden_in(cloud, len(selected)))


def clear_selection(cloud: PointCloud) -> None:
    cloud.pop(SELECTION_KEY, None)


def hidden_in(cloud: PointCloud, count: int) -> np.ndarray:
    """[count] bool: those out of the way in the viewport. Renders and exports have them."""
    return _read_bits(cloud, HIDDEN_KEY, count)


def set_hidden(cloud: PointCloud, hidden: np.ndarray) -> None:
    _write_bits(cloud, HIDDEN_KEY, hidden)


def _read_bits(cloud: PointCloud, key: str, count: int) -> np.ndarray:
    stored = cloud.get(key)
    if not stored or stored["count"] != count:
        return np.zeros(count, bool)
    return np.unpackbits(np.frombuffer(stored["bits"], np.uint8), count=count).view(bool)


def _write_bits(cloud: PointCloud, key: str, bits: np.ndarray) -> None:
    if not bits.any():
        cloud.pop(key, None)
        return
    cloud[key] = {
        "bits": np.packbits(bits).tobytes(),
        "count": len(bits),
        "selected": int(np.count_nonzero(bits)),
    }
