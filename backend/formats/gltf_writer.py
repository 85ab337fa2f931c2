"""Write a .glb with KHR_gaussian_splatting, in float32."""

import json
import struct
import threading
from itertools import accumulate
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from ..host.errors import SplatError
from ..host.threads import on_a_few_cores
from ..maths.sh import colour_from_dc
from ..maths.srgb import decode_srgb
from ..model.axes import to_inria
from ..model.bake import baked
from ..model.splats import Splats
from .coding import to_bytes
from .comments import plain_comments
from .gltf import EXTENSION, LINEAR, SRGB, gltf_axes, sh_names
from .gltf_file import COMPONENT_TYPES, GLB_HEADER, WIDTHS
from .outliers import bounds_of

_POINTS, _ARRAY_BUFFER = 0, 34962


def write_glb(path: Path, splats: Splats) -> list[str]:
    place = splats.traits.place
    to_gltf = to_inria(gltf_axes(place.is_known)).T
    splats = baked(splats, to_gltf).with_traits(place=place.turned(to_gltf))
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
    with path.open("wb") as file:
        file.write(GLB_HEADER.pack(b"glTF", 2, length, len(text), b"JSON") + text)
        file.write(struct.pack("<I4s", binary, b"BIN"))
        _write_arrays(file, list(arrays.values()))
    return []


def _write_arrays(file: BinaryIO, arrays: list[np.ndarray]) -> None:
    """One after another. Each is [N, width], and its rows may be far apart in memory."""
    starts = list(accumulate((array.nbytes for array in arrays), initial=file.tell()))
    lock = threading.Lock()

    def write_rows(rows: slice) -> None:
        for start, array in zip(starts, arrays, strict=False):
            # A row at a time, and not a number.
            data = np.ascontiguousarray(array[rows].view(f"V{array[0].nbytes}"))
            with lock:
                file.seek(start + rows.start * data.itemsize)
                file.write(data.data)

    on_a_few_cores(write_rows, len(arrays[0]))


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
    low, high = bounds_of(splats.positions)
    accessors[0] |= {"min": low.tolist(), "max": high.tolist()}
    place = splats.traits.place
    node = {"mesh": 0} | ({"translation": place.origin.tolist()} if place.origin.any() else {})
    asset: dict[str, Any] = {"version": "2.0", "generator": "Tilesplat"}
    if comments := plain_comments(splats.traits):
        asset.setdefault("extras", {})["comments"] = comments
    if place.is_known:  # even an empty code says that these are a map's axes
        asset.setdefault("extras", {})["epsg"] = place.epsg
    extension: dict[str, Any] = {
        "kernel": "ellipse",
        "colorSpace": LINEAR if splats.traits.linear else SRGB,
    }
    # The extension has no word for these.
    ours = {"antialiased": splats.antialiased, "training_pixel": splats.traits.training_pixel}
    if any(ours.values()):
        extension["extras"] = {key: value for key, value in ours.items() if value}
    attributes = {name: index for index, name in enumerate(arrays)}
    return {
        "asset": asset,
        "extensionsUsed": [EXTENSION],
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [node],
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
