"""Says why a run or a build failed, in the user's terms."""

import re
import signal

from msgspec import Struct

from judge.execution.command import Exceeded, Outcome
from judge.execution.launcher.protocol import SCRATCH_BYTES, SCRATCH_FILES
from judge.languages.program import Program
from judge.model.problem import MB, Limits, Source
from judge.model.result import Verdict

_SIGNAL_CAUSES = {
    "SIGSEGV": "a bad memory access, such as an index out of range or a stack overflow",
    "SIGBUS": "a bad memory access",
    "SIGFPE": "an integer division by zero, or one that overflows",
    "SIGABRT": "an abort, from a failed assert, an uncaught exception or a damaged heap",
    "SIGILL": "an illegal instruction, often from a function that lacks its `return`",
    "SIGTRAP": "a trap, often from a function that lacks its `return`",
}
_EXCEPTION = (
    r'^(?:Exception in thread "[^"]*" (.+)'
    r"|terminate called after throwing an instance of '(.+)'"
    r"|libc\+\+abi.*: terminating (?:with|due to) uncaught exception of type (.+?)(?:: .*)?$"
    r"|.*(Assertion .* failed)"
    r"|(thread '.*panicked at .*|panic: .*)"
    r"|((?:\w+\.)*\w*(?:Error|Exception|Interrupt|Iteration)\b(?: \[\w+\])?(?::.*)?$))"
)
_MISSING_FILE = (
    r"FileNotFoundError: .*?: '(.+)'|ENOENT: .*, open '(.+)'|open (.+): no such file"
    r"|FileNotFoundException: (.+) \(No such file|NoSuchFileException: (.+)"
)
END_OF_INPUT = ("EOFError", "NoSuchElementException")
_PAST_THE_END = "the solution read past the end of the input"
# What the exception must say, what else the run's errors must hold, and the advice.
_RUN_TRAPS = (
    (r"StackOverflowError|Maximum call stack", "", "the recursion is too deep, or never ends"),
    (r"EOFError: EOF when reading a line", "", _PAST_THE_END),
    (r"NoSuchElementException", "java.util.Scanner.", _PAST_THE_END),
    (r"ModuleNotFoundError", "", "install it, or put it beside the source or on PYTHONPATH"),
)
_BUILD_TRAPS = (
    (r"(?m)^(IndentationError|TabError|SyntaxError: 'return' outside function)",
     "The indentation is broken; pasting from a web page or a chat often loses it."),
    (r"testlib\.h.*(No such file|not found)",
     "Get testlib.h from https://github.com/MikeMirzayanov/testlib, then put it beside the "
     "source or set JUDGE_TESTLIB to its path."),
    (r"fatal error: (?!.*testlib\.h).*(No such file|file not found)",
     "Put that header or its folder beside the source, or in a folder on CPLUS_INCLUDE_PATH (for "
     "C, C_INCLUDE_PATH)."),
    (r"undefined reference to .main\b", "There is no main; this problem reads stdin and prints."),
)  # fmt: skip
_ODD_CHARACTERS = {
    "\u00a0": "a non-breaking space (U+00A0)",
    "\u200b": "a zero-width space (U+200B)",
    "\u3000": "a full-width space (U+3000)",
    "\u201c": "a curly quote",
    "\u2018": "a curly quote",
}
_CHARACTER_COMPLAINT = (
    r"(?i)(invalid|illegal|extended|unexpected|non-ASCII|unicode) (non-printable )?character"
    r"|stray .\\|invalid or unexpected token|unknown start of token|\\U0000[23]0"
)


class Failure(Struct, frozen=True):
    """How a run failed."""

    verdict: Verdict
    message: str
    advice: str = ""  # for the author of a solution
    exception: str = ""  # as the runtime put it
    kind: str = ""  # the exception's or the signal's name
    line: int = 0


def failure_of(program: Program, outcome: Outcome, limits: Limits) -> Failure:
    """Return the verdict and the cause of a run that did not succeed."""
    if outcome.exceeded is Exceeded.OUTPUT:
        return Failure(Verdict.OLE, f"printed more than the limit of {limits.output:g} MB")
    if outcome.exceeded is Exceeded.SCRATCH:
        limit = f"{SCRATCH_BYTES // MB} MB or {SCRATCH_FILES:,} files"
        return Failure(Verdict.OLE, f"wrote more than the sandbox's limit of {limit}")
    seconds = f"the {'assumed ' if limits.is_assumed else ''}limit of {limits.time:g} s"
    if outcome.exceeded is Exceeded.TIME:
        return Failure(Verdict.TLE, f"used more than {seconds} of CPU time")
    if outcome.exceeded is Exceeded.IDLE:
        return Failure(Verdict.TLE, f"slept or waited for longer than {seconds}")
    if outcome.exceeded is Exceeded.PROCESSES:
        return Failure(Verdict.RE, "started too many processes")
    errors = program.errors_of(outcome)
    pattern = program.language.out_of_memory
    if outcome.exceeded is Exceeded.MEMORY or (pattern and re.search(pattern, errors, re.M)):
        return Failure(Verdict.MLE, f"needed more than the limit of {limits.memory} MB of memory")
    return _crash(program.source, outcome.exit_code, errors)


def has_uncaught_exception(errors: str) -> bool:
    """Whether an interpreter crashed. It exits with 1, as a checker does to reject an answer."""
    pattern = r"^Traceback \(most recent call last\)|^Exception in thread |^Node\.js v\d"
    return re.search(pattern, errors, re.M) is not None


def file_advice(name: str) -> str:
    return f"the solution opens {name}, but the input arrives on stdin" if name else ""


def explain_build_failure(source: Source, message: str) -> str:
    if source.is_binary:
        return f"{source.path} is not text; give the source, and not a compiled program"
    advice = [text for pattern, text in _BUILD_TRAPS if re.search(pattern, message)]
    lines = source.text.split("\n")
    is_about_a_character = re.search(_CHARACTER_COMPLAINT, message)
    for number in _lines_named(source, message) if is_about_a_character else ():
        odd = [n for c, n in _ODD_CHARACTERS.items() if c in "".join(lines[number - 1 : number])]
        if odd:
            cause = f"Line {number} holds {odd[0]}, as text copied from a web page does; retype it."
            return f"{cause}\n{message}"
    return "\n".join([*advice, message])


def _crash(source: Source, exit_code: int, errors: str) -> Failure:
    found = ["".join(groups) for groups in re.findall(_EXCEPTION, errors, re.M)]
    if "Traceback (most recent call last)" in errors and not found:
        found = [errors.strip().rpartition("\n")[2]]
    exception = found[-1][:200] if found else ""
    cause = exception or f"exited with status {exit_code}"
    kinds = re.findall(r"\w*(?:Error|Exception)\b|Assertion|panic", exception)
    if exit_code < 0:
        name = _signal_name(-exit_code)
        detail = exception or _SIGNAL_CAUSES.get(name)
        cause = f"killed by {name}" + (f": {detail}" if detail else "")
        kinds.append(name)
    line = next(iter(_lines_named(source, errors)), 0)
    if line:
        cause += f" ({source.path}, line {line})"
    advice = [
        *(file_advice("".join(names)) for names in re.findall(_MISSING_FILE, exception)),
        *(text for said, sign, text in _RUN_TRAPS if re.search(said, exception) and sign in errors),
    ]
    kind = kinds[0] if kinds else f"status {exit_code}"
    return Failure(Verdict.RE, cause, advice[0] if advice else "", exception, kind, line)


def _lines_named(source: Source, text: str) -> list[int]:
    """Return the source's line numbers that a message points to, the innermost first."""
    # Python lists the innermost frame last, the others first.
    path = re.escape(source.path)
    in_python = re.findall(rf'{path}", line (\d{{1,9}})', text)[::-1]
    return [*map(int, in_python or re.findall(rf"{path}:(\d{{1,9}})", text))]


def _signal_name(number: int) -> str:
    try:
        return signal.Signals(number).name
    except ValueError:
        return f"signal {number}"
