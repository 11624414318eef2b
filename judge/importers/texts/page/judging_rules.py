"""Finds what a statement says about judging: an allowed error, and several right answers."""

import itertools
import re
import unicodedata

from judge.importers.drafting import Unusable
from judge.importers.texts.page.site_problem import DECIMALS_NOTE, SiteProblem

_MENTION = re.compile(
    r"오차|誤差|\berrors?\b|(?:absolute|relative) (?:difference|precision|accuracy)", re.I
)
_ALLOWING = re.compile(
    "허용|정답|인정|맞[는은]|at most|within|exceed|less than|accept|correct|"
    "more than|greater than|正解|正答|許容|以下"
)
_BOUND = re.compile(
    # A copied superscript loses its height, so that 10 to the -6 arrives as `10-6`.
    r"(?<![\d.])(?:(?P<factor>\d(?:\.\d{1,3})?) ?(?:[×*·]|\\times|\\cdot) ?)?"
    r"10[\s^{(]{0,4}-\s?(?P<power>\d\d?)(?!\d)"
    r"|(?<![\d.])(?P<plain>\d(?:\.\d{1,3})?e-\d\d?|0\.\d{1,20})(?![\d%])"
)
_REACH = 120  # characters on each side of the word
_MOST_MENTIONS = 50
_MANY_ANSWERS = re.compile(
    r"\b(?:print|output|find|return|construct|choose)(?: out)? any(?: one)?"
    r"(?:[.,)]| of\b| such| valid| possible| correct| suitable| optimal| solution| answer| way)"
    r"|\b(?:multiple|several|many|more than one)(?: \w{1,20}){0,3} (?:answer|solution)s?\b"
    r"|\bif there (?:are|is|exists?) (?:multiple|several|many|more than one)\b[^.]{0,150}\bany\b"
    r"|\b(?:print|output)(?:ed)?\b[^.\n]{0,120}\bin (?:any|arbitrary|an arbitrary) order"
    r"|\bany\b[^.]{0,80}\b(?:will|would) be (?:accepted|considered correct|judged as correct)"
    r"|(?:どれ|いずれ|どの[^。]{1,20})を?(?:出力|答え)しても|どれでも(?:よい|良い|構|正解)"
    r"|(?:[1１一]\$? ?つ|ひとつ)を?(?:出力|求め|構[築成]|示)|(?:任意|好き)[のな]順[番序]?で出力"
    r"|(?:아무 ?(?:거나|것이나)|아무 순서|순서[는에]? ?상관 ?없)[^.\n]{0,20}출력",
    re.I,
)
_ONLY_ONE = re.compile(r"[^.]{0,120}(?:smallest|largest|minim|maxim|lexicograph|least|earliest)")
_OTHER_OUTPUT = re.compile(
    r"also (?:be )?(?:accepted|considered correct|correct)|(?:出力|など|他に)[^。]{0,60}も正[解答]"
)
_ANY_CASE = re.compile(
    r"\b(?:print|output)\b[^.\n]{0,120}\b(?:in (?:any|arbitrary) (?:letter )?(?:case|register)\b"
    r"|in either (?:lower|upper) ?case or)|case[- ]insensitive"
    r"|大文字・?と?小文字[^。]{0,9}区別(?:しま|されま)せん",
    re.I,
)
_INTERACTIVE = re.compile(
    r"\bis an? \W{0,3}(?:interactive|run-twice|communication)\W{0,3} ?(?:problem|task|\()"
    r"|(?:problem|task) is \W{0,3}interactive|^\W{0,4}Interaction\W{0,4}$"
    r"|インタラクティブ|対話式の問題",
    re.I | re.M,
)


def refuse_interactive(text: str) -> None:
    if _INTERACTIVE.search(text):
        raise Unusable(
            "this problem is interactive, so its samples alone would give wrong verdicts"
        )


def set_judging_rules(problem: SiteProblem, commentary: str = "") -> None:
    """Set the rules that the statement gives for printed answers, each with a note."""
    has_tolerance = set_tolerance(problem, problem.statement)
    answers = "".join(sample.answer or "" for sample in problem.samples)
    if not has_tolerance and re.search(r"\d\.\d", answers):
        problem.notes.append(DECIMALS_NOTE)
    if any_case := _ANY_CASE.search(problem.statement):
        problem.rules["ignore_case"] = True
        problem.notes.append("upper and lower case count as the same, as the page says")
    # "Also accepted" may only mean the tolerance or the letter case, which need no checker.
    is_shown = not (has_tolerance or any_case) and _OTHER_OUTPUT.search(commentary)
    if is_shown or says_many_answers(problem.statement):
        allow_many_answers(problem)


def says_many_answers(statement: str) -> bool:
    """Tell whether a sentence allows several outputs, with no tie-break such as "the smallest"."""
    return any(
        "any" in found[0].split() or not _ONLY_ONE.match(statement, found.end())
        for found in _MANY_ANSWERS.finditer(statement)
    )


def allow_many_answers(
    problem: SiteProblem, why: str = "the statement seems to allow several answers"
) -> None:
    problem.rules["many_answers"] = True
    passing = "the sample's own answer"
    if "tolerance" in problem.rules:
        passing += ", within the tolerance,"
    problem.notes.append(
        f"{why}, but here only {passing} passes; add a checker.py if other answers are right too"
    )


def set_tolerance(problem: SiteProblem, text: str) -> bool:
    """Set the tolerance, with a note, if the text states one."""
    for mention in itertools.islice(_MENTION.finditer(text), _MOST_MENTIONS):
        before, after = (
            unicodedata.normalize("NFKC", part).replace("\u2212", "-").lower()
            for part in (
                text[max(mention.start() - _REACH, 0) : mention.start()],
                text[mention.start() : mention.end() + _REACH],
            )
        )
        before, after = re.split(r"\.\s|。", before)[-1], re.split(r"\.\s|。", after)[0]
        bound = _BOUND.search(after) or _BOUND.search(before)
        if bound and _ALLOWING.search(before + after):
            size = float(bound["plain"] or f"{bound['factor'] or 1}e-{bound['power']}")
            _record_tolerance(problem, size, before + after)
            return True
    return False


def _record_tolerance(problem: SiteProblem, size: float, sentence: str) -> None:
    words = {"absolute": "절대|絶対|absolute", "relative": "상대|相対|relative"}
    kinds = [kind for kind in words if re.search(words[kind], sentence)] or ["absolute"]
    problem.rules["tolerance"] = size if len(kinds) == 2 else {kinds[0]: size}
    problem.notes.append(f"numbers may be off by {size:g} ({' or '.join(kinds)}), as the page says")
