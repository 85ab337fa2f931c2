"""One view's scans: asks for pictures, keeps the latest on the GPU, and shows it on each redraw."""

from typing import Any, NamedTuple

from ...backend import Splats
from ...backend.lod.tree_queue import TreeQueue
from ...backend.preview import FrameRequest, Preview, PreviewPicture, Worker
from .gpu_tools import Textures
from .mesh_depth import MeshDepth
from .present import present
from .reproject import reproject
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


class Overlay:
    def __init__(self, worker: Worker, trees: TreeQueue) -> None:
        self.preview = Preview(worker)
        self.status = Status("")
        self._trees = trees
        self._request: FrameRequest | None = None
        self._mesh_depth: MeshDepth | None = None
        self._uploaded: tuple[PreviewPicture, Textures] | None = None

    @property
    def scans(self) -> set[Splats]:
        return {instance.splats for instance in self._request.instances} if self._request else set()

    @property
    def needs_redraw(self) -> bool:
        request = self._request
        if request and request.trees != tree_states(self._trees, request.instances):
            return True
        tree_progress = self._trees.activity if self.preview.picture else ""
        return (
            self.preview.needs_update
            or self.preview.activity != self.status.activity
            or tree_progress != self.status.tree_progress
        )

    def draw(self, view: ViewState) -> None:
        """Into the active framebuffer."""
        if not (self._mesh_depth and self._mesh_depth.is_of(view)):
            self._mesh_depth = MeshDepth(view)
        self._request = view.request
        preview = self.preview
        preview.update(view.request, self._mesh_depth.read, view.target_seconds)
        picture = preview.picture
        if picture is None:
            self.status = Status(preview.problem, preview.activity)
            self._uploaded = None
            return
        self.status = Status(
            problem=picture.notice,
            activity=preview.activity,
            milliseconds=1000 * picture.seconds,
            step=picture.quality.step,
            summary=picture.summary,
            tree_progress=self._trees.activity,
            tree_problem=next((tree for tree in view.request.trees if isinstance(tree, str)), ""),
            device=picture.device,
        )
        if self._uploaded is None or self._uploaded[0] is not picture:
            self._uploaded = picture, unpack(picture.pixels)
        _, textures = self._uploaded
        step = picture.quality.step
        mesh_depths = self._mesh_depth.texture
        if picture.request.debug_view:
            present(textures, step, mesh_depths, view, trim=False, wires=False)
        elif preview.is_current:
            present(textures, step, mesh_depths, view, trim=step > 1, wires=view.has_overlays)
        else:
            moved = reproject(textures, picture, view)
            present(moved, 1, mesh_depths, view, trim=True, wires=view.has_overlays)
