"""One record for each format that is written. The dialog and the command both go by it."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..formats.compressed_ply_writer import write_compressed_ply
from ..formats.gltf_writer import write_glb
from ..formats.ply_writer import write_ply
from ..formats.sog_writer import write_sog
from ..formats.splat import write_splat
from ..formats.spz_writer import write_spz
from ..formats.usd_writer import write_usd
from ..host.errors import SplatError
from ..model.splats import Splats
from .sog_levels import write_sog_levels


class Writer(NamedTuple):
    """How a format is written, and what it can hold."""

    ending: str  # of the file's name
    label: str  # as a menu shows it
    write: Callable[[Path, Splats], list[str]]  # returns notes for the user
    advice: str  # for a user who chooses among the formats
    keeps_up: bool = False
    keeps_surveys_up: bool = False  # it states map coordinates, whose axes must be kept
    keeps_linear_colour: bool = False
    keeps_opacity_above_one: bool = False
    keeps_extras: bool = False
    keeps_sh: bool = True
    keeps_antialiasing: bool = True
    keeps_training_pixel: bool = True  # one for the whole scan. With extras, one for each splat
    keeps_comments: bool = True
    keeps_map_place: bool = True
    can_be_empty: bool = False
    # As `write`, through a `matrix` [4, 4], with no second copy of the scan.
    write_moved: Callable[..., list[str]] | None = None

    @property
    def fills_a_folder(self) -> bool:
        """Then the folder has the scan's name, and `ending` is the whole name of its main file."""
        return not self.ending.startswith(".")

    def file_name(self, stem: str) -> str:
        return self.ending if self.fills_a_folder else stem + self.ending

    def fits(self, name: str) -> bool:
        name = name.lower()
        return name == self.ending if self.fills_a_folder else name.endswith(self.ending)


# In the order of the export menu.
_WRITERS = (
    Writer(
        ".ply",
        "PLY",
        write_ply,
        "Loses nothing, and every tool reads it. The largest",
        keeps_up=True,
        keeps_opacity_above_one=True,
        keeps_extras=True,
        write_moved=write_ply,
        can_be_empty=True,
    ),
    Writer(
        ".compressed.ply",
        "Compressed PLY",
        write_compressed_ply,
        "A quarter of the size, for SuperSplat and PlayCanvas",
        keeps_surveys_up=True,
        can_be_empty=True,
    ),
    Writer(".sog", "SOG", write_sog, "The smallest, for the web"),
    Writer(
        "lod-meta.json",
        "SOG in Levels",
        write_sog_levels,
        "For a large scan on the web. It fills a folder, so choose an empty one",
    ),
    Writer(
        ".spz",
        "SPZ",
        write_spz,
        "Small, for Niantic's tools and many web viewers",
        keeps_training_pixel=False,
        keeps_comments=False,
        keeps_map_place=False,
        can_be_empty=True,
    ),
    Writer(
        ".glb",
        "glTF",
        write_glb,
        "Loses nearly nothing, for tools that know KHR_gaussian_splatting",
        keeps_linear_colour=True,
    ),
    Writer(".usd", "USD", write_usd, "Loses nearly nothing, for Houdini, Nuke and Arnold"),
    Writer(".usdc", "USD Binary", write_usd, "The same file as USD, under the other name for it"),
    Writer(".usda", "USD Text", write_usd, "For a small scan: it is large, and slow to read"),
    Writer(".usdz", "USD Package", write_usd, "USD in a zip that is not compressed"),
    Writer(
        ".splat",
        ".splat",
        write_splat,
        "For older web viewers. Loses gloss and reflections",
        keeps_sh=False,
        keeps_antialiasing=False,
        keeps_training_pixel=False,
        keeps_comments=False,
        keeps_map_place=False,
    ),
)
WRITERS = {writer.ending: writer for writer in _WRITERS}


def writer_for(path: str | os.PathLike[str]) -> Writer | None:
    """By the longest ending that the file's name has."""
    fitting = [writer for writer in WRITERS.values() if writer.fits(Path(path).name)]
    return max(fitting, key=lambda writer: len(writer.ending), default=None)


def require_writer(path: str | os.PathLike[str]) -> Writer:
    writer = writer_for(path)
    if writer is None:
        endings = ", ".join(each.ending for each in _WRITERS if not each.fills_a_folder)
        raise SplatError(f"{path}: the name must end in one of {endings}, or be lod-meta.json")
    return writer
