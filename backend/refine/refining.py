"""Refine: merge a scan to fewer splats, and then train those against the whole scan's pictures."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from scipy.spatial import KDTree

from ..formats import read_pieces
from ..host.errors import SplatError
from ..host.memory import require_memory
from ..host.watcher import Watcher, following
from ..lod.simplify import simplified
from ..maths.sh import MAX_DEGREE, coefficient_count
from ..model.bake import left_by_crops
from ..model.linked import LinkedScan
from ..model.splats import FIELDS, Instance, Splats
from ..model.traits import ZERO, MapPlace
from ..renderer import Renderer
from .choosing import Viewpoints, views_found, views_from
from .training import CLOSEST, FASTEST, STEPS, Judge, bytes_to_train, train

# Enough to show where a scan has walls and where it has room.
_COARSE_SPLATS = 40_000
# A hundred times the usual effort takes hours even for a small scan.
MOST_EFFORT = 100


@dataclass(frozen=True)
class Refinement:
    """count: of the result's splats.
    is_fastest: give up a little closeness for faster frames.
    sh_degree: the most that the result has.
    effort: multiplies the number of steps.
    viewpoints: cameras in the scan's axes, or where to find some.
    """

    count: int
    is_fastest: bool = False
    sh_degree: int = MAX_DEGREE
    effort: float = 1.0
    viewpoints: Viewpoints = "AUTO"

    def __post_init__(self) -> None:
        if self.count < 1:
            raise SplatError(f"A scan cannot be refined to {self.count:,} splats")
        if self.sh_degree not in range(MAX_DEGREE + 1):
            raise SplatError(f"The SH degree is 0 to {MAX_DEGREE}, not {self.sh_degree!r}")
        if not 0 < self.effort <= MOST_EFFORT:
            raise SplatError(f"The effort is above 0 and at most {MOST_EFFORT}, not {self.effort}")


class Refined(NamedTuple):
    """The two figures are in dB, against the whole scan, from views that were not trained on."""

    splats: Splats
    merged_closeness: float
    trained_closeness: float  # NaN if training diverged
    views: str  # see Views.name
    was_stopped: bool

    @property
    def is_trained(self) -> bool:
        """If not, `splats` is the merged scan."""
        return self.trained_closeness > self.merged_closeness

    @property
    def summary(self) -> str:
        """For the user."""
        merged = f"{self.merged_closeness:.1f} dB"
        if math.isnan(self.trained_closeness):
            return f"Training diverged, so this is the merged scan, at {merged}"
        training = "Training was stopped early, and" if self.was_stopped else "Training"
        if not self.is_trained:
            return f"{training} did not beat the merged scan's {merged}, so this is the merged scan"
        trained = f"{self.trained_closeness:.1f} dB"
        return f"{training} took it from {merged} to {trained}, seen from {self.views}"


def refined(scan: Instance, wanted: Refinement, renderer: Renderer, watcher: Watcher) -> Refined:
    """scan: with no matrix and no grade. What its crops hide is left out, or else not trained.

    watcher: cancelling it during the training ends that early, with its result kept.
    """
    if scan.crops and not isinstance(scan.splats, LinkedScan):
        scan = replace(scan, splats=scan.splats.take(left_by_crops(scan) > 0))
    whole = scan.splats
    degree = _checked_degree(whole, wanted)
    # A renderer would put a survey's shift back, and the training would not.
    if whole.traits.place.shift != ZERO:
        scan = replace(scan, splats=whole.with_traits(place=MapPlace()))
    views = None
    if not isinstance(wanted.viewpoints, str):
        views = views_from(wanted.viewpoints, _in_memory(scan), renderer)
    find_tree = renderer.runtime.trees.wait_for
    merged = simplified(scan.splats, wanted.count, watcher, find_tree).in_srgb()
    merged = merged.replace(sh=merged.sh[:, : coefficient_count(degree)], extras={})
    if views is None:
        coarse = simplified(scan.splats, _COARSE_SPLATS, watcher, find_tree)
        views = views_found(str(wanted.viewpoints), scan, merged, coarse, renderer, watcher)

    judge = Judge(scan, views.held_out, renderer, watcher)
    merged_closeness = judge.closeness_of(merged)
    steps = math.ceil(wanted.effort * STEPS)
    goal = FASTEST if wanted.is_fastest else CLOSEST
    # From here on only the loop hears of a cancelling. Any other part would lose the result.
    with following(Watcher()):
        trained = train(replace(scan, splats=merged), views, judge, goal, steps, watcher)
        is_whole = len(trained) == len(merged)  # Splats drops what is not finite
        closeness = judge.closeness_of(trained) if is_whole else math.nan
    result = Refined(trained, merged_closeness, closeness, views.name, watcher.is_cancelled)
    traits = merged.traits._replace(place=whole.traits.place, lineage=b"", is_fleeting=False)
    splats = _with_training_pixels_of(merged, trained) if result.is_trained else merged
    return result._replace(splats=splats.replace(traits=traits, dropped=whole.dropped))


def _with_training_pixels_of(merged: Splats, trained: Splats) -> Splats:
    """Training moves splats from part to part, so each takes that of the nearest merged one."""
    if merged.training_pixels is None:
        return trained
    _, nearest = KDTree(merged.positions, balanced_tree=False).query(trained.positions)
    return trained.replace(training_pixels=merged.training_pixels[nearest])


def _checked_degree(scan: Splats, wanted: Refinement) -> int:
    """Of the result's SH. It refuses what cannot be done, before any work."""
    is_linked = isinstance(scan, LinkedScan)
    count = read_pieces(scan.path).claimed if is_linked else len(scan)
    # A stand-in does not show its file's degree.
    degree = min(MAX_DEGREE if is_linked else scan.sh_degree, wanted.sh_degree)
    if wanted.count > count:
        raise SplatError(
            f"The scan shows {count:,} splats, so it cannot be refined to {wanted.count:,}"
        )
    if wanted.count == count and not is_linked and degree == scan.sh_degree:
        raise SplatError("Ask for fewer splats than the scan has, or for a lower SH degree")
    needed = bytes_to_train(wanted.count, degree)
    require_memory(needed, f"Refining to {wanted.count:,} splats", "Ask for fewer")
    return degree


def _in_memory(scan: Instance) -> Instance:
    """A linked scan's stand-in, which needs no tree."""
    splats = scan.splats
    if not isinstance(splats, LinkedScan):
        return scan
    return replace(scan, splats=Splats(*(getattr(splats, name) for name in FIELDS), copy=False))
