"""Reads a statement's sentences into rules, and keeps what it cannot read as doubts."""

import re

from judge.inputs.infer import stated_bounds as bounds
from judge.inputs.infer.doubts import is_promise, may_forbid_more
from judge.inputs.infer.draft import DescriptionDraft
from judge.inputs.infer.sentence import Sentence
from judge.inputs.infer.stated_properties import read_properties

_EXAMPLE = r"예를 ?들|예컨대|For (?:example|instance)"


def read_statement(draft: DescriptionDraft) -> None:
    """Read the surest wordings first, since a vaguer one is about what still lacks a bound."""
    statement = draft.statement
    stated = [
        Sentence(text, draft, text in statement.constraints)
        for text in dict.fromkeys(statement.input + statement.constraints)
    ]
    story = [Sentence(text, draft) for text in statement.story]
    general = [sentence for sentence in story if not re.match(_EXAMPLE, sentence.text)]
    bounding_story = [] if statement.lists_every_constraint else general
    if statement.is_cut:
        draft.doubt("the statement is too long to read")
    for sentence in stated:
        bounds.read_formulas(draft, sentence)
    for sentence in stated:
        bounds.read_ranges(draft, sentence, with_names=True)
        bounds.read_equalities(draft, sentence)
    for sentence in bounding_story:
        bounds.read_story_formulas(draft, sentence)
    for sentence in stated:
        bounds.read_ranges(draft, sentence, with_names=False)
    for sentence in bounding_story:
        bounds.read_story_ranges(draft, sentence)
    for sentence in general if statement.input else story:
        if is_promise(draft, sentence):
            draft.doubt(sentence.text)
    for sentence in stated:
        bounds.read_signs(draft, sentence)
        read_properties(draft, sentence)
        if may_forbid_more(draft, sentence):
            draft.doubt(sentence.text)
            if sentence.is_constraint:  # The unread words may qualify its rules.
                draft.rules.update(dict.fromkeys(sentence.rules, True))
