"""Real spherical harmonics, with the signs that INRIA's trainer uses."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..host.threads import on_a_few_cores

MAX_DEGREE = 3
# Splats whose coefficients together fit the second-level cache.
_PIECE = 4096
# The constant harmonic, 1 / (2 sqrt(pi)).
C0 = 0.28209479177387814


def coefficient_count(degree: int) -> int:
    return (degree + 1) ** 2


COEFFICIENT_COUNTS = tuple(coefficient_count(degree) for degree in range(MAX_DEGREE + 1))


def colour_from_dc(dc: Any) -> Any:
    """A splat's base colour, from its constant coefficients. Plain arithmetic, for kernels too."""
    return 0.5 + C0 * dc


def dc_from_colour(colour: Any) -> Any:
    """The constant coefficients of a splat that shows this sRGB colour from every side."""
    return (colour - 0.5) / C0


def stack_coefficients(coefficients: Sequence[np.ndarray]) -> np.ndarray:
    """K arrays [N, 3] to [N, K, 3] float32. In pieces that fit the cache, for speed."""
    (count,) = {len(coefficient) for coefficient in coefficients}
    sh = np.empty((count, len(coefficients), 3), np.float32)
    whole = sh.view("V12")  # a coefficient at a time, and not a float
    columns = [
        np.ascontiguousarray(c, np.float32).reshape(count, 3).view("V12") for c in coefficients
    ]

    def stack(rows: slice) -> None:
        np.concatenate([column[rows] for column in columns], 1, whole[rows, :, 0])

    on_a_few_cores(stack, count, _PIECE)
    return sh


def directional_basis(x: Any, y: Any, z: Any) -> tuple[Any, ...]:
    """Harmonics 1 to 15 at a unit direction. Plain arithmetic, so tensors and vectors both work."""
    xx, yy, zz = x * x, y * y, z * z
    return (
        -0.4886025119029199 * y,
        0.4886025119029199 * z,
        -0.4886025119029199 * x,
        1.0925484305920792 * x * y,
        -1.0925484305920792 * y * z,
        0.31539156525252005 * (2.0 * zz - xx - yy),
        -1.0925484305920792 * x * z,
        0.5462742152960396 * (xx - yy),
        -0.5900435899266435 * y * (3.0 * xx - yy),
        2.890611442640554 * x * y * z,
        -0.4570457994644658 * y * (4.0 * zz - xx - yy),
        0.3731763325901154 * z * (2.0 * zz - 3.0 * xx - 3.0 * yy),
        -0.4570457994644658 * x * (4.0 * zz - xx - yy),
        1.445305721320277 * z * (xx - yy),
        -0.5900435899266435 * x * (xx - 3.0 * yy),
    )


def directional_slopes(x: Any, y: Any, z: Any) -> tuple[tuple[Any, Any, Any], ...]:
    """The gradient of each polynomial of directional_basis()."""
    xx, yy, zz = x * x, y * y, z * z
    zero = 0.0 * x
    a, b, c = 0.4886025119029199 + zero, 1.0925484305920792, 0.31539156525252005
    d, e, f = 0.5900435899266435, 2.890611442640554, 0.4570457994644658
    g = 0.3731763325901154
    return (
        (zero, zero - a, zero),
        (zero, zero, a),
        (zero - a, zero, zero),
        (b * y, b * x, zero),
        (zero, -b * z, -b * y),
        (-2 * c * x, -2 * c * y, 4 * c * z),
        (-b * z, zero, -b * x),
        (b * x, -b * y, zero),
        (-6 * d * x * y, 3 * d * (yy - xx), zero),
        (e * y * z, e * x * z, e * x * y),
        (2 * f * x * y, f * (xx + 3.0 * yy - 4.0 * zz), -8 * f * y * z),
        (-6 * g * x * z, -6 * g * y * z, 3 * g * (2.0 * zz - xx - yy)),
        (f * (3.0 * xx + yy - 4.0 * zz), 2 * f * x * y, -8 * f * x * z),
        (e * x * z, -e * y * z, e / 2 * (xx - yy)),
        (3 * d * (yy - xx), 6 * d * x * y, zero),
    )
