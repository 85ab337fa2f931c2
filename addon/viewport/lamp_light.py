"""Add up the lamps' light on a view's scans, and on its meshes for the shadows that scans cast."""

from functools import cache
from typing import NamedTuple

from gpu.types import GPUShader, GPUTexture

from ...backend.model.adjustments import LUMINANCE
from ...backend.model.lamps import Lamp
from ..common.types import untyped
from .gpu_tools import draw_state, drawing_into, screen_shader, screen_triangle
from .receivers import LENS_CONSTANTS, UNPROJECT, Receivers, set_lens
from .shadow_maps import READ_SHADOWS, LampSpace, ShadowMap
from .view_state import ViewState

_KINDS = "SUN", "POINT", "SPOT", "AREA"
_FRAGMENT = f"""
/* The kind shares a constant with the cone, since some cards have room for no more. */
#define IS(KIND) (int(cone.z) == KIND)
{"".join(f"const int {kind} = {index};" for index, kind in enumerate(_KINDS))}
const vec3 LUMINANCE = vec3{tuple(LUMINANCE.tolist())};
/* No caster has this number. */
#define NOBODY -1.0

/* The point and its normal are in the lamp's space. */
float strength_at(vec3 point, vec3 normal) {{
    if (IS(SUN)) return max(-normal.z, 0.0);
    vec3 away = normalize(point);
    float strength = max(-dot(away, normal), 0.0) / max(dot(point, point), light.a * light.a);
    if (IS(SPOT)) strength *= smoothstep(cone.x, cone.y + 1e-5, away.z);
    return IS(AREA) ? strength * max(away.z, 0.0) : strength;
}}

vec3 mesh_point(ivec2 at) {{
    ivec2 size = textureSize(mesh_depths, 0);
    float depth = texelFetch(mesh_depths, clamp(at, ivec2(0), size - 1), 0).r;
    return point_at((vec2(at) + 0.5) / vec2(size), min(depth, 1e15));
}}

/* To the neighbour on the same face. */
vec3 mesh_step(ivec2 at, ivec2 side) {{
    vec3 after = mesh_point(at + side) - mesh_point(at);
    vec3 before = mesh_point(at) - mesh_point(at - side);
    return abs(after.z) < abs(before.z) ? after : before;
}}

void main() {{
    on_scans = shadows = vec4(0.0);
    float brightness = dot(light.rgb, LUMINANCE);
    ivec2 at = ivec2(place * vec2(textureSize(points, 0)));
    vec4 receiver = texelFetch(points, at, 0);
    if (receiver.w > 0.0) {{
        vec3 point = (to_lamp * vec4(receiver.xyz, 1.0)).xyz;
        vec3 normal = normalize(mat3(to_lamp) * texelFetch(directions, at, 0).xyz);
        float open = strength_at(point, normal);
        float left = open * unshadowed(mesh_map, point, normal, IS(SUN), NOBODY);
        on_scans.rgb = light.rgb * left * unshadowed(skin_map, point, normal, IS(SUN), NOBODY);
        shadows.r = brightness * open;
        shadows.g = brightness * left * unshadowed(skin_map, point, normal, IS(SUN), receiver.w);
    }}
    at = ivec2(place * vec2(textureSize(mesh_depths, 0)));
    if (texelFetch(mesh_depths, at, 0).r < 1e30) {{
        vec3 point = (to_lamp * vec4(mesh_point(at), 1.0)).xyz;
        vec3 normal = cross(mesh_step(at, ivec2(0, 1)), mesh_step(at, ivec2(1, 0)));
        normal = normalize(mat3(to_lamp) * normal + 1e-20);
        shadows.b = brightness * strength_at(point, normal);
        shadows.b *= unshadowed(mesh_map, point, normal, IS(SUN), NOBODY);
        shadows.a = shadows.b * unshadowed(skin_map, point, normal, IS(SUN), NOBODY);
    }}
}}
"""


class MappedLamp(NamedTuple):
    lamp: Lamp
    space: LampSpace
    mesh_map: ShadowMap
    skin_map: ShadowMap


class LampLight(NamedTuple):
    """Of the view's size, top row first."""

    on_scans: GPUTexture  # on a white surface
    # Brightnesses. On scans: with no shadows, and with those of all else. On meshes: without the
    # scans' shadows, and with them.
    shadows: GPUTexture


def light_of(
    lamps: list[MappedLamp], receivers: Receivers, mesh_depths: GPUTexture, view: ViewState
) -> LampLight:
    shader = _shader()
    from_view = view.view_matrix.inverted_safe()
    with (
        drawing_into(view.size, ["RGBA16F"] * 2, clear=0) as targets,
        draw_state(blend="ADDITIVE_PREMULT", depth_test="NONE"),
    ):
        shader.bind()
        set_lens(shader, view)
        shader.uniform_sampler("points", receivers.points)
        shader.uniform_sampler("directions", receivers.directions)
        shader.uniform_sampler("mesh_depths", mesh_depths)
        for lamp, space, mesh_map, skin_map in lamps:
            shader.uniform_sampler("mesh_map", mesh_map.texture)
            shader.uniform_sampler("skin_map", skin_map.texture)
            shader.uniform_float("to_lamp", untyped(space.from_world @ from_view))
            shader.uniform_float("light", (*lamp.light, lamp.size))
            shader.uniform_float("cone", (*lamp.cone, _KINDS.index(lamp.kind), 0))
            screen_triangle(shader).draw(shader)
    return LampLight(*targets)


@cache
def _shader() -> GPUShader:
    constants = {"to_lamp": "MAT4", "light": "VEC4", "cone": "VEC4"}
    return screen_shader(
        "lamp_light",
        UNPROJECT + READ_SHADOWS + _FRAGMENT,
        samplers=["points", "directions", "mesh_depths", "mesh_map", "skin_map"],
        constants=constants | LENS_CONSTANTS,
        outputs=list(LampLight._fields),
    )
