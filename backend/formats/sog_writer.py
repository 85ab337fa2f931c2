"""Write a SOG of version 2, which more viewers read than 3."""

import io
import json
import math
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from ..maths.morton import morton_order
from ..maths.quaternions import to_smallest_three
from ..model.splats import Splats
from ..model.traits import Traits
from .coding import log_scales, shares, to_bytes
from .comments import plain_comments
from .outliers import bounds_of, coarseness_notes, within_reach, without_wild_colours
from .palette import MOST_ENTRIES, codebook_for, palette_for
from .sog import CENTROIDS_PER_ROW, FIRST_QUATERNION_MODE

_POSITION_STEPS = 65535


def write_sog(path: Path, splats: Splats) -> list[str]:
    splats, notes = fit_for_sog(splats)
    splats = splats.take(morton_order(splats.positions))  # neighbours compress well
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in sog_files(splats).items():
            archive.writestr(name, data)
    return notes


def fit_for_sog(splats: Splats) -> tuple[Splats, list[str]]:
    """The scan without what would spoil a SOG of it, and notes on that."""
    splats, colour_notes = without_wild_colours(splats)
    splats, notes = within_reach(splats, lambda *points: float(_steps(*points)))
    steps = _steps(splats.positions, *bounds_of(splats.positions))
    return splats, [*colour_notes, *notes, *coarseness_notes(splats, steps)]


def shared_meta(traits: Traits) -> dict[str, Any]:
    """What both a meta.json and a lod-meta.json say."""
    meta: dict[str, Any] = {"asset": {"generator": "Tilesplat"}}
    if traits.antialiased:
        meta["model"] = "antialiased"
    if traits.training_pixel:
        meta["training_pixel"] = traits.training_pixel
    if comments := plain_comments(traits):
        meta["comments"] = comments
    if traits.place.is_known:
        meta["survey"] = {"offset": traits.place.origin.tolist(), "epsg": traits.place.epsg}
    return meta


def sog_files(splats: Splats, palette_size: int = MOST_ENTRIES) -> dict[str, bytes]:
    """By name. The splats keep their order."""
    width = 4 * math.ceil(math.sqrt(len(splats)) / 4)
    meta: dict[str, Any] = {"version": 2, "count": len(splats), **shared_meta(splats.traits)}
    pictures = {}

    def add(key: str, name: str, rgb: np.ndarray, alpha: Any = 255, width: int = width) -> None:
        pixels = np.zeros((-(-len(rgb) // width) * width, 4), np.uint8)
        pixels[: len(rgb), : rgb.shape[1]], pixels[: len(rgb), 3] = rgb, alpha
        pictures[f"{name}.webp"] = pool.submit(_webp, pixels.reshape(-1, width, 4))
        meta.setdefault(key, {}).setdefault("files", []).append(f"{name}.webp")

    def coded(key: str, values: np.ndarray) -> np.ndarray:
        book, codes = codebook_for(values)
        meta.setdefault(key, {})["codebook"] = book.tolist()
        return codes

    with ThreadPoolExecutor() as pool:
        squashed = _squashed(splats.positions)
        low, high = bounds_of(squashed)
        meta["means"] = {"mins": low.tolist(), "maxs": high.tolist()}
        quantised = np.rint(_POSITION_STEPS * shares(squashed, low, high)).astype(np.uint16)
        add("means", "means_l", quantised & 255)
        add("means", "means_u", quantised >> 8)
        add("scales", "scales", coded("scales", log_scales(splats.scales)))
        largest, three = to_smallest_three(splats.rotations)
        three = to_bytes(255 * (three / 2**0.5 + 0.5))
        add("quats", "quats", three, FIRST_QUATERNION_MODE + largest)
        add("sh0", "sh0", coded("sh0", splats.sh[:, 0]), to_bytes(255 * splats.opacities))
        if rest := splats.sh.shape[1] - 1:
            entries, labels = palette_for(splats.sh[:, 1:].reshape(len(splats), -1), palette_size)
            meta["shN"] = {"count": len(entries), "bands": splats.sh_degree}
            centroids = coded("shN", entries.reshape(-1, 3))
            add("shN", "shN_centroids", centroids, width=CENTROIDS_PER_ROW * rest)
            add("shN", "shN_labels", np.column_stack([labels & 255, labels >> 8]))
    files = {name: picture.result() for name, picture in pictures.items()}
    return files | {"meta.json": json.dumps(meta).encode()}


def _squashed(positions: np.ndarray) -> np.ndarray:
    return np.sign(positions) * np.log1p(abs(positions), dtype=np.float64)


def _steps(points: np.ndarray, low: np.ndarray, high: np.ndarray) -> np.ndarray:
    """The coarsest step [...] at points [..., 3], if a SOG spans from low [3] to high [3]."""
    spans = (_squashed(high) - _squashed(low)) / _POSITION_STEPS
    return np.maximum.reduce([(1 + abs(points[..., axis])) * spans[axis] for axis in range(3)])


def _webp(pixels: np.ndarray) -> bytes:
    buffer = io.BytesIO()
    # More effort takes twice as long, for a thousandth of the size.
    # Without `exact`, the colour under an alpha of 0 is lost.
    Image.fromarray(pixels).save(buffer, "WEBP", lossless=True, exact=True, method=1, quality=0)
    return buffer.getvalue()
