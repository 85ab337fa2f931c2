"""Niantic's SPZ: arrays of bytes in one compressed stream (to version 3), or in one each (4)."""

import gzip
import io
import struct
import zlib
from typing import IO, NamedTuple

import numpy as np
import zstandard

from ..host.errors import SplatError
from ..maths.quaternions import from_smallest_three
from ..maths.sh import coefficient_count
from ..model.axes import Y_UP_AXES, to_inria
from ..model.bake import baked
from ..model.splats import Splats
from ..model.traits import INRIA_AXES, Provenance, Traits
from .coding import BYTES, MAX_REST, degree_notes
from .json_file import expecting
from .limits import MAX_HEADER_BYTES, check_count, check_room
from .scan_file import ScanFile

HEADER = struct.Struct("<4sII4B")
_V4_HEADER_BYTES = 32
ANTIALIASED, HAS_EXTENSIONS = 1, 2
_GZIP_SIGNATURE = b"\x1f\x8b\x08"
_ZSTD_SIGNATURE = b"\x28\xb5\x2f\xfd"
COLOUR_SCALE = 0.15
AXES_EXTENSION = 0xADBE0003
# The extension's codes, from 1: which way X, Y and Z point.
AXES = (
    *("LDB", "RDB", "LUB", "RUB", "LDF", "RDF", "LUF", "RUF"),
    *("LFD", "RFD", "LFU", "RFU", "LBD", "RBD", "LBU", "RBU"),
)
QUATERNION_STEPS = 511 * 2**0.5
# Unpacked at a time, so that a file that ends early is not given memory for all that it claimed.
_PIECE = 1 << 24


class Header(NamedTuple):
    magic: bytes
    version: int
    splats: int
    degree: int
    fraction_bits: int
    flags: int
    streams: int

    @property
    def widths(self) -> list[int]:
        """The bytes of a splat's position, opacity, colour, scales, rotation and SH."""
        rest = coefficient_count(self.degree) - 1
        return [6 if self.version == 1 else 9, 1, 3, 3, 3 if self.version < 3 else 4, 3 * rest]

    @property
    def sizes(self) -> list[int]:
        return [self.splats * width for width in self.widths]


def is_spz(file: ScanFile) -> bool:
    return file.start.startswith((_GZIP_SIGNATURE, _ZSTD_SIGNATURE, b"NGSP"))


def read_spz(file: ScanFile) -> Splats:
    splats = decode_spz(file.path.read_bytes())
    return baked(splats, to_inria(splats.traits.source.axes), consume=True)


def decode_spz(data: bytes) -> Splats:
    """The splats in the file's own axes."""
    try:
        with expecting("an SPZ scan, or it is cut short"):
            has_streams = data[:4] == b"NGSP" and _header(data).version == 4
            header, arrays, extensions = _stream_parts(data) if has_streams else _parts(data)
            return _splats(header, *arrays).with_traits(source=_source(header, extensions))
    except (EOFError, zlib.error, gzip.BadGzipFile, zstandard.ZstdError) as error:
        raise SplatError("the file is damaged or cut short") from error


def _header(data: bytes) -> Header:
    if len(data) < HEADER.size:
        raise SplatError("the file is cut short")
    header = Header._make(HEADER.unpack_from(data))
    if header.magic != b"NGSP":
        raise SplatError("this is a compressed file, but not an SPZ scan. Unpack it first")
    if not 1 <= header.version <= 4:
        raise SplatError(
            f"this is SPZ version {header.version}, and only versions up to 4 are known"
        )
    check_count(header.splats)
    degree_notes(coefficient_count(header.degree) - 1)
    return header


def _unwrapped(data: bytes) -> IO[bytes] | gzip.GzipFile:
    """The specification has gzip. Some tools use zstd, and a browser may have unpacked either."""
    if data.startswith(_ZSTD_SIGNATURE):
        return zstandard.ZstdDecompressor().stream_reader(data, read_across_frames=True)
    return io.BytesIO(data) if data[:4] == b"NGSP" else gzip.GzipFile(fileobj=io.BytesIO(data))


def _parts(data: bytes) -> tuple[Header, list[np.ndarray], bytes]:
    with _unwrapped(data) as stream:
        header = _header(stream.read(HEADER.size))
        arrays = [_unpacked(stream, size, header) for size in header.sizes]
        return header, arrays, stream.read(MAX_HEADER_BYTES)  # to the end, which checks the sum


def _stream_parts(data: bytes) -> tuple[Header, list[np.ndarray], bytes]:
    header = _header(data)
    (table,) = struct.unpack_from("<I", data, HEADER.size)
    listed = struct.unpack_from(f"<{2 * header.streams}Q", data, table)
    packed_sizes = list(listed[::2])
    offset = table + 16 * header.streams
    arrays = []
    if [size for size in listed[1::2] if size] != [size for size in header.sizes if size]:
        raise SplatError("the sizes of its streams do not fit its number of splats")
    for size in header.sizes:
        packed = memoryview(data)[offset:][: packed_sizes.pop(0) if size else 0]
        arrays.append(_unpacked(zstandard.ZstdDecompressor().stream_reader(packed), size, header))
        offset += len(packed)
    return header, arrays, data[_V4_HEADER_BYTES:table]


def _unpacked(stream: IO[bytes] | gzip.GzipFile, size: int, header: Header) -> np.ndarray:
    data = bytearray()
    while len(data) < size:
        if not (piece := stream.read(min(_PIECE, size - len(data)))):
            raise SplatError("the file is cut short")
        data += piece
    check_room(header.splats, coefficient_count(header.degree))  # now that the count is credible
    return np.frombuffer(data, np.uint8)


def _source(header: Header, extensions: bytes) -> Provenance:
    offset = 0
    while header.flags & HAS_EXTENSIONS and offset + 12 <= len(extensions):
        kind, length, code = struct.unpack_from("<3I", extensions, offset)
        if kind == AXES_EXTENSION and 1 <= code <= 16:
            return Provenance(axes=AXES[code - 1], says_up=True)
        offset += 8 + length
    # Nothing says which. Scaniverse, which follows the specification, made most files of version 2,
    # and splat-transform and SuperSplat, which do not, write only later ones.
    return Provenance(axes=Y_UP_AXES if header.version <= 2 else INRIA_AXES)


def _splats(header: Header, *arrays: np.ndarray) -> Splats:
    places, opacities, colours, scales, turns, rest = arrays
    count = header.splats
    stored = coefficient_count(header.degree) - 1
    if header.version == 1:
        positions = places.view("<f2")
    else:
        low, middle, high = places.reshape(-1, 3).T
        whole = high.view(np.int8).astype(np.int32) << 16 | middle.astype(np.int32) << 8 | low
        positions = whole.astype(np.float32) * 2.0**-header.fraction_bits
    if header.version < 3:
        xyzw = from_smallest_three(np.full(count, 3), (BYTES / 127.5 - 1)[turns].reshape(-1, 3))
    else:
        words = turns.view("<u4")
        fields = np.column_stack([words >> 20, words >> 10, words]) & 1023
        sizes = np.arange(512, dtype=np.float32) / QUATERNION_STEPS
        xyzw = from_smallest_three(words >> 30, np.concatenate([sizes, -sizes])[fields])
    sh = np.empty((count, min(stored, MAX_REST) + 1, 3), np.float32)
    sh[:, 0] = ((BYTES / 255 - 0.5) / COLOUR_SCALE)[colours].reshape(-1, 3)
    sh[:, 1:] = rest.reshape(count, stored, 3)[:, :MAX_REST]
    sh[:, 1:] -= 128
    sh[:, 1:] /= 128
    return Splats(
        positions=positions.reshape(-1, 3),
        scales=np.exp(BYTES / 16 - 10)[scales].reshape(-1, 3),
        rotations=np.roll(xyzw, 1, axis=1),
        opacities=opacities / np.float32(255),
        sh=sh,
        traits=Traits(antialiased=bool(header.flags & ANTIALIASED), notes=degree_notes(stored)),
        copy=False,
    )
