"""Starter files: the text that a site's editor begins with."""

from judge.languages.calls import driver_of
from judge.languages.registry import Language
from judge.model.errors import JudgeError
from judge.model.problem import Function, Source, ValueType

_GUESSED = (
    "// These types are a guess from the examples, so check them against the site's.\n"
    "// A value past 2,147,483,647 overflows an int, and needs a 64-bit type.\n"
)


def starter(language: Language, function: Function | None) -> str:
    """Return the starter for a function, or for a stdin problem if there is none."""
    if function is None:
        if not language.starter:
            raise JudgeError(f"{language.name} has no `starter` in languages.yaml")
        return language.starter
    if language.driver == "plain":
        raise JudgeError(
            f"this problem calls `{function.name or 'Solution'}`, "
            f"and {language.name} has no driver for that; use Python, C++, Java or JavaScript"
        )
    driver = driver_of(language)
    text: str = driver.starter(function, function.returns or ValueType("int"))
    is_guess = function.inferred or not (function.returns or function.methods)
    is_declared = all(each.declaration(language.driver) for each in function.methods or [function])
    return _GUESSED + text if driver.IS_TYPED and is_guess and not is_declared else text


def is_starter(source: Source, language: Language, function: Function | None) -> bool:
    """Say whether a source is still the starter, apart from whitespace and the types comment."""
    try:
        wanted = starter(language, function)
    except JudgeError:
        return False
    forms = wanted.split(), wanted.removeprefix(_GUESSED).split()
    return len(source.text) < 2 * len(wanted) and source.text.split() in forms
