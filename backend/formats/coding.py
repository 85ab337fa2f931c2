"""Small pieces that several formats share."""

import numpy as np

from ..host.errors import SplatError
from ..maths.sh import COEFFICIENT_COUNTS, MAX_DEGREE

DEGREE_4_NOTE = f"left out its SH of degree 4; Tilesplat draws degrees up to {MAX_DEGREE}"
# What may be stored after the constant coefficient, for degrees 0 to 4, and the most that is kept.
REST_COUNTS = (*(count - 1 for count in COEFFICIENT_COUNTS), 24)
MAX_REST = COEFFICIENT_COUNTS[-1] - 1
# Every value of a byte, for tables that decode one.
BYTES = np.arange(256, dtype=np.float32)
# A scale of zero would leave no precision to those that are quantised with it. This is 2 nm.
_LEAST_LOG_SCALE = -20


def degree_notes(rest: int) -> tuple[str, ...]:
    """rest: the SH coefficients that a file has after the constant one."""
    if rest not in REST_COUNTS:
        raise SplatError(f"it has {rest} SH coefficients after the first, which fits no degree")
    return (DEGREE_4_NOTE,) if rest > MAX_REST else ()


def sigmoid(logits: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-logits))


def to_bytes(values: np.ndarray) -> np.ndarray:
    return np.rint(values).clip(0, 255).astype(np.uint8)


def shares(values: np.ndarray, low: np.ndarray, high: np.ndarray) -> np.ndarray:
    """How far each value is from low to high; zero where those are equal."""
    span = high.astype(np.float64) - low
    return (values - low.astype(np.float64)) / np.where(span > 0, span, 1)


def log_scales(scales: np.ndarray, least: float = _LEAST_LOG_SCALE) -> np.ndarray:
    return np.log(abs(scales)).clip(min=least)
