"""Formats results as JSON. Scripts rely on the keys, so none may be renamed or removed."""

import json
from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict

from judge.model.result import CaseResult, GroupScore, Result
from judge.report.findings import finding_fields

FORMAT = 1


def document(**fields: Any) -> str:
    return json.dumps({"format": FORMAT, **fields}, ensure_ascii=False) + "\n"


def results_json(results: Sequence[Result]) -> str:
    return document(results=[result_fields(result) for result in results])


def result_fields(result: Result) -> dict[str, Any]:
    return {
        "problem": result.problem,
        "solution": result.solution,
        "language": result.language,
        "verdict": result.verdict.value,
        "expected_verdict": result.expected.value,
        "ok": result.ok,
        "message": result.message,
        "mistake": result.mistake.id if result.mistake else None,
        "findings": list(map(finding_fields, result.findings)),
        "reused": result.is_reused,
        "notices": result.notices,
        "limits": {"time": float(result.limits.time), "memory": result.limits.memory},
        "time_limit_assumed": result.limits.is_assumed,
        "cases": [case_fields(case) for case in result.cases],
        "groups": list(map(group_fields, result.groups)),
    }


def group_fields(group: GroupScore) -> dict[str, Any]:
    return asdict(group) | {"score": group.score}


def case_fields(case: CaseResult) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "name": case.name,
        "verdict": case.verdict.value,
        "cpu_ms": case.cpu_ms,
        "wall_ms": case.wall_ms,
        "memory_mb": case.memory_mb,
        "message": case.message,
    }
    if test := case.test:
        fields["test"] = {
            "number": test.number,
            "count": test.count,
            "input": test.previews.input or None,
            "expected": test.previews.expected,
            "got": test.previews.got,
            "passes_alone": test.passes_alone,
        }
    return fields | asdict(case.previews) | {"hint": case.hint} if case.previews else fields
