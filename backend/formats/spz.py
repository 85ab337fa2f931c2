"""Niantic's SPZ: arrays of bytes in one gzip stream (to version 3), or in zstd streams (4)."""

import gzip
import io
import struct
import zlib
from typing import IO, BinaryIO, NamedTuple

import numpy as np
import zstandard

from ..host.errors import SplatError
from ..maths.quaternions import from_smallest_three, to_smallest_three
from ..maths.sh import coefficient_count
from ..model.bake import baked
from ..model.splats import Splats, Traits
from .coding import BYTES, MAX_REST, degree_notes, log_scales, to_bytes
from .json_file import expecting
from .limits import MAX_HEADER_BYTES, check_count, check_room
from .scan_file import ScanFile

_HEADER = struct.Struct("<4sII4B")
_V4_HEADER_BYTES = 32
_ANTIALIASED, _HAS_EXTENSIONS = 1, 2
_GZIP_SIGNATURE = b"\x1f\x8b\x08"
_COLOUR_SCALE = 0.15
_AXES_EXTENSION = 0xADBE0003
# The extension's codes, from 1: which way X, Y and Z point.
_AXES = "LDB RDB LUB RUB LDF RDF LUF RUF LFD RFD LFU RFU LBD RBD LBU RBU"
_DIRECTIONS = {
    "R": (1, 0, 0),
    "L": (-1, 0, 0),
    "D": (0, 1, 0),
    "U": (0, -1, 0),
    "F": (0, 0, 1),
    "B": (0, 0, -1),
}
_SPECIFIED_AXES, _INRIA_AXES = "RUB", "RDF"
# Of a position's 24 signed bits, the most that are written after the point.
_MAX_FRACTION_BITS = 22
_QUATERNION_STEPS = 511 * 2**0.5
# Unpacked at a time, so that a file that ends early is not given memory for all that it claimed.
_PIECE = 1 << 24


class _Header(NamedTuple):
    magic: bytes
    version: int
    splats: int
    degree: int
    fraction_bits: int
    flags: int
    streams: int

    @property
    def sizes(self) -> list[int]:
        """Of the positions, opacities, colours, scales, rotations and SH."""
        rest = coefficient_count(self.degree) - 1
        widths = 6 if self.version == 1 else 9, 1, 3, 3, 3 if self.version < 3 else 4, 3 * rest
        return [self.splats * width for width in widths]


def is_spz(file: ScanFile) -> bool:
    return file.start.startswith((_GZIP_SIGNATURE, b"NGSP"))


def read_spz(file: ScanFile) -> Splats:
    splats, axes = decode_spz(file.path.read_bytes())
    to_inria = np.eye(4)
    to_inria[:3, :3] = np.array([_DIRECTIONS[letter] for letter in axes]).T
    return baked(splats, to_inria, consume=True)


def decode_spz(data: bytes) -> tuple[Splats, str]:
    """The splats in the file's own axes, and which way those point."""
    try:
        with expecting("an SPZ scan, or it is cut short"):
            header, arrays, extensions = (
                _zstd_parts(data) if data[:4] == b"NGSP" else _gzip_parts(data)
            )
            return _splats(header, *arrays), _axes(header, extensions)
    except (EOFError, zlib.error, gzip.BadGzipFile, zstandard.ZstdError) as error:
        raise SplatError(f"the file is damaged or cut short ({error})") from error


def _header(data: bytes) -> _Header:
    header = _Header._make(_HEADER.unpack_from(data))
    if header.magic != b"NGSP":
        raise SplatError("this is a gzip file, but not an SPZ scan. Unpack it first")
    if not 1 <= header.version <= 4:
        raise SplatError(
            f"this is SPZ version {header.version}, and only versions up to 4 are known"
        )
    check_count(header.splats)
    degree_notes(coefficient_count(header.degree) - 1)
    return header


def _gzip_parts(data: bytes) -> tuple[_Header, list[np.ndarray], bytes]:
    with gzip.open(io.BytesIO(data)) as stream:
        header = _header(stream.read(_HEADER.size))
        arrays = [_unpacked(stream, size, header) for size in header.sizes]
        return header, arrays, stream.read(MAX_HEADER_BYTES)  # to the end, which checks the sum


def _zstd_parts(data: bytes) -> tuple[_Header, list[np.ndarray], bytes]:
    header = _header(data)
    (table,) = struct.unpack_from("<I", data, _HEADER.size)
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


def _unpacked(stream: IO[bytes] | gzip.GzipFile, size: int, header: _Header) -> np.ndarray:
    data = bytearray()
    while len(data) < size:
        if not (piece := stream.read(min(_PIECE, size - len(data)))):
            raise SplatError("the file is cut short")
        data += piece
    check_room(header.splats, coefficient_count(header.degree))  # now that the count is credible
    return np.frombuffer(data, np.uint8)


def _axes(header: _Header, extensions: bytes) -> str:
    offset = 0
    while header.flags & _HAS_EXTENSIONS and offset + 12 <= len(extensions):
        kind, length, code = struct.unpack_from("<3I", extensions, offset)
        if kind == _AXES_EXTENSION and 1 <= code <= 16:
            return _AXES.split()[code - 1]
        offset += 8 + length
    # Nothing says which. Scaniverse, which follows the specification, made most files of version 2,
    # and splat-transform and SuperSplat, which do not, write only later ones.
    return _SPECIFIED_AXES if header.version <= 2 else _INRIA_AXES


def _splats(header: _Header, *arrays: np.ndarray) -> Splats:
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
        sizes = np.arange(512, dtype=np.float32) / _QUATERNION_STEPS
        xyzw = from_smallest_three(words >> 30, np.concatenate([sizes, -sizes])[fields])
    sh = np.empty((count, min(stored, MAX_REST) + 1, 3), np.float32)
    sh[:, 0] = ((BYTES / 255 - 0.5) / _COLOUR_SCALE)[colours].reshape(-1, 3)
    sh[:, 1:] = rest.reshape(count, stored, 3)[:, :MAX_REST]
    sh[:, 1:] -= 128
    sh[:, 1:] /= 128
    return Splats(
        positions=positions.reshape(-1, 3),
        scales=np.exp(BYTES / 16 - 10)[scales].reshape(-1, 3),
        rotations=np.roll(xyzw, 1, axis=1),
        opacities=opacities / np.float32(255),
        sh=sh,
        traits=Traits(antialiased=bool(header.flags & _ANTIALIASED), notes=degree_notes(stored)),
        copy=False,
    )


def write_spz(file: BinaryIO, splats: Splats) -> None:
    """Version 3, which more tools read than 4. In INRIA's axes, with the extension that says so."""
    farthest = float(abs(splats.positions).max(initial=1))
    fraction_bits = min(int(np.floor(np.log2(((1 << 23) - 1) / farthest))), _MAX_FRACTION_BITS)
    if fraction_bits < 0:
        raise SplatError(f"a splat is {farthest:.3g} from the origin, which is too far for SPZ")
    whole = np.rint(splats.positions * 2.0**fraction_bits).astype("<i4")
    largest, three = to_smallest_three(np.roll(splats.rotations, -1, axis=1))
    fields = np.rint(abs(three) * _QUATERNION_STEPS).clip(0, 511).astype(np.int64) + 512 * (
        three < 0
    )
    arrays = [
        whole.reshape(-1, 1).view(np.uint8)[:, :3],
        to_bytes(255 * splats.opacities),
        to_bytes(255 * (_COLOUR_SCALE * splats.sh[:, 0] + 0.5)),
        to_bytes(16 * (log_scales(splats.scales, -10) + 10)),
        (largest << 30 | fields[:, 0] << 20 | fields[:, 1] << 10 | fields[:, 2]).astype("<u4"),
        to_bytes(128 * splats.sh[:, 1:] + 128),
    ]
    flags = _HAS_EXTENSIONS | _ANTIALIASED * splats.antialiased
    # The higher levels take ten times as long on these bytes, for a few percent.
    with gzip.GzipFile("", "wb", compresslevel=4, fileobj=file, mtime=0) as stream:
        stream.write(
            _HEADER.pack(b"NGSP", 3, len(splats), splats.sh_degree, fraction_bits, flags, 0)
        )
        for array in arrays:
            stream.write(array.tobytes())
        stream.write(struct.pack("<3I", _AXES_EXTENSION, 4, _AXES.split().index(_INRIA_AXES) + 1))
