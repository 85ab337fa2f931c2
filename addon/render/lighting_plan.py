"""Which renders a scene's scans need for their light. Whatever is keyed may have any value."""

from collections.abc import Iterable
from typing import NamedTuple

from bpy.types import ID, Object

from ...backend.model.lighting import Lighting
from ..scan.identify import is_in_a_scene, options_of
from ..scan.placed import PlacedScan
from .survey import keyed_paths

# Each takes a render.
_MOST_CATCHER_GROUPS = 3


class LightingPlan(NamedTuple):
    modes: frozenset[str] = frozenset()  # of the scans that are relit
    has_skins: bool = False
    # Cycles' shadow catchers do not shade each other. So a scan that both casts and catches has a
    # group of its own, and in the renders of the others it only casts.
    catcher_groups: tuple[frozenset[Object], ...] = ()
    # Those whose shadows fall on a mesh that the user has named, and not on their skin.
    with_proxies: frozenset[Object] = frozenset()

    def has_proxy(self, scan: PlacedScan) -> bool:
        """An instance has none: the proxy stands in one place."""
        return scan.owner == scan.source and scan.source in self.with_proxies

    def group_of(self, scan: Object) -> int:
        return next((i for i, group in enumerate(self.catcher_groups) if scan in group), 0)

    def allowed(self, lighting: Lighting) -> Lighting:
        """As far as these renders can show it."""
        if not self.has_skins:
            return Lighting()
        mode = lighting.mode if lighting.mode in self.modes else "CAPTURED"
        catches = lighting.catches_shadows and bool(self.catcher_groups)
        return lighting._replace(mode=mode, catches_shadows=catches).effective()


def plan_lighting(blocks: Iterable[ID]) -> LightingPlan:
    modes: set[str] = set()
    has_skins = False
    only_catch, also_cast = [], []
    for obj in blocks:
        if not (isinstance(obj, Object) and obj.is_property_set("tilesplat")):
            continue
        options = options_of(obj)
        keyed = {path.removeprefix("tilesplat.") for path in keyed_paths(obj)}
        own_modes = {"ADD", "SCENE"} if "lighting" in keyed else {options.lighting} - {"CAPTURED"}
        if options.light_amount == 0 and "light_amount" not in keyed:
            own_modes = set()
        casts, catches, lights = (
            getattr(options, name) or name in keyed
            for name in ("casts_shadows", "catches_shadows", "is_reflected")
        )
        may_change = bool(keyed & {"lighting", "light_amount"})
        if catches and (may_change or options.lighting != "SCENE" or options.light_amount < 1):
            (also_cast if casts else only_catch).append(obj)
        modes |= own_modes
        has_skins |= bool(own_modes) or casts or catches or lights
    groups = [only_catch] * bool(only_catch) + [[obj] for obj in also_cast]
    last = _MOST_CATCHER_GROUPS - 1
    groups[last:] = [[obj for group in groups[last:] for obj in group]]
    catcher_groups = tuple(map(frozenset, filter(None, groups)))
    with_proxies = (
        obj for obj in (*only_catch, *also_cast) if is_in_a_scene(options_of(obj).proxy)
    )
    return LightingPlan(frozenset(modes), has_skins, catcher_groups, frozenset(with_proxies))
