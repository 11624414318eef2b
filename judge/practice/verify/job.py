"""Checks a problem itself: its cases, reference, mistakes, expected verdicts and course parts."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from judge.diagnosis.mistakes import faults_in, teaching_faults
from judge.judging.problem_judge import ProblemJudge, judge_all
from judge.judging.scores import group_faults
from judge.model.errors import BadFile, JudgeError
from judge.model.reports import MutationScore, Verification
from judge.model.result import Expectation, Result, Submission, Verdict
from judge.practice.context import Context, Counter
from judge.practice.explain import explain
from judge.practice.submissions import discover, is_unedited
from judge.practice.verify.lesson_files import file_faults
from judge.practice.verify.lesson_solutions import (
    is_brute_force,
    options_for,
    search_faults,
    solution_faults,
)
from judge.practice.verify.mutation import score_cases
from judge.workspace.layout import Workspace
from judge.workspace.mistakes import read_mistakes


def verify_all(
    context: Context, names: list[str], jobs: int | None, mutant_seconds: float | None
) -> list[Verification]:
    """Verify the named problems, or all. With `mutant_seconds`, score their cases too."""
    ids = list(map(context.workspace.resolve, names)) or context.workspace.ids()
    if not ids:
        raise JudgeError("there are no problems to verify")
    for each in ids:
        context.refuse_in_exam(each, "`verify`")
    verified = []
    with context.runtime(jobs) as runtime, context.progress(None, "run") as progress:
        for judge in (context.problem_judge(runtime, each) for each in ids):
            found = _verify(context, judge, progress)
            try:
                if mutant_seconds:
                    mutation = score_cases(judge, mutant_seconds, progress.advance)
                    found = _with_mutation_score(found, mutation)
            except JudgeError as error:
                if names and not found.faults:
                    raise
                found = replace(found, notices=(*found.notices, f"it was not mutated: {error}"))
            verified.append(found)
    return verified


def _with_mutation_score(found: Verification, mutation: MutationScore) -> Verification:
    lines = dict.fromkeys(each.line for each in mutation.survivors if each.proposal)
    gaps = (f"no case catches a wrong change to line {line} of the reference" for line in lines)
    return replace(found, mutation=mutation, faults=(*found.faults, *gaps))


def _verify(context: Context, judge: ProblemJudge, progress: Counter) -> Verification:
    problem, workspace, registry = judge.problem, context.workspace, context.registry
    found = discover(context, problem.id, with_failing=True, with_own=True)
    submissions = [s for s in found if not is_unedited(registry, s.source, problem.function)]
    entries = [(judge, each, options_for(judge, each)) for each in submissions]
    results, cases = judge_all(entries, progress.advance), judge.prepared_cases()
    faults = [case.message for case in cases if case.verdict is Verdict.JE]
    faults += [f"{c.stored.input.path}: {c.message}" for c in cases if c.verdict is Verdict.SKIP]
    if not judge.cases:
        faults.append("there are no cases")
    faults += group_faults(problem, (case.name for case in judge.cases if not case.is_added))
    for result in results:
        is_reference = bool(problem.reference and problem.reference.path == result.solution)
        faults += _faults_of(result, is_reference)
    try:
        mistakes = read_mistakes(workspace.folder("problems", problem.id), problem.reference)
        faults += faults_in(judge, mistakes)
        if problem.lesson.track:
            faults += [*teaching_faults(judge, mistakes), *file_faults(workspace, problem)]
    except BadFile as error:
        faults.append(str(error))
    if problem.lesson.track:
        faults += _lesson_faults(workspace, judge, submissions, results, progress)

    notices = [
        f"{r.solution} was not run: {r.message}" for r in results if r.verdict is Verdict.SKIP
    ]
    if not judge.programs.validators:
        notices.append("there is no description or validator, so the inputs were not checked")
    if not problem.reference:
        notices.append("there is no reference to confirm the answers")
    unique = tuple(dict.fromkeys(faults))
    return Verification(problem.id, len(judge.cases), tuple(results), unique, tuple(notices))


def _lesson_faults(
    workspace: Workspace,
    judge: ProblemJudge,
    submissions: list[Submission],
    results: list[Result],
    progress: Counter,
) -> Iterator[str]:
    problem, description = judge.problem, judge.programs.description
    for doubt in description.doubts if description else ():
        yield f"a course's `input:` has no guessed or unread line, but this has: {doubt}"
    provided = [r for r in results if workspace.is_provided(problem.id, Path(r.solution))]
    yield from solution_faults(judge, provided)
    brute_force = next((s.source for s in submissions if is_brute_force(s.source.path)), None)
    searched = problem.reference if problem.interactor else brute_force
    if searched and problem.reference and problem.input:
        yield from search_faults(judge, searched, progress.advance)
    for case in judge.checks.samples if problem.explainer else ():
        try:
            explain(judge.programs, case.input)
        except JudgeError as error:
            yield f"{case.name} has no replay: {error}"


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
        within = f" within {result.limits.time:g} s" if result.expected is Expectation.TLE else ""
        yield f"{result.solution} should get {wanted}, but gets {got}{within}"
