"""Imports a Programmers examples table or page, pasted or saved, or its BaekjoonHub README."""

import itertools
import re

from judge.importers.drafting import Unusable
from judge.importers.texts.convert.document import Document, label
from judge.importers.texts.page.judging_rules import allow_many_answers, set_tolerance
from judge.importers.texts.page.samples import read_samples
from judge.importers.texts.page.site_problem import Sample, SiteProblem
from judge.importers.texts.page.value_types import has_fraction
from judge.importers.texts.sites.programmers.cells import STRING, read_column
from judge.importers.texts.sites.programmers.columns import RESULT_NAMES, Rows, arrange_columns
from judge.importers.texts.sites.programmers.page import find_problem
from judge.importers.texts.sites.programmers.signature import function_spec
from judge.importers.texts.sites.programmers.starter import apply_starter
from judge.importers.texts.sites.programmers.tables import table_at, table_starts
from judge.inputs.values import dump_values
from judge.workspace.drafts import Draft

_SECONDS = 10
_TOLERANCE = 1e-6
_MOST_HEADERS = 5  # that are tried in a text with no heading
_EXAMPLES = re.compile(r"입출력 ?예[제시]?|예제 ?입출력|examples?", re.I)
_COMMENTARY = re.compile(r"(입출력 ?예[제시]?|예제).{0,12}설명.{0,6}|입출력 예 ?#\d+")
_STDIN_SAMPLE = re.compile(r"(?P<role>입력|출력) ?#(?P<number>\d{1,4})")
_LONE_SAMPLE = re.compile(r"(?P<role>입력|출력)(?: 예시)?(?P<number>)")
_ANY_ANSWER = re.compile(
    r"(순서[는에와]? ?(상관|관계) ?없|어떤 순서|아무 ?(거나|것이나|값이나))"
    r"[^.\n]{0,30}(return|리턴|반환)"
)


def draft(document: Document) -> Draft | None:
    """Draft the problem, or return None if the text is not from Programmers."""
    problem, lines, code = find_problem(document)
    if re.search("SQL ?(문|을|쿼리)", problem.statement) and "solution" not in problem.statement:
        raise Unusable("this is an SQL problem, and only programs can be judged")
    problem.rules["limits"] = {"time": _SECONDS}
    labels = [label(line) for line in lines]
    if any(map(_STDIN_SAMPLE.fullmatch, labels)):
        read_samples(problem, lines, _STDIN_SAMPLE, _COMMENTARY)
    elif rows := _examples_table(lines, labels):
        _add_calls(problem, rows, code)
        if "<table" not in document.source and any(map(_has_spaced_string, rows[1:])):
            problem.notes.append(
                "a browser can copy a run of spaces as one; if they matter in this problem's "
                "strings, import the saved page instead"
            )
    else:
        _read_lone_sample(problem, lines, labels)
    if not problem.samples:
        if problem.number or any(map(_EXAMPLES.fullmatch, labels)):
            raise Unusable(
                "no examples were found; write them as a table with a header row such as "
                "`n | result`, and paste that into `judge import -`"
            )
        return None
    _note_other_rules(problem)
    return problem.draft()


def _examples_table(lines: list[str], labels: list[str]) -> Rows | None:
    """Return the first table under the heading, or with none, the one with a result column."""
    heading = next((i for i, words in enumerate(labels) if _EXAMPLES.fullmatch(words)), None)
    if heading is not None:
        ends = (i for i in range(heading + 1, len(lines)) if _COMMENTARY.fullmatch(labels[i]))
        section = lines[heading + 1 : next(ends, None)]
        start = next(table_starts(section, needs_result=False), None)
        return _inline_examples(section) if start is None else table_at(section, start)
    starts = itertools.islice(table_starts(lines, needs_result=True), _MOST_HEADERS)
    tables = [rows for start in starts if len(rows := table_at(lines, start)) > 1]
    if any(rows[0] != tables[0][0] for rows in tables):
        raise Unusable("several tables could be the examples; paste only the one under 입출력 예")
    return tables[0] if tables else None


def _inline_examples(lines: list[str]) -> Rows | None:
    """Make a table from lines of `입력: […]` and `출력: […]`, which a few problems use."""
    given, results = (
        [line[3:].strip() for line in lines if line.startswith(f"{role}: [")]
        for role in ("입력", "출력")
    )
    if not given or len(given) != len(results):
        return None
    return [["values", "result"], *map(list, zip(given, results, strict=True))]


def _add_calls(problem: SiteProblem, rows: Rows, code: str) -> None:
    names, cells = apply_starter(*arrange_columns(rows, problem.notes), code, problem.notes)
    if names[-1].lower() not in RESULT_NAMES:
        problem.notes.append(f"the last column, {names[-1]}, was taken as the result")
    columns = [read_column(*pair, problem.notes) for pair in zip(names, cells, strict=True)]
    problem.rules["function"] = function_spec(names, columns, problem.notes)
    for *arguments, result in zip(*columns, strict=True):
        given, answer = (dump_values(values).decode() for values in (arguments, [result]))
        problem.samples.append(Sample(given, answer))
    if has_fraction(columns[-1]) and not set_tolerance(problem, problem.statement):
        problem.rules["tolerance"] = _TOLERANCE
        problem.notes.append(
            f"the result is a float, so it may be off by {_TOLERANCE:g}; the site's own tolerance "
            "is not published"
        )


def _has_spaced_string(row: list[str]) -> bool:
    return any(" " in string for cell in row for string in re.findall(STRING, cell))


def _read_lone_sample(problem: SiteProblem, lines: list[str], labels: list[str]) -> None:
    """Read the one unnumbered sample of an older stdin problem. It may have no input."""
    headings = (i for i, words in enumerate(labels) if words in ("예시", "출력 예시", "입출력 예"))
    if (start := next(headings, None)) is not None and "solution" not in problem.statement:
        no_input = ["입력"] if labels[start] == "출력 예시" and "입력 예시" not in labels else []
        start = labels.index("입력 예시") if "입력 예시" in labels[:start] else start
        read_samples(problem, no_input + lines[start:], _LONE_SAMPLE, _COMMENTARY)


def _note_other_rules(problem: SiteProblem) -> None:
    if _ANY_ANSWER.search(problem.statement):
        allow_many_answers(problem)
    if "효율성" in problem.statement:
        problem.notes.append(f"the site's efficiency tests (효율성) allow less than {_SECONDS} s")
