"""One solution on all the cases of a problem → a result."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from judge.execution.worker import Worker
from judge.judging.case_runner import CaseRunner
from judge.judging.causes import explain_build_failure
from judge.judging.prepared_cases import PreparedCase
from judge.judging.problem_programs import ProblemPrograms
from judge.languages.program import Program
from judge.languages.registry import Language, LanguageRegistry
from judge.model.errors import BadFile, CompileError, MachineFault, MissingLanguage
from judge.model.problem import Limits, Problem
from judge.model.result import CaseResult, Result, Submission, Verdict
from judge.workspace.names import listed

OnCase = Callable[[CaseResult], None]
_NEAR_LIMIT = 0.8


def ignore(_: CaseResult) -> None:
    pass


class Options(Struct, frozen=True):
    time_limit: float | None = None  # These two are final: no allowance is added.
    memory_limit: int | None = None
    cold: bool = False
    fail_fast: bool = False
    keep_going: bool = False
    show_bytes: int = 0
    workers: int | None = None  # for one solution; else all of them

    def stops_at(self, case: CaseResult) -> bool:
        if self.fail_fast:
            return case.verdict.blames_solution
        return case.verdict is Verdict.TLE and not self.keep_going


def limits_for(
    registry: LanguageRegistry, language: Language, problem: Problem, options: Options
) -> Limits:
    limits = registry.limits_for(language, problem.limits, problem.allowance)
    time, memory = options.time_limit or limits.time, options.memory_limit or limits.memory
    return replace(limits, time=time, memory=memory)


def judge_solution(
    programs: ProblemPrograms,
    submission: Submission,
    prepared_cases: Callable[[], list[PreparedCase]],
    options: Options,
    on_case: OnCase = ignore,
) -> Result:
    """`trials` is asked only after the build, so that both can be under way at once."""
    runtime, problem, source = programs.runtime, programs.problem, submission.source
    result = Result(problem.id, source.path, Verdict.SKIP, problem.limits, submission.expected)
    try:
        language = runtime.registry.language_of(source)
        limits = limits_for(runtime.registry, language, problem, options)
        result = replace(result, language=language.id, toolchain=language.name, limits=limits)
        with runtime.pool.worker() as worker:
            program = runtime.build_solution(worker, source, problem)
    except CompileError as error:
        return replace(
            result, verdict=Verdict.CE, message=explain_build_failure(source, str(error))
        )
    except MachineFault as error:
        return replace(result, verdict=Verdict.JE, message=str(error))
    except (MissingLanguage, BadFile) as error:
        return replace(result, message=str(error))

    case_runner = CaseRunner(programs, program, limits, options.cold, options.show_bytes)
    cases, doubts = _run_cases(case_runner, prepared_cases(), options, on_case)
    result = replace(result, toolchain=program.toolchain, cases=tuple(cases))
    first = next((c for c in cases if c.verdict not in (Verdict.AC, Verdict.SKIP)), None)
    if first:
        result = replace(result, verdict=first.verdict, message=first.message)
    elif result.passed:
        result = replace(result, verdict=Verdict.AC)
    else:
        result = replace(result, message="no case could be judged")
    notices = (
        *program.notices_for(problem.site),
        *doubts,
        *_notices(result, program, prepared_cases()),
    )
    return replace(result, notices=notices, build_inputs=program.build.inputs)


def _run_cases(
    case_runner: CaseRunner, prepared_cases: list[PreparedCase], options: Options, on_case: OnCase
) -> tuple[list[CaseResult], list[str]]:
    """The results, and a notice if two runs disagreed."""
    pool = case_runner.programs.runtime.pool

    def run(worker: Worker, prepared: PreparedCase) -> CaseResult:
        result = case_runner.run(worker, prepared)
        on_case(result)
        return result

    cases = pool.map(run, prepared_cases, options.stops_at, options.workers)
    suspect = next((i for i, c in enumerate(cases) if c.verdict in (Verdict.WA, Verdict.RE)), None)
    if case_runner.is_warm and suspect is not None:
        first = cases[suspect]
        [confirmed] = pool.map(
            lambda worker, prepared: case_runner.confirm(worker, prepared, first),
            [prepared_cases[suspect]],
            width=1,
        )
        if confirmed is None:
            cases, _ = _run_cases(case_runner.cold(), prepared_cases, options, ignore)
            return cases, [warm_start_notice(first)]
        cases[suspect] = confirmed
    not_run = f"not run, after the failure on {cases[-1].name}" if cases else ""
    return cases + [
        CaseResult(t.case.name, Verdict.SKIP, message=not_run) for t in prepared_cases[len(cases) :]
    ], []


def warm_start_notice(overruled: CaseResult) -> str:
    return (
        f"two runs disagreed: {overruled.name} got {overruled.verdict.value} in a warm start but "
        "not in a new interpreter, so it was judged as with --cold"
    )


def _notices(result: Result, program: Program, prepared_cases: list[PreparedCase]) -> list[str]:
    def names(chosen: list[PreparedCase]) -> str:
        return listed([prepared.case.name for prepared in chosen])

    notices = []
    supplied = [
        t for t in prepared_cases if t.answer and not t.case.answer and t.answer.data != b""
    ]
    if supplied:
        notices.append(
            f"no answer file for {names(supplied)}, so the reference supplied the answer"
        )
    if skipped := [prepared for prepared in prepared_cases if prepared.verdict is Verdict.SKIP]:
        notices.append(f"skipped {names(skipped)}: no answer file, and no reference to supply one")
    if result.verdict is Verdict.AC:
        if all(prepared.case.is_sample or prepared.verdict for prepared in prepared_cases):
            notices.append("only samples were judged, and most wrong solutions pass those")
        if result.cpu_ms > _NEAR_LIMIT * 1000 * result.limits.time:
            notices.append("it came near the time limit, so it may fail on a slower machine")
        if result.memory_mb > _NEAR_LIMIT * result.limits.memory + program.language.memory_slack:
            notices.append("it came near the memory limit")
    return notices + program.stack_notices(result.limits, result.cases)
