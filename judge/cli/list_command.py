"""List the problems, with what you have solved and what to retry."""

import argparse

from judge.cli.output import add_output_options, emit, format_of, notify
from judge.model.errors import BadFile
from judge.practice.context import Context
from judge.practice.study.course import assign, tracks_of
from judge.practice.study.learner import Learner
from judge.report.listing import Listed, listing_json, listing_view
from judge.report.parts.terminal import one_line
from judge.workspace.layout import Workspace


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--track", help="one track's problems, in order")
    parser.add_argument("--ids", action="store_true", help="only the ids, one to a line")
    add_output_options(parser)


def execute(arguments: argparse.Namespace, context: Context) -> int:
    workspace, ids = context.workspace, context.workspace.ids()
    if arguments.track is not None:
        [track] = tracks_of(workspace.readable_specs(), arguments.track).values()
        ids = [problem.id for problem in track]
    if arguments.ids:
        emit("".join(one_line(each) + "\n" for each in ids), arguments.output)
        return 0
    if workspace.is_bundled:
        notify("these are the bundled problems; to keep your progress, use `judge init DIR`")
    learner, listed = Learner(context), []
    for problem_id in ids:
        try:
            listed.append(_listed(workspace, learner, problem_id))
        except BadFile as error:
            notify(str(error))
    if format_of(arguments) == "json":
        emit(listing_json(listed), arguments.output)
    else:
        tracks = tracks_of(each.problem for each in listed)
        upcoming = None if workspace.is_bundled else assign(tracks, learner.standings)
        emit(listing_view(listed, tracks, upcoming, arguments.track), arguments.output)
    return 0 if len(listed) == len(ids) else 2


def _listed(workspace: Workspace, learner: Learner, problem_id: str) -> Listed:
    problem, cases = workspace.summary(problem_id), workspace.cases(problem_id)
    standing, samples = learner.standing(problem_id), sum(case.is_sample for case in cases)
    is_samples_only = standing.is_solved and standing.most_passed <= samples
    count = len(cases) + len(workspace.recipes(problem_id))
    return Listed(problem, count, standing, is_samples_only)
