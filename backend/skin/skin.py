"""A scan's skin, and what of it one copy of the scan shows."""

from dataclasses import dataclass, fields, replace
from functools import cached_property

import numpy as np

from ..maths.srgb import decode_srgb
from ..model.adjustments import Grade, crop_table, crop_weights
from ..model.bake import turned_normals
from ..model.camera import transformed
from ..model.splats import Instance

# A scan stops all but e^-this of the light. That says how its shadow fades with its Opacity.
_OPTICAL_DEPTH = 5.0


@dataclass(frozen=True, eq=False)
class Skin:
    """A closed mesh around a scan's surfaces, in its own axes. The arrays are float32.

    It has a side towards each face of a wall. So it needs no inside and outside, which a scan has
    not got, and serves a room as it does an object. A haze's has no faces.
    """

    vertices: np.ndarray  # [V, 3]
    quads: np.ndarray  # [F, 4] int32, anticlockwise from outside
    normals: np.ndarray  # [V, 3], smoother than the faces'
    colours: np.ndarray  # [V, 3], sRGB display values
    shading: np.ndarray  # [V], the logarithm of the broad light in those colours, 0 on average

    @property
    def arrays(self) -> dict[str, np.ndarray]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @property
    def is_empty(self) -> bool:
        return not len(self.quads)

    @cached_property
    def box(self) -> np.ndarray:
        """[2, 3], the least and greatest corner, without a few strays."""
        return np.quantile(self.vertices[:: len(self.vertices) // 20_000 + 1], [0.01, 0.99], axis=0)

    def cropped_as(self, instance: Instance) -> "Skin":
        """Without the faces that its crops hide."""
        if not instance.crops:
            return self
        weights = crop_weights(crop_table(instance.crops, instance.matrix), self.vertices)
        quads = self.quads[weights[self.quads].mean(axis=1) > 0.5]
        is_used = np.zeros(len(self.vertices), bool)
        is_used[quads] = True
        new_rows = is_used.cumsum(dtype=np.int32) - 1
        arrays = {name: values[is_used] for name, values in self.arrays.items() if name != "quads"}
        return Skin(quads=new_rows[quads], **arrays)

    def moved(self, matrix: np.ndarray) -> "Skin":
        """By an affine matrix [4, 4]. Its faces still look outwards."""
        linear = matrix[:3, :3]
        return replace(
            self,
            vertices=transformed(self.vertices, matrix).astype(np.float32),
            quads=self.quads[:, ::-1] if np.linalg.det(linear) < 0 else self.quads,
            normals=turned_normals(self.normals, linear),
        )

    def light_under(self, grade: Grade) -> np.ndarray:
        """[V, 3] float32, its graded colours in linear sRGB."""
        return (decode_srgb(self.colours) @ grade.matrix.T).clip(min=0).astype(np.float32)


_NO_POINTS = np.empty((0, 3), np.float32)
NO_SKIN = Skin(_NO_POINTS, np.empty((0, 4), np.int32), _NO_POINTS, _NO_POINTS, _NO_POINTS[:, 0])


def side_alpha(grade: Grade) -> float:
    """Of each of the two sides that a ray crosses in the skin of a scan that is faded."""
    return float(np.expm1(-_OPTICAL_DEPTH / 2 * grade.opacity) / np.expm1(-_OPTICAL_DEPTH / 2))
