"""What a frame cannot draw right, in words that name the cause."""

from collections.abc import Iterator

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
        yield f"'{veils[0]}' may be wrong in front of scans, because See-Through Meshes is off"
    elif layer.name not in rig.stand_ins and (
        veils or any(trait in rig.survey for trait in _SHINY)
    ):
        cause = "the scene has rigid bodies"
        if layer.material_override:
            cause = f"of its override '{layer.material_override.name}'"
        yield f"Fog, glass and mirrors do not act on scans in '{layer.name}', because {cause}"
    if Trait.PORTAL in rig.survey and scene.render.engine == "CYCLES":
        yield f"Scans do not show through the Ray Portal of '{rig.survey[Trait.PORTAL]}'"
    # The extra renders were chosen at the start, and a script can change anything after that.
    shaded = [original_of(block) for block in depsgraph.ids if isinstance(block, Material | World)]
    for trait, name in survey(block for block in shaded if not block.name.startswith(".")).items():
        if trait not in rig.survey:
            yield f"'{name}' has changed since the render began, and may be wrong against scans"
