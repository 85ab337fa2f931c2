"""A sequence as a scan: a stand-in, and the files that take its place."""

from pathlib import Path

import numpy as np

from ..formats import read_splats
from ..formats.pieces import as_one_piece, stand_in_for
from ..host.errors import SplatError
from ..model.linked import StandIn
from ..model.splats import Splats
from ..model.training_pixel import TrainingPixel
from ..model.traits import ZERO, MapPlace, Triple, triple
from .numbering import NumberedFiles, Numbering


class SequenceScan(StandIn):
    """path: of any one of its files.
    origin: where its zero is on a survey's map. Each file of a survey may have another.
    """

    refusal = "A sequence stays in its files. Export a frame to get a scan that can be changed"

    def __init__(
        self, path: Path, stand_in: Splats, numbering: Numbering, origin: Triple = ZERO
    ) -> None:
        super().__init__(path, stand_in)
        if not numbering.fits(path):
            raise SplatError(f"{path} has no number where the sequence's files had theirs")
        self.numbering = numbering
        self.origin = origin

    def path_of(self, number: int) -> Path:
        return self.numbering.path_of(self.path, number)


def open_sequence(files: NumberedFiles, up: str | None = None) -> SequenceScan:
    """It reads the first file alone. up: as for read_splats()."""
    first = read_splats(files.first, up)
    stand_in = stand_in_for(as_one_piece(first))
    return SequenceScan(files.first, stand_in, files.numbering, triple(first.traits.place.origin))


def read_frame(path: Path, origin: Triple, training_pixel: TrainingPixel | None) -> Splats:
    """One file, as an import would have put it into a scan with that origin.

    training_pixel: the sequence's, because the frames' own estimates would flicker.
    """
    splats = read_splats(path).in_srgb()
    splats = splats.with_traits(training_pixel=training_pixel or splats.training_pixel)
    offset = splats.traits.place.origin - origin
    if offset.any():
        splats = splats.replace(positions=splats.positions + offset.astype(np.float32))
    return splats.with_traits(place=MapPlace(), notes=(), is_fleeting=True)
