"""Write a Gaussian PLY in INRIA's own layout, which every reader knows."""

import re
import threading
from pathlib import Path

import numpy as np

from ..host.threads import on_a_few_cores
from ..model.bake import baked_whole
from ..model.splats import NORMAL, Splats
from ..model.traits import ZERO
from .coding import log_scales
from .ply_columns import DC, NORMALS, POSITION, ROTATION, SCALE, TRAINING_PIXEL, has_a_meaning
from .ply_file import header_of

# Rows that are made at a time, and written while they are still in the cache.
_PIECE = 1 << 13
# Written for 0 and 1, which they give back exactly in float32. Many readers choke on infinities.
_LOG_OF_ZERO, _LOGIT_OF_ONE = -110.0, 20.0


def write_ply(path: Path, splats: Splats, matrix: np.ndarray | None = None) -> list[str]:
    """matrix: [4, 4], to bake into each piece as it is written."""
    shift = splats.traits.place.shift
    rest = splats.sh.shape[1] - 1
    others, notes = _other_columns(splats)
    # For each field of a row: the type of its numbers, and the names of its properties.
    fields = {
        "position": (np.dtype("<f4" if shift == ZERO else "<f8"), POSITION),
        "normal": (np.dtype("<f4"), NORMALS),
        "sh": (np.dtype("<f4"), [*DC, *(f"f_rest_{index}" for index in range(3 * rest))]),
        "opacity": (np.dtype("<f4"), ["opacity"]),
        "scale": (np.dtype("<f4"), SCALE),
        "rotation": (np.dtype("<f4"), ROTATION),
    }
    traits = splats.traits
    if splats.training_pixels is not None:
        fields["training"] = np.dtype("<f4"), TRAINING_PIXEL
        traits = traits._replace(training_pixel=None)
    elif matrix is not None:
        traits = baked_whole(splats.take(slice(0)), matrix[None]).traits
    fields |= {f" {name}": (each.dtype.newbyteorder("<"), [name]) for name, each in others.items()}
    row = np.dtype([(field, kind, (len(names),)) for field, (kind, names) in fields.items()])
    properties = [(name, kind) for kind, names in fields.values() for name in names]
    header = header_of([("vertex", len(splats), properties)], traits)
    # The file has the base colour, and then all of red's other coefficients before green's.
    sh_order = np.concatenate([range(3), 3 + np.arange(3 * rest).reshape(rest, 3).T.ravel()])
    lock = threading.Lock()

    def write_rows(some: slice) -> None:
        piece = splats.take(some)
        if matrix is not None:
            piece = baked_whole(piece, matrix[None])
        rows = np.empty(some.stop - some.start, row)
        rows["position"] = piece.positions + (0 if shift == ZERO else np.array(shift))
        rows["normal"] = piece.extras.get(NORMAL, 0)
        rows["sh"] = piece.sh.reshape(len(rows), -1).take(sh_order, axis=1, mode="clip")
        with np.errstate(divide="ignore"):
            opacities = piece.opacities[:, None].astype(np.float64).clip(0, 1)
            rows["opacity"] = np.log(opacities / (1 - opacities)).clip(_LOG_OF_ZERO, _LOGIT_OF_ONE)
            rows["scale"] = log_scales(piece.scales.astype(np.float64), _LOG_OF_ZERO)
        rows["rotation"] = piece.rotations
        if "training" in fields:
            rows["training"] = piece.each_training_pixel
        for name, values in others.items():
            rows[f" {name}"] = values[some, None]
        with lock:
            file.seek(len(header) + some.start * row.itemsize)
            file.write(rows.data)

    with path.open("wb") as file:
        file.write(header)
        on_a_few_cores(write_rows, len(splats), _PIECE)
    return notes


def _other_columns(splats: Splats) -> tuple[dict[str, np.ndarray], list[str]]:
    """Each [N], by a name that is one word and that no reader takes for a part of the splat."""
    columns = {"opacity_linear": splats.opacities} if (splats.opacities > 1).any() else {}
    notes = []
    for name, values in splats.extras.items():
        if name == NORMAL:
            continue
        word = re.sub(r"[\s\x00-\x1f]", "_", name)
        while not word or word in columns or has_a_meaning(word, splats.extras):
            word = f"_{word}"
        columns[word] = values
        if word != name:
            notes.append(f"The attribute {name!r} is written as {word!r}")
    return columns, notes
