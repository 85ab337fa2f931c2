"""Tell a scan's format from its content."""

import codecs
import re
from pathlib import Path

from ..host.errors import SplatError
from .json_file import load_json
from .ksplat import HEADER_BYTES, looks_like_ksplat
from .ply_file import PlyFile
from .sog_containers import describes_sog

_NOT_SCANS = {
    b"version https://git-lfs": "a Git LFS pointer. Download the file that it stands for",
    b"<!doctype html": "a web page. Download the scan itself",
    b"<html": "a web page. Download the scan itself",
    b"<?xml": "a web page or a server's error. Download the scan itself",
}
_SIGNATURES = {b"\x1f\x8b\x08": "spz", b"NGSP": "spz", b"glTF": "gltf", b"PK\x03\x04": "sog"}
# For a file too damaged to be known by its start, so that its own reader says what is wrong.
_BY_SUFFIX = {".ply": "ply", ".ksplat": "ksplat", ".sog": "sog", ".spz": "spz", ".glb": "gltf"}


def format_of(path: Path) -> str:
    with path.open("rb") as file:
        start = file.read(HEADER_BYTES)
    if not start:
        raise SplatError("the file is empty")
    text, suffix = start.removeprefix(codecs.BOM_UTF8).lstrip(), path.suffix.lower()
    for signature, what in _NOT_SCANS.items():
        if text.lower().startswith(signature):
            raise SplatError(f"this is {what}")
    if re.match(rb"ply[ \t]*[\r\n]", text):
        return "compressed ply" if "chunk" in PlyFile(path).header else "ply"
    for signature, name in _SIGNATURES.items():
        if start.startswith(signature):
            return name
    if looks_like_ksplat(start):
        return "ksplat"
    if suffix == ".splat":  # it has no header, and may start with anything, a brace too
        return "splat"
    if text.startswith((b"{", b"[")) or suffix in {".json", ".gltf"}:
        return _json_format(path)
    if suffix not in _BY_SUFFIX:
        raise SplatError("this is not a splat scan in any format that Tilesplat knows")
    return _BY_SUFFIX[suffix]


def _json_format(path: Path) -> str:
    with path.open("rb") as file:
        data = load_json(file)
    if describes_sog(data):
        return "sog"
    if isinstance(data, dict) and "asset" in data:
        return "gltf"
    raise SplatError("this JSON file does not describe a SOG or a glTF scan")
