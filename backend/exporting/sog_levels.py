"""Write a SOG in levels: a tree of boxes, each with a run of splats in a file of each level."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from ..formats.folders import folder_opener
from ..formats.json_file import expecting, load_json
from ..formats.outliers import bounds_of
from ..formats.sog_writer import fit_for_sog, shared_meta, sog_files
from ..host.errors import SplatError
from ..host.watcher import current_watcher
from ..maths.morton import morton_order
from ..model.splats import Splats

# Each level has half the splats of the one before it, down to a sixty-fourth or to this many.
_MOST_LEVELS = 7
_LEAST_SPLATS = 1000
# A viewer chooses a level for each box, and loads whole files. Its own tools make files this large.
_BOX_SPLATS = 1 << 16
_FILE_SPLATS = 1 << 19
# With an entry for each splat, a coarse level's SH palette would be most of its size.
_SPLATS_TO_AN_ENTRY = 4
_PICTURES = "means", "scales", "quats", "sh0", "shN"

type Node = dict[str, Any]
# A node with no children, and for each level the rows of its splats.
type Leaf = tuple[Node, list[np.ndarray]]


def write_sog_levels(path: Path, splats: Splats) -> list[str]:
    splats, notes = fit_for_sog(splats)
    levels = _levels_of(splats)
    leaves: list[Leaf] = []
    tree = _node(levels, [morton_order(level.positions) for level in levels], leaves)
    names: list[str] = []
    for number, level in enumerate(levels):
        for index, group in enumerate(_grouped_into_files(leaves, number)):
            offset = 0
            for node, rows in group:
                run = {"file": len(names), "offset": offset, "count": len(rows[number])}
                node["lods"][str(number)] = run
                offset += len(rows[number])
            folder = path.with_name(f"{number}_{index}")
            folder.mkdir()
            part = level.take(np.concatenate([rows[number] for _, rows in group]))
            palette_size = len(part) // _SPLATS_TO_AN_ENTRY if number else len(part)
            for name, data in sog_files(part, palette_size).items():
                (folder / name).write_bytes(data)
            names.append(f"{folder.name}/meta.json")
    counts = [len(level) for level in levels]
    meta = {"version": 1, **shared_meta(splats.traits), "count": sum(counts), "counts": counts}
    meta |= {"lodLevels": len(levels), "filenames": names, "tree": tree}
    path.write_text(json.dumps(meta), "ascii")
    return notes


def files_named_by(path: Path) -> set[Path]:
    """The parts of a SOG in levels, as far as they can be told. All are below its own folder."""
    files = set()
    open_file = folder_opener(path.parent)
    with suppress(SplatError, OSError), expecting("a SOG"), open_file(path.name) as stream:
        meta = load_json(stream)
        for name in filter(None, [*meta["filenames"], meta.get("environment")]):
            with open_file(name) as part_stream:
                part = load_json(part_stream)
            part_path = path.parent / os.path.normpath(name)
            pictures = (each for key in _PICTURES for each in part.get(key, {}).get("files", ()))
            files.add(part_path)
            files |= {part_path.with_name(each) for each in pictures if each.endswith(".webp")}
    return files


def _levels_of(splats: Splats) -> list[Splats]:
    counts = [len(splats) >> level for level in range(1, _MOST_LEVELS)]
    counts = [count for count in counts if count >= _LEAST_SPLATS]
    if not counts:
        return [splats]
    from ..lod.obtain import obtain_tree  # late, because they import Numba
    from ..lod.simplify import simplified

    tree = obtain_tree(splats, current_watcher())
    return [splats, *(simplified(splats, count, find_tree=lambda *_: tree) for count in counts)]


def _node(levels: list[Splats], rows: list[np.ndarray], leaves: list[Leaf]) -> Node:
    """rows: for each level, those of its splats that are in this box. It adds to `leaves`."""
    positions = [level.positions[some] for level, some in zip(levels, rows, strict=True)]
    if len(rows[0]) > _BOX_SPLATS:
        low, high = bounds_of(positions[0])
        axis = int((high - low).argmax())
        middle = np.median(positions[0][:, axis])
        sides = [each[:, axis] < middle for each in positions]
        if sides[0].any():  # or else they are in one place
            halves = [(some[side], some[~side]) for some, side in zip(rows, sides, strict=True)]
            children = [_node(levels, list(half), leaves) for half in zip(*halves, strict=True)]
            corners = [corner for child in children for corner in child["bound"].values()]
            return {"bound": _bound(np.array(corners)), "children": children}
    centres = np.concatenate(positions)
    scales = np.concatenate([level.scales[some] for level, some in zip(levels, rows, strict=True)])
    sizes = abs(scales).max(axis=1, keepdims=True)
    node = {"bound": _bound(np.vstack([centres - sizes, centres + sizes])), "lods": {}}
    leaves.append((node, rows))
    return node


def _bound(points: np.ndarray) -> dict[str, list[float]]:
    low, high = bounds_of(points)
    return {"min": low.tolist(), "max": high.tolist()}


def _grouped_into_files(leaves: list[Leaf], level: int) -> Iterator[list[Leaf]]:
    group: list[Leaf] = []
    count = 0
    for node, rows in leaves:
        if group and count + len(rows[level]) > _FILE_SPLATS:
            yield group
            group = []
            count = 0
        if len(rows[level]):
            group.append((node, rows))
            count += len(rows[level])
    if group:
        yield group
