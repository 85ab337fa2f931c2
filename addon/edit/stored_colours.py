"""A scan's stored colours, while paint is put on them."""

import numpy as np
from bpy.types import PointCloud

from ...backend.editing.painting import Colouring, Paint, painted
from ..scan.attribute_arrays import read_array, write_array
from ..scan.attributes import higher_sh_names, read_base, splat_rows, write_base


class StoredColours:
    """It writes colours and opacities alone, so shapes, bends and the selection stay."""

    def __init__(self, cloud: PointCloud) -> None:
        self._cloud = cloud
        self._points = splat_rows(cloud)
        # As they were before any paint.
        self._base = read_base(cloud)
        self._higher = {name: read_array(cloud.attributes[name]) for name in higher_sh_names(cloud)}

    def show(self, paint: Paint, rows: np.ndarray, cover: np.ndarray) -> None:
        """In place of any earlier paint that this has shown. rows, cover: [n], of some splats."""
        points = self._points[rows]
        coefficients = self._base[points, :3], *(each[points] for each in self._higher.values())
        after = painted(Colouring(np.stack(coefficients, 1), self._base[points, 3]), paint, cover)
        base = self._base.copy()
        base[points] = np.column_stack([after.sh[:, 0], after.opacities])
        write_base(self._cloud, base)
        if paint.grade.changes_colour:
            for index, (name, before) in enumerate(self._higher.items(), 1):
                values = before.copy()
                values[points] = after.sh[:, index]
                write_array(self._cloud.attributes[name], values)
        self._cloud.update_tag()
