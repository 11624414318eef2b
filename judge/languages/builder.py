"""Builds sources into programs, through the cache."""

import functools
import os
import threading

from msgspec.structs import replace

from judge import __version__
from judge.execution.command import Sandbox
from judge.execution.worker import TOOL_CACHE, Worker
from judge.languages.calls import Plan, plan_build
from judge.languages.dependencies import are_unchanged, include_folders
from judge.languages.header import TESTLIB, Header, compiling_flags, wants_testlib
from judge.languages.program import Build, Program
from judge.languages.registry import Language, LanguageRegistry, example_of, fill
from judge.languages.toolchain import Toolchain, find_toolchain, with_toolchain
from judge.languages.variants import is_for_testlib
from judge.model.errors import CompileError, MissingLanguage
from judge.model.problem import MB, Function, Source
from judge.workspace.files.cache import Cache, key_of
from judge.workspace.files.changes import stamp_of

# One initialised global array can make a program this large, and keeping it takes a second copy.
_MOST_KEPT_BYTES = 64 * MB


class Builder:
    """Turns sources into programs. Threads may share it: each source is built only once."""

    def __init__(self, registry: LanguageRegistry, cache: Cache) -> None:
        self.registry, self.cache = registry, cache
        self._toolchains: dict[str, Toolchain] = {}
        self._locks: dict[str, threading.Lock] = {}
        self._headers: dict[str, Header] = {}

    def toolchain(self, language: Language) -> Toolchain:
        with self._lock_for(language.id):
            if language.id not in self._toolchains:
                self._toolchains[language.id] = find_toolchain(language, self.cache)
            return self._toolchains[language.id]

    def build(
        self,
        worker: Worker,
        source: Source,
        function: Function | None = None,
        seeded: bool = False,
        sandbox: Sandbox | None = None,
        variant: Language | None = None,
    ) -> Program:
        """Return the program for a source. Raises CompileError or MissingLanguage.

        With `function`, a driver calls that function. `seeded` makes a generator repeatable.
        A `variant` replaces the source's own language.
        """
        language = variant or self.registry.language_of(source)
        try:
            toolchain = self.toolchain(language)
        except MissingLanguage:
            # Installing the compiler would not help a file that has no entry point.
            plan_build(source, language, function, seeded)
            raise
        confined = sandbox and with_toolchain(sandbox, language, toolchain)
        places = {"home": os.path.expanduser("~"), "cache": self._tool_cache(worker, sandbox)}
        environment = {name: fill(value, places) for name, value in language.environment.items()}
        # An unconfined build could hold files that a confined one must not see.
        how = language, toolchain, function, seeded, bool(sandbox), include_folders()
        key = key_of(_drivers_stamp(), _contents(source), how)
        with self._lock_for(key):
            build = self.cache.get(key, Build)
            if build is None or not are_unchanged(build.inputs):
                from judge.languages.compilation import Compilation

                plan = plan_build(source, language, function, seeded)
                values = toolchain.paths | places
                language_built = plan.language or language
                header = self._header(source, language_built, toolchain, plan)
                job = Compilation(
                    worker, source, language_built, plan, values, environment, header, confined
                )
                driver = self.build(worker, plan.prebuilt).build if plan.prebuilt else None
                try:
                    build = job.run(key, driver.bundle.files if driver else {})
                except CompileError:
                    if sandbox and not variant and source.text != language.example:
                        self._check_confined(worker, language, sandbox)
                    raise
                if sum(map(len, build.bundle.files.values())) <= _MOST_KEPT_BYTES:
                    self.cache.put(key, build)
        return Program(source, language, toolchain.label, build, environment, confined)

    def queue_header_for(self, source: Source, language: Language) -> None:
        """Queue the header that this source includes for `make_missing_headers` to precompile."""
        self._header(
            source, language, self.toolchain(language), plan_build(source, language, None, False)
        )

    def add_host(self, worker: Worker, program: Program) -> Program:
        """Add the host that lets a search keep the program resident, if its language has one."""
        from judge.languages.residents import host_for

        if program.sandbox and not program.sandbox.is_for_library:  # It is wiped after every run.
            return program
        try:
            host = host_for(
                program.language, program.build, lambda s: self.build(worker, s).build.bundle
            )
        except CompileError:
            return program
        return replace(program, host=host)

    def make_missing_headers(self) -> None:
        """Start precompiling headers in the background. Call it when nothing is being timed."""
        while self._headers:
            _, header = self._headers.popitem()
            if not header.is_ready:
                header.make_in_background()

    def _check_confined(self, worker: Worker, language: Language, sandbox: Sandbox) -> None:
        """Raise MissingLanguage if the compiler fails in the sandbox, so that it is not a CE."""
        try:
            if language.example:
                self.build(worker, example_of(language), sandbox=sandbox)
        except CompileError as error:
            cause = str(error).partition("\n")[0]
            raise MissingLanguage(
                f"{language.name} does not work in the sandbox ({cause}); "
                "name the folders that it needs in JUDGE_SANDBOX_PATHS"
            ) from None

    def _tool_cache(self, worker: Worker, sandbox: Sandbox | None) -> str:
        """Return a folder that the compiler can write to. Go refuses to build without one."""
        if sandbox or self.cache.trouble or not os.access(self.cache.folder, os.W_OK):
            return worker.seen_from(sandbox, worker.path(TOOL_CACHE))
        return str(self.cache.folder)

    def _header(
        self, source: Source, language: Language, toolchain: Toolchain, plan: Plan
    ) -> Header | None:
        """Return the precompiled header that this build can use, if any."""
        uses_testlib = is_for_testlib(language) and wants_testlib(source.text)
        testlib = source.files.get(os.path.join(plan.folder, TESTLIB)) if uses_testlib else None
        is_wanted = language.build and (testlib or plan.wants_header)
        if not is_wanted or os.environ.get("JUDGE_NO_PCH"):
            return None
        command = compiling_flags([fill(word, toolchain.paths) for word in language.build])
        folder = str(self.cache.folder / "headers" / key_of(command, toolchain, testlib))
        header = Header(folder, command, TESTLIB, testlib) if testlib else Header(folder, command)
        header = self._headers.setdefault(folder, header)
        header.note_use()
        return header

    def _lock_for(self, key: str) -> threading.Lock:
        return self._locks.setdefault(key, threading.Lock())


def _contents(source: Source) -> object:
    """Return the parts of a source that go into its cache key: all but the main file's name."""
    others = sorted(item for item in source.files.items() if item[0] != source.main)
    place = os.path.dirname(source.main), os.path.splitext(source.main)[1]
    return source.files[source.main], place, others, source.neighbours


@functools.cache
def _drivers_stamp() -> str:
    """Return a key that changes with the judge's version and with any file of languages/."""
    tree = os.walk(os.path.dirname(__file__))
    files = sorted(f"{at}/{n}" for at, _, names in tree for n in names if not n.endswith(".pyc"))
    return key_of(__version__, list(map(stamp_of, files)))
