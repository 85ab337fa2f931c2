"""A small file of each kind that is read, for tests that damage them."""

import base64
import gzip
import json
import struct

import numpy as np
import zstandard

from tilesplat.backend import write_splats
from tilesplat.backend.model.splats import NORMAL
from tilesplat.backend.model.traits import MapPlace, Traits

from . import writers
from .scenes import random_splats
from .usd import USD_ENDINGS


def write_samples(folder):
    """Returns their paths."""
    splats = random_splats(3, 1)
    place = MapPlace((5e5, 4e6, 0), (1, 2, 3), "32633")
    surveyed = splats.replace(
        extras={"label": np.arange(3, dtype=np.uint8), NORMAL: np.eye(3)},
        traits=Traits(comments=("CC0",), place=place),
    )
    # USD's binary forms can crash its library, so test_usd.py damages those.
    endings = ".ply", ".compressed.ply", ".splat", ".spz", ".sog", ".glb", *USD_ENDINGS[1:2]
    written = [folder / f"scan{ending}" for ending in endings]
    for path in written:
        write_splats(path, surveyed)
    description, data = writers.gltf_parts()
    description["buffers"][0]["uri"] = f"data:;base64,{base64.b64encode(data).decode()}"
    files = {"v4.spz": writers.spz_file(4, 7), "scan.gltf": json.dumps(description).encode()}
    files |= {f"{level}.ksplat": writers.ksplat_file(level) for level in (0, 2)}
    files["zstd.spz"] = zstandard.compress(gzip.decompress(writers.spz_file(2)))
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


def write_camera_samples(folder):
    """Returns their paths. Each is in a folder of its own, with the files that it needs."""
    pose = 1, 0, 0, 0, 1, 2, 3
    lens = {"w": 40, "h": 30, "fl_x": 20, "k1": 0.1, "camera_model": "OPENCV_FISHEYE"}
    frames = [{"file_path": "left/a.png", "transform_matrix": np.eye(4).tolist()}]
    inria = {"width": 4, "height": 3, "fx": 5, "fy": 6, "position": [1, 2, 3], "img_name": "a"}
    files = {
        "cameras.json": json.dumps([inria | {"rotation": np.eye(3).tolist()}]).encode(),
        "transforms.json": json.dumps(lens | {"applied_scale": 2, "frames": frames}).encode(),
        "cameras.txt": b"1 EUCM 40 30 20 21 19 15 0.6 1.1\n",
        "images.txt": b"1 1 0 0 0 1 2 3 1 a.jpg\n\n",
        "cameras.bin": struct.pack("<Q2i2Q5d", 1, 1, 13, 40, 30, 50, 60, 21, 14, -0.1),
        "images.bin": struct.pack("<Qi7di6sQ", 1, 4, *pose, 1, b"a.png", 0),
    }
    record = {
        "dataparser_transforms.json": json.dumps(
            {"transform": np.eye(4).tolist(), "scale": 2}
        ).encode()
    }
    return [writers.write_folder(folder / f"of {name}", files | record) / name for name in files]
