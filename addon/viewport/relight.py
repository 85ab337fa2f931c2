"""Lamps and shadows on a view's scans. It is a preview: direct light, and an even world."""

from functools import cache, lru_cache
from typing import Any

import gpu
import numpy as np
from gpu.types import GPUShader, GPUTexture

from ...backend.merge.inverse import KNEE
from ...backend.model.adjustments import luminance
from ..scan.colour import BRIGHTEST_CODE, TABLE_SIZE, ViewportLook
from .gpu_tools import (
    SMOOTH_SAMPLE,
    Textures,
    draw_state,
    drawing_into,
    screen_shader,
    screen_triangle,
)
from .lamp_light import LampLight, MappedLamp, light_of
from .receivers import Receivers, draw_skins, under_splats
from .shadow_maps import Caster, ShadowMap, space_of
from .skins import PlacedSkin
from .view_state import ViewLight, ViewState

# The brightest are shown, and the first of those with shadows. Each draws every caster again.
_MOST_LAMPS, _MOST_SHADOWS = 16, 4
# The scans' boxes leave out a little of them.
_MARGIN = 1.15

_SPLATS = f"""
#define SIZE {TABLE_SIZE}
const int TO_LIGHT = 0, TO_ALBEDO = 1, TO_DISPLAY = 2;

vec3 look_up(int table, vec3 colour) {{
    vec3 node = clamp(colour, 0.0, 1.0) * float(SIZE - 1);
    ivec3 low = min(ivec3(node), ivec3(SIZE - 2));
    vec3 result = vec3(0.0);
    for (int corner = 0; corner < 8; corner++) {{
        ivec3 at = low + (ivec3(corner >> 2, corner >> 1, corner) & 1);
        vec3 nearness = 1.0 - abs(node - vec3(at));
        vec3 value = texelFetch(tables, ivec2(at.y * SIZE + at.z, table * SIZE + at.x), 0).rgb;
        result += nearness.x * nearness.y * nearness.z * value;
    }}
    return result;
}}

vec3 displayed(vec3 light) {{
    return look_up(TO_DISPLAY, asinh(max(light, 0.0) / {KNEE}) / {BRIGHTEST_CODE});
}}

void main() {{
    vec4 splats = smooth_sample(place * extent);
    if (splats.a <= 0.0) discard;
    depth = texelFetch(depths, ivec2(place * extent), 0);
    ivec2 at = ivec2(place * vec2(textureSize(shares, 0)));
    vec4 share = texelFetch(shares, at, 0);
    vec2 brightness = texelFetch(shadows, at, 0).rg + ambient.a + 1e-4;
    vec3 own = splats.rgb / splats.a;
    /* About as a render darkens display values. */
    vec3 shadowed = own * pow(mix(1.0, brightness.g / brightness.r, share.a), 1.0 / 2.2);

    vec3 captured = look_up(TO_LIGHT, shadowed);
    vec3 gained = share.g * texelFetch(on_scans, at, 0).rgb + share.b * ambient.rgb;
    vec3 shown = displayed(share.r * captured + gained * look_up(TO_ALBEDO, own));
    /* What the way there and back has lost. */
    if (is_as_trained) shown += share.r * (shadowed - displayed(captured));
    colour = vec4(clamp(shown, 0.0, 1.0), 1.0) * splats.a;
}}
"""
_MESHES = """
void main() {
    vec2 size = vec2(textureSize(shadows, 0));
    vec2 brightness = texelFetch(shadows, ivec2(vec2(place.x, 1.0 - place.y) * size), 0).ba;
    colour = vec4(0.0, 0.0, 0.0, (brightness.x - brightness.y) / (brightness.x + ambient + 1e-4));
}
"""


class Relighter:
    """One view's. It draws again only what has changed."""

    def __init__(self) -> None:
        self._maps: list[ShadowMap] = []
        self._skins: tuple[object, Receivers] | None = None
        self._result: tuple[object, Textures, LampLight] | None = None

    def draw(
        self,
        splats: Textures,
        step: int,
        skins: list[PlacedSkin],
        mesh_depths: GPUTexture,
        view: ViewState,
    ) -> Textures:
        """Darkens the meshes in the active framebuffer, and returns the splats at the view's size.

        step: pixels of the view for each of the splats'.
        """
        light = view.light
        assert light
        seen = view.request.camera, skins
        if self._skins is None or self._skins[0] != seen:
            self._skins = seen, draw_skins(view, skins)
        inputs = seen, splats, mesh_depths, light
        if self._result is None or self._result[0] != inputs:
            receivers = under_splats(self._skins[1], splats, step, view, skins)
            lamp_light = light_of(self._mapped(light, skins), receivers, mesh_depths, view)
            self._result = inputs, _relit(splats, step, receivers, lamp_light, view), lamp_light
        _, relit, lamp_light = self._result
        if light.is_on_meshes and any(skin.lighting.casts_shadows for skin in skins):
            _shade_meshes(lamp_light, light)
        return relit

    def _mapped(self, light: ViewLight, skins: list[PlacedSkin]) -> list[MappedLamp]:
        corners = np.array([skin.box for skin in skins] or [(0,) * 6]).reshape(-1, 3)
        middle = (corners.min(axis=0) + corners.max(axis=0)) / 2
        radius = _MARGIN * float(np.linalg.norm(corners.max(axis=0) - middle)) or 1
        meshes = [Caster(*mesh) for mesh in light.casters]
        casting_skins = [
            Caster(skin.batch, skin.matrix, number)
            for number, skin in enumerate(skins, 1)
            if skin.lighting.casts_shadows
        ]
        lamps = sorted(light.lamps, key=lambda lamp: -abs(lamp.brightness_at(middle)))
        earlier = self._maps
        self._maps = []
        mapped = []
        for index, lamp in enumerate(lamps[:_MOST_LAMPS]):
            space = space_of(lamp, middle, radius)
            for casters in meshes, casting_skins:
                inputs = space, casters if lamp.has_shadows and index < _MOST_SHADOWS else []
                known = next((each for each in earlier if each.inputs == inputs), None)
                self._maps.append(known or ShadowMap(*inputs))
            mapped.append(MappedLamp(lamp, space, *self._maps[-2:]))
        return mapped


def _relit(
    splats: Textures, step: int, receivers: Receivers, lamp_light: LampLight, view: ViewState
) -> Textures:
    light = view.light
    assert light
    shader = _splats_shader()
    tables = _tables(light.look)
    with drawing_into(view.size, ["RGBA16F", "R32F"], clear=0) as targets:
        shader.bind()
        splats.bind_to(shader)
        for name, texture in lamp_light._asdict().items():
            shader.uniform_sampler(name, texture)
        shader.uniform_sampler("shares", receivers.shares)
        shader.uniform_sampler("tables", tables)
        shader.uniform_float("extent", [side / step for side in view.size])
        shader.uniform_float("ambient", (*light.ambient, luminance(light.ambient)))
        shader.uniform_bool("is_as_trained", light.look.changes_nothing)
        screen_triangle(shader).draw(shader)
    return Textures(*targets)


def _shade_meshes(lamp_light: LampLight, light: ViewLight) -> None:
    shader = _meshes_shader()
    shader.bind()
    shader.uniform_sampler("shadows", lamp_light.shadows)
    shader.uniform_float("ambient", luminance(light.ambient))
    with draw_state(blend="ALPHA_PREMULT", depth_test="NONE", depth_mask=False):
        screen_triangle(shader).draw(shader)


def _tables(look: ViewportLook) -> GPUTexture:
    types: Any = gpu.types
    rgba = _tables_as_rgba(look)
    data = types.Buffer("FLOAT", rgba.size, rgba.ravel())
    return types.GPUTexture((TABLE_SIZE**2, 3 * TABLE_SIZE), format="RGBA32F", data=data)


@lru_cache(maxsize=2)
def _tables_as_rgba(look: ViewportLook) -> np.ndarray:
    return np.pad(np.concatenate(look.tables_for_relighting(), dtype=np.float32), [(0, 0), (0, 1)])


@cache
def _splats_shader() -> GPUShader:
    return screen_shader(
        "relight",
        SMOOTH_SAMPLE + _SPLATS,
        samplers=[*Textures._fields, *LampLight._fields, "shares", "tables"],
        constants={"ambient": "VEC4", "extent": "VEC2", "is_as_trained": "BOOL"},
        outputs=["colour", "depth"],
    )


@cache
def _meshes_shader() -> GPUShader:
    return screen_shader(
        "shade_meshes",
        _MESHES,
        samplers=["shadows"],
        constants={"ambient": "FLOAT"},
        outputs=["colour"],
    )
