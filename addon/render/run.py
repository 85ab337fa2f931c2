"""One press of Render: the scene that was asked for, and those that it shows or composites."""

from collections import defaultdict
from typing import TYPE_CHECKING

from bpy.types import Depsgraph, Scene, SceneStrip

from .compositor_trees import scenes_read_by
from .preview import Shading

if TYPE_CHECKING:
    from .job import RenderJob
    from .sources import Source


class RenderRun:
    """Scenes are known by their session_uid."""

    def __init__(self, scene: Scene) -> None:
        self.scene_uid = scene.session_uid
        self.has_begun = False
        self.in_frame = False
        # What the side scene that is being rendered is for. Empty during any other scene.
        self.side_purpose = ""
        self._sides: dict[int, tuple[RenderJob, Source]] = {}
        self._jobs: dict[int, RenderJob] = {}
        # For each scene that begins frames: its own job, and those of the scenes it composites.
        self._jobs_in_frames_of: defaultdict[int, list[RenderJob]] = defaultdict(list)

    def rig(self, outermost: Scene, preview: Shading | None) -> None:
        """Strips' scenes too, because the sequencer looks for a compositor before it renders.

        preview: the viewport's shading, for a render in its style.
        """
        scenes = [outermost]
        for scene in scenes:  # grows as strips are found
            scenes += [shown for shown in _scenes_of_strips(scene) if shown not in scenes]
            unrigged = [source for source in scenes_read_by(scene) if not self.job_of(source)]
            for source in scene, *unrigged:
                self._add_job(source, scene, preview)

    def fail(self, problem: str) -> None:
        for job in self._jobs.values():
            job.fail(problem)

    def close(self) -> None:
        for job in self._jobs.values():
            job.close()

    def job_of(self, scene: Scene) -> "RenderJob | None":
        return self._jobs.get(scene.session_uid)

    def begin_frame(self, scene: Scene) -> None:
        if scene.session_uid == self.scene_uid:
            self.has_begun = self.in_frame = True
        for job in self._jobs_in_frames_of[scene.session_uid]:
            job.next_frame()

    def note_evaluated(self, scene: Scene, depsgraph: Depsgraph) -> None:
        """Blender evaluates a scene just before an engine renders it."""
        self.side_purpose = ""
        if job := self.job_of(scene):
            job.capture(depsgraph)
        elif scene.session_uid in self._sides:
            job, source = self._sides[scene.session_uid]
            self.side_purpose = source.side.value if source.side else ""
            job.prepare_side(source, depsgraph)

    def end_frame(self, scene: Scene) -> None:
        for job in self._jobs_in_frames_of[scene.session_uid]:
            job.finish_frame()
        if scene.session_uid == self.scene_uid:
            self.in_frame = False

    def _add_job(self, scene: Scene, composited_by: Scene, preview: Shading | None) -> None:
        from .job import RenderJob  # late, so that Blender starts fast
        from .rig import attach

        rig = attach(scene, composited_by, preview)
        if rig is None:
            return
        job = RenderJob(scene, rig, is_preview=preview is not None)
        self._jobs[scene.session_uid] = job
        self._jobs_in_frames_of[composited_by.session_uid].append(job)
        for source, side_scene in rig.sides.scenes.items():
            self._sides[side_scene.session_uid] = job, source


def _scenes_of_strips(scene: Scene) -> list[Scene]:
    if not (scene.render.use_sequencer and scene.sequence_editor):
        return []
    strips = scene.sequence_editor.strips_all
    shown = [strip.scene for strip in strips if isinstance(strip, SceneStrip) and strip.scene]
    return list(dict.fromkeys(shown))
