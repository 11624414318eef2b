"""Rewords LeetCode's constraints, on nodes above all, as formulas about the arguments."""

import re
from collections.abc import Iterator, Sequence

from judge.inputs.infer.calls.arguments import Argument
from judge.model.problem import Parameter

_RANGE = (
    r"(?:is|are|will be) (?:in the (?:inclusive )?range:?|between) \[([^\[\],]+), ?([^\[\],]+)\]\.?"
)
_COUNT = r"(?:[Tt]he )?(?:total )?number of (?:the )?nodes(?: (?:in|of) ([\w -]{1,40}?))? "
_VALUES = (
    r"(?:[Aa]ll |[Ee]ach )?(?:the )?(?:[Nn]ode\.val(?:ue)?|(?:node )?values (?:of|in) the tree|"
    r"node values|values of the nodes(?: in the tree)?|node's value|[Tt]he value of each node"
    r"(?: in the (?:tree|list))?)"
)
# Trees that random depths do not give.
_SHAPED = re.compile(r"root of an? (?:non-empty )?(?:perfect|complete|full)|0 or 2 children", re.I)
_SEARCH_TREE = re.compile(r"\b(?:roots?\d?|given)\b[^.]{0,30}(?:binary search tree|BST)", re.I)
_UNSURE = re.compile(r"valid binary search|is a valid|swapped", re.I)
_EDGES = "edge|road|connection"
_GRAPHS = {
    r"valid tree|(?:undirected|rooted|weighted) tree": "tree(n, {})",
    r"no (?:repeated|duplicate|multiple) (?:edge|road|connection)|at most one edge": "simple({})",
    "directed (?:and )?acyclic": "acyclic({})",
}


def reworded(sentence: str, parameters: Sequence[Parameter]) -> str:
    """Return a constraint in the words that calls_sentences.py reads."""
    nodes = [each for each in parameters if each.type.base.endswith("Node")]

    def counted(match: re.Match[str]) -> str:
        named = [each for each in nodes if each.name in (match[1] or "").split()]
        sizes = (f"{each.name}{'[i]' * each.type.depth}.length" for each in named or nodes)
        return ", ".join(sizes) + " "

    if nodes:
        values = ", ".join(each.name + "[i]" * (each.type.depth + 1) for each in nodes)
        sentence = re.sub(_VALUES, values, re.sub(f"{_COUNT}(?=is |will |==)", counted, sentence))
        sentence = re.sub(r"(?<=\.length) is (?:equal to )?(\w{1,2})\.?$", r" == \1", sentence)
        sentence = re.sub(r"(?<=\w)\.val\b", "[i]", sentence)
        sentence = re.sub(r"^The (?:linked )?list is", f"{nodes[0].name} is", sentence)
    sentence = re.sub(rf"^(.{{1,80}}?) {_RANGE}$", r"\2 <= \1 <= \3", sentence)
    sentence = re.sub(r"guaranteed to be (?=sorted|unique)|pairwise (?=distinct)", "", sentence)
    sentence = re.sub(r"^(\S+) has only ", r"\1 consists of ", sentence)
    return re.sub(r"^(\S+) is (-?\d+|'.') or ", r"\1 is either \2 or ", sentence)


def has_special_shape(statement: str) -> bool:
    return bool(_SHAPED.search(statement))


def beyond_layout(sentence: str, parameters: Sequence[Parameter]) -> str:
    """Return a sentence of the story without what it asks for, and what its types say already."""
    if any(each.type.base == "TreeNode" for each in parameters):
        sentence = re.sub(r"\btrees?\b", "", sentence)
    return re.sub(r"(?:^|, )[Rr]eturn (?!.*(?:guarantee|assume|always))[ -~]*$", "", sentence)


def structure_rules(sentences: Sequence[str], arguments: Sequence[Argument]) -> Iterator[str]:
    """Yield the rules of the search trees and graphs that the sentences may be describing."""
    is_search = any(_SEARCH_TREE.search(each) and not _UNSURE.search(each) for each in sentences)
    for each in arguments:
        if is_search and each.line.endswith(" tree"):
            yield from (f"sorted({each.name})", f"distinct({each.name})")
        if each.has_columns and len(each.values) > 1 and re.search(_EDGES, each.name):
            ends = ", ".join(list(each.values)[:2])
            said = (
                rule for words, rule in _GRAPHS.items() if re.search(words, " ".join(sentences))
            )
            yield from (rule.format(ends) for rule in said)
