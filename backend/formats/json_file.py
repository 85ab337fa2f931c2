"""JSON files and other structured data, with errors that a user can read."""

import json
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

from ..host.errors import SplatError
from .limits import MAX_JSON_BYTES


def load_json(file: IO[bytes]) -> Any:
    text = file.read(MAX_JSON_BYTES + 1)
    if len(text) > MAX_JSON_BYTES:
        raise SplatError(f"its JSON is larger than the limit of {MAX_JSON_BYTES >> 20} MB")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise SplatError(f"its JSON is damaged or cut short, in line {error.lineno:,}") from error
    except (ValueError, RecursionError) as error:
        raise SplatError("its JSON is damaged") from error


@contextmanager
def expecting(kind: str) -> Iterator[None]:
    """Around code that takes data to have the form that its format gives it."""
    try:
        yield
    except KeyError as error:
        raise SplatError(f"this is not {kind}: '{error.args[0]}' is missing") from error
    except (
        AttributeError,
        IndexError,
        ArithmeticError,
        TypeError,
        ValueError,
        struct.error,
    ) as error:
        problem = "it is damaged, or a value has the wrong form"
        raise SplatError(f"this is not {kind}: {problem}") from error
