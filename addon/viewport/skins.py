"""The scans' skins on the GPU. They are built in the background, while the view is at rest."""

from typing import NamedTuple

import numpy as np
from gpu.types import GPUBatch
from mathutils import Matrix

from ...backend.model.adjustments import Crop
from ...backend.model.camera import transformed
from ...backend.model.lighting import Lighting
from ...backend.renderer.runtime import SkinQueue
from ...backend.skin.order import SkinOrder
from ...backend.skin.skin import Skin
from ..scan.lamps import too_hazy
from ..scan.placed import PlacedScan, ScanKey
from .gpu_tools import triangle_batch

# A quad's two triangles.
_HALVES = [0, 1, 2, 0, 2, 3]


class PlacedSkin(NamedTuple):
    batch: GPUBatch
    matrix: Matrix
    lighting: Lighting
    box: tuple[float, ...]  # its least and its greatest corner, in the world


class ViewSkins:
    """Those of one view."""

    def __init__(self, queue: SkinQueue) -> None:
        self._queue = queue
        self._states: dict[SkinOrder, Skin | str | None] = {}
        # A scan that was edited or bent keeps its last skin until the next is built.
        self._latest: dict[ScanKey, Skin] = {}
        self._batches: dict[tuple[Skin, tuple[Crop, ...]], GPUBatch | None] = {}
        self._placed: tuple[object, list[PlacedSkin]] = None, []
        self._scans: list[PlacedScan] = []
        self._orders: dict[ScanKey, SkinOrder] = {}

    @property
    def wanted(self) -> set[SkinOrder]:
        return set(self._states)

    @property
    def activity(self) -> str:
        return self._queue.activity if self._states else ""

    @property
    def has_changed(self) -> bool:
        return any(self._queue.state_of(order) != state for order, state in self._states.items())

    @property
    def problem(self) -> str:
        for scan in self._scans:
            state = self._states[self._orders[scan.key]]
            if isinstance(state, str):
                return state
            if state and state.is_empty and scan.lighting.needs_skin:
                return too_hazy(scan)
        return ""

    def update(self, scans: list[PlacedScan], orders: dict[ScanKey, SkinOrder]) -> None:
        """orders: for those of the scans that need a skin."""
        self._scans = [scan for scan in scans if scan.key in orders]
        self._orders = orders
        self._states = {order: self._queue.state_of(order) for order in set(orders.values())}
        earlier = self._latest
        self._latest = {}
        for scan in self._scans:
            state = self._states[self._orders[scan.key]]
            if skin := state if isinstance(state, Skin) else earlier.get(scan.key):
                self._latest[scan.key] = skin
        if not self._latest:
            self._batches.clear()
            self._placed = None, []

    def start_building(self) -> None:
        for order in self._states:
            self._queue.if_ready(order)

    def placed(self) -> list[PlacedSkin]:
        """Worked out again only if a scan has changed, since there may be thousands."""
        inputs = [
            (scan.instance, scan.lighting, self._latest.get(scan.key)) for scan in self._scans
        ]
        if inputs != self._placed[0]:
            self._placed = inputs, self._place()
        return self._placed[1]

    def _place(self) -> list[PlacedSkin]:
        earlier = self._batches
        self._batches = {}
        placed = []
        for scan in self._scans:
            skin = self._latest.get(scan.key)
            if skin is None or not scan.instance.grade.opacity:
                continue
            key = skin, scan.instance.in_own_axes().crops
            if key not in self._batches:
                is_known = key in earlier
                self._batches[key] = earlier[key] if is_known else _batch(skin, scan)
            if batch := self._batches[key]:
                corners = skin.box[list(np.ndindex(2, 2, 2)), range(3)]
                corners = transformed(corners, scan.instance.matrix)
                box = *corners.min(axis=0).tolist(), *corners.max(axis=0).tolist()
                matrix = Matrix(scan.instance.matrix.tolist())
                placed.append(PlacedSkin(batch, matrix, scan.lighting, box))
        return placed


def _batch(whole: Skin, scan: PlacedScan) -> GPUBatch | None:
    skin = whole.cropped_as(scan.instance)
    if skin.is_empty:
        return None
    return triangle_batch(
        skin.quads.take(_HALVES, axis=1).reshape(-1, 3),
        position=skin.vertices,
        normal=skin.normals,
        shading=skin.shading[:, None],
    )
