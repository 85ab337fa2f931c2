"""Draw a rasterized frame over the view."""

from functools import cache
from typing import Any, NamedTuple

import gpu
from gpu_extras.batch import batch_for_shader

from .gpu_tools import draw_state
from .view import View

_VERTEX = """
void main() {
    place = vec2(0.5 + 0.5 * corner.x, 0.5 - 0.5 * corner.y);
    gl_Position = vec4(corner, 0.0, 1.0);
}
"""
_FRAGMENT = """
/* About what a mesh shows in Solid shading. */
#define MESH_GREY 0.6
/* In pixel widths. Keeps a scanned floor in front of a grid that lies on it. */
#define WIRE_BIAS 4.0

vec3 decode_srgb(vec3 value) {
    value = min(value, vec3(1.0));
    vec3 curved = pow((value + 0.055) / 1.055, vec3(2.4));
    return mix(value / 12.92, curved, step(vec3(0.04045), value));
}

void main() {
    ivec2 pixel = ivec2(place * vec2(textureSize(colours, 0)));
    vec4 splats = texelFetch(colours, pixel, 0);
    if (splats.a <= 0.0) discard;
    float mesh = texelFetch(mesh_depths, ivec2(place * vec2(textureSize(mesh_depths, 0))), 0).r;

    /* Splats blend in display values, but Blender blends this output in linear light, over a
     * picture that we cannot read. So give it the line that is exact for our best guess at that
     * picture, and for white. */
    vec3 under = mesh < 1e30 ? vec3(MESH_GREY) : clamp(background, 0.0, 0.98);
    float clear = 1.0 - splats.a;
    vec3 on_guess = decode_srgb(splats.rgb + clear * under), guess = decode_srgb(under);
    vec3 slopes = (decode_srgb(splats.rgb + clear) - on_guess) / (1.0 - guess);
    /* One slope serves all channels, and may leave none of them negative. */
    vec3 most = on_guess / max(guess, vec3(1e-6));
    float slope = min(dot(slopes, vec3(1.0 / 3.0)), min(min(most.r, most.g), min(most.b, 1.0)));
    colour = vec4(on_guess - slope * guess, 1.0 - slope);

    /* Meshes have hidden their share already. This depth lets wires in front of the scan show. */
    float depth = min(texelFetch(depths, pixel, 0).r, mesh);
    float divisor = depth_to_clip.w - depth * depth_to_clip.z;
    depth -= WIRE_BIAS * pixel_width * divisor;
    vec2 clip = depth_to_clip.yw - depth * depth_to_clip.xz;
    gl_FragDepth = clamp(0.5 + 0.5 * clip.x / clip.y, 0.0, 1.0);
}
"""


class Textures(NamedTuple):
    colours: Any
    depths: Any
    mesh_depths: Any


def present(textures: Textures, view: View) -> None:
    shader, batch = _screen_triangle()
    shader.bind()
    for name, texture in textures._asdict().items():
        shader.uniform_sampler(name, texture)
    shader.uniform_float("depth_to_clip", (*view.projection[2][2:], *view.projection[3][2:]))
    shader.uniform_float("background", view.background)
    shader.uniform_float("pixel_width", 1 / view.subject.camera.fx)
    depth_test = "LESS_EQUAL" if view.has_wires else "NONE"
    with draw_state(blend="ALPHA_PREMULT", depth_test=depth_test, depth_mask=False):
        batch.draw(shader)


@cache
def _screen_triangle() -> tuple[Any, Any]:
    types: Any = gpu.types
    between = types.GPUStageInterfaceInfo("tilesplat_present")
    between.smooth("VEC2", "place")
    info = types.GPUShaderCreateInfo()
    for slot, name in enumerate(Textures._fields):
        info.sampler(slot, "FLOAT_2D", name)
    info.push_constant("VEC4", "depth_to_clip")
    info.push_constant("VEC3", "background")
    info.push_constant("FLOAT", "pixel_width")
    info.vertex_in(0, "VEC2", "corner")
    info.vertex_out(between)
    info.fragment_out(0, "VEC4", "colour")
    info.depth_write("ANY")
    info.vertex_source(_VERTEX)
    info.fragment_source(_FRAGMENT)
    shader = gpu.shader.create_from_info(info)
    return shader, batch_for_shader(shader, "TRIS", {"corner": [(-1, -1), (3, -1), (-1, 3)]})
