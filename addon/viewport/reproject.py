"""Move a late picture to where its splats are now, so that they do not swim against the meshes.

The picture is drawn as a grid of small squares, each corner at the splats' depth there.
"""

from functools import cache

import numpy as np
from gpu.types import GPUBatch, GPUShader
from gpu_extras.batch import batch_for_shader
from mathutils import Matrix

from ...backend.model.camera import FLIP_Y_AND_Z
from ...backend.preview import PreviewPicture
from ..common.types import untyped
from .gpu_tools import SMOOTH_SAMPLE, Textures, build_shader, drawing_into
from .view_state import ViewState

# A square's side, in pixels of the view. Smaller ones follow edges better, and cost more triangles.
_SQUARE = 12

_VERTEX = """
void main() {
    ivec2 size = textureSize(colours, 0);
    int across = (size.x + square - 1) / square;
    vec2 pixel = (vec2(gl_InstanceID % across, gl_InstanceID / across) + corner) * float(square);

    /* A corner just outside the scan borrows a depth, so that the edge's squares stay whole. */
    float depth = usual_depth, best = 0.0;
    for (int y = -2; y <= 2; y++) {
        for (int x = -2; x <= 2; x++) {
            ivec2 at = clamp(ivec2(pixel) + ivec2(x, y) * square / 2, ivec2(0), size - 1);
            float weight = texelFetch(colours, at, 0).a / float(1 + x * x + y * y);
            if (weight > best) {
                best = weight;
                depth = texelFetch(depths, at, 0).r;
            }
        }
    }
    /* Divided for each fragment, so that the picture lies on the square as it was projected. */
    source = vec3(pixel, 1.0) * (orthographic ? 1.0 : depth);
    vec4 point = vec4(source.xy, depth, 1.0);
    view_depth = dot(to_depth, point);
    gl_Position = to_clip * point;
}
"""
_FRAGMENT = """
void main() {
    colour = smooth_sample(source.xy / source.z);
    if (colour.a <= 0.0) discard;
    depth = vec4(view_depth);
}
"""


def reproject(textures: Textures, picture: PreviewPicture, view: ViewState) -> Textures:
    """The result has the view's own size."""
    to_view = picture.to_view_of(view.request)
    top_row_first = np.diag([1, -1, 1, 1]) @ np.array(view.projection)
    square = max(_SQUARE // picture.quality.step, 1)
    camera = picture.camera
    to_clip = Matrix((top_row_first @ FLIP_Y_AND_Z @ to_view).tolist())
    shader, batch = _grid()
    with drawing_into(view.size, ["RGBA16F", "R32F"], clear=0) as targets:
        shader.bind()
        textures.bind_to(shader)
        shader.uniform_float("to_clip", untyped(to_clip))
        shader.uniform_float("to_depth", to_view[2].tolist())
        shader.uniform_float("usual_depth", picture.usual_depth)
        shader.uniform_int("square", square)
        shader.uniform_bool("orthographic", camera.orthographic)
        squares = -(-camera.width // square) * -(-camera.height // square)
        batch.draw_instanced(shader, instance_count=squares)
    return Textures(*targets)


@cache
def _grid() -> tuple[GPUShader, GPUBatch]:
    shader = build_shader(
        "reproject",
        _VERTEX,
        SMOOTH_SAMPLE + _FRAGMENT,
        samplers=Textures._fields,
        constants={
            "to_clip": "MAT4",
            "to_depth": "VEC4",
            "usual_depth": "FLOAT",
            "square": "INT",
            "orthographic": "BOOL",
        },
        inputs={"corner": "VEC2"},
        varyings={"source": "VEC3", "view_depth": "FLOAT"},
        outputs=["colour", "depth"],
    )
    return shader, batch_for_shader(
        shader, "TRI_STRIP", {"corner": [(0, 0), (1, 0), (0, 1), (1, 1)]}
    )
