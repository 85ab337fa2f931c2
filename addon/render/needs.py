"""What a scene's scans need besides its own render."""

from typing import NamedTuple

import bpy
from bpy.types import Scene

from ..common.types import cycles_of
from ..scan.identify import settings_of
from .lighting_plan import LightingPlan
from .sources import Side
from .survey import Survey, Trait, keyed_paths

# With any of these, the depth pass does not tell what is in front of a scan.
VEILS = Trait.SEE_THROUGH, Trait.VOLUME, Trait.HAIR, Trait.STROKES
# So many, the largest in the picture, show scans exactly. Each takes a few drawings of them.
_FLAT_MIRRORS = 2
# On its way to a sheet, a ray passes a few shards that are made clear for it.
_CLEAR_BOUNCES = 4


class Needs(NamedTuple):
    # There is no volume and no hair, so a depth pass finds all that is in front of a scan.
    is_first_known: bool = True
    # Ask the engine what is in front of the scans: see backend/merge/veil.py.
    probe: bool = False
    # That takes a second render, where a light group cannot give the probe's own light.
    white_probe: bool = False
    # Depth and mist from a light render, because the scene's own are spoilt or are the user's.
    solid_depth: bool = False
    # EEVEE's depth is that of any surface, so Cycles finds the first one.
    first_depth: bool = False
    depth_by_cycles: bool = True
    # Stand-ins for rays that are not the camera's: see stand_ins.py.
    shards: bool = False
    sheet: bool = False
    mirror_sheets: int = 0
    # EEVEE's mirrors and glass show only what its camera sees, so it sees the sheet once.
    mirrors: bool = False
    lighting: LightingPlan = LightingPlan()
    # The light on a skin depends on what the camera sees: on EEVEE's screen, or in Cycles' fog.
    light_needs_meshes: bool = False

    def shows_meshes_in(self, side: Side | None) -> bool:
        """The renders of skins hide all else from the camera, if they can."""
        if side is Side.LIGHT:
            return self.light_needs_meshes
        return side not in {Side.LAMPS, Side.SHADOWS}


def needs_of(scene: Scene, found: Survey, lighting: LightingPlan, user_renders_mist: bool) -> Needs:
    may_render = settings_of(scene).render.see_through
    has_volumes = Trait.VOLUME in found
    is_first_known = not (has_volumes or Trait.HAIR in found)
    has_glass = Trait.GLASS in found
    is_shiny = has_glass or Trait.MIRROR in found
    probe = may_render and any(trait in found for trait in VEILS)
    lacks_mist = may_render and user_renders_mist
    if scene.render.engine == "CYCLES":
        can_clear = cycles_of(scene).transparent_max_bounces >= _CLEAR_BOUNCES
        is_spoilt = probe and (has_volumes or Trait.SEE_THROUGH in found)
        return Needs(
            is_first_known,
            probe,
            white_probe=probe and Trait.STROKES in found,
            solid_depth=is_spoilt or lacks_mist or Trait.HOLDOUT in found,
            shards=is_shiny,
            sheet=has_glass and can_clear,
            mirror_sheets=_FLAT_MIRRORS if Trait.MIRROR in found and can_clear else 0,
            lighting=lighting,
            light_needs_meshes=probe and has_volumes,
        )
    if scene.render.engine != "BLENDER_EEVEE":
        return Needs()
    has_cycles = cycles_of(scene) is not None
    if not has_cycles:  # it finds the shadows that scans catch
        lighting = lighting._replace(catcher_groups=())
    is_blurred = has_cycles and _may_be_blurred(scene)  # EEVEE's mist is not
    first_depth = probe and has_cycles and Trait.SEE_THROUGH in found
    first_depth &= is_first_known and not is_blurred
    traces = scene.eevee.use_raytracing or "eevee.use_raytracing" in keyed_paths(scene)
    mirrors = may_render and traces and (is_shiny or bool(lighting.modes))
    return Needs(
        is_first_known,
        probe,
        white_probe=probe,
        solid_depth=is_blurred or lacks_mist,
        first_depth=first_depth,
        depth_by_cycles=is_blurred or first_depth,
        shards=is_shiny and Trait.LIGHT_PROBE in found,
        sheet=mirrors,
        mirrors=mirrors,
        lighting=lighting,
        light_needs_meshes=traces,
    )


def _may_be_blurred(scene: Scene) -> bool:
    cameras = filter(None, [scene.camera, *(marker.camera for marker in scene.timeline_markers)])
    lenses = [camera.data for camera in cameras if isinstance(camera.data, bpy.types.Camera)]
    may_focus = any(lens.dof.use_dof or "dof.use_dof" in keyed_paths(lens) for lens in lenses)
    may_move = scene.render.use_motion_blur or "render.use_motion_blur" in keyed_paths(scene)
    return may_focus or may_move
