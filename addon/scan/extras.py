"""A scan's other attributes: the user's own, and those that came from a PLY's other properties."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from bpy.types import PointCloud

from ...backend.model.bake import turned_normals
from ...backend.model.splats import NORMAL
from ..common.types import untyped
from .attribute_arrays import has_array, read_array, write_array
from .attributes import bent_normals, ensure_attribute, is_splat_attribute, splat_rows

# Blender cuts a name at about 64 bytes. This leaves room for a prefix and a number.
_NAME_BYTES = 48
# Blender has no doubles. A hidden attribute with this before its name holds their bits.
_EXACT = ".exact:"
# Those that Blender gives a meaning and a type of its own.
_BLENDERS_NAMES = "id", "material_index"


class _Column(NamedTuple):
    name: str
    kind: Any  # Attribute.data_type


_NORMAL = _Column("normal", "FLOAT_VECTOR")


class UsersValues(NamedTuple):
    """The other attributes, for some splats. Normals are in the same axes as those splats."""

    size: int
    columns: dict[_Column, np.ndarray]  # each [size, width]

    def moved(self, matrix: np.ndarray, rows: np.ndarray | slice = slice(None)) -> Self:
        """After those splats were moved by the matrix [4, 4]."""
        if _NORMAL not in self.columns:
            return self
        normals = self.columns[_NORMAL].copy()
        normals[rows] = turned_normals(normals[rows], matrix[:3, :3])
        return self._replace(columns=self.columns | {_NORMAL: normals})


def users_values(
    cloud: PointCloud, kept: np.ndarray, stored: PointCloud | None = None
) -> UsersValues:
    """kept: [splats] bool. stored: the cloud that modifiers made this one of, if they did."""
    columns = {
        _Column(attribute.name, attribute.data_type): read_array(attribute)
        for attribute in cloud.attributes
        if has_array(attribute) and not is_splat_attribute(attribute.name)
    }
    if _NORMAL in columns:
        columns[_NORMAL] = bent_normals(cloud, stored, columns[_NORMAL])
    rows = splat_rows(cloud)[kept] if columns and len(kept) != len(cloud.points) else kept
    return UsersValues(int(np.count_nonzero(kept)), {c: each[rows] for c, each in columns.items()})


def write_users_values(cloud: PointCloud, parts: Sequence[UsersValues]) -> None:
    """For one run of splats after another. Where a part lacks an attribute, it gets zeros."""
    starts = np.cumsum([0, *(part.size for part in parts)])
    for column in dict.fromkeys(column for part in parts for column in part.columns):
        attribute = ensure_attribute(cloud, column.name, column.kind)
        if attribute.data_type != column.kind:  # Blender numbers the name
            attribute = untyped(cloud.attributes.new(column.name, column.kind, "POINT"))
        values = np.zeros_like(read_array(attribute))
        for start, part in zip(starts, parts, strict=False):
            values[start : start + part.size] = part.columns.get(column, 0)
        write_array(attribute, values)


def from_extras(
    count: int, extras: Mapping[str, np.ndarray]
) -> tuple[UsersValues, dict[str, tuple[str, str]]]:
    """The attributes for a file's extras, and what FileRecord.columns must remember of them."""
    columns = {_NORMAL: extras[NORMAL]} if NORMAL in extras else {}
    taken = {_NORMAL.name}
    origins = {}
    for extra, values in extras.items():
        if extra == NORMAL:
            continue
        name = _free_name(extra, taken)
        taken.add(name)
        origins[name] = extra, values.dtype.name
        is_float = values.dtype.kind == "f"
        with np.errstate(over="ignore"):
            held = values.astype(np.float32 if is_float else np.int32)
        columns[_Column(name, "FLOAT" if is_float else "INT")] = held[:, None]
        if is_float and not np.array_equal(held, values, equal_nan=True):
            columns[_Column(_EXACT + name, "INT32_2D")] = values.view(np.int32).reshape(-1, 2)
    return UsersValues(count, columns), origins


def _free_name(wanted: str, taken: set[str]) -> str:
    stem = wanted.encode()[:_NAME_BYTES].decode(errors="ignore").replace("\0", "_")
    if is_splat_attribute(stem) or stem.startswith(".") or stem in _BLENDERS_NAMES:
        stem = f"ply:{stem}"
    names = (f"{stem}.{number:03}" if number else stem for number in range(len(taken) + 1))
    return next(name for name in names if name not in taken)


def to_extras(values: UsersValues, origins: Mapping[str, tuple[str, str]]) -> dict[str, np.ndarray]:
    """The reverse of from_extras(). An attribute of several numbers gives an extra for each."""
    extras = {}
    for column, held in values.columns.items():
        if column == _NORMAL:
            extras[NORMAL] = held
        elif column.name.startswith("."):  # Blender's own, or ours
            continue
        elif held.shape[1] > 1:
            extras |= {f"{column.name}_{index}": each for index, each in enumerate(held.T)}
        else:
            extra, kind = origins.get(column.name, (column.name, held.dtype.name))
            exact = values.columns.get(_Column(_EXACT + column.name, "INT32_2D"))
            extras[extra] = _as_in_the_file(held[:, 0], np.dtype(kind), exact)
    return extras


def _as_in_the_file(held: np.ndarray, kind: np.dtype, exact: np.ndarray | None) -> np.ndarray:
    """In the file's own type, unless the user has set values that it cannot hold."""
    if held.dtype == bool:
        return held.astype(np.uint8)
    with np.errstate(all="ignore"):
        if exact is not None:
            doubles = exact.view(np.float64)[:, 0]
            return np.where(doubles.astype(np.float32) == held, doubles, held)
        typed = held.astype(kind)
        return typed if np.array_equal(typed.astype(held.dtype), held, equal_nan=True) else held
