"""Small helpers for Blender's gpu module."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, NamedTuple

import gpu
import numpy as np
from gpu.types import GPUBatch, GPUShader, GPUTexture
from gpu_extras.batch import batch_for_shader

# Written out, because not every GPU filters textures of 32-bit floats.
SMOOTH_SAMPLE = """
vec4 colour_at(ivec2 at) {
    return texelFetch(colours, clamp(at, ivec2(0), textureSize(colours, 0) - 1), 0);
}

vec4 smooth_sample(vec2 place) {
    ivec2 at = ivec2(floor(place - 0.5));
    vec2 share = fract(place - 0.5);
    vec4 upper = mix(colour_at(at), colour_at(at + ivec2(1, 0)), share.x);
    vec4 lower = mix(colour_at(at + ivec2(0, 1)), colour_at(at + ivec2(1, 1)), share.x);
    return mix(upper, lower, share.y);
}
"""
_SCREEN_VERTEX = """
void main() {
    place = 0.5 + 0.5 * corner;
    gl_Position = vec4(corner, 0.0, 1.0);
}
"""


class Textures(NamedTuple):
    """A picture of splats on the GPU, top row first."""

    colours: GPUTexture
    depths: GPUTexture

    def bind_to(self, shader: GPUShader) -> None:
        for name, texture in self._asdict().items():
            shader.uniform_sampler(name, texture)


@contextmanager
def draw_state(**states: object) -> Iterator[None]:
    """Set gpu.state for a while. Other add-ons draw after us, and expect it as it was."""
    before = {name: getattr(gpu.state, f"{name}_get")() for name in states}
    try:
        for name, value in states.items():
            getattr(gpu.state, f"{name}_set")(value)
        yield
    finally:
        for name, value in before.items():
            getattr(gpu.state, f"{name}_set")(value)


@contextmanager
def drawing_into(
    size: tuple[int, int], formats: list[str], clear: float
) -> Iterator[list[GPUTexture]]:
    """Draw into new textures, the nearest fragment winning."""
    types: Any = gpu.types
    textures = [types.GPUTexture(size, format=name) for name in formats]
    z_buffer = types.GPUTexture(size, format="DEPTH_COMPONENT32F")
    target = types.GPUFrameBuffer(depth_slot=z_buffer, color_slots=textures)
    with target.bind(), draw_state(blend="NONE", depth_test="LESS_EQUAL", depth_mask=True):
        target.clear(color=(clear,) * 4, depth=1.0)
        yield textures


def build_shader(
    name: str,
    vertex: str,
    fragment: str,
    *,
    samplers: Sequence[str] = (),
    constants: dict[str, str],
    inputs: dict[str, str],
    varyings: dict[str, str],
    outputs: Sequence[str],
) -> GPUShader:
    """The dictionaries give each name's type. Outputs are vec4."""
    types: Any = gpu.types
    info = types.GPUShaderCreateInfo()
    stages = types.GPUStageInterfaceInfo(f"tilesplat_{name}")
    for slot, sampler in enumerate(samplers):
        info.sampler(slot, "FLOAT_2D", sampler)
    for constant, kind in constants.items():
        info.push_constant(kind, constant)
    for slot, (attribute, kind) in enumerate(inputs.items()):
        info.vertex_in(slot, kind, attribute)
    for varying, kind in varyings.items():
        stages.smooth(kind, varying)
    info.vertex_out(stages)
    for slot, output in enumerate(outputs):
        info.fragment_out(slot, "VEC4", output)
    if "gl_FragDepth" in fragment:
        info.depth_write("ANY")
    info.vertex_source(vertex)
    info.fragment_source(fragment)
    return gpu.shader.create_from_info(info)


def screen_shader(
    name: str,
    fragment: str,
    *,
    samplers: Sequence[str],
    constants: dict[str, str],
    outputs: Sequence[str],
) -> GPUShader:
    """For screen_triangle(). The fragment's `place` runs from 0 to 1, from the first texel."""
    return build_shader(
        name,
        _SCREEN_VERTEX,
        fragment,
        samplers=samplers,
        constants=constants,
        inputs={"corner": "VEC2"},
        varyings={"place": "VEC2"},
        outputs=outputs,
    )


def triangle_batch(triangles: np.ndarray, **attributes: np.ndarray) -> GPUBatch:
    """triangles: [F, 3] int32. attributes: each [V, n] float32."""
    types: Any = gpu.types
    layout = types.GPUVertFormat()
    for name, values in attributes.items():
        layout.attr_add(id=name, comp_type="F32", len=values.shape[1], fetch_mode="FLOAT")
    vertices = types.GPUVertBuf(layout, len(attributes["position"]))
    for name, values in attributes.items():
        vertices.attr_fill(name, values)
    indices = types.GPUIndexBuf(type="TRIS", seq=triangles)
    return types.GPUBatch(type="TRIS", buf=vertices, elem=indices)


@cache
def screen_triangle(shader: GPUShader) -> GPUBatch:
    """A batch that covers the target, for a shader whose input is `corner`."""
    return batch_for_shader(shader, "TRIS", {"corner": [(-1, -1), (3, -1), (-1, 3)]})
