"""Reads a statement's sentences into rules, and keeps what it cannot read as doubts."""

import re
from itertools import pairwise

from judge.inputs.infer import stated_bounds as bounds
from judge.inputs.infer.doubt_wordings import EXAMPLE
from judge.inputs.infer.doubts import (
    is_off_topic,
    is_promise,
    is_restatement,
    likelihood,
    may_forbid_more,
)
from judge.inputs.infer.draft import DescriptionDraft
from judge.inputs.infer.promises import cells
from judge.inputs.infer.promises.legends import read_legend
from judge.inputs.infer.promises.structures import read_structures
from judge.inputs.infer.sentence import Sentence
from judge.inputs.infer.stated_properties import read_properties


class StatementReader:
    """Reads one statement. Bounds come first, since a promise about a graph needs its vertices."""

    def __init__(self, draft: DescriptionDraft) -> None:
        self._draft, statement = draft, draft.statement
        stated = dict.fromkeys(statement.input + statement.constraints)
        self._stated = [Sentence(text, draft) for text in stated]
        self._story = [Sentence(text, draft, is_story=True) for text in statement.story]
        for before, each in pairwise(each for each in self._stated if each.is_constraint):
            named = re.findall(r"(\w+?)(?:_len|_width)?\b", " ".join(before.topic()))
            each.context = [name for name in named if name in draft.variables] or before.context
        self._misread: list[Sentence] = []  # of the story, with a bound that may be the input's

    @property
    def has_unread_lines(self) -> bool:
        return bool(self._doubtful())

    def read_bounds(self) -> None:
        """Read the surest wordings first, since a vaguer one is about what still lacks a bound."""
        draft = self._draft
        stated, story = (
            [each for each in sentences if not re.search(EXAMPLE, each.text)]
            for sentences in (self._stated, self._story)
        )
        for sentence in stated:
            bounds.read_formulas(draft, sentence)
        read_legend(draft, stated + story)
        story = [] if draft.statement.lists_every_constraint else story
        for sentence in stated:
            bounds.read_ranges(draft, sentence, with_names=True)
            bounds.read_equalities(draft, sentence)
        self._misread += [each for each in story if not bounds.read_story_formulas(draft, each)]
        cells.read_coordinates(draft)
        for sentence in stated:
            bounds.read_ranges(draft, sentence, with_names=False)
        self._misread += [each for each in story if not bounds.read_story_ranges(draft, each)]
        for sentence in stated:
            bounds.read_signs(draft, sentence)
            read_properties(draft, sentence)

    def read_promises(self) -> None:
        """Read what is left of the sentences that may forbid inputs, and doubt the rest."""
        draft = self._draft
        for sentence in self._doubtful():
            cells.read_free_cells(draft, sentence)
            read_structures(draft, sentence)
        if draft.statement.is_cut:
            draft.doubt("the statement is too long to read")
        doubtful = self._doubtful()
        draft.has_unread_hints = bool(doubtful)
        for sentence in sorted(doubtful, key=likelihood, reverse=True):
            may_be_aside = sentence.is_story and sentence not in self._misread
            if may_be_aside and is_off_topic(draft, sentence):
                continue
            draft.doubt(sentence.text)
            if sentence.is_constraint:  # The unread words may qualify its rules.
                draft.rules.update(dict.fromkeys(sentence.rules, True))

    def _doubtful(self) -> list[Sentence]:
        draft = self._draft
        story = [each for each in self._story if each in self._misread or is_promise(draft, each)]
        stated: list[Sentence] = []
        for at, each in enumerate(self._stated):
            follows_read = at > 0 and self._stated[at - 1] not in stated
            if not (follows_read and is_restatement(each)) and may_forbid_more(draft, each):
                stated.append(each)
        return stated + story
