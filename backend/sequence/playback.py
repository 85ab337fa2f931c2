"""Which file a sequence shows at each frame. The rules are those of Blender's volume sequences."""

from typing import Literal, NamedTuple


class Playback(NamedTuple):
    """start: the scene's frame that shows the first file.
    length: how many files are played.
    offset: the first of them has the number 1 + offset.
    step: how far apart their numbers are.
    mode: what shows before the start and after the end.
    """

    start: int = 1
    length: int = 1
    offset: int = 0
    step: int = 1
    mode: Literal["CLIP", "EXTEND", "REPEAT", "PING_PONG"] = "CLIP"

    def number_at(self, frame: int) -> int | None:
        """None if that frame shows no file."""
        index = frame - self.start
        last = self.length - 1
        if self.mode == "EXTEND":
            index = min(max(index, 0), last)
        elif self.mode == "REPEAT":
            index %= max(self.length, 1)
        elif self.mode == "PING_PONG":
            index = last - abs(index % max(2 * last, 1) - last)
        return 1 + self.offset + index * self.step if 0 <= index <= last else None
