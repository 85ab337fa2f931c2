"""Reading scans and cameras. Each format has a file of its own."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from ..camera import DEFAULT_NEAR, Camera
from ..errors import SplatError
from ..splats import Splats
from .cameras import read_inria_cameras
from .ply import read_ply
from .sog import META_NAME, read_loose_sog, read_zipped_sog
from .splat import read_splat

type PathLike = str | os.PathLike[str]

# Enough of a file's start to tell what it is.
_SNIFFED_BYTES = 64
_NOT_SCANS = {
    b"version https://git-lfs": "a Git LFS pointer. Download the file that it stands for",
    b"<!doctype html": "a web page. Download the scan itself",
    b"<html": "a web page. Download the scan itself",
}
_READERS: dict[str, Callable[[Path], Splats]] = {
    "ply": read_ply,
    "splat": read_splat,
    "sog": lambda path: read_loose_sog(path) if _is_json(path) else read_zipped_sog(path),
}


def read_splats(path: PathLike) -> Splats:
    """Read a Gaussian .ply, a .splat, or a SOG: a .sog, its meta.json, or their folder."""
    file = _scan_file(path)
    # Damaged values overflow as they are decoded. Splats drops and counts them.
    with _errors_naming(file), np.errstate(all="ignore"):
        return _READERS[_format_of(file)](file)


def scan_format(path: PathLike) -> str:
    """ "ply", "splat" or "sog"."""
    file = _scan_file(path)
    with _errors_naming(file):
        return _format_of(file)


def scan_name(path: PathLike) -> str:
    """What to call a scan. A loose SOG is known by its folder."""
    file = _scan_file(path).absolute()
    return file.parent.name if file.name.lower() == META_NAME else file.stem


def read_cameras(path: PathLike, near: float = DEFAULT_NEAR) -> list[Camera]:
    """Read INRIA's cameras.json. `near` is for cameras that give no near plane."""
    with _errors_naming(Path(path)):
        return read_inria_cameras(Path(path), near)


def _scan_file(path: PathLike) -> Path:
    return Path(path, META_NAME) if os.path.isdir(path) else Path(path)  # noqa: PTH112 - never raises


def _is_json(path: Path) -> bool:
    return path.suffix.lower() == ".json"


def _format_of(path: Path) -> str:
    with path.open("rb") as file:
        start = file.read(_SNIFFED_BYTES)
    if not start:
        raise SplatError("the file is empty")
    for signature, what in _NOT_SCANS.items():
        if start.lstrip().lower().startswith(signature):
            raise SplatError(f"this is {what}")
    if start.startswith((b"ply\n", b"ply\r")):
        return "ply"
    if start.startswith(b"PK\x03\x04") or _is_json(path):
        return "sog"
    suffix = path.suffix.lower().removeprefix(".")
    if suffix not in _READERS:
        raise SplatError("this is not a Gaussian .ply, a .splat or a SOG scan")
    return suffix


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
        raise SplatError(f"{name}: there is not enough memory to read it") from error
