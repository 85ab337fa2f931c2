"""A hash of a module's source and of all that it imports from this package, directly or not."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path

# The dots, the module and the names of a relative import. Parsing every file with `ast` would add
# a tenth of a second to each start. The tests hold this pattern to what `ast` finds.
_RELATIVE_IMPORT = re.compile(r"^ *from (\.+)([\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)


class SourceDigests:
    """Reads each file once."""

    def __init__(self) -> None:
        self._files: dict[Path, tuple[bytes, list[Path]]] = {}

    def digest_of(self, module_file: Path) -> str:
        hashes = sorted(self._read(file)[0] for file in self.dependencies_of(module_file))
        return hashlib.sha256(b"".join(hashes)).hexdigest()[:16]

    def dependencies_of(self, module_file: Path) -> set[Path]:
        """The file itself is one of them."""
        found = {module_file}
        unread = [module_file]
        while unread:
            _, imported = self._read(unread.pop())
            unread += set(imported) - found
            found.update(imported)
        return found

    def _read(self, file: Path) -> tuple[bytes, list[Path]]:
        """The hash of its text, and the files that it imports."""
        if file not in self._files:
            source = file.read_bytes()
            imported = list(_imported_files(file, source.decode()))
            self._files[file] = hashlib.sha256(source).digest(), imported
        return self._files[file]


def _imported_files(file: Path, source: str) -> Iterator[Path]:
    for dots, module, names in _RELATIVE_IMPORT.findall(source):
        target = file.parents[len(dots) - 1].joinpath(*module.split("."))
        if module and target.with_suffix(".py").is_file():
            yield target.with_suffix(".py")
            continue
        # From a package, each name is one of its modules or something in its __init__.
        for name in "__init__", *re.findall(r"\w+", names):
            candidates = target / f"{name}.py", target / name / "__init__.py"
            yield from filter(Path.is_file, candidates)
