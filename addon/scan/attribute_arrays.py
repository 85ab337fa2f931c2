"""Any attribute of a mesh or a point cloud, as a numpy array."""

import ctypes
from typing import NamedTuple

import numpy as np
from bpy.types import Attribute
from numpy.typing import ArrayLike, DTypeLike

from ..common.types import untyped


class _Layout(NamedTuple):
    field: str  # the property of an element that holds its value
    width: int
    dtype: DTypeLike


# By Attribute.data_type. Text has no array.
_LAYOUTS = {
    "FLOAT": _Layout("value", 1, np.float32),
    "INT": _Layout("value", 1, np.int32),
    "INT8": _Layout("value", 1, np.int8),
    "BOOLEAN": _Layout("value", 1, bool),
    "FLOAT2": _Layout("vector", 2, np.float32),
    "FLOAT_VECTOR": _Layout("vector", 3, np.float32),
    "FLOAT4": _Layout("vector", 4, np.float32),
    "FLOAT_COLOR": _Layout("color", 4, np.float32),
    "BYTE_COLOR": _Layout("color", 4, np.float32),
    "INT16_2D": _Layout("value", 2, np.int32),
    "INT32_2D": _Layout("value", 2, np.int32),
    "QUATERNION": _Layout("value", 4, np.float32),
    "FLOAT4X4": _Layout("value", 16, np.float32),
}


def has_array(attribute: Attribute) -> bool:
    return attribute.data_type in _LAYOUTS


def read_array(attribute: Attribute) -> np.ndarray:
    """[elements, width]."""
    layout = _LAYOUTS[attribute.data_type]
    elements = untyped(attribute).data
    values = np.empty((len(elements), layout.width), layout.dtype)
    elements.foreach_get(layout.field, values.ravel())
    return values


def view_vectors(attribute: Attribute) -> np.ndarray:
    """[elements, 3] float32 of a FLOAT_VECTOR attribute, in Blender's own memory.

    It must not be kept: any change to the attribute's owner frees that memory.
    """
    elements = untyped(attribute).data
    count = len(elements)
    if count < 2 or elements[-1].as_pointer() - elements[0].as_pointer() != 12 * (count - 1):
        return read_array(attribute)
    numbers = (ctypes.c_float * (3 * count)).from_address(elements[0].as_pointer())
    return np.frombuffer(numbers, np.float32).reshape(count, 3)


def write_array(attribute: Attribute, values: ArrayLike) -> None:
    """values: [elements, width], or one value for them all."""
    layout = _LAYOUTS[attribute.data_type]
    elements = untyped(attribute).data
    shape = len(elements), layout.width
    rows = np.ascontiguousarray(np.broadcast_to(values, shape), layout.dtype)
    elements.foreach_set(layout.field, rows.ravel())
