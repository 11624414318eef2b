"""How many rounds a second stress testing plays, beside the last release and oj."""

import shutil
import subprocess
from pathlib import Path

from benchmarks import rivals, stage
from benchmarks.measure import Job, against, measure, print_row, race

_GENERATOR = "import random\nprint(random.randint(1, 100), random.randint(1, 100))\n"
_OUR_ROUNDS, _THEIR_ROUNDS = 5000, 150
# The file, its text, how oj's copy is built and run, and the target.
_SOLUTIONS = {
    "Python": ("a.py", stage.PYTHON_SUM, "true", "python3 a.py", 20),
    "Java": ("Main.java", rivals.JAVA_SUM, "javac Main.java", "java Main", 20),
    "JavaScript": ("a.js", rivals.NODE_SUM, "true", "node a.js", 20),
    "C++": ("a.cpp", rivals.CPP_SUM, rivals.GXX, "./a", 20),
}


def report(scratch: Path) -> None:
    header = "Solution", "practice-judge", stage.RELEASE, "oj", "Ours ÷ oj", "Target"
    print_row(*header, is_header=True)
    for language in _SOLUTIONS:
        _speed(scratch / f"rounds-{language}", language)


def _speed(folder: Path, language: str) -> None:
    name, text, build, command, target = _SOLUTIONS[language]
    stage.write(folder / "gen.py", _GENERATOR)
    stage.write(folder / "b.py", stage.PYTHON_SUM + "# the reference\n")
    stage.write(folder / name, text)
    subprocess.run(build, shell=True, cwd=folder, check=True)
    # oj's hacking ends only at a failure, so its solution is made to fail after that many rounds.
    counting = f"echo >>count; [ $(wc -l <count) -le {_THEIR_ROUNDS} ] && exec {command}"
    stage.write(folder / "counting.sh", counting)
    hack = ["--hack-expected", "python3 b.py", "--hack-actual", "sh counting.sh", "-j", "2"]
    stress = ["stress", name, "--reference", "b.py", "--generator", "gen.py", "-j", "2"]

    def reset() -> None:
        stage.write(folder / "count", "")
        shutil.rmtree(folder / "test", ignore_errors=True)

    jobs = {}
    for judge in (stage.JUDGE, stage.RELEASED_JUDGE):
        measure(Job([judge, *stress, "--rounds", "20"], folder))  # Nobody pays for a build.
        jobs[judge] = Job([judge, *stress, "--rounds", str(_OUR_ROUNDS)], folder)
    jobs["oj"] = Job([stage.OJ, "generate-input", *hack, "python3 gen.py", "1"], folder, 0, reset)
    ours, released, oj = race(jobs, rounds=3, warm_up=False).values()
    rates = _OUR_ROUNDS / ours.wall, _OUR_ROUNDS / released.wall, _THEIR_ROUNDS / oj.wall
    ratio = rates[0] / rates[2]
    cells = *(f"{rate:.0f}" for rate in rates), f"{ratio:.1f}×"
    print_row(language, *cells, against(ratio >= target, f"{target}×"))
