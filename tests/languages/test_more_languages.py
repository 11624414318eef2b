"""PyPy, Rust, Go and Kotlin, which judge stdin problems."""

import pytest
from harness import ROOT, need

from judge.languages.registry import LanguageRegistry

LANGUAGES = LanguageRegistry(ROOT).languages
CALLED = {
    "kt": "class Solution { fun solution(a: Int): Int { return a } }",
    "rs": "fn solution(a: i32) -> i32 { a }",
    "go": "func solution(a int) int { return a }",
}


@pytest.mark.parametrize(
    ("language", "tool", "limits"),
    [
        ("pypy", "pypy3", {"time": 8, "memory": 384}),
        ("rust", "rustc", {"time": 2, "memory": 144}),
        ("go", "go", {"time": 4, "memory": 640}),
        ("kotlin", "kotlinc", {"time": 5, "memory": 272}),
    ],
)
def test_language_runs_with_its_allowance(space, language, tool, limits):
    need(tool)
    cases = {"1": ("1 2\n", "3\n"), "2": ("1 2\n", "4\n")}
    space.problem("sum", cases, "limits: {time: 2, memory: 128, allowance: baekjoon}")
    name = "1000. A+B_test" + LANGUAGES[language].extensions[0]
    choice = ["--lang", "pypy"] * (language == "pypy")
    result = space.submit(name, LANGUAGES[language].example, *choice)
    assert [case["verdict"] for case in result["cases"]] == ["AC", "WA"], result["message"]
    assert (result["language"], result["limits"]) == (language, limits)


@pytest.mark.parametrize(
    ("name", "tool", "text", "verdict", "words"),
    [
        ("a.rs", "rustc", "fn main() {\n Vec::<u8>::new().pop().unwrap(); }", "RE", "a.rs, line 2"),
        ("a.go", "go", "package main\nfunc main() { _ = []int{}[:0][0] }", "RE", "a.go, line 2"),
        ("a.go", "go", "package other\nfunc main() {}", "CE", "main"),
        ("a.go", "go", "package main\nfunc main() { for i := 0; i < 9e10; i++ {} }", "TLE", "CPU"),
    ],
)  # fmt: skip
def test_failure_is_explained(single, name, tool, text, verdict, words):
    need(tool)
    result = single.submit(name, text, "--time-limit", "0.3")
    assert result["verdict"] == verdict and words in result["message"], result["message"]


@pytest.mark.parametrize("extension", CALLED)
def test_call_style_without_a_driver_says_so(space, extension):
    space.write(f"mine.{extension}", CALLED[extension])
    assert "has no driver that calls `solution`" in space.refusal(
        "run", f"mine.{extension}", "-p", "block"
    )
