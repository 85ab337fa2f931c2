"""antimatter15's .splat: rows of 32 bytes, with no header and no view-dependent colour."""

from functools import partial
from pathlib import Path

import numpy as np

from ..host.errors import SplatError
from ..maths.sh import colour_from_dc, dc_from_colour
from ..model.splats import Splats
from .coding import to_bytes
from .limits import check_count, check_room
from .pieces import Pieces, in_pieces
from .scan_file import ScanFile

_ROW = np.dtype([("position", "<f4", 3), ("scale", "<f4", 3), ("rgba", "u1", 4), ("wxyz", "u1", 4)])


def read_splat(file: ScanFile) -> Splats:
    return _read_rows(file.path, slice(0, _count(file.path)))


def splat_pieces(file: ScanFile) -> Pieces:
    return in_pieces(_count(file.path), partial(_read_rows, file.path))


def _count(path: Path) -> int:
    count, spare = divmod(path.stat().st_size, _ROW.itemsize)
    if spare:
        raise SplatError(
            f"the file is cut short, or is not a .splat: its size is no multiple of {_ROW.itemsize}"
        )
    check_count(count)
    return count


def _read_rows(path: Path, wanted: slice) -> Splats:
    check_room(count := wanted.stop - wanted.start, 1)
    rows = np.fromfile(path, _ROW, count, offset=wanted.start * _ROW.itemsize)
    rgba = rows["rgba"] / np.float32(255)
    return Splats(
        positions=rows["position"],
        scales=rows["scale"],
        rotations=(rows["wxyz"] - np.float32(128)) / 128,
        opacities=rgba[:, 3],
        sh=dc_from_colour(rgba[:, None, :3]),
        copy=False,
    )


def write_splat(path: Path, splats: Splats) -> list[str]:
    rows = np.empty(len(splats), _ROW)
    rows["position"] = splats.positions
    rows["scale"] = abs(splats.scales)
    rows["rgba"] = to_bytes(
        255 * np.column_stack([colour_from_dc(splats.sh[:, 0]), splats.opacities])
    )
    rows["wxyz"] = to_bytes(128 * splats.rotations + 128)
    path.write_bytes(rows.data)
    return []
