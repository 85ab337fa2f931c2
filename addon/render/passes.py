"""Read the passes that the user's engine has just rendered. Python reaches them only by a file."""

import tempfile
from collections.abc import Callable
from concurrent.futures import CancelledError
from pathlib import Path
from typing import Any

import numpy as np

from ...backend import Cancelled, SplatError
from ..common.bundled import bundled_module
from . import main_thread
from .rig import render_result

_WANTED = "Combined", "Depth", "Mist", "Transparent", "Shadow Catcher"
# In this order, because a media type resets the format, and a format the mode and the depth.
_EXR_SETTINGS = {
    "media_type": "MULTI_LAYER_IMAGE",
    "file_format": "OPEN_EXR_MULTILAYER",
    "color_mode": "RGBA",
    "color_depth": "32",
    "exr_codec": "NONE",
    "use_exr_interleave": False,
    "color_management": "FOLLOW_SCENE",
}

# By view layer and pass: [H, W, channels] float32, top row first.
type Passes = dict[tuple[str, str], np.ndarray]


def read_passes(scene: Any, cancelled: Callable[[], bool]) -> Passes:
    with tempfile.TemporaryDirectory(prefix="tilesplat-") as folder:
        path = str(Path(folder, "passes.exr"))
        try:
            main_thread.call(lambda: _save(scene, path), cancelled)  # elsewhere it can deadlock
        except CancelledError as error:
            raise Cancelled from error
        file = bundled_module("OpenImageIO").ImageInput.open(path)
        passes, part = {}, 0
        try:
            while file.seek_subimage(part, 0):
                layer, name, _ = f"..{file.spec().channelnames[0]}".rsplit(".", 2)
                if name in _WANTED:
                    passes[layer[2:], name] = file.read_image("float")
                part += 1
        finally:
            file.close()
    return passes


def _save(scene: Any, path: str) -> None:
    result = render_result()
    if result is None:
        raise SplatError("The Render Result image was deleted during the render")
    output = scene.render.image_settings
    before = {name: getattr(output, name) for name in _EXR_SETTINGS}
    try:
        _assign(output, _EXR_SETTINGS)
        result.save_render(path, scene=scene)
    except RuntimeError as error:
        raise SplatError(f"The render's passes could not be saved: {error}".strip()) from error
    finally:
        # The EXR's own options go back first, while the format still has them.
        _assign(output, {name: before.pop(name) for name in ("exr_codec", "use_exr_interleave")})
        _assign(output, before)


def _assign(owner: Any, values: dict[str, Any]) -> None:
    for name, value in values.items():
        if getattr(owner, name) != value:
            setattr(owner, name, value)
