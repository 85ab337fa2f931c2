"""Read the passes that an engine has just rendered. Python reaches them only by a file."""

import shutil
from collections.abc import Callable, Mapping
from concurrent.futures import CancelledError
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
from bpy.types import Scene, bpy_struct

from ...backend import Cancelled, SplatError
from ...backend.model.camera import Window
from ..common.bundled import bundled_module
from . import main_thread
from .results import render_result

# In this order, because a media type resets the format, and a format the mode and the depth.
_EXR_SETTINGS = {
    "media_type": "MULTI_LAYER_IMAGE",
    "file_format": "OPEN_EXR_MULTILAYER",
    "color_mode": "RGBA",
    "color_depth": "32",
    "exr_codec": "NONE",
    "use_exr_interleave": False,
    "views_format": "MULTIVIEW",
}
_OPTIONS_OF_EXR_ALONE = "exr_codec", "use_exr_interleave"


class PassKey(NamedTuple):
    layer: str
    view: str  # empty if the file has only one
    name: str


class PassFile:
    """A scene's render, saved to a new file. It is read a few rows at a time.

    colour_management: of the output settings. FOLLOW_SCENE leaves colours as they were rendered.
    """

    def __init__(
        self,
        scene: Scene,
        path: Path,
        cancelled: Callable[[], bool] | None,
        colour_management: str = "FOLLOW_SCENE",
    ) -> None:
        self._path = path
        settings = _EXR_SETTINGS | {"color_management": colour_management}
        try:  # on any other thread, saving can deadlock
            main_thread.call(lambda: self._save(scene, settings), cancelled)
        except CancelledError as error:
            raise Cancelled from error
        self._file = bundled_module("OpenImageIO").ImageInput.open(str(path))
        if self._file is None:
            raise self._not_saved()
        self.specs = []  # OpenImageIO's, for each part
        while self._file.seek_subimage(len(self.specs), 0):
            self.specs.append(self._file.spec().copy())
        views = [spec.get_string_attribute("view") for spec in self.specs]
        self._has_views = len(set(views)) > 1
        self.parts: dict[PassKey, int] = {}
        for part, spec in enumerate(self.specs):
            # A channel is named layer.pass.channel, and the layer's own name may hold dots.
            layer, name, _ = f".{spec.channelnames[0]}".rsplit(".", 2)
            self.parts[self.key(layer[1:], views[part], name)] = part
        # Blender says nothing when the disk fills up half way.
        if path.stat().st_size < sum(spec.image_bytes() for spec in self.specs):
            error = self._not_saved()
            self.close()
            raise error

    def key(self, layer: str, view: str, name: str) -> PassKey:
        return PassKey(layer, view if self._has_views else "", name)

    @property
    def size(self) -> tuple[int, int]:
        return self.specs[0].width, self.specs[0].height

    def read(self, key: PassKey, window: Window) -> np.ndarray:
        """[h, w, channels] float32, top row first."""
        if key not in self.parts:
            raise SplatError(f"The render engine gave no {key.name} pass")
        rows, columns = window
        part = self.parts[key]
        spec = self.specs[part]
        top, bottom = spec.y + rows.start, spec.y + rows.stop
        pixels = self._file.read_scanlines(part, 0, top, bottom, 0, 0, spec.nchannels, "float")
        if pixels is None:
            raise self._not_saved()
        return pixels.reshape(bottom - top, spec.width, -1)[:, columns]

    def close(self) -> None:
        self._file.close()

    def _save(self, scene: Scene, settings: Mapping[str, object]) -> None:
        result = render_result()
        if result is None:
            raise SplatError("The Render Result image was deleted during the render")
        output = scene.render.image_settings
        users_settings = {name: getattr(output, name) for name in settings}
        is_overridden = output.color_management == "OVERRIDE" and output.has_linear_colorspace
        colour_space = is_overridden and output.linear_colorspace_settings.name  # those reset it
        try:
            _assign(output, settings)
            if scene.render.use_multiview:
                with suppress(RuntimeError):  # the image learns of the views only as it is saved
                    result.save_render(str(self._path), scene=scene)
            if not self._path.exists():
                result.save_render(str(self._path), scene=scene)
        except RuntimeError as error:
            raise self._not_saved() from error
        finally:
            # The EXR's own options go back first, while the format still has them.
            _assign(output, {name: users_settings.pop(name) for name in _OPTIONS_OF_EXR_ALONE})
            _assign(output, users_settings)
            if colour_space:
                _assign(output.linear_colorspace_settings, {"name": colour_space})

    def _not_saved(self) -> SplatError:
        return no_room_in(self._path.parents[1])


def no_room_in(temporary_folder: Path) -> SplatError:
    free = shutil.disk_usage(temporary_folder).free >> 20
    return SplatError(
        f"The render's passes could not be saved in the temporary folder {temporary_folder}. "
        f"The usual cause is a full disk, and that one has {free:,} MB free"
    )


def _assign(output: bpy_struct | None, values: Mapping[str, object]) -> None:
    for name, value in values.items():
        if getattr(output, name) != value:
            setattr(output, name, value)
