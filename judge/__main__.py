"""Starts the judge, as `judge` or as `python -m judge`."""

import os
import sys


def main() -> None:
    # A solution's folder or library may hold a select.py or a queue.py, which must not replace
    # ours. `-m` puts the current folder first, and PYTHONPATH comes next.
    if sys.path[0] in ("", os.getcwd()):
        del sys.path[0]
    entries = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    users = {os.path.abspath(entry) for entry in entries}
    standard = os.path.dirname(os.__file__)
    sys.path.sort(key=lambda folder: folder in users and folder != standard)
    try:
        _import_msgspec()
        from judge.cli import main as cli
    except KeyboardInterrupt:  # Later, `cli.main` handles it.
        sys.exit(130)
    cli.main()


def _import_msgspec() -> None:
    """Import msgspec without typing_extensions, which is slow to load and optional there."""
    if "typing_extensions" not in sys.modules:
        sys.modules["typing_extensions"] = None  # type: ignore[assignment]
        __import__("msgspec")
        del sys.modules["typing_extensions"]


if __name__ == "__main__":
    main()
