"""Put the scans into a multilayer EXR. Blender saves its engine's passes, so we mend the file."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from bpy.types import RenderSettings, Scene

from ...backend import SplatError
from ...backend.host.replacing import replacing
from ..common.bundled import bundled_module
from .lens import view_names
from .pass_files import PassFile, PassKey

# At a time. DWAB, the tallest codec, packs this many together.
_ROWS = 256


def is_multilayer(scene: Scene) -> bool:
    return scene.render.image_settings.media_type == "MULTI_LAYER_IMAGE"


class Outputs:
    """The files that Blender may save this frame to. It does not say which it has."""

    def __init__(self, scene: Scene) -> None:
        render = scene.render
        still = _still_path(render)
        paths = [still, Path(f"{still}.exr"), still.parent / f"{still.stem}.exr"]
        paths.append(Path(render.frame_path(frame=scene.frame_current)))
        # With the view that each holds, if it is one of several files.
        self._views = dict.fromkeys(paths, "")
        for view in filter(None, view_names(scene)):
            suffix = render.views[view].file_suffix
            self._views |= {
                path.parent / f"{path.stem}{suffix}{path.suffix}": view for path in paths
            }
        self._stamps = {path: _stamp(path) for path in self._views}

    def saved(self) -> list[tuple[Path, str]]:
        return [pair for pair in self._views.items() if _stamp(pair[0]) != self._stamps[pair[0]]]


def _still_path(render: RenderSettings) -> Path:
    """With templates filled in, and with no frame number: frame_path() adds none to a folder."""
    users_path = render.filepath
    render.filepath = f"{users_path}_/#"
    try:
        return Path(str(Path(render.frame_path(frame=0)).parent).removesuffix("_"))
    finally:
        render.filepath = users_path


def _stamp(path: Path) -> tuple[int, int, int] | None:
    if not path.is_file():
        return None
    facts = path.stat()
    return facts.st_ino, facts.st_size, facts.st_mtime_ns


def mend(path: Path, view: str, merged: PassFile, added: Collection[tuple[str, str]]) -> None:
    """Replace each channel that `merged` has. The file is whole at every moment.

    added: the layer and name of each pass that only we asked for. These are left out.
    """
    oiio = bundled_module("OpenImageIO")
    old = oiio.ImageInput.open(str(path))
    if old is None:
        raise SplatError(f"{path} could not be read, to add the scans: {oiio.geterror()}")
    prefixes = tuple(f"{layer}.{name}." for layer, name in added)
    with replacing(path.resolve()) as unfinished:
        try:
            parts = list(_kept_parts(old, prefixes))
            _update_manifests(parts[0][2], merged.specs[0])
            new = oiio.ImageOutput.create("exr")
            try:
                is_written = new.open(unfinished.name, tuple(spec for _, _, spec in parts))
                for number, (part, channels, spec) in enumerate(parts):
                    if number:
                        is_written &= new.open(unfinished.name, spec, "AppendSubimage")
                    sources = _sources(spec, spec.get_string_attribute("view") or view, merged)
                    for top in range(0, spec.height, _ROWS):
                        rows = slice(top, min(top + _ROWS, spec.height))
                        span = spec.y + rows.start, spec.y + rows.stop, 0
                        pixels = old.read_scanlines(part, 0, *span, 0, max(channels) + 1, "float")
                        pixels = pixels.reshape(-1, spec.width, max(channels) + 1)[..., channels]
                        for key, (targets, own) in sources.items():
                            pixels[..., targets] = merged.read(key, (rows, slice(None)))[..., own]
                        is_written &= new.write_scanlines(*span, np.ascontiguousarray(pixels))
            finally:
                is_closed = new.close()
        finally:
            old.close()  # or Windows would not let it be replaced
        if not (is_written and is_closed and _is_whole(unfinished.name)):
            raise SplatError(f"The scans could not be added to {path}. Its disk may be full")


def _is_whole(path: str) -> bool:
    """OpenEXR writes its table of rows as it closes, and keeps any error to itself."""
    file = bundled_module("OpenImageIO").ImageInput.open(path)
    if file is None:
        return False
    try:
        while file.seek_subimage(file.current_subimage() + 1, 0):
            pass
        return file.read_scanline(file.spec().y + file.spec().height - 1, 0) is not None
    finally:
        file.close()


def _kept_parts(file: Any, prefixes: tuple[str, ...]) -> Iterator[tuple[int, list[int], Any]]:
    """The number of each part, its channels that have none of the prefixes, and their ImageSpec."""
    part = 0
    while file.seek_subimage(part, 0):
        spec = file.spec().copy()
        names = spec.channelnames
        kept = [index for index, name in enumerate(names) if not name.startswith(prefixes)]
        if kept:
            formats = tuple(spec.channelformat(index) for index in kept)
            spec.nchannels = len(kept)
            spec.channelnames = tuple(names[index] for index in kept)
            spec.channelformats = formats
            spec.alpha_channel = spec.z_channel = -1
            yield part, kept, spec
        part += 1


def _update_manifests(spec: Any, merged_spec: Any) -> None:
    for attribute in merged_spec.extra_attribs:
        if attribute.name.startswith("cryptomatte/") and spec.getattribute(attribute.name):
            spec.attribute(attribute.name, attribute.value)


def _sources(spec: Any, view: str, merged: PassFile) -> dict[PassKey, tuple[list[int], list[int]]]:
    """For each merged pass that the part has: its channels in the part, and in the pass."""
    places = {name: index for index, name in enumerate(spec.channelnames)}
    sources = {}
    for key, part in merged.parts.items():
        # An interleaved file with several views has the view in each channel's name.
        prefix = f"{key.layer}.{key.name}"
        if key.view not in {view, ""}:
            prefix += f".{key.view}"
        letters = [name.rpartition(".")[2] for name in merged.specs[part].channelnames]
        names = [f"{prefix}.{letter}" for letter in letters]
        if own := [index for index, name in enumerate(names) if name in places]:
            sources[key] = [places[names[index]] for index in own], own
    return sources
