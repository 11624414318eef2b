"""The report of `judge run`, in the chosen format."""

import argparse
import shlex
from collections.abc import Sequence

from judge.cli.output import format_of, notify, palette
from judge.judging.problem_judge import ProblemJudge
from judge.model.errors import JudgeError
from judge.model.findings import Replay
from judge.model.problem import Problem
from judge.model.result import Result, Verdict

_REPLAYS_A_PROBLEM = 8


def rendered(
    arguments: argparse.Namespace,
    problem_judges: Sequence[ProblemJudge],
    results: Sequence[Result],
    missed: Sequence[Result],
) -> str:
    chosen = format_of(arguments)
    if chosen == "json":
        from judge.report.json_report import results_json

        return results_json(results)
    if chosen == "markdown":
        from judge.report.markdown import results_markdown

        return results_markdown(results)
    if chosen == "junit":
        from judge.report.junit import results_junit

        return results_junit(results, missed)
    if chosen == "html":
        from judge.report.html import results_page

        return results_page(
            results,
            {
                problem_judge.problem.id: _replays(problem_judge, results)
                for problem_judge in problem_judges
            },
        )
    from judge.report.results import ResultsView

    problems = {problem_judge.problem.id: problem_judge.problem for problem_judge in problem_judges}
    steps = {
        (r.problem, r.solution): _next_step(arguments, problems[r.problem], r) for r in results
    }
    show_output = arguments.show_output or arguments.input is not None
    view = ResultsView(palette(arguments.output), steps, arguments.verbose, show_output)
    return view.render(results)


def _next_step(arguments: argparse.Namespace, problem: Problem, result: Result) -> str:
    failure = result.smallest_failure
    if not (failure and failure.verdict is Verdict.WA and problem.explainer) or arguments.cases:
        return ""
    case = ["--input", arguments.input] if arguments.input else [failure.name]
    return shlex.join(["judge", "explain", problem.id, *case])


def _replays(problem_judge: ProblemJudge, results: Sequence[Result]) -> dict[str, Replay]:
    """By case: each solution's smallest failure, then the first case."""
    if problem_judge.problem.explainer is None:
        return {}
    from judge.practice.explain import explain

    failures = (r.smallest_failure for r in results if r.problem == problem_judge.problem.id)
    names = dict.fromkeys([*(case.name for case in failures if case), problem_judge.cases[0].name])
    inputs = {case.name: case.input for case in problem_judge.cases}
    replays = {}
    for name in list(names)[:_REPLAYS_A_PROBLEM]:
        try:
            replays[name] = explain(problem_judge.programs, inputs[name])
        except JudgeError as error:
            notify(f"the page has no replay of {name}: {error}")
    return replays
