"""One scan of many instances."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..host.errors import SplatError
from ..model.adjustments import crop_table
from ..model.bake import as_drawn, baked_copies
from ..model.splats import Instance, Splats, join

# Blender's float32 matrices give each copy's crops other digits from about here on.
_CROP_DIGITS = 4


def as_one(instances: Sequence[Instance], matrix: np.ndarray, keeps_sh: bool = True) -> Splats:
    """The splats as they are drawn, through a further matrix [4, 4]."""
    alike: dict[object, list[Instance]] = {}
    for instance in instances:
        crops = crop_table(instance.crops, instance.matrix) if instance.crops else np.empty(0)
        key = id(instance.splats), instance.grade, (crops.round(_CROP_DIGITS) + 0.0).tobytes()
        alike.setdefault(key, []).append(instance)
    parts = []
    for copies in alike.values():
        first = copies[0]
        drawn = as_drawn(first if keeps_sh else replace(first, splats=first.splats.without_sh()))
        matrices = matrix @ np.array([copy.matrix for copy in copies])
        parts.append(baked_copies(drawn.splats, matrices))
        if parts[-1].dropped > drawn.splats.dropped:
            raise SplatError("Some splats are farther away or larger than a number can hold")
    return join(parts)
