"""Tell an opacity that was lost from one that was set to zero.

A splat's colour and opacity share one vector of four. Geometry Nodes can store only three numbers
in it, and put a zero after them. So each splat keeps a copy of its opacity.
"""

import numpy as np

# No simple ratios, so that swapping channels changes the sum.
_CHANNEL_WEIGHTS = np.array([1, 0.7548777, 0.5698403], np.float32)
_ROUNDING = 1e-5


def kept_opacities(base: np.ndarray) -> np.ndarray:
    """[N, 2]: the opacity, and a sum that shows if the colour has changed. base: [N, 4]."""
    return np.column_stack([base[:, 3], np.einsum("ni,i->n", base[:, :3], _CHANNEL_WEIGHTS)])


def lost_opacities(base: np.ndarray, kept: np.ndarray, is_by_nodes: bool) -> np.ndarray:
    """The rows whose zero came with a stored colour.

    is_by_nodes: only nodes can have put the zeros there. If not, a script may have meant them,
        and did if it left all of those splats' colours as they were.
    """
    rows = np.flatnonzero((base[:, 3] == 0) & (kept[:, 0] != 0))
    sums = kept_opacities(base[rows])[:, 1]
    has_new_colours = not np.allclose(sums, kept[rows, 1], _ROUNDING, _ROUNDING)
    return rows if is_by_nodes or has_new_colours else rows[:0]
