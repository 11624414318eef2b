"""Formats findings."""

from collections.abc import Sequence
from typing import Any

from judge.model.result import Finding
from judge.report.terminal import indented, one_line, shortened


def finding_fields(finding: Finding) -> dict[str, Any]:
    fields = {"kind": finding.kind, "line": finding.line, "message": finding.message}
    growth = {"exponent": finding.exponent, "projected_seconds": finding.projected_seconds}
    return fields | (growth if finding.kind == "growth" else {})


def findings_view(solution: str, findings: Sequence[Finding]) -> str:
    lines = []
    for each in findings:
        place = f"{solution}:{each.line}" if each.line else solution
        lines.append(one_line(f"{place}: {each.message}."))
        lines += [f"    {shortened(one_line(each.code), 72)}"] if each.code else []
    return indented("\n".join(lines))
