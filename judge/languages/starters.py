"""The file that a site's editor begins with."""

from judge.languages.registry import Language
from judge.model.errors import JudgeError
from judge.model.problem import Function, Source, ValueType

_CPP_TYPES = {"long": "long long", "float": "double"}
_JAVA_TYPES = {"float": "double", "bool": "boolean", "string": "String"}
_ZEROS = {"bool": "false", "string": '""'}
_GUESSED = (
    "// These types are a guess from the examples, so check them against the site's.\n"
    "// A value past 2,147,483,647 overflows an int, and needs a 64-bit type.\n"
)


def starter(language: Language, function: Function | None) -> str:
    if function is None:
        if not language.starter:
            raise JudgeError(f"{language.name} has no `starter` in languages.yaml")
        return language.starter
    if language.driver not in _FOR_CALLS:
        raise JudgeError(
            f"this problem calls `{function.name}`, and {language.name} has no driver for that; "
            "use Python, C++, Java or JavaScript"
        )
    is_guess = language.driver in ("cpp", "java") and (function.inferred or not function.returns)
    return _GUESSED * is_guess + _FOR_CALLS[language.driver](
        function, function.returns or ValueType("int")
    )


def is_starter(source: Source, language: Language, function: Function | None) -> bool:
    """An editor that only saves the file may change its blanks. The comment may be absent."""
    try:
        wanted = starter(language, function)
    except JudgeError:
        return False
    forms = wanted.split(), wanted.removeprefix(_GUESSED).split()
    return len(source.text) < 2 * len(wanted) and source.text.split() in forms


def _python(function: Function, returns: ValueType) -> str:
    names = ", ".join(each.name for each in function.parameters)
    value = "[]" if returns.depth else _ZEROS.get(returns.base, "0").title()
    return f"def {function.name}({names}):\n    answer = {value}\n    return answer\n"


def _javascript(function: Function, returns: ValueType) -> str:
    names = ", ".join(each.name for each in function.parameters)
    value = "[]" if returns.depth else _ZEROS.get(returns.base, "0")
    return (
        f"function {function.name}({names}) {{\n    let answer = {value};\n    return answer;\n}}\n"
    )


def _cpp(function: Function, returns: ValueType) -> str:
    def spelled(kind: ValueType) -> str:
        return "vector<" * kind.depth + _CPP_TYPES.get(kind.base, kind.base) + ">" * kind.depth

    parameters = ", ".join(f"{spelled(each.type)} {each.name}" for each in function.parameters)
    value = "" if returns.depth else f" = {_ZEROS.get(returns.base, '0')}"
    return (
        "#include <string>\n#include <vector>\n\nusing namespace std;\n\n"
        f"{spelled(returns)} {function.name}({parameters}) {{\n"
        f"    {spelled(returns)} answer{value};\n    return answer;\n}}\n"
    )


def _java(function: Function, returns: ValueType) -> str:
    def spelled(kind: ValueType) -> str:
        return _JAVA_TYPES.get(kind.base, kind.base) + "[]" * kind.depth

    parameters = ", ".join(f"{spelled(each.type)} {each.name}" for each in function.parameters)
    value = "{}" if returns.depth else _ZEROS.get(returns.base, "0")
    return (
        f"class Solution {{\n    public {spelled(returns)} {function.name}({parameters}) {{\n"
        f"        {spelled(returns)} answer = {value};\n        return answer;\n    }}\n}}\n"
    )


_FOR_CALLS = {"python": _python, "javascript": _javascript, "cpp": _cpp, "java": _java}
