"""Binary trees in a description."""

import json

import pytest

from judge.inputs.binary_trees import from_levels, to_levels
from judge.inputs.check.validation import check
from judge.inputs.generate.generator import generate
from judge.inputs.notation.description import parse_description
from judge.model.errors import InvalidInput
from judge.model.problem import Function, InputSpec

RULES = "0 <= N <= 30\n1 <= root <= 99\nsorted(root)\ndistinct(root)\n1 <= k <= 9"
SEARCH_TREE = parse_description(InputSpec("root[N] tree\nk", RULES), Function())


def test_values_are_seen_from_left_to_right():
    assert from_levels([4, 1, 9, None, None, 7]) == ([1, 4, 7, 9], [1, 0, 2, 1])


def test_generated_trees_are_valid_and_of_many_shapes():
    heights = set()
    for seed in range(60):
        data = generate(SEARCH_TREE, seed, 100)
        check(SEARCH_TREE, data)
        levels = json.loads(data.split(b"\n")[0])
        assert to_levels(*from_levels(levels)) == levels
        heights.add(max(from_levels(levels)[1]) + 1)
    assert {5, 30} < heights


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"[2, 3, 1]\n1\n", "line 1: .*sorted"),
        (b"[2, null, null, 1]\n1\n", "line 1: it is no binary tree"),
        (b"[2]\n0\n", "line 2: k is 0"),
    ],
)
def test_a_wrong_tree_is_refused(data, cause):
    with pytest.raises(InvalidInput, match=cause):
        check(SEARCH_TREE, data)
