"""More renders of the user's scene, for what its own cannot tell. Each is made only if needed.

A side scene is a linked copy with one view layer and one view: it has its own settings, and shares
the user's objects.
"""

from importlib import import_module

import bpy
from bpy.types import Material, Mesh, Object, Scene, ViewLayer

from ..common.types import cycles_of, untyped
from ..scan.identify import is_scan, options_of
from .evaluated import CATCHER_KEY
from .journal import Journal
from .lens import view_names
from .mist import set_own_mist
from .needs import Needs
from .results import pass_switches
from .sources import SIDE_OF_MODE, Side, Source
from .stand_in_materials import probe_material
from .stand_in_objects import add_stand_in, keep_apart
from .stand_ins import StandIns
from .survey import collections_of

LIGHT_GROUP = "tilesplat"
# For a scene that is not Cycles' own: enough for mist, and for shadows once they are denoised.
_SAMPLES = 24
# The most that a depth render takes.
_EDGE_SAMPLES, _GAP_SAMPLES = 32, 8
# Cycles' Depth pass takes the first surface with this much alpha.
ANY_ALPHA, _OPAQUE = 0, 0.999
# A probe that is this dim leaves the denoised picture as a black one would.
_DIM = 2**-10


class SideScenes:
    def __init__(
        self, scene: Scene, needs: Needs, stand_ins: dict[str, StandIns], journal: Journal
    ) -> None:
        """stand_ins: for each view layer that gets side scenes."""
        self._scene = scene
        self._needs = needs
        self._stand_ins = stand_ins
        self._journal = journal
        self.scenes: dict[Source, Scene] = {}
        # For each take of the user's scene.
        self.probes: dict[Source, Mesh] = {}
        self.probe_glow = _probe_glow(scene, needs)
        material = probe_material(journal) if needs.probe else None
        for own in (Source(layer, view) for layer in stand_ins for view in view_names(scene)):
            if needs.solid_depth or needs.first_depth:
                self._add_depth(own)
            if needs.mirrors and (sheet := stand_ins[own.layer].sheet):
                side, layer = self._add(own, Side.MIRRORS)
                layer.use_pass_z = True
                sheet.show(side.collection, "camera")
            if material:
                self._add_probes(own, material)
            for group in range(len(needs.lighting.catcher_groups)):
                self._add_shadows(own, group)
            for mode in sorted(needs.lighting.modes):
                self._add_light(own, SIDE_OF_MODE[mode])

    def _add(self, own: Source, purpose: Side) -> tuple[Scene, ViewLayer]:
        side = self._journal.temporary(self._scene.copy())
        self.scenes[own._replace(side=purpose)] = side
        side.name = f".Tilesplat: {purpose.value}"
        side.use_fake_user = False
        side.sequence_editor_clear()
        side.render.use_compositing = False
        side.render.use_persistent_data = False
        side.render.use_freestyle = False
        if own.view:
            for view in side.render.views:
                view.use = view.name == own.view
        for layer in side.view_layers:
            layer.use = layer.name == own.layer
        layer = side.view_layers[own.layer]
        _leave_out_passes(layer)
        if purpose in {Side.DEPTH, Side.SHADOWS}:
            self._stand_ins[own.layer].exclude_from(layer)
        self._stand_ins[own.layer].show_skins_in(layer)
        if side.rigidbody_world:
            # Two scenes must not simulate the same bodies. A background set keeps its own
            # simulation, but shows only its first view layer.
            side.rigidbody_world.enabled = False
            side.background_set = self._scene
            for obj in list(side.collection.objects):
                side.collection.objects.unlink(obj)
            for collection in list(side.collection.children):
                side.collection.children.unlink(collection)
        return side, layer

    def _add_depth(self, own: Source) -> None:
        needs = self._needs
        side, layer = self._add(own, Side.DEPTH)
        side.world = None
        layer.world_override = None
        set_own_mist(side, self._journal)
        layer.use_pass_z = layer.use_pass_mist = True
        layer.use_volumes = layer.use_grease_pencil = False
        for collection in collections_of(layer):
            collection.holdout = False
        if not needs.depth_by_cycles:
            eevee = side.eevee
            eevee.taa_render_samples = self._depth_samples(
                layer.samples or eevee.taa_render_samples
            )
            eevee.use_shadows = eevee.use_raytracing = False
        elif side.render.engine == "CYCLES":
            _lighten(side, self._depth_samples(layer.samples or cycles_of(side).samples))
        else:
            _lighten(side, _SAMPLES if needs.solid_depth else 1)
        layer.samples = 0  # the scene's
        layer.pass_alpha_threshold = ANY_ALPHA if needs.first_depth else _OPAQUE

    def _depth_samples(self, users: int) -> int:
        """Edges' shares need as many as the picture has. With a probe, it only looks for gaps."""
        if self._needs.probe:
            return min(-(-users // _GAP_SAMPLES), _GAP_SAMPLES)
        return min(users, _EDGE_SAMPLES)

    def _add_probes(self, own: Source, material: Material) -> None:
        mesh = self._journal.temporary(bpy.data.meshes.new(".Tilesplat probe"))
        mesh.materials.append(material)
        self.probes[own] = mesh
        if self._needs.white_probe:
            self._add_probe(own, Side.PROBE, 0)
            self._add_probe(own, Side.WHITE_PROBE, self.probe_glow)
        else:
            probe, layer = self._add_probe(own, Side.PROBE, self.probe_glow)
            probe.lightgroup = untyped(layer.lightgroups).add(name=LIGHT_GROUP).name

    def _add_probe(self, own: Source, purpose: Side, glow: float) -> tuple[Object, ViewLayer]:
        side, layer = self._add(own, purpose)
        probe = add_stand_in(self.probes[own], side.collection, self._journal, "camera")
        untyped(probe).color = glow, glow, glow, 1
        if side.render.engine == "CYCLES":
            keep_apart(self.probes[own], side.collection, self._journal)
            # It takes a third of the time, and a veil has little detail to keep.
            cycles_of(side).denoising_prefilter = "FAST"
        return probe, layer

    def _add_shadows(self, own: Source, group: int) -> None:
        side, layer = self._add(own._replace(group=group), Side.SHADOWS)
        cycles = cycles_of(side)
        if side.render.engine != "CYCLES":
            untyped(side.render).engine = "CYCLES"
            cycles.samples = _SAMPLES
            cycles.use_denoising = import_module("_cycles").with_openimagedenoise
        cycles.max_bounces = 0  # only shadows are wanted
        cycles_of(layer).use_pass_shadow_catcher = True
        layer.use_pass_z = True
        plan = self._needs.lighting
        for scan in plan.catcher_groups[group] & plan.with_proxies & set(self._scene.objects):
            side.collection.objects.link(_shadow_catcher(scan, self._journal))

    def _add_light(self, own: Source, purpose: Side) -> None:
        side, layer = self._add(own, purpose)
        if purpose is Side.LAMPS:
            side.world = None
            layer.world_override = None
        if not self._needs.shows_meshes_in(purpose):
            side.render.film_transparent = True
            layer.use_grease_pencil = False
            layer.use_volumes &= side.render.engine == "CYCLES"  # EEVEE lays them over all else
        layer.use_pass_z = True


def _probe_glow(scene: Scene, needs: Needs) -> float:
    if scene.render.engine != "CYCLES":
        return 1
    cycles = cycles_of(scene)
    if cycles.use_denoising and not needs.white_probe:
        return _DIM
    return min(cycles.sample_clamp_direct / 2 or 1, 1)  # well under what Cycles would cut off


def _leave_out_passes(layer: ViewLayer) -> None:
    for owner in filter(None, (layer, layer.eevee, cycles_of(layer))):
        for name in pass_switches(owner):
            setattr(owner, name, name == "use_pass_combined")
    for entries in untyped(layer.aovs), untyped(layer.lightgroups):
        while len(entries):
            entries.remove(entries[0])


def _lighten(side: Scene, samples: int) -> None:
    untyped(side.render).engine = "CYCLES"
    cycles = cycles_of(side)
    cycles.samples = samples
    cycles.max_bounces = 0
    cycles.use_denoising = False
    cycles.use_adaptive_sampling = False
    cycles.film_exposure = 1


def _shadow_catcher(scan: Object, journal: Journal) -> Object:
    catcher: Object = journal.temporary(options_of(scan).proxy.copy())
    if catcher.parent and is_scan(catcher.parent):
        # A duplicate shares the proxy of the first scan. A new parent clears the inverse.
        parent_inverse = catcher.matrix_parent_inverse.copy()
        catcher.parent = scan
        catcher.matrix_parent_inverse = parent_inverse
    catcher[CATCHER_KEY] = True
    catcher.hide_render = False
    catcher.is_shadow_catcher = True
    catcher.visible_camera = True
    # The scan's own shadows are in its colours already, and a room would shut the light out.
    catcher.visible_shadow = False
    catcher.visible_diffuse = False
    return catcher
