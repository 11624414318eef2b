"""The files that a build read from outside its own folder, as its compiler lists them."""

import os
import re
from collections.abc import Iterable

from judge.execution.environment import search_paths
from judge.workspace.files.changes import stamp_of

_GCC_OR_CLANG = r"(.*-)?(gcc|g\+\+|cc|c\+\+|clang|clang\+\+)(-[\d.]+)?"


def listing_flags(compiler: str) -> tuple[str, ...]:
    """Return the flags that make GCC or clang print its inputs as a Make rule."""
    return ("-MD", "-MF", "-") if re.fullmatch(_GCC_OR_CLANG, os.path.basename(compiler)) else ()


def include_folders() -> list[str]:
    return [each for name, path in search_paths().items() if name != "PYTHONPATH" for each in path]


def stamps_of(rules: Iterable[bytes], started_ns: int, build_folder: str) -> dict[str, str]:
    """Return the stamps of the files that these Make rules name."""
    words = re.findall(r"(?:\\ |\S)+", os.fsdecode(b"\n".join(rules)))
    paths = [re.sub(r"\\([ #])|\$(\$)", r"\1\2", word) for word in words if word[-1] != ":"]
    outside = [path for path in paths if os.path.isabs(path) and not path.startswith(build_folder)]
    stamps = {path: stamp_of(path) for path in outside}
    # A file that was saved during the build may have been read before that.
    saved = [path for path in outside if stamps[path] and os.stat(path).st_ctime_ns > started_ns]
    # A new file in one of the include folders could hide a header that was read.
    folders = {folder: stamp_of(folder) for folder in include_folders() if outside}
    return stamps | dict.fromkeys(saved, "changed") | folders


def are_unchanged(stamps: dict[str, str]) -> bool:
    """Say whether every file still has the stamp that `stamps_of` recorded."""
    return all(stamp_of(path) == stamp for path, stamp in stamps.items())
