"""Calls FUNCTION of FILE with the JSON lines of stdin, and writes the result to descriptor 3."""

import json
import marshal
import os
import sys

RESULT_STREAM = 3


def as_json(value: object) -> object:
    if hasattr(value, "tolist"):  # NumPy
        return value.tolist()
    sys.exit(f"TypeError: the function returned a {type(value).__name__}, which the site refuses")


class AnyDigits:
    """Lifts the limit on an integer's digits, and then gives the solution's own limit back."""

    def __enter__(self) -> None:
        self.limit = getattr(sys, "get_int_max_str_digits", int)()  # Old Pythons have none.
        if self.limit:
            sys.set_int_max_str_digits(0)

    def __exit__(self, *_: object) -> None:
        if self.limit:
            sys.set_int_max_str_digits(self.limit)


def main() -> None:
    file_name, function_name = sys.argv[1:3]
    del sys.argv[1:]
    # Read without moving the position, since the file's top level may read stdin too.
    lines = os.pread(0, os.fstat(0).st_size, 0).split(b"\n")
    with AnyDigits():
        arguments = [json.loads(line) for line in lines if line.strip()]
    del lines

    module = sys.modules["submission"] = type(sys)("submission")
    module.__file__ = os.path.join(os.path.dirname(__file__), file_name)
    with open(module.__file__ + ".code", "rb") as compiled:
        code = marshal.loads(compiled.read())
    try:
        exec(code, vars(module))
        result = getattr(module, function_name)(*arguments)
    except Exception as error:
        users_frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(users_frames), users_frames)
        sys.exit(1)
    with open(RESULT_STREAM, "wb") as stream, AnyDigits():
        text = json.dumps(result, ensure_ascii=False, default=as_json)
        stream.write(text.encode(errors="backslashreplace") + b"\n")


if __name__ == "__main__":
    main()
