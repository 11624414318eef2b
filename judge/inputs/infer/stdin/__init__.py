"""Drafts the description of a problem that reads standard input."""

import re

from judge.inputs.check.validation import check
from judge.inputs.generate.generator import TRIAL_SECONDS, generate
from judge.inputs.infer import guesses as observed
from judge.inputs.infer.draft import GUESSED, Draft
from judge.inputs.infer.stated_bounds import Reader
from judge.inputs.infer.stdin.clauses import read_page, split_sections
from judge.inputs.infer.stdin.format_block import block_layouts, block_lines
from judge.inputs.infer.stdin.layout_search import read_words, search
from judge.inputs.infer.stdin.naming import Named, best_named
from judge.inputs.notation.description import parse_description
from judge.model.errors import BadFile, InvalidInput
from judge.model.problem import InputSpec

_MOST_BYTES = 8000  # of the samples that are studied; the rest are only checked
_MOST_SAMPLES = 12
_LARGEST_SAMPLE = 60_000  # in bytes; the smallest sample is studied up to this size
_ATTEMPTS = 5
_NESTED = r"(?i)test ?case|quer(?:y|ies)"  # Their own formats may follow the first block.
_TRIAL_SIZES = (1, 8, 20)


def infer_stdin(statement: str, samples: list[bytes]) -> InputSpec | None:
    texts = _studied(samples)
    if not texts:
        return None
    sections = split_sections(statement)
    block = block_lines(sections["input"])
    meanings = block_layouts(block, " ".join(sections.values()))
    drawn = next((each for each in meanings if read_words(each, texts)), None)
    if drawn:  # The block is read, so it is no sentence to doubt.
        lines = sections["input"].split("\n")
        is_drawn = [" ".join(re.sub("</?pre>", "", line).split()) in block for line in lines]
        sections["input"] = "\n".join(
            x for x, skip in zip(lines, is_drawn, strict=True) if not skip
        )
    page = read_page(sections)
    layouts = [] if drawn else search(texts)
    if not (drawn or layouts):
        return None
    named = (
        Named(drawn, 0, bool(re.search(_NESTED, " ".join(page.input))), {})
        if drawn
        else best_named(layouts, page)
    )
    if not read_words(named.lines, texts):
        return None  # The statement's names clash.
    if named.is_guess and len(named.lines) > max(5, len(page.clauses) + 2):
        return None  # It spells out one sample line by line, and has found no pattern.
    banned: set[str] = set()  # rules that stop generation, or that a larger sample breaks
    for _ in range(_ATTEMPTS):
        try:
            draft = Draft(named, texts, banned)
        except (BadFile, InvalidInput):
            return None
        Reader(draft, page, named).read()
        observed.guess(draft, page)
        for rule in sorted(banned):
            draft.doubt(f"left out: {rule}")
        spec = draft.spec(named.is_guess)
        if (fault := _fault(spec, samples)) is None:
            return spec
        if not fault:
            return None
        banned.add(fault)
    return None


def _studied(samples: list[bytes]) -> list[str]:
    texts: list[str] = []
    room = _MOST_BYTES
    for sample in sorted(samples, key=len)[:_MOST_SAMPLES]:
        room -= len(sample)
        if sample.strip() and (room >= 0 or (not texts and len(sample) <= _LARGEST_SAMPLE)):
            texts.append(sample.decode("utf-8-sig", "replace").replace("\r", ""))
    return texts[::-1]


def _fault(spec: InputSpec, samples: list[bytes]) -> str | None:
    """Return None if a draft works, or else the rule to blame, which is empty if none is."""
    rules = [line.removesuffix(GUESSED) for line in spec.rules.splitlines()]
    try:
        description = parse_description(spec)
        for sample in samples:
            check(description, sample, with_guesses=True)
        for seed, size in enumerate(_TRIAL_SIZES):
            generate(description, seed, size, seconds=TRIAL_SECONDS)
    except (BadFile, InvalidInput) as error:
        guesses = [x.removesuffix(GUESSED) for x in spec.rules.splitlines() if x.endswith(GUESSED)]
        blamed = [rule for rule in rules if f"`{rule}`" in str(error)]
        is_broken = isinstance(error, InvalidInput)
        culprits = blamed if is_broken else [r for r in blamed if r in guesses] or guesses or blamed
        return culprits[-1] if culprits else ""
    return None
