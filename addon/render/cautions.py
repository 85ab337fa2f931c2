"""What a frame cannot draw right, in words that name the cause."""

from collections.abc import Iterator

import bpy
from bpy.types import Depsgraph, Material, World

from ..scan.identify import original_of, settings_of
from .lens import evaluated_scene
from .needs import VEILS
from .problems import SOFT_SINGLE_LAYER
from .rig import Rig
from .survey import Trait, survey

_SHINY = Trait.GLASS, Trait.MIRROR


def frame_cautions(depsgraph: Depsgraph, rig: Rig) -> Iterator[str]:
    scene = evaluated_scene(depsgraph)
    layer = depsgraph.view_layer
    if scene.render.engine == "BLENDER_WORKBENCH":
        return
    if rig.is_direct:
        yield SOFT_SINGLE_LAYER
        return
    veils = [rig.survey[trait] for trait in VEILS if trait in rig.survey]
    if veils and not settings_of(scene).render.see_through:
        yield f"See-Through Meshes is off, so scans may be wrong behind {_named(veils[0])}"
    elif layer.name not in rig.stand_ins and (
        veils or any(trait in rig.survey for trait in _SHINY)
    ):
        cause = "the scene has rigid bodies"
        if layer.material_override:
            cause = f"of its override '{layer.material_override.name}'"
        yield f"Fog, glass and mirrors do not act on scans in '{layer.name}', because {cause}"
    if Trait.PORTAL in rig.survey and scene.render.engine == "CYCLES":
        yield f"Scans do not show through the Ray Portal of {_named(rig.survey[Trait.PORTAL])}"
    # The extra renders were chosen at the start, and a script can change anything after that.
    shaded = [original_of(block) for block in depsgraph.ids if isinstance(block, Material | World)]
    for trait, name in survey(block for block in shaded if not block.name.startswith(".")).items():
        if trait not in rig.survey:
            yield f"{_named(name)} changed after the render began, and may be wrong against scans"


def _named(name: str) -> str:
    """In quotes. A material comes with an object that has it."""
    if material := bpy.data.materials.get(name):
        for obj in bpy.data.objects:
            if any(slot.material == material for slot in obj.material_slots):
                return f"'{name}' on '{obj.name}'"
    return f"'{name}'"
