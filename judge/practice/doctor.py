"""Tries each language and each limit with a real program."""

from msgspec.structs import replace

from judge.execution.pool import in_threads
from judge.judging.options import Options
from judge.judging.problem_judge import ProblemJudge
from judge.judging.runtime import Runtime
from judge.languages.registry import Language, example_of
from judge.model.errors import MissingLanguage, NoSandbox
from judge.model.problem import Blob, Case, Limits, Problem
from judge.model.reports import Check
from judge.model.result import Result, Submission, Verdict

_SUM = Case("sum", Blob(data=b"19 23\n"), Blob(data=b"42\n"))
_TIGHT = Limits(time=0.2, memory=64, output=1)
# Each would end by itself, in case the limit does not work.
_RUNAWAYS = (
    ("CPU limit", Verdict.TLE, "import time\nwhile time.process_time() < 3: pass"),
    ("wall limit", Verdict.TLE, "import time\ntime.sleep(5)"),
    ("memory limit", Verdict.MLE, "held = [b'x' * (1 << 20) for _ in range(256)]"),
    ("output limit", Verdict.OLE, "for _ in range(8192): print('x' * 1023)"),
)


def check_languages(runtime: Runtime) -> list[Check]:
    languages = runtime.registry.languages.values()
    return in_threads(lambda each: _check_language(runtime, each), languages, runtime.pool.size)


def check_limits(runtime: Runtime) -> list[Check]:
    checks = []
    for subject, wanted, text in _RUNAWAYS:
        # A machine that is slow to hand out memory must not reach the time limit first.
        limits = _TIGHT if wanted is Verdict.TLE else replace(_TIGHT, time=10)
        result = _judge(runtime, runtime.registry.named("python"), text, limits)
        detail = f"a program that passes it gets {result.verdict.value}"
        checks.append(Check(subject, result.verdict is wanted, detail))
    trouble = runtime.builder.cache.trouble
    return [
        *checks,
        Check("build cache", not trouble, trouble or str(runtime.builder.cache.folder), True),
    ]


def check_sandbox(runtime: Runtime) -> Check:
    try:
        with Runtime(runtime.registry, 1, private=()) as confined:
            python = runtime.registry.named("python")
            result = _judge(confined, python, python.example, Limits(time=10))
    except NoSandbox as error:
        return Check("sandbox", False, str(error), is_optional=True)
    detail = result.message or "a confined program added two numbers"
    return Check("sandbox", result.verdict is Verdict.AC, detail, is_optional=True)


def _check_language(runtime: Runtime, language: Language) -> Check:
    try:
        label = runtime.builder.toolchain(language).label
    except MissingLanguage as error:
        return Check(language.id, False, str(error), is_optional=True)
    if not language.example:
        return Check(language.id, True, f"{label} was found; give it an `example` to have it run")
    result = _judge(runtime, language, language.example, Limits(time=10))
    if result.verdict is not Verdict.AC:
        return Check(language.id, False, f"{label} gets {result.verdict.value}: {result.message}")
    figures = f"{result.cpu_ms:.0f} ms, {result.memory_mb:.0f} MB"
    return Check(language.id, True, f"{label} added two numbers in {figures}")


def _judge(runtime: Runtime, language: Language, text: str, limits: Limits) -> Result:
    judge = ProblemJudge(runtime, Problem("doctor", "doctor", limits=limits), [_SUM])
    return judge.judge(Submission(example_of(language, text)), Options())
