"""Directions that are spread evenly."""

import numpy as np


def even_directions(count: int) -> np.ndarray:
    """[count, 3], along a Fibonacci spiral from -Z to +Z."""
    heights = (2 * np.arange(count) + 1) / count - 1
    angles = np.arange(count) * np.pi * (3 - 5**0.5)
    rings = np.sqrt(1 - heights**2)
    return np.column_stack([rings * np.cos(angles), rings * np.sin(angles), heights])
