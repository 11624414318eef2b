"""The commands that a report suggests, spelled for Make when Make ran this one."""

import os
import shlex

from judge.model.findings import RunReport
from judge.model.result import Expectation, Verdict


def command(words: list[str], target: str, **variables: str) -> str:
    """Return `judge WORDS`, or its Make target, since under Make `judge` may not be on the PATH."""
    if "MAKE_FILE" not in os.environ:
        return shlex.join(["judge", *words])
    settings = (f"{name}={shlex.quote(value)}" for name, value in variables.items())
    return " ".join(["make", target, *settings])


def explain_command(problem: str, case: str) -> str:
    return command(["explain", problem, case], "explain", PROBLEM=problem, NAME=case)


def steps_after_run(report: RunReport, input_file: str | None) -> dict[tuple[str, str], str]:
    """Return the command to suggest, by problem and solution."""
    steps = {}
    for result in report.results:
        problem, file = key = result.problem, result.solution
        failure = result.smallest_failure
        if failure and failure.verdict is Verdict.WA and report.problems[problem].explainer:
            if input_file:
                words = ["explain", problem, "--input", input_file]
                steps[key] = command(words, "explain", PROBLEM=problem, INPUT=input_file)
            else:
                steps[key] = explain_command(problem, failure.name)
        elif result.rests_on_samples and result.expected is Expectation.AC:
            words = ["stress", file, "-p", problem]
            steps[key] = command(words, "stress", FILE=file, PROBLEM=problem)
    return steps
