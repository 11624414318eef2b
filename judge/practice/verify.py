"""Checks a problem itself: its cases, reference, known mistakes and expected verdicts."""

from collections.abc import Iterator

from msgspec.structs import replace

from judge.diagnosis.mistakes import faults_in
from judge.judging.options import Options
from judge.judging.problem_judge import ProblemJudge, judge_all
from judge.model.errors import BadFile, JudgeError
from judge.model.findings import Verification
from judge.model.result import Expectation, Result, Verdict
from judge.practice.context import Context, Counter
from judge.practice.mutation import score
from judge.practice.submissions import discover, is_unedited
from judge.workspace.mistakes import read_mistakes


def verify_all(
    context: Context, names: list[str], jobs: int | None, mutant_seconds: float | None
) -> list[Verification]:
    """Verify the named problems, or all. With `mutant_seconds`, score their cases too."""
    ids = list(map(context.workspace.resolve, names)) or context.workspace.ids()
    if not ids:
        raise JudgeError("there are no problems to verify")
    verified = []
    with context.runtime(jobs) as runtime, context.progress(None, "run") as progress:
        for judge in (context.problem_judge(runtime, each) for each in ids):
            found = _verify(context, judge, progress)
            try:
                if mutant_seconds:
                    found = _with_mutation_score(found, judge, mutant_seconds, progress)
            except JudgeError as error:
                if names and not found.faults:
                    raise
                found = replace(found, notices=(*found.notices, f"it was not mutated: {error}"))
            verified.append(found)
    return verified


def _with_mutation_score(
    found: Verification, judge: ProblemJudge, seconds: float, progress: Counter
) -> Verification:
    mutation = score(judge, seconds, progress.advance)
    lines = dict.fromkeys(each.line for each in mutation.survivors if each.proposal)
    gaps = (f"no case catches a wrong change to line {line} of the reference" for line in lines)
    return replace(found, mutation=mutation, faults=(*found.faults, *gaps))


def _verify(context: Context, judge: ProblemJudge, progress: Counter) -> Verification:
    problem, workspace = judge.problem, context.workspace
    entries = [
        (judge, each)
        for each in discover(workspace, context.registry, problem.id, with_failing=True)
        if not is_unedited(context.registry, each.source, problem.function)
    ]
    results, cases = judge_all(entries, Options(), progress.advance), judge.prepared_cases()
    faults = [case.message for case in cases if case.verdict is Verdict.JE]
    faults += [f"{c.stored.input.path}: {c.message}" for c in cases if c.verdict is Verdict.SKIP]
    if not judge.cases:
        faults.append("there are no cases")
    for result in results:
        is_reference = bool(problem.reference and problem.reference.path == result.solution)
        faults += _faults_of(result, is_reference)
    try:
        mistakes = read_mistakes(workspace.folder("problems", problem.id), problem.reference)
        faults += faults_in(judge, mistakes, cases)
    except BadFile as error:
        faults.append(str(error))

    notices = [
        f"{r.solution} was not run: {r.message}" for r in results if r.verdict is Verdict.SKIP
    ]
    if not judge.programs.validators:
        notices.append("there is no description or validator, so the inputs were not checked")
    if not problem.reference:
        notices.append("there is no reference to confirm the answers")
    unique = tuple(dict.fromkeys(faults))
    return Verification(problem.id, len(judge.cases), tuple(results), unique, tuple(notices))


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
