"""The sRGB curve."""

import numpy as np


def decode_srgb(values: np.ndarray) -> np.ndarray:
    curved = ((values.clip(min=0) + 0.055) / 1.055) ** 2.4
    return np.where(values <= 0.04045, values / 12.92, curved)


def encode_srgb(values: np.ndarray) -> np.ndarray:
    curved = 1.055 * values.clip(min=0) ** (1 / 2.4) - 0.055
    return np.where(values <= 0.0031308, values * 12.92, curved)
