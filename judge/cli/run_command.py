"""Judge solutions. With no target, every solution that is expected to pass."""

import argparse
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from msgspec.structs import replace

from judge.cli.context import Context
from judge.cli.options import add_running_options, add_solution_options, given_text
from judge.cli.output import Progress, add_output_options, emit, notify
from judge.cli.run_history import record
from judge.cli.run_report import rendered
from judge.cli.targets import Target, TargetFinder, confined
from judge.cli.watch import Watch
from judge.judging.problem_judge import ProblemJudge, judge_all
from judge.judging.runtime import Runtime
from judge.judging.solution import Options
from judge.model.errors import BadFile, JudgeError
from judge.model.problem import MB, Case
from judge.model.result import CaseResult, Result, Verdict
from judge.practice.submissions import is_unedited, problem_for
from judge.workspace.cases import read_cases
from judge.workspace.names import folded

_SHOWN_BYTES = 16_000


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("targets", metavar="TARGET", nargs="*", help="a path, else a problem's id or alias")
    add_solution_options(parser)
    add("--all", action="store_true", help="also the solutions that are expected to fail")
    add("--only", metavar="GLOB", action="append", help="only the cases with such a name")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--cases", metavar="DIR", help="a plain folder of cases; no problem is needed")
    instead("--input", metavar="FILE", help="run on this one input (- for stdin) and show it all")
    add("--show-output", action="store_true", help="show what every case printed")
    add("-v", "--verbose", action="store_true", help="give every case a row")
    stopping = parser.add_mutually_exclusive_group().add_argument
    stopping("--fail-fast", action="store_true", help="stop a solution at its first failure")
    stopping("--keep-going", action="store_true", help="do not stop at the first TLE")
    add("--watch", action="store_true", help="judge again on every save, last failure first")
    add_running_options(parser)
    add_output_options(parser, "markdown", "junit", "html")


def execute(arguments: argparse.Namespace, context: Context) -> int:
    if arguments.cases and not (arguments.targets or arguments.problem):
        raise JudgeError("--cases needs a solution to judge: judge run FILE --cases DIR")
    if not arguments.watch:
        return _judge(arguments, context, _targets(arguments, context))
    if arguments.input == "-":
        raise JudgeError("--watch cannot read stdin again; give --input a file")
    watch = Watch(arguments, context)
    watch.include(_targets(arguments, context))  # Wrong usage ends it; later faults do not.
    while True:
        with watch.round():
            context = context.reloaded()
            targets = _targets(arguments, context)
            watch.include(targets)
            _judge(arguments, context, targets, watch)


def _targets(arguments: argparse.Namespace, context: Context) -> list[Target]:
    finder = TargetFinder(
        context, arguments.problem, arguments.lang, arguments.all, bool(arguments.cases)
    )
    return finder.find(arguments.targets, needs_problem=not (arguments.cases or arguments.input))


def _judge(
    arguments: argparse.Namespace,
    context: Context,
    targets: list[Target],
    watch: Watch | None = None,
) -> int:
    targets = _edited(context, targets)
    private = None
    if arguments.sandbox:
        private = [Path(arguments.cases)] if arguments.cases else []
        targets = [confined(target, context.workspace, private) for target in targets]
    with context.runtime(arguments.jobs, private) as runtime:
        problem_judges = _problem_judges(arguments, context, runtime, targets)
        if watch:
            problem_judges = {
                key: watch.with_failures_first(problem_judge)
                for key, problem_judge in problem_judges.items()
            }
        targets = [target for target in targets if target.problem_id in problem_judges]
        entries = [(problem_judges[target.problem_id], target.submission) for target in targets]
        with Progress(
            sum(len(problem_judge.cases) for problem_judge, _ in entries), "case"
        ) as progress:

            def on_case(case: CaseResult) -> None:
                progress.advance()
                if watch and len(entries) == 1:
                    watch.announce(case)

            results = judge_all(runtime, entries, _options(arguments), on_case)
        has_all_cases = not (arguments.only or arguments.input or arguments.cases)
        if has_all_cases:  # Fewer could not tell the mistakes apart.
            results = [
                _diagnosed(context, problem_judges[result.problem], result) for result in results
            ]
        missed = _missed(targets, results, arguments.input is not None)
        report = rendered(arguments, list(problem_judges.values()), results, missed)
    try:
        emit(report, arguments.output)
    finally:
        if has_all_cases and not (arguments.time_limit or arguments.memory_limit):
            record(context.workspace, targets, results, repeats_count=not watch)
    if watch:
        watch.remember(results)
    return _status(results, missed)


def _edited(context: Context, targets: list[Target]) -> list[Target]:
    """Less the files that are still as `judge start` wrote them."""
    edited = []
    for target in targets:
        source = target.submission.source
        function = context.workspace.spec(target.problem_id).function if target.problem_id else None
        if is_unedited(context.registry, source, function):
            notify(f"{source.path} is still the starter, so it was skipped")
        else:
            edited.append(target)
    if not edited:
        advice = "write your solution" if targets else "put a solution in solutions/<problem>/"
        raise JudgeError(f"there is nothing to judge; {advice}")
    return edited


def _options(arguments: argparse.Namespace) -> Options:
    return Options(
        arguments.time_limit,
        arguments.memory_limit,
        arguments.cold,
        arguments.fail_fast,
        arguments.keep_going,
        show_bytes=MB if arguments.input else _SHOWN_BYTES * arguments.show_output,
    )


def _problem_judges(
    arguments: argparse.Namespace, context: Context, runtime: Runtime, targets: Sequence[Target]
) -> dict[str | None, ProblemJudge]:
    """By problem; a problem with no case to judge is left out."""
    given = None
    if arguments.input:
        given = [Case("input", given_text(arguments.input))]
    elif arguments.cases:
        if not Path(arguments.cases).is_dir():
            raise BadFile(arguments.cases, "there is no such folder")
        given = read_cases(Path(arguments.cases))

    problem_judges = {}
    for problem_id in dict.fromkeys(target.problem_id for target in targets):
        if problem_id:
            problem = context.workspace.problem(problem_id)
        else:
            sources = (each.submission.source for each in targets if each.problem_id is None)
            problem = problem_for(context.registry, arguments.cases or "input", sources)
        cases = context.workspace.cases(problem.id) if given is None else given
        if arguments.only:
            cases = [case for case in cases if _is_chosen(case, arguments.only)]
        if cases:
            problem_judges[problem_id] = ProblemJudge(runtime, problem, cases)
        elif not arguments.only:
            notify(f"{arguments.cases or problem.id} has no cases (NAME.in with NAME.out)")
    if not problem_judges:
        cause = f"no case matches {' or '.join(arguments.only)}, so " if arguments.only else ""
        raise JudgeError(f"{cause}there is nothing to judge")
    return problem_judges


def _is_chosen(case: Case, patterns: Sequence[str]) -> bool:
    names = folded(case.name), folded(case.name.removeprefix("added/"))
    wanted = [folded(pattern) for pattern in patterns]
    return any(name == each or fnmatchcase(name, each) for name in names for each in wanted)


def _diagnosed(context: Context, problem_judge: ProblemJudge, result: Result) -> Result:
    if result.verdict not in (Verdict.WA, Verdict.RE) or not (
        mistakes := context.mistakes(problem_judge.problem)
    ):
        return result
    from judge.diagnosis.mistakes import diagnose, evidence_of

    evidence = evidence_of(problem_judge.prepared_cases(), result.cases)
    return replace(result, mistake=diagnose(problem_judge.programs, mistakes, evidence))


def _missed(
    targets: Sequence[Target], results: Sequence[Result], is_one_input: bool
) -> list[Result]:
    """Those that had to be judged and were not: the named ones, or all if none was."""

    def was_run(result: Result) -> bool:
        return result.verdict is not Verdict.SKIP or (is_one_input and bool(result.cases))

    named = [r for t, r in zip(targets, results, strict=True) if t.is_named and not was_run(r)]
    return named or ([] if any(map(was_run, results)) else list(results))


def _status(results: Sequence[Result], missed: Sequence[Result]) -> int:
    if missed:
        notify(f"{missed[0].solution} was not judged: {missed[0].message}")
        return 2
    if any(result.has_fault for result in results):
        return 2
    return int(any(not result.ok and result.verdict is not Verdict.SKIP for result in results))
