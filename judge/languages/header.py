"""The precompiled `bits/stdc++.h` and `testlib.h`, which make a C++ build much quicker.

Making one takes longer than a build, so that is left to a process of its own, started as the judge
ends. Run as a program, this module is that process: `header.py FOLDER NAME COMPILER FLAG…`.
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
TESTLIB = "testlib.h"
# Anything before the include, a macro or a pragma, could change what the header means.
_BLANK = r"\s|//[^\n]*\n|/\*(?:[^*]|\*(?!/))*\*/"
_BEGINS_WITH_IT = rf"(?:{_BLANK})*#[ \t]*include[ \t]*[<\"]bits/stdc\+\+\.h[>\"]"
_BEGINS_WITH_TESTLIB = rf"(?:{_BLANK}|#include *<[\w./+]+>)*#[ \t]*include[ \t]*[<\"]testlib\.h"
_USES_WORTH_WAITING = 4
_MAKING_SECONDS = 120
_RETRY_SECONDS = 24 * 3600


def is_wanted_by(text: str) -> bool:
    """Say whether a source begins by including the header."""
    return _HEADER in text and re.match(_BEGINS_WITH_IT, text[:20_000]) is not None


def wants_testlib(text: str) -> bool:
    """Say whether a source includes testlib.h after nothing but standard headers."""
    return TESTLIB in text and re.match(_BEGINS_WITH_TESTLIB, text[:20_000]) is not None


def compiling_flags(argv: Sequence[str]) -> tuple[str, ...]:
    """Return the compiler, with those of a build's flags that affect a header."""
    return (argv[0], *(word for word in argv[1:] if re.match(r"-(O|D|U|f|m|g|std=|W[^l])", word)))


class Header:
    """The precompiled header for one compiler and set of flags, kept in a folder."""

    def __init__(
        self, folder: str, command: Sequence[str], name: str = _HEADER, text: bytes = b""
    ) -> None:
        """`text` is the content of a header that is not the compiler's own."""
        self.folder, self._command, self._name, self._text = folder, command, name, text
        self._uses = 0

    @property
    def flags(self) -> tuple[str, str]:
        """The flags that make a build use the precompiled header."""
        if self._name == _HEADER:
            return "-I", self.folder
        # The copy beside the source would be found ahead of any folder. Its guard now skips it.
        return "-include", f"{self.folder}/{self._name}"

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
        argv = [sys.executable, "-I", "-S", __file__, self.folder, self._name, *self._command]
        null = subprocess.DEVNULL
        with contextlib.suppress(OSError):
            self._write_header()
            subprocess.Popen(argv, stdin=null, stdout=null, stderr=null, start_new_session=True)

    def make(self) -> None:
        self._write_header()
        with open(f"{self.folder}/lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if not self.is_ready:
                self._compile()

    def _write_header(self) -> None:
        """Write the plain header, which is read where the compiled one cannot be used."""
        path = Path(self.folder, self._name)
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            unfinished = path.with_suffix(f".{os.getpid()}")
            unfinished.write_bytes(self._text or f"#include_next <{self._name}>\n".encode())
            unfinished.replace(path)

    def _failed_lately(self) -> bool:
        try:
            return time.time() - os.path.getmtime(f"{self.folder}/failed") < _RETRY_SECONDS
        except OSError:
            return False

    def _compile(self) -> None:
        included = f"<{_HEADER}>" if self._name == _HEADER else f'"{self._name}"'
        Path(self.folder, "all.h").write_text(f"#include {included}\n")
        Path(self.folder, f"{self._name}.gch").unlink(missing_ok=True)  # It may be damaged.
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
            if getattr(error, "returncode", 1) > 0:  # A signal, as from Ctrl-C, is no failure.
                Path(self.folder, "failed").write_text("")
            return
        os.replace(f"{self.folder}/unfinished", f"{self.folder}/{self._name}.gch")
        Path(self.folder, "stamp").write_text(self._stamp())

    def _stamp(self) -> str:
        status = os.stat(f"{self.folder}/{self._name}.gch")
        return f"{status.st_size} {status.st_mtime_ns}"


if __name__ == "__main__":
    os.chdir("/")
    os.nice(10)
    Header(sys.argv[1], sys.argv[3:], sys.argv[2]).make()
