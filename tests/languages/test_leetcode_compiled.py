"""LeetCode's solutions in C++ and Java, as they are pasted from its editor."""

import json

import pytest
from harness import need, verdicts

from judge.languages.calls import plan_build
from judge.languages.registry import LanguageRegistry
from judge.languages.starters import starter
from judge.model.errors import BadFile
from judge.model.problem import Function, Parameter, Source, ValueType

DEEP = 20_000
SPINE = [0] + [None, 1] * DEEP

# Each is a design whose methods stand for a kind of signature, so that one build checks them all.
KIT = {
    "cpp": """// struct TreeNode { int val; };
struct ListNode { int val; ListNode* next; ListNode(int x) : val(x) {} };
struct Part { Part* next; };
class Kit {
    vector<int>& given;
    Part* unused(Part* part) { return part; }
public:
    using Text = string;
    Kit(vector<int>& numbers, Text) : given(numbers) {}
    void add(int number) { given.push_back(number); }
    void add(int number, int times) { while (times--) add(number); }
    vector<int> all() const { return given; }
    string join(Text text, vector<char>& letters) { return text + letters[0]; }
    TreeNode* tree(TreeNode* root) { return root; }
    vector<ListNode*> lists(ListNode* head) { return {head, nullptr}; }
    TreeNode* shared() { auto leaf = new TreeNode(2); return new TreeNode(1, leaf, leaf); }
    ListNode* ring(ListNode* head) { return head->next = head; }
    int depth(TreeNode* root) {
        auto below = [&](this auto&& below, TreeNode* node) {
            if (!node) return 0;
            return 1 + max(below(node->left), below(node->right));
        };
        return below(root);
    }
};
""",
    "java": """// class TreeNode { int val; }
class ListNode { int val; ListNode next; ListNode(int x) { val = x; } }
class Kit {
    private final List<Integer> given;
    Kit(int[] numbers, String text) {
        given = IntStream.of(numbers).boxed().collect(Collectors.toList());
    }
    public void add(int number) { given.add(new Pair<>(number, BigInteger.ONE).getKey()); }
    public void add(int number, int times) { while (times-- > 0) add(number); }
    public List<Integer> all() { return given; }
    public String join(String text, char[] letters) { return text + letters[0]; }
    public TreeNode tree(TreeNode root) { return root; }
    public ListNode[] lists(ListNode head) { return new ListNode[] {head, null}; }
    public TreeNode shared() { var leaf = new TreeNode(2); return new TreeNode(1, leaf, leaf); }
    public ListNode ring(ListNode head) { return head.next = head; }
    public int depth(TreeNode t) {
        return t == null ? 0 : 1 + Math.max(depth(t.left), depth(t.right));
    }
}
record Part(int size) {}
""",
}
CALLS = [
    ("all", [], [7]),
    ("add", [1], None),
    ("add", [2, 2], None),
    ("all", [], [7, 1, 2, 2]),
    ("join", ['a, "]\\', ["["]], 'a, "]\\['),
    ("tree", [[]], []),
    ("tree", [[1, None, 2, 3]], [1, None, 2, 3]),
    ("lists", [[4, 5]], [[4, 5], []]),
    ("shared", [], [1, 2, 2]),
    ("depth", [[1, None, 2, 3]], 3),
]


def lines(*values):
    return "".join(json.dumps(value) + "\n" for value in values)


def design_case(calls):
    names, arguments, returns = zip(("Kit", [[7], "x"], None), *calls, strict=True)
    return lines(names, arguments), lines(returns)


def planned(extension, text, *parameters, style="method"):
    listed = tuple(Parameter(f"p{n}", ValueType(*kind)) for n, kind in enumerate(parameters))
    source = Source(f"a.{extension}", f"a.{extension}", {f"a.{extension}": text.encode()})
    language = LanguageRegistry().language_of(source)
    return plan_build(source, language, Function("", listed, style=style), seeded=False)


@pytest.mark.slow
@pytest.mark.parametrize("extension", KIT)
def test_a_design_is_played_with_every_kind_of_value(space, quick_builds, extension):
    chain = list(range(DEEP))
    cases = {
        "1": design_case(CALLS),
        "2": design_case([("tree", [SPINE], SPINE), ("lists", [chain], [chain, []])]),
        "3": design_case([("ring", [[1]], [1])]),
        "4": design_case([("absent", [], None)]),
    }
    space.problem("kit", cases, "function: {style: design}\nlimits: {time: 10}")
    result = space.submit(f"a.{extension}", KIT[extension], "--quick", problem="kit")
    assert verdicts(result) == {"1": "AC", "2": "AC", "3": "RE", "4": "RE"}, result
    assert "the result has a cycle" in json.dumps(result["cases"][2])
    assert "absent" in result["cases"][3]["message"]
    assert not result["notices"]


@pytest.mark.slow
def test_a_cpp_method_may_leave_its_result_in_its_argument(space, quick_builds):
    text = """class Solution {
public:
    void mark(TreeNode* node, TreeNode* other) { node->val = -node->val; }
    void negate(TreeNode* root, TreeNode* node) { mark(node, root); }
};
"""
    cases = {"1": (lines([1, 2, 3], 3), lines([1, 2, -3]))}
    space.problem("negate", cases, "function: {style: method}")
    assert space.submit("a.cpp", text, "--quick", problem="negate")["verdict"] == "AC"


@pytest.mark.slow
def test_what_only_the_sites_compiler_builds_is_built_with_it(space, quick_builds):
    need("clang++")
    text = """struct Solution {
    int corner(int n) {
        int grid[n][n];
        return [&] { return grid[n - 1][n - 1] = n; }();
    }
};
"""
    space.problem("corner", {"1": ("3\n", "3\n")}, "function: {style: method}")
    assert space.submit("a.cpp", text, "--quick", problem="corner")["verdict"] == "AC"


def test_a_java_prefix_is_the_result_and_a_crash_names_the_users_line(space):
    text = """class Solution {
    public int dropFirst(int[] nums) {
        nums[0] = nums[1];
        return nums.length - 1;
    }
}
"""
    cases = {"1": (lines([1, 2]), lines([2])), "2": (lines([1]), lines([]))}
    space.problem("drop", cases, "function: {style: method, result: prefix}")
    result = space.submit("a.java", text, "--quick", problem="drop")
    assert verdicts(result) == {"1": "AC", "2": "RE"}
    assert "a.java:3" in json.dumps(result["cases"][1])


def test_the_method_that_no_other_calls_is_entered():
    text = """class Solution {
        public int half(int n) { return n / 2; }
        public int spare(String text) { return 0; }
        public int steps(int n) { return n == 0 ? 0 : 1 + steps(half(n)); }
        %s
    }"""
    plan = planned("java", text % "", ("int",))
    assert "steps" in plan.arguments and not plan.notices
    [notice] = planned("java", text % "int slow(int n) { return n; }", ("int",)).notices
    assert notice.text == "`steps` was called, though `slow` also fits"


@pytest.mark.parametrize(
    ("extension", "style", "text", "kind"),
    [
        ("cpp", "method", "class Solution { public: Node* copy(Node* a) { return a; } };", "Node"),
        ("cpp", "method", "struct Solution { int f(int n) { return guess(n); } };", "hidden API"),
        ("cpp", "method", "struct Solution { bool f(ListNode* a, int b) {} };", "cycle"),
        ("cpp", "design", "struct Flat { Flat(vector<NestedInteger>& a) {} };", "NestedInteger"),
        ("java", "method", "class Solution extends Game { int f(int n) {} }", "hidden API"),
        ("java", "method", "class Solution { int f(List<Employee> a) {} }", "Employee"),
        ("java", "method", "class Codec { String pack(TreeNode a) {} }", "round trip"),
    ],
)
def test_a_kind_that_cannot_be_judged_is_named(extension, style, text, kind):
    with pytest.raises(BadFile, match=kind):
        planned(extension, text, ("int",), style=style)


@pytest.mark.parametrize(
    ("name", "signature"),
    [
        ("cpp", "public:\n    TreeNode* solve(TreeNode* root, vector<int>& cuts) {"),
        ("java", "    public TreeNode solve(TreeNode root, int[] cuts) {"),
    ],
)
def test_the_starter_is_the_sites_stub(name, signature):
    tree = ValueType("TreeNode")
    parameters = Parameter("root", tree), Parameter("cuts", ValueType("int", 1))
    text = starter(LanguageRegistry().named(name), Function("", parameters, tree, style="method"))
    assert f"class Solution {{\n{signature}" in text


def test_a_designs_stub_has_its_constructor_and_methods():
    add = Function("add", (Parameter("word", ValueType("string")),))
    design = Function("Bag", style="design", methods=(Function("Bag"), add))
    assert starter(LanguageRegistry().named("java"), design).endswith(
        "class Bag {\n    public Bag() {\n\n    }\n\n"
        "    public void add(String word) {\n\n    }\n}\n"
    )


@pytest.mark.slow
def test_a_recursive_lambda_may_capture_a_variable_length_array(space, quick_builds):
    need("clang++")
    text = """struct Solution { int sum(int n) {
    int memo[n + 1];
    auto go = [&](this auto&& go, int i) -> int { return memo[i] = i ? go(i - 1) + i : 0; };
    return go(n);
} };
"""
    space.problem("sum", {"1": ("3\n", "6\n")}, "function: {style: method}")
    assert space.submit("a.cpp", text, "--quick")["verdict"] == "AC"
