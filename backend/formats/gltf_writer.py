"""Write a .glb with KHR_gaussian_splatting, in float32."""

import json
import struct
from itertools import accumulate
from typing import Any, BinaryIO

import numpy as np

from ..host.errors import SplatError
from ..maths.sh import colour_from_dc
from ..maths.srgb import decode_srgb
from ..model.bake import baked
from ..model.splats import Splats
from .coding import to_bytes
from .gltf import EXTENSION, HALF_TURN, LINEAR, SRGB, sh_names
from .gltf_file import COMPONENT_TYPES, GLB_HEADER, WIDTHS

_POINTS, _ARRAY_BUFFER = 0, 34962


def write_glb(file: BinaryIO, splats: Splats) -> None:
    if not len(splats):
        raise SplatError("a glTF cannot hold an empty scan")
    splats = baked(splats, HALF_TURN)
    opacities = splats.opacities.clip(0, 1)[:, None]
    base = colour_from_dc(splats.sh[:, 0])
    splat_arrays = {
        "ROTATION": np.roll(splats.rotations, -1, axis=1),
        "SCALE": abs(splats.scales),
        "OPACITY": opacities,
    }
    splat_arrays |= dict(zip(sh_names(splats.sh_degree), splats.sh.swapaxes(0, 1), strict=True))
    arrays = {
        "POSITION": splats.positions,
        # For viewers that know only points. glTF's vertex colours are linear.
        "COLOR_0": to_bytes(
            255 * np.hstack([base if splats.traits.linear else decode_srgb(base), opacities])
        ),
        **{f"{EXTENSION}:{name}": values for name, values in splat_arrays.items()},
    }
    text = json.dumps(_description(arrays, splats)).encode()
    text += b" " * (-len(text) % 4)
    binary = sum(array.nbytes for array in arrays.values())
    if (length := GLB_HEADER.size + len(text) + 8 + binary) >= 1 << 32:
        raise SplatError(f"a .glb holds at most 4 GB, and this scan needs {length / (1 << 30):.1f}")
    file.write(GLB_HEADER.pack(b"glTF", 2, length, len(text), b"JSON") + text)
    file.write(struct.pack("<I4s", binary, b"BIN"))
    for array in arrays.values():
        file.write(array.tobytes())


def _description(arrays: dict[str, np.ndarray], splats: Splats) -> dict[str, Any]:
    codes = {np.dtype(kind): code for code, kind in COMPONENT_TYPES.items()}
    types = {width: name for name, width in WIDTHS.items()}
    offsets = [0, *accumulate(array.nbytes for array in arrays.values())]
    views, accessors = [], []
    for index, array in enumerate(arrays.values()):
        views.append(
            {
                "buffer": 0,
                "byteOffset": offsets[index],
                "byteLength": array.nbytes,
                "target": _ARRAY_BUFFER,
            }
        )
        kind = {"componentType": codes[array.dtype], "type": types[array.shape[1]]}
        accessors.append(
            {
                "bufferView": index,
                "count": len(array),
                "normalized": array.dtype.kind != "f",
                **kind,
            }
        )
    accessors[0] |= {
        "min": splats.positions.min(0).tolist(),
        "max": splats.positions.max(0).tolist(),
    }
    extension: dict[str, Any] = {
        "kernel": "ellipse",
        "colorSpace": LINEAR if splats.traits.linear else SRGB,
    }
    if splats.antialiased:  # the extension has no word for it
        extension["extras"] = {"antialiased": True}
    attributes = {name: index for index, name in enumerate(arrays)}
    return {
        "asset": {"version": "2.0", "generator": "Tilesplat"},
        "extensionsUsed": [EXTENSION],
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [
            {
                "primitives": [
                    {
                        "attributes": attributes,
                        "mode": _POINTS,
                        "extensions": {EXTENSION: extension},
                    }
                ]
            }
        ],
        "buffers": [{"byteLength": offsets[-1]}],
        "bufferViews": views,
        "accessors": accessors,
    }
