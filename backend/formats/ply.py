"""The Gaussian PLY of INRIA's trainer and its successors. Properties are found by name."""

import re
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import BinaryIO

import numpy as np
from numpy.lib.recfunctions import structured_to_unstructured

from ..host.errors import SplatError
from ..maths.sh import dc_from_colour
from ..model.splats import Splats, Traits
from .coding import MAX_REST, REST_COUNTS, degree_notes, log_scales, sigmoid
from .limits import check_room
from .pieces import Pieces, as_one_piece, in_pieces
from .ply_file import PlyFile, write_header
from .scan_file import ScanFile

_POSITION = ["x", "y", "z"]
_SCALE = ["scale_0", "scale_1", "scale_2"]
_ROTATION = ["rot_0", "rot_1", "rot_2", "rot_3"]
_DC = ["f_dc_0", "f_dc_1", "f_dc_2"]
_RGB = ["red", "green", "blue"]
# CloudCompare puts these before the names of properties that it does not know.
_PREFIX = re.compile(r"^(scalar_scal_|scalar_|scal_)")
# Rows that are decoded at a time: few enough to stay in the cache while each field is picked out.
_PIECE = 4096
# More threads than this only wait for memory.
_THREADS = 4
# Written for 0 and 1, which they give back exactly in float32. Many readers choke on infinities.
_LOG_OF_ZERO, _LOGIT_OF_ONE = -110.0, 20.0


def is_plain_ply(file: ScanFile) -> bool:
    return file.is_ply and "chunk" not in file.ply.header


def read_ply(file: ScanFile) -> Splats:
    traits = _checked_traits(file.ply)
    return splats_from_rows(file.ply.rows("vertex"), traits)


def ply_pieces(file: ScanFile) -> Pieces:
    ply = file.ply
    if ply.header.text:
        return as_one_piece(read_ply(file))
    traits = _checked_traits(ply)
    # Mapped anew for each piece, so that the pages of the last one are let go.
    return in_pieces(
        len(ply.rows("vertex")), lambda rows: splats_from_rows(ply.rows("vertex")[rows], traits)
    )


def _checked_traits(file: PlyFile) -> Traits:
    """Refuses a PLY that holds no splats."""
    if "vertex" not in file.header:
        raise SplatError("this PLY has no vertices, so it is not a splat scan")
    names = [column.name for column in file.header["vertex"].properties]
    if not has_shapes(names) and file.counts.get("face"):
        raise SplatError("this is a mesh, not a splat scan. Use Blender's own PLY import")
    _columns(names)  # refuses a point cloud before its rows are read
    traits = file.traits()
    if "color_space" in file.header:  # Apple's SHARP
        with suppress(SplatError, IndexError):
            traits = traits._replace(linear=bool(file.rows("color_space")[0][0] == 1))
    return traits


def has_shapes(names: Iterable[str]) -> bool:
    return any(_PREFIX.sub("", name) in _SCALE + _ROTATION for name in names)


def splats_from_rows(rows: np.ndarray, traits: Traits) -> Splats:
    """rows: [N] records with the properties of a Gaussian PLY, in any of its dialects."""
    columns, rest = _columns(rows.dtype.names or ())
    check_room(len(rows), min(rest, MAX_REST) + 1)
    fields = _gather(rows, columns)
    scales = np.exp(fields["scales"], out=fields["scales"])
    if scales.shape[1] == 2:  # the flat discs of 2D Gaussian splatting
        scales = np.pad(scales, [(0, 0), (0, 1)])
    opacities = fields["linear"][:, 0] if "linear" in fields else sigmoid(fields["logit"][:, 0])
    sh = fields["sh"].reshape(len(rows), min(rest, MAX_REST) + 1, 3)
    if _PREFIX.sub("", columns["sh"][0]) == "red":
        kind = rows.dtype[columns["sh"][0]]
        sh[:, 0] = dc_from_colour(sh[:, 0] / (np.iinfo(kind).max if kind.kind in "iu" else 1))
    if "filter" in fields:  # Mip-Splatting
        widened = np.hypot(scales, fields["filter"])
        opacities = opacities * np.where(widened > 0, scales / widened, 1).prod(1)
        scales = widened
        traits = traits._replace(antialiased=True)
    traits = traits._replace(notes=degree_notes(rest))
    return Splats(
        fields["positions"], scales, fields["rotations"], opacities, sh, traits=traits, copy=False
    )


def _columns(names: Iterable[str]) -> tuple[dict[str, list[str]], int]:
    """The file's names for each field, and its number of SH coefficients after the first."""
    actual = {_PREFIX.sub("", name): name for name in names}
    if not has_shapes(actual):
        raise SplatError("this is a plain point cloud, not a splat scan: its points have no shapes")
    found = {name for name in actual if name.startswith("f_rest_")}
    rest = len(found) // 3
    # Coefficient by coefficient, with RGB innermost. The file has all of red's first.
    rest_names = [
        f"f_rest_{channel * rest + index}" for index in range(rest) for channel in range(3)
    ]
    if rest not in REST_COUNTS or found != set(rest_names):
        raise SplatError(f"its {len(found)} f_rest properties are no SH of any degree")
    base = _RGB if "red" in actual and _DC[0] not in actual else _DC
    columns = {
        "positions": _POSITION,
        "sh": base + rest_names[: 3 * MAX_REST],
        "scales": _SCALE if _SCALE[2] in actual else _SCALE[:2],
        "rotations": _ROTATION,
    }
    columns |= (
        {"linear": ["opacity_linear"]} if "opacity_linear" in actual else {"logit": ["opacity"]}
    )
    columns |= {"filter": ["filter_3D"]} if "filter_3D" in actual else {}
    if missing := [name for group in columns.values() for name in group if name not in actual]:
        raise SplatError(f"its splats lack the properties {', '.join(missing)}")
    return {field: [actual[name] for name in group] for field, group in columns.items()}, rest


def _gather(rows: np.ndarray, columns: dict[str, list[str]]) -> dict[str, np.ndarray]:
    """For each field, [N, its columns] float32."""
    fields = {key: np.empty((len(rows), len(names)), np.float32) for key, names in columns.items()}
    order = rows.dtype.names or ()
    places = {key: np.array([order.index(n) for n in names]) for key, names in columns.items()}
    all_floats = all(rows.dtype[name] == np.float32 for name in order)

    def decode(first: int) -> None:
        for start in range(first * _PIECE, len(rows), _THREADS * _PIECE):
            piece = rows[start : start + _PIECE]
            with np.errstate(all="ignore"):
                table = (
                    piece.view(np.float32)
                    if all_floats
                    else structured_to_unstructured(piece, np.float32)
                )
            table = table.reshape(len(piece), len(order))
            for key, field in fields.items():
                table.take(places[key], axis=1, out=field[start : start + _PIECE], mode="clip")

    with ThreadPoolExecutor(_THREADS) as pool:
        list(pool.map(decode, range(_THREADS)))
    return fields


def write_ply(file: BinaryIO, splats: Splats) -> None:
    """In INRIA's own layout, which every reader knows."""
    rest = 3 * (splats.sh.shape[1] - 1)
    extra = ["opacity_linear"] if (splats.opacities > 1).any() else []
    names = [*_POSITION, "nx", "ny", "nz", *_DC, *(f"f_rest_{index}" for index in range(rest))]
    names += ["opacity", *_SCALE, *_ROTATION, *extra]
    write_header(file, [("vertex", len(splats), "float", names)], splats.traits)
    for start in range(0, len(splats), _PIECE):
        piece = splats.take(slice(start, start + _PIECE))
        opacities = piece.opacities.astype(np.float64).clip(0, 1)
        columns = [
            piece.positions,
            np.zeros_like(piece.positions),
            piece.sh[:, 0],
            piece.sh[:, 1:].swapaxes(1, 2).reshape(len(piece), rest),
            (np.log(opacities) - np.log1p(-opacities)).clip(_LOG_OF_ZERO, _LOGIT_OF_ONE),
            log_scales(piece.scales.astype(np.float64), _LOG_OF_ZERO),
            piece.rotations,
            *[piece.opacities] * len(extra),
        ]
        file.write(np.ascontiguousarray(np.column_stack(columns), "<f4").data)
