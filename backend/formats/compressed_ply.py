"""PlayCanvas's compressed PLY: four packed words for each splat, in ranges for each 256 splats."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import BinaryIO

import numpy as np
from numpy.lib.recfunctions import structured_to_unstructured

from ..host.errors import SplatError
from ..maths.morton import morton_order
from ..maths.quaternions import from_smallest_three, to_smallest_three
from ..maths.sh import colour_from_dc, dc_from_colour
from ..model.splats import Splats
from .coding import BYTES, MAX_REST, degree_notes, log_scales, shares, to_bytes
from .json_file import expecting
from .limits import check_room
from .pieces import Pieces, in_pieces
from .ply_file import PlyFile, write_header
from .scan_file import ScanFile

_CHUNK = 256
# Splats that are decoded at a time, so that the temporaries stay in the cache.
_PIECE = 32 * _CHUNK
_WORDS = "packed_position", "packed_rotation", "packed_scale", "packed_color"
_RANGES = ("x", "y", "z"), ("scale_x", "scale_y", "scale_z"), ("r", "g", "b")
# The widths of a word's fields, from its top bit down.
_TRIPLE, _QUATERNION, _RGBA = (11, 10, 11), (2, 10, 10, 10), (8, 8, 8, 8)
_SH_VALUES = np.concatenate([[-4], 8 * ((BYTES[1:-1] + 0.5) / 256 - 0.5), [4]]).astype(np.float32)
_ROOT_2 = 2**0.5


def is_compressed_ply(file: ScanFile) -> bool:
    return file.is_ply and "chunk" in file.ply.header


def read_compressed_ply(file: ScanFile) -> Splats:
    return _read_rows(file.ply, slice(0, None))


def compressed_ply_pieces(file: ScanFile) -> Pieces:
    with expecting("a compressed PLY"):
        return in_pieces(len(file.ply.rows("vertex")), partial(_read_rows, file.ply))


def _read_rows(file: PlyFile, wanted: slice) -> Splats:
    """Some of the file's splats. wanted: must start at the start of a chunk."""
    with expecting("a compressed PLY"):
        chunks, rows = file.rows("chunk"), file.rows("vertex")
        if len(chunks) * _CHUNK < (count := len(rows)):
            raise SplatError(f"it has {len(chunks):,} chunks, too few for {count:,} splats")
        chunks = chunks[wanted.start // _CHUNK :]
        rows = rows[wanted]
        rest = _rest_bytes(file, count)[wanted]
        count = len(rows)
        check_room(count, rest.shape[1] + 1)
        shapes = (3,), (3,), (4,), (), (min(rest.shape[1], MAX_REST) + 1, 3)
        fields = [np.empty((count, *shape), np.float32) for shape in shapes]

        def decode(start: int) -> None:
            piece = slice(start, start + _PIECE)
            with np.errstate(all="ignore"):
                _decode(
                    chunks[start // _CHUNK :], rows[piece], rest[piece], [f[piece] for f in fields]
                )

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(decode, range(0, count, _PIECE)))
        traits = file.traits()._replace(notes=degree_notes(rest.shape[1]))
        return Splats(*fields, traits=traits, copy=False)


def _decode(chunks: np.ndarray, rows: np.ndarray, rest: np.ndarray, out: list[np.ndarray]) -> None:
    """Some splats, from the start of the first chunk, into the five arrays of Splats."""
    chunks = chunks[: -(-len(rows) // _CHUNK)]
    position, rotation, scale, colour = (rows[name].astype(np.uint32) for name in _WORDS)

    def in_range(values: np.ndarray, names: tuple[str, ...]) -> np.ndarray:
        low, high = (
            np.column_stack([chunks[f"{end}_{name}"] for name in names]).astype(np.float32)
            for end in ("min", "max")
        )
        low, span = (column.repeat(_CHUNK, 0)[: len(rows)] for column in (low, high - low))
        return low + span * values

    positions, scales, rotations, opacities, sh = out
    positions[:] = in_range(_unpack(position, _TRIPLE), _RANGES[0])
    scales[:] = np.exp(in_range(_unpack(scale, _TRIPLE), _RANGES[1]))
    three = (_unpack(rotation, _QUATERNION)[:, 1:] - 0.5) * _ROOT_2
    rotations[:] = from_smallest_three(rotation >> 30, three)
    rgba = _unpack(colour, _RGBA)
    has_range = "min_r" in (chunks.dtype.names or ())
    opacities[:] = rgba[:, 3]
    sh[:, 0] = dc_from_colour(in_range(rgba[:, :3], _RANGES[2]) if has_range else rgba[:, :3])
    for channel in range(3):
        sh[:, 1:, channel] = _SH_VALUES.take(rest[:, :MAX_REST, channel], mode="clip")


def _rest_bytes(file: PlyFile, count: int) -> np.ndarray:
    """The SH coefficients after the first, [N, K - 1, 3] uint8."""
    if "sh" not in file.header or not file.header["sh"].properties:
        return np.empty((count, 0, 3), np.uint8)
    rows = file.rows("sh")
    width = len(file.header["sh"].properties)
    if len(rows) != count:
        raise SplatError(f"it has SH for {len(rows):,} splats, and not {count:,}")
    table = structured_to_unstructured(
        rows[[f"f_rest_{index}" for index in range(width)]], np.uint8
    )
    return table.reshape(count, 3, width // 3).swapaxes(1, 2)


def _unpack(words: np.ndarray, widths: tuple[int, ...]) -> np.ndarray:
    """The bit fields of words [N], as [N, fields], each from 0 to 1."""
    values = np.empty((len(words), len(widths)), np.float32)
    shift = 32
    for index, width in enumerate(widths):
        shift, most = shift - width, (1 << width) - 1
        values[:, index] = (words >> shift & most).astype(np.float32) / most
    return values


def _pack(values: np.ndarray, widths: tuple[int, ...]) -> np.ndarray:
    words = np.zeros(len(values), np.uint32)
    for column, width in zip(values.T, widths, strict=True):
        words = words << width | np.rint(column.clip(0, 1) * ((1 << width) - 1)).astype(np.uint32)
    return words


def write_compressed_ply(file: BinaryIO, splats: Splats) -> None:
    splats = splats.take(morton_order(splats.positions))
    count = len(splats)
    starts = np.arange(0, count, _CHUNK)
    ranges = []
    within = []
    for values in (
        splats.positions,
        log_scales(splats.scales),
        colour_from_dc(splats.sh[:, 0]),
    ):
        ends = [pick.reduceat(values, starts) for pick in (np.minimum, np.maximum)]
        within.append(shares(values, *(end.repeat(_CHUNK, axis=0)[:count] for end in ends)))
        ranges += ends
    largest, three = to_smallest_three(splats.rotations)
    words = [
        _pack(within[0], _TRIPLE),
        _pack(np.column_stack([largest / 3, three / _ROOT_2 + 0.5]), _QUATERNION),
        _pack(within[1], _TRIPLE),
        _pack(np.column_stack([within[2], splats.opacities]), _RGBA),
    ]
    range_names = [f"{end}_{name}" for names in _RANGES for end in ("min", "max") for name in names]
    elements = [("chunk", len(starts), "float", range_names), ("vertex", count, "uint", _WORDS)]
    if rest := 3 * (splats.sh.shape[1] - 1):
        elements.append(("sh", count, "uchar", [f"f_rest_{index}" for index in range(rest)]))
    write_header(file, elements, splats.traits)
    file.write(np.hstack(ranges).astype("<f4").tobytes())
    file.write(np.column_stack(words).astype("<u4").tobytes())
    file.write(to_bytes(32 * splats.sh[:, 1:].swapaxes(1, 2) + 127.5).tobytes())
