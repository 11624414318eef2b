"""Code exactly as people submit it."""

import subprocess
import unicodedata
from pathlib import PurePath

import pytest
from harness import SUM

from judge.model.problem import Problem
from judge.workspace.matching import PathMatcher

PROBLEMS = [
    Problem("marbles", "Marble Escape", ("13460", "구슬 탈출 2")),
    Problem("marble-path", "Marble Route", ("15644", "구슬 탈출 3")),
    Problem("block", "Moving Block", ("60063", "블록 이동하기")),
    Problem("sum", "Sum", ("1000",)),
    Problem("range-sum", "Range Sum"),
    Problem("12921", "소수 찾기"),
    Problem("42839", "소수 찾기"),
]
JAVA_MAIN = "public static void main(String[] args) { System.out.println(3); }"


@pytest.fixture
def called(space):
    spec = "function: {name: solution}\nlimits: {time: 10}"
    space.problem("sum", {"1": ("[1, 2]\n", "3\n"), "2": ("[4, 5]\n", "9\n")}, spec)
    return space


@pytest.mark.parametrize(
    ("path", "wanted"),
    [
        ("백준/Gold/13460.\u2005구슬\u2005탈출\u20052/구슬\u2005탈출\u20052.py", ["marbles"]),
        (unicodedata.normalize("NFD", "[프로그래머스] 블록이동하기.py"), ["block"]),
        ("BOJ13460_구슬.java", ["marbles"]),
        ("구슬탈출3.cpp", ["marble-path"]),
        ("13460/Main.java", ["marbles"]),
        ("MyMarbles.js", ["marbles"]),
        ("solutions/marbles/block_sum.py", ["marbles"]),
        ("range_sum.py", ["range-sum"]),
        ("프로그래머스/2/42839.\u2005소수\u2005찾기/소수\u2005찾기.py", ["42839"]),
        ("소수 찾기 12921.py", ["12921"]),
        ("소수 찾기.py", ["12921", "42839"]),
        ("백준/Bronze/1978.\u2005소수\u2005찾기/소수\u2005찾기.py", []),
        ("15740. 블록 이동하기 2/블록 이동하기 2.py", []),
        ("2026. spring/블록 이동하기.py", ["block"]),
        ("1225. marbles/a.py", ["marbles"]),
        ("10000.py", []),
        ("134_60.py", []),
        ("구슬 탈출 24.py", []),
        ("blocked.py", []),
        ("13460_60063.py", ["block", "marbles"]),
    ],
)
def test_a_path_names_its_problem(path, wanted):
    assert PathMatcher(PROBLEMS).candidates(PurePath(path)) == wanted


def test_odd_file_names_run_and_find_their_problem(space):
    space.problem("sum", {"1": ("1 2", "3")}, "aliases: [1000, 더하기]")
    names = ["1000\u2005[A+B] (2).py", unicodedata.normalize("NFD", "더하기.py"), "sum/heapq.py"]
    for name in names:
        space.write(name, "import heapq\nheapq.heapify([])\n" + SUM)
    assert len(space.results("1000 [A+B] (2).py", "더하기.py", "sum/heapq.py", status=0)) == 3


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "notice"),
    [
        (f"package a.b;\npublic class 문제1000 {{ {JAVA_MAIN} }}", "`package` line"),
        (f"class Pair {{}}\n// class Fake {{\nclass Boj {{ {JAVA_MAIN} }}", "to be called Main"),
        (f"public class Main {{ static class Inner {{ {JAVA_MAIN} }} }}", "to be called Main"),
    ],
)
def test_java_runs_under_any_name_with_a_notice(single, text, notice):
    result = single.submit("1 풀이.java", text, status=0)
    assert notice in result["notices"][0]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.py", "# -*- coding: cp949 -*-\r\nprint(len('가나다'))\r\n".encode("cp949")),
        ("a.py", "print(len('가나다'))".encode("utf-16")),
        ("a.py", "\ufeffprint(3)\nexit()\nprint(4)"),
        ("a.py", "print(sum(map(int, open(0).read().split())))"),
        ("a.py", "import sys\nsys.stdout.buffer.write(b'%d' % len(sys.stdin.buffer.read(3)))"),
        ("a.py", "import threading\nthreading.stack_size(1 << 26)\n"
                 "threading.Thread(target=print, args=[3]).start()"),
        ("a.java", ("// 주석\r\nclass Main { " + JAVA_MAIN.replace("3", '"가나다".length()') + "}")
                   .encode("cp949")),
        ("a.cpp", '#include <cstdio>\nusing namespace std;\nint map[9], visit[9];\n'
                  'int main() {\n#ifdef ONLINE_JUDGE\nputs("3");\n#endif\n}'),
        ("a.cpp", '#include <bit>\n#include <cstdio>\n'
                  'int main() { printf("%d", std::popcount(7u)); }'),
        ("a.js", "line = require('fs').readFileSync('/dev/stdin') + '';\n"
                 "console.log(line.trim().length); return;"),
        ("a.js", "require('readline').createInterface({input: process.stdin})"
                 ".on('line', (line) => console.log(line.length));"),
    ],
)  # fmt: skip
def test_stdin_habits(single, name, text):
    single.write("package.json", '{"type": "module"}')
    result = single.submit(name, text)
    assert result["verdict"] == "AC", result["message"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.py", "seen = []\ndef solution(xs):\n"
                 "    seen.extend(xs); xs.clear(); print('x')\n"
                 "    return sum(seen)\nif __name__ == '__main__':\n    raise SystemExit(1)"),
        ("a.py", "def solution(xs): return sum(xs)\nprint(solution([7]), input())"),
        ("a.py", "solution = lambda xs: float(sum(xs))"),
        ("a.py", "import json\nprint(sum(json.loads(input())))"),
        ("a.cpp", "#include <cstdio>\n#include <vector>\nusing namespace std;\n"
                  "#define int long long\n#define T 5\nint map, visit, read, write, cursor;\n"
                  'int solution(const vector<int>& xs) { puts("debug"); '
                  "for (int x : xs) map += x; return map; }\nsigned main() { return 1; }"),
        ("a.java", "package p;\nimport java.util.*;\nclass Box { int v; }\n"
                   "class Solution { static int total;\n"
                   'int solution(List<Integer> xs) { System.out.println("debug");\n'
                   f"for (int x : xs) total += x; return total; }}\n{JAVA_MAIN} }}"),
        ("a.js", "total = 0;\nfunction solution(xs) { console.log('debug');\n"
                 "for (x of xs) total += x; return total; }\nconsole.log(solution([]));\nreturn;"),
        ("a.js", "const solution = (xs) => BigInt(xs[0] + xs[1]);"),
    ],
)  # fmt: skip
def test_call_style_habits(called, name, text):
    result = called.submit(name, text)
    assert result["verdict"] == "AC", result["message"]


@pytest.mark.parametrize(
    ("name", "text", "verdict", "part"),
    [
        ("a.py", "def solution(xs):\n    print(sum(xs))", "WA", "returned nothing"),
        ("a.js", "function solution(xs) {}", "WA", "returned nothing"),
        ("a.py", "def solution(xs):\n    exit()", "WA", "ended before the function returned"),
        ("a.py", "def solution(xs):\n    return '3'", "WA", "a string, not a number"),
        ("a.py", "def solution(xs):\n    return {3}", "RE", "returned a set"),
        ("a.py", "def solution(xs):\n    return xs[5]", "RE", "(a.py, line 2)"),
        ("a.js", "function solution(xs) {\n  return xs.a.b;\n}", "RE", "(a.js, line 2)"),
        ("a.java", "class Solution {\nint solution(int[] xs) { return xs[5]; } }", "RE",
         "(a.java, line 2)"),
        ("a.cpp", "int solution(int x) { return x; }", "RE", "does not fit the type"),
        ("a.cpp", "\nint solution(int x) { return y; }", "CE", "a.cpp:2"),
        ("a.py", "def solutoin(xs): return 3\nprint(0)", "WA", "the nearest is `solutoin`"),
        ("a.py", "def solve(xs):\n    return 3", "CE", "the nearest is `solve`"),
        ("a.js", "function solve(xs) { return 3; }", "CE", "no function `solution`"),
        ("a.cpp", "int solve(int x) { return 3; }", "CE", "no function `solution`"),
        ("a.java", "class Solution { int solve() { return 3; } }", "CE", "no function `solution`"),
        ("a.c", "int solution(int* xs) { return 3; }", "SKIP", "C has no driver"),
        ("a.py", "def solution(xs):\nreturn 3", "CE", "The indentation is broken"),
        ("a.py", "def solution(xs):\n\xa0\xa0return 3", "CE", "Line 2 holds a non-breaking space"),
        ("a.cpp", "int solution(int x) {\n\xa0return 3; }", "CE", "non-breaking space"),
        ("a.java", "class Solution {\n\xa0int solution() {} }", "CE", "non-breaking space"),
    ],
)  # fmt: skip
def test_call_style_traps_are_named(called, name, text, verdict, part):
    if name == "a.cpp" and "\xa0" in text and "clang" in subprocess.getoutput("g++ --version"):
        pytest.skip("clang takes a non-breaking space for a space")
    result = called.submit(name, text)
    assert result["verdict"] == verdict and part in result["message"], result["message"]


def test_reading_a_file_that_is_not_there_is_named_on_wa_too(single):
    text = '#include <cstdio>\nint main() { freopen("input.txt", "r", stdin); puts("0"); }'
    assert (
        "opens input.txt, but the input arrives on stdin" in single.submit("a.cpp", text)["message"]
    )


@pytest.mark.parametrize("name", ["a.py", "a.c"])
def test_a_compiled_program_is_not_taken_for_pasted_text(adder, name):
    result = adder.submit(name, b"\x7fELF\x02\x01\x01\0\0\n\xa0\x01" * 9)
    assert result["verdict"] == "CE" and f"{name} is not text" in result["message"]
