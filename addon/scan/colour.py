"""The scene's view transform and its inverse, from Blender's own OpenColorIO.

Look, exposure, gamma and curves are left out, so they act on scans as they do on meshes.
"""

import hashlib
import math
import os
from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import bpy
import numpy as np
from bpy.types import Scene, View3DShading

from ...backend.host.cache import cache_file, read_cached, write_cached
from ...backend.maths.srgb import decode_srgb, encode_srgb
from ...backend.merge import ViewTransform, inverse
from ..common.bundled import bundled_module
from ..common.types import untyped
from .identify import settings_of

# Splat colours are sRGB, whichever display the picture is for.
_DISPLAY = "sRGB"
_STANDARD = "Standard"
# Views that show measurements. Under them a scan is light like any other.
_NOT_PICTURES = "False Color", "Raw"
# The brightest display value of Like a Texture: far above any highlight, and finite.
_TEXTURE_WHITE = 1e4
# Nodes along each axis of the viewport's tables.
TABLE_SIZE = 33
# Of the brightest light that such a table takes, which is coded as inverse.to_light() reads it.
BRIGHTEST_CODE = math.asinh(32 / inverse.KNEE)

# From RGB [..., 3] to a new float32 array of RGB.
type Transform = Callable[[np.ndarray], np.ndarray]


class ColourSetup(NamedTuple):
    view: str
    working_space: str
    as_trained: bool
    allows_negative: bool  # which an EXR must not hold


def colour_setup(scene: Scene, for_output: bool) -> ColourSetup:
    """for_output: of the saved picture, which may override the scene's view."""
    output = scene.render.image_settings
    owner = output if for_output and output.color_management == "OVERRIDE" else scene
    return ColourSetup(
        owner.view_settings.view_transform,
        bpy.data.colorspace.working_space,
        settings_of(scene).colour == "TRAINED",
        not (for_output and output.has_linear_colorspace),
    )


@cache
def view_transform(setup: ColourSetup) -> ViewTransform:
    views = [name for name in _config().getViews(_display()) if name not in _NOT_PICTURES]
    standard = ViewTransform(encode_srgb, decode_srgb)
    if _STANDARD in views:
        to_scene = _view(setup, _STANDARD, is_inverse=True)
        standard = ViewTransform(_view(setup, _STANDARD), to_scene, to_albedo=to_scene)
    if not setup.as_trained:
        return standard._replace(white=_TEXTURE_WHITE)
    if setup.view == _STANDARD or setup.view not in views:
        return standard
    least = inverse.DARKEST if setup.allows_negative else 0
    look_up = _table_transform(_inverse_table(setup, least))
    return standard._replace(
        to_display=_view(setup, setup.view),
        to_scene=lambda shown: inverse.to_light(look_up(shown)),
        least=least,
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

    @property
    def changes_nothing(self) -> bool:
        return self.setup.as_trained and (self.look, self.exposure, self.gamma) == ("None", 0, 1)

    def tables_for_relighting(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """As that one: from a splat's colour to its light and its albedo, and from coded light."""
        nodes = inverse.lattice(TABLE_SIZE)
        look = _for_our_display(self)
        view = view_transform(look.setup)
        shown = _shown(look, inverse.to_light(BRIGHTEST_CODE * nodes))
        return view.to_scene(nodes), view.to_albedo(nodes), shown


def viewport_look(scene: Scene, shading: View3DShading) -> ViewportLook | None:
    """None in a mode that has no view transform. It follows Blender's rules for each."""
    if shading.type == "MATERIAL":
        is_scene_lit = shading.use_scene_lights or shading.use_scene_world
    elif shading.type == "RENDERED":
        is_scene_lit = shading.use_scene_lights_render or shading.use_scene_world_render
    else:
        return None
    view = scene.view_settings
    exposure, gamma = (view.exposure, view.gamma) if is_scene_lit else (0, 1)
    return ViewportLook(colour_setup(scene, for_output=False), view.look, exposure, gamma)


@lru_cache(maxsize=4)
def _look_table(look: ViewportLook) -> np.ndarray:
    look = _for_our_display(look)
    return _shown(look, view_transform(look.setup).to_scene(inverse.lattice(TABLE_SIZE))).clip(0, 1)


def _for_our_display(look: ViewportLook) -> ViewportLook:
    if look.setup.view in list(_config().getViews(_display())):
        return look
    setup = look.setup._replace(view=_config().getDefaultView(_display()))
    return look._replace(setup=setup, look="None")


def _shown(look: ViewportLook, light: np.ndarray) -> np.ndarray:
    ocio = bundled_module("PyOpenColorIO")
    pipeline = ocio.LegacyViewingPipeline()
    pipeline.setDisplayViewTransform(
        ocio.DisplayViewTransform(_working_space(look.setup), _display(), look.setup.view)
    )
    pipeline.setLooksOverrideEnabled(look.look != "None")
    pipeline.setLooksOverride(look.look)
    shown = _as_transform(pipeline.getProcessor(_config()))(light * 2**look.exposure)
    return shown.clip(min=0) ** np.float32(1 / max(look.gamma, 1e-3))


@cache
def _config() -> Any:
    folder = untyped(bpy.utils).system_resource("DATAFILES", path="colormanagement")
    path = os.environ.get("OCIO") or str(Path(folder, "config.ocio"))
    return bundled_module("PyOpenColorIO").Config.CreateFromFile(path)


def _display() -> str:
    return _DISPLAY if _DISPLAY in _config().getDisplays() else _config().getDefaultDisplay()


def _working_space(setup: ColourSetup) -> str:
    return setup.working_space if _config().getColorSpace(setup.working_space) else "scene_linear"


def _view(setup: ColourSetup, view: str, is_inverse: bool = False) -> Transform:
    ocio = bundled_module("PyOpenColorIO")
    direction = ocio.TRANSFORM_DIR_INVERSE if is_inverse else ocio.TRANSFORM_DIR_FORWARD
    return _as_transform(_config().getProcessor(_working_space(setup), _display(), view, direction))


def _inverse_table(setup: ColourSetup, least: float) -> np.ndarray:
    """It takes some seconds to make, so it is kept on disk."""
    forward = _view(setup, setup.view)
    lattice = inverse.lattice(inverse.SIZE)
    # The view is known by what it does to a spread of colours, and the method by its source.
    recipe = forward(4 * lattice**2).tobytes() + Path(inverse.__file__).read_bytes()
    file = cache_file("colour", hashlib.sha256(recipe).hexdigest(), least)
    if stored := read_cached(file):
        return np.frombuffer(stored, np.float32).reshape(-1, 3)
    guess = _view(setup, setup.view, is_inverse=True)(lattice)
    table = inverse.inverse_table(forward, guess, least)
    write_cached(file, table.tobytes())
    return table


def _table_transform(table: np.ndarray) -> Transform:
    """table: [size^3, 3], for inverse.lattice(size)."""
    ocio = bundled_module("PyOpenColorIO")
    size = round(len(table) ** (1 / 3))
    transform = ocio.Lut3DTransform(size, interpolation=ocio.INTERP_TETRAHEDRAL)
    transform.setData(np.array(table, np.float32).ravel())
    return _as_transform(ocio.Config.CreateRaw().getProcessor(transform))


def _as_transform(processor: Any) -> Transform:
    return partial(_apply, processor.getDefaultCPUProcessor())


def _apply(cpu_processor: Any, rgb: np.ndarray) -> np.ndarray:
    result = np.array(rgb, np.float32, order="C")
    if result.size:
        cpu_processor.applyRGB(result)
    return result
