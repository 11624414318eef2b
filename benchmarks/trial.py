"""One page imported into a workspace of its own, with other people's code in a sandbox."""

import functools
import json
import shutil
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from benchmarks import stage
from benchmarks.corpora import Page

PROBLEM = "page"
_MOST_SECONDS = 300
_COMPILER = ("g++", "-std=c++20", "-w")


class Trial:
    def __init__(self, page: Page, scratch: Path) -> None:
        self.page, self._scratch = page, scratch
        self.folder = Path(tempfile.mkdtemp(dir=scratch))
        self.solution = Path(
            shutil.copy(page.solution, self.folder / f"mine{page.solution.suffix}")
        )
        started = time.perf_counter()
        imported = self.confined(stage.JUDGE, "-C", ".", "import", "--id", PROBLEM, page.statement)
        self.import_seconds = time.perf_counter() - started
        self.is_imported = imported.returncode == 0
        self.is_refused = imported.returncode == 2 and b"Traceback" not in imported.stderr

    def judge(self, command: str, solution: Path, *options: str | Path) -> dict[str, Any]:
        """Return a command's JSON report, which is empty if the command ended with an error."""
        argv = stage.JUDGE, command, solution, "-p", PROBLEM, "--quick", "--format", "json"
        report: dict[str, Any] = json.loads(self.confined(*argv, *options).stdout or "{}")
        return report

    def verdict_on_samples(self, solution: Path) -> str:
        results = self.judge("run", solution, "--fail-fast", "--time-limit", "3").get("results")
        return str(results[0]["verdict"]) if results else "JE"

    def is_valid(self, data: bytes) -> bool:
        """Whether the page's real validator accepts an input."""
        return self.confined(self._validator, given=data).returncode == 0

    @functools.cached_property
    def _validator(self) -> Path:
        source, tools = self.page.validator, self._scratch / "validators"
        assert source
        header, program = tools / "testlib.h", tools / str(self.page.number)
        if not header.exists():
            stage.write(header, (source.parents[3] / "third_party/testlib/testlib.h").read_text())
            self.confined(*_COMPILER, header).check_returncode()
        if not program.exists():
            self.confined(*_COMPILER, "-I", tools, source, "-o", program).check_returncode()
        return program

    def confined(self, *argv: str | Path, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
        return confined(self._scratch, self.folder, *argv, given=given)


class LibraryTrial:
    """A workspace that has only libraries, and a file in it under the name that its author gave."""

    def __init__(self, libraries: Sequence[Path], name: str, code: bytes, scratch: Path) -> None:
        self._scratch, self._folder, self._name = scratch, Path(tempfile.mkdtemp(dir=scratch)), name
        places = json.dumps({"format": 1, "checkout": list(map(str, libraries))})
        stage.write(self._folder / "judge-library.yaml", places)
        stage.write(self._folder / name, "").write_bytes(code)

    def stress(self, *options: str) -> dict[str, Any]:
        """Return the JSON report, or the `error` that the command ended with."""
        argv = stage.JUDGE, "stress", self._name, "--quick", "--seed", "1", "--format", "json"
        done = confined(self._scratch, self._folder, *argv, *options)
        report: dict[str, Any] = json.loads(done.stdout or "{}")
        return report or {"error": done.stderr.decode()}


def confined(
    scratch: Path, folder: Path, *argv: str | Path, given: bytes = b""
) -> subprocess.CompletedProcess[bytes]:
    """Run a command in `folder` with no network, and nothing to write to but the scratch folder."""
    mounts = "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"
    sandbox = "bwrap", *mounts, "--bind", scratch, scratch, "--unshare-all", "--die-with-parent"
    return subprocess.run(
        [*sandbox, *argv], cwd=folder, input=given, capture_output=True, timeout=_MOST_SECONDS
    )
