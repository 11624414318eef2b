"""Turns what the sanitizers print into one sentence and the user's line."""

import re
from collections.abc import Iterator

from judge.model.result import Finding

_REPORT = re.compile(r"^.*: runtime error: (.*)|^==\d+==\s?ERROR: AddressSanitizer: (.*)", re.M)
_UNDEFINED = (
    (r"(signed integer overflow: .*) cannot be represented in type '(.*?)'.*",
     r"\1 does not fit in \2"),
    (r"index (\S+) out of bounds for type '(.*?)'.*", r"index \1 is out of bounds for \2"),
    (r"execution reached the end of a value-returning.*", "the function ends without a `return`"),
    (r"(?:load of|store to) address \S+ with insufficient space.*",
     "an access goes past the end of an array"),
    (r".*null pointer.*", "a null pointer or an empty container is used as if it held something"),
    (r"division by zero", "an integer is divided by zero"),
    (r"load of value \S+ which is not a valid value for type '(.*?)'.*",
     r"a \1 is read that was never set"),
    (r"0x[0-9a-f]+", "an address"),
)  # fmt: skip
_ADDRESS = {
    "heap-buffer-overflow": "outside a vector or other allocated memory",
    "stack-buffer-overflow": "outside a local array",
    "stack-buffer-underflow": "before the start of a local array",
    "dynamic-stack-buffer-overflow": "outside a local array",
    "global-buffer-overflow": "outside a global array",
    "container-overflow": "past the end of a container",
    "heap-use-after-free": "memory that was freed, as after a vector grows or an element is erased",
    "stack-use-after-scope": "a local variable whose scope has ended",
    "stack-use-after-return": "a local variable of a function that has returned",
}
_OTHER = {
    "SEGV": "a bad address is used, as by an index far out of range or a null pointer",
    "FPE": "an integer is divided by zero",
    "stack-overflow": "the stack overflows: a recursion is too deep, or a local array too large",
    "attempting": "memory is freed twice, or was never allocated",
    "negative-size-param": "a negative size is used, as when erasing past the end",
}
_ASSERTIONS = (
    (r"Assertion '[^']*(?:empty\(\)|_M_start|c_size)[^']*' failed",
     "an element is taken from an empty container"),
    (r"Assertion '[^']*size\(\)[^']*' failed|index out of bounds",
     "an index is out of range for its container"),
    (r"instance of '(\S+)'\n\s*what\(\):\s*(.*)", "{} is thrown: {}"),
    (r"instance of '(\S+)'", "{} is thrown"),
    (r"Assertion [`'](.*)' failed", "the assertion `{}` fails"),
)  # fmt: skip
STACK_OVERFLOW = _OTHER["stack-overflow"]


def findings_in(errors: str, source_name: str) -> Iterator[Finding]:
    """Yield a finding for each report that leads to a line of the file `source_name`."""
    place = re.compile(rf"(?:^|[ /(]){re.escape(source_name)}:(\d+)", re.M)
    reports = list(_REPORT.finditer(errors))
    for report, after in zip(reports, [*reports[1:], None], strict=False):
        text = errors[report.start() : after.start() if after else None]
        # What follows the first stack is about where the memory came from.
        line = place.search(re.split(r"\n\s*\n", text)[0])
        before = errors[max(0, report.start() - 2000) : report.start()]
        message = _undefined(report[1]) if report[1] else _address(report[2], text, before)
        if line and message:
            yield Finding("sanitizer", int(line[1]), message[:200])


def _undefined(said: str) -> str:
    for pattern, plainly in _UNDEFINED:
        said = re.sub(pattern, plainly, said)
    return said


def _address(said: str, report: str, before: str) -> str:
    kind = said.split()[0].rstrip(":")
    if kind in _ADDRESS:
        name = re.search(r"global variable '(\w+)'|'(\w+)'.* <== Memory access", report)
        verb = "writes" if "\nWRITE of size" in report else "reads"
        named = f" (next to `{name[1] or name[2]}`)" if name else ""
        return f"this {verb} {_ADDRESS[kind]}{named}"
    for pattern, plainly in _ASSERTIONS if kind in ("ABRT", "ILL", "TRAP") else ():
        if found := re.search(pattern, before):
            return plainly.format(*found.groups())
    return _OTHER.get(kind, "")
