"""The helper scene's passes, and how our engine fills them."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import bpy
from bpy.types import Image, RenderEngine, ViewLayer

from ..common.types import untyped

if TYPE_CHECKING:
    import numpy as np

# The helper's pass that exists only once our engine has given it a picture.
MERGED_PASS = "Merged"
# On each of the helper's view layers: the channels of each pass besides Combined.
_PASSES_KEY = "tilesplat_passes"


def render_result() -> Image | None:
    return next((image for image in bpy.data.images if image.type == "RENDER_RESULT"), None)


def passes_of(helper_layer: ViewLayer) -> dict[str, str]:
    return dict(untyped(helper_layer).get(_PASSES_KEY, {}))


def add_passes(helper_layer: ViewLayer, channels: Mapping[str, str]) -> None:
    untyped(helper_layer)[_PASSES_KEY] = passes_of(helper_layer) | dict(channels)
    helper_layer.update_render_passes()


def pass_switches(owner: bpy.types.bpy_struct) -> list[str]:
    """The properties that turn passes on. owner: a view layer, or an engine's settings for one."""
    prefixes = "use_pass_", "denoising_store_passes"
    properties = untyped(owner).bl_rna.properties
    names = [each.identifier for each in properties if not each.is_readonly]
    return [name for name in names if name.startswith(prefixes)]


def write_rows(
    engine: RenderEngine, layer: str, view: str, bottom: int, passes: Mapping[str, "np.ndarray"]
) -> None:
    """passes: each [h, w, ...], top row first. bottom: how many rows of the picture lie below."""
    height, width, _ = passes["Combined"].shape
    result = engine.begin_result(0, bottom, width, height, layer=layer, view=view)
    for name, pixels in passes.items():
        rows = pixels[::-1].astype("float32", order="C")
        result.layers[0].passes[name].rect.foreach_set(untyped(rows.ravel()))
    engine.end_result(result)
