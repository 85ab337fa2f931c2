"""Play a scene for some work, and leave it as it was."""

from collections.abc import Iterator
from contextlib import contextmanager

from bpy.types import Scene


@contextmanager
def keeping_the_frame(scene: Scene) -> Iterator[None]:
    frame, subframe = scene.frame_current, scene.frame_subframe
    try:
        yield
    finally:
        scene.frame_set(frame, subframe=subframe)
