"""One view's scans: asks for pictures, keeps the latest on the GPU, and shows it on each redraw."""

from typing import Any, NamedTuple

from ...backend import Splats
from ...backend.preview import FrameRequest, Preview, PreviewPicture, Worker
from ...backend.renderer.runtime import Runtime
from ..scan.lamps import lack_of_light
from .gpu_tools import Textures
from .mesh_depth import MeshDepth
from .present import present
from .relight import Relighter
from .reproject import reproject
from .skins import ViewSkins
from .unpack import unpack
from .view_state import ViewState, tree_states


class Status(NamedTuple):
    """What the panels say of a view."""

    problem: str
    activity: str = ""  # slow work that the picture waits for
    milliseconds: float = 0
    step: int = 1  # pixels of the view for each of the picture's
    summary: dict[str, Any] | None = None  # see Stats
    tree_progress: str = ""  # of the levels of detail that are being built
    tree_problem: str = ""  # why a scan has no levels of detail
    device: str = ""  # what drew the picture
    broken: tuple[str, ...] = ()  # for each scan that cannot be drawn, why
    skin_progress: str = ""  # of the surface that is being built
    light_problem: str = ""  # why a scan is not lit as its settings say


class Overlay:
    def __init__(self, worker: Worker, runtime: Runtime) -> None:
        self.preview = Preview(worker)
        self.status = Status("")
        self.skins = ViewSkins(runtime.skins)
        self._runtime = runtime
        self._trees = runtime.trees
        self._relighter: Relighter | None = None
        self._request: FrameRequest | None = None
        self._mesh_depth: MeshDepth | None = None
        self._uploaded: tuple[PreviewPicture, Textures] | None = None

    @property
    def scans(self) -> set[Splats]:
        return {instance.splats for instance in self._request.instances} if self._request else set()

    @property
    def needs_redraw(self) -> bool:
        request = self._request
        if request and request.trees != tree_states(self._runtime, request.instances):
            return True
        tree_progress = self._trees.activity if self.preview.picture else ""
        return (
            self.preview.needs_update
            or self.preview.activity != self.status.activity
            or tree_progress != self.status.tree_progress
            or (self.preview.picture is not None and self._skins_have_news)
        )

    @property
    def _skins_have_news(self) -> bool:
        return self.skins.has_changed or self.skins.activity != self.status.skin_progress

    def draw(self, view: ViewState) -> None:
        """Into the active framebuffer."""
        if not (self._mesh_depth and self._mesh_depth.is_of(view)):
            self._mesh_depth = MeshDepth(view)
        self._request = view.request
        preview = self.preview
        depths = self._mesh_depth if view.request.meshes else None
        preview.update(view.request, depths, view.target_seconds)
        self.skins.update(view.scans, view.skin_orders)
        if preview.is_finished:
            self.skins.start_building()
        picture = preview.picture
        if picture is None:
            self.status = Status(preview.problem, preview.activity)
            self._uploaded = None
            return
        if self._uploaded is None or self._uploaded[0] is not picture:
            with preview.uploading():
                self._uploaded = picture, unpack(picture.pixels)
        self.status = Status(
            problem=picture.notice,
            activity=preview.activity,
            milliseconds=1000 * (picture.seconds + preview.copy_seconds),
            step=picture.quality.step,
            summary=_with_copies(picture.summary, preview.copy_seconds),
            tree_progress=self._trees.activity,
            tree_problem=next((tree for tree in view.request.trees if isinstance(tree, str)), ""),
            device=picture.device,
            skin_progress=self.skins.activity,
            light_problem=self.skins.problem or _lack_of_light(view),
        )
        _, textures = self._uploaded
        step = picture.quality.step
        mesh_depths = self._mesh_depth.texture
        if picture.request.debug_view:
            present(textures, step, mesh_depths, view, trim=False, wires=False)
            return
        trim = step > 1 or not preview.is_current
        if not preview.is_current:
            textures = reproject(textures, picture, view)
            step = 1
        self._relighter = (self._relighter or Relighter()) if view.light else None
        if self._relighter:
            textures = self._relighter.draw(textures, step, self.skins.placed(), mesh_depths, view)
            step = 1
        present(textures, step, mesh_depths, view, trim=trim, wires=view.has_overlays)


def _with_copies(summary: dict[str, Any], seconds: float) -> dict[str, Any]:
    """Blender's own copies count with the back end's."""
    stages = summary["milliseconds"]
    return summary | {"milliseconds": stages | {"copy": stages["copy"] + 1000 * seconds}}


def _lack_of_light(view: ViewState) -> str:
    light = view.light
    return lack_of_light(view.scans, bool(light.lamps), light.ambient) if light else ""
