"""List the problems, with what you have solved and what to retry or review."""

import argparse

from msgspec.structs import replace

from judge.cli.output import add_output_options, emit, format_of, notify
from judge.model.errors import BadFile
from judge.practice.context import Context
from judge.practice.study.course import assign, in_scope, tracks_of
from judge.practice.study.learner import Learner
from judge.report.listing import Listed, due_view, listing_json, listing_view
from judge.report.parts.terminal import one_line


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--track", help="one track's problems, in order")
    parser.add_argument("--due", action="store_true", help="those that are due for review")
    parser.add_argument("--ids", action="store_true", help="only the ids, one to a line")
    add_output_options(parser)


def execute(arguments: argparse.Namespace, context: Context) -> int:
    workspace, learner, ids = context.workspace, Learner(context), context.workspace.ids()
    if arguments.track is not None:
        specs = list(map(context.visible, workspace.readable_specs()))
        ids = [problem.id for problem in in_scope(specs, arguments.track)]
    in_track = ids
    if arguments.due:
        ids = [each for each in learner.due if each in in_track]
    if arguments.ids:
        emit("".join(one_line(each) + "\n" for each in ids), arguments.output)
        return 0
    if workspace.is_bundled:
        notify("these are the bundled problems; to keep your progress, use `judge init DIR`")
    listed = []
    for problem_id in ids:
        try:
            listed.append(_listed(context, learner, problem_id))
        except BadFile as error:
            notify(str(error))
    problems = [each.problem for each in listed]
    mistakes = learner.repeated_mistakes(ids)
    if format_of(arguments) == "json":
        text = listing_json(listed, mistakes)
    elif arguments.due:
        text = due_view(listed, learner.next_review(in_track), arguments.track)
    else:
        upcoming = (
            None if workspace.is_bundled or context.exam_problems else assign(problems, learner)
        )
        text = listing_view(listed, tracks_of(problems), upcoming, arguments.track, mistakes)
    emit(text, arguments.output)
    return 0 if len(listed) == len(ids) else 2


def _listed(context: Context, learner: Learner, problem_id: str) -> Listed:
    workspace = context.workspace
    problem, cases = context.visible(workspace.summary(problem_id)), workspace.cases(problem_id)
    standing, samples = learner.standing(problem_id), sum(case.is_sample for case in cases)
    if is_in_exam := problem_id in context.exam_problems:
        standing = replace(standing, last_mistake=None)
    return Listed(
        problem,
        len(cases) + len(workspace.recipes(problem_id)),
        standing,
        is_samples_only=standing.is_solved and standing.most_passed <= samples,
        review=learner.review_dates.get(problem_id),
        is_due=problem_id in learner.due,
        is_in_exam=is_in_exam,
    )
