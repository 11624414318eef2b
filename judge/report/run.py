"""The report of `judge run`, in the chosen format. Each format loads its own libraries."""

from judge.model.reports import RunReport
from judge.report.findings import findings_of
from judge.report.formats.json_report import results_json
from judge.report.formats.markdown import results_markdown
from judge.report.parts.terminal import Palette
from judge.report.parts.wrapping import notes_view
from judge.report.results import ResultsView, Steps


def run_report(
    report: RunReport,
    form: str,
    paint: Palette,
    every_case: bool,
    show_output: bool,
    next_steps: Steps,
) -> str:
    if form == "json":
        return results_json(report.results)
    if form == "markdown":
        return results_markdown(report.results)
    if form == "junit":
        from judge.report.formats.junit import results_junit

        return results_junit(report.results, report.missed)
    if form == "html":
        from judge.report.formats.html import results_page

        return results_page(report.results, report.replays)
    view = ResultsView(paint, next_steps, every_case, show_output)
    return view.render(report.results) + findings_report(report, report)


def findings_report(report: RunReport, shown: RunReport) -> str:
    """Return the findings, and the notices that `shown` did not have yet."""
    blocks = [findings_of(each) for each in report.results]
    pairs = zip(report.results, shown.results, strict=True)
    notices = dict.fromkeys(n for new, old in pairs for n in new.notices if n not in old.notices)
    blocks.append(notes_view(list(notices)))
    return "".join(f"\n{block}\n" for block in blocks if block)
