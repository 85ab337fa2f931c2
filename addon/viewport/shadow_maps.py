"""How far a lamp's light gets in each direction, before a mesh or a scan's skin stops it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import gpu
import numpy as np
from gpu.types import GPUBatch, GPUShader, GPUTexture
from mathutils import Matrix, Vector

from ...backend.model.lamps import Lamp
from ..common.types import untyped
from .gpu_tools import build_shader, drawing_into

# In texels: the side of a sun's map, and of each of the six faces of another lamp's, in a row.
_SUN_SIDE, _FACE_SIDE = 2048, 768
# A caster counts within this many times the scans' size, and beyond that small share of it.
_FARTHEST, _NEAREST = 500, 1e-3
_NOTHING = 1e30

_VERTEX = """
void main() {
    in_lamp = (to_lamp * vec4(position, 1.0)).xyz;
    gl_Position = vec4(in_lamp, 1.0);
    if (face >= 0) {
        vec3 turned = on_face(in_lamp, face);
        gl_Position = vec4(turned.xy, turned.z - 2.0 * nearest, turned.z);
    } else {
        gl_Position.z /= FARTHEST;
    }
}
"""
_FRAGMENT = "void main() { caster = vec4(face < 0 ? in_lamp.z : length(in_lamp), number, 0, 0); }"
_SHARED = f"""
#define FARTHEST {_FARTHEST}.0

/* In the axes of one of a cube's faces, which looks along Z. */
vec3 on_face(vec3 point, int face) {{
    vec3 turned = face < 2 ? point.yzx : face < 4 ? point.zxy : point;
    return face % 2 == 0 ? turned : -turned;
}}
"""
# For a shader that reads a map.
READ_SHADOWS = (
    _SHARED
    + """
/* The share of the light that passes all casters but the one with that number. The point and its
 * normal are in the map's space. */
float unshadowed(sampler2D map, vec3 point, vec3 normal, bool is_sun, float spared) {
    int side = textureSize(map, 0).y;
    float texel = 2.0 / float(side) * (is_sun ? 1.0 : length(point));
    point += 2.0 * texel * normal;
    vec2 place = point.xy;
    int face = 0;
    if (is_sun && max(abs(place.x), abs(place.y)) > 1.0) return 1.0;
    if (!is_sun) {
        vec3 sizes = abs(point);
        int axis = sizes.x > max(sizes.y, sizes.z) ? 0 : sizes.y > sizes.z ? 1 : 2;
        face = 2 * axis + int(point[axis] < 0.0);
        vec3 turned = on_face(point, face);
        place = turned.xy / turned.z;
    }
    place = (0.5 + 0.5 * place) * float(side);
    float reach = (is_sun ? point.z : length(point)) - texel;
    float passed = 0.0, total = 0.0;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            ivec2 at = ivec2(floor(place)) + ivec2(x, y);
            vec2 nearness = 1.5 - abs(vec2(at) + 0.5 - place);
            vec2 caster = texelFetch(map, clamp(at, 0, side - 1) + ivec2(face * side, 0), 0).rg;
            total += nearness.x * nearness.y;
            passed += nearness.x * nearness.y * float(caster.r > reach || caster.g == spared);
        }
    }
    return passed / total;
}
"""
)


class Caster(NamedTuple):
    batch: GPUBatch
    matrix: Matrix
    number: int = 0


class LampSpace(NamedTuple):
    """The lamp shines along Z. A sun's runs from -1 to 1 across the scans; a bulb is at 0."""

    from_world: Matrix
    is_sun: bool
    nearest: float


def space_of(lamp: Lamp, middle: np.ndarray, radius: float) -> LampSpace:
    """middle [3] and radius: of a ball around the scans."""
    is_sun = lamp.kind == "SUN"
    origin, unit = (middle.tolist(), radius) if is_sun else (lamp.position, 1)
    turn = Vector(lamp.direction).to_track_quat("Z", "Y")
    to_world = Matrix.LocRotScale(origin, untyped(turn), (unit,) * 3)
    return LampSpace(to_world.inverted_safe(), is_sun, _NEAREST * radius)


class ShadowMap:
    """Each texel has the distance and the number of its nearest caster."""

    def __init__(self, space: LampSpace, casters: Sequence[Caster]) -> None:
        self.inputs = space, casters
        side = (_SUN_SIDE if space.is_sun else _FACE_SIDE) if casters else 1
        faces = [-1] if space.is_sun else range(6)
        shader = _shader()
        with drawing_into((side * len(faces), side), ["RG32F"], clear=_NOTHING) as (texture,):
            self.texture: GPUTexture = texture
            shader.bind()
            shader.uniform_float("nearest", space.nearest)
            for face in faces:
                untyped(gpu.state).viewport_set(side * max(face, 0), 0, side, side)
                shader.uniform_int("face", face)
                for batch, matrix, number in casters:
                    shader.uniform_float("to_lamp", untyped(space.from_world @ matrix))
                    shader.uniform_float("number", number)
                    batch.draw(shader)


@cache
def _shader() -> GPUShader:
    return build_shader(
        "shadow_map",
        _SHARED + _VERTEX,
        _FRAGMENT,
        constants={"to_lamp": "MAT4", "face": "INT", "nearest": "FLOAT", "number": "FLOAT"},
        inputs={"position": "VEC3"},
        varyings={"in_lamp": "VEC3"},
        outputs=["caster"],
    )
