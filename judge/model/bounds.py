"""The stated limits on what the judge reads. docs/reference.md lists them for users."""

import os

from judge.model.errors import BadFile
from judge.model.problem import MB

SPEC_BYTES = 1 * MB
SOURCE_BYTES = 4 * MB
REPLY_BYTES = 1 * MB
COMPANION_FILES = 200
CASE_BYTES = 256 * MB
CALL_CASE_BYTES = 64 * MB
DESCRIBED_CASE_BYTES = 64 * MB
CASES = 50_000
INTEGER_DIGITS = 500_000  # Reading and printing one take quadratic time.
NESTING = 64
YAML_VALUES = 100_000
IMPORT_ENTRIES = 200_000
IMPORT_BYTES = 2048 * MB
TOO_MANY_ENTRIES = f"holds more than the limit of {IMPORT_ENTRIES:,} files and folders"
TOO_DEEP = f"nesting is deeper than the limit of {NESTING} levels"


def check_size(path: str | os.PathLike[str], size: int, limit: int, kind: str) -> None:
    if size > limit:
        raise BadFile(path, f"is larger than the limit of {limit // MB} MB for {kind}")
