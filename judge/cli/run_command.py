"""Judge solutions. With no target, every solution that is expected to pass."""

import argparse

from judge.cli.next_steps import steps_after_run
from judge.cli.options import add_running_options, add_solution_options, given_text
from judge.cli.output import add_output_options, emit, format_of, notify, palette
from judge.cli.watch import Watch
from judge.judging.options import Options
from judge.model.errors import JudgeError
from judge.model.problem import MB
from judge.model.reports import RunReport
from judge.model.result import Verdict
from judge.practice.context import Context
from judge.practice.run import RunRequest, run
from judge.practice.targets import Target, TargetFinder
from judge.report.run import findings_report, run_report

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
    seeking = parser.add_mutually_exclusive_group().add_argument
    seeking("--sanitize", action="store_true", help="look for undefined behaviour though it passes")
    seeking("--quick", action="store_true", help="give the verdict, and seek no findings")
    add("--fresh", action="store_true", help="judge even the solutions that have not changed")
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
    limits = arguments.time_limit, arguments.memory_limit
    show_bytes = MB if arguments.input else _SHOWN_BYTES if arguments.show_output else 0
    request = RunRequest(
        Options(
            *limits,
            arguments.cold,
            arguments.fail_fast,
            arguments.keep_going,
            show_bytes,
            not arguments.quick,
        ),
        arguments.jobs,
        arguments.sandbox,
        given_text(arguments.input) if arguments.input else None,
        arguments.cases,
        arguments.only or (),
        first=watch.failures() if watch else {},
        is_fresh=arguments.fresh,
        is_watched=bool(watch),
        wants_replays=format_of(arguments) == "html",
        seeks_findings=not arguments.quick,
        always_sanitize=arguments.sanitize,
    )
    view = format_of(arguments), palette(arguments.output), arguments.verbose, bool(show_bytes)
    printed: list[RunReport] = []

    def show(report: RunReport) -> None:
        steps = {} if arguments.cases else steps_after_run(report, arguments, context)
        emit(run_report(report, *view, steps), arguments.output)
        printed.append(report)

    # A table's verdict need not wait for the findings. The other formats are one document.
    is_live = view[0] == "table" and arguments.output in (None, "-")
    report = run(
        context, targets, request, watch.announce if watch else None, show if is_live else None
    )
    if is_live:
        emit(findings_report(report, printed[0]))
    else:
        show(report)
    if watch:
        watch.remember(report.results)
    if report.missed:
        notify(f"{report.missed[0].solution} was not judged: {report.missed[0].message}")
    if report.missed or any(result.has_fault for result in report.results):
        return 2
    return int(any(not r.ok and r.verdict is not Verdict.SKIP for r in report.results))
