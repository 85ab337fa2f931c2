"""Write a zipped SOG of version 2, which more viewers read than 3."""

import io
import json
import math
import zipfile
from concurrent.futures import ThreadPoolExecutor
from typing import Any, BinaryIO

import numpy as np
from PIL import Image

from ..host.errors import SplatError
from ..maths.morton import morton_order
from ..maths.quaternions import to_smallest_three
from ..model.splats import Splats
from .coding import log_scales, shares, to_bytes
from .palette import codebook_for, palette_for
from .sog import CENTROIDS_PER_ROW, FIRST_QUATERNION_MODE


def write_sog(file: BinaryIO, splats: Splats) -> None:
    if not len(splats):
        raise SplatError("a SOG cannot hold an empty scan")
    splats = splats.take(morton_order(splats.positions))  # neighbours compress well
    width = 4 * math.ceil(math.sqrt(len(splats)) / 4)
    meta: dict[str, Any] = {"version": 2, "asset": {"generator": "Tilesplat"}, "count": len(splats)}
    if splats.antialiased:
        meta["model"] = "antialiased"
    pictures: dict[str, np.ndarray] = {}

    def add(key: str, name: str, rgb: np.ndarray, alpha: Any = 255, width: int = width) -> None:
        pixels = np.zeros((-(-len(rgb) // width) * width, 4), np.uint8)
        pixels[: len(rgb), : rgb.shape[1]], pixels[: len(rgb), 3] = rgb, alpha
        pictures[f"{name}.webp"] = pixels.reshape(-1, width, 4)
        meta.setdefault(key, {}).setdefault("files", []).append(f"{name}.webp")

    def coded(key: str, values: np.ndarray) -> np.ndarray:
        book, codes = codebook_for(values)
        meta.setdefault(key, {})["codebook"] = book.tolist()
        return codes

    squashed = np.sign(splats.positions) * np.log1p(abs(splats.positions), dtype=np.float64)
    low = squashed.min(axis=0)
    high = squashed.max(axis=0)
    meta["means"] = {"mins": low.tolist(), "maxs": high.tolist()}
    quantised = np.rint(65535 * shares(squashed, low, high)).astype(np.uint16)
    add("means", "means_l", quantised & 255)
    add("means", "means_u", quantised >> 8)
    add("scales", "scales", coded("scales", log_scales(splats.scales)))
    largest, three = to_smallest_three(splats.rotations)
    add("quats", "quats", to_bytes(255 * (three / 2**0.5 + 0.5)), FIRST_QUATERNION_MODE + largest)
    add("sh0", "sh0", coded("sh0", splats.sh[:, 0]), to_bytes(255 * splats.opacities))
    if rest := splats.sh.shape[1] - 1:
        entries, labels = palette_for(splats.sh[:, 1:].reshape(len(splats), -1))
        meta["shN"] = {"count": len(entries), "bands": splats.sh_degree}
        add(
            "shN",
            "shN_centroids",
            coded("shN", entries.reshape(-1, 3)),
            width=CENTROIDS_PER_ROW * rest,
        )
        add("shN", "shN_labels", np.column_stack([labels & 255, labels >> 8]))

    with ThreadPoolExecutor() as pool, zipfile.ZipFile(file, "w") as archive:
        for name, data in zip(pictures, pool.map(_webp, pictures.values()), strict=True):
            archive.writestr(name, data)
        archive.writestr("meta.json", json.dumps(meta))


def _webp(pixels: np.ndarray) -> bytes:
    buffer = io.BytesIO()
    # Without `exact`, the colour under an alpha of 0 is lost.
    Image.fromarray(pixels).save(buffer, "WEBP", lossless=True, exact=True, method=1, quality=30)
    return buffer.getvalue()
