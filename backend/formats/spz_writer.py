"""Write an SPZ of version 3, which more tools read than 4."""

import struct
import zlib
from pathlib import Path

import numpy as np

from ..host.errors import SplatError
from ..host.threads import on_all_cores
from ..maths.quaternions import to_smallest_three
from ..model.axes import Y_UP_AXES, to_inria
from ..model.bake import baked
from ..model.splats import Splats
from . import spz
from .coding import log_scales, to_bytes
from .outliers import bounds_of, coarseness_notes, counted, within_reach

# Of a position's 24 signed bits, the most that are written after the point.
_MAX_FRACTION_BITS = 22
_MOST_STEPS = (1 << 23) - 1
# zlib's largest window, and 16 more for gzip's header.
_GZIP_WINDOW = 31
# The scales that a byte can stand for.
_LEAST_SCALE, _GREATEST_SCALE = np.exp([-10, 255 / 16 - 10])


def write_spz(path: Path, splats: Splats) -> list[str]:
    """With +Y up, as specified, and with the extension that says so to readers that assume -Y."""
    splats, notes = within_reach(splats, _step, _GREATEST_SCALE)
    splats = baked(splats, to_inria(Y_UP_AXES).T)
    fraction_bits = _fraction_bits(*bounds_of(splats.positions)) if len(splats) else 0
    if fraction_bits < 0:
        raise SplatError("the scan is too far from the origin for SPZ. Move it nearer")
    flags = spz.HAS_EXTENSIONS | spz.ANTIALIASED * splats.antialiased
    header = spz.Header(b"NGSP", 3, len(splats), splats.sh_degree, fraction_bits, flags, 0)
    arrays = [np.empty((len(splats), width), np.uint8) for width in header.widths]

    def encode(rows: slice) -> None:
        with np.errstate(all="ignore"):
            for array, values in zip(arrays, _bytes_of(splats, rows, fraction_bits), strict=True):
                array[rows] = values.reshape(array[rows].shape)

    on_all_cores(encode, len(splats))
    axes_code = spz.AXES.index(Y_UP_AXES) + 1
    extension = struct.pack("<3I", spz.AXES_EXTENSION, 4, axes_code)
    # These bytes seldom repeat. Looking for more than runs takes twice as long, for no gain.
    packer = zlib.compressobj(wbits=_GZIP_WINDOW, memLevel=9, strategy=zlib.Z_RLE)
    with path.open("wb") as file:
        for part in spz.HEADER.pack(*header), *(array.ravel().data for array in arrays), extension:
            file.write(packer.compress(part))
        file.write(packer.flush())
    return [*notes, *coarseness_notes(splats, 2.0**-fraction_bits), *_size_notes(splats)]


def _step(_point: np.ndarray, low: np.ndarray, high: np.ndarray) -> float:
    return 2.0 ** -_fraction_bits(low, high)


def _fraction_bits(low: np.ndarray, high: np.ndarray) -> int:
    farthest = max(-low.min(), high.max(), 1)
    return min(int(np.floor(np.log2(_MOST_STEPS / farthest))), _MAX_FRACTION_BITS)


def _bytes_of(splats: Splats, rows: slice, fraction_bits: int) -> list[np.ndarray]:
    """The file's six arrays, uint8, for some rows."""
    whole = np.rint(splats.positions[rows] * 2.0**fraction_bits).astype("<i4")
    largest, three = to_smallest_three(np.roll(splats.rotations[rows], -1, axis=1))
    sizes = np.rint(abs(three) * spz.QUATERNION_STEPS).clip(0, 511).astype(np.int64)
    first, second, third = (sizes + 512 * (three < 0)).T
    return [
        whole.reshape(-1, 1).view(np.uint8)[:, :3],
        to_bytes(255 * splats.opacities[rows]),
        to_bytes(255 * (spz.COLOUR_SCALE * splats.sh[rows, 0] + 0.5)),
        to_bytes(16 * (log_scales(splats.scales[rows]) + 10)),
        (largest << 30 | first << 20 | second << 10 | third).astype("<u4").view(np.uint8),
        to_bytes(128 * splats.sh[rows, 1:] + 128),
    ]


def _size_notes(splats: Splats) -> list[str]:
    sizes = np.maximum.reduce([abs(column) for column in splats.scales.T])
    notes = []
    # Half a byte's step is 3%.
    if (is_large := sizes > 1.03 * _GREATEST_SCALE).any():
        notes.append(f"Shrank {counted(is_large)} to SPZ's largest size, {_GREATEST_SCALE:.0f}")
    if len(sizes) and np.median(sizes) < _LEAST_SCALE:
        notes.append("Most splats are below SPZ's smallest size, and grew. Scale the scan up first")
    return notes
