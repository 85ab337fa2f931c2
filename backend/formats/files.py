"""Read or write a file in whichever format it has."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from ..host.errors import SplatError
from ..host.memory import fits_in_memory
from ..host.unfinished import replacing
from ..model.bake import with_usual_up
from ..model.camera import DEFAULT_NEAR, Camera
from ..model.linked import LinkedScan, require_editable
from ..model.splats import Splats
from .catalogue import WRITERS, Writer, format_of, writer_for
from .colmap import is_colmap, read_colmap
from .inria_cameras import inria_cameras
from .json_file import load_json
from .nerfstudio import nerfstudio_cameras
from .pieces import Pieces, as_one_piece, stand_in_for
from .scan_file import ScanFile
from .sog_containers import META_NAMES

type PathLike = str | os.PathLike[str]

# A scan with more is linked, unless the user says otherwise. In a .blend it would take 2.5 GB.
_MOST_EMBEDDED = 10_000_000
# For each splat of degree 3: Blender's attributes, its undo step, our copy and the back end's.
_EMBEDDED_BYTES = 1000
# The folder of one piece of a SOG in levels: its level and its number.
_LEVEL_FOLDER = re.compile(r"\d\d?_\d+")


def read_splats(path: PathLike) -> Splats:
    """Read a scan in any format of docs/formats.md, which is told from its content."""
    path = _scan_path(path)
    # Damaged values overflow as they are decoded. Splats drops and counts them.
    with _errors_naming(path), np.errstate(all="ignore"):
        file = ScanFile(path)
        return format_of(file).read(file)


def read_pieces(path: PathLike) -> Pieces:
    """A format that cannot be read in pieces is read at once, as one."""
    path = _scan_path(path)
    with _errors_naming(path), np.errstate(all="ignore"):
        file = ScanFile(path)
        entry = format_of(file)
        pieces = entry.read_pieces(file) if entry.read_pieces else as_one_piece(entry.read(file))

    def read_next() -> Splats | None:
        with _errors_naming(path), np.errstate(all="ignore"):
            return next(pieces.parts, None)

    return pieces._replace(parts=iter(read_next, None))


def link_splats(path: PathLike) -> LinkedScan:
    """A scan of any size, which stays in its file."""
    return LinkedScan(_scan_path(path).absolute(), stand_in_for(read_pieces(path)))


def read_or_link(path: PathLike) -> Splats:
    """Links a scan that is too large to be held whole."""
    claimed, _, whole = pieces = read_pieces(path)
    if claimed > _MOST_EMBEDDED or not fits_in_memory(claimed * _EMBEDDED_BYTES):
        return LinkedScan(_scan_path(path).absolute(), stand_in_for(pieces))
    return read_splats(path) if whole is None else whole


def write_splats(path: PathLike, splats: Splats) -> list[str]:
    """Write the format that the name ends in. Returns notes on what that format cannot hold.

    A file that is already there is replaced only once the new one is whole.
    """
    require_editable(splats)
    writer = require_writer(path)
    with _errors_naming(Path(path)), np.errstate(all="ignore"):
        if not writer.keeps_up:
            splats = with_usual_up(splats)
        if not writer.keeps_linear_colour:
            splats = splats.in_srgb()
        with replacing(Path(os.path.realpath(path))) as file:
            writer.write(file, splats)
            file.flush()
            os.fsync(file.fileno())
    losses = {
        "view-dependent color": not writer.keeps_sh and splats.sh_degree,
        "the anti-aliasing flag": not writer.keeps_antialiasing and splats.antialiased,
        "opacities above 1": not writer.keeps_opacity_above_one and (splats.opacities > 1).any(),
    }
    return [f"A {writer.ending} file cannot hold {what}" for what, lost in losses.items() if lost]


def require_writer(path: PathLike) -> Writer:
    writer = writer_for(os.fspath(path))
    if writer is None:
        raise SplatError(f"{path}: the name must end in one of {', '.join(WRITERS)}")
    return writer


def scan_format(path: PathLike) -> str:
    path = _scan_path(path)
    with _errors_naming(path):
        return format_of(ScanFile(path)).name


def scan_name(path: PathLike) -> str:
    """What to call a scan. A loose SOG is known by its folder, and a level by the folder above."""
    path = _scan_path(path).absolute()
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


def read_cameras(path: PathLike, near: float = DEFAULT_NEAR) -> list[Camera]:
    """Read INRIA's cameras.json, Nerfstudio's transforms.json, or a COLMAP model or its folder.

    near: for cameras that give no near plane.
    """
    file = Path(path)
    with _errors_naming(file), np.errstate(all="ignore"):
        if is_colmap(file):
            return read_colmap(file, near)
        with file.open("rb") as stream:
            data = load_json(stream)
        return (
            inria_cameras(data, near)
            if isinstance(data, list)
            else nerfstudio_cameras(data, file, near)
        )


def _scan_path(path: PathLike) -> Path:
    if not os.path.isdir(path):  # noqa: PTH112 - unlike Path's, it never raises
        return Path(path)
    metas = [Path(path, name) for name in META_NAMES]
    return next(filter(os.path.exists, metas), metas[-1])


@contextmanager
def _errors_naming(path: Path) -> Iterator[None]:
    name = " ".join(str(path).splitlines())
    try:
        yield
    except SplatError as error:
        raise SplatError(f"{name}: {' '.join(str(error).split())}") from error
    except OSError as error:
        raise SplatError(f"{name}: {error.strerror or error}") from error
    except MemoryError as error:
        raise SplatError(f"{name}: there is not enough memory for it") from error
