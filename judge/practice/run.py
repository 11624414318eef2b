"""The job of `judge run`: choose the cases, judge the solutions, diagnose and record them."""

from collections.abc import Callable, Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.diagnosis.failed_test import with_test_alone
from judge.diagnosis.mistakes import diagnose, evidence_of
from judge.judging.options import Options
from judge.judging.problem_judge import OnCase, ProblemJudge, judge_all
from judge.judging.runtime import Runtime
from judge.judging.scores import with_score
from judge.model.errors import JudgeError
from judge.model.problem import Blob, Case, Source
from judge.model.reports import RunReport
from judge.model.result import CaseResult, Expectation, Result, Verdict
from judge.practice.context import Context
from judge.practice.explain import replays_of
from judge.practice.submissions import is_unedited, problem_for
from judge.practice.targets import Target, confine
from judge.workspace.files.names import folded
from judge.workspace.layout import EARLIER

_MOST_EXPLAINED = 5


class RunRequest(Struct, frozen=True):
    """What to judge the solutions on, and how."""

    options: Options
    jobs: int | None = None
    is_sandboxed: bool = False
    input: Blob | None = None  # `input` or `cases_folder` replaces the problem's cases.
    cases_folder: str | None = None
    only: Sequence[str] = ()  # globs of case names
    first: Mapping[str, list[str]] = {}  # by problem, the cases to run before the others
    is_watched: bool = False
    is_fresh: bool = False  # reuse no earlier result
    wants_replays: bool = False
    seeks_findings: bool = True
    always_sanitize: bool = False


def run(
    context: Context,
    targets: list[Target],
    request: RunRequest,
    on_case: OnCase | None = None,
    on_verdicts: Callable[[RunReport], None] | None = None,
) -> RunReport:
    """Judge the targets. `on_verdicts` gets the report as it stands before findings are sought."""
    targets, private = _without_starters(context, targets), None
    if request.is_sandboxed:  # Then `private` lists what else the sandbox must hide.
        private = [Path(request.cases_folder)] if request.cases_folder else []
        targets = [confine(target, context.workspace, private) for target in targets]
    with context.runtime(request.jobs, private) as runtime:
        judges = _problem_judges(context, runtime, targets, request)
        targets = [target for target in targets if target.problem_id in judges]
        entries = [(judges[t.problem_id], t.submission, request.options) for t in targets]
        with context.progress(sum(len(judge.cases) for judge, *_ in entries), "case") as progress:

            def count(case: CaseResult) -> None:
                progress.advance()
                if on_case and len(entries) == 1:
                    on_case(case)

            if all(target.is_named for target in targets) or request.input or request.cases_folder:
                results = judge_all(entries, count)
            else:
                from judge.practice.reuse import judge_or_reuse

                pairs = [(judges[target.problem_id], target) for target in targets]
                how = request.options, request.is_sandboxed, request.is_fresh
                results = judge_or_reuse(context.workspace, pairs, *how, count)
        for index, target in enumerate(targets):
            judge, source = judges[target.problem_id], target.submission.source
            result = _with_suspects(judge, source, request.options, results[index])
            results[index] = with_test_alone(judge, source, request.options, result)
        attempts = []
        # Diagnose only after a full run: on a subset of the cases, two mistakes can look alike.
        if not (request.only or request.input or request.cases_folder):
            results = [with_score(judges[result.problem].problem, result) for result in results]
            results = [with_mistake(context, judges[result.problem], result) for result in results]
            if not (request.options.time_limit or request.options.memory_limit):
                attempts = _record(context, targets, results, request.is_watched)
        results = [_in_exam(r) if r.problem in context.exam_problems else r for r in results]
        replayed = judges.values() if request.wants_replays else ()
        replays = {j.problem.id: replays_of(j, results, context.notify) for j in replayed}
        problems = {judge.problem.id: judge.problem for judge in judges.values()}
        missed = _missed(targets, results, bool(request.input))
        report = RunReport(problems, results, missed, replays, attempts)
        if on_verdicts:
            on_verdicts(report)
        if not request.seeks_findings:
            return report
        return replace(report, results=_with_findings(context, judges, targets, results, request))


def _with_findings(
    context: Context,
    judges: dict[str | None, ProblemJudge],
    targets: list[Target],
    results: list[Result],
    request: RunRequest,
) -> list[Result]:
    """Add findings to the first few failures. An expected one gets them only if it was named."""
    pairs = list(enumerate(zip(targets, results, strict=True)))
    wanted = [i for i, (t, r) in pairs if r.failures and (t.is_named or not r.ok)][:_MOST_EXPLAINED]
    wanted += [
        i
        for i, (t, r) in pairs
        if not r.failures and judges[t.problem_id].site_sanitizes(t.submission.source)
    ]
    if not (wanted := list(range(len(results))) if request.always_sanitize else wanted):
        return results
    from judge.diagnosis.findings import with_findings

    explained = list(results)
    with context.progress(None, "run") as progress:
        for index in wanted:
            judge, source = judges[targets[index].problem_id], targets[index].submission.source
            how = request.options, results[index], request.always_sanitize
            explained[index] = with_findings(judge, source, *how, progress.advance)
    return explained


def _without_starters(context: Context, targets: list[Target]) -> list[Target]:
    """Return the targets without unedited starter files."""
    edited = []
    for target in targets:
        source = target.submission.source
        function = context.workspace.spec(target.problem_id).function if target.problem_id else None
        if is_unedited(context.registry, source, function):
            context.notify(f"{source.path} is still the starter, so it was skipped")
        else:
            edited.append(target)
    if not edited:
        missing = "put a solution in solutions/<problem>/, or begin one with `judge start`"
        advice = "write your solution" if targets else missing
        raise JudgeError(f"there is nothing to judge; {advice}")
    return edited


def _problem_judges(
    context: Context, runtime: Runtime, targets: Sequence[Target], request: RunRequest
) -> dict[str | None, ProblemJudge]:
    """Return a judge for each problem that has a case to run."""
    folder, given = request.cases_folder, [Case("input", request.input)] if request.input else None
    if folder:
        given = context.cases_in(folder)
    judges = {}
    for problem_id in dict.fromkeys(target.problem_id for target in targets):
        sources = (each.submission.source for each in targets if each.problem_id is None)
        problem = problem_for(context, problem_id, folder or "input", sources)
        if given is None:
            cases = stored = context.cases(runtime, problem.id)
        else:
            cases, stored = given, context.file_cases(problem.id) if problem_id else []
        rank = {name: index for index, name in enumerate(request.first.get(problem.id, ()))}
        chosen = [case for case in cases if not request.only or _matches(case, request.only)]
        if chosen:
            chosen.sort(key=lambda case: rank.get(case.name, len(rank)))
            judges[problem_id] = ProblemJudge(runtime, problem, chosen, stored)
            if given:  # Among the stored cases, a sample that it refuses is a JE of its own.
                judges[problem_id].checks.check_description()
        elif not request.only:
            context.notify(f"{folder or problem.id} has no cases (NAME.in with NAME.out)")
    if not judges:
        cause = f"no case matches {' or '.join(request.only)}, so " if request.only else ""
        raise JudgeError(f"{cause}there is nothing to judge")
    return judges


def _matches(case: Case, globs: Sequence[str]) -> bool:
    names = folded(case.name), folded(case.name.removeprefix("added/"))
    return any(n == glob or fnmatchcase(n, glob) for n in names for glob in map(folded, globs))


def _with_suspects(judge: ProblemJudge, source: Source, options: Options, result: Result) -> Result:
    """Return the result with a notice for each case of the user's whose answer seems mistyped."""
    added = [case for case in result.failures if case.name.startswith("added/")]
    if result.expected is not Expectation.AC or not added:
        return result
    from judge.diagnosis.suspect_cases import suspect_cases

    suspects = suspect_cases(judge, source, options, added)
    return replace(result, notices=(*result.notices, *suspects.values()))


def _in_exam(result: Result) -> Result:
    """Return a result on an exam's problem, which has met only the samples and so has no score."""
    notice = "in an exam no hidden case runs, and a run is not a submission"
    hidden = "the reference's answers are hidden until you finish the exam"
    cases = (replace(c, message=hidden) if c.was_not_checked else c for c in result.cases)
    return replace(result, notices=(notice, *result.notices), cases=tuple(cases), groups=())


def with_mistake(context: Context, judge: ProblemJudge, result: Result) -> Result:
    """Return a result on all of the judge's cases, with the known mistake that explains it."""
    if result.verdict not in (Verdict.WA, Verdict.RE):
        return result
    evidence = evidence_of(judge.prepared_cases(), result.cases)
    return replace(result, mistake=diagnose(judge, context.mistakes(judge.problem), evidence))


def _record(
    context: Context, targets: Sequence[Target], results: Sequence[Result], is_watched: bool
) -> list[Result]:
    """Add the results of the user's own solutions to the history, and return them."""
    workspace = context.workspace

    def is_attempt(result: Result) -> bool:
        if workspace.is_bundled or result.has_fault or result.verdict is Verdict.SKIP:
            return False
        if result.problem in context.exam_problems:  # It has met only the samples.
            return False
        path, folder = Path(result.solution), workspace.folder("solutions", result.problem)
        is_old = path.resolve().parent == folder.resolve() / EARLIER
        is_new_work = not (is_old or workspace.is_provided(result.problem, path))
        return result.expected is Expectation.AC and is_new_work

    own = [pair for pair in zip(targets, results, strict=True) if is_attempt(pair[1])]
    if own:
        from judge.practice.history import Attempt
        from judge.practice.study.learner import Learner

        Learner(context).record_attempts(
            [Attempt(t.submission.source, r, t.is_named and not is_watched) for t, r in own]
        )
    return [result for _, result in own]


def _missed(targets: list[Target], results: list[Result], is_one_input: bool) -> list[Result]:
    """Return the skipped results that are an error: named ones, or all if all were skipped."""

    def was_run(result: Result) -> bool:
        return result.verdict is not Verdict.SKIP or (is_one_input and bool(result.cases))

    named = [r for t, r in zip(targets, results, strict=True) if t.is_named and not was_run(r)]
    return named or ([] if any(map(was_run, results)) else results)
