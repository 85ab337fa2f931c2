"""Open a USD stage that stays inside its own folder, and find its splats."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from ..host.errors import SplatError
from .usd_library import usd_library

# Instances of instances can make a small file stand for any number of prims.
_MAX_PRIMS = 1_000_000
_MAX_COPIES = 10_000_000


def open_stage(path: Path, before_opening: Callable[[Path], None]) -> Any:
    """Every file that it names is checked before USD opens that one."""
    pxr = usd_library()
    root = path.absolute()
    layers = {}
    waiting = [str(root)]
    while waiting:
        identifier = waiting.pop()
        if identifier in layers:
            continue
        before_opening(Path(pxr.Ar.SplitPackageRelativePathOuter(identifier)[0]))
        layer = layers[identifier] = pxr.Sdf.Layer.FindOrOpen(identifier)
        if not layer:
            raise SplatError(f"its file {Path(identifier).name} is damaged or cut short")
        _refuse_clips(layer)
        names = filter(None, layer.GetCompositionAssetDependencies())
        waiting += [_checked_identifier(layer, name, root.parent) for name in names]
    stage = pxr.Usd.Stage.Open(layers[str(root)])
    if stage.GetCompositionErrors():
        raise SplatError("some of its references lead to no prim, or in a circle")
    return stage


def _checked_identifier(layer: Any, name: str, folder: Path) -> str:
    pxr = usd_library()
    outside = SplatError(f"it names the file {name!r}, which is outside its own folder")
    # A server, a drive, a URL, or an expression that could become any of those.
    if name.startswith(("//", "\\\\", "`")) or ":" in name.removeprefix(folder.drive):
        raise outside
    identifier = pxr.Sdf.ComputeAssetPathRelativeToLayer(layer, name)
    file, _ = pxr.Ar.SplitPackageRelativePathOuter(identifier)
    if not Path(file).is_absolute():  # USD would go on to look for it in other folders
        raise SplatError(f"its file {name} is missing")
    if not Path(os.path.realpath(file)).is_relative_to(os.path.realpath(folder)):
        raise outside
    if not pxr.Ar.GetResolver().Resolve(identifier):
        raise SplatError(f"its file {name} is missing")
    return identifier


def _refuse_clips(layer: Any) -> None:
    """They name further files, by patterns."""
    specs = list(layer.rootPrims)
    while specs:
        spec = specs.pop()
        if spec.HasInfo("clips"):
            raise SplatError("it is animated by value clips. Import one of their files instead")
        specs += spec.nameChildren
        for variants in spec.variantSets.values():
            specs += [variant.primSpec for variant in variants.variantList]


def splat_prims(stage: Any, time: Any) -> list[tuple[Any, np.ndarray]]:
    """Those that a render would show, each with the matrices [M, 4, 4] of its copies."""
    pxr = usd_library()
    children_filter = pxr.Usd.TraverseInstanceProxies()
    found: dict[Any, list[np.ndarray]] = {}
    # A prim, its parent's matrices to the world, and the instancers that led to it.
    waiting: list[tuple[Any, np.ndarray, tuple]] = [(stage.GetPseudoRoot(), np.eye(4)[None], ())]
    for _ in range(_MAX_PRIMS):
        if not waiting:
            return [(prim, np.concatenate(matrices)) for prim, matrices in found.items()]
        prim, matrices, instancers = waiting.pop()
        if not _is_shown(prim, time):
            continue
        if placed := pxr.UsdGeom.Xformable(prim):
            local = np.array(placed.GetLocalTransformation(time)).T
            matrices = local[None] if placed.GetResetXformStack() else matrices @ local
        if not np.isfinite(matrices).all():
            raise SplatError(f"its prim {prim.GetPath()} has a transform that is not finite")
        if prim.IsA(pxr.UsdVol.ParticleField3DGaussianSplat):
            # All instances of a prim share its values.
            shared = prim.GetPrimInPrototype() if prim.IsInstanceProxy() else prim
            found.setdefault(shared, []).append(matrices)
        if not prim.IsA(pxr.UsdGeom.PointInstancer):
            children = reversed(prim.GetFilteredChildren(children_filter))
            waiting += [(child, matrices, instancers) for child in children]
        elif prim not in instancers:
            for prototype, places in _instances(prim, time):
                if len(matrices) * len(places) > _MAX_COPIES:
                    raise SplatError(f"it has more than the limit of {_MAX_COPIES:,} instances")
                copies = (matrices[:, None] @ places).reshape(-1, 4, 4)
                waiting.append((prototype, copies, (*instancers, prim)))
    raise SplatError(f"it has more than the limit of {_MAX_PRIMS:,} prims")


def _is_shown(prim: Any, time: Any) -> bool:
    image = usd_library().UsdGeom.Imageable(prim)
    if not image:
        return bool(prim)
    is_for_renders = image.GetPurposeAttr().Get() not in {"proxy", "guide"}
    return is_for_renders and image.GetVisibilityAttr().Get(time) != "invisible"


def _instances(prim: Any, time: Any) -> Iterator[tuple[Any, np.ndarray]]:
    """A point instancer's prototypes, each with its matrices [M, 4, 4] in the instancer's space."""
    kind = usd_library().UsdGeom.PointInstancer
    instancer = kind(prim)
    indices = np.array(instancer.GetProtoIndicesAttr().Get(time) or [], int)
    if not len(indices):
        return
    transforms = instancer.ComputeInstanceTransformsAtTime(
        time, time, kind.ExcludeProtoXform, kind.IgnoreMask
    )
    if len(transforms) != len(indices):
        raise SplatError(f"the arrays of its instancer {prim.GetPath()} differ in length")
    if mask := list(instancer.ComputeMaskAtTime(time)):
        indices[~np.array(mask)] = -1
    places = np.array(transforms).mT
    for index, path in enumerate(instancer.GetPrototypesRel().GetForwardedTargets()):
        if (is_used := indices == index).any():
            yield prim.GetStage().GetPrimAtPath(path), places[is_used]
