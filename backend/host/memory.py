"""Refuse work that memory cannot hold, before it runs out."""

import psutil

from .errors import SplatError

# Asking takes longer than allocating this much does.
_SMALL = 1 << 26


def fits_in_memory(needed: float) -> bool:
    return needed < _SMALL or needed <= _available()


def require_memory(needed: float, what: str, advice: str = "") -> None:
    if not fits_in_memory(needed):
        sizes = f"{needed / 1e9:.1f} GB of memory, and {_available() / 1e9:.1f} GB is free"
        raise SplatError(". ".join(filter(None, [f"{what} would need {sizes}", advice])))


def _available() -> int:
    return psutil.virtual_memory().available
