"""Imports Competitive Companion's JSON, and the .prob files that cph makes of it."""

import re
from collections.abc import Callable
from pathlib import PureWindowsPath

import msgspec
from msgspec import Struct

from judge.importers.drafting import Unusable
from judge.importers.texts.page.site_problem import DECIMALS_NOTE, Sample, SiteProblem
from judge.model import bounds
from judge.model.problem import UNKNOWN_TIME, Limits
from judge.workspace import spec
from judge.workspace.drafts import Draft

_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*["}]')
_BAEKJOON = re.compile(r"https?://(?:\w{1,20}\.)?acmicpc\.net/(?:problem/([0-9]{1,9})\b)?")
_PREFIXED = re.compile(r"[^:：]{1,30}[:：] ?(.+)")
_FRACTION = re.compile(r"\d\.\d")


class _Test(Struct):
    input: str
    output: str


class _Stream(Struct):
    type: str = ""


class _Task(Struct, rename="camel"):
    name: str
    tests: list[_Test]
    url: str = ""
    interactive: bool | None = None
    time_limit: float | None = None  # milliseconds
    memory_limit: float | None = None
    input: _Stream | None = None
    output: _Stream | None = None
    src_path: str | None = None  # This and the next are cph's.
    custom_checker_path: str | None = None


def is_json(text: str) -> bool:
    return _JSON.match(text) is not None


def draft(text: str) -> Draft:
    task = _decoded(text)
    is_cph = task.src_path is not None
    problem = SiteProblem("a cph file" if is_cph else "Competitive Companion")
    problem.source = task.url if task.url.startswith(("http://", "https://")) else ""
    problem.title = _title(task, bool(problem.source))
    _set_limits(problem, task)
    _set_samples(problem, task, is_cph)
    if any(stream and stream.type in ("file", "regex") for stream in (task.input, task.output)):
        problem.notes.append("the site uses files, but here a solution must use stdin and stdout")
    if task.custom_checker_path:
        problem.rules["many_answers"] = True
        problem.notes.append("cph's custom checker was not carried over, so answers must match")
    if any(_FRACTION.search(sample.answer or "") for sample in problem.samples):
        problem.hint = "no tolerance was imported; if the site allows one, set it in problem.yaml."
        problem.notes.append(DECIMALS_NOTE)
    elif not task.interactive:
        problem.hint = "only this answer passes here, though the site may accept others."
    if link := _BAEKJOON.match(task.url):
        problem.number = link[1] or ""
        problem.rules["limits"]["allowance"] = "baekjoon"
        problem.notes.append(
            "Companion omits Baekjoon's badges and 추가 시간 없음; importing the page keeps them"
        )
    return problem.draft()


def _decoded(text: str) -> _Task:
    if text.lstrip().startswith("["):
        raise Unusable("is a JSON list; give one of Competitive Companion's problems at a time")
    try:
        return msgspec.json.decode(text, type=_Task)
    except RecursionError:
        raise Unusable(bounds.TOO_DEEP) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Unusable(f"is not Competitive Companion's or cph's JSON: {error}") from None


def _title(task: _Task, is_from_site: bool) -> str:
    """Return the title without the prefix that cph gives a local problem, as in `Local: A`."""
    local = _PREFIXED.fullmatch(task.name)
    if task.src_path is None or not local:
        return task.name
    is_local = not is_from_site or PureWindowsPath(task.src_path).stem == local[1]
    return local[1] if is_local else task.name


def _set_limits(problem: SiteProblem, task: _Task) -> None:
    def limit(kind: str, given: str, read: Callable[[str], float], default: object) -> object:
        try:
            return read(given)
        except ValueError:
            problem.notes.append(f"it has no usable {kind} limit, so one is assumed")
            return default

    problem.rules["limits"] = {
        "time": limit("time", f"{task.time_limit}ms", spec.seconds, UNKNOWN_TIME),
        "memory": limit("memory", f"{task.memory_limit}", spec.whole_megabytes, Limits().memory),
    }


def _set_samples(problem: SiteProblem, task: _Task, is_cph: bool) -> None:
    for test in task.tests:
        # cph saves the boxes that were left blank.
        is_unanswered = is_cph and not test.output.strip()
        if test.input.strip() or not is_unanswered:
            answer = None if is_unanswered or task.interactive else test.output
            problem.samples.append(Sample(test.input, answer))
    if task.interactive:
        problem.notes.append(
            "it is interactive, and its samples are only records of a dialogue, so they have no "
            "answers and are skipped until you add an interactor.py and inputs for it"
        )
    elif any(sample.answer is None for sample in problem.samples):
        problem.notes.append("a case with no expected output is skipped until it has an answer")
