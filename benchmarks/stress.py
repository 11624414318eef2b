"""How many rounds a second stress testing plays, beside oj."""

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
    "C++": ("a.cpp", rivals.CPP_SUM, rivals.GXX, "./a", 10),
}


def report(scratch: Path) -> None:
    print_row("Measure", "Figure", "Target", is_header=True)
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
    ours = [stage.JUDGE, "stress", name, "--reference", "b.py", "--generator", "gen.py", "-j", "2"]

    def reset() -> None:
        stage.write(folder / "count", "")
        shutil.rmtree(folder / "test", ignore_errors=True)

    jobs = {
        "ours": Job([*ours, "--rounds", str(_OUR_ROUNDS)], folder),
        "oj": Job([stage.OJ, "generate-input", *hack, "python3 gen.py", "1"], folder, 0, reset),
    }
    measure(Job([*ours, "--rounds", "20"], folder))  # Neither side pays for its builds.
    figures = race(jobs, rounds=3, warm_up=False)
    our_rate, their_rate = _OUR_ROUNDS / figures["ours"].wall, _THEIR_ROUNDS / figures["oj"].wall
    ratio = our_rate / their_rate
    rates = f"{our_rate:.0f}, against oj's {their_rate:.0f}: {ratio:.1f}×"
    print_row(f"Rounds a second, {language}", rates, against(ratio >= target, f"{target}×"))
