"""What a skin is built from: a scan, and for a large one the places from which it is seen."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary, WeakValueDictionary

import numpy as np

from ..model.linked import LinkedScan
from ..model.splats import Splats
from .subject import Ball, subject_of

# A scan with fewer splats is fine all over.
_LARGE = 1_000_000
# Eyes are rounded to this share of the scan's radius, or a nudge would have the skin built again.
_EYE_STEP = 1 / 128

type Eyes = tuple[tuple[float, ...], ...]


@dataclass(frozen=True, eq=False)
class SkinOrder:
    """A queue keeps the skin for as long as someone keeps this."""

    scan: Splats
    eyes: Eyes  # in its axes


_orders: WeakValueDictionary[tuple[int, Eyes], SkinOrder] = WeakValueDictionary()
_subjects: WeakKeyDictionary[Splats, Ball] = WeakKeyDictionary()


def is_large(scan: Splats) -> bool:
    return isinstance(scan, LinkedScan) or len(scan) > _LARGE


def order_for(scan: Splats, eyes: np.ndarray | None = None) -> SkinOrder:
    """The same object for the same skin. eyes: [E, 3], in the scan's axes, where a camera goes."""
    inside: Eyes = ()
    if eyes is not None and is_large(scan):
        if scan not in _subjects:
            _subjects[scan] = subject_of(scan)
        middle, radius = _subjects[scan]
        if (np.linalg.norm(eyes - middle, axis=1) < radius).any():
            rounded = np.round(eyes / (_EYE_STEP * radius)) * (_EYE_STEP * radius) + 0.0
            inside = tuple(sorted(set(map(tuple, rounded.tolist()))))
    return _orders.setdefault((id(scan), inside), SkinOrder(scan, inside))
