"""The build step of Python: checks a script's syntax and saves its code for warm starts."""

import marshal
import os
import sys


def save_code(path: str) -> None:
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    with open(path + ".code", "wb") as compiled:
        marshal.dump(code, compiled)


if __name__ == "__main__":
    try:
        for script in dict.fromkeys([*sys.argv[1:], *filter(os.path.exists, ["judge_site.py"])]):
            save_code(script)
    except (SyntaxError, ValueError, MemoryError, RecursionError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)
