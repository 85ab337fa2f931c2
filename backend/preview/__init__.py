"""The viewport's pictures: its thread, its drafts and their pacing."""

from .pacing import FULL
from .pictures import FrameRequest, PreviewPicture
from .preview import Preview
from .worker import Worker

__all__ = ["FULL", "FrameRequest", "Preview", "PreviewPicture", "Worker"]
