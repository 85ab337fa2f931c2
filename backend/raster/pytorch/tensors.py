"""What each stage of the torch back end hands to the next."""

from typing import NamedTuple

import torch
from torch import Tensor

from ...layout.rules import RECORD_SIZE


class ProjectedSplats(NamedTuple):
    """The clusters in view, end to end."""

    records: Tensor  # [N, 12] float32, see rules.py; anything for a culled splat
    boxes: Tensor  # [N, 4] int32: the first tile's column and row, tiles across and tiles down
    pair_counts: Tensor  # [N] int32, the tiles that each splat goes into; zero if culled
    keys: Tensor  # [N] int64: 32 bits that rise with depth, then the place in the scene's own order
    importance: Tensor  # [N] float32, zero if culled

    @classmethod
    def empty(cls, count: int, device: torch.device) -> "ProjectedSplats":
        def empty(dtype: torch.dtype, *row: int) -> Tensor:
            return torch.empty((count, *row), dtype=dtype, device=device)

        floats, ints = torch.float32, torch.int32
        return cls(
            empty(floats, RECORD_SIZE),
            empty(ints, 4),
            empty(ints),
            empty(torch.int64),
            empty(floats),
        )


class Sorted(NamedTuple):
    """The splats to draw, from front to back. Their pairs are numbered in this order."""

    splats: Tensor  # [N] int64
    pair_ends: Tensor  # [N] int64, the number of pairs up to and including each splat's


class Binned(NamedTuple):
    splats: Tensor  # [pairs] integers, tile by tile, and from front to back in each
    edges: Tensor  # [tiles + 1] int32, where each tile's list starts


class Canvas(NamedTuple):
    layers: Tensor  # [L, H, W, 4] float32, blended so far
    depths: Tensor | None  # [L, H, W] float32, premultiplied as the colours are
    limits: Tensor | None  # [L, H, W] float32
