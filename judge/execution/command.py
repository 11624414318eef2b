"""The values that describe a run: the command, and its outcome."""

from enum import Enum

from msgspec import Struct

from judge.model.problem import Blob, Limits

# In an argument, stands for the folder that holds the command's files. No real argument has a NUL.
FOLDER = "\0"
INSIDE = "/judge"  # the path of the worker's folder inside a sandbox


class Bundle(Struct, frozen=True):
    """The files of a built program. Each worker runs from its own copy."""

    key: str
    files: dict[str, bytes]
    executables: tuple[str, ...] = ()


class Sandbox(Struct, frozen=True):
    """What a confined command sees, beyond the system's own programs and libraries."""

    hidden: tuple[str, ...] = ()  # folders that stay out of sight wherever they lie
    tools: tuple[str, ...] = ()  # programs, each shown with its installation
    folders: tuple[str, ...] = ()
    # A library's programs have no answers to keep from each other, so they may stay resident.
    is_for_library: bool = False


class Hosting(Struct, frozen=True):
    """How a command can run inside a resident process, as `execution/resident.py` describes."""

    argv: tuple[str, ...]  # that starts the process
    script_at: int  # as in a Command
    bundle: Bundle
    arguments: tuple[str, ...]  # of this one run
    environment: dict[str, str]  # a command with any other needs a process of its own
    reuses_process: bool  # else the resident starts a new one for each run


class Command(Struct, frozen=True):
    """A program to run, with its limits and environment."""

    argv: tuple[str, ...]
    limits: Limits
    bundle: Bundle | None = None
    environment: dict[str, str] = {}
    script_at: int = 0  # for a warm Python start, the index of the script in argv
    modules: tuple[str, ...] = ()  # what that script imports
    memory_slack: int = 0  # MB that a runtime may hold beyond the limit
    idle_seconds: float | None = None  # else half a second more than the time limit
    grace_seconds: float = 0  # It is a TLE past the limit, but is stopped only this much later.
    has_result_stream: bool = False  # the output is descriptor 3; stdout joins stderr
    may_close_output: bool = False  # closing stdout gives its reader EOF, as the launcher drops it
    sandbox: Sandbox | None = None
    hosting: Hosting | None = None


class Exceeded(Enum):
    """The limit that a run passed, or another reason why it was stopped."""

    TIME = "time"
    IDLE = "idle"
    MEMORY = "memory"
    OUTPUT = "output"
    PROCESSES = "processes"
    SCRATCH = "scratch"
    CANCELLED = "cancelled"  # stopped by the judge, which no longer needed its result


class Outcome(Struct, frozen=True):
    """How a run ended. Its two files last until the worker's next run of the same name."""

    exit_code: int  # negative for a signal
    cpu_seconds: float
    wall_seconds: float
    idle_seconds: float
    memory_mb: float
    exceeded: Exceeded | None
    output: str
    errors: str
    folder: str  # where the program's files were, as its messages name it
    data: bytes | None = None  # the output, if it has been read already

    @property
    def printed(self) -> Blob:
        return Blob(self.output) if self.data is None else Blob(data=self.data)

    @property
    def succeeded(self) -> bool:
        return self.exit_code == 0 and self.exceeded is None


class Cancelled(Exception):
    """The run's result is no longer wanted."""
