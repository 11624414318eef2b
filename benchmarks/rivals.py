"""The same cases through this judge, its last release, other judges and a shell loop."""

import itertools
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from benchmarks import stage
from benchmarks.measure import Job, against, measure, print_row, race

CPP_SUM = (
    "#include <bits/stdc++.h>\nusing namespace std;\n"
    'int main() { long long a, b; cin >> a >> b; cout << a + b << "\\n"; }\n'
)
JAVA_SUM = """import java.io.*;
public class Main {
    public static void main(String[] args) throws IOException {
        String[] words = new BufferedReader(new InputStreamReader(System.in)).readLine().split(" ");
        System.out.println(Integer.parseInt(words[0]) + Integer.parseInt(words[1]));
    }
}
"""
NODE_SUM = (
    'const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);\n'
    "console.log(a + b);\n"
)
GXX = "g++ -O2 -Wall -static -std=gnu++17 -o a a.cpp"
_BAPC_SPEC = """problem_format_version: 2025-09
name: {en: Sum}
uuid: 8ee7605a-26db-4d1c-9d3e-6f1a1c0a5b11
limits: {time_limit: 10, output: 64}
"""
_BAPC_LANGUAGES = """
python3: {compile: 'python3 -m py_compile {files}', run: 'python3 "{mainfile}"'}
javascript: {compile: 'node --check {files}', run: 'node "{mainfile}"'}
cpp: {compile: 'g++ -O2 -Wall -static -std=gnu++17 -o {binary} {files}'}
"""
_HEADER_SECONDS = 120


@dataclass(frozen=True)
class Work:
    title: str
    file: str
    text: str
    command: str  # for oj and the shell
    cases: int  # 0 for the one large output
    target: float  # the wall time of `rival` over ours
    build: str = "true"
    is_edited: bool = False
    rival: str = "oj"


_WORK = (
    Work("One a+b case, Python", "a.py", stage.PYTHON_SUM, "python3 a.py", 1, 1.5,
         rival=stage.RELEASE),
    Work("200 cases, Python", "a.py", stage.PYTHON_SUM, "python3 a.py", 200, 8),
    Work("200 cases, C++ already built", "a.cpp", CPP_SUM, "./a", 200, 4, GXX),
    Work("30 cases, Java", "Main.java", JAVA_SUM, "java Main", 30, 2, "javac Main.java"),
    Work("30 cases, Node", "a.js", NODE_SUM, "node a.js", 30, 2),
    Work("Edit C++, build, 10 cases", "a.cpp", CPP_SUM, "./a", 10, 2.5, GXX, is_edited=True),
    Work("One 20 MB output", "a.py", stage.LARGE_OUTPUT, "python3 a.py", 0, 2),
)  # fmt: skip


def report(scratch: Path) -> None:
    contenders = ("practice-judge", stage.RELEASE, "oj", "BAPCtools", "shell loop")
    ratios = "oj ÷ ours", f"{stage.RELEASE} ÷ ours"
    print_row("Work", *contenders, *ratios, "Target", is_header=True)
    for number, work in enumerate(_WORK):
        jobs = _jobs(work, scratch / f"race{number}")
        if work.file.endswith(".cpp"):
            measure(jobs["practice-judge"])
            _wait_for_header(scratch)
        figures = race(jobs)
        ours = figures["practice-judge"]
        speed = {name: figures[name].wall / ours.wall for name in ("oj", stage.RELEASE)}
        holds, target = speed[work.rival] >= work.target, f"{work.target:g}× {work.rival}"
        if not work.cases:
            holds, target = holds and ours.megabytes < 60, f"{target}, under 60 MB"
        cells = (f"{each:.2f}×" for each in speed.values())
        print_row(work.title, *figures.values(), *cells, against(holds, target))


def _jobs(work: Work, folder: Path) -> dict[str, Job]:
    package = folder / "contest/sum"
    for cases, suffix in ((folder / "problems/sum/cases", "out"), (package / "data/secret", "ans")):
        if work.cases:
            stage.write_sums(cases, work.cases, suffix)
        else:
            stage.write_large(cases, 20, suffix)
    stage.write(folder / "problems/sum/problem.yaml", "title: Sum\nlimits: {time: 10}\n")
    stage.write(package / "problem.yaml", _BAPC_SPEC)
    stage.write(package / "statement/problem.en.tex", "\\problemname{Sum}\n")
    stage.write(package.parent / "languages.yaml", _BAPC_LANGUAGES)
    own = stage.write(folder / work.file, work.text)
    packaged = stage.write(package / "submissions/accepted" / work.file, work.text)
    subprocess.run(work.build, shell=True, cwd=folder, check=True)
    edits = itertools.count()

    def editing(path: Path) -> Callable[[], object]:
        return lambda: work.is_edited and path.write_text(f"{work.text}int edit = {next(edits)};\n")

    build = f"{work.build} && " if work.is_edited else ""
    oj = f"{build}exec '{stage.OJ}' test -j 2 -d problems/sum/cases -c '{work.command}'"
    step = f'{work.command} <$f | cmp - "${{f%in}}out" || exit'
    loop = f"for f in problems/sum/cases/*.in; do {step}; done"
    bapc = [stage.BAPC, "run", "-j", "2", "--no-generate", "--no-bar", "-S"]
    run = "run", work.file, "-p", "sum", "-j", "2"
    return {
        "practice-judge": Job([stage.JUDGE, *run], folder, 0, editing(own)),
        stage.RELEASE: Job([stage.RELEASED_JUDGE, *run], folder, 0, editing(own)),
        "oj": Job(["sh", "-c", oj], folder),
        # It sometimes exits with 1 after accepting every case.
        "BAPCtools": Job(bapc, package, 0, editing(packaged), proof=":  AC "),
        "shell loop": Job(["sh", "-c", build + loop], folder),
    }


def _wait_for_header(scratch: Path) -> None:
    """It is made once per compiler, in the background, where it would disturb the timing."""
    deadline = time.monotonic() + _HEADER_SECONDS
    while not list(scratch.glob("practice-judge/headers/*/stamp")):
        if time.monotonic() > deadline:
            raise SystemExit("the precompiled header was never made")
        time.sleep(0.2)
