"""A problem, its cases and its programs, as plain values."""

from msgspec import Struct

MB = 1 << 20
NODES = ("ListNode", "TreeNode")
DIFFICULTIES = ("easy", "medium", "hard")
# The first line of a reference that `judge describe --from` wrote.
REPLY_MARK = "# From a chat assistant's reply, so it may be wrong. Delete this line to trust it."


class Limits(Struct, frozen=True):
    """What one run may use."""

    time: float = 2.0  # CPU seconds
    memory: int = 512  # resident MB, and the stack's limit
    output: float = 64  # MB for each stream
    is_assumed: bool = False  # The problem's source states no time limit.

    @property
    def time_label(self) -> str:
        return f"{self.time:g} s (assumed)" if self.is_assumed else f"{self.time:g} s"


UNKNOWN_TIME = "unknown"  # how problem.yaml says that the time limit is to be assumed
# Generous, so that it fails no solution that the site accepts.
ASSUMED_LIMITS = Limits(time=10.0, is_assumed=True)


class ValueType(Struct, frozen=True):
    """The type of an argument or a result, which problem.yaml spells as `int[][]`."""

    # int, long, float, bool, string, char, ListNode (a list) or TreeNode (a list in level order)
    base: str
    depth: int = 0  # how many lists it lies in

    def __str__(self) -> str:
        return self.base + "[]" * self.depth


class Parameter(Struct, frozen=True):
    name: str
    type: ValueType


class Function(Struct, frozen=True):
    """The signature of a call-style problem."""

    name: str = "solution"  # of a method or a design's class, it may be empty: the driver finds it
    parameters: tuple[Parameter, ...] = ()
    returns: ValueType | None = None
    inferred: bool = False  # from a few examples, so an int may turn out to need 64 bits
    style: str = "function"  # or "method", of `class Solution`, or "design": a class and its calls
    # Or "argument", the first one afterwards, or "prefix": that, cut to the returned length.
    result: str = "returned"
    methods: tuple["Function", ...] = ()  # for a design's stub; its constructor has its own name
    arity: int | None = None  # how many arguments the cases have, where no parameter is declared
    declarations: tuple[tuple[str, str], ...] = ()  # each a driver, and the site's line for it

    def declaration(self, driver: str) -> str:
        """Return how the site declares it, such as `int add(int a, int b)`, or "" if unknown."""
        return dict(self.declarations).get(driver, "")


class Tolerance(Struct, frozen=True):
    """A number matches when it is within either bound."""

    absolute: float = 0.0
    relative: float = 0.0


SITE_TOLERANCE = Tolerance(1e-5, 1e-5)  # LeetCode's, for a result that is a float


class Comparison(Struct, frozen=True):
    """How an output is compared with the answer, when there is no checker."""

    mode: str = "lines"
    tolerance: Tolerance | None = None
    ignore_case: bool = False
    any_order: bool = False  # of a result's outer list
    any_inner_order: bool = False  # of the lists within it


class Source(Struct, frozen=True):
    """A program's text, with the local files that it includes or imports."""

    path: str  # as shown to the user
    main: str  # the key in `files` of the file that was named
    files: dict[str, bytes]  # UTF-8 with LF, by relative path
    language: str | None = None  # else the extension decides
    # Java files beside it that it may mean. They are compiled only if it fails to build alone.
    neighbours: dict[str, bytes] = {}
    encoding_note: str = ""  # if the main file is not UTF-8, how it was read
    author: str = ""  # of a stranger's program, which runs in the sandbox; empty for any other

    @property
    def text(self) -> str:
        return self.files[self.main].decode()

    @property
    def is_binary(self) -> bool:
        """Whether it is a compiled file. Every kind has a zero byte near its start."""
        return b"\0" in self.files[self.main][:64]

    @property
    def is_from_reply(self) -> bool:
        """Whether a chat assistant wrote it, and the user has not said that they trust it."""
        return REPLY_MARK in self.text


class Blob(Struct, frozen=True):
    """The bytes of an input or an answer: in memory if `data` is set, else in the file."""

    path: str = ""
    data: bytes | None = None


class Case(Struct, frozen=True):
    """An input, with its answer and a hint about what it catches."""

    name: str
    input: Blob
    answer: Blob | None = None
    hint: Blob | None = None
    fault: str = ""  # why its recipe could not make it; the input is then empty

    @property
    def is_sample(self) -> bool:
        return self.name.lower().startswith("sample")

    @property
    def is_added(self) -> bool:
        """Whether it is one of the user's own, from testcases/."""
        return self.name.startswith("added/")


class Recipe(Struct, frozen=True):
    """A large case, kept as its generator's arguments and the digests of what they make."""

    name: str
    path: str
    generator: str  # a file's name; empty for the problem's first generator
    arguments: tuple[str, ...]
    input_digest: str = ""  # SHA-256; empty until `judge generate --answers` has written it
    answer_digest: str = ""
    hint: Blob | None = None

    @property
    def has_digests(self) -> bool:
        return bool(self.input_digest and self.answer_digest)


class Lesson(Struct, frozen=True):
    """A problem's place in a course, and what it asks of the learner."""

    track: str | None = None  # None outside a course
    order: int | None = None  # within the track
    difficulty: str | None = None
    minutes: int | None = None
    complexity: str | None = None


class Group(Struct, frozen=True):
    """Some of a problem's cases, and the points for passing them."""

    name: str
    points: int
    cases: tuple[str, ...] = ()  # globs of their names; with none, all that no other group takes


class InputSpec(Struct, frozen=True):
    """The `input:` of problem.yaml as it is written. `inputs/notation/description.py` parses it."""

    layout: str
    rules: str = ""
    path: str = "problem.yaml"
    layout_line: int = 1  # where each of the two begins in that file
    rules_line: int = 1
    is_draft: bool = False  # inferred for this command only


class Problem(Struct, frozen=True):
    """A problem's rules and programs. Its cases are read separately."""

    id: str
    title: str
    aliases: tuple[str, ...] = ()
    source: str = ""
    tags: tuple[str, ...] = ()
    limits: Limits = Limits()
    allowance: str = "none"
    function: Function | None = None
    comparison: Comparison = Comparison()
    protocol: str = "testlib"
    trims_output: bool | None = None  # for the checker; None where problem.yaml does not say
    checker_args: tuple[str, ...] = ()
    validator_args: tuple[str, ...] = ()
    reference: Source | None = None
    contributed: tuple[Source, ...] = ()  # a library's solutions, the preferred first
    checker: Source | None = None
    interactor: Source | None = None
    explainer: Source | None = None
    validators: tuple[Source, ...] = ()
    generators: tuple[Source, ...] = ()
    input: InputSpec | None = None
    many_answers: bool = False  # more than one output is right, and no checker tells which
    lesson: Lesson = Lesson()
    groups: tuple[Group, ...] = ()

    @property
    def is_leetcode_style(self) -> bool:
        return self.function is not None and self.function.style != "function"

    @property
    def lacks_checker(self) -> bool:
        """Whether an output that differs from the answer may still be right."""
        return self.many_answers and not (self.checker or self.interactor)

    @property
    def has_library_answers(self) -> bool:
        """Whether the contributed solutions give the answers together, for want of a sure one."""
        return self.reference in self.contributed

    @property
    def site(self) -> str:
        """Where the problem is from: baekjoon, programmers, leetcode, other or unknown."""
        if "acmicpc.net" in self.source or "boj.kr" in self.source:
            return "baekjoon"
        if "programmers.co.kr" in self.source:
            return "programmers"
        if "://leetcode." in self.source:
            return "leetcode"
        if self.source or self.protocol == "kattis":
            return "other"
        return "baekjoon" if self.allowance.startswith("baekjoon") else "unknown"
