"""Declares the keys of problem.yaml as msgspec types, and generates its JSON Schema from them.

The types describe the file as written, where a time may be `500ms`. spec.py reads the values.
"""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, json

from judge.model.problem import DIFFICULTIES, NODES, UNKNOWN_TIME

COMPARE_MODES = ("lines", "unwrapped", "tokens", "exact")
PROTOCOLS = ("testlib", "kattis", "baekjoon")
STYLES = ("function", "method", "design")
RESULTS = ("returned", "argument", "prefix")
BASE_TYPES = ("int", "long", "float", "bool", "string", "char", *NODES)
TYPE_PATTERN = rf"({'|'.join(BASE_TYPES)})(\[\]){{0,16}}"
LONGEST_TIME = 3600
MOST_MEGABYTES = 1 << 20
MOST_COUNT = 100_000

_NUMBER = r"^[0-9.][0-9.,eE+-]*\s*"
_ALLOWANCES = ["none", "baekjoon", "baekjoon-time", "baekjoon-memory"]


def _about(description: str, **keywords: Any) -> Meta:
    return Meta(description=description, extra_json_schema=keywords)


_Text = str | float
_Texts = list[_Text] | _Text | None
_Time = (
    Annotated[float, Meta(ge=0.001, le=LONGEST_TIME)]
    | Annotated[str, Meta(pattern=_NUMBER + f"([mM]?[sS]|sec|seconds?|초)?$|^{UNKNOWN_TIME}$")]
)
_Size = (
    Annotated[float, Meta(gt=0, le=MOST_MEGABYTES)]
    | Annotated[str, Meta(pattern=_NUMBER + "([kKmMgG](i?[bB])?)?$")]
)
_Bound = Annotated[float, Meta(ge=0)] | Annotated[str, Meta(pattern="^[0-9.]+([eE][-+]?[0-9]+)?$")]
_Count = Annotated[int, Meta(ge=1, le=MOST_COUNT)]
_Type = Annotated[Any, Meta(extra_json_schema={"$ref": "#/definitions/type"})]


class LimitsKeys(Struct, forbid_unknown_fields=True):
    time: Annotated[_Time, _about("CPU seconds per case; also 500ms, 2s or unknown")] = 2
    memory: Annotated[_Size, _about("Resident MB, and the stack's limit; also 1GB")] = 512
    output: Annotated[_Size, _about("MB, for stdout and for debug output each")] = 64
    allowance: Annotated[
        str, _about("Extra time and memory by language, from languages.yaml", examples=_ALLOWANCES)
    ] = "none"


class ParameterKeys(Struct, forbid_unknown_fields=True):
    name: str
    type: _Type


class DeclarationKeys(Struct, forbid_unknown_fields=True):
    python: str = ""
    cpp: str = ""
    java: str = ""


_Declarations = Annotated[DeclarationKeys | None, _about("The site's own lines, for starters")]


class MethodKeys(Struct, forbid_unknown_fields=True):
    name: str
    parameters: list[ParameterKeys] = []
    returns: _Type = UNSET
    declarations: _Declarations = None


class FunctionKeys(Struct, forbid_unknown_fields=True):
    name: str = "solution"
    parameters: list[ParameterKeys] = []
    returns: _Type = UNSET
    inferred: Annotated[bool, _about("An int may then hold 64 bits")] = False
    style: Annotated[str, _about("What is called", enum=STYLES)] = "function"
    result: Annotated[
        str, _about("Or the first argument afterwards, whole or cut", enum=RESULTS)
    ] = "returned"
    methods: Annotated[list[MethodKeys], _about("Of a design's class, for its stub")] = []
    declarations: _Declarations = None


class ToleranceKeys(Struct, forbid_unknown_fields=True):
    absolute: _Bound = 0
    relative: _Bound = 0


class InputKeys(Struct, forbid_unknown_fields=True):
    layout: Annotated[str, _about("Which values come in which order, as a literal block")]
    rules: Annotated[str | None, _about("The constraints, one to a line")] = None


class GroupKeys(Struct, forbid_unknown_fields=True):
    points: _Count
    cases: Annotated[_Texts, _about("Globs of names; by default all other cases")] = None


class SpecKeys(Struct, forbid_unknown_fields=True, kw_only=True):
    format: Literal[1] | Literal["1"] = 1
    title: _Text
    aliases: Annotated[_Texts, _about("Also identify the problem in a solution's path")] = None
    source: Annotated[_Text, _about("Where the problem comes from")] = ""
    tags: _Texts = None
    track: Annotated[_Text, _about("The part of a course that it belongs to")] = ""
    order: Annotated[_Count | UnsetType, _about("Its place in the track")] = UNSET
    difficulty: Annotated[str | UnsetType, _about("For a learner", enum=DIFFICULTIES)] = UNSET
    minutes: Annotated[_Count | UnsetType, _about("About how long a learner needs")] = UNSET
    complexity: Annotated[_Text, _about("Of the intended solution, such as O(N log N)")] = ""
    groups: Annotated[dict[str, GroupKeys] | None, _about("Points for cases, by name")] = None
    limits: LimitsKeys | None = None
    function: Annotated[FunctionKeys | None, _about("Only for call-style problems")] = None
    input: Annotated[InputKeys | None, _about("What a valid input looks like")] = None
    many_answers: Annotated[bool, _about("Several outputs are right; there is no checker")] = False
    compare: Annotated[str, _about("How output is compared", enum=COMPARE_MODES)] = "lines"
    tolerance: Annotated[
        _Bound | ToleranceKeys | UnsetType, _about("Absolute or relative; or each by its name")
    ] = UNSET
    ignore_case: Annotated[bool, _about("For ASCII letters")] = False
    any_order: Annotated[bool, _about("Of the items of a call's result")] = False
    any_inner_order: Annotated[bool, _about("Within each item of a call's result")] = False
    protocol: Annotated[str, _about("How helper programs are called", enum=PROTOCOLS)] = "testlib"
    trim_output: Annotated[bool, _about("The checker gets no trailing white space")] = False
    checker_args: Annotated[_Texts, _about("More arguments for the checker or interactor")] = None
    validator_args: Annotated[_Texts, _about("The validator's arguments")] = None


def json_schema() -> dict[str, Any]:
    """Return the JSON Schema of problem.yaml."""
    _, definitions = json.schema_components([SpecKeys], ref_template="#/definitions/{name}")
    root = definitions.pop("SpecKeys")
    del root["title"]
    definitions["type"] = {"type": "string", "pattern": f"^{TYPE_PATTERN}$"}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "problem.yaml",
        "description": "A practice-judge problem, format 1",
        **root,
        "definitions": definitions,
    }
