"""PlayCanvas's SOG, versions 1 to 3: a meta.json and lossless WebP pictures."""

import io
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from PIL.WebPImagePlugin import WebPImageFile

from ..host.errors import SplatError
from ..maths.quaternions import from_smallest_three
from ..model.splats import Splats
from ..model.training_pixel import training_pixel_from
from ..model.traits import MapPlace, Provenance, Traits
from .coding import BYTES, MAX_REST, REST_COUNTS, degree_notes, sigmoid
from .comments import checked_offset, epsg_from, texts_in
from .folders import Opener
from .limits import check_count, check_room

# The centroid picture holds this many SH palette entries in each row.
CENTROIDS_PER_ROW = 64
# Before version 3, a quaternion's alpha is this plus the index of the component that was left out.
FIRST_QUATERNION_MODE = 252
# splat-transform writes palettes of up to 2^18 entries.
_MAX_CENTROID_PIXELS = REST_COUNTS[-1] << 18
# In version 3, the alpha that stands for an opacity of 1.
_OPAQUE = 204


def sog_count(meta: dict[str, Any]) -> int:
    if (version := meta.get("version", 1)) not in (1, 2, 3):
        raise SplatError(f"this is SOG version {version}, and only versions up to 3 are known")
    check_count(count := int(meta["count"] if version > 1 else meta["means"]["shape"][0]))
    return count


def sog_traits(meta: dict[str, Any]) -> Traits:
    """From a meta.json or a lod-meta.json. The survey and the training pixel are our own words."""
    survey = meta.get("survey", {})
    x, y, z = (checked_offset(value, "survey offset") for value in survey.get("offset", (0, 0, 0)))
    return Traits(
        antialiased=meta.get("model") == "antialiased",
        training_pixel=training_pixel_from(meta.get("training_pixel")),
        comments=texts_in(meta.get("comments")),
        place=MapPlace(offset=(x, y, z), epsg=epsg_from(survey.get("epsg"))),
        source=Provenance(says_up=bool(survey)),
    )


def decode_sog(open_file: Opener, meta: dict[str, Any]) -> Splats:
    count = sog_count(meta)
    version = meta.get("version", 1)
    check_room(count, MAX_REST + 1 if "shN" in meta else 1)
    pictures = _pictures(open_file, meta, count)

    def pixels(key: str, index: int = 0) -> np.ndarray:
        """[count, 4] uint8."""
        rows = pictures[key, index].reshape(-1, 4)
        if len(rows) < count:
            name = meta[key]["files"][index]
            raise SplatError(f"it promises {count:,} splats, and {name} holds {len(rows):,}")
        return rows[:count]

    def values(key: str, codes: np.ndarray) -> np.ndarray:
        """codes: [..., channels] uint8."""
        if version > 1:
            return _codebook(meta[key]).take(codes, mode="clip")
        low, high = (np.array(meta[key][end], np.float32) for end in ("mins", "maxs"))
        return low + (high - low) * (codes / np.float32(255))

    quantised = pixels("means")[:, :3] + 256 * pixels("means", 1)[:, :3].astype(np.uint16)
    low, high = (np.array(meta["means"][end], np.float64).reshape(3) for end in ("mins", "maxs"))
    squashed = np.linspace(low, high, 65536)  # [65536, 3]
    table = (np.sign(squashed) * np.expm1(abs(squashed))).astype(np.float32)
    base = values("sh0", pixels("sh0"))
    alphas = pixels("sh0")[:, 3]
    opacities = (
        sigmoid(base[:, 3])
        if version == 1
        else (BYTES / 255 if version == 2 else (BYTES / _OPAQUE) ** 2)[alphas]
    )
    rest = 0
    sh = np.empty((count, 1, 3), np.float32)
    if "shN" in meta:
        centroids = pictures["shN", 0]
        labels = pixels("shN", 1).view("<u4")[:, 0]
        rest, spare = divmod(centroids.shape[1], CENTROIDS_PER_ROW)
        if spare or not rest:
            raise SplatError(
                f"its SH palette is {centroids.shape[1]} pixels wide, which fits no degree"
            )
        palette = values("shN", centroids[..., :3].reshape(-1, rest, 3)[:, :MAX_REST])
        # With room for the base colour, so that one lookup makes the whole array.
        palette = np.pad(palette, [(0, 0), (1, 0), (0, 0)])
        sh = palette.take(labels & (0xFFFFFF if version == 3 else 0xFFFF), axis=0)
    sh[:, 0] = base[:, :3]
    return Splats(
        positions=table.take(3 * quantised.astype(np.intp) + (0, 1, 2), mode="clip"),
        scales=np.exp(values("scales", pixels("scales")[:, :3])),
        rotations=(_exponential_map if version == 3 else _smallest_three)(pixels("quats")),
        opacities=opacities,
        sh=sh,
        traits=sog_traits(meta)._replace(notes=degree_notes(rest)),
        copy=False,
    )


def _pictures(
    open_file: Opener, meta: dict[str, Any], count: int
) -> dict[tuple[str, int], np.ndarray]:
    """By key and place among its files: [H, W, 4] uint8. They are decoded side by side."""
    wanted = [("means", 0), ("means", 1), ("scales", 0), ("quats", 0), ("sh0", 0)]
    if "shN" in meta:
        wanted += [("shN", 0), ("shN", 1)]
    names = [meta[key]["files"][index] for key, index in wanted]
    # Writers pad to a rectangle, or to a power of two on each side.
    limits = [
        _MAX_CENTROID_PIXELS if picture == ("shN", 0) else 4 * count + (1 << 20)
        for picture in wanted
    ]
    files = [_read(open_file, name, limit) for name, limit in zip(names, limits, strict=True)]
    with ThreadPoolExecutor() as pool:
        return dict(zip(wanted, pool.map(_decoded, files, names, limits), strict=True))


def _read(open_file: Opener, name: str, max_pixels: int) -> bytes:
    with open_file(name) as file:
        start = file.read(12)
        # A WebP starts with its own size, and none is twice the size of its raw pixels.
        return start + file.read(min(int.from_bytes(start[4:8], "little"), 8 * max_pixels))


def _decoded(data: bytes, name: str, max_pixels: int) -> np.ndarray:
    try:
        # The plugin itself: Image.open would refuse the pictures of a scan of 180 million splats.
        picture = WebPImageFile(io.BytesIO(data))
        if picture.width * picture.height > max_pixels:
            raise SplatError(f"its picture {name} is far larger than its splats need")
        return np.asarray(picture.convert("RGBA"))
    except (OSError, SyntaxError, EOFError) as error:
        raise SplatError(f"its picture {name} is damaged, cut short or no WebP") from error


def _codebook(entry: dict[str, Any]) -> np.ndarray:
    """The value [256] float32 of each byte."""
    values = list(entry["codebook"])
    if values[0] is None:  # as old writers left it; this is what PlayCanvas puts there
        values[0] = values[1] - (values[255] - values[1]) / 255
    return np.pad(np.array(values, np.float32).reshape(-1), (0, 256), constant_values=np.nan)[:256]


def _smallest_three(pixels: np.ndarray) -> np.ndarray:
    """[N, 4] uint8 to [N, 4] float32; NaN where the alpha names no component."""
    largest = pixels[:, 3].astype(np.int16) - FIRST_QUATERNION_MODE
    quaternions = from_smallest_three(
        largest, ((BYTES / 255 - 0.5) * 2**0.5).take(pixels[:, :3], mode="clip")
    )
    quaternions[largest < 0] = np.nan
    return quaternions


def _exponential_map(pixels: np.ndarray) -> np.ndarray:
    axes = ((BYTES - 128) / 127)[pixels[:, :3]]
    lengths = np.sqrt(np.einsum("ij,ij->i", axes, axes))[:, None]
    return np.hstack([np.cos(np.pi / 2 * lengths), axes * (np.pi / 2 * np.sinc(lengths / 2))])
