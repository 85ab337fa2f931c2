"""PlayCanvas's SOG, version 2: meta.json and lossless WebP pictures, loose or in a zip."""

import io
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

import numpy as np

from ..errors import SplatError
from ..sh import COEFFICIENT_COUNTS
from ..splats import Splats
from .json_file import expecting, load_json
from .limits import check_count

META_NAME = "meta.json"
# The centroid picture holds this many SH palette entries in each row.
_CENTROIDS_PER_ROW = 64
# Labels have 16 bits, and an entry has at most 15 coefficients.
_MAX_CENTROID_PIXELS = 15 << 16
# The alpha of a quaternion's pixel is this plus the index of the component that was left out.
_FIRST_QUATERNION_MODE = 252

type Opener = Callable[[str], IO[bytes]]


def read_loose_sog(meta: Path) -> Splats:
    return _read(lambda name: (meta.parent / name).open("rb"), meta.name)


def read_zipped_sog(path: Path) -> Splats:
    try:
        with zipfile.ZipFile(path) as archive:
            # Zipping a folder by hand puts everything one level down.
            metas = [name for name in archive.namelist() if name.rpartition("/")[2] == META_NAME]
            if len(metas) != 1:
                raise SplatError(f"a SOG holds one {META_NAME}, and this zip has {len(metas)}")
            folder = metas[0].removesuffix(META_NAME)
            return _read(lambda name: archive.open(folder + name), META_NAME)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise SplatError(f"its zip is damaged or cut short ({error})") from error


def _read(open_file: Opener, meta_name: str) -> Splats:
    with open_file(meta_name) as file:
        meta = load_json(file)
    with expecting("a SOG scan"):
        if "lodLevels" in meta:
            raise SplatError(f"this lists a SOG's levels. Open the {META_NAME} in a level's folder")
        if "means" not in meta:
            raise SplatError("this JSON file does not describe a SOG scan")
        if (version := meta.get("version", 1)) != 2:
            raise SplatError(f"this is SOG version {version}, and only version 2 is supported")
        return _decode(open_file, meta, int(meta["count"]))


def _decode(open_file: Opener, meta: dict[str, Any], count: int) -> Splats:
    check_count(count)

    def pixels(key: str, index: int = 0) -> np.ndarray:
        """[count, 4] uint8."""
        name = meta[key]["files"][index]
        rows = _picture(open_file, name, count).reshape(-1, 4)
        if len(rows) < count:
            raise SplatError(f"it promises {count:,} splats, and {name} holds {len(rows):,}")
        return rows[:count]

    quantised = pixels("means")[:, :3] + 256 * pixels("means", 1)[:, :3].astype(np.uint16)
    low, high = (np.array(meta["means"][end], np.float64).reshape(3) for end in ("mins", "maxs"))
    squashed = low + (high - low) * (quantised / 65535)
    base = pixels("sh0")
    sh = _codebook(meta["sh0"])[base[:, None, :3]]
    if "shN" in meta:
        labels = pixels("shN", 1)
        palette = _palette(open_file, meta["shN"])
        entries = labels[:, 0] + 256 * labels[:, 1].astype(np.int32)
        sh = np.concatenate([sh, palette.take(entries, axis=0)], axis=1)
    return Splats(
        positions=np.sign(squashed) * np.expm1(abs(squashed)),
        scales=np.exp(_codebook(meta["scales"]))[pixels("scales")[:, :3]],
        rotations=_quaternions(pixels("quats")),
        opacities=base[:, 3] / np.float32(255),
        sh=sh,
        copy=False,
    )


def _picture(open_file: Opener, name: str, expected_pixels: int) -> np.ndarray:
    """[H, W, 4] uint8."""
    # The plugin itself: Image.open would refuse the pictures of a scan of 180 million splats.
    from PIL.WebPImagePlugin import WebPImageFile

    if not name or any(separator in name for separator in "/\\:"):
        raise SplatError(f"it names the picture {name!r}, which is outside its own folder")
    # Writers pad to a rectangle, or to a power of two on each side.
    max_pixels = 4 * expected_pixels + (1 << 20)
    try:
        with open_file(name) as file:
            # No WebP is twice the size of its own raw pixels.
            data = file.read(8 * max_pixels)
    except (FileNotFoundError, KeyError) as error:
        raise SplatError(f"its picture {name} is missing") from error
    try:
        picture = WebPImageFile(io.BytesIO(data))
        if picture.width * picture.height > max_pixels:
            raise SplatError(f"its picture {name} is far larger than its splats need")
        return np.asarray(picture.convert("RGBA"))
    except (OSError, SyntaxError, EOFError) as error:
        raise SplatError(f"its picture {name} is damaged, cut short or no WebP") from error


def _codebook(entry: dict[str, Any]) -> np.ndarray:
    """[256] float32."""
    values = list(entry["codebook"])
    if values[0] is None:  # as old writers left it; this is what PlayCanvas puts there
        values[0] = values[1] - (values[255] - values[1]) / 255
    return np.array(values, np.float32).reshape(len(values))


def _palette(open_file: Opener, entry: dict[str, Any]) -> np.ndarray:
    """[entries, K - 1, 3] float32."""
    centroids = _picture(open_file, entry["files"][0], _MAX_CENTROID_PIXELS)
    rest, spare = divmod(centroids.shape[1], _CENTROIDS_PER_ROW)
    if spare or rest + 1 not in COEFFICIENT_COUNTS:
        raise SplatError(
            f"its SH palette is {centroids.shape[1]} pixels wide, which fits no degree"
        )
    return _codebook(entry)[centroids[..., :3].reshape(-1, rest, 3)]


def _quaternions(pixels: np.ndarray) -> np.ndarray:
    """[N, 4] uint8 to [N, 4] float32. The largest component was left out; NaN if none is named."""
    three = (pixels[:, :3] / np.float32(255) - 0.5) * np.float32(np.sqrt(2))
    largest = np.sqrt((1 - np.einsum("ij,ij->i", three, three)).clip(min=0))
    quaternions = np.full((len(pixels), 4), np.nan, np.float32)
    for index in range(4):
        rows = pixels[:, 3] == _FIRST_QUATERNION_MODE + index
        quaternions[rows] = np.insert(three[rows], index, largest[rows], axis=1)
    return quaternions
