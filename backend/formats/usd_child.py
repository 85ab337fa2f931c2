"""The process in which OpenUSD reads a stage: see usd.py.

Each message is a line of JSON and then the bytes of any arrays. There is one before each file is
opened, one for each field of splats, and a last one for the stage or for what is wrong with it.
"""

import json
import math
import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from ..host.errors import SplatError
from ..maths.sh import coefficient_count
from ..model.axes import Y_UP_AXES, Z_UP_AXES
from ..model.training_pixel import training_pixel_from
from .coding import MAX_REST, degree_notes
from .comments import epsg_from, texts_in
from .json_file import expecting
from .limits import check_count, check_room
from .usd_library import OUR_KEY, usd_library
from .usd_stage import open_stage, splat_prims

_SH = "radiance:sphericalHarmonicsCoefficients"

# Takes a message's facts, and its arrays.
type Send = Callable[..., None]


def main(path: str) -> None:
    pipe = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # nothing that USD prints may get among the messages

    def send(facts: dict[str, Any], *arrays: np.ndarray) -> None:
        layouts = [(array.shape, array.dtype.str) for array in arrays]
        pipe.write(json.dumps(facts | {"arrays": layouts}).encode() + b"\n")
        for array in arrays:
            pipe.write(array.ravel().data)
        pipe.flush()

    read_and_send(Path(path), send)


def read_and_send(path: Path, send: Send) -> None:
    try:
        pxr = usd_library()
        try:
            with expecting("a USD scan"):
                _send_stage(path, send)
        except pxr.Tf.ErrorException as error:
            send({"problem": f"the file is damaged or cut short{_where(error)}"})
    except SplatError as error:
        send({"problem": str(error)})


def _where(error: Exception) -> str:
    with suppress(UnicodeDecodeError):  # USD quotes the damaged bytes
        if place := re.search(r"\.usda?:(\d+):\d+", str(error)):
            return f", in line {int(place[1]):,}"
    return ""


def _send_stage(path: Path, send: Send) -> None:
    pxr = usd_library()
    stage = open_stage(path, lambda file: send({"file_bytes": file.stat().st_size}))
    time = pxr.Usd.TimeCode.EarliestTime()
    if stage.HasAuthoredTimeCodeRange():
        time = pxr.Usd.TimeCode(stage.GetStartTimeCode())
    metres = pxr.UsdGeom.GetStageMetersPerUnit(stage)
    if not (math.isfinite(metres) and metres > 0):
        raise SplatError("its metersPerUnit is not a positive number")
    to_metres = np.diag([metres, metres, metres, 1])
    total = 0
    for prim, matrices in splat_prims(stage, time):
        facts, arrays = _field(prim, time)
        check_count(total := total + len(arrays[0]) * len(matrices))
        send(facts, *arrays, to_metres @ matrices)
    if not total:
        raise SplatError(
            "this USD has no splats: no ParticleField3DGaussianSplat in it is visible. "
            "For meshes and plain points, use Blender's own USD import"
        )
    axes = Z_UP_AXES if pxr.UsdGeom.GetStageUpAxis(stage) == "Z" else Y_UP_AXES
    layer = stage.GetRootLayer()
    texts = texts_in([layer.comment, layer.documentation, layer.customLayerData.get("copyright")])
    send({"axes": axes, "comments": [line for text in texts for line in text.splitlines()]})


def _field(prim: Any, time: Any) -> tuple[dict[str, Any], list[np.ndarray]]:
    """Its traits, and the five arrays of Splats in its own space."""
    attributes = {
        name: _attribute(prim, name)
        for name in ("positions", "scales", "orientations", "opacities", _SH)
    }
    stored = {name: attribute.Get(time) for name, attribute in attributes.items()}
    count = len(stored["positions"] or ())
    degree = prim.GetAttribute("radiance:sphericalHarmonicsDegree").Get() if stored[_SH] else 0
    coefficients = coefficient_count(max(degree, 0))
    notes = degree_notes(coefficients - 1)
    check_count(count)
    check_room(count, coefficients)

    def values(name: str, shape: tuple[int, ...], default: Any, each: int = 1) -> np.ndarray:
        """[count, *shape]."""
        if not stored[name]:
            return np.full((count, *shape), default, np.float32)
        if len(stored[name]) != count * each:
            raise SplatError(
                f"its arrays differ in length: {prim.GetPath()} has {len(stored[name]):,} "
                f"{name}, and its {count:,} positions need {count * each:,}"
            )
        return np.asarray(stored[name], np.float32).reshape(count, *shape)

    if any(attribute.GetNumTimeSamples() > 1 for attribute in attributes.values()):
        notes = (*notes, "its splats are animated, and only the first frame was read")
    ours = prim.GetCustomData().get(OUR_KEY, {})
    facts = {
        "antialiased": ours.get("antialiased") is True,
        "training_pixel": training_pixel_from(ours.get("training_pixel")),
        "linear": attributes[_SH].GetColorSpace().startswith("lin_"),
        "notes": notes,
        "epsg": epsg_from(ours.get("epsg")),
    }
    return (
        facts,
        [
            values("positions", (3,), 0),
            values("scales", (3,), 1),
            np.roll(values("orientations", (4,), (0, 0, 0, 1)), 1, axis=1),  # USD has w last
            values("opacities", (), 1),
            values(_SH, (coefficients, 3), 0, coefficients)[:, : MAX_REST + 1],
        ],
    )


def _attribute(prim: Any, name: str) -> Any:
    """The one of full precision, or else its twin of half precision."""
    full = prim.GetAttribute(name)
    return full if full.HasAuthoredValue() else prim.GetAttribute(f"{name}h")
