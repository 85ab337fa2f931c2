"""A file's comments. Some of a PLY's state the scan's traits, and any other is carried along."""

import re
from collections.abc import Iterable

import numpy as np

from ..host.errors import SplatError
from ..model.training_pixel import training_pixel_from
from ..model.traits import USUAL_UP, Z_UP, ZERO, Traits, Triple

# Brush means -Y by "y", and Nerfstudio +Z by "z".
_NAMED_UPS: dict[str, Triple] = {"x": (1.0, 0.0, 0.0), "y": USUAL_UP, "z": Z_UP}
# For each kind of statement, its form. The group is its value.
_STATEMENTS = {
    "antialiased": r"(?:splatrendermode:|postshot\.anti_aliasing\s*=)\s*(\w+)",
    "training_pixel": r"training pixel:\s*([\d.e+-]+\s+[\d.e+-]+)",
    "up": r"vertical axis:\s*(.*)",
    "epsg": r"epsg[\s:=]+(?:epsg:)?(\d\S*)",
    **{f"offset{axis}": rf"offset{axis}(?:[\s:=]+|$)(.*)" for axis in "xyz"},
}
_OFFSETS = "offsetx", "offsety", "offsetz"
# Far beyond any map. Numbers that are larger still would overflow later on.
_MAX_OFFSET = 1e15


def traits_from(comments: Iterable[str]) -> Traits:
    """Of several statements of a kind, the last wins."""
    traits = Traits(comments=tuple(comments))
    stated = dict(filter(None, map(_statement, traits.comments)))
    offset = tuple(_offset(name, stated.get(name, "0")) for name in _OFFSETS)
    up = _up_from(stated.get("up", "")) or (Z_UP if "epsg" in stated else None)
    return traits._replace(
        antialiased=stated.get("antialiased") in {"mip", "1"},
        training_pixel=training_pixel_from(stated.get("training_pixel", "").split()),
        up=up or USUAL_UP,
        place=traits.place._replace(offset=offset, epsg=stated.get("epsg", "")),
        source=traits.source._replace(says_up=up is not None),
    )


def plain_comments(traits: Traits) -> list[str]:
    """Without the statements, for a format that has its own words for those."""
    return [comment for comment in traits.comments if not _statement(comment)]


def ply_comments(traits: Traits) -> list[str]:
    """Lines that traits_from() reads as these traits. A comment stays for as long as it is true."""
    lines = [line for comment in traits.comments for line in comment.splitlines() or [""]]
    stated = _statements_of(traits)
    kept = [line for line in lines if _agrees(line, traits)]
    kinds = {kind for kind, _ in filter(None, map(_statement, kept))}
    return [*(line for kind, line in stated.items() if kind not in kinds), *kept]


def texts_in(value: object) -> tuple[str, ...]:
    """The comments in a value of a JSON or a USD file, which may be anything."""
    items = value if isinstance(value, list) else [value]
    return tuple(item for item in items if isinstance(item, str) and item)


def _statements_of(traits: Traits) -> dict[str, str]:
    """By kind, those that a PLY needs."""
    place = traits.place
    lines = {"antialiased": "SplatRenderMode: mip"} if traits.antialiased else {}
    if pixel := traits.training_pixel:
        lines["training_pixel"] = f"Training pixel: {pixel.size:.9g} {pixel.angle:.9g}"
    # For map coordinates with no code, a reader has to guess.
    implied_up = Z_UP if place.epsg else None if place.is_known else USUAL_UP
    if traits.up != implied_up:
        names = {up: name for name, up in _NAMED_UPS.items()}
        lines["up"] = f"Vertical axis: {names.get(traits.up) or ' '.join(map(str, traits.up))}"
    if place.epsg:
        lines["epsg"] = f"epsg {place.epsg}"
    if place.offset != ZERO:
        lines |= {name: f"{name} {n!r}" for name, n in zip(_OFFSETS, place.offset, strict=True)}
    return lines


def _agrees(line: str, traits: Traits) -> bool:
    kind, _ = _statement(line) or ("", "")
    try:
        said = traits_from([line])
    except SplatError:
        return False
    if kind in _OFFSETS:
        axis = _OFFSETS.index(kind)
        return said.place.offset[axis] == traits.place.offset[axis]
    if kind == "training_pixel":
        return traits.training_pixel is not None and said.training_pixel == traits.training_pixel
    if kind == "epsg":
        return said.place.epsg == traits.place.epsg
    if kind == "up":  # Blender stores it in float32
        return said.source.says_up and np.allclose(said.up, traits.up)
    return not kind or said.antialiased == traits.antialiased


def _statement(comment: str) -> tuple[str, str] | None:
    """Its kind and its value."""
    for kind, form in _STATEMENTS.items():
        if found := re.fullmatch(form, comment.lower().strip()):
            return kind, found[1]
    return None


def _offset(name: str, text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = np.nan
    return checked_offset(value, f"comment {name}, {text[:40]!r},")


def checked_offset(value: object, name: str) -> float:
    if not (isinstance(value, int | float) and abs(value) < _MAX_OFFSET):
        raise SplatError(f"its {name} is not a number that an offset can be")
    return float(value)


def epsg_from(value: object) -> str:
    """From a value of a JSON or a USD file."""
    return traits_from([f"epsg {value}"]).place.epsg


def _up_from(words: str) -> Triple | None:
    try:
        x, y, z = map(float, words.replace(",", " ").split())
    except ValueError:
        return _NAMED_UPS.get(words)
    return (x, y, z) if 1e-6 < np.abs([x, y, z]).max() < 1e6 else None
