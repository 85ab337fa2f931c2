"""Write scan files from the formats' descriptions, with none of the product's code."""

import io
import json
import zipfile

import numpy as np
from PIL import Image
from plyfile import PlyData, PlyElement


def ply_columns(splats):
    columns = dict(zip("xyz", splats.positions.T, strict=True))
    columns |= {f"f_dc_{c}": splats.sh[:, 0, c] for c in range(3)}
    rest = splats.sh.shape[1] - 1
    columns |= {f"f_rest_{c * rest + k}": splats.sh[:, k + 1, c] for c, k in np.ndindex(3, rest)}
    with np.errstate(divide="ignore"):
        columns["opacity"] = np.log(splats.opacities) - np.log(1.0 - splats.opacities.astype(float))
        columns |= {f"scale_{axis}": np.log(splats.scales[:, axis]) for axis in range(3)}
    return columns | {f"rot_{axis}": splats.rotations[:, axis].copy() for axis in range(4)}


def write_columns(path, columns, dtype="f4", before=(), after=(), **options):
    rows = np.empty(len(columns["x"]), [(name, dtype) for name in columns])
    for name, values in columns.items():
        rows[name] = values
    PlyData([*before, PlyElement.describe(rows, "vertex"), *after], **options).write(str(path))
    return path


def write_ply(path, splats):
    return write_columns(path, ply_columns(splats))


def webp(pixels):
    buffer = io.BytesIO()
    Image.fromarray(np.array(pixels, np.uint8)).save(buffer, "WEBP", lossless=True, exact=True)
    return buffer.getvalue()


def sog_files():
    """Two splats of degree 1 and a pixel of padding. test_formats.py works out their values."""
    centroids = np.full((2, 192, 4), 255)
    centroids[0, 3:6, :3] = [[10, 20, 30], [40, 50, 60], [70, 80, 90]]  # entry 1
    centroids[1, 6:9, :3] = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]  # entry 66
    ramp = np.arange(256)
    meta = {
        "version": 2,
        "count": 2,
        "means": {"mins": [-1, -2, 0], "maxs": [1, 2, 3], "files": ["low.webp", "high.webp"]},
        "scales": {"codebook": (-ramp / 10).tolist(), "files": ["scales.webp"]},
        "quats": {"files": ["quats.webp"]},
        "sh0": {"codebook": (ramp / 100).tolist(), "files": ["sh0.webp"]},
        "shN": {"codebook": (ramp / 1000).tolist(), "files": ["centroids.webp", "labels.webp"]},
    }
    pictures = {
        "low": [[0, 255, 0, 255], [255, 0, 85, 255]],
        "high": [[0, 255, 0, 255], [255, 0, 85, 255]],
        "scales": [[0, 10, 20, 255], [30, 30, 30, 255]],
        "quats": [[255, 128, 128, 252], [128, 128, 0, 254]],
        "sh0": [[10, 20, 30, 255], [40, 50, 60, 0]],
        "labels": [[1, 0, 0, 255], [66, 0, 0, 255]],
    }
    files = {f"{name}.webp": webp([[*rows, [0, 0, 0, 0]]]) for name, rows in pictures.items()}
    return files | {"centroids.webp": webp(centroids), "meta.json": json.dumps(meta).encode()}


def write_folder(folder, files):
    folder.mkdir(exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder


def write_zip(path, files, prefix=""):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(prefix + name, data)
    return path
