"""A small file of each kind that is read, for tests that damage them."""

import base64
import json

from tilesplat.backend import write_splats

from . import writers
from .scenes import random_splats


def write_samples(folder):
    """Returns their paths."""
    splats = random_splats(3, 1)
    written = [
        folder / f"scan{e}" for e in (".ply", ".compressed.ply", ".splat", ".spz", ".sog", ".glb")
    ]
    for path in written:
        write_splats(path, splats)
    description, data = writers.gltf_parts()
    description["buffers"][0]["uri"] = f"data:;base64,{base64.b64encode(data).decode()}"
    files = {"v4.spz": writers.spz_file(4, 7), "scan.gltf": json.dumps(description).encode()}
    files |= {f"{level}.ksplat": writers.ksplat_file(level) for level in (0, 2)}
    run = {"lods": {"0": {"file": 0, "offset": 1, "count": 1}}}
    levels = {"lodLevels": 1, "filenames": ["sog/meta.json"], "tree": {"children": [run]}}
    files["lod-meta.json"] = json.dumps(levels).encode()
    writers.write_folder(folder, files)
    writers.write_folder(folder / "sog", writers.sog_files())
    return [
        *written,
        *(folder / name for name in files),
        writers.write_columns(folder / "text.ply", writers.ply_columns(splats), text=True),
        writers.write_folder(folder / "loose", writers.sog_files()) / "meta.json",
    ]
