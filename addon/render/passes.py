"""Read the passes that the user's engine has just rendered. Python reaches them only by a file."""

import tempfile
from collections.abc import Callable
from concurrent.futures import CancelledError
from pathlib import Path

import numpy as np
from bpy.types import ImageFormatSettings, Scene

from ...backend import Cancelled, SplatError
from ...backend.host.unfinished import scratch_folder_in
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
_OPTIONS_OF_EXR_ALONE = "exr_codec", "use_exr_interleave"

# By view layer and pass: [H, W, channels] float32, top row first.
type Passes = dict[tuple[str, str], np.ndarray]


def read_passes(scene: Scene, cancelled: Callable[[], bool]) -> Passes:
    with scratch_folder_in(Path(tempfile.gettempdir())) as folder:
        path = str(folder / "passes.exr")
        try:
            main_thread.call(lambda: _save_exr(scene, path), cancelled)  # elsewhere it can deadlock
        except CancelledError as error:
            raise Cancelled from error
        return _read_exr(path)


def _read_exr(path: str) -> Passes:
    file = bundled_module("OpenImageIO").ImageInput.open(path)
    passes = {}
    part = 0
    try:
        while file.seek_subimage(part, 0):
            # A channel is named layer.pass.channel, and the layer's own name may hold dots.
            layer_and_pass, _, _ = file.spec().channelnames[0].rpartition(".")
            layer, _, name = layer_and_pass.rpartition(".")
            if name in _WANTED:
                passes[layer, name] = file.read_image("float")
            part += 1
    finally:
        file.close()
    return passes


def _save_exr(scene: Scene, path: str) -> None:
    result = render_result()
    if result is None:
        raise SplatError("The Render Result image was deleted during the render")
    output = scene.render.image_settings
    users_settings = {name: getattr(output, name) for name in _EXR_SETTINGS}
    try:
        _assign(output, _EXR_SETTINGS)
        result.save_render(path, scene=scene)
    except RuntimeError as error:
        raise SplatError(f"The render's passes could not be saved: {error}".strip()) from error
    finally:
        # The EXR's own options go back first, while the format still has them.
        _assign(output, {name: users_settings.pop(name) for name in _OPTIONS_OF_EXR_ALONE})
        _assign(output, users_settings)


def _assign(output: ImageFormatSettings, values: dict[str, object]) -> None:
    for name, value in values.items():
        if getattr(output, name) != value:
            setattr(output, name, value)
