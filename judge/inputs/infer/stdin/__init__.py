"""Finds the layout of standard input, from a format block or by searching the samples."""

import re

from judge.inputs.check.validation import scopes_of
from judge.inputs.infer.found_layout import GUESSED, FoundLayout
from judge.inputs.infer.phrases import NAME
from judge.inputs.infer.statement import Sections
from judge.inputs.infer.stdin.clauses import InputSection, read_input_section, with_input_section
from judge.inputs.infer.stdin.format_block import block_layouts, block_lines
from judge.inputs.infer.stdin.layout_search import read_words, search
from judge.inputs.infer.stdin.naming import NamedLayout, best_named
from judge.inputs.notation.evaluation import flat
from judge.inputs.notation.layout import Variable

_MOST_BYTES = 8000  # of the samples that are studied; the rest are only checked
_MOST_SAMPLES = 12
_LARGEST_SAMPLE = 60_000  # in bytes; the smallest sample is studied up to this size
_NESTED = r"(?i)test ?case|quer(?:y|ies)"  # Their own formats may follow the first block.
_STRING = r"(?:문자열|이진수)(?: [A-Za-z])? ?[이가] 주어|contains (?:a|the|one) (?:binary )?string"
_INTEGER = re.compile(r"-?(?:0|[1-9][0-9]{0,29})")
_FLOAT = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]{1,12})?")


def find_layout(sections: Sections, samples: list[bytes]) -> FoundLayout | None:
    if not (texts := _studied(samples)):
        return None
    named, section = _best_layout(with_input_section(sections), texts)
    read = named and read_words(named.lines, texts)  # The statement's names may clash.
    if not (named and read):
        return None
    if named.is_guess and len(named.lines) > max(5, len(section.clauses) + 2):
        return None  # It spells out one sample line by line, and has found no pattern.
    root, scopes = read
    variables = {each.name: each for block in root.walk() for each in block.variables}
    words: dict[str, list[str]] = {name: [] for name in variables}
    for block, known in (turn for scope in scopes for turn in scopes_of(root, scope)):
        for each in block.variables:
            words[each.name] += [str(word) for word in flat(known[each.name]) if word is not None]
    kind_rules = (_kind_rule(each, words[each.name], named) for each in variables.values())
    first, *rest = named.lines
    return FoundLayout(
        [first + GUESSED if named.is_guess else first, *rest],
        list(filter(None, kind_rules)),
        [text.encode() for text in texts],
        section.statement,
        _subjects(section, variables),
        clauses={name: clause.text for name, clause in named.clauses.items()},
        are_names_guessed=named.is_guess,
        are_numbers_damaged=section.has_lost_names,
        may_lack_exponents=True,  # Some archives of such pages drop them.
    )


def _studied(samples: list[bytes]) -> list[str]:
    texts: list[str] = []
    room = _MOST_BYTES
    for sample in sorted(samples, key=len)[:_MOST_SAMPLES]:
        room -= len(sample)
        if sample.strip() and (room >= 0 or (not texts and len(sample) <= _LARGEST_SAMPLE)):
            texts.append(sample.decode("utf-8-sig", "replace").replace("\r", ""))
    return texts[::-1]


def _best_layout(sections: Sections, texts: list[str]) -> tuple[NamedLayout | None, InputSection]:
    block = block_lines(sections.input)
    meanings = block_layouts(block, f"{sections.input} {sections.constraints} {sections.story}")
    if drawn := next((each for each in meanings if read_words(each, texts)), None):
        lines = sections.input.split("\n")  # The block is read, so it is no sentence to doubt.
        prose = (x for x in lines if " ".join(re.sub("</?pre>", "", x).split()) not in block)
        section = read_input_section(sections._replace(input="\n".join(prose)))
        return NamedLayout(drawn, 0, bool(re.search(_NESTED, section.text)), {}), section
    section, candidates = read_input_section(sections), search(texts)
    return best_named(candidates, section) if candidates else None, section


def _kind_rule(variable: Variable, words: list[str], named: NamedLayout) -> str:
    """Return a rule that makes a variable text or a float, unless it is an integer."""
    clause = named.clauses.get(variable.name)
    is_alone = clause and sum(each is clause for each in named.clauses.values()) == 1
    is_string = clause and is_alone and re.search(_STRING, clause.text.split("\n")[0])
    is_size = variable.kind == "int"
    if not (variable.mode or (is_string and not is_size)):
        if all(map(_INTEGER.fullmatch, words)):
            return ""
        if all(map(_FLOAT.fullmatch, words)):
            return f"decimals({variable.name}) <= 99"
    return f"len({variable.name}) >= 0"


def _subjects(section: InputSection, variables: dict[str, Variable]) -> dict[str, str]:
    """Return the variable that each name in the statement stands for: `A_i` is A, and `n` is N."""
    subjects = {}
    written = dict.fromkeys(re.findall(NAME, section.statement.text))
    factors = (letter for each in written if len(each) == 2 for letter in each)  # as in NM
    for each in (*written, *factors):
        base, _, index = each.partition("_")
        name = base if base in variables else base.swapcase()
        is_other = name != base and any({name, base} <= {*c.names} for c in section.clauses)
        if name not in variables or is_other:
            continue
        if not index or (variables[name].shape and not re.search(r"\d|^[A-Z]", index)):
            subjects[each] = name
    return subjects
