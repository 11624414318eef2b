"""How often a chat assistant's reply makes legal inputs, where the draft is unusable.

Run it three times on one folder of replies. The first run writes N.prompt.md; save each reply as
N.reply-1.md. The second writes N.complaint.md for each that is refused; save the answer to that as
N.reply-2.md. The third gives the figures.
"""

import itertools
import sys
from collections import defaultdict
from pathlib import Path

from benchmarks import stage
from benchmarks.corpora import Corpora, Page, counted
from benchmarks.draft_pages import qualities
from benchmarks.measure import print_row
from benchmarks.trial import PROBLEM, Trial

_PAGES, _LEAST_INPUTS, _LEAST_LEGAL_SHARE = 20, 20, 0.95
_COLUMNS = "Taken at once", "Taken after a complaint", "Accepted by the real validator"


def report(scratch: Path, corpora: Corpora) -> None:
    folder, pages = corpora.replies, corpora.samples().get("Baekjoon", [])
    if not (folder and pages):
        print("This needs --baekjoon, --validators and --replies.")
        return
    asked = [page for page in pages if (folder / f"{page.number}.prompt.md").exists()]
    trials = (Trial(page, scratch) for page in asked or pages)
    if not asked:
        unusable = (trial for trial in trials if not any(qualities(trial)[2:3]))
        for trial in itertools.islice(unusable, _PAGES):
            prompt = trial.confined(stage.JUDGE, "describe", PROBLEM, "--prompt").stdout
            stage.write(folder / f"{trial.page.number}.prompt.md", prompt.decode())
        print(f"The prompts are in {folder}.")
        return
    having: dict[str, list[Page]] = defaultdict(list)
    for trial in trials:
        if taken := _take_reply(trial, folder):
            having[taken].append(trial.page)
            if _makes_legal_inputs(trial):
                having[_COLUMNS[2]].append(trial.page)
    print_row("Pages", *_COLUMNS, "The others", is_header=True)
    others = counted(set(asked) - set(having[_COLUMNS[2]]))
    print_row(len(asked), *(len(having[column]) for column in _COLUMNS), others)


def _take_reply(trial: Trial, folder: Path) -> str:
    """Return the column for the first reply that is taken, or "" if none is."""
    for turn, column in enumerate(_COLUMNS[:2], 1):
        if (reply := folder / f"{trial.page.number}.reply-{turn}.md").exists():
            outcome = trial.confined(stage.JUDGE, "describe", PROBLEM, "--from", reply)
            if outcome.returncode == 0:
                return column
            if turn == 1:
                stage.write(folder / f"{trial.page.number}.complaint.md", outcome.stdout.decode())
    return ""


def _makes_legal_inputs(trial: Trial) -> bool:
    trial.confined(sys.executable, Path(__file__).with_name("write_inputs.py"), PROBLEM, "inputs")
    results = [trial.is_valid(path.read_bytes()) for path in trial.folder.glob("inputs/*")]
    return len(results) >= _LEAST_INPUTS and sum(results) >= _LEAST_LEGAL_SHARE * len(results)
