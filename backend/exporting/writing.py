"""Write a scan in the format that a name ends in, and say what that format could not hold."""

import os
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np

from ..formats.comments import plain_comments
from ..formats.files import PathLike, errors_naming
from ..host.errors import SplatError
from ..host.replacing import Replacement
from ..host.watcher import current_watcher
from ..maths.quaternions import snapped
from ..model.axes import turned_up, up_for_ply
from ..model.bake import baked_whole
from ..model.linked import require_editable
from ..model.splats import NORMAL, Splats
from ..model.training_pixel import SAME_PIXEL, sample_step
from ..model.traits import USUAL_UP
from .sog_levels import files_named_by
from .writers import Writer, require_writer

# A note names no more of the attributes that were left out.
_NAMES_SHOWN = 5
# A note says so if over this share of the splats get half or twice their training pixel.
_NOTICED_SHARE = 0.1


def write_splats(path: PathLike, splats: Splats) -> list[str]:
    """Write the format that the name ends in. Returns notes on what that format cannot hold.

    A file that is already there is replaced only once the new one is whole.
    """
    return write_placed(path, splats, np.eye(4))


def write_placed(path: PathLike, splats: Splats, matrix: np.ndarray) -> list[str]:
    """As write_splats(), with a matrix [4, 4] baked in."""
    with closing(Replacement()) as replacement:
        notes = stage_placed(replacement, path, splats, matrix)
        commit(replacement, path)
    return notes


def commit(replacement: Replacement, path: PathLike) -> None:
    """path: what an error calls the export."""
    current_watcher().check()  # the last moment at which the old files can be left
    with errors_naming(Path(path)):
        replacement.commit()


def stage_placed(
    replacement: Replacement, path: PathLike, splats: Splats, matrix: np.ndarray
) -> list[str]:
    """As write_placed(), but the file takes its place only with commit()."""
    require_editable(splats)
    writer = require_writer(path)
    write = writer.write
    is_moved = not np.array_equal(snapped(matrix[:3, :3]), np.eye(3)) or matrix[:3, 3].any()
    if _is_training_pixel_implied(splats, matrix):
        splats = splats.with_traits(training_pixel=None)
    if is_moved and writer.write_moved and splats.traits.up == up_for_ply(splats.traits):
        write = partial(writer.write_moved, matrix=matrix)
    elif is_moved:
        splats = baked_whole(splats, matrix[None])
    with errors_naming(Path(path)), np.errstate(all="ignore"):
        if not (len(splats) or writer.can_be_empty):
            raise SplatError(f"a {writer.label} file cannot hold an empty scan")
        fitted = _fitted(splats, writer)
        target = Path(os.path.realpath(path))
        obsolete = set()
        if writer.fills_a_folder:
            replacement.make_folder(target.parent)
            # Whoever uploads the folder would publish what is left of an old scan too.
            obsolete = files_named_by(target)
        notes = write(replacement.staged(target, obsolete), fitted)
        current_watcher().check()
    losses = _losses(splats, writer)
    return [*notes, *(f"A {writer.ending} file cannot hold {what}" for what in losses)]


def _is_training_pixel_implied(splats: Splats, matrix: np.ndarray) -> bool:
    """Whether a reader would estimate it. So a scan that was not edited gains no statement."""
    stretches = np.linalg.svd(matrix[:3, :3], compute_uv=False)
    is_even = stretches[2] >= (1 - SAME_PIXEL) * stretches[0]
    is_usual = splats.training_pixel.is_near(splats.estimated_training_pixel, SAME_PIXEL)
    return bool(is_even) and is_usual and splats.training_pixels is None


def _loses_training_pixel(splats: Splats, writer: Writer) -> bool:
    """By enough to show."""
    if splats.traits.training_pixel is None or writer.keeps_extras:
        return False
    kept = splats.training_pixel if writer.keeps_training_pixel else splats.estimated_training_pixel
    sizes = splats.each_training_pixel[:: sample_step(len(splats)), 0]
    is_off = abs(np.log2(sizes) - np.log2(kept.size)) > 1
    return is_off.sum() > _NOTICED_SHARE * len(sizes)


def _fitted(splats: Splats, writer: Writer) -> Splats:
    """In the format's axes and colours. What it cannot hold goes first, and so costs no time."""
    if not writer.keeps_sh:
        splats = splats.without_sh()
    if splats.extras and not writer.keeps_extras:
        splats = splats.replace(extras={})
    keeps_up = writer.keeps_up or (writer.keeps_surveys_up and splats.traits.place.is_known)
    splats = turned_up(splats, up_for_ply(splats.traits) if keeps_up else USUAL_UP)
    return splats if writer.keeps_linear_colour else splats.in_srgb()


def _losses(splats: Splats, writer: Writer) -> list[str]:
    names = ["normal" if name == NORMAL else name for name in splats.extras]
    listed = ", ".join([*names[:_NAMES_SHOWN], *["and more"] * (len(names) > _NAMES_SHOWN)])
    origin = splats.traits.place.origin
    offset = ", ".join(f"{value:.3f}" for value in origin)
    losses = {
        "view-dependent color": not writer.keeps_sh and splats.sh_degree,
        "the anti-aliasing flag": not writer.keeps_antialiasing and splats.antialiased,
        "the training pixels, which set its look from afar": _loses_training_pixel(splats, writer),
        "opacities above 1": not writer.keeps_opacity_above_one and (splats.opacities > 1).any(),
        f"other attributes ({listed})": not writer.keeps_extras and names,
        "comments, such as a license": not writer.keeps_comments and plain_comments(splats.traits),
        f"the survey's offset. Its origin is at {offset} on the map": (
            not writer.keeps_map_place and origin.any()
        ),
    }
    return [what for what, is_lost in losses.items() if is_lost]
