"""For each pixel of a view's splats, the point of a skin whose light they take."""

from functools import cache
from typing import NamedTuple

from gpu.types import GPUShader, GPUTexture

from ...backend.model.lighting import Lighting
from ..common.types import untyped
from .gpu_tools import Textures, build_shader, drawing_into, screen_shader, screen_triangle
from .skins import PlacedSkin
from .view_state import ViewState

_FORMATS = ["RGBA32F", "RGBA16F", "RGBA16F"]

_SKIN_VERTEX = """
void main() {
    in_view = (to_view * vec4(position, 1.0)).xyz;
    mat3 axes = mat3(to_view);
    mat3 turn = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    facing = turn * normal * sign(determinant(axes));
    baked = shading;
    float w = depth_lens.z > 0.0 ? 1.0 : -in_view.z;
    gl_Position = vec4(in_view.xy * lens.xy + w * lens.zw,
                       in_view.z * depth_lens.x + depth_lens.y, w);
    gl_Position.y = -gl_Position.y;  /* so that the top row comes first */
}
"""
_SKIN_FRAGMENT = """
void main() {
    /* A crop opens the skin, which is dark inside. */
    vec3 ray = depth_lens.z > 0.0 ? vec3(0.0, 0.0, -1.0) : normalize(in_view);
    if (dot(normalize(facing), ray) > 0.2) discard;
    point = vec4(in_view, number);
    direction = vec4(normalize(facing), 0.0);
    float gain = exp(-evening * baked);
    share = vec4(own_shares.x, own_shares.yz * gain, own_shares.w);
}
"""
# For shaders that find a pixel's point from its depth. `place` runs from the top left corner.
UNPROJECT = """
vec3 point_at(vec2 place, float depth) {
    vec2 clip = vec2(2.0 * place.x - 1.0, 1.0 - 2.0 * place.y);
    return vec3((clip - lens.zw) * (depth_lens.z > 0.0 ? 1.0 : depth) / lens.xy, -depth);
}
"""
LENS_CONSTANTS = {"lens": "VEC4", "depth_lens": "VEC4"}
_MATCH = """
/* A skin never has quite the outline of its splats. This many places around a pixel are tried. */
#define TRIES (all_have_skins ? 48 : 8)
#define GOLDEN_ANGLE 2.39996
/* Splats farther from a skin than this share of their depth belong to a scan that has none. */
#define APART 0.1

void main() {
    ivec2 at = ivec2(place * extent);
    if (texelFetch(colours, at, 0).a <= 0.0) discard;
    float depth = min(texelFetch(depths, at, 0).r, 1e30);
    ivec2 size = textureSize(points, 0);
    for (int index = 0; index < TRIES; index++) {
        float angle = GOLDEN_ANGLE * float(index);
        vec2 offset = 0.5 * float(index) * vec2(cos(angle), sin(angle));
        at = clamp(ivec2(place * vec2(size) + offset), ivec2(0), size - 1);
        point = texelFetch(points, at, 0);
        if (point.w > 0.0 && (all_have_skins || abs(point.z + depth) < APART * abs(depth))) {
            direction = texelFetch(directions, at, 0);
            share = texelFetch(shares, at, 0);
            return;
        }
    }
    point = vec4(point_at(place, depth), 1.0);
    direction = vec4(0.0, 0.0, 1.0, 0.0);
    share = usual_shares;
}
"""


class Receivers(NamedTuple):
    """Of the view's size, top row first, and in its space."""

    points: GPUTexture  # and the skin's number, from 1
    directions: GPUTexture  # the normals
    shares: GPUTexture  # see _shares_of


def draw_skins(view: ViewState, skins: list[PlacedSkin]) -> Receivers:
    shader = _skin_shader()
    with drawing_into(view.size, _FORMATS, clear=0) as targets:
        shader.bind()
        set_lens(shader, view)
        for number, skin in enumerate(skins, 1):
            shader.uniform_float("to_view", untyped(view.view_matrix @ skin.matrix))
            shader.uniform_float("own_shares", _shares_of(skin.lighting))
            shader.uniform_float("evening", skin.lighting.evening)
            shader.uniform_float("number", number)
            skin.batch.draw(shader)
    return Receivers(*targets)


def under_splats(
    drawn: Receivers, splats: Textures, step: int, view: ViewState, skins: list[PlacedSkin]
) -> Receivers:
    """step: pixels of the view for each of the splats'."""
    all_have_skins = len(skins) == len(view.scans)
    lightings = {skin.lighting for skin in skins}
    usual = lightings.pop() if all_have_skins and len(lightings) == 1 else Lighting()
    shader = _match_shader()
    with drawing_into(view.size, _FORMATS, clear=0) as targets:
        shader.bind()
        set_lens(shader, view)
        splats.bind_to(shader)
        for name, texture in drawn._asdict().items():
            shader.uniform_sampler(name, texture)
        shader.uniform_float("extent", [side / step for side in view.size])
        shader.uniform_float("usual_shares", _shares_of(usual))
        shader.uniform_bool("all_have_skins", all_have_skins)
        screen_triangle(shader).draw(shader)
    return Receivers(*targets)


def set_lens(shader: GPUShader, view: ViewState) -> None:
    """The projection's few numbers. Its matrix would take half of a shader's room for them."""
    x, y, z, _ = untyped(view.projection)
    shader.uniform_float("lens", (x[0], y[1], x[3] - x[2], y[3] - y[2]))  # scale and shift
    shader.uniform_float("depth_lens", (z[2], z[3], view.request.camera.orthographic, 0))


def _shares_of(lighting: Lighting) -> tuple[float, ...]:
    """Of its captured light, of the lamps' and of the world's; and whether it catches shadows."""
    from_world = lighting.gained * (lighting.mode == "SCENE")
    return lighting.kept, lighting.gained, from_world, lighting.catches_shadows


@cache
def _skin_shader() -> GPUShader:
    return build_shader(
        "skins",
        _SKIN_VERTEX,
        _SKIN_FRAGMENT,
        constants={"to_view": "MAT4", "own_shares": "VEC4"}
        | LENS_CONSTANTS
        | {"evening": "FLOAT", "number": "FLOAT"},
        inputs={"position": "VEC3", "normal": "VEC3", "shading": "FLOAT"},
        varyings={"in_view": "VEC3", "facing": "VEC3", "baked": "FLOAT"},
        outputs=["point", "direction", "share"],
    )


@cache
def _match_shader() -> GPUShader:
    return screen_shader(
        "receivers",
        UNPROJECT + _MATCH,
        samplers=[*Textures._fields, *Receivers._fields],
        constants={"usual_shares": "VEC4"}
        | LENS_CONSTANTS
        | {"extent": "VEC2", "all_have_skins": "BOOL"},
        outputs=["point", "direction", "share"],
    )
