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
    """Judge the entries, less those whose kept result still holds unless `is_forced`."""
    runtime = entries[0][0].runtime
    state = default_folder() if workspace.is_bundled else workspace.open_state_folder()
    cache = ResultCache(Cache(state / "results"), runtime.registry, runtime.identity)
    data = {
        judge: ProblemData(judge.problem, judge.cases) for judge, t in entries if not t.is_named
    }
    digests = {judge: each.digest() for judge, each in data.items()}
    keys, results = {}, {}
    for index, (judge, target) in enumerate(entries):
        if not target.is_named:
            source, more = (
                target.submission.source,
                (digests[judge], target.submission.expected, is_sandboxed),
            )
            keys[index] = cache.key(data[judge], source, options, source.main, *more)
            if not is_forced and (kept := cache.get(keys[index], source.path)):
                results[index] = kept.result
    rest = {
        i: (judge, t.submission, options)
        for i, (judge, t) in enumerate(entries)
        if i not in results
    }
    for index, result in zip(rest, judge_all([*rest.values()], on_case), strict=True):
        results[index] = result
        if index in keys:
            judge, submission, _ = rest[index]
            cache.put(keys[index], Judged(result, LOCAL), data[judge], submission.source)
    return [results[index] for index in range(len(entries))]
