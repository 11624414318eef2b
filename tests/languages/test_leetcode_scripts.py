"""LeetCode's solutions in Python and JavaScript, as they are pasted from its editor."""

import pytest
from harness import need_language_of, verdicts

# Each has its `function:` and further keys, an input, its answer, and a solution in each language.
KINDS = {
    "helpers": (
        "{style: method}\nany_order: true\nany_inner_order: true",
        "[3, 1, 2]\n",
        "[[9], [2, 1]]",
        """class Solution:
    def least(self, nums): return nsmallest(2, nums)
    def pick(self, nums: List[int]) -> List[List[int]]:
        bisect.insort(nums, 9)
        return deque([self.least(nums), [pow(bisect(nums, 5), 2, 100)]])
""",
        """function least(nums) {
  const queue = MinPriorityQueue.fromArray(nums);
  return [queue.dequeue(), queue.dequeue()];
}
var pick = function (nums) { return [least(nums), [9]]; };
""",
    ),
    "lists": (
        "{style: method}",
        "[[1, 2], []]\n",
        "[[0, 1, 2], [0], []]",
        """class Solution:
    def grow(self, lists: List[Optional[ListNode]]) -> List[Optional[ListNode]]:
        return [ListNode(0, each) for each in lists] + [None]
""",
        """/** @param {ListNode[]} lists
 * @return {ListNode[]} */
const grow = (lists) => [...lists.map((each) => new ListNode(0, each)), null];
""",
    ),
    "in place": (
        "{style: method}",
        "[1, 2, null, 3]\n",
        "[1, null, 2, 3]",
        """class TreeNode:
    def __init__(self, x): self.val, self.left, self.right = x, None, None
    def flip(self): self.left, self.right = self.right, self.left
class Solution:
    def turn(self, root): root.flip()
""",
        """class TreeNode {
  constructor(x) { this.val = x; }
  flip() { [this.left, this.right] = [this.right, this.left]; }
}
var turn = function (root) { root.flip(); };
""",
    ),
    "node by value": (
        "{style: method, returns: int}",
        "[1, 2, null, 3]\n2\n",
        "3",
        """class Solution:
    def below(self, root: 'TreeNode', p: 'TreeNode') -> 'TreeNode': return p.left
""",
        """/** @param {TreeNode} root
 * @param {TreeNode} p */
var below = function (root, p) { return p.left; };
""",
    ),
    "prefix": (
        "{style: method, result: prefix}",
        "[3, 1, 2]\n",
        "[1, 2]",
        "class Solution:\n    def keep(self, nums):\n        nums.sort()\n        return 2\n",
        "var keep = function (nums) { nums.sort(); return 2; };\n",
    ),
    "design": (
        "{style: design}",
        '["Jar", "all", "put", "all"]\n[[[5]], [], [2], []]\n',
        "[null, [5], null, [5, 2]]",
        """class Jar:
    def __init__(self, root: TreeNode): self.coins = [root.val]
    def put(self, coin: int) -> None: self.coins.append(coin)
    def all(self): return self.coins
""",
        """var Jar = function (root) { this.coins = [root.val]; };
/** @return {void} */
Jar.prototype.put = function (coin) { return this.coins.push(coin); };
Jar.prototype.all = function () { return this.coins; };
""",
    ),
}


@pytest.mark.parametrize("extension", ["py", "js"])
@pytest.mark.parametrize("kind", KINDS)
def test_a_solution_runs_unedited(space, kind, extension):
    function, given, answer, python, javascript = KINDS[kind]
    space.problem(
        "sum", {"right": (given, answer), "wrong": (given, "[7]")}, f"function: {function}"
    )
    result = space.submit(f"a.{extension}", python if extension == "py" else javascript)
    assert verdicts(result) == {"right": "AC", "wrong": "WA"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("methods", "verdict", "message"),
    [
        ("def a(self, head): return 1 // 0", "RE", "line 2"),
        ("def a(self, head): head.next = head; return head", "RE", "form a cycle"),
        ("def a(self, x): x.sort()", "WA", "is a `return` missing?"),
    ],
)
def test_a_failure_says_why(space, methods, verdict, message):
    space.problem("sum", {"1": ("[1]\n", "[1]")}, 'function: {style: method, returns: "int[]"}')
    [case] = space.submit("a.py", f"class Solution:\n    {methods}\n")["cases"]
    assert (case["verdict"], message in case["message"]) == (verdict, True), case


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.py", "class Solution:\n    def third(self, n: int) -> float: return n / 3\n"),
        ("a.js", "/** @param {number} n */\nvar third = function (n) { return n / 3; };\n"),
    ],
)
def test_a_solution_needs_no_problem(space, name, text):
    need_language_of(name)
    space.write(name, text)
    space.write("cases/1.in", "1\n")
    space.write("cases/1.out", "0.33333\n")
    [result] = space.results(name, "--cases", "cases")
    assert result["verdict"] == "AC"
