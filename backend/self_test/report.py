"""What the self-test found, and its words."""

from dataclasses import dataclass
from typing import NamedTuple

from ..host.diagnostics import without_private_words


class Result(NamedTuple):
    backend: str
    path: str  # "rasterizer", "F12" or "viewport"
    problem: str = ""  # empty if it passed
    decibels: float | None = None  # None for the very picture that it is compared with
    milliseconds: float = 0

    def __str__(self) -> str:
        if self.problem:
            return f"{self.backend}, {self.path}: FAILED. {self.problem}"
        closeness = "" if self.decibels is None else f", {self.decibels:.0f} dB"
        return f"{self.backend}, {self.path}: {self.milliseconds:,.0f} ms{closeness}"


@dataclass(frozen=True)
class Report:
    results: list[Result]
    diagnostics: str

    @property
    def has_passed(self) -> bool:
        return not any(result.problem for result in self.results)

    @property
    def verdict(self) -> str:
        failures = sum(bool(result.problem) for result in self.results)
        if failures:
            return f"{failures} of {len(self.results)} checks failed"
        return f"All {len(self.results)} checks passed"

    @property
    def lines(self) -> list[str]:
        return [without_private_words(str(result)) for result in self.results]

    @property
    def text(self) -> str:
        return "\n".join([self.verdict, *self.lines, "", self.diagnostics])
