"""What to call a training camera."""

import posixpath
import re
from collections.abc import Sequence

# Not the end of a name such as "shot.001".
_SUFFIX = re.compile(r"\.[a-z][a-z0-9]{1,3}$", re.IGNORECASE)


def has_suffix(path: str) -> bool:
    return bool(_SUFFIX.search(path))


def names_from(paths: Sequence[str]) -> list[str]:
    """The pictures' names. Their folders are kept only where two would have one name."""
    clean = [posixpath.normpath(path.replace("\\", "/")) for path in paths]
    stems = [_SUFFIX.sub("", path) for path in clean]
    parts = [stem.split("/") for stem in stems]
    names = [each[-1] for each in parts]
    if len(set(names)) == len(set(stems)):
        return names
    shared = len(posixpath.commonprefix([each[:-1] for each in parts]))
    return ["/".join(each[shared:]) for each in parts]
