"""How often a slow solution gets a line of its guilty loop, and the exponent of its growth.

The solutions are in slow_solutions/<problem>/. Their guilty lines end in the comment `slow`.
"""

import json
import math
import sys
import textwrap
from pathlib import Path

from benchmarks.measure import Job, against, measure, print_row
from benchmarks.stage import write
from judge.inputs.generate.generator import generate
from judge.inputs.notation.description import parse_description
from judge.model.problem import InputSpec

_SOLUTIONS = Path(__file__).with_name("slow_solutions")
# The layout, the rules, and the true exponent of the problem's solutions.
_PROBLEMS = {
    "distinct": ("N\nA[N]", "1 <= N <= 200000\n1 <= A <= 10^9", 2),
    "inversions": ("a[N]", "1 <= N <= 200000\n1 <= a <= 10^9", 2),
    "best-sum": ("N\nA[N]", "1 <= N <= 10000\n-1000 <= A <= 1000", 3),
    "range-sums": (
        "N Q\nA[N]\nQ lines: l r",
        "1 <= N, Q <= 300000\n1 <= A <= 1000\n1 <= l <= r <= N",
        2,
    ),
    "cards": ("N", "1 <= N <= 1000000", 2),
    "stairs": ("N", "1 <= N <= 80", math.inf),
}
_FUNCTION = "function: {name: solution, parameters: [{name: a, type: 'int[]'}], returns: long}\n"
_CASES = {
    "inversions": str([i * 48271 % 999_983 + 1 for i in range(200_000)]),
    "cards": "1000000",
    "stairs": "80",
}


def report(scratch: Path) -> None:
    print_row("Solution", "Guilty line", "Exponent", "True", "Whole run", is_header=True)
    hits = []
    for problem, (_, _, exponent) in _PROBLEMS.items():
        _write_problem(scratch / "slowness", problem)
        for path in sorted((_SOLUTIONS / problem).glob("*.*")):
            hits.append(_is_explained(scratch / "slowness", path, exponent))
    print(f"\n{sum(hits)} of {len(hits)} got both. {against(sum(hits) >= 18, '18 of 20')}")


def _write_problem(workspace: Path, problem: str) -> None:
    layout, rules, _ = _PROBLEMS[problem]
    parts = f"layout: |\n{textwrap.indent(layout, '  ')}\nrules: |\n{textwrap.indent(rules, '  ')}"
    spec = f"title: {problem}\nlimits: {{time: 1}}\ninput:\n{textwrap.indent(parts, '  ')}\n"
    folder = workspace / "problems" / problem
    write(folder / "problem.yaml", spec + (_FUNCTION if problem == "inversions" else ""))
    given = _CASES.get(problem)
    given = (
        given or generate(parse_description(InputSpec(layout, rules)), 1, 100, "random").decode()
    )
    write(folder / "cases/large.in", given)
    write(folder / "cases/large.out", "0\n")  # No solution gets as far as an answer.


def _is_explained(workspace: Path, path: Path, exponent: float) -> bool:
    argv = [sys.executable, "-m", "judge", "run", str(path), "-p", path.parent.name]
    argv += ["--format", "json"]
    figures = measure(Job(argv, workspace, status=1))
    [result] = json.loads(figures.output)["results"]
    found = {each["kind"]: each for each in result["findings"]}
    line = found.get("hot-line", {}).get("line", 0)
    is_guilty = ["", *path.read_text().split("\n")][line].endswith(" slow")
    measured = found["growth"]["exponent"] or math.inf if "growth" in found else math.nan
    name = f"{path.parent.name}/{path.name}"
    print_row(name, "yes" if is_guilty else "no", measured, exponent, f"{figures.wall:.1f} s")
    return is_guilty and math.isclose(measured, exponent, abs_tol=0.5)
