"""The viewport's pictures: its thread, its drafts and their pacing."""

from .pacing import FULL
from .pictures import Picture, Subject
from .preview import Preview
from .worker import Worker

__all__ = ["FULL", "Picture", "Preview", "Subject", "Worker"]
