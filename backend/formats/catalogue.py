"""One record for each format of scan that is read."""

from collections.abc import Callable
from typing import NamedTuple

from ..host.errors import SplatError
from ..model.splats import Splats
from . import compressed_ply, gltf, ksplat, ply, sog_containers, splat, spz, usd
from .pieces import Pieces
from .scan_file import ScanFile


class Format(NamedTuple):
    name: str  # as `tilesplat info` prints it
    suffixes: tuple[str, ...]  # that its files usually have
    has_signature: Callable[[ScanFile], bool] | None  # whether the content is of this format
    read: Callable[[ScanFile], Splats]
    read_pieces: Callable[[ScanFile], Pieces] | None = None
    # For a format that may hold levels of detail. Without any, it gives the whole scan.
    read_coarsest: Callable[[ScanFile], Pieces] | None = None


FORMATS = (
    Format("ply", (".ply",), ply.is_plain_ply, ply.read_ply, ply.ply_pieces),
    Format(
        "compressed ply",
        (".ply",),
        compressed_ply.is_compressed_ply,
        compressed_ply.read_compressed_ply,
        compressed_ply.compressed_ply_pieces,
    ),
    Format("usd", usd.USD_SUFFIXES, usd.is_usd, usd.read_usd),  # before SOG, which takes any zip
    Format(
        "sog",
        (".sog", ".json"),
        sog_containers.is_sog,
        sog_containers.read_sog,
        sog_containers.sog_pieces,
        sog_containers.coarsest_sog_level,
    ),
    Format("spz", (".spz",), spz.is_spz, spz.read_spz),
    Format("gltf", (".glb", ".gltf"), gltf.is_gltf, gltf.read_gltf),
    Format("ksplat", (".ksplat",), ksplat.is_ksplat, ksplat.read_ksplat),
    Format("splat", (".splat",), None, splat.read_splat, splat.splat_pieces),
)
SUFFIXES = tuple(dict.fromkeys(suffix for entry in FORMATS for suffix in entry.suffixes))
# What a failed download leaves under a scan's name.
_NOT_SCANS = {
    b"version https://git-lfs": "a Git LFS pointer. Download the file that it stands for",
    b"<!doctype html": "a web page. Download the scan itself",
    b"<html": "a web page. Download the scan itself",
    b"<?xml": "a web page or a server's error. Download the scan itself",
}


def format_of(file: ScanFile) -> Format:
    if not file.start:
        raise SplatError("the file is empty")
    for signature, what in _NOT_SCANS.items():
        if file.text_start.lower().startswith(signature):
            raise SplatError(f"this is {what}")
    for entry in FORMATS:
        if entry.has_signature and entry.has_signature(file):
            return entry
    if file.is_json:
        raise SplatError("this JSON file does not describe a SOG or a glTF scan")
    # It has no signature, or has lost it. Then its own reader can say what is wrong.
    for entry in FORMATS:
        if file.path.suffix.lower() in entry.suffixes:
            return entry
    raise SplatError("this is not a splat scan in any format that Tilesplat knows")
