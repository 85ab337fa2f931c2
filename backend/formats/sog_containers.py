"""The forms that a SOG comes in: loose, zipped, and as levels of detail."""

import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from ..host.errors import SplatError
from ..model.splats import Splats, join
from .folders import Opener, beside, folder_opener, zip_opener
from .json_file import expecting, load_json
from .limits import check_count, check_room
from .pieces import Pieces, reporting
from .scan_file import ScanFile
from .sog import decode_sog, sog_count, sog_traits

# A folder of levels also holds plain metas, so the levels' name comes first.
META_NAMES = "lod-meta.json", "meta.json"


def is_sog(file: ScanFile) -> bool:
    return _describes_sog(file.json) if file.is_json else file.start.startswith(b"PK\x03\x04")


def read_sog(file: ScanFile) -> Splats:
    claimed, parts, _ = sog_pieces(file)
    parts = reporting(claimed, parts)
    first = next(parts)
    if claimed > len(first) + first.dropped:
        check_room(claimed, first.sh.shape[1])
    return join([first, *parts])


def sog_pieces(file: ScanFile, is_coarse: bool = False) -> Pieces:
    """Levels of detail come a file at a time. is_coarse: the last level, and not the first."""

    def parts() -> Iterator[Splats]:
        with _open_sog(file) as sog:
            yield from _pieces(*sog, is_coarse).parts

    with _open_sog(file) as sog:
        return Pieces(_pieces(*sog, is_coarse).claimed, parts())


def coarsest_sog_level(file: ScanFile) -> Pieces:
    return sog_pieces(file, is_coarse=True)


@contextmanager
def _open_sog(file: ScanFile) -> Iterator[tuple[Opener, Any]]:
    with expecting("a SOG scan"):
        if not file.start.startswith(b"PK"):
            yield folder_opener(file.path.parent), file.json
            return
        try:
            with zipfile.ZipFile(file.path) as archive:
                yield _open_meta(zip_opener(archive), _meta_in(archive))
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise SplatError("its zip is damaged or cut short") from error


def _meta_in(archive: zipfile.ZipFile) -> str:
    """The name of the zip's meta file. Zipping a folder by hand puts it one level down."""
    for wanted in META_NAMES:
        found = [name for name in archive.namelist() if name.rpartition("/")[2] == wanted]
        if len(found) > 1:
            raise SplatError(f"a SOG holds one {wanted}, and this zip has {len(found)}")
        if found:
            return found[0]
    raise SplatError(f"this zip has no {META_NAMES[-1]}, so it is not a SOG. Unpack it first")


def _open_meta(open_file: Opener, name: str) -> tuple[Opener, Any]:
    with open_file(name) as file:
        return beside(open_file, name), load_json(file)


def _describes_sog(meta: Any) -> bool:
    return isinstance(meta, dict) and ("means" in meta or "lodLevels" in meta)


def _pieces(open_file: Opener, meta: Any, is_coarse: bool) -> Pieces:
    if not _describes_sog(meta):
        raise SplatError("its JSON does not describe a SOG scan")
    if "lodLevels" in meta:
        return _level(open_file, meta, is_coarse)
    return Pieces(sog_count(meta), map(decode_sog, [open_file], [meta]))


def _level(open_file: Opener, meta: dict[str, Any], is_coarse: bool) -> Pieces:
    if (version := meta.get("version", 1)) != 1:
        raise SplatError(f"its levels are of version {version}, and only version 1 is known")
    runs: defaultdict[str, list[range]] = defaultdict(list)
    nodes = [meta["tree"]]
    while nodes:
        node = nodes.pop()
        nodes += reversed(node.get("children") or [])
        if levels := node.get("lods"):
            run = levels[(max if is_coarse else min)(levels, key=int)]
            runs[meta["filenames"][run["file"]]].append(
                range(run["offset"], run["offset"] + run["count"])
            )
    backdrop = [meta["environment"]] if meta.get("environment") else []
    files = {name: _open_meta(open_file, name) for name in [*runs, *backdrop]}
    counts = {name: sog_count(part_meta) for name, (_, part_meta) in files.items()}
    check_count(sum(counts.values()))
    for name, file_runs in runs.items():
        if sum(map(len, file_runs)) > counts[name] or any(
            r.start < 0 or r.stop > counts[name] for r in file_runs
        ):
            raise SplatError(f"it names more splats than {name} holds")

    if not files:
        raise SplatError("its tree of levels names no splats")
    wanted = counts | {name: sum(map(len, file_runs)) for name, file_runs in runs.items()}

    shared = sog_traits(meta)

    def read(name: str) -> Splats:
        part = decode_sog(*files[name])
        part = part.with_traits(
            comments=shared.comments, place=shared.place, training_pixel=shared.training_pixel
        )
        if wanted[name] == counts[name]:
            return part
        if part.dropped:  # then its rows are no longer where the levels say
            raise SplatError(f"{name} has {part.dropped:,} damaged splats")
        return part.take(np.concatenate([np.arange(r.start, r.stop) for r in runs[name]]))

    return Pieces(sum(wanted.values()), map(read, files))
