"""The scene's view transform and its inverse, from Blender's own OpenColorIO.

Look, exposure, gamma and curves are left out, so they act on scans as they do on meshes.
"""

import hashlib
import os
from contextlib import suppress
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile

import bpy
import numpy as np

from ...backend.host.cache import cache_folder
from ...backend.maths.srgb import decode_srgb, encode_srgb
from ...backend.merge import ViewTransform, inverse
from .bundled import bundled_module

# Splat colours are sRGB, whichever display the picture is for.
_DISPLAY, _STANDARD = "sRGB", "Standard"
# Views that show measurements. Under them a scan is light like any other.
_NOT_PICTURES = "False Color", "Raw"
# Of a texture's display values: far above any highlight, and finite.
_TEXTURE_WHITE = 1e4
# Nodes along each axis of the viewport's table.
_LOOK_SIZE = 33


class ColourSetup(NamedTuple):
    view: str
    working_space: str
    as_trained: bool
    allows_negative: bool  # which an EXR must not hold


def colour_setup(scene: Any, for_output: bool) -> ColourSetup:
    output = scene.render.image_settings
    owner = output if for_output and output.color_management == "OVERRIDE" else scene
    return ColourSetup(
        owner.view_settings.view_transform,
        bpy.data.colorspace.working_space,
        scene.tilesplat.colour == "TRAINED",
        not (for_output and output.has_linear_colorspace),
    )


@cache
def view_transform(setup: ColourSetup) -> ViewTransform:
    views = [name for name in _config().getViews(_display()) if name not in _NOT_PICTURES]
    plain = ViewTransform(encode_srgb, decode_srgb)
    if _STANDARD in views:
        there, back = (partial(_apply, _processor(setup, _STANDARD, b)) for b in (False, True))
        plain = ViewTransform(there, back)
    if not setup.as_trained:
        return plain._replace(white=_TEXTURE_WHITE)
    if setup.view == _STANDARD or setup.view not in views:
        return plain
    least = inverse.DARKEST if setup.allows_negative else 0
    table = _table_processor(_inverse_table(setup, least))
    return ViewTransform(
        partial(_apply, _processor(setup, setup.view)),
        lambda shown: inverse.to_light(_apply(table, shown)),
        least,
    )


class ViewportLook(NamedTuple):
    """Does to the splats' colours what the view does to meshes. The overlay gets none of it."""

    setup: ColourSetup
    look: str
    exposure: float
    gamma: float

    def __call__(self) -> np.ndarray:
        """[size^3, 3] float32: the colour to show for each of inverse.lattice(size)."""
        return _look_table(self)


def viewport_look(scene: Any, shading: Any) -> ViewportLook | None:
    """None where the scans show as they are. It follows Blender's rules for each shading mode."""
    if shading.type not in {"MATERIAL", "RENDERED"}:
        return None
    view, mode = scene.view_settings, "_render" * (shading.type == "RENDERED")
    is_full = any(getattr(shading, f"use_scene_{each}{mode}") for each in ("lights", "world"))
    numbers = (view.exposure, view.gamma) if is_full else (0, 1)
    look = ViewportLook(colour_setup(scene, for_output=False), view.look, *numbers)
    return None if look.setup.as_trained and look[1:] == ("None", 0, 1) else look


@lru_cache(maxsize=4)
def _look_table(look: ViewportLook) -> np.ndarray:
    ocio = bundled_module("PyOpenColorIO")
    pipeline, views = ocio.LegacyViewingPipeline(), _config().getViews(_display())
    if look.setup.view not in list(views):  # it is one of another display's
        look = look._replace(
            setup=look.setup._replace(view=_config().getDefaultView(_display())), look="None"
        )
    pipeline.setDisplayViewTransform(
        ocio.DisplayViewTransform(_source(look.setup), _display(), look.setup.view)
    )
    pipeline.setLooksOverrideEnabled(look.look != "None")
    pipeline.setLooksOverride(look.look)
    light = view_transform(look.setup).to_scene(inverse.lattice(_LOOK_SIZE)) * 2**look.exposure
    shown = _apply(pipeline.getProcessor(_config()).getDefaultCPUProcessor(), light)
    return shown.clip(0, 1) ** np.float32(1 / max(look.gamma, 1e-3))


@cache
def _config() -> Any:
    utils: Any = bpy.utils
    folder = utils.system_resource("DATAFILES", path="colormanagement")
    path = os.environ.get("OCIO") or str(Path(folder, "config.ocio"))
    return bundled_module("PyOpenColorIO").Config.CreateFromFile(path)


def _display() -> str:
    return _DISPLAY if _DISPLAY in _config().getDisplays() else _config().getDefaultDisplay()


def _source(setup: ColourSetup) -> str:
    return setup.working_space if _config().getColorSpace(setup.working_space) else "scene_linear"


def _processor(setup: ColourSetup, view: str, is_inverse: bool = False) -> Any:
    ocio = bundled_module("PyOpenColorIO")
    direction = ocio.TRANSFORM_DIR_INVERSE if is_inverse else ocio.TRANSFORM_DIR_FORWARD
    return (
        _config().getProcessor(_source(setup), _display(), view, direction).getDefaultCPUProcessor()
    )


def _inverse_table(setup: ColourSetup, least: float) -> np.ndarray:
    """It takes some seconds to make, so it is kept on disk."""
    forward, lattice = partial(_apply, _processor(setup, setup.view)), inverse.lattice(inverse.SIZE)
    recipe = Path(inverse.__file__).read_bytes() + forward(4 * lattice**2).tobytes() + b"%f" % least
    path = cache_folder() / "colour" / f"{hashlib.sha256(recipe).hexdigest()[:16]}.npz"
    with suppress(OSError, ValueError, EOFError, BadZipFile), np.load(path) as file:
        return file["table"]
    guess = _apply(_processor(setup, setup.view, is_inverse=True), lattice)
    table = inverse.inverse_table(forward, guess, least)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        np.savez(path, table=table)  # a zip, whose checksum shows a file that is only half written
    return table


def _table_processor(table: np.ndarray) -> Any:
    """table: [size^3, 3], for inverse.lattice(size)."""
    ocio = bundled_module("PyOpenColorIO")
    transform = ocio.Lut3DTransform(
        round(len(table) ** (1 / 3)), interpolation=ocio.INTERP_TETRAHEDRAL
    )
    transform.setData(np.ascontiguousarray(table, np.float32).ravel())
    return ocio.Config.CreateRaw().getProcessor(transform).getDefaultCPUProcessor()


def _apply(processor: Any, rgb: np.ndarray) -> np.ndarray:
    result = np.array(rgb, np.float32, order="C")
    if result.size:
        processor.applyRGB(result)
    return result
