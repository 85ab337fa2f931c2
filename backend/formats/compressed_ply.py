"""PlayCanvas's compressed PLY: four packed words for each splat, in ranges for each 256 splats."""

from functools import partial

import numpy as np
from numpy.lib.recfunctions import structured_to_unstructured

from ..host.errors import SplatError
from ..host.threads import on_all_cores
from ..maths.quaternions import from_smallest_three
from ..maths.sh import dc_from_colour
from ..model.splats import Splats
from .coding import BYTES, MAX_REST, degree_notes
from .comments import traits_from
from .json_file import expecting
from .limits import check_room
from .pieces import Pieces, in_pieces
from .ply_file import PlyFile
from .scan_file import ScanFile

CHUNK = 256
# Splats that are decoded at a time, so that the temporaries stay in the cache.
_PIECE = 32 * CHUNK
WORDS = "packed_position", "packed_rotation", "packed_scale", "packed_color"
RANGES = ("x", "y", "z"), ("scale_x", "scale_y", "scale_z"), ("r", "g", "b")
# The widths of a word's fields, from its top bit down.
TRIPLE, QUATERNION, RGBA = (11, 10, 11), (2, 10, 10, 10), (8, 8, 8, 8)
_SH_VALUES = np.concatenate([[-4], 8 * ((BYTES[1:-1] + 0.5) / 256 - 0.5), [4]]).astype(np.float32)
ROOT_2 = 2**0.5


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
        if len(chunks) * CHUNK < (count := len(rows)):
            raise SplatError(f"it has {len(chunks):,} chunks, too few for {count:,} splats")
        chunks = chunks[wanted.start // CHUNK :]
        rows = rows[wanted]
        rest = _rest_bytes(file, count)[wanted]
        count = len(rows)
        check_room(count, rest.shape[1] + 1)
        shapes = (3,), (3,), (4,), (), (min(rest.shape[1], MAX_REST) + 1, 3)
        fields = [np.empty((count, *shape), np.float32) for shape in shapes]

        def decode(piece: slice) -> None:
            first_chunk = piece.start // CHUNK
            with np.errstate(all="ignore"):
                _decode(chunks[first_chunk:], rows[piece], rest[piece], [f[piece] for f in fields])

        on_all_cores(decode, count, _PIECE)
        traits = traits_from(file.comments)._replace(notes=degree_notes(rest.shape[1]))
        return Splats(*fields, traits=traits, copy=False)


def _decode(chunks: np.ndarray, rows: np.ndarray, rest: np.ndarray, out: list[np.ndarray]) -> None:
    """Some splats, from the start of the first chunk, into the five arrays of Splats."""
    chunks = chunks[: -(-len(rows) // CHUNK)]
    position, rotation, scale, colour = (rows[name].astype(np.uint32) for name in WORDS)

    def in_range(values: np.ndarray, names: tuple[str, ...]) -> np.ndarray:
        low, high = (
            np.column_stack([chunks[f"{end}_{name}"] for name in names]).astype(np.float32)
            for end in ("min", "max")
        )
        low, span = (column.repeat(CHUNK, 0)[: len(rows)] for column in (low, high - low))
        return low + span * values

    positions, scales, rotations, opacities, sh = out
    positions[:] = in_range(_unpack(position, TRIPLE), RANGES[0])
    scales[:] = np.exp(in_range(_unpack(scale, TRIPLE), RANGES[1]))
    three = (_unpack(rotation, QUATERNION)[:, 1:] - 0.5) * ROOT_2
    rotations[:] = from_smallest_three(rotation >> 30, three)
    rgba = _unpack(colour, RGBA)
    has_range = "min_r" in (chunks.dtype.names or ())
    opacities[:] = rgba[:, 3]
    sh[:, 0] = dc_from_colour(in_range(rgba[:, :3], RANGES[2]) if has_range else rgba[:, :3])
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
