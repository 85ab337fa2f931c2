"""The helper scene: our engine renders it, and it records what is to be taken back afterwards."""

import bpy
from bpy.types import Scene

from ..common.types import cycles_of, untyped
from ..scan.identify import original_of
from . import compositor
from .journal import Journal
from .migration import remove_material_switches
from .pass_node import PASSES
from .results import MERGED_PASS, pass_switches

ENGINE = "TILESPLAT"
# On a helper: the user's scene.
_SCENE_KEY = "tilesplat_helper_of"
# On one that has stayed after its render.
KEPT_KEY = "tilesplat_kept"


def scene_of(helper: Scene) -> Scene | None:
    """The user's scene, or None if this is no helper."""
    return original_of(helper).get(_SCENE_KEY)


def new_helper(scene: Scene) -> Scene:
    helper = bpy.data.scenes.new(".Tilesplat")
    helper[_SCENE_KEY] = scene
    helper.camera = scene.camera
    untyped(helper.render).engine = ENGINE
    helper.render.use_multiview = scene.render.use_multiview
    helper.render.views_format = scene.render.views_format
    for view in scene.render.views:
        (helper.render.views.get(view.name) or helper.render.views.new(view.name)).use = view.use
    output, own_output = scene.render.image_settings, helper.render.image_settings
    # Its passes go into such a file, and so are saved in the same colour space.
    if output.media_type == "MULTI_LAYER_IMAGE" and output.color_management == "OVERRIDE":
        own_output.media_type = output.media_type
        own_output.color_management = output.color_management
        own_output.linear_colorspace_settings.name = output.linear_colorspace_settings.name
    return helper


def sync_view_layers() -> None:
    """Call after objects are linked, or a render crashes. Asking for the active one syncs."""
    for scene in bpy.data.scenes:
        for layer in scene.view_layers:
            _ = layer.objects.active


def helpers() -> list[Scene]:
    """The last first: two scenes may share a world, and each recorded its mist as it found it."""
    found = [scene for scene in bpy.data.scenes if _SCENE_KEY in scene and not scene.library]
    return sorted(found, key=lambda helper: helper.name, reverse=True)


def detach(helper: Scene) -> None:
    compositor.route_back(helper, scene_of(helper))
    remove_material_switches()
    Journal(helper).take_back()
    helper.id_properties_clear()  # or what they point to keeps a user that is gone
    bpy.data.batch_remove([helper])


def keep_picture(helper: Scene) -> bool:
    """Take back all but what lets the user's compositor go on reading the last render's scans.

    Returns False, with nothing changed, if they have no compositor.
    """
    scene = scene_of(helper)
    if scene is None or not compositor.keep_routes(helper):
        return False
    Journal(helper).take_back()
    # Our engine is about to leave Blender's list. The nodes keep their sockets under the user's.
    for layer in helper.view_layers:
        if users_layer := scene.view_layers.get(layer.name):
            for own, users in (layer, users_layer), (cycles_of(layer), cycles_of(users_layer)):
                for name in pass_switches(users) if users else ():
                    setattr(own, name, getattr(users, name))
        for name, (_, kind) in {MERGED_PASS: ("X", "VALUE"), **PASSES}.items():
            output = layer.aovs.add()
            output.name = name
            output.type = kind
        layer.use = False  # so that an autosaved file never renders it
    helper[KEPT_KEY] = True
    helper.camera = None
    helper.render.engine = scene.render.engine
    return True
