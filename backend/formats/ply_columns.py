"""What each property of a Gaussian PLY means, in any of its dialects."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from ..host.errors import SplatError
from .coding import MAX_REST, REST_COUNTS

POSITION = ["x", "y", "z"]
NORMALS = ["nx", "ny", "nz"]
SCALE = ["scale_0", "scale_1", "scale_2"]
ROTATION = ["rot_0", "rot_1", "rot_2", "rot_3"]
DC = ["f_dc_0", "f_dc_1", "f_dc_2"]
TRAINING_PIXEL = ["training_pixel_size", "training_pixel_angle"]
_RGB = ["red", "green", "blue"]
_OWN = {*POSITION, *NORMALS, *SCALE, *ROTATION, *DC, "opacity", "opacity_linear", "filter_3D"}
_OWN |= set(TRAINING_PIXEL)
# CloudCompare puts these before the names of properties that it does not know.
_PREFIX = re.compile(r"^(scalar_scal_|scalar_|scal_)")
# Only 4D trainers write these: how long a splat lasts, and the terms of its path and its spin.
_OF_4D = re.compile(
    r"trbf_(center|scale)|t_(scale|sigma)|(scale|scaling)_t|scale_3|motion_(xyz_)?\d+(_\d+)?"
    r"|rot(ation)?_r_\d|xyz_disp_\d"
)
# A time alone is a laser scanner's stamp. With a speed or a duration, it is a 4D scan's.
_TIME = re.compile(r"t|ts|time|times|timestamp|t_(mu|center|centre)")
_CHANGE = re.compile(r"v_?[xyz]|(vel|velocity|motion)_?[xyz0-2]|duration|dt|life(time|span)")


class Columns(NamedTuple):
    fields: dict[str, list[str]]  # the file's names for each part of a splat
    rest: int  # the file's number of SH coefficients after the first
    has_rgb: bool  # its base colour is red, green and blue, and no coefficient
    others: list[str]  # the properties that are no part of a splat


def has_shapes(names: Iterable[str]) -> bool:
    return any(_bare(name) in SCALE + ROTATION for name in names)


def has_a_meaning(name: str, beside: Collection[str]) -> bool:
    """Whether a reader would take it for more than a splat's other data."""
    bare = _bare(name)
    if _CHANGE.fullmatch(bare) and any(_TIME.fullmatch(_bare(other)) for other in beside):
        return True
    return bare in _OWN or bare.startswith("f_rest_") or bool(_OF_4D.fullmatch(bare))


def columns_of(names: Collection[str]) -> Columns:
    """Refuses what is not a still splat scan."""
    actual = {_bare(name): name for name in names}
    if not has_shapes(actual):
        raise SplatError("this is a plain point cloud, not a splat scan: its points have no shapes")
    found = {name for name in actual if name.startswith("f_rest_")}
    if moving := [
        n for n in actual if n not in _OWN and n not in found and has_a_meaning(n, names)
    ]:
        raise SplatError(
            f"this is a 4D scan, whose splats move or fade with time ({', '.join(moving[:3])}). "
            "As a still it would look wrong. Export single frames from its trainer"
        )
    rest = len(found) // 3
    # Coefficient by coefficient, with RGB innermost. The file has all of red's first.
    rest_names = [
        f"f_rest_{channel * rest + index}" for index in range(rest) for channel in range(3)
    ]
    if rest not in REST_COUNTS or found != set(rest_names):
        raise SplatError(f"its {len(found)} f_rest properties are no SH of any degree")
    has_rgb = "red" in actual and DC[0] not in actual
    base = _RGB if has_rgb else DC
    fields = {
        "positions": POSITION,
        "sh": base + rest_names[: 3 * MAX_REST],
        "scales": SCALE if SCALE[2] in actual else SCALE[:2],
        "rotations": ROTATION,
    }
    fields |= (
        {"linear": ["opacity_linear"]} if "opacity_linear" in actual else {"logit": ["opacity"]}
    )
    fields |= {"filter": ["filter_3D"]} if "filter_3D" in actual else {}
    fields |= {"normals": NORMALS} if actual.keys() >= set(NORMALS) else {}
    fields |= {"training": TRAINING_PIXEL} if actual.keys() >= set(TRAINING_PIXEL) else {}
    if missing := [name for group in fields.values() for name in group if name not in actual]:
        raise SplatError(f"its splats lack the properties {', '.join(missing)}")
    # Of the two opacities, the one that is not read says the same.
    used = {"opacity", *found, *(name for group in fields.values() for name in group)}
    taken = {actual[name] for name in used if name in actual}
    return Columns(
        {field: [actual[name] for name in group] for field, group in fields.items()},
        rest,
        has_rgb,
        [name for name in names if name not in taken],
    )


def _bare(name: str) -> str:
    bare = _PREFIX.sub("", name)
    return "nx" if bare == "nxx" else bare  # a slip that several trainers copied
