"""Runs a solution under its language's profiler, and reads the samples."""

import os
import re
import shutil
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.execution.worker import Worker
from judge.judging.case_runner import CaseRunner
from judge.judging.prepared_cases import PreparedCase
from judge.judging.problem_judge import ProblemJudge
from judge.languages.profilers import SECONDS_VARIABLE, profiled
from judge.languages.program import Program, ends_of
from judge.languages.variants import is_c_or_cpp
from judge.model.problem import Limits

_LEAST_SECONDS, _MOST_SECONDS = 0.5, 1.5
_SPARE_SECONDS, _SPARE_MB = 2, 128  # for the profiler's own start and report
_REPORT_BYTES = 1_000_000
_SAMPLE = re.compile(r"^judge-profile (\d+(?:\.\d+)?) (\d+) ?(.*)$", re.MULTILINE)


class Sample(Struct, frozen=True):
    """Time that was spent on one line."""

    weight: float
    line: int  # 0 if it is not known
    details: str  # the library functions that the line was in, or a trap that the profiler saw


def profile(
    judge: ProblemJudge, worker: Worker, plain: CaseRunner, case: PreparedCase
) -> list[Sample]:
    """Return the profile of the start of a run, or nothing where none can be taken."""
    language, limits = plain.program.language, plain.limits
    variant, addr2line = profiled(plain.program.source, language), shutil.which("addr2line")
    if variant is None or (is_c_or_cpp(language) and not addr2line):
        return []
    program = judge.runtime.build_solution(worker, variant[0], judge.problem, variant[1])
    seconds = min(max(limits.time, _LEAST_SECONDS), _MOST_SECONDS)
    program = replace(
        program,
        environment=program.environment | {SECONDS_VARIABLE: str(seconds)},
        language=replace(program.language, memory_slack=language.memory_slack + _SPARE_MB),
    )
    runner = CaseRunner(judge.programs, program, replace(limits, time=seconds + _SPARE_SECONDS))
    report = ends_of(runner.execute(worker, case).errors, _REPORT_BYTES)
    found = [Sample(float(n), int(line), rest) for n, line, rest in _SAMPLE.findall(report)]
    if addr2line and is_c_or_cpp(language):
        return _locate(worker, program, addr2line, [each.details.split() for each in found])
    return found


def _locate(
    worker: Worker, program: Program, addr2line: str, stacks: list[list[str]]
) -> list[Sample]:
    """Turn each stack of addresses into the innermost line that is the user's."""
    addresses = sorted({address for stack in stacks for address in stack})
    command = program.command(Limits(time=5, memory=1024))
    command = replace(
        command, argv=(addr2line, "-afiC", "-e", command.argv[0]), has_result_stream=False
    )
    listed = worker.write("addresses", ["\n".join([*addresses, ""]).encode()])
    answer = Path(worker.run(command, "addr2line", listed).output).read_text(errors="replace")
    # An address has a function and a place for each call that was inlined there.
    frames = {
        address: list(zip(lines[::2], lines[1::2], strict=False))
        for address, *lines in map(str.splitlines, re.split(r"(?m)^0x0*", answer)[1:])
    }

    def sample_of(stack: list[str]) -> Sample:
        callees: list[str] = []
        for function, place in (frame for address in stack for frame in frames.get(address, ())):
            name, _, line = os.path.basename(place).partition(" ")[0].partition(":")
            if name == program.build.source_name:
                return Sample(1, int(line) if line.isdigit() else 0, " ".join(callees))
            callees.append(function)
        return Sample(1, 0, "")

    return list(map(sample_of, stacks))
