"""The scans' skins in a scene. They cast the shadows, and side scenes measure the light on them."""

from dataclasses import replace
from functools import partial

import numpy as np
from bpy.types import Collection, Mesh, Object

from ...backend import Instance
from ...backend.maths.srgb import encode_srgb
from ...backend.skin.skin import Skin, side_alpha
from ..scan.attribute_arrays import write_array
from ..scan.attributes import ensure_attribute
from ..scan.meshes import fill_with_skin
from ..scan.placed import PlacedScan
from . import main_thread
from .copies import Copies, Placing
from .journal import Journal
from .light_links import LightLinks
from .lighting_plan import LightingPlan
from .needs import Needs
from .skin_material import ALBEDO, CAPTURED, SHADING, Finish, skin_material
from .snapshot import Snapshot
from .sources import Side, Source

# Of a catcher. Where next to no light falls, the share that shadows leave would be noise.
_CATCHER_GLOW = 0.002


class SkinStandIns:
    """is_seen: the camera sees the relit ones in the scene's own render."""

    def __init__(
        self,
        collection: Collection,
        needs: Needs,
        links: LightLinks,
        is_seen: bool,
        journal: Journal,
    ) -> None:
        self._copies = Copies(collection, journal)
        self._materials = {is_faded: skin_material(journal, is_faded) for is_faded in (False, True)}
        self._needs = needs
        self._links = links
        self._is_seen = is_seen
        self._placed: list[tuple[Object, PlacedScan]] = []

    @property
    def objects(self) -> list[Object]:
        return [obj for obj, _ in self._placed]

    def update(self, snapshot: Snapshot | None) -> None:
        """For a new frame, on the render's thread."""
        placings = []
        fillers = {}
        for scan in snapshot.scans if snapshot else []:
            if not scan.lighting.needs_skin:
                continue
            assert snapshot
            local = scan.instance.in_own_axes()
            is_faded = local.grade.opacity < 1
            local = replace(local, grade=local.grade._replace(opacity=1.0))
            key = snapshot.skin_of(scan), local.grade, local.crops, is_faded, snapshot.colour
            if not (self._copies.has_mesh(key) or key in fillers):
                skin = snapshot.skin_of(scan).cropped_as(local)
                fillers[key] = partial(self._fill, skin, _paints(skin, local, snapshot), is_faded)
            placings.append(Placing(key, scan))

        def place() -> None:
            objects = self._copies.place(placings, fillers)
            self._placed = [(obj, each.scan) for obj, each in zip(objects, placings, strict=True)]
            self._links.update(self._placed)
            self.dress_for(Source("", ""))

        main_thread.call(place)

    def dress_for(self, source: Source) -> None:
        """Before each render of a frame, on the main thread. They all share these objects.

        Blender has already evaluated the scene, and would crash if hiding or holdouts changed.
        """
        side = source.side
        for obj, scan in self._placed:
            lighting = scan.lighting
            is_catcher = side is Side.SHADOWS and _catches_in(source, scan, self._needs.lighting)
            is_gauge = is_catcher or (lighting.is_relit and side in {Side.LIGHT, Side.LAMPS})
            is_shown = lighting.is_relit and (self._is_seen or side is Side.MIRRORS)
            # A catcher's own shadows are in its colours already, and a room would be all dark.
            casts = lighting.casts_shadows and not is_catcher
            glows = lighting.lights_meshes and side not in {Side.SHADOWS, Side.LAMPS}
            bounces = casts or glows
            is_reflected = lighting.is_relit or (bounces and not self._needs.shards)
            switches = {
                "visible_camera": (is_gauge or is_shown)
                and not (scan.is_indirect or scan.is_holdout),
                "visible_shadow": casts,
                "visible_diffuse": bounces,
                "visible_volume_scatter": bounces,
                "visible_glossy": is_reflected,
                "visible_transmission": is_reflected,
                "hide_probe_sphere": not lighting.is_relit,
                "hide_probe_plane": not lighting.is_relit,
                "is_shadow_catcher": is_catcher,
            }
            shows_captured = glows or lighting.is_relit
            finish = Finish(
                seen_albedo=lighting.gained if shows_captured else lighting.albedo_gain,
                seen_glow=lighting.kept * (shows_captured and side is not Side.LAMPS),
                bounce_albedo=lighting.gained if glows else lighting.albedo_gain,
                bounce_glow=lighting.kept * glows,
                evening=lighting.evening * (lighting.is_relit and not is_catcher),
                alpha=side_alpha(scan.instance.grade),
                is_gauge=is_gauge,
                is_hollow=casts,
                gauge_glow=_CATCHER_GLOW * is_catcher,
            )
            _dress(obj, switches, finish)

    def _fill(self, skin: Skin, paints: dict[str, np.ndarray], is_faded: bool, mesh: Mesh) -> None:
        fill_with_skin(mesh, skin)
        write_array(ensure_attribute(mesh, SHADING, "FLOAT"), skin.shading[:, None])
        for name, colours in paints.items():
            write_array(ensure_attribute(mesh, name, "FLOAT_VECTOR"), colours)
        mesh.materials[0] = self._materials[is_faded]


def _catches_in(source: Source, scan: PlacedScan, plan: LightingPlan) -> bool:
    is_in_group = plan.group_of(scan.source) == source.group
    return scan.lighting.catches_shadows and is_in_group and not plan.has_proxy(scan)


def _paints(skin: Skin, instance: Instance, snapshot: Snapshot) -> dict[str, np.ndarray]:
    """By attribute, colours [V, 3] in the scene's working space."""
    view = snapshot.view_for_meshes
    shown = encode_srgb(skin.light_under(instance.grade))
    return {
        ALBEDO: view.to_albedo(shown).clip(min=0),
        CAPTURED: view.to_scene(shown.clip(max=view.white)).clip(min=0),
    }


def _dress(obj: Object, switches: dict[str, bool], finish: Finish) -> None:
    """It changes only what differs, since Persistent Data loads again whatever is touched."""
    for name, is_on in switches.items():
        if getattr(obj, name) != is_on:
            setattr(obj, name, is_on)
    for name, value in finish._asdict().items():
        if obj.get(name) != value:
            obj[name] = float(value)
            obj.update_tag(refresh={"OBJECT"})
