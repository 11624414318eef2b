"""Formats results as JUnit XML: a suite per solution, which fails when `judge run` would."""

from collections.abc import Sequence
from textwrap import dedent
from xml.etree import ElementTree

from judge.model.result import CaseResult, Expectation, Result, Verdict
from judge.report.findings import findings_of
from judge.report.parts.previews import case_view, diagnosis_lines
from judge.report.parts.terminal import one_line, visible

_COUNTS = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def results_junit(results: Sequence[Result], missed: Sequence[Result]) -> str:
    """Return the XML document. `missed` holds the results whose SKIP fails the run."""
    root = ElementTree.Element("testsuites", name="judge")
    root.extend([_suite(result, result in missed) for result in results])
    _add_totals(root)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _suite(result: Result, is_missed: bool) -> ElementTree.Element:
    name = one_line(f"{result.problem}: {result.solution}")
    suite = ElementTree.Element("testsuite", name=name)
    cases = result.cases or (CaseResult("build", result.verdict, message=result.message),)
    is_meant_to_fail = result.expected is not Expectation.AC
    for case in cases:
        test = _add_test(suite, case.name, case.cpu_ms)
        details = dedent(case_view(case, diagnosis_lines(result.mistake)))
        if case.verdict is Verdict.JE or is_missed:
            _add_outcome(test, "error", case, details)
        elif case.verdict is Verdict.SKIP:
            ElementTree.SubElement(test, "skipped", message=one_line(case.message))
        elif case.verdict is not Verdict.AC and is_meant_to_fail:
            ElementTree.SubElement(test, "system-out").text = details
        elif case.verdict is not Verdict.AC:
            _add_outcome(test, "failure", case, details)
    if is_meant_to_fail and not (result.has_fault or result.verdict is Verdict.SKIP):
        test = _add_test(suite, f"gets {result.expected.value}", 0)
        if not result.ok:
            message = f"its folder expects {result.expected.value}"
            _add_outcome(test, "failure", CaseResult("", result.verdict, message=message), "")
    if remarks := [*filter(None, [dedent(findings_of(result))]), *result.notices]:
        ElementTree.SubElement(suite, "system-out").text = visible("\n".join(remarks))
    _add_totals(suite)
    return suite


def _add_test(suite: ElementTree.Element, name: str, cpu_ms: float) -> ElementTree.Element:
    fields = {"name": one_line(name), "classname": suite.attrib["name"]}
    return ElementTree.SubElement(suite, "testcase", fields, time=f"{cpu_ms / 1000:.3f}")


def _add_outcome(test: ElementTree.Element, kind: str, case: CaseResult, details: str) -> None:
    message = visible(f"{case.verdict.value}: {case.message}").partition("\n")[0]
    ElementTree.SubElement(test, kind, type=case.verdict.value, message=message).text = details


def _add_totals(element: ElementTree.Element) -> None:
    tests = list(element.iter("testcase"))
    element.set("tests", str(len(tests)))
    for attribute, tag in _COUNTS.items():
        element.set(attribute, str(sum(test.find(tag) is not None for test in tests)))
    element.set("time", f"{sum(float(test.attrib['time']) for test in tests):.3f}")
