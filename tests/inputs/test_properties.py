"""Seeded property tests: the comparers, the decoder, the spec reader and the call drivers."""

import json
import re

import pytest
import yaml
from harness import verdicts
from hypothesis import example, given
from hypothesis import strategies as st

from judge.inputs.values import dump_values, parse_values
from judge.judging.compare import compare_text
from judge.judging.compare.streams import chunks_match
from judge.model.errors import BadFile
from judge.model.problem import Blob, Comparison, Tolerance
from judge.workspace.files import text, yaml_tree
from judge.workspace.spec import KEYS, read_spec

OUTPUTS = st.lists(st.sampled_from([b"1", b"1.0", b"a", b" ", b"\t", b"\r", b"\n", b"\xff"])).map(
    b"".join
)
SPACES = st.lists(st.sampled_from([b"", b" ", b"\n", b" \n", b"\r\n"]))
LINES = st.lists(st.text("ab 1#값똠", min_size=1).map(lambda line: f"x{line}"), min_size=1)
PLAIN_MEANING = {
    "exact": lambda data: data,
    "tokens": bytes.split,
    "lines": lambda data: b"\n".join(x.rstrip(b" \t\r") for x in data.split(b"\n")).rstrip(b"\n"),
}


def pieces(data, size):
    return [data[start : start + size] for start in range(0, len(data), size)]


@given(OUTPUTS, SPACES, st.sampled_from(list(PLAIN_MEANING)), st.integers(1, 5), st.integers(1, 5))
def test_streaming_agrees_with_the_plain_definition(left, spaces, mode, size, other_size):
    words = re.split(rb"\s+", left)
    right = b"".join(
        word + gap for word, gap in zip(words, [*spaces, *[b"\n"] * 999], strict=False)
    )
    wanted = PLAIN_MEANING[mode](left) == PLAIN_MEANING[mode](right)
    assert chunks_match(pieces(left, size), pieces(right, other_size), Comparison(mode)) == wanted


@given(OUTPUTS, OUTPUTS, st.sampled_from(list(PLAIN_MEANING)), st.booleans(), st.integers(1, 5))
def test_any_difference_is_described_however_it_is_chunked(got, answer, mode, is_close, size):
    rules = Comparison(mode, Tolerance(0.1, 0.1) if is_close else None)
    assert chunks_match(pieces(got, size), [answer], rules) == chunks_match([got], [answer], rules)
    said = compare_text(Blob(data=got), Blob(data=answer), rules)
    assert said is None or (said and said.isprintable())


@given(LINES, st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp949"]),
       st.sampled_from(["\n", "\r\n", "\r"]), st.integers(0, 3))  # fmt: skip
@example(["x1똠", "xaa값"], "cp949", "\n", 0)
@example(["xaa값", "2 ≤ N ≤ 6"], "cp949", "\n", 1)
def test_saved_text_decodes_to_the_clean_text(lines, encoding, line_end, last_ends):
    saved = (line_end.join(lines) + line_end * last_ends).encode(encoding)
    assert text.clean_bytes(Blob(data=saved)) == ("\n".join(lines) + "\n").encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp949"])
@pytest.mark.parametrize("shift", range(4))
def test_decoding_across_chunk_borders(encoding, shift):
    clean = "x" * (text.CHUNK - shift) + "값\n" * text.CHUNK
    assert (
        text.clean_bytes(Blob(data=clean.replace("\n", "\r\n").encode(encoding))) == clean.encode()
    )


@given(st.binary())
def test_any_bytes_decode(data):
    assert "\r" not in text.decode(data)


SPEC_WORDS = st.sampled_from([*KEYS, "time", "memory", "name", "type", "parameters", "1", "int[]"])
SPEC_VALUES = st.recursive(
    SPEC_WORDS | st.text(max_size=5) | st.none() | st.floats(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(SPEC_WORDS, inner, max_size=3),
    max_leaves=6,
)


SPECS = st.dictionaries(SPEC_WORDS, SPEC_VALUES, max_size=2).map(lambda d: {"title": "t", **d})


@pytest.mark.slow
@given(SPECS.map(yaml.dump) | st.text("title: -[]{}&*!|>'\"\n\t?<a1\0"))
def test_any_spec_is_read_or_refused_by_name(written):
    try:
        problem = read_spec(yaml_tree.parse(written, "problem.yaml"), "p", ())
    except BadFile as error:
        assert str(error).startswith("problem.yaml")
    else:
        assert isinstance(problem.title, str) and problem.limits.time > 0


SCALARS = {
    "int": st.integers(-(2**31), 2**31 - 1),
    "long": st.integers(-(2**63), 2**63 - 1) | st.sampled_from([2**63 - 1, -(2**63), 2**53 + 1]),
    "float": st.floats(allow_nan=False, allow_infinity=False),
    "bool": st.booleans(),
    "string": st.text(max_size=6) | st.text("\"\\'[], \n\0\u2028한😀1", max_size=9),
}
TYPES = [base + "[]" * depth for base in SCALARS for depth in (0, 1, 2)]


def values_of(type_name):
    if type_name.endswith("[]"):
        return st.lists(values_of(type_name[:-2]), max_size=3)
    return SCALARS[type_name]


ARGUMENTS = st.tuples(*map(values_of, TYPES))


@given(ARGUMENTS)
def test_values_survive_json_and_pythons_own_syntax(values):
    assert parse_values(dump_values(values).decode()) == list(values)
    assert parse_values("\n".join(map(repr, values))) == list(values)


def picker(extension, chosen):
    """A function of every type that returns one of its arguments."""
    names = [f"v{index}" for index in range(len(TYPES))]
    if extension == "py":
        return f"def solution({', '.join(names)}): return v{chosen}"
    if extension == "js":
        return f"function solution({', '.join(names)}) {{ return v{chosen}; }}"
    own = {
        "cpp": {"long": "long long", "float": "double", "string": "string"},
        "java": {"float": "double", "bool": "boolean", "string": "String"},
    }[extension]

    def spelled(type_name):
        if type_name.endswith("[]"):
            inner = spelled(type_name[:-2])
            return f"vector<{inner}>" if extension == "cpp" else f"{inner}[]"
        return own.get(type_name, type_name)

    listed = ", ".join(f"{spelled(each)} {name}" for each, name in zip(TYPES, names, strict=True))
    function = f"{spelled(TYPES[chosen])} solution({listed}) {{ return v{chosen}; }}"
    if extension == "java":
        return f"class Solution {{ public {function} }}"
    return f"#include <string>\n#include <vector>\nusing namespace std;\n{function}"


@pytest.fixture(scope="module")
def argument_lists():
    drawn = []
    given(ARGUMENTS)(lambda values: drawn.append(values))()
    return drawn[-8:]


@pytest.mark.slow
@pytest.mark.parametrize("chosen", ["int", "long[][]", "float[]", "bool[][]", "string[][]"])
@pytest.mark.parametrize("extension", ["py", "js", "cpp", "java"])
def test_any_value_survives_the_round_trip(space, argument_lists, extension, chosen):
    index = TYPES.index(chosen)
    cases = {
        number: ("".join(json.dumps(v) + "\n" for v in values), json.dumps(values[index]))
        for number, values in enumerate(argument_lists)
    }
    space.problem("sum", cases, "function: {}")
    result = space.submit(f"a.{extension}", picker(extension, index))
    assert set(verdicts(result).values()) == {"AC"}, result["message"]
