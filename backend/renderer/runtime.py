"""The owner of all that outlives a frame."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress

# numpy loads this on first use, and Numba imports its parts in another order. If the thread that
# warms up did one while another thread did the other, Python would raise a deadlock error.
import numpy.random  # noqa: F401

from ..host.builds import BuildQueue
from ..host.errors import SplatError
from ..host.watcher import Cancelled, Watcher
from ..lod.interim import coarse_level_of
from ..lod.tree import Tree
from ..model.linked import LinkedScan
from ..model.splats import Splats
from ..raster.backend import Backend
from ..sequence.reader import SequenceReader
from ..skin.order import SkinOrder
from ..skin.skin import Skin
from .backends import Backends
from .fallback import Fallback
from .tile_tuning import TileSizes

type TreeQueue = BuildQueue[Splats, Tree]
type SkinQueue = BuildQueue[SkinOrder, Skin]


class Runtime:
    """The back ends with their uploads, the trees, skins and sequences, and a card's fall-back.

    It starts nothing until a frame needs it. Any thread may call it.
    """

    def __init__(self) -> None:
        self.backends = Backends()
        self.trees: TreeQueue = BuildQueue("levels of detail", _obtain_tree)
        self.coarse_levels: BuildQueue[LinkedScan, Splats] = BuildQueue(
            "a preview", coarse_level_of
        )
        self.skins: SkinQueue = BuildQueue("the scan's surface", self._obtain_skin)
        self.sequences = SequenceReader()
        self.tile_sizes = TileSizes()
        self._fallbacks: dict[str | Backend | None, Fallback] = {}
        self._background: ThreadPoolExecutor | None = None
        self._warming: tuple[threading.Thread, Watcher] | None = None
        self._frames_in_flight = 0
        self._is_closing = False
        self._changed = threading.Condition()

    def new_fallback(self, wanted: str | Backend | None, watcher: Watcher) -> Fallback:
        """Chooses what draws for the wanted back end, and knows of no earlier failure."""
        with self.frame_in_flight():  # a card's trial draws frames
            return Fallback(wanted, self.backends, watcher)

    def shared_fallback(self, wanted: str | Backend | None, watcher: Watcher) -> Fallback:
        """The same for every caller, so that all views and renders hear of a failure once."""
        if fallback := self._fallbacks.get(wanted):
            return fallback
        watcher.report("Starting the rasterizer")
        return self._fallbacks.setdefault(wanted, self.new_fallback(wanted, watcher))

    @contextmanager
    def frame_in_flight(self) -> Iterator[None]:
        """Nothing is closed during this block. Do not nest two."""
        with self._changed:
            self._changed.wait_for(lambda: not self._is_closing)
            self._frames_in_flight += 1
        try:
            yield
        finally:
            with self._changed:
                self._frames_in_flight -= 1
                self._changed.notify_all()

    def in_background[Result](self, work: Callable[[], Result]) -> Future[Result]:
        """On the one thread that draws the viewports' frames, in turn."""
        with self._changed:
            self._background = self._background or ThreadPoolExecutor(1, "tilesplat-preview")
            return self._background.submit(work)

    def warm_up(self, backend: str | None) -> None:
        """Start to compile what frames will need, on a thread of its own. Only once."""
        with self._changed:
            if self._warming is None:
                watcher = Watcher()
                thread = threading.Thread(
                    target=self._warm_up, args=(backend, watcher), name="tilesplat-warm-up"
                )
                self._warming = thread, watcher
                thread.start()

    def drawn_meanwhile(self, scan: Splats) -> Splats:
        """For a frame that waits for no tree: until then, a linked file's own coarse level."""
        if not isinstance(scan, LinkedScan):
            return scan
        if self.trees.if_ready(scan):
            self.coarse_levels.forget(scan)
            return scan
        return self.coarse_levels.if_ready(scan) or scan

    def choose_backends_again(self) -> None:
        """For when CUDA has been installed. Frames in flight go on as they were."""
        self.backends.forget_refusals()
        self._fallbacks = {}

    def change_cards(self) -> None:
        """For when the preferred adapter has changed. It frees the card that was in use."""
        self.choose_backends_again()
        self.backends.release_cards()

    def test_cards_again(self) -> None:
        """Each is tested before its next frame, whatever was found of it before."""
        self.backends.forget_verdicts()
        self.choose_backends_again()

    def close(self) -> None:
        """Wait for the frames in flight, then end every thread and process, and free every upload.

        A later frame starts afresh.
        """
        with self._changed:
            background = self._background
            self._background = None
            warming = self._warming
            self._warming = None
        if warming:
            warming[1].cancel()
            warming[0].join()
        if background:
            background.shutdown(cancel_futures=True)
        with self._changed:
            self._is_closing = True
            try:
                self._changed.wait_for(lambda: self._frames_in_flight == 0)
                self.choose_backends_again()
                self.sequences.close()
                self.skins.close()
                self.trees.close()
                self.coarse_levels.close()
                self.backends.close()
            finally:
                self._is_closing = False
                self._changed.notify_all()

    def _warm_up(self, backend: str | None, watcher: Watcher) -> None:
        from .renderer import Renderer  # late, because it imports this module
        from .warm_up import draw_tiny_frames

        # Whoever draws for real meets the same problem, and shows it.
        with suppress(Cancelled, SplatError):
            renderer = Renderer(backend, watcher=watcher, is_shared=True, runtime=self)
            draw_tiny_frames(renderer, watcher)

    def _obtain_skin(self, order: SkinOrder, watcher: Watcher) -> Skin:
        from ..skin.obtain import obtain_skin  # late, because it imports Numba

        return obtain_skin(order, watcher, self.trees.wait_for)


def _obtain_tree(scan: Splats, watcher: Watcher) -> Tree:
    from ..lod.obtain import obtain_tree  # late, because it imports Numba

    return obtain_tree(scan, watcher)
