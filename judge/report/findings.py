"""Formats findings."""

from collections.abc import Sequence
from typing import Any

from judge.model.result import Finding, Result
from judge.report.parts.terminal import WIDTH, indented, one_line, shortened
from judge.report.parts.wrapping import wrapped


def finding_fields(finding: Finding) -> dict[str, Any]:
    fields = {"kind": finding.kind, "line": finding.line, "message": finding.message}
    growth = {"exponent": finding.exponent, "projected_seconds": finding.projected_seconds}
    return fields | (growth if finding.kind == "growth" else {})


def finding_sentence(solution: str, finding: Finding, shown_case: str | None = None) -> str:
    """Return a finding in words. Its case is named if it is another than `shown_case`."""
    place = f"{solution}:{finding.line}" if finding.line else solution
    is_elsewhere = shown_case is not None and finding.case not in ("", shown_case)
    case = f" (case {finding.case})" if is_elsewhere else ""
    return one_line(f"{place}: {finding.message}{case}.")


def findings_view(solution: str, findings: Sequence[Finding], shown_case: str | None = None) -> str:
    lines = []
    for each in findings:
        sentence = finding_sentence(solution, each, shown_case)
        lines.append(wrapped(sentence, WIDTH - 2, hang=2, keep=[solution]))
        lines += [f"    {shortened(one_line(each.code), WIDTH - 6)}"] if each.code else []
    return indented("\n".join(lines))


def findings_of(result: Result) -> str:
    failure = result.smallest_failure
    return findings_view(result.solution, result.findings, failure.name if failure else "")
