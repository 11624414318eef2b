"""Formats a mock exam for the terminal: its rules, its state, a submission and the last report."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from judge.model.exam import Debrief, Exam, ExamKind, ExamProblem, Mark, first_failure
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
from judge.report.parts.wrapping import prose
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
        *(moved_line(shown(path)) for path in moved),
    )
    steps = {
        "Read a problem": command("show", first),
        "Try the samples": command("run", file),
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


def status_page(exam: Exam, now: float, paint: Palette) -> str:
    if exam.is_finished:
        state, step = "finished", f"To see its report again: {command('exam', 'finish')}"
    elif left := exam.seconds_left(now):
        state, step = f"{_duration(left)} left", f"To submit: {command('exam', 'submit', 'FILE')}"
    else:
        state, step = "time is up", f"For your score: {command('exam', 'finish')}"
    steps = [step]
    if exam.is_finished:
        steps.append(f"To begin another: {command('exam', 'start', 'KIND')}")
    elif exam.seconds_left(now):
        steps.append(f"To end it: {command('exam', 'finish')}")
    return _page(paint(title(f"{exam.kind} exam", state), "bold"), _scores(exam), prose(*steps))


def final_page(exam: Exam, debriefs: Sequence[Debrief], paint: Palette) -> str:
    score = sum(exam.score_of(each.id) or 0 for each in exam.problems)
    heading = title(
        f"{exam.kind} exam",
        f"{score:g} of {sum(each.points for each in exam.problems)} points",
        f"{_duration(exam.seconds_spent or 0)} spent of {_duration(exam.seconds)}",
    )
    blocks, missed = [paint(heading, "bold"), _scores(exam)], []
    for entry, debrief in zip(exam.problems, debriefs, strict=True):
        if details := list(_details(exam, entry, debrief, paint)):
            blocks += [paint(one_line(entry.id), "bold"), *details]
        if exam.score_of(entry.id) not in (entry.points, None):
            missed.append(debrief)
    return _page(*blocks, *_advice(missed))


def _details(exam: Exam, entry: ExamProblem, debrief: Debrief, paint: Palette) -> Iterator[str]:
    """Yield what explains a problem's score, if that is not full."""
    result, submitted = debrief.result, exam.submissions_to(entry.id)
    mark = submitted[-1].mark if submitted else None
    if result and result.verdict is not Verdict.AC:
        # The score that `run` gives for the groups is not every kind's.
        yield from ResultsView(paint, {}).conclusion(replace(result, groups=()))
    if mark and mark.verdict is not Verdict.AC and mark.groups[1:] and exam.scoring != "all":
        yield indented(_groups(mark))
    if result and mark and (mark.verdict is Verdict.AC) != (result.verdict is Verdict.AC):
        yield prose(f"It got {mark.verdict.value} when it was scored, and that score stands.")
    if debrief.has_unsubmitted_changes and exam.score_of(entry.id) != entry.points:
        yield prose(f"{entry.file} has changes that were not submitted, and do not count.")


def _advice(missed: Sequence[Debrief]) -> list[str]:
    """Return the blocks that say what to practise, given the problems that lost points."""
    problems = [each.problem for each in missed]
    rows = [[p.id, p.lesson.track or "", ", ".join(p.tags)] for p in problems]
    tracks = [problem.lesson.track for problem in problems if problem.lesson.track]
    steps = [f"Next: {command('next', track=max(tracks, key=tracks.count, default=None))}"]
    if failed := next((e.result for e in missed if e.result and e.result.failures), None):
        stress = command("stress", failed.solution, p=failed.problem)
        steps.insert(0, f"To look for a smaller failing input: {stress}")
    cells = [[shortened(one_line(cell), _WIDEST_CELL) for cell in row] for row in rows]
    return [table(("to practise", "track", "ideas"), cells) if rows else "", prose(*steps)]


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
