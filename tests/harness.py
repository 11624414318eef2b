"""Drives the real `judge` command in a workspace of the test's own."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from fork_server import TIMEOUT

ROOT = Path(__file__).resolve().parents[1]
JUDGE = [sys.executable, "-m", "judge"]
SUM = "print(sum(map(int, input().split())))\n"
_TOOLS = {".c": "gcc", ".cpp": "g++", ".java": "javac", ".js": "node"}


def need(tool):
    if not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")


def need_language_of(name):
    if tool := _TOOLS.get(Path(name).suffix):
        need(tool)


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)


def is_alive(pid):
    state = subprocess.run(["ps", "-o", "state=", "-p", str(pid)], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


class Space:
    def __init__(self, base, servers):
        self._servers = servers
        self.root, self.temp = base / "work space", base / "temp"
        self.root.mkdir()
        self.temp.mkdir()
        self.environment = {"TMPDIR": str(self.temp)}

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def read(self, name):
        return (self.root / name).read_text()

    def files(self, folder=""):
        below = self.root / folder
        return sorted(str(p.relative_to(below)) for p in below.rglob("*") if p.is_file())

    def problem(self, name, cases, spec="", **programs):
        """`validator_py="…"` writes validator.py; a reference goes to solutions/."""
        self.write(f"problems/{name}/problem.yaml", f"title: {name.title()}\n{spec}\n")
        for case, (given, answer) in cases.items():
            self.write(f"problems/{name}/cases/{case}.in", given)
            if answer is not None:
                self.write(f"problems/{name}/cases/{case}.out", answer)
        for program, text in programs.items():
            kind = "solutions" if program.startswith("reference") else "problems"
            self.write(f"{kind}/{name}/{'.'.join(program.rsplit('_', 1))}", text)

    def copy_bundled(self, *problems):
        """Copies the named problems, or all of them, without what a learner has begun here."""
        begun = shutil.ignore_patterns("mine.*")
        for kind in ("problems", "solutions", "testcases"):
            for folder in (Path(kind, name) for name in problems or [""]):
                if (ROOT / folder).exists():
                    shutil.copytree(ROOT / folder, self.root / folder, ignore=begun)

    def start(self, *arguments, env=None, prefix=(), **settings):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(
            [*prefix, *JUDGE, *map(str, arguments)],
            env=os.environ | self.environment | (env or {}),
            **{"cwd": self.root, "encoding": "utf-8", **pipes, **settings},
        )

    def judge(self, *arguments, stdin="", status=None, fresh=False, env=None, **settings):
        """Runs the judge to its end. `fresh` starts a new Python, for tests of start-up."""
        server, environment = next(self._servers), os.environ | self.environment | (env or {})
        if fresh or settings.keys() - {"cwd"} or not server.suits(environment):
            with self.start(*arguments, env=env, **settings) as process:
                try:
                    stdout, stderr = process.communicate(stdin, timeout=TIMEOUT)
                finally:
                    process.kill()
            code = process.returncode
        else:
            cwd, texts = settings.get("cwd", self.root), {k: str(v) for k, v in environment.items()}
            code, stdout, stderr = server.run([*map(str, arguments)], cwd, texts, stdin)
        assert "Traceback" not in (stderr or ""), stderr
        assert status in (None, code), f"{stdout}\n{stderr}"
        return subprocess.CompletedProcess(arguments, code, stdout, stderr)

    def json(self, *arguments, **settings):
        done = self.judge(*arguments, "--format", "json", **settings)
        assert done.stdout, done.stderr
        return json.loads(done.stdout)

    def results(self, *arguments, **settings):
        return self.json("run", *arguments, **settings)["results"]

    def submit(self, name, text, *arguments, problem="sum", **settings):
        need_language_of(name)
        self.write(name, text)
        [result] = self.results(name, "-p", problem, *arguments, **settings)
        return result

    def refusal(self, *arguments, **settings):
        return self.judge(*arguments, status=2, **settings).stderr


def verdicts(result):
    return {case["name"]: case["verdict"] for case in result["cases"]}


def program(extension, body, before=""):
    """A whole program around the statements of its main function."""
    return {
        "py": f"import os, sys, time\n{before}\n{body}\n",
        "js": f"const fs = require('fs');\n{before}\n{body}\n",
        "c": "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n"
        f"{before}\nint main(void) {{\n{body}\n}}\n",
        "cpp": "#include <cstdio>\n#include <cstdlib>\n#include <unistd.h>\n"
        f"{before}\nint main() {{\n{body}\n}}\n",
        "java": f"public class Main {{ {before}\n"
        f"public static void main(String[] args) throws Exception {{\n{body}\n}} }}\n",
    }[extension]


def need_bubblewrap():
    need("bwrap")
    if subprocess.run(["bwrap", "--ro-bind", "/", "/", "true"], capture_output=True).returncode:
        pytest.skip("bubblewrap may not run here")


def with_mounts(*mounts):
    """A prefix that runs the judge with a few file systems of the test's own."""
    need_bubblewrap()
    return ["bwrap", "--dev-bind", "/", "/", *map(str, mounts)]
