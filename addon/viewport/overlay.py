"""One view's scans: asks for pictures, keeps the latest on the GPU, and shows it on each redraw."""

from typing import Any, NamedTuple

from ...backend import Splats
from ...backend.lod.forest import FOREST
from ...backend.preview import Picture, Preview, Subject, Worker
from .gpu_tools import Textures
from .mesh_depth import MeshDepth
from .present import present
from .reproject import reproject
from .unpack import unpack
from .view import View, tree_states


class Status(NamedTuple):
    problem: str
    activity: str = ""
    milliseconds: float = 0
    step: int = 1
    summary: dict[str, Any] | None = None  # see Stats
    building: str = ""  # the progress of levels of detail
    unbuilt: str = ""  # why a scan has none
    device: str = ""  # what drew the picture


class Overlay:
    def __init__(self, worker: Worker) -> None:
        self.preview = Preview(worker)
        self.status = Status("")
        self._subject: Subject | None = None
        self._meshes: MeshDepth | None = None
        self._uploaded: tuple[Picture, Textures] | None = None

    @property
    def scans(self) -> set[Splats]:
        return {each.splats for each in self._subject.instances} if self._subject else set()

    @property
    def has_news(self) -> bool:
        shown = self.status.activity, self.status.building
        building = FOREST.activity if self.preview.picture else ""
        if self._subject and self._subject.trees != tree_states(self._subject.instances):
            return True
        return self.preview.needs_update or (self.preview.activity, building) != shown

    def draw(self, view: View) -> None:
        """Into the active framebuffer."""
        if not (self._meshes and self._meshes.is_of(view)):
            self._meshes = MeshDepth(view)
        self._subject = view.subject
        preview = self.preview
        preview.update(view.subject, self._meshes.read, view.target_seconds)
        picture = preview.picture
        if picture is None:
            self.status, self._uploaded = Status(preview.problem, preview.activity), None
            return
        unbuilt = next((each for each in view.subject.trees if isinstance(each, str)), "")
        self.status = Status(
            problem=picture.notice,
            activity=preview.activity,
            milliseconds=1000 * picture.seconds,
            step=picture.level.step,
            summary=picture.summary,
            building=FOREST.activity,
            unbuilt=unbuilt,
            device=picture.device,
        )

        if self._uploaded is None or self._uploaded[0] is not picture:
            self._uploaded = picture, unpack(picture.pixels)
        textures, step = self._uploaded[1], picture.level.step
        is_debug = picture.subject.debug_view is not None
        if not (preview.is_current or is_debug):
            textures, step = reproject(textures, picture, view), 1
        trim = not is_debug and (picture.level.step > 1 or not preview.is_current)
        present(textures, step, self._meshes.texture, view, trim, view.has_wires and not is_debug)
