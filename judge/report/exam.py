"""Formats a mock exam for the terminal: its rules, its state, a submission and the last report."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from judge.model.exam import Debrief, Exam, ExamKind, Mark, first_failure
from judge.model.result import Result, Verdict
from judge.report.course import moved_line
from judge.report.parts.labels import WORDS, painted
from judge.report.parts.previews import case_view
from judge.report.parts.spelling import command
from judge.report.parts.terminal import (
    Palette,
    counted,
    indented,
    one_line,
    shortened,
    table,
    title,
)
from judge.report.parts.wrapping import notes_view, prose
from judge.report.results import ResultsView
from judge.workspace.files.names import shown

_SHOWS = {
    "samples": "only the samples",
    "counts": "counts for each group",
    "failure": "the first failing case",
}
_SCORING = {"all": "all or nothing", "groups": "by group", "cases": "by cases passed"}
_WIDEST_CELL = 46


def kinds_view(kinds: Sequence[ExamKind]) -> str:
    headers = "kind", "problems", "time", "a submission shows", "scored"
    rows = [
        [one_line(kind.name), str(len(kind.slots)), _duration(60 * kind.minutes)]
        + [_SHOWS[kind.shows], _SCORING[kind.scoring]]
        for kind in kinds
    ]
    return _page(table(headers, rows), prose(f"To begin one: {command('exam', 'start', 'KIND')}"))


def start_page(exam: Exam, root: Path, moved: Sequence[Path], paint: Palette) -> str:
    heading = title(
        f"{exam.kind} exam", counted(len(exam.problems), "problem"), _duration(exam.seconds)
    )
    rows = [
        [one_line(each.id), str(each.points), one_line(shown(root / each.file))]
        for each in exam.problems
    ]
    first, file = exam.problems[0].id, shown(root / exam.problems[0].file)
    when = ", once you finish" if exam.hides_scores else ""
    rules = prose(
        "The clock is running. Only each problem's last submission counts.",
        f"A submission shows {_SHOWS[exam.shows]}.",
        f"A problem is scored on all its cases, {_SCORING[exam.scoring]}{when}.",
        "If its points are split among groups of cases, its statement says so.",
        *(moved_line(shown(path)) for path in moved),
    )
    steps = {
        "Read a problem": command("show", first),
        "Try the samples": command("run", file),
        "Try an input": command("run", file, input="in.txt"),
        "Submit": command("exam", "submit", file),
        "See the time left": command("exam", "status"),
        "End it": command("exam", "finish"),
    }
    return _page(
        paint(heading, "bold"),
        table(("problem", "points", "your file"), rows, ("points",), is_cut=False),
        rules,
        "\n".join(f"{purpose + ':':<19}{one_line(step)}" for purpose, step in steps.items()),
    )


def receipt(exam: Exam, now: float) -> str:
    """Return the sentence that acknowledges the last submission."""
    problem = exam.submissions[-1].problem
    number, left = len(exam.submissions_to(problem)), _duration(exam.seconds_left(now))
    return f"Submission {number} to {problem} is saved, with {left} left."


def feedback_view(exam: Exam, result: Result | None, paint: Palette) -> str:
    """Return what the exam's kind shows of its last submission, whose result this is."""
    submission, view = exam.submissions[-1], ResultsView(paint, {})
    if exam.hides_scores or not result:
        closing = "It is scored on all the cases when you finish. Until then you may submit again."
        return _page(view.render([result]).rstrip("\n") if result else "", prose(closing))
    if not result.cases:
        return _page(*view.conclusion(result))
    if not (mark := submission.mark):
        cause = "This could not be judged, through no fault of yours."
        return _page(prose(f"{cause} It is kept, and `finish` judges it again."))
    points = next(each.points for each in exam.problems if each.id == submission.problem)
    word = painted(paint, WORDS.get(mark.verdict, "FAIL"), mark.verdict)
    closing = f"{word}  {mark.score:g} of {points} points."
    if exam.shows == "counts":
        return _page(_groups(mark), closing)
    if failure := first_failure(result):
        return _page(f"{closing} It fails {failure.name}:", case_view(failure))
    return _page(closing)


def status_page(exam: Exam, now: float, unsubmitted: Mapping[str, Path], paint: Palette) -> str:
    finish = command("exam", "finish")
    if exam.is_finished:
        state, steps = "finished", [f"To see its report again: {finish}"]
        steps.append(f"To begin another: {command('exam', 'start', 'KIND')}")
    elif left := exam.seconds_left(now):
        state, steps = f"{_duration(left)} left", unsubmitted_lines(unsubmitted)
        steps = steps or [f"To submit: {command('exam', 'submit', 'FILE')}"]
        steps.append(f"To end it: {finish}")
    else:
        state, steps = "time is up", [f"For your score: {finish}"]
    return _page(paint(title(f"{exam.kind} exam", state), "bold"), _scores(exam), prose(*steps))


def unsubmitted_lines(files: Mapping[str, Path]) -> list[str]:
    return [
        f"{problem} has changes to submit: {command('exam', 'submit', shown(path))}"
        for problem, path in files.items()
    ]


def final_page(
    exam: Exam, debriefs: Sequence[Debrief], unsubmitted: Mapping[str, Path], paint: Palette
) -> str:
    score = sum(exam.score_of(each.id) or 0 for each in exam.problems)
    heading = title(
        f"{exam.kind} exam",
        f"{score:g} of {sum(each.points for each in exam.problems)} points",
        f"{_duration(exam.seconds_spent or 0)} spent of {_duration(exam.seconds)}",
    )
    blocks, missed = [paint(heading, "bold"), _scores(exam)], []
    for entry, debrief in zip(exam.problems, debriefs, strict=True):
        details = list(_details(exam, debrief, paint))
        if exam.score_of(entry.id) not in (entry.points, None):
            missed.append(debrief)
            if path := unsubmitted.get(entry.id):
                details.append(prose(f"The code that is now in {shown(path)} was not submitted."))
        if details:
            blocks += [paint(one_line(entry.id), "bold"), *details]
    return _page(*blocks, _practice_table(missed), prose(*_next_steps(missed, unsubmitted)))


def _details(exam: Exam, debrief: Debrief, paint: Palette) -> Iterator[str]:
    """Yield what explains a submission's score, if that is not full."""
    result, submitted = debrief.result, exam.submissions_to(debrief.problem.id)
    mark = submitted[-1].mark if submitted else None
    if result and result.verdict is not Verdict.AC:
        # The score that `run` gives for the groups is not every kind's.
        yield from ResultsView(paint, {}).conclusion(replace(result, groups=()))
        yield notes_view(result.notices)
    if mark and mark.verdict is not Verdict.AC and mark.groups[1:] and exam.scoring != "all":
        yield indented(_groups(mark))
    if result and mark and (mark.verdict is Verdict.AC) != (result.verdict is Verdict.AC):
        yield prose(f"It got {mark.verdict.value} when it was scored, and that score stands.")


def _practice_table(missed: Sequence[Debrief]) -> str:
    problems = (each.problem for each in missed)
    rows = [[p.id, p.lesson.track or "", ", ".join(p.tags)] for p in problems]
    cells = [[shortened(one_line(cell), _WIDEST_CELL) for cell in row] for row in rows]
    return table(("to practise", "track", "ideas"), cells) if rows else ""


def _next_steps(missed: Sequence[Debrief], unsubmitted: Mapping[str, Path]) -> Iterator[str]:
    if not missed:
        yield f"Next: {command('next')}"
        return
    first = missed[0].problem
    yield f"Their cases are open now. Finish each, and judge it: {command('run', p=first.id)}"
    if first.lesson.track:
        yield f"If you are stuck: {command('show', first.id, hint=True)}"
    # A file that has changed since may no longer fail.
    results = (each.result for each in missed if each.problem.id not in unsubmitted)
    if failed := next((each for each in results if each and each.verdict is Verdict.WA), None):
        stress = command("stress", failed.solution, p=failed.problem)
        yield f"To look for a smaller failing input: {stress}"
    if tracks := [each.problem.lesson.track for each in missed if each.problem.lesson.track]:
        studying = command("next", track=max(tracks, key=tracks.count))
        yield f"To study a track in its own order: {studying}"


def _groups(mark: Mark) -> str:
    rows = [[one_line(g.name), f"{g.passed} of {g.cases}", str(g.points)] for g in mark.groups]
    return table(("group", "passed", "worth"), rows, ("passed", "worth"))


def _scores(exam: Exam) -> str:
    headers, rows = ("problem", "submissions", "last one after", "score"), []
    for each in exam.problems:
        submitted, score = exam.submissions_to(each.id), exam.score_of(each.id)
        if score is not None:
            shown_score = f"{score:g} of {each.points}"
        elif exam.hides_scores:
            shown_score = "hidden" if submitted else ""
        else:
            shown_score = "not judged"
        after = _duration(submitted[-1].seconds) if submitted else ""
        rows.append([one_line(each.id), str(len(submitted)), after, shown_score])
    return table(headers, rows, headers[1:], is_cut=False)


def _duration(seconds: float) -> str:
    """Return a time such as `2 h`, `1 h 5 min` or `4 min 30 s`."""
    minutes, rest = divmod(round(seconds), 60)
    parts = {"h": minutes // 60, "min": minutes % 60, "s": rest if minutes < 10 else 0}
    return " ".join(f"{count} {unit}" for unit, count in parts.items() if count) or "0 s"


def _page(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"
