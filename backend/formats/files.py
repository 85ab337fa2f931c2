"""Read a file in whichever format it has."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np

from ..host.errors import FileLocked, SplatError
from ..host.memory import fits_in_memory
from ..model.axes import assumed_up, with_named_up
from ..model.camera import DEFAULT_NEAR, Camera
from ..model.linked import LinkedScan
from ..model.splats import Splats
from .catalogue import Format, format_of
from .colmap import is_colmap, read_colmap
from .inria_cameras import inria_cameras
from .json_file import load_json
from .nerfstudio import nerfstudio_cameras
from .pieces import STAND_IN, Pieces, as_one_piece, reporting, stand_in_for
from .scan_file import ScanFile
from .sog_containers import META_NAMES

type PathLike = str | os.PathLike[str]

# A scan with more is linked, unless the user says otherwise. In a .blend it would take 2.5 GB.
_MOST_EMBEDDED = 10_000_000
# For each splat of degree 3: Blender's attributes, its undo step, our copy and the back end's.
_EMBEDDED_BYTES = 1000
# In pixels. Less than this is not worth a word.
_LEAST_DISTORTION = 0.05
# The folder of one piece of a SOG in levels: its level and its number.
_LEVEL_FOLDER = re.compile(r"\d\d?_\d+")


def read_splats(path: PathLike, up: str | None = None) -> Splats:
    """Read a scan in any format of docs/formats.md, which is told from its content.

    up: which of the file's axes is up, such as "+Z". By default, what the file says or implies.
    """
    path = scan_path(path)
    # Damaged values overflow as they are decoded. Splats drops and counts them.
    with errors_naming(path), np.errstate(all="ignore"):
        file = ScanFile(path)
        entry = format_of(file)
        return with_named_up(_from_format(entry.read(file), entry), up).with_training_pixel()


def read_pieces(path: PathLike) -> Pieces:
    """A format that cannot be read in pieces is read at once, as one."""
    path = scan_path(path)
    with errors_naming(path), np.errstate(all="ignore"):
        file = ScanFile(path)
        entry = format_of(file)
        pieces = entry.read_pieces(file) if entry.read_pieces else as_one_piece(entry.read(file))
    return _finished(path, pieces, entry)


def read_coarse_level(path: PathLike) -> Pieces | None:
    """The coarsest of a file's own levels of detail. None if it has no such level."""
    path = scan_path(path)
    with errors_naming(path):
        file = ScanFile(path)
        entry = format_of(file)
        if not (entry.read_coarsest and entry.read_pieces):
            return None
        finest = entry.read_pieces(file)
        with suppress(SplatError):  # the other levels' files need not be there
            coarsest = entry.read_coarsest(file)
            if 0 < coarsest.claimed < finest.claimed:
                return _finished(path, coarsest, entry)
    return None


def _finished(path: Path, pieces: Pieces, entry: Format) -> Pieces:
    """With their format among their traits, and their file in any error."""

    def read_next() -> Splats | None:
        with errors_naming(path), np.errstate(all="ignore"):
            part = next(pieces.parts, None)
            return None if part is None else _from_format(part, entry)

    whole = None if pieces.whole is None else _from_format(pieces.whole, entry)
    return Pieces(pieces.claimed, reporting(pieces.claimed, iter(read_next, None)), whole)


def link_splats(path: PathLike, up: str | None = None) -> LinkedScan:
    """A scan of any size, which stays in its file."""
    return _linked(path, read_pieces(path), up)


def read_or_link(path: PathLike, up: str | None = None) -> Splats:
    """Links a scan that is too large to be held whole."""
    claimed, _, whole = pieces = read_pieces(path)
    if claimed > _MOST_EMBEDDED or not fits_in_memory(claimed * _EMBEDDED_BYTES):
        return _linked(path, pieces, up)
    return (
        read_splats(path, up) if whole is None else with_named_up(whole, up).with_training_pixel()
    )


def _linked(path: PathLike, pieces: Pieces, up: str | None) -> LinkedScan:
    stand_in = None
    with suppress(SplatError):  # a coarse level is only a short cut
        coarse = read_coarse_level(path) if pieces.whole is None else None
        stand_in = stand_in_for(coarse) if coarse and coarse.claimed >= STAND_IN else None
    stand_in = stand_in_for(pieces) if stand_in is None else stand_in
    return LinkedScan(scan_path(path).absolute(), with_named_up(stand_in, up))


def _from_format(splats: Splats, entry: Format) -> Splats:
    return splats.with_traits(source=splats.traits.source._replace(format=entry.name))


def scan_name(path: PathLike) -> str:
    """What to call a scan. A loose SOG is known by its folder, and a level by the folder above."""
    path = scan_path(path).absolute()
    if path.name.lower() not in META_NAMES:
        return path.stem.removesuffix(".compressed")
    folder = path.parent
    if _LEVEL_FOLDER.fullmatch(folder.name):
        return folder.parent.name or folder.name
    return folder.name


def reading_notes(splats: Splats) -> list[str]:
    """What a user should be told of a scan that was read."""
    damage = [f"left out {splats.dropped:,} damaged splats"] if splats.dropped else []
    return [*damage, *splats.traits.notes]


def up_note(splats: Splats) -> str | None:
    """What was assumed, if the file does not say which way is up."""
    axis = assumed_up(splats.traits)
    return axis and f"the file does not say which way is up, so {axis} was assumed"


def read_cameras(path: PathLike, near: float = DEFAULT_NEAR) -> list[Camera]:
    """Read INRIA's cameras.json, Nerfstudio's transforms.json, or a COLMAP model or its folder.

    near: for cameras that give no near plane.
    """
    file = Path(path)
    with errors_naming(file), np.errstate(all="ignore"):
        cameras = _cameras_in(file, near)
        if not cameras:
            raise SplatError("it lists no camera")
        for camera in cameras:
            if re.split(r"[/\\]", camera.name)[-1] in {".", ".."}:
                raise SplatError(f"a camera is named {camera.name!r}, which is no picture's name")
        return cameras


def _cameras_in(file: Path, near: float) -> list[Camera]:
    if is_colmap(file):
        return read_colmap(file, near)
    with file.open("rb") as stream:
        data = load_json(stream)
    if isinstance(data, list):
        return inria_cameras(data, near)
    return nerfstudio_cameras(data, file, near)


def distortion_note(cameras: list[Camera]) -> str | None:
    worst = max(camera.distortion for camera in cameras)
    if worst < _LEAST_DISTORTION:
        return None
    return f"Lens distortion of up to {worst:,.1f} pixels is left out"


def scan_path(path: PathLike) -> Path:
    """A loose SOG may be named by its folder."""
    if not os.path.isdir(path):  # noqa: PTH112 - unlike Path's, it never raises
        return Path(path)
    metas = [Path(path, name) for name in META_NAMES]
    return next(filter(os.path.exists, metas), metas[-1])


@contextmanager
def errors_naming(path: Path) -> Iterator[None]:
    name = " ".join(str(path).splitlines())
    try:
        yield
    except FileLocked:  # it names a file already, which may be another
        raise
    except SplatError as error:
        raise SplatError(f"{name}: {' '.join(str(error).split())}") from error
    except OSError as error:
        raise SplatError(f"{name}: {error.strerror or 'the file is damaged'}") from error
    except MemoryError as error:
        raise SplatError(f"{name}: there is not enough memory for it") from error
