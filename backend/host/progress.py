"""A progress bar for slow work, shown only on a terminal."""

from collections.abc import Iterator
from contextlib import contextmanager

from tqdm import tqdm

from .watcher import Watcher

# Seconds for which work may run before it gets a bar.
_DELAY = 0.5


@contextmanager
def progress_bar() -> Iterator[Watcher]:
    layout = "{desc} {percentage:3.0f}%|{bar}| {elapsed}"
    with tqdm(
        total=1, disable=None, leave=False, delay=_DELAY, bar_format=layout, miniters=0
    ) as bar:

        def show() -> bool:
            if watcher.task:
                bar.set_description_str(watcher.task, refresh=False)
                bar.update((watcher.progress or 0) - bar.n)
            return False

        yield (watcher := Watcher(show))
