"""Read or write a file in whichever format it has."""

import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np

from ..host.errors import SplatError
from ..host.memory import fits_in_memory
from ..model.bake import with_usual_up
from ..model.camera import DEFAULT_NEAR, Camera
from ..model.linked import LinkedScan, require_editable
from ..model.splats import Splats
from .colmap import is_colmap, read_colmap
from .compressed_ply import compressed_ply_pieces, read_compressed_ply, write_compressed_ply
from .gltf import read_gltf
from .gltf_writer import write_glb
from .inria_cameras import inria_cameras
from .json_file import load_json
from .ksplat import read_ksplat
from .nerfstudio import nerfstudio_cameras
from .pieces import Pieces, as_one_piece, stand_in_for
from .ply import ply_pieces, read_ply, write_ply
from .sniff import format_of
from .sog_containers import META_NAMES, read_sog, sog_pieces
from .sog_writer import write_sog
from .splat import read_splat, splat_pieces, write_splat
from .spz import read_spz, write_spz

type PathLike = str | os.PathLike[str]

_READERS: dict[str, Callable[[Path], Splats]] = {
    "ply": read_ply,
    "compressed ply": read_compressed_ply,
    "splat": read_splat,
    "ksplat": read_ksplat,
    "sog": read_sog,
    "spz": read_spz,
    "gltf": read_gltf,
}
_PIECE_READERS: dict[str, Callable[[Path], Pieces]] = {
    "ply": ply_pieces,
    "compressed ply": compressed_ply_pieces,
    "splat": splat_pieces,
    "sog": sog_pieces,
}
# A scan with more is linked, unless the user says otherwise. In a .blend it would take 2.5 GB.
_MOST_EMBEDDED = 10_000_000
# For each splat of degree 3: Blender's attributes, its undo step, our copy and the back end's.
_EMBEDDED_BYTES = 1000


class _Writer(NamedTuple):
    write: Callable[[BinaryIO, Splats], None]
    keeps_up: bool = False
    keeps_linear: bool = False


# By the end of the file's name, the longest first.
_WRITERS = {
    ".compressed.ply": _Writer(write_compressed_ply),
    ".ply": _Writer(write_ply, keeps_up=True),
    ".splat": _Writer(write_splat),
    ".spz": _Writer(write_spz),
    ".sog": _Writer(write_sog),
    ".glb": _Writer(write_glb, keeps_linear=True),
}


def read_splats(path: PathLike) -> Splats:
    """Read a scan in any format of docs/formats.md, which is told from its content."""
    file = _scan_file(path)
    # Damaged values overflow as they are decoded. Splats drops and counts them.
    with _errors_naming(file), np.errstate(all="ignore"):
        return _READERS[format_of(file)](file)


def read_pieces(path: PathLike) -> Pieces:
    """A format that cannot be read in pieces is read at once, as one."""
    file = _scan_file(path)
    with _errors_naming(file), np.errstate(all="ignore"):
        name = format_of(file)
        reader = _PIECE_READERS.get(name)
        pieces = reader(file) if reader else as_one_piece(_READERS[name](file))

    def read_next() -> Splats | None:
        with _errors_naming(file), np.errstate(all="ignore"):
            return next(pieces.parts, None)

    return pieces._replace(parts=iter(read_next, None))


def link_splats(path: PathLike) -> LinkedScan:
    """A scan of any size, which stays in its file."""
    return LinkedScan(_scan_file(path).absolute(), stand_in_for(read_pieces(path)))


def read_or_link(path: PathLike) -> Splats:
    """Links a scan that is too large to be held whole."""
    claimed, _, whole = pieces = read_pieces(path)
    if claimed > _MOST_EMBEDDED or not fits_in_memory(claimed * _EMBEDDED_BYTES):
        return LinkedScan(_scan_file(path).absolute(), stand_in_for(pieces))
    return read_splats(path) if whole is None else whole


def write_splats(path: PathLike, splats: Splats) -> list[str]:
    """Write the format that the name ends in. Returns notes on what that format cannot hold.

    A file that is already there is replaced only once the new one is whole.
    """
    require_editable(splats)
    target = Path(os.path.realpath(path))
    ending = written_ending(path)
    with _errors_naming(Path(path)), np.errstate(all="ignore"):
        writer = _WRITERS[ending]
        splats = splats if writer.keeps_up else with_usual_up(splats)
        splats = splats if writer.keeps_linear else splats.in_srgb()
        unfinished = target.with_name(f".tilesplat-{secrets.token_hex(4)}.part")
        try:
            with unfinished.open("xb") as file:
                if target.exists():  # a private file stays private
                    shutil.copymode(target, unfinished)
                writer.write(file, splats)
                file.flush()
                os.fsync(file.fileno())
            unfinished.replace(target)
        finally:
            unfinished.unlink(missing_ok=True)
    losses = {
        "view-dependent colour": ending == ".splat" and splats.sh_degree,
        "the anti-aliasing flag": ending == ".splat" and splats.antialiased,
        "opacities above 1": ending != ".ply" and (splats.opacities > 1).any(),
    }
    return [f"A {ending} file cannot hold {what}" for what, lost in losses.items() if lost]


def written_ending(path: PathLike) -> str:
    for ending in _WRITERS:
        if os.fspath(path).lower().endswith(ending):
            return ending
    raise SplatError(f"{path}: the name must end in one of {', '.join(_WRITERS)}")


def scan_format(path: PathLike) -> str:
    file = _scan_file(path)
    with _errors_naming(file):
        return format_of(file)


def scan_name(path: PathLike) -> str:
    """What to call a scan. A loose SOG is known by its folder."""
    file = _scan_file(path).absolute()
    return (
        file.parent.name
        if file.name.lower() in META_NAMES
        else file.stem.removesuffix(".compressed")
    )


def reading_notes(splats: Splats) -> list[str]:
    """What a user should be told of a scan that was read."""
    return [f"left out {splats.dropped:,} damaged splats"] * bool(splats.dropped) + list(
        splats.traits.notes
    )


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


def _scan_file(path: PathLike) -> Path:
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
