"""The .ksplat of GaussianSplats3D: sections of rows, at one of three levels of compression."""

import struct

import numpy as np

from ..host.errors import SplatError
from ..maths.sh import coefficient_count, dc_from_colour
from ..model.splats import Splats, join
from .json_file import expecting
from .limits import check_count, check_room
from .scan_file import ScanFile

_HEADER_BYTES, _SECTION_HEADER_BYTES = 4096, 1024
# For each level, the types of a position, of a scale or a quaternion, and of an SH value.
_TYPES = ("<f4", "<f4", "<f4"), ("<u2", "<f2", "<f2"), ("<u2", "<f2", "u1")
# What a header means by zeros.
_USUAL_SH_RANGE = (-1.5, 1.5)
_USUAL_POSITION_RANGE = 32767
# A row has red's values of a band, then green's and blue's, and then the next band's.
_SH_COLUMNS = np.vstack([np.arange(9).reshape(3, 3).T, 9 + np.arange(15).reshape(3, 5).T])
_MOST_COEFFICIENTS = 9  # degree 2


def is_ksplat(file: ScanFile) -> bool:
    """It has no signature, but nearly all of its header is zeros."""
    start = file.start[:_HEADER_BYTES]
    return len(start) == _HEADER_BYTES and start[0] == 0 and start[1] > 0 and not any(start[64:])


def read_ksplat(file: ScanFile) -> Splats:
    data = memoryview(file.path.read_bytes())
    with expecting("a .ksplat, or it is cut short"):
        major, minor, sections, count, level, *sh_range = struct.unpack_from(
            "<2B2xI8xIH14x2f", data
        )
        if (major, minor) != (0, 1):
            raise SplatError(f"this is .ksplat version {major}.{minor}, and only 0.1 is known")
        check_count(count)
        check_room(count, _MOST_COEFFICIENTS)
        sh_range = [given or usual for given, usual in zip(sh_range, _USUAL_SH_RANGE, strict=True)]
        offset = _HEADER_BYTES + sections * _SECTION_HEADER_BYTES
        parts = []
        if not sections or offset > len(data):
            raise SplatError(f"the file is cut short, or damaged: it claims {sections:,} sections")
        for index in range(sections):
            header = data[_HEADER_BYTES + index * _SECTION_HEADER_BYTES :]
            part, size = _section(header, data[offset:], level, sh_range)
            parts.append(part)
            offset += size
        return join(parts)


def _section(
    header: memoryview, data: memoryview, level: int, sh_range: list[float]
) -> tuple[Splats, int]:
    """Its splats, and its size in bytes."""
    numbers = struct.unpack_from("<4IfH2xI4x2IH", header)
    count, stored, bucket_size, buckets, block, bucket_bytes, steps, full, partial, degree = numbers
    if degree > 2 or count > stored:
        raise SplatError(
            f"a section is damaged: {count:,} splats of degree {degree} in {stored:,} rows"
        )
    place, shape, value = _TYPES[level]
    rest = coefficient_count(degree) - 1
    row = np.dtype(
        [
            ("position", place, 3),
            ("scale", shape, 3),
            ("wxyz", shape, 4),
            ("rgba", "u1", 4),
            ("sh", value, (3 * rest,)),
        ]
    )
    start = 4 * partial + buckets * bucket_bytes
    size = start + stored * row.itemsize
    if size > len(data):
        raise SplatError(
            f"the file is cut short: a section needs {size:,} bytes, and has {len(data):,}"
        )
    rows = np.frombuffer(data, row, count, start)
    positions = rows["position"].astype(np.float32)
    if level:
        centres = np.frombuffer(data, "<f4", 3 * buckets, 4 * partial).reshape(-1, 3)
        lengths = np.concatenate(
            [np.full(min(full, buckets), bucket_size), np.frombuffer(data, "<u4", partial)]
        )
        owners = np.searchsorted(lengths.cumsum(), np.arange(count), "right")
        steps = steps or _USUAL_POSITION_RANGE
        positions = centres[owners] + (positions - steps) * (block / (2 * steps))
    rgba = rows["rgba"] / np.float32(255)
    sh = np.empty((count, rest + 1, 3), np.float32)
    sh[:, 0] = dc_from_colour(rgba[:, :3])
    sh[:, 1:] = rows["sh"][:, _SH_COLUMNS[:rest]]
    if level == 2:
        sh[:, 1:] = sh_range[0] + sh[:, 1:] * ((sh_range[1] - sh_range[0]) / 255)
    return Splats(positions, rows["scale"], rows["wxyz"], rgba[:, 3], sh, copy=False), size
