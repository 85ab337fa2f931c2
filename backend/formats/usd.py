"""USD's ParticleField3DGaussianSplat, with its transforms, its units and its up axis."""

import math
import re
import zipfile
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from ..host.errors import SplatError
from ..maths.sh import coefficient_count
from ..model.axes import Y_UP_AXES, Z_UP_AXES
from ..model.splats import Splats
from ..model.traits import MapPlace, Traits
from .coding import MAX_REST, degree_notes
from .comments import epsg_from, texts_in
from .json_file import expecting
from .limits import check_count, check_room
from .scan_file import ScanFile
from .survey import placed_as_one
from .usd_library import OUR_KEY, usd_library
from .usd_stage import open_stage, splat_prims

USD_SUFFIXES = ".usd", ".usda", ".usdc", ".usdz"
_SH = "radiance:sphericalHarmonicsCoefficients"


def is_usd(file: ScanFile) -> bool:
    if not file.start.startswith(b"PK"):
        return file.start.startswith(b"PXR-USDC") or file.text_start.startswith(b"#usda")
    with suppress(Exception), zipfile.ZipFile(file.path) as archive:
        return archive.namelist()[0].lower().endswith(USD_SUFFIXES)
    return file.path.suffix.lower() == ".usdz"  # a damaged one


def read_usd(file: ScanFile) -> Splats:
    pxr = usd_library()
    if file.path.suffix.lower() not in USD_SUFFIXES:
        raise SplatError(f"a USD file's name must end in one of {', '.join(USD_SUFFIXES)}")
    try:
        with expecting("a USD scan"):
            return _read_stage(file.path)
    except pxr.Tf.ErrorException as error:
        raise SplatError(f"the file is damaged or cut short{_where(error)}") from None


def _where(error: Exception) -> str:
    with suppress(UnicodeDecodeError):  # USD quotes the damaged bytes
        if place := re.search(r"\.usda?:(\d+):\d+", str(error)):
            return f", in line {int(place[1]):,}"
    return ""


def _read_stage(path: Path) -> Splats:
    pxr = usd_library()
    stage = open_stage(path)
    time = pxr.Usd.TimeCode.EarliestTime()
    if stage.HasAuthoredTimeCodeRange():
        time = pxr.Usd.TimeCode(stage.GetStartTimeCode())
    metres = pxr.UsdGeom.GetStageMetersPerUnit(stage)
    if not (math.isfinite(metres) and metres > 0):
        raise SplatError("its metersPerUnit is not a positive number")
    to_metres = np.diag([metres, metres, metres, 1])
    parts = []
    total = 0
    for prim, matrices in splat_prims(stage, time):
        splats = _splats(prim, time)
        check_count(total := total + len(splats) * len(matrices))
        parts.append((splats, to_metres @ matrices))
    if not total:
        raise SplatError("this USD shows no splats. For meshes, use Blender's own USD import")
    axes = Z_UP_AXES if pxr.UsdGeom.GetStageUpAxis(stage) == "Z" else Y_UP_AXES
    scan = placed_as_one(parts, axes)
    layer = stage.GetRootLayer()
    texts = texts_in([layer.comment, layer.documentation, layer.customLayerData.get("copyright")])
    return scan.with_traits(comments=tuple(line for text in texts for line in text.splitlines()))


def _splats(prim: Any, time: Any) -> Splats:
    """In the prim's own space."""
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
        """[count, *shape], a copy that does not keep the file mapped."""
        if not stored[name]:
            return np.full((count, *shape), default, np.float32)
        if len(stored[name]) != count * each:
            raise SplatError(
                f"its arrays differ in length: {prim.GetPath()} has {len(stored[name]):,} "
                f"{name}, and its {count:,} positions need {count * each:,}"
            )
        return np.array(stored[name], np.float32).reshape(count, *shape)

    if any(attribute.GetNumTimeSamples() > 1 for attribute in attributes.values()):
        notes = (*notes, "its splats are animated, and only the first frame was read")
    ours = prim.GetCustomData().get(OUR_KEY, {})
    traits = Traits(
        antialiased=ours.get("antialiased") is True,
        linear=attributes[_SH].GetColorSpace().startswith("lin_"),
        notes=notes,
        place=MapPlace(epsg=epsg_from(ours.get("epsg"))),
    )
    return Splats(
        positions=values("positions", (3,), 0),
        scales=values("scales", (3,), 1),
        rotations=np.roll(values("orientations", (4,), (0, 0, 0, 1)), 1, axis=1),  # w is last
        opacities=values("opacities", (), 1),
        sh=values(_SH, (coefficients, 3), 0, coefficients)[:, : MAX_REST + 1],
        traits=traits,
        copy=False,
    )


def _attribute(prim: Any, name: str) -> Any:
    """The one of full precision, or else its twin of half precision."""
    full = prim.GetAttribute(name)
    return full if full.HasAuthoredValue() else prim.GetAttribute(f"{name}h")
