"""Checks a problem itself: its cases, reference, known mistakes and expected verdicts."""

from collections.abc import Iterator
from pathlib import Path

from judge.diagnosis.mistakes import faults_in
from judge.judging.problem_judge import ProblemJudge, judge_all
from judge.judging.solution import OnCase, Options
from judge.model.errors import BadFile
from judge.model.findings import Verification
from judge.model.result import Expectation, Result, Submission, Verdict
from judge.workspace.mistakes import read_mistakes


def verify(
    problem_judge: ProblemJudge, submissions: list[Submission], folder: Path, on_case: OnCase
) -> Verification:
    problem, runtime = problem_judge.problem, problem_judge.programs.runtime
    results = judge_all(
        runtime, [(problem_judge, each) for each in submissions], Options(), on_case
    )
    faults = [
        prepared.message
        for prepared in problem_judge.prepared_cases()
        if prepared.verdict is Verdict.JE
    ]
    faults += [
        f"{prepared.case.input.path}: {prepared.message}"
        for prepared in problem_judge.prepared_cases()
        if prepared.verdict is Verdict.SKIP
    ]
    if not problem_judge.cases:
        faults.append("there are no cases")
    for result in results:
        is_reference = bool(problem.reference and problem.reference.path == result.solution)
        faults += _faults_of(result, is_reference)
    try:
        faults += faults_in(
            problem_judge.programs,
            read_mistakes(folder, problem.reference),
            problem_judge.prepared_cases(),
        )
    except BadFile as error:
        faults.append(str(error))

    notices = [
        f"{r.solution} was not run: {r.message}" for r in results if r.verdict is Verdict.SKIP
    ]
    if not problem.validators:
        notices.append("there is no validator, so the inputs were not checked")
    if not problem.reference:
        notices.append("there is no reference to confirm the answers")
    unique = tuple(dict.fromkeys(faults))
    return Verification(
        problem.id, len(problem_judge.cases), tuple(results), unique, tuple(notices)
    )


def _faults_of(result: Result, is_reference: bool) -> Iterator[str]:
    yield from (case.message for case in result.cases if case.verdict is Verdict.JE)
    if result.verdict in (Verdict.CE, Verdict.JE) and not result.cases and not result.ok:
        yield f"{result.solution} got {result.verdict.value}: {result.message}"
    elif is_reference:
        for case in result.failures:
            yield f"the reference gets {case.verdict.value} on {case.name}: {case.message}"
    elif result.expected is Expectation.AC:
        for case in result.failures[:1]:
            yield f"{result.solution} gets {case.verdict.value} on {case.name}: {case.message}"
    elif not (result.ok or result.has_fault or result.verdict is Verdict.SKIP):
        wanted, got = result.expected.value, result.verdict.value
        yield f"{result.solution} should get {wanted}, but gets {got}"
