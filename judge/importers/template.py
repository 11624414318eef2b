"""Drafts the small problem that `judge new` begins with: the largest sum of two numbers."""

from typing import Any

from judge.workspace.drafts import Draft

_STATEMENT = """# {title}

Replace this example with your problem. Given from 2 to 100 whole numbers, each from -100 to 100,
find the largest sum of two of them.
"""
_REFERENCE_HEAD = '''\
"""The reference supplies answers, so it must be right. It need not be fast: try everything."""

from itertools import combinations

'''
_RULES = "2 <= N <= 100\n-100 <= numbers <= 100\n"
_FUNCTION = {
    "name": "solution",
    "parameters": [{"name": "numbers", "type": "int[]"}],
    "returns": "int",
}
_STDIN_REFERENCE = """input()
numbers = map(int, input().split())
print(max(a + b for a, b in combinations(numbers, 2)))
"""
_CALL_REFERENCE = """
def solution(numbers):
    return max(a + b for a, b in combinations(numbers, 2))
"""


def template_draft(problem_id: str, title: str, is_call: bool) -> Draft:
    spec: dict[str, Any] = {"title": title, "limits": {"time": 2, "memory": 512}}
    if is_call:
        spec["function"] = _FUNCTION
        sample, reference = "[4, -1, 7]\n", _CALL_REFERENCE
        layout = "numbers[N]\n"
    else:
        sample, reference = "3\n4 -1 7\n", _STDIN_REFERENCE
        layout = "N\nnumbers[N]\n"
    spec["input"] = {"layout": layout, "rules": _RULES}
    files = {
        "statement.md": _STATEMENT.format(title=title),
        "cases/sample-1.in": sample,
        "cases/sample-1.out": "11\n",
    }
    return Draft(
        problem_id,
        "the template",
        spec,
        {name: text.encode() for name, text in files.items()},
        {"reference.py": (_REFERENCE_HEAD + reference).encode()},
    )
