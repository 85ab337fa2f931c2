"""Pictures of what the rasterizer did, in place of the scan's colours."""

import numpy as np
from PIL import Image, ImageDraw

from ..lod.levels import LEVEL_COLOURS
from ..maths.srgb import encode_srgb
from ..model.frame import Frame

DEBUG_VIEWS = "depth", "tiles", "transmittance", "levels"
# From dark to bright, so that the order reads the same without colour vision.
_HEAT = np.array([(0, 0, 0), (0.25, 0.05, 0.45), (0.75, 0.2, 0.35), (1, 0.6, 0.05), (1, 1, 0.7)])
# The farthest splats are this grey, to stand out from the black where there are none.
_FAR_GREY = 0.15
# In pixels: the legend's bar, and the margin around it that holds its words.
_BAR_WIDTH, _BAR_HEIGHT, _MARGIN = 256, 12, 20


def debug_picture(frame: Frame, view: str) -> np.ndarray:
    """[H, W, 4] float32, opaque. For "depth", the frame must have been drawn with its depth,
    and for "levels" with shows_levels."""
    frame = frame.to_numpy()
    if view == "transmittance":
        rgb = 1 - frame.rgba[..., 3:]
    elif view == "levels":
        bar = encode_srgb(np.repeat(LEVEL_COLOURS, _BAR_WIDTH // len(LEVEL_COLOURS), axis=0))
        labels = ["1", "16", "128+"]
        rgb = _with_legend(frame.rgba[..., :3].copy(), bar, "Splats merged into one", labels)
    else:
        rgb = _depth(frame) if view == "depth" else _tiles(frame)
    picture = np.ones_like(frame.rgba)
    picture[..., :3] = rgb
    return picture


def _depth(frame: Frame) -> np.ndarray:
    """White is near. The range leaves out the nearest and farthest hundredth: the floaters."""
    assert frame.depths is not None
    depths = frame.depths[0]
    found = np.isfinite(depths)
    if not found.any():
        return np.zeros_like(frame.rgba[..., :3])
    near, far = np.quantile(depths[found], [0.01, 0.99])
    far = max(far, near + abs(near) / 100 + 1e-9)  # or a flat scan would show its rounding
    grey = found * (1 - (1 - _FAR_GREY) * ((depths - near) / (far - near)).clip(0, 1))
    bar = np.linspace(1, _FAR_GREY, _BAR_WIDTH)[:, None]
    labels = [f"{depth:.3g}" for depth in (near, (near + far) / 2, far)]
    return _with_legend(np.dstack([grey] * 3), bar, "Depth", labels)


def _tiles(frame: Frame) -> np.ndarray:
    """On a square-root scale, because a few tiles hold many times what the rest do."""
    counts, size = frame.stats.tile_counts, frame.stats.tile_size
    most = max(int(counts.max()), 1)
    tiles = _heat(np.sqrt(counts / most)).astype(np.float32)
    rgb = tiles.repeat(size, 0).repeat(size, 1)[: frame.camera.height, : frame.camera.width]
    bar = _heat(np.linspace(0, 1, _BAR_WIDTH))
    labels = ["0", f"{most / 4:,.0f}", f"{most:,}"]
    return _with_legend(rgb, bar, f"Splats in each {size} px tile", labels)


def _heat(shares: np.ndarray) -> np.ndarray:
    return np.stack([np.interp(shares, np.linspace(0, 1, len(_HEAT)), c) for c in _HEAT.T], -1)


def _with_legend(rgb: np.ndarray, bar: np.ndarray, title: str, labels: list[str]) -> np.ndarray:
    """At the bottom, if the picture has room. labels: for the bar's start, middle and end."""
    width, height = _BAR_WIDTH + 2 * _MARGIN, _BAR_HEIGHT + 2 * _MARGIN
    if rgb.shape[0] < 3 * height or rgb.shape[1] < width:
        return rgb
    words = Image.new("L", (width, height), 32)
    pen = ImageDraw.Draw(words)
    pen.text((width / 2, _MARGIN / 2), title, 255, anchor="mm", font_size=13)
    for index, (label, anchor) in enumerate(zip(labels, ("lm", "mm", "rm"), strict=True)):
        place = _MARGIN + index * _BAR_WIDTH / 2, height - _MARGIN / 2
        pen.text(place, label, 255, anchor=anchor, font_size=13)
    left = (rgb.shape[1] - width) // 2
    legend = rgb[-height - _MARGIN : -_MARGIN, left : left + width]
    legend[:] = np.asarray(words)[..., None] / 255
    legend[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN] = bar
    return rgb
