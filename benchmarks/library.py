"""What a library costs: registering a checkout, and listing 500 problems imported from it."""

import os
from pathlib import Path

from benchmarks import stage
from benchmarks.measure import Job, against, measure, print_row, race

_PROBLEMS, _IMPORTED = 8_000, 500
_HELPER = '#include "testlib.h"\nint main() {}\n'


def report(scratch: Path) -> None:
    checkout, workspace = scratch / "checkout", scratch / "with-library"
    stage.write(checkout / "third_party/testlib/testlib.h", "// a stand-in\n" * 15_000)
    for number in range(1000, 1000 + _PROBLEMS):
        (checkout / f"testcase/boj/{number}").mkdir(parents=True)
    imported = [str(number) for number in range(1000, 1000 + _IMPORTED)]
    for name in imported:
        _write_problem(checkout / "testcase/boj" / name)
        stage.write(workspace / f"mine/{name}.py", stage.PYTHON_SUM)

    print_row("Work", "practice-judge", "Target", is_header=True)
    # The headers would be precompiled in the background, while the rest is being timed.
    register = ["env", "JUDGE_NO_PCH=1", stage.JUDGE, "-C", ".", "import", str(checkout)]
    figures = race({"": Job(register, workspace)})[""]
    print_row(f"Register {_PROBLEMS:,} problems", figures, against(figures.wall < 2, "2 s"))
    # Every file is matched to its problem before the last name is refused, so nothing is run.
    naming = measure(Job([stage.JUDGE, "run", "mine", "missing.py"], workspace, status=2))
    assert sorted(os.listdir(workspace / "problems")) == imported
    print_row(f"Import {_IMPORTED} by naming them", naming, "")
    figures = race({"": Job([stage.JUDGE, "list"], workspace)})[""]
    print_row("`judge list` with those", figures, against(figures.wall < 0.5, "0.5 s"))


def _write_problem(folder: Path) -> None:
    link = f"https://www.acmicpc.net/problem/{folder.name}"
    files = {
        "metadata.yaml": f"title: 두 수의 합\nexternalLink: {link}\ntimeLimitMs: 1000\n",
        "correct.cpp": "int main() {}\n",
        "generator_random.cpp": _HELPER,
        "validator.cpp": _HELPER,
        "sample_1.in": "1 2\n",
        "sample_1.out": "3\n",
        "additional_1.in": "3 4\n",
    }
    for name, text in files.items():
        stage.write(folder / name, text)
