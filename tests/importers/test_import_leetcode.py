"""LeetCode's pages, from the import to a verdict and a counterexample."""

import json

import pytest
import yaml

from judge.importers.describing import with_description
from judge.importers.formats import draft_from_text
from judge.model.errors import BadFile

COPIED = """Description
Editorial
Solutions
9001. Tallest Branch
Solved
Easy
Topics
Companies
Given the root of a binary tree and a word tag, return the number of its levels.

Example 1:

Input: root = [4,1,9,null,null,7], tag = "a, b = c"
Output: 3
Explanation: The levels are [4], [1,9] and [7].
Example 2:

Input: root = [], tag = "b"
Output: 0

Constraints:

The number of nodes in the tree is in the range [0, 500].
-50 <= Node.val <= 50
1 <= tag.length <= 9
Seen this question in a real interview before?
Example 3:
"""
BODY = """<p>Given the <code>root</code> of a binary tree and a word, return its levels' number.</p>
<p><strong class="example">Example 1:</strong></p>
<pre>
<strong>Input:</strong> root = [4,1,9,null,null,7], tag = &quot;a, <u>b</u> = c&quot;
<strong>Output:</strong> 3
</pre>
<p><strong class="example">Example 2:</strong></p>
<div class="example-block">
<p><strong>Input:</strong> <span class="example-io">tag = "b", root = []</span></p>
<p><strong>Output:</strong> <span class="example-io">0</span></p>
</div>
<p><strong>Constraints:</strong></p>
<ul><li><code>-10<sup>2</sup> &lt;= Node.val &lt;= 10<sup>2</sup></code></li></ul>
"""
MARKDOWN = f"# [9001. Tallest Branch](x)\n\n## Description\n\n{BODY}\n## Solutions\n\nExample 3:\n"
SAVED = (
    '<html><body><div class="text-title-large"><a>9001. Tallest Branch</a></div>'
    f'<div data-track-load="description_content">{BODY}</div><p>Example 3:</p></body></html>'
)


def page(story, given, answer, constraints=""):
    example = f"Example 1:\nInput: {given}\nOutput: {answer}\n"
    return f"7. Trial\n{story}\n\n{example}\nConstraints:\n{constraints}\n"


@pytest.mark.parametrize("text", [COPIED, MARKDOWN, SAVED], ids=["copied", "markdown", "saved"])
def test_each_form_gives_the_same_problem(text):
    draft = draft_from_text(text, "page")
    assert (draft.id, draft.spec["title"]) == ("9001", "Tallest Branch")
    assert {name: data for name, data in draft.problem_files.items() if "cases/" in name} == {
        "cases/sample-1.in": b'[4, 1, 9, null, null, 7]\n"a, b = c"\n',
        "cases/sample-1.out": b"3\n",
        "cases/sample-2.in": b'[]\n"b"\n',
        "cases/sample-2.out": b"0\n",
    }
    assert [each["type"] for each in draft.spec["function"]["parameters"]] == ["TreeNode", "string"]


@pytest.mark.parametrize(
    ("story", "answer", "rules"),
    [
        ("Return the cells in any order.", "[[1,2]]", {"any_order"}),
        ("Return all the triplets, in any order.", "[[1,2,3]]", {"any_order", "any_inner_order"}),
        ("The order of returned ids does not matter.", "[1,2]", {"any_order"}),
        ("You may pay in any order. Return the costs.", "[1,2]", set()),
        ("If there are several, return any of them.", "[1,2]", {"many_answers"}),
        ("Return the index of any of the peaks.", "1", {"many_answers"}),
        ("There may be several peaks, so return the index to any of them.", "1", {"many_answers"}),
        ("If there is more than one answer, you may choose any.", "1", {"many_answers"}),
        ("If there is more than one pile, choose any. Return what is left.", "1", set()),
        ("Reorder it so that no two meet. If impossible, return [].", "[1,2]", {"many_answers"}),
        ("Build the smallest list that fits. If impossible, return [].", "[1,2]", set()),
        ("Reorder it so that no two meet. If impossible, return false.", "true", set()),
        ("Reorder it so that it is sorted.", "[1,2]", set()),
        ("Return true if any of the values is odd.", "true", set()),
        ("Return the greatest sum of any of the rows.", "3", set()),
        ("Return an array of all the values that appear twice.", "[1,2]", {"any_order"}),
        ("Return a list of all the odd values, sorted.", "[1,2]", set()),
        ("Return the nearest.", "2\nExplanation: Either 2 or 3 is nearest.", {"many_answers"}),
        ("Return them in any order.", "[1,4]\nExplanation: [4,1] is also accepted.", {"any_order"}),
        (
            "Return them in any order.",
            "[1,4]\nExplanation: [4,1], [2,3], etc. are also accepted.",
            {"any_order", "many_answers"},
        ),
        ("Return the mean. Any answer within 10^-5 will be accepted.", "1.50000", {"tolerance"}),
    ],
)
def test_rules_for_results_are_carried(story, answer, rules):
    spec = draft_from_text(page(story, "nums = [1,2]", answer), "page").spec
    assert spec.keys() - {"title", "aliases", "source", "function", "limits"} == rules


@pytest.mark.parametrize(
    "story",
    [
        "The array should not be returned, but be stored in nums.",
        "Reorder nums so that it falls.",
        "Turn it over. You do not need to return anything.",
    ],
)
def test_a_result_left_in_place_is_recognised(story):
    draft = draft_from_text(page(story, "nums = [1,2]", "[2,1]"), "page")
    assert draft.spec["function"]["result"] == "argument"


SQUEEZE = "Squeeze the runs. After modifying the input array, return its new length."


@pytest.mark.parametrize(
    "answer",
    [
        '2\nExplanation: Then the first 2 characters of chars should be ["a","3"].',
        'Return 2, and the first 2 characters of the input array should be: ["a","3"]',
    ],
)
def test_a_rewritten_array_is_checked_beside_its_length(space, answer):
    space.judge(
        "-C", ".", "import", "-", stdin=page(SQUEEZE, 'chars = ["a","a","a"]', answer), status=0
    )
    text = "class Solution:\n    def squeeze(self, chars):\n        {}\n        return 2\n"
    for body, verdict in [("pass", "WA"), ("chars[1] = '3'", "AC")]:
        assert space.submit("a.py", text.format(body), problem="7")["verdict"] == verdict


def test_an_array_that_cannot_be_checked_is_named():
    draft = draft_from_text(page(SQUEEZE, 'chars = ["a","a","a"]', "2"), "page")
    assert any("not the changed array" in note for note in draft.notes)


def test_a_length_and_a_list_are_a_prefix():
    draft = draft_from_text(page("Keep the odd.", "nums = [1,2,3]", "2, nums = [1,3,_]"), "page")
    assert draft.spec["function"]["result"] == "prefix"
    assert draft.problem_files["cases/sample-1.out"] == b"[1, 3]\n"


@pytest.mark.parametrize(
    ("story", "given", "reason"),
    [
        ("A linked list.", "head = [1,2], pos = 0", "has a list with a cycle"),
        ("Given a circular linked list, split it.", "nums = [1,2]", "has a circular list"),
        ("Given the root of an n-ary tree.", "root = [1,null,2]", "its own kind of Node"),
        ("Set each Node.parent of the binary tree.", "root = [1,null,2]", "its own kind of Node"),
        ("You are given an API bool isLate(day).", "n = 5, late = 2", "hidden API"),
        ("Table: Pets", "\n+----+\n| id |", "SQL"),
        ("Add them.", "nums = [1,2", "'Example 1' cannot be read: a bracket is never closed"),
    ],
)
def test_what_cannot_be_judged_is_named(story, given, reason):
    with pytest.raises(BadFile, match=reason):
        draft_from_text(page(story, given, "1"), "page")


def test_a_design_gets_its_stub(adder, space):
    calls = '\n["Jar", "put", "total"]\n[[2], [[1, 2]], []]'
    story = "Jar(int size) makes a jar.\nvoid put(int[] coins) fills it.\nint total() counts."
    space.judge("import", "-", stdin=page(story, calls, "[null, null, 3]"), status=0)
    space.judge("start", "7", status=0)
    stub = space.read("solutions/7/mine.py")
    assert "class Jar:\n    def __init__(self, size: int):" in stub
    assert "def put(self, coins: List[int]) -> None:" in stub
    assert "def total(self) -> int:" in stub


JAR = """7. Jar

Jar(int size) Makes a jar.
void put(int coins) Adds coins, as far as they fit.
int total() Counts them.
{}
Example 1:

Input
["Jar", "put", "total"]
[[5], [2], []]
Output
[null, null, 2]

Constraints:

1 <= size, coins <= 100
At most 1000 calls will be made to {}.
"""


@pytest.mark.slow
def test_stress_finds_and_shrinks_the_calls_of_a_design(adder, space):
    space.judge("import", "-", stdin=JAR.format("", "put and total"), status=0)
    solution = """class Jar:
    def __init__(self, size): self.size, self.coins = size, 0
    def put(self, coins): self.coins {} coins
    def total(self): return min(self.coins, self.size)
"""
    space.write("solutions/7/reference.py", solution.format("+="))
    space.write("7.py", solution.format("="))
    found = space.json("stress", "7.py", "--seed", 1, status=1)
    values = list(map(json.loads, found["input"].splitlines()))
    assert values == [["Jar", "put", "put", "total"], [[2], [1], [1], []]] and found["certain"]


def described_design(story, names, arguments):
    results = json.dumps([None] * len(names))
    given = f"\n{json.dumps(names)}\n{json.dumps(arguments)}"
    return with_description(draft_from_text(page(story, given, results), "p")).spec["input"]


def test_a_design_may_take_no_values_or_a_boolean_or_a_keyword():
    assert described_design("It counts.", ["Tally", "tick"], [[], []])["layout"].endswith(
        '"tick"\n'
    )
    story = "void set(int from, boolean on) Sets it."
    described = described_design(story, ["Lamp", "set"], [[], [3, True]])
    assert '"set" from_ on' in described["layout"] and "on in [true, false]" in described["rules"]


def test_the_precondition_of_a_method_is_a_doubt():
    story = "void remove(int id) Removes the item id, which is currently in the shop."
    assert f"? {story}" in described_design(story, ["Shop", "remove"], [[], [3]])["rules"]


def test_a_design_is_in_doubt_for_an_uncalled_method_or_a_limit_on_one():
    drafted = with_description(draft_from_text(JAR.format("void drop() empties it.", "put"), "p"))
    assert drafted.spec["input"]["layout"].endswith('"total"  # guessed\n')
    assert "? At most 1000 calls" in drafted.spec["input"]["rules"]


@pytest.mark.slow
def test_stress_finds_and_shrinks_a_tree(adder, space):
    space.judge("import", "-", stdin=COPIED, status=0)
    described = yaml.safe_load(space.read("problems/9001/problem.yaml"))["input"]
    assert described["layout"] == "root[root_len] tree\ntag\n"
    assert {"0 <= root_len <= 500", "-50 <= root <= 50"} <= set(described["rules"].splitlines())
    solution = """class Solution:
    def levels(self, root, tag):
        return 1 + {} if root else 0
"""
    both = "max(self.levels(root.left, tag), self.levels(root.right, tag))"
    space.write("solutions/9001/reference.py", solution.format(both))
    space.write("9001.py", solution.format("self.levels(root.right or root.left, tag)"))
    space.judge("stress", "9001.py", "--save", "found", status=1)
    [saved] = [name for name in space.files("testcases") if name.endswith(".in")]
    tree = json.loads(space.read(f"testcases/{saved}").split("\n")[0])
    assert sum(value is not None for value in tree) == 4


@pytest.mark.parametrize(
    "code",
    [
        "class Solution:\n    def countLevels(self, root: Optional[TreeNode], tag: str) -> int:",
        "class Solution(object):\n    def countLevels(self, root, tag):",
        "class Solution {\npublic:\n    int countLevels(TreeNode* root, string tag) {",
        "var countLevels = function(root, tag) {",
    ],
)
def test_method_takes_its_name_from_code_on_the_page(code):
    assert draft_from_text(COPIED + code, "page").spec["function"]["name"] == "countLevels"
    assert "name" not in draft_from_text(COPIED + code.replace("tag", "x"), "page").spec["function"]


@pytest.mark.parametrize("code", ["class Solution:\n    def f(self, n):", "var f = function(n) {"])
def test_the_editors_code_is_no_part_of_the_constraints(code):
    text = (
        "7. Twice\n\nDouble n.\n\nExample 1:\nInput: n = 1\nOutput: 2\n\nConstraints:\n1 <= n <= 9"
    )
    statement = draft_from_text(f"{text}\n\n{code}", "page").problem_files["statement.md"]
    assert statement.rstrip().endswith(b"1 <= n <= 9")
