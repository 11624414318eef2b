"""Adds an imported problem to a workspace, choosing an id for it where it has none."""

import itertools
import os
from collections.abc import Iterator

from msgspec.structs import replace

from judge.importers.describing import with_description
from judge.model.errors import BadFile
from judge.workspace.drafts import Draft, install
from judge.workspace.files.names import check_new_name, folded, shown
from judge.workspace.layout import Workspace


def add_problem(workspace: Workspace, draft: Draft, chosen_id: str | None) -> tuple[Draft, int]:
    """Write the problem. Return the draft with its final id and notes, and its number of cases."""
    wanted = chosen_id or draft.id or _free_id(workspace, "pasted", 1)
    problem_id = check_new_name(wanted, "problem id")
    notes = (*draft.notes, *_namesake_notes(workspace, draft))
    draft = replace(draft, id=problem_id, spec={"title": problem_id} | draft.spec, notes=notes)
    draft = with_description(draft)
    return draft, install(workspace, draft)


def add_posted_problem(workspace: Workspace, draft: Draft) -> tuple[Draft, int]:
    """Add a problem from the listener. It gets a free id if another problem has its name."""
    workspace = workspace.elsewhere(workspace.root)  # Forget the specs read for earlier posts.
    names = draft.spec.get("source", ""), draft.spec.get("title")
    for other in workspace.readable_specs():
        if (other.source, other.title) == names:
            folder = shown(workspace.folder("problems", other.id))
            raise BadFile(folder, "holds this problem already, and was left as it is")
    is_taken = draft.id and os.path.lexists(workspace.folder("problems", draft.id))
    return add_problem(workspace, draft, _free_id(workspace, draft.id, 2) if is_taken else None)


def _namesake_notes(workspace: Workspace, draft: Draft) -> Iterator[str]:
    aliases = {folded(str(alias)) for alias in draft.spec.get("aliases", ())}
    for other in workspace.readable_specs() if aliases else ():
        if not aliases.isdisjoint(map(folded, (other.id, *other.aliases))):
            yield f"the problem {other.id} has the same number or title, so -p may be needed"


def _free_id(workspace: Workspace, stem: str, first: int) -> str:
    names = (f"{stem}-{number}" for number in itertools.count(first))
    return next(name for name in names if not os.path.lexists(workspace.folder("problems", name)))
