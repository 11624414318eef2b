"""What runs on a cluster's worker, which shares no files with the client."""

import threading
import weakref

from distributed import get_worker
from msgspec import Struct

from judge import __version__
from judge.classroom.job import ProblemData, judge_submission, unjudged
from judge.judging.options import Options
from judge.judging.problem_judge import ProblemJudge
from judge.judging.runtime import Runtime
from judge.languages.cache import Cache, default_folder
from judge.languages.registry import LanguageRegistry
from judge.languages.toolchain import find_toolchain
from judge.model.errors import JudgeError, MissingLanguage
from judge.model.problem import Source
from judge.model.result import Verdict
from judge.model.scoreboard import Judged


class Capabilities(Struct, frozen=True):
    obstacle: str  # why the worker can judge nothing, if so
    has: dict[str, str] = {}  # by language, a label such as "Python 3.11"
    lacks: dict[str, str] = {}  # by language, why


def survey(
    version: str, registry: LanguageRegistry, languages: list[str], is_confined: bool
) -> Capabilities:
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
    """A problem's data. Dask copies it to each worker once, and frees it with the last job."""

    def __init__(self, paper: ProblemData, registry: LanguageRegistry, is_confined: bool) -> None:
        self._contents = paper, registry, is_confined
        self._problem_judge: ProblemJudge | None = None
        self._opening = threading.Lock()

    def __reduce__(self) -> tuple[object, ...]:
        return RemoteProblem, self._contents

    def judge(self, source: Source, options: Options) -> Judged:
        name = str(get_worker().name)
        try:
            return Judged(judge_submission(self._opened(), source, options), name)
        except JudgeError as error:
            problem = self._contents[0].problem
            return Judged(unjudged(problem, source.path, Verdict.JE, str(error)), name)

    def _opened(self) -> ProblemJudge:
        paper, registry, is_confined = self._contents
        with self._opening:
            if self._problem_judge is None:
                runtime = Runtime(
                    registry, get_worker().state.nthreads, [] if is_confined else None
                )
                weakref.finalize(self, runtime.pool.close)
                self._problem_judge = ProblemJudge(runtime, paper.problem, paper.unpacked().cases)
            return self._problem_judge
