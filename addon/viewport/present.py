"""Draw a rasterized frame over the view."""

from functools import cache

from gpu.types import GPUShader, GPUTexture

from .gpu_tools import SMOOTH_SAMPLE, Textures, build_shader, draw_state, screen_triangle
from .view_state import ViewState

# About what a mesh shows in Solid shading.
MESH_GREY = 0.6
# Blender shows its overlay through this pure power, and not through the sRGB curve.
OVERLAY_GAMMA = 2.2
_DEFINES = f"#define MESH_GREY {MESH_GREY}\n#define OVERLAY_GAMMA {OVERLAY_GAMMA}\n"
_VERTEX = """
void main() {
    place = vec2(0.5 + 0.5 * corner.x, 0.5 - 0.5 * corner.y);
    gl_Position = vec4(corner, 0.0, 1.0);
}
"""
_FRAGMENT = """
/* In pixel widths. Keeps a scanned floor in front of a grid or a plane that lies on it. */
#define DEPTH_BIAS 4.0

vec3 to_light(vec3 shown) {
    return pow(clamp(shown, 0.0, 1.0), vec3(OVERLAY_GAMMA));
}

void main() {
    ivec2 pixel = min(ivec2(place * extent), textureSize(colours, 0) - 1);
    vec4 splats = trim ? smooth_sample(place * extent) : colour_at(pixel);
    if (splats.a <= 0.0) discard;
    float mesh = texelFetch(mesh_depths, ivec2(place * vec2(textureSize(mesh_depths, 0))), 0).r;
    float depth = min(texelFetch(depths, pixel, 0).r, 1e30);
    float bias = DEPTH_BIAS * pixel_width * (depth_to_clip.w - depth * depth_to_clip.z);
    if (trim && depth - bias > mesh) discard;

    /* Splats blend in display values, but Blender blends this output in linear light, over a
     * picture that we cannot read. So give it the line that is exact for our best guess at that
     * picture, and for white. */
    vec3 shown_background = pow(background, vec3(1.0 / OVERLAY_GAMMA));
    vec3 under = mesh < 1e30 ? vec3(MESH_GREY) : min(shown_background, 0.98);
    float transmittance = 1.0 - splats.a;
    vec3 on_guess = to_light(splats.rgb + transmittance * under), guess = to_light(under);
    vec3 slopes = (to_light(splats.rgb + transmittance) - on_guess) / (1.0 - guess);
    /* One slope serves all channels, and may leave none of them negative. */
    vec3 most = on_guess / max(guess, vec3(1e-6));
    float slope = min(dot(slopes, vec3(1.0 / 3.0)), min(min(most.r, most.g), min(most.b, 1.0)));
    colour = vec4(on_guess - slope * guess, 1.0 - slope);

    /* Meshes have hidden their share already. This depth lets wires in front of the scan show. */
    depth = min(depth, mesh) - bias;
    vec2 clip = depth_to_clip.yw - depth * depth_to_clip.xz;
    gl_FragDepth = clamp(0.5 + 0.5 * clip.x / clip.y, 0.0, 1.0);
}
"""


def present(
    textures: Textures, step: int, mesh_depths: GPUTexture, view: ViewState, trim: bool, wires: bool
) -> None:
    """step: pixels of the view for each of the textures'.
    trim: hide splats behind meshes here, for a picture that was not drawn with these very depths.
    wires: let what is in the depth buffer show in front of the splats.
    """
    shader = _shader()
    shader.bind()
    textures.bind_to(shader)
    shader.uniform_sampler("mesh_depths", mesh_depths)
    shader.uniform_float("depth_to_clip", (*view.projection[2][2:], *view.projection[3][2:]))
    shader.uniform_float("background", view.background)
    shader.uniform_float("pixel_width", 1 / view.request.camera.fx)
    shader.uniform_float("extent", [side / step for side in view.size])
    shader.uniform_bool("trim", trim)
    depth_test = "LESS_EQUAL" if wires else "NONE"
    with draw_state(blend="ALPHA_PREMULT", depth_test=depth_test, depth_mask=False):
        screen_triangle(shader).draw(shader)


@cache
def _shader() -> GPUShader:
    constants = {"depth_to_clip": "VEC4", "background": "VEC3", "pixel_width": "FLOAT"}
    return build_shader(
        "present",
        _VERTEX,
        _DEFINES + SMOOTH_SAMPLE + _FRAGMENT,
        samplers=[*Textures._fields, "mesh_depths"],
        constants=constants | {"extent": "VEC2", "trim": "BOOL"},
        inputs={"corner": "VEC2"},
        varyings={"place": "VEC2"},
        outputs=["colour"],
    )
