"""Choose how roughly to draw a moving view, so that its frames keep to a target time."""

from collections import deque
from typing import NamedTuple


class Quality(NamedTuple):
    step: int  # one pixel is drawn for each square of this side
    fast: bool
    budget: int | None = None  # of a draft under LOD Auto


FULL = Quality(1, False)
# Each quality's first guess at its share of a full frame's time. Coarser ones would gain little:
# by then the time goes to the splats and not to the pixels.
_SHARES = {
    FULL: 1.0,
    Quality(1, True): 0.9,
    Quality(2, True): 0.5,
    Quality(3, True): 0.4,
    Quality(4, True): 0.3,
}
# A finer quality must fit with this much to spare, or the view would flicker between two.
_SPARE = 0.85
# Under LOD Auto, splats go before the resolution falls below this quality's.
_WITH_FEWER_SPLATS = Quality(2, True)
# Fewer would gain little, and blur much.
MIN_BUDGET = 100_000
# A budget that fits with more than this share of the time to spare grows.
_SLACK = 0.25
# The share of the target that a budget aims at: under _SPARE, so that the resolution comes back.
_AIM = 0.8


class RedrawTimes:
    """What a redraw costs Blender's own thread, apart from waiting for a frame. In seconds."""

    def __init__(self) -> None:
        self._fixed: deque[float] = deque(maxlen=2)
        self._copies_at_full_size = 0.0

    def record_fixed(self, seconds: float) -> None:
        """Of what a rougher frame would not shorten, such as reading the scene."""
        self._fixed.append(seconds)

    def record_copies(self, quality: Quality, seconds: float) -> None:
        """Of reading the meshes' depth for a frame, and uploading its picture."""
        self._copies_at_full_size = seconds * quality.step**2

    def copies(self, quality: Quality) -> float:
        return self._copies_at_full_size / quality.step**2

    def allowance(self, target: float) -> float:
        """What the rest of a redraw leaves of the target for a frame and its copies.

        Where the rest is slow, a much rougher frame would blur the view and gain it little.
        """
        fixed = min(self._fixed, default=0)  # so one that was held up counts for nothing
        return max(target - fixed, target / 2, fixed / 2)


class Pacer:
    def __init__(self) -> None:
        self._seconds = dict.fromkeys(_SHARES, 0.0)
        self._quality = FULL
        self._last_timed: Quality | None = None
        self._budget: int | None = None

    def choose(self, target: float) -> Quality:
        """The finest quality that should take at most `target` seconds, or else the coarsest."""
        fitting = [
            quality
            for quality, seconds in self._seconds.items()
            if seconds <= target * (_SPARE if quality < self._quality else 1)
        ]
        self._quality = min(fitting, default=max(self._seconds))
        return self._quality

    def expected_seconds(self, quality: Quality) -> float:
        return self._seconds[quality._replace(budget=None)]

    def choose_with_budget(self, target: float, drawn: int) -> Quality:
        """As choose(), but gives up splats first. drawn: by the last frame."""
        ratio = _AIM * target / max(self._seconds[_WITH_FEWER_SPLATS], 1e-9)
        if ratio < 1 and drawn > MIN_BUDGET:
            self._budget = max(MIN_BUDGET, int(min(self._budget or drawn, drawn) * ratio**0.5))
        elif self._budget and ratio * (1 - _SLACK) > 1:
            is_spent = drawn > self._budget // 2
            self._budget = int(self._budget * (1 + _SLACK / 2)) if is_spent else None
        return self.choose(target)._replace(budget=self._budget)

    def record(self, quality: Quality, seconds: float) -> None:
        quality = quality._replace(budget=None)
        if self._last_timed is None:
            self._seconds = {
                other: seconds * share / _SHARES[quality] for other, share in _SHARES.items()
            }
        elif quality == self._last_timed:
            # The scene got heavier or lighter. Half of the change, so one slow frame does little.
            change = (seconds / max(self._seconds[quality], 1e-9)) ** 0.5
            self._seconds = {other: change * old for other, old in self._seconds.items()}
        else:
            self._seconds[quality] = seconds
        # Or one frame that was held up, as by compiling, would rule the finer ones out for good.
        for other, old in self._seconds.items():
            most_times = max((quality.step / other.step) ** 2, 1) / _SHARES[Quality(1, True)]
            self._seconds[other] = min(old, most_times * self._seconds[quality])
        self._last_timed = quality
