"""The errors that a user can fix. `cli.main` prints these as one sentence."""


class JudgeError(Exception):
    """The base of every error that is reported without a traceback."""


class BadFile(JudgeError):
    """A file cannot be used as it stands."""

    def __init__(self, path: object, cause: str, line: int | None = None) -> None:
        super().__init__(path, cause, line)
        self.path, self.cause, self.line = path, cause, line

    def __str__(self) -> str:
        place = f"{self.path}:{self.line}" if self.line else self.path
        return f"{place}: {self.cause}"


class MissingLanguage(JudgeError):
    """This machine cannot build or run a language."""


class CompileError(JudgeError):
    """A source does not build. The text is the compiler's."""


class ProblemFault(JudgeError):
    """A helper program failed or a case is broken, so the solution must not be blamed."""


class InvalidInput(ProblemFault):
    """A validator refused an input."""


class ReferenceFailed(ProblemFault):
    """The reference gave no answer to one input."""

    def __init__(self, message: str, cause: str = "", is_too_slow: bool = False) -> None:
        super().__init__(message)
        self.cause = cause  # the message, without the reference's name
        self.is_too_slow = is_too_slow  # or needed too much memory or stack


class Disputed(ReferenceFailed):
    """A library's authors do not agree on an input, so it probably breaks a promise."""


class Unjudgeable(ProblemFault):
    """A solution ran on an input, but only the site could say whether it is right."""


class MachineFault(JudgeError):
    """The machine could not run a program: a dead launcher, a full disk."""


class NoSandbox(MachineFault):
    """This machine cannot confine a program."""


class StarvedRuntime(MachineFault, MissingLanguage):
    """A language is installed, but the machine's limits keep it from starting."""
