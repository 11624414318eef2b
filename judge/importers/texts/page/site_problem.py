"""Collects what a site's page says about a problem, and turns it into a Draft."""

import itertools
from typing import Any

from msgspec import Struct

from judge.importers.drafting import Unusable, id_for
from judge.workspace.drafts import Draft, Files

MOST_SAMPLES = 1000
DECIMALS_NOTE = (
    "the answers hold decimals, which must match as text; if the statement allows an "
    "error, add a line such as `tolerance: 1e-6` to problem.yaml"
)
_LONGEST_TITLE = 200


class Sample(Struct, frozen=True):
    input: str
    answer: str | None


class SiteProblem(Struct):
    """A problem as a site shows it. A text importer fills it in, then calls `draft`."""

    origin: str
    number: str = ""
    title: str = ""
    source: str = ""
    statement: str = ""
    samples: list[Sample] = []
    rules: dict[str, Any] = {}  # the keys of problem.yaml that say how to judge
    hint: str = ""  # shown beside any sample that fails, since notes are printed only once
    notes: list[str] = []

    def draft(self, needs_samples: bool = True) -> Draft:
        check_sample_count(len(self.samples))
        title = _printable(self.title)[:_LONGEST_TITLE]
        aliases = [name for name in (self.number, title) if name] if self.number else []
        names = {"title": title, "aliases": aliases, "source": _printable(self.source)}
        texts: dict[str, str] = {}
        for number, sample in enumerate(self.samples, 1):
            parts = {"in": sample.input, "out": sample.answer, "hint": self.hint or None}
            texts |= {f"cases/sample-{number}.{k}": v for k, v in parts.items() if v is not None}
        if self.statement.strip():
            heading = f"# {title}\n\n" if title else ""
            statement = self.statement.replace("\xa0", " ").strip()
            texts["statement.md"] = heading + _with_pipe_tables(statement)
        files: Files = {name: _as_file(text) for name, text in texts.items()}
        is_short = needs_samples and not self.samples
        missing = ["it has no samples; add a case with `judge add`"] if is_short else []
        return Draft(
            id=self.number or (id_for(title, "") if title else ""),
            origin=self.origin,
            spec={key: value for key, value in names.items() if value} | self.rules,
            problem_files=files,
            notes=(*self.notes, *missing),
        )


def check_sample_count(count: int) -> None:
    if count > MOST_SAMPLES:
        raise Unusable(f"holds more than the limit of {MOST_SAMPLES:,} samples")


def short_repr(text: str) -> str:
    """Quote imported text, shortened to fit in a message."""
    return repr(text if len(text) <= 40 else text[:39] + "…")


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text[:2000].split()))).strip()


def _as_file(text: str) -> bytes:
    ending = "\n" if text and not text.endswith("\n") else ""
    return (text + ending).encode(errors="replace")


def _with_pipe_tables(statement: str) -> str:
    """Turn tab-separated tables, as a browser copies them, into Markdown tables."""
    lines: list[str] = []
    is_code = False
    for tabs, run in itertools.groupby(statement.split("\n"), lambda x: x.strip().count("\t")):
        rows = list(run)
        is_code ^= sum(row.startswith("```") for row in rows) % 2 == 1
        if tabs and len(rows) > 1 and not is_code:
            rows = [row.strip().replace("|", "\\|").replace("\t", " | ") for row in rows]
            rows = ["", *(f"| {row} |" for row in rows), ""]
            rows.insert(2, "|---" * (tabs + 1) + "|")
        lines += rows
    return "\n".join(lines).replace("\n\n\n", "\n\n").strip("\n")
