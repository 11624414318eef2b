"""Rewords what LeetCode says of nodes, which are no parameters, as sentences about arguments."""

import re
from collections.abc import Sequence

from judge.model.problem import Parameter

_COUNT = r"(?:[Tt]he )?(?:total )?number of (?:the )?nodes(?: (?:in|of) ([\w -]{1,40}?))? "
_VALUES = (
    r"(?:[Aa]ll |[Ee]ach )?(?:the )?(?:[Nn]ode\.val(?:ue)?|(?:node )?values (?:of|in) the tree|"
    r"node values|values of the nodes(?: in the tree)?|node's value|[Tt]he value of each node"
    r"(?: in the (?:tree|list))?)"
)


def with_nodes_named(sentence: str, parameters: Sequence[Parameter]) -> str:
    """Turn "the number of nodes" into `root.length`, and `Node.val` into `root[i]`."""
    if not (nodes := [each for each in parameters if each.type.base.endswith("Node")]):
        return sentence

    def counted(match: re.Match[str]) -> str:
        named = [each for each in nodes if each.name in (match[1] or "").split()]
        sizes = (f"{each.name}{'[i]' * each.type.depth}.length" for each in named or nodes)
        return ", ".join(sizes) + " "

    values = ", ".join(each.name + "[i]" * (each.type.depth + 1) for each in nodes)
    sentence = re.sub(_VALUES, values, re.sub(f"{_COUNT}(?=is |will |==)", counted, sentence))
    sentence = re.sub(r"(?<=\.length) is (?:equal to )?(\w{1,2})\.?$", r" == \1", sentence)
    sentence = re.sub(r"(?<=\w)\.val\b", "[i]", sentence)
    return re.sub(r"^The (?:linked )?list is", f"{nodes[0].name} is", sentence)
