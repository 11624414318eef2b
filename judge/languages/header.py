"""The precompiled `bits/stdc++.h`, which makes a C++ build about four times quicker.

Making it takes longer than a build, so that is left to a process of its own, started as the judge
ends. Run as a program, this module is that process: `header.py FOLDER COMPILER FLAG…`.
"""

import contextlib
import fcntl
import os
import re
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

_HEADER = "bits/stdc++.h"
_COMPILED = f"{_HEADER}.gch"
# Anything before the include, a macro or a pragma, could change what the header means.
_BEGINS_WITH_IT = (
    r"(?:\s|//[^\n]*\n|/\*(?:[^*]|\*(?!/))*\*/)*#[ \t]*include[ \t]*[<\"]bits/stdc\+\+\.h[>\"]"
)
_USES_WORTH_WAITING = 4
_MAKING_SECONDS = 120
_RETRY_SECONDS = 24 * 3600


def is_wanted_by(text: str) -> bool:
    """Say whether a source begins by including the header."""
    return _HEADER in text and re.match(_BEGINS_WITH_IT, text[:20_000]) is not None


def compiling_flags(argv: Sequence[str]) -> tuple[str, ...]:
    """Return the compiler, with those of a build's flags that affect a header."""
    return (argv[0], *(word for word in argv[1:] if re.match(r"-(O|D|U|f|m|g|std=|W[^l])", word)))


class Header:
    """The precompiled header for one compiler and set of flags, kept in a folder."""

    def __init__(self, folder: str, command: Sequence[str]) -> None:
        self.folder, self._command = folder, command
        self._uses = 0

    @property
    def is_ready(self) -> bool:
        """Whether the compiled file still has the size and time that it was made with."""
        try:
            return Path(self.folder, "stamp").read_text() == self._stamp()
        except (OSError, ValueError):
            return False

    def discard(self) -> None:
        with contextlib.suppress(OSError):
            os.unlink(f"{self.folder}/stamp")

    def note_use(self) -> None:
        """Count a build that wants the header. After a few, making it right away saves time."""
        self._uses += 1
        if self._uses == _USES_WORTH_WAITING and not self._failed_lately():
            with contextlib.suppress(OSError):
                self.make()

    def make_in_background(self) -> None:
        if self._failed_lately():
            return
        argv = [sys.executable, "-I", "-S", __file__, self.folder, *self._command]
        null = subprocess.DEVNULL
        with contextlib.suppress(OSError):
            subprocess.Popen(argv, stdin=null, stdout=null, stderr=null, start_new_session=True)

    def make(self) -> None:
        os.makedirs(f"{self.folder}/bits", exist_ok=True)
        with open(f"{self.folder}/lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if not self.is_ready:
                self._compile()

    def _failed_lately(self) -> bool:
        try:
            return time.time() - os.path.getmtime(f"{self.folder}/failed") < _RETRY_SECONDS
        except OSError:
            return False

    def _compile(self) -> None:
        Path(self.folder, "all.h").write_text(f"#include <{_HEADER}>\n")
        # Read where the compiled one cannot be, as by a second include.
        Path(self.folder, _HEADER).write_text(f"#include_next <{_HEADER}>\n")
        try:
            subprocess.run(
                [*self._command, "-x", "c++-header", "all.h", "-o", "unfinished"],
                cwd=self.folder,
                env={"PATH": os.environ.get("PATH", os.defpath), "TMPDIR": self.folder},
                capture_output=True,
                timeout=_MAKING_SECONDS,
                check=True,
            )
        except subprocess.SubprocessError as error:
            if getattr(error, "returncode", 1) > 0:  # and so not Ctrl-C
                Path(self.folder, "failed").write_text("")
            return
        os.replace(f"{self.folder}/unfinished", f"{self.folder}/{_COMPILED}")
        Path(self.folder, "stamp").write_text(self._stamp())

    def _stamp(self) -> str:
        status = os.stat(f"{self.folder}/{_COMPILED}")
        return f"{status.st_size} {status.st_mtime_ns}"


if __name__ == "__main__":
    os.chdir("/")
    os.nice(10)
    Header(sys.argv[1], sys.argv[2:]).make()
