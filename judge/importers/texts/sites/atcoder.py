"""Imports an AtCoder task, in English or Japanese, and other pages with the same headings."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from judge.importers.texts.convert.copied_formulas import from_katex, is_doubled, katex_copy_length
from judge.importers.texts.convert.document import Document, label, narrowed
from judge.importers.texts.page.judging_rules import refuse_interactive, set_judging_rules
from judge.importers.texts.page.samples import before_sentences
from judge.importers.texts.page.sections import SiteHeadings, join_sections, read_page, set_limits
from judge.workspace.drafts import Draft

_SAMPLE = (
    r"(?:Sample )?(?P<role>(?<=Sample )(?:In|Out)put|[入出]力(?=例))例? ?#?(?P<number>\d{0,4})"
)
_HEADINGS = SiteHeadings(
    "AtCoder",
    sections={
        "story": "Problem Statement|Problem|Statement|Description|Story|問題文?|ストーリー",
        "constraints": "Constraints|制約",
        "input": "Input|Inputs|Input Format|入力|入力形式",
        "output": "Output|Outputs|Output Format|出力|出力形式",
        "other": "Notes?|Partial Scores?|Scoring|Input and Output|注記|注意|部分点|得点|入出力",
    },
    end="Language|言語|Source Code|ソースコード|Rule ?(Glossary)?|ルール ?(用語集)?|"
    r"Copyright Since .*|\d{4}-\d\d-\d\d \(\w+\).*",
    sample=_SAMPLE + "(?: ?Copy){0,2}",
    limits=r"(?:Time Limit|時間制限) ?: ?(?P<time>[\d.]{1,9} ?m?sec)[\s/]{1,9}"
    r"(?:Memory Limit|メモリ制限) ?: ?(?P<memory>[\d.]{1,9} ?[KMG]i?B)",
    commentary=before_sentences,
)
_MARK = re.compile("Standard Input in the following|標準入力から|task-statement")
_TITLE = re.compile(r"(\w{1,3} - .+?)(?: ?(?:Editorial|解説))?(?: ?/| !\[.*)?")
_LINK = re.compile(r"https://atcoder\.jp/contests/[\w-]{1,60}/tasks/([\w-]{1,60})")
_OWN_LINK = 'meta[property="og:url"]'
_LONGEST_FORMULA = 40  # symbols before its first letter
_JAPANESE = re.compile("[ぁ-ん一-龥]")


def draft(document: Document) -> Draft | None:
    """Draft the problem, or return None if the page has neither AtCoder's limits nor samples."""
    is_atcoder = re.search(_HEADINGS.limits, document.source) or _MARK.search(document.source)
    if not is_atcoder and not any(re.fullmatch(_HEADINGS.sample, label(x)) for x in document.lines):
        return None
    document = replace(document, lines=_one_language(document))
    refuse_interactive("\n".join(document.lines))
    headings = _HEADINGS if is_atcoder else replace(_HEADINGS, site="problem")
    if is_doubled(document.source):
        headings = replace(headings, commentary=_before_doubled_formula)
    page = read_page(document, headings)
    problem = page.problem
    if document.form == "pasted":
        problem.statement = join_sections(page.sections, from_katex)
    titles = (_TITLE.fullmatch(label(line)) for line in reversed(page.above))
    top_headings = (label(line) for line in page.above if line.startswith("# "))
    problem.title = next((title[1] for title in titles if title), next(top_headings, ""))
    own = document.tree.select_one(_OWN_LINK) if document.tree else "\n".join(page.above)
    if link := _LINK.search(str(own)):
        problem.source, problem.number = link[0], link[1]
    set_limits(page)
    set_judging_rules(problem, "\n".join(x for part in page.parts("sample") for x in part.lines))
    return problem.draft()


def _before_doubled_formula(block: Sequence[str]) -> Sequence[str]:
    """Cut an answer's commentary, including the hidden copy of a formula that it starts with."""
    end = len(before_sentences(block))
    starts = range(max(end - _LONGEST_FORMULA, 1), end) if end < len(block) else ()
    for start in starts:
        copy = block[start : start + katex_copy_length(block, start)]
        if start + len(copy) >= end or not {"=", ","}.isdisjoint(copy):
            return block[:start]
    return block[:end]


def _one_language(document: Document) -> list[str]:
    """Return the lines without the Japanese half, if there is an English one."""
    lines = document.lines
    if (statement := narrowed(document, "#task-statement")) is not document:
        first = next(iter(statement.lines))  # What follows the statement is not wanted.
        lines = lines[: lines.index(first) if first in lines else 0] + statement.lines
    heading = re.compile("|".join([*_HEADINGS.sections.values(), _HEADINGS.sample]))
    found = [(i, m) for i, line in enumerate(lines) if (m := heading.fullmatch(label(line)))]
    if len({bool(_JAPANESE.search(m[0])) for _, m in found if m["role"]}) < 2:
        return lines
    kept, is_english = lines[: found[0][0]], True
    starts = {index: not _JAPANESE.search(match[0]) for index, match in found}
    for index in range(len(kept), len(lines)):
        if is_english := starts.get(index, is_english):
            kept.append(lines[index])
    return kept
