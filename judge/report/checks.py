"""Formats the results of `judge verify` and `judge doctor`."""

from collections.abc import Sequence

from msgspec.structs import asdict

from judge.model.reports import Check, Verification
from judge.report.formats.json_report import document, result_fields
from judge.report.parts.terminal import (
    Palette,
    counted,
    indented,
    one_line,
    room_for,
    table,
    visible,
)
from judge.report.parts.wrapping import wrapped
from judge.report.stress import mutation_fields, mutation_view

_MOST_FAULTS = 20


def verifications_table(found: Sequence[Verification], paint: Palette) -> str:
    rows = [
        [
            one_line(each.problem),
            paint("FAIL", "red") if each.faults else paint("PASS", "green"),
            str(each.cases),
            f"{sum(result.ok for result in each.results)}/{len(each.results)}",
        ]
        for each in found
    ]
    headers = ("problem", "result", "cases", "solutions as expected")
    blocks = [table(headers, rows, headers[2:])]
    for each in found:
        lines = [f"Fault: {fault}" for fault in each.faults[:_MOST_FAULTS]]
        if len(each.faults) > _MOST_FAULTS:
            lines.append(f"… and {counted(len(each.faults) - _MOST_FAULTS, 'more fault')}")
        lines += [f"Note: {notice}." for notice in each.notices]
        if lines:
            blocks.append(
                f"{one_line(each.problem)}\n" + wrapped(indented(visible("\n".join(lines))), hang=2)
            )
        if each.mutation:
            blocks.append(mutation_view(each.mutation, paint).rstrip("\n"))
    return "\n\n".join(blocks) + "\n"


def verifications_json(found: Sequence[Verification]) -> str:
    problems = [
        asdict(each)
        | {
            "ok": not each.faults,
            "results": list(map(result_fields, each.results)),
            "mutation": each.mutation and mutation_fields(each.mutation),
        }
        for each in found
    ]
    return document(problems=problems)


def checks_table(checks: Sequence[Check], paint: Palette) -> str:
    def status(check: Check) -> str:
        if check.works:
            return paint("PASS", "green")
        return paint("SKIP", "yellow") if check.is_optional else paint("FAIL", "red")

    rows = [[one_line(check.subject), status(check), one_line(check.detail)] for check in checks]
    headers = ("check", "result", "detail")
    room = max(room_for(2, headers, rows), 30)
    return table(headers, [[*rest, wrapped(detail, room)] for *rest, detail in rows]) + "\n"


def checks_json(checks: Sequence[Check]) -> str:
    return document(checks=[asdict(check) for check in checks])
