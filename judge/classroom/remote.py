"""What runs on a cluster's worker, which shares no files with the client."""

import threading
import weakref
from pathlib import Path

from distributed import get_worker
from msgspec import Struct

from judge import __version__
from judge.classroom.job import judge_submission, unjudged, unpack_cases
from judge.judging.options import Options
from judge.judging.problem_judge import ProblemJudge
from judge.judging.result_cache import ProblemData
from judge.judging.runtime import Runtime
from judge.languages.registry import LanguageRegistry
from judge.languages.toolchain import find_toolchain
from judge.model.errors import JudgeError, MissingLanguage
from judge.model.problem import Source
from judge.model.result import Verdict
from judge.model.scoreboard import Judged
from judge.workspace.files.cache import Cache, default_folder


class Capabilities(Struct, frozen=True):
    """What one worker can judge."""

    obstacle: str  # why the worker can judge nothing, if so
    has: dict[str, str] = {}  # by language, a label such as "Python 3.11"
    lacks: dict[str, str] = {}  # by language, why


def probe(
    version: str, registry: LanguageRegistry, languages: list[str], is_confined: bool
) -> Capabilities:
    """Check this worker's version, sandbox and compilers against what the client needs."""
    if version != __version__:
        return Capabilities(f"it has practice-judge {__version__}, not {version}")
    try:
        Runtime(registry, 1, [] if is_confined else None).pool.close()
    except JudgeError as error:
        return Capabilities(str(error))
    has, lacks = {}, {}
    for language in languages:
        try:
            has[language] = find_toolchain(registry.named(language), Cache(default_folder())).label
        except MissingLanguage as error:
            lacks[language] = str(error)
    return Capabilities("", has, lacks)


class RemoteProblem:
    """A problem on a worker. Dask copies it to each worker once, and frees it after its jobs."""

    def __init__(self, data: ProblemData, registry: LanguageRegistry, is_confined: bool) -> None:
        self._data, self._registry, self._is_confined = data, registry, is_confined
        self._problem_judge: ProblemJudge | None = None
        self._opening = threading.Lock()

    def __reduce__(self) -> tuple[object, ...]:
        return RemoteProblem, (self._data, self._registry, self._is_confined)

    def judge(self, source: Source, options: Options) -> Judged:
        name = str(get_worker().name)
        try:
            return judge_submission(self._open_judge(), source, options, name)
        except JudgeError as error:
            return unjudged(self._data.problem, source.path, Verdict.JE, str(error), name)

    def _open_judge(self) -> ProblemJudge:
        """Return the problem's judge, starting its runtime on first use."""
        with self._opening:
            if self._problem_judge is None:
                private: list[Path] | None = [] if self._is_confined else None
                runtime = Runtime(self._registry, get_worker().state.nthreads, private)
                weakref.finalize(self, runtime.pool.close)
                data = unpack_cases(self._data)
                self._problem_judge = ProblemJudge(runtime, data.problem, data.cases)
            return self._problem_judge
