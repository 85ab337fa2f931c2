"""What a frame cannot draw right, in words that name the cause."""

from collections.abc import Iterator

import bpy
from bpy.types import Depsgraph, Material, ViewLayer, World

from ..common.types import cycles_of, untyped
from ..scan.identify import original_of, settings_of
from ..scan.lamps import ambient_of, lack_of_light, lamps_in, too_hazy
from .lens import evaluated_scene
from .needs import VEILS
from .problems import SOFT_SINGLE_LAYER
from .rig import Rig
from .snapshot import Snapshot
from .survey import Trait, survey

_SHINY = Trait.GLASS, Trait.MIRROR


def frame_cautions(depsgraph: Depsgraph, rig: Rig, snapshot: Snapshot) -> Iterator[str]:
    scene = evaluated_scene(depsgraph)
    layer = depsgraph.view_layer
    assert layer
    if scene.render.engine == "BLENDER_WORKBENCH":
        return
    yield from _light_cautions(depsgraph, rig, snapshot)
    if rig.is_direct:
        yield SOFT_SINGLE_LAYER
        return
    veils = [rig.survey[trait] for trait in VEILS if trait in rig.survey]
    if veils and not settings_of(scene).render.see_through:
        yield f"See-Through Meshes is off, so scans may be wrong behind {_named(veils[0])}"
    elif layer.name not in rig.stand_ins and (
        veils or any(trait in rig.survey for trait in _SHINY)
    ):
        yield f"Fog, glass and mirrors do not act on scans in {_with_cause(layer)}"
    if Trait.PORTAL in rig.survey and scene.render.engine == "CYCLES":
        yield f"Scans do not show through the Ray Portal of {_named(rig.survey[Trait.PORTAL])}"
    # The extra renders were chosen at the start, and a script can change anything after that.
    shaded = [original_of(block) for block in depsgraph.ids if isinstance(block, Material | World)]
    for trait, name in survey(block for block in shaded if not block.name.startswith(".")).items():
        if trait not in rig.survey:
            yield f"{_named(name)} changed after the render began, and may be wrong against scans"


def _light_cautions(depsgraph: Depsgraph, rig: Rig, snapshot: Snapshot) -> Iterator[str]:
    layer = untyped(depsgraph.view_layer)
    for scan, as_set in zip(snapshot.scans, snapshot.scans_as_set, strict=True):
        if scan.lighting == as_set.lighting:
            continue
        if layer.name not in rig.stand_ins:
            yield f"Lamps and shadows do not act on scans in {_with_cause(layer)}"
        elif rig.needs.lighting.has_skins and snapshot.skin_of(scan).is_empty:
            yield too_hazy(scan)
        elif as_set.lighting.catches_shadows and cycles_of(evaluated_scene(depsgraph)) is None:
            yield f"'{scan.source.name}' catches no shadows until you enable the Cycles add-on"
        else:
            yield f"The light of '{scan.source.name}' changed in mid-render. Key it instead"
    if any(scan.lighting.is_relit for scan in snapshot.scans):
        ambient = ambient_of(layer.world_override or evaluated_scene(depsgraph).world)
        is_glowing = any(scan.lighting.lights_meshes for scan in snapshot.scans)
        if problem := lack_of_light(
            snapshot.scans, is_glowing or bool(lamps_in(depsgraph)), ambient
        ):
            yield problem


def _with_cause(layer: ViewLayer) -> str:
    """The name of a view layer that has no side scenes, and why."""
    if layer.material_override:
        return f"'{layer.name}', because of its override '{layer.material_override.name}'"
    return f"'{layer.name}', because the scene has rigid bodies"


def _named(name: str) -> str:
    """In quotes. A material comes with an object that has it."""
    if material := bpy.data.materials.get(name):
        for obj in bpy.data.objects:
            if any(slot.material == material for slot in obj.material_slots):
                return f"'{name}' on '{obj.name}'"
    return f"'{name}'"
