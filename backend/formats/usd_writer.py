"""Write one ParticleField3DGaussianSplat, in metres and with +Y up, which is USD's own default."""

from pathlib import Path
from typing import Any

import numpy as np

from ..host.errors import SplatError
from ..host.replacing import move, remove
from ..model.axes import Y_UP_AXES, to_inria
from ..model.bake import baked
from ..model.splats import Splats
from .comments import plain_comments
from .outliers import bounds_of
from .usd_library import OUR_KEY, usd_library

# The extent reaches this many standard deviations from each splat.
_SIGMAS = 3


def write_usd(path: Path, splats: Splats) -> list[str]:
    """Text for a .usda, a package for a .usdz, and otherwise binary."""
    pxr = usd_library()
    suffix = path.suffix.lower()
    # USD goes by the name, in which it gives brackets and more a meaning.
    layer_path = path.with_name("layer.usda" if suffix == ".usda" else "layer.usdc")
    stage = pxr.Usd.Stage.Open(pxr.Sdf.Layer.CreateAnonymous(layer_path.name))
    _describe(stage, splats)
    try:
        is_written = stage.GetRootLayer().Export(str(layer_path))
        if suffix == ".usdz":
            with pxr.Sdf.ZipFileWriter.CreateNew(str(path)) as package:
                is_written = is_written and package.AddFile(str(layer_path), layer_path.name)
            remove(layer_path)
        else:
            move(layer_path, path)
    except pxr.Tf.ErrorException:
        is_written = False
    if not is_written:
        raise SplatError("USD could not write it. Check that the disk has room")
    return []


def _describe(stage: Any, splats: Splats) -> None:
    pxr = usd_library()
    to_usd = to_inria(Y_UP_AXES).T
    place = splats.traits.place.turned(to_usd)
    splats = baked(splats, to_usd)
    pxr.UsdGeom.SetStageUpAxis(stage, "Y")
    pxr.UsdGeom.SetStageMetersPerUnit(stage, 1)
    field = pxr.UsdVol.ParticleField3DGaussianSplat.Define(stage, "/Scan")
    prim = field.GetPrim()
    stage.SetDefaultPrim(prim)
    if comments := plain_comments(splats.traits):
        text = "\n".join(comments).encode(errors="replace").decode()
        stage.GetRootLayer().documentation = text.replace("\0", "?")
    ours: dict[str, object] = {"antialiased": splats.antialiased, "epsg": place.epsg}
    if pixel := splats.traits.training_pixel:
        ours["training_pixel"] = pxr.Gf.Vec2f(*pixel)
    if any(ours.values()):
        prim.SetCustomDataByKey(OUR_KEY, {key: value for key, value in ours.items() if value})
    if place.origin.any():
        field.AddTranslateOp().Set(pxr.Gf.Vec3d(*place.origin.tolist()))

    vectors = pxr.Vt.Vec3fArray.FromNumpy
    scales = abs(splats.scales)
    reaches = _SIGMAS * np.maximum.reduce(list(scales.T))[:, None]
    extent = bounds_of(splats.positions - reaches)[0], bounds_of(splats.positions + reaches)[1]
    field.CreateExtentAttr(vectors(np.array(extent, np.float32)))
    field.CreatePositionsAttr(vectors(splats.positions))
    field.CreateScalesAttr(vectors(scales))
    field.CreateOrientationsAttr(pxr.Vt.QuatfArray.FromNumpy(np.roll(splats.rotations, -1, axis=1)))
    field.CreateOpacitiesAttr(pxr.Vt.FloatArray.FromNumpy(splats.opacities.clip(0, 1)))
    field.CreateRadianceSphericalHarmonicsDegreeAttr(splats.sh_degree)
    sh = field.CreateRadianceSphericalHarmonicsCoefficientsAttr(vectors(splats.sh.reshape(-1, 3)))
    # Arnold's own test scenes give these, as a primvar would have them.
    sh.SetMetadata("elementSize", splats.sh.shape[1])
    sh.SetMetadata("interpolation", "vertex")
