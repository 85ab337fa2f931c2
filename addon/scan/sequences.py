"""Play a sequence by its object's settings."""

import math

from bpy.types import Object, Scene

from ...backend import Splats
from ...backend.sequence.numbering import NumberedFiles
from ...backend.sequence.playback import Playback
from ...backend.sequence.scan import SequenceScan
from ..common.runtime import runtime
from .evaluation import Evaluation
from .identify import options_of, original_of
from .scan_options import PLAYBACK

# Of a frame. Time stretching gives whole frames as float32, which may fall just short.
_ROUNDING = 1e-3


def splats_now(sequence: SequenceScan, scan: Object, evaluation: Evaluation) -> Splats | None:
    """None if this frame shows no file. scan: evaluated."""
    playback = Playback(*(evaluation.value(options_of(scan), name) for name in PLAYBACK))
    frame = _whole(evaluation.frame)
    return runtime().sequences.splats_at(sequence, playback, frame, original_of(scan).session_uid)


def number_now(scan: Object, scene: Scene) -> int | None:
    """Of the file that a scan of the scene shows."""
    playback = Playback(*(getattr(options_of(scan), name) for name in PLAYBACK))
    return playback.number_at(_whole(scene.frame_current_final))


def _whole(frame: float) -> int:
    return math.floor(frame + _ROUNDING)


def play_all_of(files: NumberedFiles, scan: Object) -> None:
    options = options_of(scan)
    options.frame_duration = files.length
    options.frame_offset = files.numbers[0] - 1
    options.frame_step = files.step
