"""More renders of the user's scene, for what its own cannot tell. Each is made only if needed.

A side scene is a linked copy: it has its own settings, and shares the user's objects.
"""

from collections.abc import Callable
from enum import Enum
from importlib import import_module

import bpy
from bpy.types import ID, Material, Object, Scene

from ...backend import SplatError
from ..common.types import cycles_of, untyped
from ..scan.identify import REST_POSITION, is_in_a_scene, is_scan, options_of, settings_of
from .holdouts import has_holdout_collection, make_holdouts_solid, move_holdouts_to_collections
from .journal import Journal
from .materials import has_alpha, has_holdout, replace_in

# For a scene that is not Cycles' own: enough for mist, and for shadows once they are denoised.
_SAMPLES = 24
# Cycles' Depth pass takes the first surface with this much alpha.
_FAINTEST = 0.01


class Side(Enum):
    """The kinds of side scene. Each value tells the user what it is rendered for."""

    # The picture without the see-through meshes, by the user's engine.
    BEHIND = "what is behind see-through meshes"
    # The depth of the first surface, however clear. Also the mist, where the user's own lacks
    # something: EEVEE's has no blur, and Cycles' no holdouts.
    FRONT = "the depth of meshes"
    # Cycles' shadow catcher pass, on the scans' proxies.
    SHADOWS = "shadows on scans"


def add_side_scenes(scene: Scene, journal: Journal) -> dict[Side, Scene]:
    may_render = _use_test(scene)
    clouds = [cloud for cloud in bpy.data.pointclouds if REST_POSITION in cloud.attributes]
    if scene.render.engine == "BLENDER_WORKBENCH" or not any(map(may_render, clouds)):
        return {}
    catching_scans = _scans_that_catch_shadows(scene)
    if cycles_of(scene) is None:
        if catching_scans:
            raise SplatError(
                "Shadows on scans need the Cycles add-on. Enable it in the preferences"
            )
        return {}

    sides = {}
    materials = [
        material for material in bpy.data.materials if material.node_tree and may_render(material)
    ]
    see_through = list(filter(has_alpha, materials))
    if see_through and settings_of(scene).render.see_through:
        sides[Side.BEHIND] = _behind_scene(scene, see_through, journal)
    if scene.render.engine == "CYCLES":
        holdout_materials = list(filter(has_holdout, materials))
        move_holdouts_to_collections(scene, journal)
        needs_mist = bool(holdout_materials) or has_holdout_collection(scene)
    else:
        holdout_materials = []
        needs_mist = _may_be_blurred(scene)
    if Side.BEHIND in sides or needs_mist:
        sides[Side.FRONT] = _front_scene(scene, _SAMPLES if needs_mist else 1, journal)
        replace_in(sides[Side.FRONT], holdout_materials, "BsdfDiffuse")
    if catching_scans:
        sides[Side.SHADOWS] = _shadow_scene(scene, catching_scans, journal)
    for side in sides.values():
        for layer in side.view_layers:
            layer.update()
    return sides


def _use_test(scene: Scene) -> Callable[[ID], bool]:
    """Whether the scene may render a data-block, be it through instances or Geometry Nodes."""
    users_of = bpy.data.user_map()
    known: dict[ID, bool] = {scene: True}

    def may_render(block: ID) -> bool:
        if block not in known:
            known[block] = False  # for data that refers to itself
            users = users_of[block]
            if isinstance(block, Object) and _is_hidden(block):  # nodes can still use it
                users = [user for user in users if user.id_type not in {"COLLECTION", "SCENE"}]
            known[block] = any(map(may_render, users))
        return known[block]

    return may_render


def _linked_copy(scene: Scene, purpose: Side, journal: Journal) -> Scene:
    side = journal.temporary(scene.copy())
    side.name = f".Tilesplat: {purpose.value}"
    side.use_fake_user = False
    side.sequence_editor_clear()
    side.render.use_compositing = False
    side.render.use_persistent_data = False
    if side.rigidbody_world:
        # Two scenes must not simulate the same bodies. A background set keeps its own simulation,
        # but shows only its first view layer.
        side.rigidbody_world.enabled = False
        side.background_set = scene
        for obj in list(side.collection.objects):
            side.collection.objects.unlink(obj)
        for collection in list(side.collection.children):
            side.collection.children.unlink(collection)
        for layer in [layer for layer in side.view_layers if layer.use][1:]:
            layer.use = False
    return side


def _behind_scene(scene: Scene, see_through: list[Material], journal: Journal) -> Scene:
    side = _linked_copy(scene, Side.BEHIND, journal)
    replace_in(side, see_through, "BsdfTransparent")
    is_blended = any(material.surface_render_method == "BLENDED" for material in see_through)
    if is_blended and scene.render.engine != "CYCLES":
        for layer in scene.view_layers:  # EEVEE's mist leaves such surfaces out
            journal.assign(layer.eevee, use_pass_transparent=True)
    return side


def _front_scene(scene: Scene, samples: int, journal: Journal) -> Scene:
    side = _linked_copy(scene, Side.FRONT, journal)
    _use_cycles(side)
    side.render.use_freestyle = False
    cycles = cycles_of(side)
    cycles.samples = samples
    cycles.max_bounces = 0
    cycles.use_denoising = False
    cycles.use_adaptive_sampling = False
    for layer in side.view_layers:
        layer.pass_alpha_threshold = _FAINTEST
        layer.samples = 0  # the scene's
    make_holdouts_solid(side)
    return side


def _shadow_scene(scene: Scene, scans: list[Object], journal: Journal) -> Scene:
    side = _linked_copy(scene, Side.SHADOWS, journal)
    cycles = cycles_of(side)
    if side.render.engine != "CYCLES":
        _use_cycles(side)
        cycles.samples = _SAMPLES
        cycles.use_denoising = import_module("_cycles").with_openimagedenoise
    cycles.max_bounces = 0  # only shadows are wanted
    for layer in side.view_layers:
        cycles_of(layer).use_pass_shadow_catcher = True
    for scan in scans:
        side.collection.objects.link(_shadow_catcher(scan, journal))
    return side


def _shadow_catcher(scan: Object, journal: Journal) -> Object:
    catcher: Object = journal.temporary(options_of(scan).proxy.copy())
    if catcher.parent and is_scan(catcher.parent):
        # A duplicate shares the proxy of the first scan. A new parent clears the inverse.
        parent_inverse = catcher.matrix_parent_inverse.copy()
        catcher.parent = scan
        catcher.matrix_parent_inverse = parent_inverse
    catcher.hide_render = False
    catcher.is_shadow_catcher = True
    catcher.visible_camera = True
    # The scan's own shadows are in its colours already, and a room would shut the light out.
    catcher.visible_shadow = False
    catcher.visible_diffuse = False
    return catcher


def _use_cycles(side: Scene) -> None:
    untyped(side.render).engine = "CYCLES"


def _scans_that_catch_shadows(scene: Scene) -> list[Object]:
    return [
        scan
        for scan in filter(is_scan, scene.objects)
        if options_of(scan).catches_shadows
        and is_in_a_scene(options_of(scan).proxy)
        and not _is_hidden(scan)
    ]


def _is_hidden(obj: Object) -> bool:
    """In every frame. One that is animated may be keyed to show."""
    return obj.hide_render and not obj.animation_data


def _may_be_blurred(scene: Scene) -> bool:
    cameras = filter(None, [scene.camera, *(marker.camera for marker in scene.timeline_markers)])
    lenses = [camera.data for camera in cameras if isinstance(camera.data, bpy.types.Camera)]
    return scene.render.use_motion_blur or any(lens.dof.use_dof for lens in lenses)
