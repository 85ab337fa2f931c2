"""Where one part of a skin stands before another, give each side's splats that side's light.

A skin never has quite the outline of its splats. A dark leaf would get a rim of the sunny ground
behind it.
"""

import numpy as np

from ..kernels.jit import kernel, read_only
from ..shot import Take
from .filters import greatest_around, least_around, padded

# How far apart the two outlines may be: a pixel for so many of the picture's width, within bounds.
_PIXELS_FOR_ONE, _LEAST_REACH, _MOST_REACH = 240, 4, 8
# A share of the depth.
_STEP = 0.05
# A pixel that the border crosses has some of each side's light, and counts this much.
_MIXED = 1e-3


def matched(values: np.ndarray, depth: np.ndarray, take: Take, limits: np.ndarray) -> np.ndarray:
    """A render of skins [h, w, 3], as it would be with the splats' outlines.

    depth: [h, w], the skins', and infinite where there is none. limits: [h, w], the meshes'.
    """
    frame = take.shot.panorama or take.shot.camera
    reach = min(max(frame.width // _PIXELS_FOR_ONE, _LEAST_REACH), _MOST_REACH)
    known = np.where(np.isfinite(depth), depth, 0)
    is_mixed = _is_step(np.where(known > 0, depth, np.nan))
    rows, columns = np.nonzero(greatest_around(is_mixed, reach - 1))
    if not len(rows):
        return values
    near = least_around(depth, reach)[rows, columns]
    far = greatest_around(known, reach)[rows, columns]
    middles = (near + far) / 2
    both = np.stack([limits, limits])
    both[0, rows, columns] = np.minimum(middles, limits[rows, columns])
    in_front, whole = take.sharp(both).layers[:, rows, columns]
    # By colour, since that is what the light multiplies. Alpha decides where there is none.
    shares = (in_front[:, :3] + 1e-3 * in_front[:, 3:]) / (
        whole[:, :3] + 1e-3 * whole[:, 3:] + 1e-12
    )

    sides = np.zeros((len(rows), 2, 4), np.float32)
    trust = np.where(is_mixed, _MIXED, 1) * np.isfinite(depth)
    pictures = read_only(values), read_only(depth), read_only(trust)
    _gather_sides(*pictures, rows.copy(), columns.copy(), read_only(middles), reach, sides)
    near_light, far_light = (sides[..., :3] / sides[..., 3:].clip(min=1e-30)).swapaxes(0, 1)
    has_both = sides[..., 3].all(axis=1)
    result = values.copy()
    mixed = far_light + shares * (near_light - far_light)
    result[rows[has_both], columns[has_both]] = mixed[has_both]
    return result


def _is_step(depth: np.ndarray) -> np.ndarray:
    """[h, w]: the pixels on both sides of a step. A slope, however steep, is none."""
    wide = padded(depth, 1)
    down = abs(wide[:-2, 1:-1] + wide[2:, 1:-1] - 2 * depth)
    across = abs(wide[1:-1, :-2] + wide[1:-1, 2:] - 2 * depth)
    return np.fmax(down, across) > _STEP * depth


@kernel
def _gather_sides(
    values: np.ndarray,
    depth: np.ndarray,
    trust: np.ndarray,
    rows: np.ndarray,
    columns: np.ndarray,
    middles: np.ndarray,
    reach: int,
    sides: np.ndarray,
) -> None:
    """sides: [n, 2, 4]. For each of those pixels, weighted sums before and behind its middle."""
    height, width = depth.shape
    for index in range(len(rows)):
        row, column = rows[index], columns[index]
        for y in range(max(row - reach, 0), min(row + reach + 1, height)):
            for x in range(max(column - reach, 0), min(column + reach + 1, width)):
                # Steep enough that the nearest pixels on a side all but decide.
                weight = trust[y, x] / (0.1 + (y - row) ** 2 + (x - column) ** 2) ** 2
                sums = sides[index, int(depth[y, x] > middles[index])]
                sums[3] += weight
                for channel in range(3):
                    sums[channel] += weight * values[y, x, channel]
