"""One record for each format of scan. Readers, writers, dialogs and the command all go by it."""

from collections.abc import Callable
from typing import BinaryIO, NamedTuple

from ..host.errors import SplatError
from ..model.splats import Splats
from . import compressed_ply, gltf, gltf_writer, ksplat, ply, sog_containers, sog_writer, splat, spz
from .pieces import Pieces
from .scan_file import ScanFile


class Writer(NamedTuple):
    """How a format is written, and what it can hold."""

    ending: str  # of the file's name
    write: Callable[[BinaryIO, Splats], None]
    advice: str  # for a user who chooses among the formats
    keeps_up: bool = False
    keeps_linear_colour: bool = False
    keeps_opacity_above_one: bool = False
    keeps_sh: bool = True
    keeps_antialiasing: bool = True


class Format(NamedTuple):
    name: str  # as `tilesplat info` prints it
    label: str  # as a menu shows it
    suffixes: tuple[str, ...]  # that its files usually have
    has_signature: Callable[[ScanFile], bool] | None  # whether the content is of this format
    read: Callable[[ScanFile], Splats]
    read_pieces: Callable[[ScanFile], Pieces] | None = None
    writer: Writer | None = None


# In the order of the export menu.
FORMATS = (
    Format(
        name="ply",
        label="PLY",
        suffixes=(".ply",),
        has_signature=ply.is_plain_ply,
        read=ply.read_ply,
        read_pieces=ply.ply_pieces,
        writer=Writer(
            ".ply",
            ply.write_ply,
            "Loses nothing, and every tool reads it. The largest",
            keeps_up=True,
            keeps_opacity_above_one=True,
        ),
    ),
    Format(
        name="compressed ply",
        label="Compressed PLY",
        suffixes=(".ply",),
        has_signature=compressed_ply.is_compressed_ply,
        read=compressed_ply.read_compressed_ply,
        read_pieces=compressed_ply.compressed_ply_pieces,
        writer=Writer(
            ".compressed.ply",
            compressed_ply.write_compressed_ply,
            "A quarter of the size, for SuperSplat and PlayCanvas",
        ),
    ),
    Format(
        name="sog",
        label="SOG",
        suffixes=(".sog", ".json"),
        has_signature=sog_containers.is_sog,
        read=sog_containers.read_sog,
        read_pieces=sog_containers.sog_pieces,
        writer=Writer(
            ".sog", sog_writer.write_sog, "The smallest, for the web. The slowest to write"
        ),
    ),
    Format(
        name="spz",
        label="SPZ",
        suffixes=(".spz",),
        has_signature=spz.is_spz,
        read=spz.read_spz,
        writer=Writer(".spz", spz.write_spz, "Small, for Niantic's tools and many web viewers"),
    ),
    Format(
        name="gltf",
        label="glTF",
        suffixes=(".glb", ".gltf"),
        has_signature=gltf.is_gltf,
        read=gltf.read_gltf,
        writer=Writer(
            ".glb",
            gltf_writer.write_glb,
            "Loses nearly nothing, for tools that know KHR_gaussian_splatting",
            keeps_linear_colour=True,
        ),
    ),
    Format(
        name="ksplat",
        label=".ksplat",
        suffixes=(".ksplat",),
        has_signature=ksplat.is_ksplat,
        read=ksplat.read_ksplat,
    ),
    Format(
        name="splat",
        label=".splat",
        suffixes=(".splat",),
        has_signature=None,
        read=splat.read_splat,
        read_pieces=splat.splat_pieces,
        writer=Writer(
            ".splat",
            splat.write_splat,
            "For older web viewers. Loses gloss and reflections",
            keeps_sh=False,
            keeps_antialiasing=False,
        ),
    ),
)
WRITERS = {entry.writer.ending: entry.writer for entry in FORMATS if entry.writer}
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


def writer_for(name: str) -> Writer | None:
    """By the longest ending that a file's name has."""
    endings = [ending for ending in WRITERS if name.lower().endswith(ending)]
    return WRITERS[max(endings, key=len)] if endings else None
