"""One scan of many instances."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..model.adjustments import crop_table
from ..model.bake import as_drawn, baked_whole
from ..model.splats import Instance, Splats, join

# Blender's float32 matrices give each copy's crops other digits from about here on.
_CROP_DIGITS = 4


def as_one(instances: Sequence[Instance], matrix: np.ndarray, keeps_sh: bool = True) -> Splats:
    """The splats as they are drawn, through a further matrix [4, 4]."""
    alike: dict[object, list[Instance]] = {}
    for instance in instances:
        crops = crop_table(instance.crops, instance.matrix) if instance.crops else np.empty(0)
        look = instance.grade, instance.training_scale
        key = id(instance.splats), look, (crops.round(_CROP_DIGITS) + 0.0).tobytes()
        alike.setdefault(key, []).append(instance)
    parts = []
    for copies in alike.values():
        matrices = matrix @ np.array([copy.matrix for copy in copies])
        parts.append(baked_whole(_drawn(copies[0], keeps_sh), matrices))
    return join(parts)


def as_one_placed(
    instances: Sequence[Instance], matrix: np.ndarray, keeps_sh: bool = True
) -> Instance:
    """As as_one(). A lone scan keeps its matrix apart, because baking that in takes a copy."""
    if len(instances) == 1:
        return Instance(_drawn(instances[0], keeps_sh), matrix @ instances[0].matrix)
    return Instance(as_one(instances, matrix, keeps_sh))


def _drawn(instance: Instance, keeps_sh: bool) -> Splats:
    splats = instance.splats if keeps_sh else instance.splats.without_sh()
    return as_drawn(replace(instance, splats=splats)).splats
