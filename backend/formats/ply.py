"""The Gaussian PLY of INRIA's trainer and its successors. Properties are found by name."""

from contextlib import suppress

import numpy as np
from numpy.lib.recfunctions import structured_to_unstructured

from ..host.errors import SplatError
from ..host.threads import on_a_few_cores
from ..maths.sh import dc_from_colour
from ..model.splats import NORMAL, Splats
from ..model.traits import Z_UP, ZERO, Traits
from .coding import MAX_REST, degree_notes, sigmoid
from .comments import traits_from
from .limits import check_room
from .pieces import Pieces, as_one_piece, in_pieces
from .ply_columns import Columns, columns_of, has_shapes
from .ply_file import PlyFile, unescaped
from .scan_file import ScanFile
from .survey import is_on_a_map, sample_of, shift_for

# Rows that are decoded at a time: few enough to stay in the cache while each field is picked out.
_PIECE = 4096


def is_plain_ply(file: ScanFile) -> bool:
    return file.is_ply and "chunk" not in file.ply.header


def read_ply(file: ScanFile) -> Splats:
    traits = _checked_traits(file.ply)
    rows = file.ply.rows("vertex")
    return splats_from_rows(rows, _with_shift(traits, rows))


def ply_pieces(file: ScanFile) -> Pieces:
    ply = file.ply
    if ply.header.text:
        return as_one_piece(read_ply(file))
    traits = _with_shift(_checked_traits(ply), ply.rows("vertex"))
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
    columns_of(names)  # refuses a point cloud before its rows are read
    traits = traits_from(file.comments)
    if "color_space" in file.header:  # Apple's SHARP
        with suppress(SplatError, IndexError):
            traits = traits._replace(linear=bool(file.rows("color_space")[0][0] == 1))
    if unread := [name for name, count in file.counts.items() if count and name != "vertex"]:
        traits = traits._replace(notes=(f"left out what is not splats: {', '.join(unread[:9])}",))
    return traits


def _with_shift(traits: Traits, rows: np.ndarray) -> Traits:
    names = columns_of(rows.dtype.names or ()).fields["positions"]
    shift = shift_for(np.column_stack([sample_of(rows)[name] for name in names]).astype(float))
    place = traits.place._replace(shift=shift)
    if is_on_a_map(place.origin):
        return traits._replace(place=place, up=traits.up if traits.source.says_up else Z_UP)
    fits_float32 = all(np.can_cast(rows.dtype[name], np.float32) for name in names)
    return traits if fits_float32 else traits._replace(place=place)


def splats_from_rows(rows: np.ndarray, traits: Traits) -> Splats:
    """rows: [N] records with the properties of a Gaussian PLY, in any of its dialects."""
    columns = columns_of(rows.dtype.names or ())
    coefficients = min(columns.rest, MAX_REST) + 1
    check_room(len(rows), coefficients + len(columns.others) // 3)
    fields, extras = _gather(rows, columns)
    if traits.place.shift != ZERO:
        for axis, name in enumerate(columns.fields["positions"]):
            fields["positions"][:, axis] = rows[name] - np.float64(traits.place.shift[axis])
    scales = np.exp(fields["scales"], out=fields["scales"])
    if scales.shape[1] == 2:  # the flat discs of 2D Gaussian splatting
        scales = np.pad(scales, [(0, 0), (0, 1)])
    opacities = fields["linear"][:, 0] if "linear" in fields else sigmoid(fields["logit"][:, 0])
    sh = fields["sh"].reshape(len(rows), coefficients, 3)
    if columns.has_rgb:
        kind = rows.dtype[columns.fields["sh"][0]]
        sh[:, 0] = dc_from_colour(sh[:, 0] / (np.iinfo(kind).max if kind.kind in "iu" else 1))
    if "filter" in fields:  # Mip-Splatting
        widened = np.hypot(scales, fields["filter"])
        opacities = opacities * np.where(widened > 0, scales / widened, 1).prod(1)
        scales = widened
        traits = traits._replace(antialiased=True)
    if "normals" in fields and fields["normals"].any():  # most trainers write zeros
        extras[NORMAL] = fields["normals"]
    return Splats(
        fields["positions"],
        scales,
        fields["rotations"],
        opacities,
        sh,
        extras=extras,
        traits=traits._replace(notes=(*traits.notes, *degree_notes(columns.rest))),
        training_pixels=fields.get("training"),
        copy=False,
    )


def _gather(
    rows: np.ndarray, columns: Columns
) -> tuple[dict[str, np.ndarray], dict[str, np.ndarray]]:
    """For each field [N, its columns] float32, and each other property [N] in its own type."""
    order = rows.dtype.names or ()
    wanted = columns.fields.items()
    fields = {key: np.empty((len(rows), len(names)), np.float32) for key, names in wanted}
    places = {key: np.array([order.index(name) for name in names]) for key, names in wanted}
    others = {n: np.empty(len(rows), rows.dtype[n].newbyteorder("=")) for n in columns.others}
    all_floats = all(rows.dtype[name] == np.float32 for name in order)

    def decode(some: slice) -> None:
        piece = rows[some]
        with np.errstate(all="ignore"):
            table = (
                piece.view(np.float32)
                if all_floats
                else structured_to_unstructured(piece, np.float32)
            )
        table = table.reshape(len(piece), len(order))
        for key, field in fields.items():
            table.take(places[key], axis=1, out=field[some], mode="clip")
        for name, values in others.items():
            values[some] = piece[name]

    on_a_few_cores(decode, len(rows), _PIECE)
    return fields, {unescaped(name): values for name, values in others.items()}
