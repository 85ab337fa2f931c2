"""The axes of other formats, and which way is up."""

import numpy as np

from ..host.errors import SplatError
from ..maths.quaternions import smallest_turn, snapped
from .bake import baked
from .splats import Splats
from .traits import USUAL_UP, Z_UP, Traits, Triple, triple

# What OpenGL, SPZ and USD have, and what glTF has. Each is a half turn from INRIA's.
Y_UP_AXES = "RUB"
GLTF_AXES = "LUF"
Z_UP_AXES = "RFU"
# What a user may say is up in a file.
NAMED_UPS: dict[str, Triple] = {
    "+X": (1.0, 0.0, 0.0),
    "-X": (-1.0, 0.0, 0.0),
    "+Y": (0.0, 1.0, 0.0),
    "-Y": USUAL_UP,
    "+Z": Z_UP,
    "-Z": (0.0, 0.0, -1.0),
}
_DIRECTIONS = {
    "R": (1, 0, 0),
    "L": (-1, 0, 0),
    "D": (0, 1, 0),
    "U": (0, -1, 0),
    "F": (0, 0, 1),
    "B": (0, 0, -1),
}
# A scan whose up leans less than this from -Z, in radians, is upside down.
_LEAST_LEAN = 1e-6


def to_inria(axes: str) -> np.ndarray:
    """[4, 4], from axes such as "RUB"."""
    turn = np.eye(4)
    turn[:3, :3] = np.array([_DIRECTIONS[letter] for letter in axes]).T
    return turn


def upright_turn(up: Triple) -> np.ndarray:
    """[4, 4]: the smallest turn that takes a scan's up to Blender's, +Z."""
    turn = np.eye(4)
    if tuple(up) == USUAL_UP:  # so that importing a scan does not wait for SciPy
        turn[:3, :3] = (1, 0, 0), (0, 0, 1), (0, -1, 0)
    elif up[2] < 0 and np.hypot(up[0], up[1]) < -_LEAST_LEAN * up[2]:
        # Any half turn about a level axis would do, but stored scans had this one.
        turn[:3, :3] = np.diag([1, -1, -1])
    elif tuple(up) != Z_UP:
        turn[:3, :3] = snapped(smallest_turn(up, Z_UP))
    return turn


def turned_up(splats: Splats, up: Triple) -> Splats:
    """The same scan, turned so that this is its up."""
    if splats.traits.up == up:
        return splats
    turn = upright_turn(up).T @ upright_turn(splats.traits.up)
    return baked(splats, turn).with_traits(up=up, place=splats.traits.place.turned(turn))


def with_named_up(splats: Splats, name: str | None) -> Splats:
    """name: the user's word on which of the file's own axes is up, or None to go by the file."""
    if name is None:
        return splats
    if name not in NAMED_UPS:
        raise SplatError(f"Up must be one of {', '.join(NAMED_UPS)}, and not {name!r}")
    source = splats.traits.source
    up = triple(to_inria(source.axes)[:3, :3] @ NAMED_UPS[name])
    return splats.with_traits(up=up, source=source._replace(says_up=True))


def assumed_up(traits: Traits) -> str | None:
    """The axis of the file that was taken to be up, if neither the file nor the user said."""
    if traits.source.says_up:
        return None
    in_file = triple(traits.up @ to_inria(traits.source.axes)[:3, :3])
    return next((name for name, up in NAMED_UPS.items() if up == in_file), None)


def up_for_ply(traits: Traits) -> Triple:
    """A PLY keeps its axes. Any other scan gets those that readers of a PLY expect."""
    if traits.source.format in {"", "ply", "compressed ply"}:
        return traits.up
    return Z_UP if traits.place.is_known else USUAL_UP
