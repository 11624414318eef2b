"""Reuses the results of `judge run` for solutions that were discovered rather than named."""

from collections.abc import Sequence

from judge.judging.options import Options
from judge.judging.problem_judge import OnCase, ProblemJudge, judge_all
from judge.judging.result_cache import ProblemData, ResultCache
from judge.model.result import Result
from judge.model.scoreboard import LOCAL, Judged
from judge.practice.targets import Target
from judge.workspace.files.cache import Cache, default_folder
from judge.workspace.layout import Workspace


def judge_or_reuse(
    workspace: Workspace,
    entries: Sequence[tuple[ProblemJudge, Target]],
    options: Options,
    is_sandboxed: bool,
    is_forced: bool,
    on_case: OnCase,
) -> list[Result]:
    """Judge the entries. Unless `is_forced`, a discovered one may get its cached result instead."""
    runtime = entries[0][0].runtime
    state = default_folder() if workspace.is_bundled else workspace.open_state_folder()
    cache = ResultCache(Cache(state / "results"), runtime.registry, runtime.identity)
    discovered = {judge for judge, target in entries if not target.is_named}
    data = {judge: ProblemData(judge.problem, judge.cases) for judge in discovered}
    digests = {judge: each.digest() for judge, each in data.items()}
    keys, results, pending = {}, {}, {}
    for index, (judge, target) in enumerate(entries):
        source = target.submission.source
        if not target.is_named:
            more = digests[judge], target.submission.expected, is_sandboxed
            keys[index] = cache.key(data[judge], source, options, source.main, *more)
        if index in keys and not is_forced and (kept := cache.get(keys[index], source.path)):
            results[index] = kept.result
        else:
            pending[index] = judge, target.submission, options
    for index, result in zip(pending, judge_all([*pending.values()], on_case), strict=True):
        results[index] = result
        if index in keys:
            judge, submission, _ = pending[index]
            cache.put(keys[index], Judged(result, LOCAL), data[judge], submission.source)
    return [results[index] for index in range(len(entries))]
