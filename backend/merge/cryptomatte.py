"""Cryptomatte's ranked pairs of an ID and its share of the pixel, with the scans among them."""

import struct
from collections.abc import Sequence

import numpy as np

from .filters import padded
from .surface import Surface

_WORD = 0xFFFFFFFF


def name_hash(name: str) -> int:
    """MurmurHash3, 32 bits, with the seed 0, as the specification asks."""

    def turned(word: int, bits: int) -> int:
        return (word << bits | word >> 32 - bits) & _WORD

    data = name.encode()
    state = 0
    for start in range(0, len(data), 4):
        word = int.from_bytes(data[start : start + 4], "little")
        state ^= turned(word * 0xCC9E2D51 & _WORD, 15) * 0x1B873593 & _WORD
        if start + 4 <= len(data):
            state = (5 * turned(state, 13) + 0xE6546B64) & _WORD
    state ^= len(data)
    state = (state ^ state >> 16) * 0x85EBCA6B & _WORD
    state = (state ^ state >> 13) * 0xC2B2AE35 & _WORD
    return state ^ state >> 16


def name_id(name: str) -> float:
    """The hash's bits as a float, with an exponent that makes it an ordinary number."""
    bits = name_hash(name)
    exponent = min(max(bits >> 23 & 0xFF, 1), 254)
    return struct.unpack("<f", struct.pack("<I", bits & 0x807FFFFF | exponent << 23))[0]


def with_scans(pairs: np.ndarray, surface: Surface, names: Sequence[str]) -> np.ndarray:
    """pairs: [h, w, ranks, 2]. names: for each instance; with none, the scans only hide others."""
    ids = pairs[..., 0]
    shares = _left_by_scans(ids, pairs[..., 1], surface)
    if names:
        owners, owner_shares = surface.owners
        scan_ids = np.array([name_id(name) for name in names], np.float32)[owners]
        scan_shares = (owner_shares * surface.cover).astype(np.float32)
        for rank in range(1, len(owners)):  # instances of one object have one name
            for earlier in range(rank):
                repeated = scan_shares[rank] * (scan_ids[rank] == scan_ids[earlier])
                scan_shares[earlier] += repeated
                scan_shares[rank] -= repeated
        ids = np.dstack([ids, *scan_ids])
        shares = np.dstack([shares, *scan_shares])
    order = np.argsort(-shares, axis=2, kind="stable")[..., : pairs.shape[2]]
    ids, shares = (np.take_along_axis(values, order, 2) for values in (ids, shares))
    return np.stack([np.where(shares > 0, ids, 0), shares], 3)


def _left_by_scans(ids: np.ndarray, shares: np.ndarray, surface: Surface) -> np.ndarray:
    """The meshes' shares [h, w, ranks]. One that is in front of the splats keeps its own.

    No pass says which that is. It is taken to be the one whose share is nearest to what the splats
    have lost, and in a tie the one that fills the neighbour in which they have lost the most.
    """
    alpha = surface.blend.alpha
    lost = np.where(alpha > 0, 1 - surface.cover / alpha.clip(min=1e-9), 1).clip(0, 1)
    height, width = lost.shape
    windows = [np.s_[y : y + height, x : x + width] for y, x in np.ndindex(3, 3)]
    wide_lost, wide_ids = padded(lost, 1), padded(ids[..., 0], 1)
    most_lost = np.argmax([wide_lost[window] for window in windows], axis=0)
    likely_id = np.choose(most_lost, [wide_ids[window] for window in windows])
    misfit = abs(shares - lost[..., None]) - 0.2 * (ids == likely_id[..., None]) + (shares == 0)
    is_front = np.arange(shares.shape[2]) == misfit.argmin(axis=2)[..., None]
    in_front = is_front * np.minimum(shares, lost[..., None])
    behind = shares - in_front
    kept = 1 - surface.cover / (1 - in_front.sum(axis=2)).clip(min=1e-9)
    return (in_front + behind * kept.clip(0, 1)[..., None]).astype(np.float32)
