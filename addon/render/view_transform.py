"""The scene's view transform and its inverse, from Blender's own OpenColorIO.

Look, exposure, gamma and curves are left out, so they act on scans as they do on meshes.
"""

import os
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import bpy
import numpy as np

from ...backend.merge import ViewTransform
from ...backend.srgb import decode_srgb, encode_srgb
from .passes import bundled_module

# Splat colours are sRGB, whichever display the picture is for.
_DISPLAY = "sRGB"
# Views that show measurements. Under them a scan is light like any other.
_NOT_PICTURES = "False Color", "Raw"


class ColourSetup(NamedTuple):
    view: str
    working_space: str
    # AgX shows its most saturated colours only for negative values, which an EXR must not hold.
    allows_negative: bool


def colour_setup(scene: Any) -> ColourSetup:
    output, data = scene.render.image_settings, bpy.data
    view = (output if output.color_management == "OVERRIDE" else scene).view_settings.view_transform
    return ColourSetup(view, data.colorspace.working_space, not output.has_linear_colorspace)


@cache
def view_transform(setup: ColourSetup) -> ViewTransform:
    view, working_space, allows_negative = setup
    ocio = bundled_module("PyOpenColorIO")
    utils: Any = bpy.utils
    folder = utils.system_resource("DATAFILES", path="colormanagement")
    config = ocio.Config.CreateFromFile(os.environ.get("OCIO") or str(Path(folder, "config.ocio")))
    display = _DISPLAY if _DISPLAY in config.getDisplays() else config.getDefaultDisplay()
    views = [name for name in config.getViews(display) if name not in _NOT_PICTURES]
    if view not in views:
        if "Standard" not in views:
            return ViewTransform(encode_srgb, decode_srgb)
        view = "Standard"
    source = working_space if config.getColorSpace(working_space) else "scene_linear"
    forward, inverse = (
        config.getProcessor(source, display, view, direction).getDefaultCPUProcessor()
        for direction in (ocio.TRANSFORM_DIR_FORWARD, ocio.TRANSFORM_DIR_INVERSE)
    )
    least = -np.inf if allows_negative else 0
    return ViewTransform(partial(_apply, forward), partial(_apply, inverse), least)


def _apply(processor: Any, rgb: np.ndarray) -> np.ndarray:
    result = np.array(rgb, np.float32, order="C")
    if result.size:
        processor.applyRGB(result)
    return result
