"""Judges solutions on the cases of one problem."""

import contextlib
import itertools
import threading
import time
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from judge.execution.pool import in_threads
from judge.execution.worker import Worker
from judge.judging.case_runner import CaseRunner
from judge.judging.failures.causes import explain_build_failure
from judge.judging.failures.missing_supplies import missing_supply
from judge.judging.notices import notices_for, warm_start_notice
from judge.judging.options import Options, limits_for
from judge.judging.prepared_cases import PreparedCase, prepare_all
from judge.judging.problem_programs import ProblemPrograms
from judge.judging.runtime import Runtime
from judge.judging.sample_checks import SampleChecks
from judge.model.errors import BadFile, CompileError, MachineFault, MissingLanguage, ProblemFault
from judge.model.problem import Case, Problem, Source
from judge.model.result import CaseResult, Result, Submission, Verdict
from judge.workspace.files.text import clean_bytes, size_of

_SMALL_CASE_SECONDS, _SMALL_CASES_SECONDS = 1.0, 3.0  # for each, and for all
OnCase = Callable[[CaseResult], None]


class ProblemJudge:
    """A problem with the cases to judge on. Its solutions share its programs and prepared cases."""

    def __init__(
        self, runtime: Runtime, problem: Problem, cases: list[Case], stored: Sequence[Case] = ()
    ) -> None:
        """`stored` is the problem's own cases, for their samples, if `cases` are other ones."""
        problem = _with_arity(problem, cases or list(stored))
        self.runtime, self.pool, self.problem, self.cases = runtime, runtime.pool, problem, cases
        self.programs = ProblemPrograms(runtime, problem)
        self.checks = SampleChecks(self.programs, stored or cases)
        self._prepared: list[PreparedCase] | None = None
        self._preparing = threading.Lock()

    def prepared_cases(self) -> list[PreparedCase]:
        with self._preparing:
            if self._prepared is None:
                self._prepared = prepare_all(self.programs, self.cases, self.checks.check_reference)
            return self._prepared

    def case_runner(self, worker: Worker, source: Source, options: Options) -> CaseRunner:
        """Build a solution, and return what runs it. Raises CompileError."""
        program = self.runtime.build_solution(worker, source, self.problem)
        if self.programs.are_for_search:
            program = self.runtime.builder.add_host(worker, program)
        limits = limits_for(self.runtime.registry, program.language, self.problem, options)
        return CaseRunner(self.programs, program, limits, options.cold, options.show_bytes)

    def judge(
        self, submission: Submission, options: Options, on_case: OnCase | None = None
    ) -> Result:
        """Build a solution and run it on every case."""
        problem, source, registry = self.problem, submission.source, self.runtime.registry
        result = Result(problem.id, source.path, Verdict.SKIP, problem.limits, submission.expected)
        try:
            language = registry.language_of(source)
            limits = limits_for(registry, language, problem, options)
            result = replace(result, language=language.id, toolchain=language.name, limits=limits)
            with self.pool.worker() as worker:
                runner = self.case_runner(worker, source, options)
        except CompileError as error:
            verdict, message = self.build_failure(source, error)
            return replace(result, verdict=verdict, message=message)
        except MachineFault as error:
            return replace(result, verdict=Verdict.JE, message=str(error))
        except (MissingLanguage, BadFile) as error:
            return replace(result, message=str(error))

        cases, doubts = self._run_cases(runner, options, on_case)
        cases = self._as_on_leetcode(runner, cases) if problem.is_leetcode_style else cases
        is_flaky = runner.has_disagreed or any(case.is_flaky for case in cases)
        result = replace(result, toolchain=runner.program.toolchain, cases=tuple(cases))
        if first := next((c for c in cases if c.verdict not in (Verdict.AC, Verdict.SKIP)), None):
            result = replace(result, verdict=first.verdict, message=first.message)
        elif undecided := result.undecided:
            result = replace(result, message=undecided.message)
        elif result.passed:
            result = replace(result, verdict=Verdict.AC)
        else:
            result = replace(result, message="no case could be judged")
        program = runner.program
        notices = notices_for(problem, result, program, self.prepared_cases())
        all_notices = (*program.notices_for(problem.site), *doubts, *notices)
        inputs = program.build.inputs | self.programs.build_inputs
        return replace(result, notices=all_notices, build_inputs=inputs, is_flaky=is_flaky)

    def site_sanitizes(self, source: Source) -> bool:
        """Whether the site runs this solution under the sanitizers, as LeetCode does C++."""
        language = self.runtime.registry.for_source(source)
        return bool(self.problem.is_leetcode_style and language and language.driver == "cpp")

    def build_failure(self, source: Source, error: CompileError) -> tuple[Verdict, str]:
        """Return CE and the cause, or SKIP if LeetCode's newer toolchain may well build it."""
        language = self.runtime.registry.language_of(source)
        with contextlib.suppress(MissingLanguage):
            toolchain = self.runtime.builder.toolchain(language).label
            if lack := missing_supply(source, language.driver, toolchain, str(error)):
                is_sites = self.problem.is_leetcode_style
                return (Verdict.SKIP, lack) if is_sites else (Verdict.CE, f"{lack}.\n{error}")
        return Verdict.CE, explain_build_failure(source, str(error))

    def _as_on_leetcode(self, runner: CaseRunner, cases: list[CaseResult]) -> list[CaseResult]:
        """Make a WA that may be right SKIP, or fail a case that fails when all share a process."""
        if self.problem.lacks_checker:
            return [_as_undecided(case) if case.may_be_right else case for case in cases]
        if any(case.verdict.blames_solution for case in cases):
            return cases
        from judge.judging.shared_process import state_failure

        runs = zip(self.prepared_cases(), cases, strict=True)
        passed = [run for run in runs if run[1].verdict is Verdict.AC]
        with self.pool.worker() as worker, contextlib.suppress(ProblemFault, MachineFault):
            if found := state_failure(runner, worker, passed):
                return [found[1] if case.name == found[1].name else case for case in cases]
        return cases

    def _run_cases(
        self, runner: CaseRunner, options: Options, on_case: OnCase | None
    ) -> tuple[list[CaseResult], list[str]]:
        """Return a result for each case, and a notice if the warm start caused a failure."""

        def run(worker: Worker, case: PreparedCase) -> CaseResult:
            result = runner.run(worker, case)
            if on_case:
                on_case(result)
            return result

        prepared = self.prepared_cases()
        cases = self.pool.map(run, prepared, options.stops_at, options.workers)
        failed = (i for i, case in enumerate(cases) if case.verdict in (Verdict.WA, Verdict.RE))
        if (index := next(failed, None)) is not None:
            with self.pool.worker() as worker:
                confirmed = runner.confirm(worker, prepared[index], cases[index])
            if confirmed is None:
                notice = warm_start_notice(cases[index].name, cases[index].verdict)
                return self._run_cases(runner.cold(), options, None)[0], [notice]
            cases[index] = confirmed
        not_run = f"not run, after the failure on {cases[-1].name}" if cases else ""
        ran = len(cases)
        cases += [CaseResult(p.stored.name, Verdict.SKIP, message=not_run) for p in prepared[ran:]]
        if not options.tries_small_cases or options.fail_fast:
            return cases, []
        if ran < len(cases):
            for index, result in self._small_cases(runner, ran, cases[ran - 1].input_bytes):
                cases[index] = result
        if {case.verdict for case in cases} - {Verdict.SKIP} == {Verdict.AC, Verdict.TLE}:
            return cases, ["every case that it finished was right, so it may be only too slow"]
        return cases, []

    def _small_cases(
        self, runner: CaseRunner, start: int, too_large: int
    ) -> list[tuple[int, CaseResult]]:
        """Run the cases from `start` on that are smaller than the TLE's, while they are quick."""
        prepared = self.prepared_cases()
        sizes = {
            i: size_of(p.input) for i, p in enumerate(prepared) if i >= start and not p.verdict
        }
        order = sorted((i for i in sizes if sizes[i] < too_large), key=sizes.__getitem__)
        limits = replace(runner.limits, time=min(runner.limits.time, _SMALL_CASE_SECONDS))
        quick = CaseRunner(self.programs, runner.program, limits)
        deadline = time.monotonic() + _SMALL_CASES_SECONDS

        def run(worker: Worker, index: int) -> tuple[int, CaseResult]:
            case = prepared[index]
            confirmed = quick.confirm(worker, case, quick.run(worker, case))
            return index, confirmed or quick.cold().run(worker, case)

        in_time = itertools.takewhile(lambda _: time.monotonic() < deadline, order)
        done = self.pool.map(run, in_time, lambda pair: pair[1].verdict is Verdict.TLE)
        return [pair for pair in done if pair[1].verdict not in (Verdict.TLE, Verdict.JE)]


def _with_arity(problem: Problem, cases: list[Case]) -> Problem:
    """Return the problem, with a case's count of arguments if its method declares none."""
    function = problem.function
    if function and function.style == "method" and cases and not function.parameters:
        from judge.inputs.values import parse_values

        with contextlib.suppress(ValueError):  # Preparing the case will say what is wrong.
            smallest = min((case.input for case in cases), key=size_of)
            arity = len(parse_values(clean_bytes(smallest).decode()))
            return replace(problem, function=replace(function, arity=arity))
    return problem


def _as_undecided(case: CaseResult) -> CaseResult:
    message = f"several answers are right, and no checker tells if this is one: {case.message}"
    return replace(case, verdict=Verdict.SKIP, message=message, is_undecided=True)


def judge_all(
    entries: Sequence[tuple[ProblemJudge, Submission, Options]], on_case: OnCase
) -> list[Result]:
    """Judge several solutions at once, so that a build never leaves the other workers idle."""
    threads = min(len(entries), entries[0][0].pool.size + 1) if entries else 1
    return in_threads(lambda entry: entry[0].judge(entry[1], entry[2], on_case), entries, threads)
