"""The object that hid a scan when it was imported, such as the default cube. The view names it."""

from typing import NamedTuple, Self

from bpy.types import Object, ViewLayer
from mathutils import Matrix


class Obstacle(NamedTuple):
    """Objects are kept by their names, because undo frees them."""

    scan_name: str
    object_name: str
    matrices: tuple[Matrix, Matrix]

    @classmethod
    def between(cls, scan: Object, obj: Object) -> Self:
        return cls(scan.name, obj.name, (scan.matrix_world.copy(), obj.matrix_world.copy()))

    @property
    def warning(self) -> str:
        return f"'{self.object_name}' hides much of the scan. Hide, move or delete it"


_latest: Obstacle | None = None


def note_obstacle(obstacle: Obstacle) -> str:
    """Returns its warning."""
    global _latest
    _latest = obstacle
    return obstacle.warning


def forget_obstacle(*_: object) -> None:
    global _latest
    _latest = None


def obstacle_in(layer: ViewLayer) -> Obstacle | None:
    """The last import's, until the user hides, moves or deletes the object or the scan."""
    if _latest is None:
        return None
    scan = layer.objects.get(_latest.scan_name)
    obj = layer.objects.get(_latest.object_name)
    if scan and obj and obj.visible_get() and Obstacle.between(scan, obj) == _latest:
        return _latest
    return None
