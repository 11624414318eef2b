"""The call drivers, which decide how a pasted file is built and entered.

Each is a package here, named by `driver` in languages.yaml. It has `plan(source, language,
function)`, `starter(function, returns)`, and `IS_TYPED`, which says whether its starter spells out
types.
"""

from importlib import import_module
from types import ModuleType

from judge.languages.calls.plan import Plan, plain_plan, prints, reads_stdin
from judge.languages.registry import Language
from judge.model.errors import JudgeError
from judge.model.problem import Function, Source
from judge.workspace.outline import parse, starts_a_program, tokens

__all__ = ["Plan", "awaited_call", "driver_of", "plan_build"]


def driver_of(language: Language) -> ModuleType:
    return import_module(f"{__name__}.{language.driver}")


def plan_build(source: Source, language: Language, function: Function | None, seeded: bool) -> Plan:
    """Ask the language's driver how to build a source."""
    if seeded and language.driver == "python":
        from judge.languages.calls.python import seeded_plan

        return seeded_plan(source, language)
    if language.driver == "plain":
        return plain_plan(source, language, function)
    plan: Plan = driver_of(language).plan(source, language, function)
    return plan


def awaited_call(source: Source, language: Language) -> Function | None:
    """Return the function or method to call, if the file is no script that reads stdin."""
    if language.driver == "plain":
        return None
    if _awaits_solution(source, language):
        return Function()
    # In JavaScript the site's stub is a plain function, under a JSDoc comment.
    if ("@param" if language.driver == "javascript" else "class Solution") not in source.text:
        return None
    words = tokens(parse(language.driver, source.text))
    if starts_a_program(source.main, source.text) or (reads_stdin(words) and prints(words)):
        return None
    method = Function("", style="method")
    called = _plan_if_any(source, language, method)
    return method if called and called.calls_function else None


def _awaits_solution(source: Source, language: Language) -> bool:
    if "solution" not in source.text:
        return False
    words = tokens(parse(language.driver, source.text))
    if ("solution", "(", ")") in zip(words, words[1:], words[2:], strict=False):
        return False
    called = _plan_if_any(source, language, Function())
    is_script = _plan_if_any(source, language, Function("judge_absent")) is not None
    reads_itself = is_script and reads_stdin(words)
    return bool(called and called.calls_function and not reads_itself)


def _plan_if_any(source: Source, language: Language, function: Function) -> Plan | None:
    try:
        return plan_build(source, language, function, seeded=False)
    except JudgeError:
        return None
