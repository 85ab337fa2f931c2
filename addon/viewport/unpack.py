"""Upload a packed picture, and unpack it on the GPU. backend/raster/display.py has the packing."""

from functools import cache
from typing import Any

import gpu
import numpy as np
from gpu.types import GPUShader

from ...backend.raster.display import CHANNEL_BITS, CHANNEL_MAX, RGB_TOP_BIT
from .gpu_tools import Textures, drawing_into, screen_shader, screen_triangle

_FRAGMENT = f"""
void main() {{
    ivec2 pixel = ivec2(place * vec2(textureSize(pixels, 0)));
    uvec2 words = floatBitsToUint(texelFetch(pixels, pixel, 0).rg);
    uint rgb = (words.x & {RGB_TOP_BIT - 1}u) | ((words.x >> 2u) & {RGB_TOP_BIT}u);
    uvec4 channels = uvec4(rgb, rgb >> {CHANNEL_BITS}u, rgb >> {2 * CHANNEL_BITS}u, words.y);
    colour = vec4(channels & uvec4({CHANNEL_MAX}u)) / {CHANNEL_MAX}.0;
    depth = vec4(uintBitsToFloat(words.y & ~{CHANNEL_MAX}u));
}}
"""


def unpack(pixels: np.ndarray) -> Textures:
    """pixels: [H, W, 2] float32, contiguous."""
    types: Any = gpu.types
    height, width, _ = pixels.shape
    data = types.Buffer("FLOAT", pixels.size, pixels.ravel())  # over the array's own memory
    packed = types.GPUTexture((width, height), format="RG32F", data=data)
    shader = _shader()
    with drawing_into((width, height), ["RGBA16F", "R32F"], clear=0) as targets:
        shader.bind()
        shader.uniform_sampler("pixels", packed)
        screen_triangle(shader).draw(shader)
    return Textures(*targets)


@cache
def _shader() -> GPUShader:
    return screen_shader(
        "unpack",
        _FRAGMENT,
        samplers=["pixels"],
        constants={},
        outputs=["colour", "depth"],
    )
