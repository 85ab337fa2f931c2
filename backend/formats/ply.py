"""The Gaussian PLY of INRIA's trainer and its successors. Properties are found by name."""

import io
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.lib.recfunctions import structured_to_unstructured
from plyfile import PlyData, PlyElement, PlyHeaderParseError, PlyListProperty, PlyParseError

from ..errors import SplatError
from ..sh import COEFFICIENT_COUNTS, MAX_DEGREE
from ..splats import Splats
from .limits import MAX_HEADER_BYTES, check_count

_POSITION = ["x", "y", "z"]
_SCALE = ["scale_0", "scale_1", "scale_2"]
_ROTATION = ["rot_0", "rot_1", "rot_2", "rot_3"]
_DC = ["f_dc_0", "f_dc_1", "f_dc_2"]
# Rows that are decoded at a time: few enough to stay in the cache while each field is picked out.
_PIECE = 4096


def read_ply(path: Path) -> Splats:
    with path.open("rb") as file:
        header = _read_header(file)
        vertex = _gaussian_vertices(header)
        sh_names = _sh_names(vertex)
        rows = _read_rows(file, header, vertex)

    groups = _POSITION, _SCALE, _ROTATION, ["opacity"], sh_names
    fields = [np.empty((len(rows), len(names)), np.float32) for names in groups]
    for start in range(0, len(rows), _PIECE):
        piece = rows[start : start + _PIECE]
        for field, names in zip(fields, groups, strict=True):
            field[start : start + _PIECE] = structured_to_unstructured(piece[names])
    positions, log_scales, rotations, logits, sh = fields
    return Splats(
        positions=positions,
        scales=np.exp(log_scales),
        rotations=rotations,
        opacities=1 / (1 + np.exp(-logits[:, 0])),
        sh=sh.reshape(len(rows), len(sh_names) // 3, 3),
        copy=False,
    )


def write_ply(path: Path, splats: Splats) -> None:
    """In INRIA's own order of properties, but for its normals, which are always zero."""
    rest = splats.sh[:, 1:].swapaxes(1, 2).reshape(len(splats), 3 * splats.sh.shape[1] - 3)
    opacities = splats.opacities.clip(0, 1)
    with np.errstate(divide="ignore"):
        logits, log_scales = np.log(opacities) - np.log1p(-opacities), np.log(abs(splats.scales))
    table = np.column_stack(
        [splats.positions, splats.sh[:, 0], rest, logits, log_scales, splats.rotations]
    )
    rest_names = [f"f_rest_{index}" for index in range(rest.shape[1])]
    names = [*_POSITION, *_DC, *rest_names, "opacity", *_SCALE, *_ROTATION]
    rows = np.ascontiguousarray(table).view([(name, "f4") for name in names])[:, 0]
    PlyData([PlyElement.describe(rows, "vertex")], byte_order="<").write(str(path))


def _read_header(file: BinaryIO) -> PlyData:
    """The elements, without their data. Leaves the file at the first row.

    PlyData.read would read every element before any could be checked: minutes, for a large mesh.
    """
    start = file.read(MAX_HEADER_BYTES)
    if not start.startswith(b"ply"):
        raise SplatError("this is not a PLY file: it does not start with 'ply'")
    # One character for each byte, and all ASCII: plyfile refuses a comment in any other script.
    text = io.StringIO(start.decode("ascii", "replace").replace("\ufffd", "?"), newline="")
    try:
        header = PlyData._parse_header(text)
    except (PlyHeaderParseError, ValueError) as error:
        raise SplatError(f"the PLY header is damaged or cut short ({error})") from error
    file.seek(text.tell())
    return header


def _gaussian_vertices(header: PlyData) -> PlyElement:
    if "chunk" in header:
        raise SplatError("this is a compressed PLY, which is not supported. Save it uncompressed")
    if "vertex" not in header:
        raise SplatError("this PLY has no vertices, so it is not a splat scan")
    vertex = header["vertex"]
    names = {each.name for each in vertex.properties}
    missing = [
        name for name in [*_POSITION, *_DC, "opacity", *_SCALE, *_ROTATION] if name not in names
    ]
    if missing and "face" in header and header["face"].count:
        raise SplatError("this is a mesh, not a splat scan. Use Blender's own PLY import")
    if names.isdisjoint(_SCALE + _ROTATION):
        raise SplatError("this is a plain point cloud, not a splat scan: its points have no shapes")
    if missing:
        raise SplatError(f"its splats lack the properties {', '.join(missing)}")
    return vertex


def _sh_names(vertex: PlyElement) -> list[str]:
    """Coefficient by coefficient, with RGB innermost. The file has all of red's first."""
    found = {each.name for each in vertex.properties if each.name.startswith("f_rest_")}
    rest = len(found) // 3
    names = [f"f_rest_{channel * rest + index}" for index in range(rest) for channel in range(3)]
    if rest + 1 not in COEFFICIENT_COUNTS or found != set(names):
        raise SplatError(
            f"its {len(found)} f_rest properties are no SH of degree 0 to {MAX_DEGREE}"
        )
    return _DC + names


def _read_rows(file: BinaryIO, header: PlyData, vertex: PlyElement) -> np.ndarray:
    """[N] records. A binary file's are mapped, not copied."""
    start = file.tell()
    room = file.seek(0, io.SEEK_END) - start
    file.seek(start)
    elements = header.elements[: header.elements.index(vertex) + 1]
    for element in elements:
        if any(isinstance(each, PlyListProperty) for each in element.properties):
            raise SplatError(f"its '{element.name}' element holds lists, which splats never do")
        # In text, a value is at least a digit and a space.
        row_bytes = 2 * len(element.properties) if header.text else element.dtype().itemsize
        if element.count * max(row_bytes, 1) > room + header.text:
            raise SplatError(
                f"the file is cut short: its header promises {element.count:,} rows of "
                f"'{element.name}', and it has room for {room // max(row_bytes, 1):,}"
            )
        check_count(element.count)
        room -= element.count * row_bytes
    if vertex.count == 0:
        return np.empty(0, vertex.dtype())
    try:
        stream = io.TextIOWrapper(file, "ascii") if header.text else file
        for element in elements:
            element._read(stream, header.text, header.byte_order, "r")
    except (PlyParseError, ValueError, OverflowError) as error:
        raise SplatError(f"the file is damaged or cut short ({error})") from error
    return np.asarray(vertex.data)
