"""The glTF container, as .glb or .gltf: its buffers, its accessors and its tree of nodes."""

import base64
import io
import struct
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

import numpy as np

from ..host.errors import SplatError
from ..maths.quaternions import rotation_matrices
from .folders import folder_opener
from .json_file import load_json
from .scan_file import ScanFile

COMPONENT_TYPES = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
WIDTHS = {"SCALAR": 1, "VEC3": 3, "VEC4": 4}
# The start of a .glb: its signature, version and length, then the JSON's length and "JSON".
GLB_HEADER = struct.Struct("<4sIII4s")


class GltfFile:
    def __init__(self, file: ScanFile) -> None:
        self._open = folder_opener(file.path.parent)
        self._buffers: dict[int, memoryview] = {}
        self._binary = memoryview(b"")
        self.json: dict[str, Any]
        if file.start.startswith(b"glTF"):
            data = np.memmap(file.path, mode="r").data
            _, version, length, text_length, _ = GLB_HEADER.unpack_from(data)
            if version != 2:
                raise SplatError(f"this is glTF version {version}, and only version 2 is known")
            if length > len(data):
                raise SplatError(f"the file is cut short: it has {len(data):,} of {length:,} bytes")
            text_end = GLB_HEADER.size + text_length
            self.json = load_json(io.BytesIO(data[GLB_HEADER.size : text_end]))
            self._binary = data[text_end + 8 :]  # after that chunk's length and type
        else:
            self.json = file.json
        if not (version := str(self.json["asset"]["version"])).startswith("2."):
            raise SplatError(f"this is glTF version {version}, and only version 2 is known")

    def primitives(self) -> Iterator[tuple[dict[str, Any], np.ndarray]]:
        """Those of the scene, each with its matrix [4, 4] to the world."""
        nodes, scenes = self.json.get("nodes", []), self.json.get("scenes")
        children = {child for node in nodes for child in node.get("children", [])}
        roots = (
            scenes[self.json.get("scene", 0)].get("nodes", [])
            if scenes
            else set(range(len(nodes))) - children
        )
        waiting = [(index, np.eye(4)) for index in sorted(roots, reverse=True)]
        seen = set()
        while waiting:
            index, parent = waiting.pop()
            if index in seen:
                raise SplatError(f"its node {index} has more than one parent")
            seen.add(index)
            matrix = parent @ _local_matrix(node := nodes[index])
            waiting += [(child, matrix) for child in reversed(node.get("children", []))]
            for primitive in (
                self.json["meshes"][node["mesh"]]["primitives"] if "mesh" in node else []
            ):
                yield primitive, matrix

    def view(self, index: int) -> memoryview:
        view = self.json["bufferViews"][index]
        if view.get("extensions"):
            raise SplatError(
                f"it is compressed with {', '.join(view['extensions'])}, which is not supported"
            )
        data = self._buffer(view["buffer"])[view.get("byteOffset", 0) :][: view["byteLength"]]
        if len(data) < view["byteLength"]:
            raise SplatError("one of its buffers is cut short")
        return data

    def stored(self, index: int) -> np.ndarray:
        """An accessor's values as they are stored: [count, width]."""
        accessor = self.json["accessors"][index]
        if "sparse" in accessor or "bufferView" not in accessor:
            raise SplatError("it has a sparse or compressed accessor, which is not supported")
        kind = np.dtype(COMPONENT_TYPES[accessor["componentType"]])
        width = WIDTHS[accessor["type"]]
        row_bytes = width * kind.itemsize
        stride = self.json["bufferViews"][accessor["bufferView"]].get("byteStride") or row_bytes
        data = self.view(accessor["bufferView"])
        count = accessor["count"]
        offset = accessor.get("byteOffset", 0)
        end = offset + (count - 1) * stride + row_bytes
        if offset < 0 or count < 0 or stride < 1 or end > len(data):
            raise SplatError(f"its accessor {index} reaches beyond its buffer")
        return np.ndarray((count, width), kind, data, offset, (stride, kind.itemsize))

    def floats(self, index: int) -> np.ndarray:
        stored = self.stored(index)
        if stored.dtype.kind == "f" or not self.json["accessors"][index].get("normalized"):
            return stored.astype(np.float32, copy=False)
        return (stored / np.float32(np.iinfo(stored.dtype).max)).clip(min=-1)

    def _buffer(self, index: int) -> memoryview:
        if index not in self._buffers:
            uri = self.json["buffers"][index].get("uri")
            if uri is None:
                self._buffers[index] = self._binary
            elif uri.startswith("data:"):
                self._buffers[index] = memoryview(base64.b64decode(uri.partition(",")[2]))
            else:
                with self._open(unquote(uri)) as file:
                    self._buffers[index] = memoryview(file.read())
        return self._buffers[index]


def _local_matrix(node: dict[str, Any]) -> np.ndarray:
    matrix = np.eye(4)
    if "matrix" in node:
        matrix = np.array(node["matrix"], np.float64).reshape(4, 4).T
    else:
        if "rotation" in node:
            xyzw = np.array(node["rotation"], np.float64).reshape(4)
            matrix[:3, :3] = rotation_matrices(np.roll(xyzw, 1))
        matrix[:3, :3] *= node.get("scale", 1)
        matrix[:3, 3] = node.get("translation", 0)
    if not np.isfinite(matrix).all():
        raise SplatError("one of its nodes has a transform that is not finite")
    return matrix
