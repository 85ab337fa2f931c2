"""Write scan files from the formats' descriptions, with none of the product's code."""

import gzip
import io
import json
import struct
import zipfile

import numpy as np
import zstandard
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


def ksplat_file(level):
    """Two equal sections of degree 2, each with a full bucket of two splats and a partial one."""
    positions, centres = [(1, 2, 3), (11, 2, 2), (-4, 0, 1)], [(6, 2, 2), (-4, 0, 0)]
    header, section = bytearray(4096), bytearray(1024)
    struct.pack_into("<2B2x4IH", header, 0, 0, 1, 2, 2, 6, 6, level)
    struct.pack_into("<2f", header, 36, -1, 255 / 16 - 1)
    buckets = (2, 2, 10.0, 12, 1000, 1, 1) if level else (0,) * 7
    struct.pack_into("<4IfH2xI4x2IH", section, 0, 3, 3, *buckets, 2)
    body = struct.pack("<I6f", 1, *centres[0], *centres[1]) if level else b""
    number = "e" if level else "f"
    for position, centre in zip(positions, [centres[0], *centres], strict=True):
        steps = (200 * np.subtract(position, centre) + 1000).tolist()
        body += struct.pack("<3H", *steps) if level else struct.pack("<3f", *position)
        body += struct.pack(f"<7{number}4B", 0.5, 0.25, 2, 0.5, -0.5, 0.5, 0.5, 255, 51, 0, 102)
        body += (
            bytes(range(24)) if level == 2 else struct.pack(f"<24{number}", *np.arange(24) / 16 - 1)
        )
    return bytes(header + 2 * section + 2 * body)


def spz_file(version, axes=None):
    """One anti-aliased splat of degree 1, turned a quarter about Z."""
    fixed = b"".join(int(4096 * v).to_bytes(3, "little", signed=True) for v in (1.5, -2, 3))
    arrays = [
        struct.pack("<3e", 1.5, -2, 3) if version == 1 else fixed,
        bytes([51]),
        bytes([255, 51, 0]),
        bytes([160, 144, 128]),
        bytes([128, 128, 218]) if version < 3 else struct.pack("<I", 3 << 30 | 511),
        bytes(range(129, 138)),
    ]
    other = struct.pack("<2I3x", 7, 3)
    extensions = other + struct.pack("<3I", 0xADBE0003, 4, axes) if axes else b""
    header = struct.pack(
        "<4sII4B", b"NGSP", version, 1, 1, 12, 3 if axes else 1, 6 * (version == 4)
    )
    if version < 4:
        return gzip.compress(header + b"".join(arrays) + extensions)
    packed = [zstandard.compress(each) for each in arrays]
    table = b"".join(
        struct.pack("<2Q", len(p), len(a)) for p, a in zip(packed, arrays, strict=True)
    )
    return (
        header + struct.pack("<I12x", 32 + len(extensions)) + extensions + table + b"".join(packed)
    )


def gltf_parts():
    """An early draft's attributes, interleaved. Only the second of two splats is indexed."""
    row = struct.pack("<6f4h4B", 1, 0, 0, 0.5, 1, 2, 0, 0, 0, 32767, 255, 0, 102, 51)
    data = bytes(4) + bytes(len(row)) + row + struct.pack("<H", 1)
    layout = [(0, 5126, "VEC3"), (12, 5126, "VEC3"), (24, 5122, "VEC4"), (32, 5121, "VEC4")]
    accessors = [
        {
            "bufferView": 0,
            "byteOffset": at,
            "componentType": kind,
            "type": shape,
            "count": 2,
            "normalized": kind != 5126,
        }
        for at, kind, shape in layout
    ]
    attributes = {"POSITION": 0, "_SCALE": 1, "_ROTATION": 2, "COLOR_0": 3}
    return {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [
            {"children": [1], "matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 5, 1]},
            {"mesh": 0, "scale": [2, 2, 2], "rotation": [0, 0, 0.5**0.5, 0.5**0.5]},
        ],
        "meshes": [{"primitives": [{"attributes": attributes, "indices": 4, "mode": 0}]}],
        "accessors": [
            *accessors,
            {"bufferView": 1, "componentType": 5123, "type": "SCALAR", "count": 1},
        ],
        "bufferViews": [
            {"buffer": 0, "byteOffset": 4, "byteLength": 72, "byteStride": 36},
            {"buffer": 0, "byteOffset": 76, "byteLength": 2},
        ],
        "buffers": [{"byteLength": len(data)}],
    }, data


def write_typed(path, columns, **options):
    """Each property has the type of its array."""
    rows = np.rec.fromarrays(list(columns.values()), names=list(columns))
    PlyData([PlyElement.describe(np.asarray(rows), "vertex")], **options).write(str(path))
    return path
