"""Reads any text as a statement, for a problem whose cases come from files, as SWEA's do."""

import re

from judge.importers.texts.convert.document import Document
from judge.importers.texts.page.judging_rules import set_judging_rules
from judge.importers.texts.page.site_problem import SiteProblem
from judge.workspace.drafts import Draft

# SWEA's: `시간 : 10개 테스트케이스를 합쳐서 C++의 경우 1초 / Java의 경우 2초`
_TIME_LINE = re.compile(r"시간\s*:.{0,20}테스트 ?케이스를 합쳐서(.*)")
_SECONDS = re.compile(r"(?<![\d.])(\d{1,3}(?:\.\d{1,3})?) ?초")
_MEGABYTES = re.compile(r"메모리 합쳐서 ([1-9]\d{0,4}) ?MB")


def draft(document: Document) -> Draft:
    """Return a draft with the statement and its rules. It has no id, no title and no cases."""
    problem = SiteProblem("a statement", statement="\n".join(document.lines))
    set_judging_rules(problem)
    line = _TIME_LINE.search(problem.statement)
    if longest := max(map(float, _SECONDS.findall(line[1]) if line else ()), default=0):
        problem.rules["limits"] = {"time": longest}
        problem.notes.append(
            f"the time limit is {longest:g} s, the page's longest; "
            "give your language's with --time-limit"
        )
        if memory := _MEGABYTES.search(problem.statement):
            problem.rules["limits"]["memory"] = int(memory[1])
    return problem.draft(needs_samples=False)
