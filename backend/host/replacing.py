"""Replace one file or several, or else leave the old ones as they were.

Windows does not let a file be replaced, renamed or deleted while another program has it open.
"""

import os
import secrets
import shutil
import stat
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from .errors import FileLocked, SplatError
from .unfinished import delete, unfinished_in

# In seconds. Virus scanners, indexers and sync clients open each new file for a moment.
_WAIT_FOR_A_LOCK = 2
_BETWEEN_TRIES = 0.05


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A new file, which takes the place of `path` only if the block ends without an error."""
    with unfinished_in(path.parent) as unfinished:
        with unfinished.open("xb+") as file:
            _take_permissions(unfinished, path)
            yield file
        move(unfinished, path)


def move(source: Path, target: Path, to_blame: Path | None = None) -> None:
    """As Path.replace(), but it waits for a brief lock. to_blame: by default, the target."""
    _when_unlocked(lambda: source.replace(target), to_blame or target)


def remove(file: Path) -> None:
    """As Path.unlink(), but it waits for a brief lock."""
    _when_unlocked(file.unlink, file)


class Replacement:
    """New files, of which all take their places or none does. Close it when it is done with."""

    def __init__(self) -> None:
        self._staging_folders: dict[Path, Path] = {}  # by the folder that their files are for
        self._main_files: set[Path] = set()
        self._old_files: dict[Path, set[Path]] = {}  # by the same folders. Some may not exist
        self._cleanup = ExitStack()

    def staged(self, path: Path, obsolete: Iterable[Path] = ()) -> Path:
        """Where to write a file of that name, and any others beside it or in folders below it.

        obsolete: the old file's companions. They go, unless new ones take their places.
        """
        if path.parent not in self._staging_folders:
            folder = self._cleanup.enter_context(unfinished_in(path.parent))
            # Not made private at once: on Windows, files would stay so wherever they were moved.
            folder.mkdir()
            folder.chmod(stat.S_IMODE(folder.stat().st_mode) & ~0o077)
            self._staging_folders[path.parent] = folder
        self._main_files.add(path)
        self._old_files.setdefault(path.parent, set()).update(obsolete)
        return self._staging_folders[path.parent] / path.name

    def make_folder(self, folder: Path) -> None:
        """If it is new, it is removed again unless a file has come to be in it."""
        if not folder.is_dir():
            folder.mkdir()
            self._cleanup.callback(_remove_if_empty, folder)

    def commit(self) -> None:
        sources = {}
        for folder, staging in self._staging_folders.items():
            for file in filter(Path.is_file, staging.rglob("*")):
                target = folder / file.relative_to(staging)
                sources[target] = file
                self._old_files[folder].add(target)
        for target, source in sources.items():
            with source.open("rb+") as stream:
                os.fsync(stream.fileno())
            _take_permissions(source, target)
        if sum(map(len, self._old_files.values())) == 1:
            ((target, source),) = sources.items()
            move(source, target)
        else:
            self._swap(sources)

    def close(self) -> None:
        self._cleanup.close()

    def _swap(self, sources: dict[Path, Path]) -> None:
        """sources: the new file for each target.

        The main files leave first and arrive last, so that no reader ever finds a mixture. The old
        files wait in a folder that is never swept, in case the process is killed meanwhile.
        """
        backup_name = f"tilesplat-old-files-{secrets.token_hex(4)}"
        backups = {
            old: folder / backup_name / old.relative_to(folder)
            for folder, old_files in self._old_files.items()
            for old in filter(Path.is_file, old_files)
        }
        is_main = self._main_files.__contains__
        leaving = [(old, backups[old], old) for old in sorted(backups, key=is_main, reverse=True)]
        arriving = [(sources[new], new, new) for new in sorted(sources, key=is_main)]
        _move_all([*leaving, *arriving], backup_name)
        for folder in self._old_files:
            with suppress(OSError):  # there were no old files
                delete(folder / backup_name)
        for old in backups.keys() - sources.keys():
            _remove_if_empty(old.parent)


def _move_all(moves: list[tuple[Path, Path, Path]], backup_name: str) -> None:
    """moves: the arguments of each move(). If one fails, those before it are taken back."""
    new_folders: list[Path] = []
    done: list[tuple[Path, Path]] = []
    try:
        for source, target, to_blame in moves:
            new_folders += [folder for folder in reversed(target.parents) if not folder.exists()]
            target.parent.mkdir(parents=True, exist_ok=True)
            move(source, target, to_blame)
            done.append((source, target))
    except BaseException as error:
        try:
            for source, target in reversed(done):
                move(target, source)
        except OSError:
            raise SplatError(f"{error}. Some old files are now in {backup_name}") from error
        for folder in reversed(new_folders):
            _remove_if_empty(folder)
        raise


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _when_unlocked(action: Callable[[], object], file: Path) -> None:
    deadline = time.monotonic() + _WAIT_FOR_A_LOCK
    while True:
        try:
            action()
            return
        except PermissionError as error:
            if time.monotonic() > deadline:
                raise FileLocked(
                    f"{file} cannot be replaced. Close any program that has it open, or check "
                    "that you may change it, and try again"
                ) from error
            time.sleep(_BETWEEN_TRIES)


def _take_permissions(new: Path, old: Path) -> None:
    """A private file stays private."""
    if not old.is_file():
        return
    if sys.platform == "win32" and not os.access(old, os.W_OK):
        raise FileLocked(f"{old} is read-only. Turn that off in its Properties, and try again")
    shutil.copymode(old, new)
