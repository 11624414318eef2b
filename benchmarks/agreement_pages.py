"""Whether warm and resident runs of real people's solutions end and print as cold runs do."""

import itertools
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.agreement import COMPARE, print_table, rows_in
from benchmarks.corpora import Corpora, Page
from benchmarks.trial import PROBLEM, Trial

_SOLUTIONS = 100
_EXTENSIONS = (".py", ".cpp", ".java", ".js")


def report(scratch: Path, corpora: Corpora) -> None:
    in_turn = itertools.chain.from_iterable(zip(*corpora.samples().values(), strict=False))
    rows = (row for page in in_turn for row in _rows(page, scratch) if row["inputs"])
    print_table(itertools.islice(rows, _SOLUTIONS))


def _rows(page: Page, scratch: Path) -> Iterator[dict[str, Any]]:
    """Compare a solution of the page in each language that has one."""
    trial = Trial(page, scratch)
    found = sorted(page.statement.parent.iterdir(), reverse=True)
    found += page.validator.parent.glob("correct*") if page.validator else []
    by_extension = {path.suffix: path for path in found if path.suffix in _EXTENSIONS}
    names = {f"{page.site}-{page.number}{end}": path for end, path in by_extension.items()}
    for name, path in names.items():
        shutil.copy(path, trial.folder / name)
    if trial.is_imported:
        yield from rows_in(trial.confined(*COMPARE, PROBLEM, *names).stdout.decode())
