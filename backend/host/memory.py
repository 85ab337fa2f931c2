"""Refuse work that memory cannot hold, before it runs out."""

import sys
from contextlib import suppress

import psutil

from .errors import SplatError

# Asking takes longer than allocating this much does.
_SMALL = 1 << 26


def fits_in_memory(needed: float) -> bool:
    return needed < _SMALL or needed <= psutil.virtual_memory().available or needed <= _obtainable()


def require_memory(needed: float, what: str, advice: str = "") -> None:
    if not fits_in_memory(needed):
        sizes = f"{needed / 1e9:.1f} GB of memory, and {_obtainable() / 1e9:.1f} GB can be had"
        raise SplatError(". ".join(filter(None, [f"{what} would need {sizes}", advice])))


def _obtainable() -> int:
    """What is free, and what the system would free by compressing or swapping out other data.

    It is never more than the computer has, because work that swaps its own data does not end.
    """
    memory = psutil.virtual_memory()
    if sys.platform == "darwin":
        # macOS keeps little free, and adds swap files as it needs them. Only wired pages must stay.
        return memory.total - memory.wired
    free_swap = 0
    with suppress(OSError, RuntimeError):  # Windows' performance counters can be turned off
        free_swap = psutil.swap_memory().free
    return min(memory.available + free_swap, memory.total)
