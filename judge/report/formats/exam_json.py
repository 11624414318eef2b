"""Formats a mock exam as JSON, with no more than its kind shows."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from judge.model.exam import Debrief, Exam, first_failure
from judge.model.result import Result
from judge.report.formats.json_report import case_fields, document, group_fields, result_fields
from judge.workspace.files.names import shown


def exam_json(
    exam: Exam, now: float, root: Path, debriefs: Sequence[Debrief] = (), **more: Any
) -> str:
    results = {each.problem.id: each.result and result_fields(each.result) for each in debriefs}
    problems = [
        {
            "id": each.id,
            "submissions": len(exam.submissions_to(each.id)),
            "score": exam.score_of(each.id),
            "points": each.points,
            "file": shown(root / each.file),
        }
        | ({"result": results[each.id]} if results else {})
        for each in exam.problems
    ]
    return document(
        kind=exam.kind,
        seconds_left=exam.seconds_left(now),
        is_over=not exam.seconds_left(now),
        is_finished=exam.is_finished,
        seconds_spent=round(exam.seconds_used(now)),
        problems=problems,
        **more,
    )


def submission_fields(exam: Exam, result: Result) -> dict[str, Any]:
    """Describe the exam's last submission, whose result this is."""
    mark, failure = exam.submissions[-1].mark, first_failure(result)
    cases = {"samples": result.cases, "failure": [failure] if failure else []}.get(exam.shows, [])
    return {
        "problem": result.problem,
        "verdict": None if exam.shows == "counts" and result.cases else result.verdict.value,
        "message": "" if result.cases else result.message,
        "cases": list(map(case_fields, cases)),
        "groups": list(map(group_fields, mark.groups)) if mark and exam.shows == "counts" else [],
    }
