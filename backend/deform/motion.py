"""What is known of how a scan's splats were moved."""

from typing import NamedTuple

import numpy as np


class Motion(NamedTuple):
    rest: np.ndarray  # [N, 3] float32
    current: np.ndarray  # [N, 3] float32
    magnitude: float = 0.0  # of any larger coordinates that `current` was rounded in
    # [N, 2] bool: whether the user set a splat's rotation, and its scale. Theirs stands.
    is_users: np.ndarray | None = None
    # Whether it stands even where a whole run of splats was moved as one.
    users_outrank_runs: bool = True
