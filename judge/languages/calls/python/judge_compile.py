"""The build step of Python: checks a script's syntax and saves its code for warm starts."""

import marshal
import os
import sys


def save_code(path: str) -> None:
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    with open(path + ".code", "wb") as compiled:
        marshal.dump(code, compiled)


def save_package(folder: str) -> None:
    """Compile a package to .pyc files that stay valid when it is copied and its times change."""
    import compileall
    from py_compile import PycInvalidationMode

    compileall.compile_dir(folder, quiet=2, invalidation_mode=PycInvalidationMode.UNCHECKED_HASH)


if __name__ == "__main__":
    try:
        for script in dict.fromkeys([*sys.argv[1:], *filter(os.path.exists, ["judge_site.py"])]):
            save_code(script)
        if os.path.isdir("sortedcontainers"):
            save_package("sortedcontainers")
    except (SyntaxError, ValueError, MemoryError, RecursionError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)
