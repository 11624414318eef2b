"""How many real pages are imported, and whether an accepted solution passes their samples."""

from pathlib import Path
from statistics import median

from benchmarks.corpora import Corpora, counted
from benchmarks.measure import print_row
from benchmarks.trial import Trial


def report(scratch: Path, corpora: Corpora) -> None:
    headers = "Site", "Pages", "Imported", "Refused with a reason", "Its solution is AC", "SKIP"
    print_row(*headers, "Another verdict", "Median time", is_header=True)
    for site, pages in corpora.samples().items():
        trials = [Trial(page, scratch) for page in pages]
        verdicts = {t.page: t.verdict_on_samples(t.solution) for t in trials if t.is_imported}
        print_row(
            site,
            len(pages),
            len(verdicts),
            sum(trial.is_refused for trial in trials),
            *([*verdicts.values()].count(verdict) for verdict in ("AC", "SKIP")),
            counted(page for page, verdict in verdicts.items() if verdict not in ("AC", "SKIP")),
            f"{median(trial.import_seconds for trial in trials):.2f} s",
        )
