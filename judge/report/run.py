"""The report of `judge run`, in the chosen format. Each format loads its own libraries."""

import shlex

from judge.model.findings import RunReport
from judge.model.result import Verdict
from judge.report.findings import findings_view
from judge.report.json_report import results_json
from judge.report.markdown import results_markdown
from judge.report.results import ResultsView
from judge.report.terminal import Palette, one_line


def run_report(
    report: RunReport,
    form: str,
    paint: Palette,
    every_case: bool,
    show_output: bool,
    input_file: str | None,
    has_other_cases: bool,
) -> str:
    """`input_file` and `has_other_cases` tell what replaced the problem's cases, if anything."""
    if form == "json":
        return results_json(report.results)
    if form == "markdown":
        return results_markdown(report.results)
    if form == "junit":
        from judge.report.junit import results_junit

        return results_junit(report.results, report.missed)
    if form == "html":
        from judge.report.html import results_page

        return results_page(report.results, report.replays)
    steps = {}
    for result in report.results:
        failure, can_replay = result.smallest_failure, report.problems[result.problem].explainer
        if failure and failure.verdict is Verdict.WA and can_replay and not has_other_cases:
            case = ["--input", input_file] if input_file else [failure.name]
            command = ["judge", "explain", result.problem, *case]
            steps[result.problem, result.solution] = shlex.join(command)
    view = ResultsView(paint, steps, every_case, show_output)
    return view.render(report.results) + findings_report(report, report)


def findings_report(report: RunReport, shown: RunReport) -> str:
    """Return the findings, and the notices that `shown` did not have yet."""
    blocks = [findings_view(each.solution, each.findings) for each in report.results]
    pairs = zip(report.results, shown.results, strict=True)
    notices = dict.fromkeys(n for new, old in pairs for n in new.notices if n not in old.notices)
    blocks.append("\n".join(f"Note: {one_line(notice)}." for notice in notices))
    return "".join(f"\n{block}\n" for block in blocks if block)
