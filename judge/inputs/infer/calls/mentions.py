"""Gives a one-word name to each mention of an argument's part, such as `a[i].length`."""

import re
from collections.abc import Sequence

from judge.inputs.infer.calls.arguments import ALONE, Argument

_TAIL = (
    r"(?:\[(?:\w{1,2}|row|col)\])*"
    r"(?:\.length|\.size\(\)|(?: ?(?:배열|리스트|문자열|의|각|모든|원소들?|요소|값|"
    r"수(?=[는가 ])|행|열|길이|크기|개수|총?합|에 있는|에 담긴))*)"
)
_SHORT_FORMS = {"mat": "matrix", "matrix": "mat", "edges": "edgeList"}


class Mentions:
    """Rewords `1 <= a.length` as `1 <= Part1`, and notes in `subjects` that Part1 is `a_len`.

    On the way a mention is `«a_len»`, or `«=a_len»` if it is a letter that stands for a size.
    """

    def __init__(self, arguments: list[Argument], constraints: list[str], story: list[str]) -> None:
        self.subjects: dict[str, str] = {}
        self._arguments = {each.parameter: each for each in arguments}
        self._columns = {name: each for each in arguments for name in each.columns}
        self._letters: dict[str, str] = {}
        for sentence in constraints:
            self._learn_letters(sentence)
        for sentence in story:
            self._learn_sides(sentence)

    def reworded(self, sentence: str) -> str:
        text = self._marked(re.sub(r"(?<=[원요]소)[는은] 길이[가는]? ", "의 길이는 ", sentence))
        # A letter's definition, as in `n == a.length`, and a gloss say nothing more.
        text = re.sub(r"«=([^»]*)» ?==? ?(?=«\1»)", "", text)
        text = re.sub(r"(«([^»]*)») ?(?:==? ?)?«=\2»", r"\1", text)
        text = re.sub(r"» ?= [가-힣 ]+(?=<)|» ?\((?:[가-힣 ]+| ?=? ?«=?\w+»)\)", "»", text)
        text = re.sub(r"(?<=[\d»])«", " * «", text)
        return re.sub("«=?([^»]*)»", lambda match: self._name_for(match[1]), text)

    def _name_for(self, subject: str) -> str:
        known = (name for name, each in self.subjects.items() if each == subject)
        name = next(known, f"Part{len(self.subjects) + 1}")
        self.subjects[name] = subject
        return name

    def _learn_letters(self, sentence: str) -> None:
        """Note the letters that a sentence gives to sizes, as in `m == grid.length`."""
        text = self._marked(sentence)
        size = r"«(?P<size>\w+_len|\w+_width|len\(\w+\))»"
        letter = ALONE.format("(?P<letter>[A-Za-z]|rows?|cols?)")
        found = [
            (match["letter"], match["size"])
            for form in (rf"{letter} ?==? ?{size}", rf"{size} ?(?:\(? ?==? ?|\(| ){letter}")
            for match in re.finditer(form + r"(?! ?[-+*/])", text)
        ]
        self._letters = dict(found) | self._letters
        self._learn_sides(sentence)

    def _learn_sides(self, sentence: str) -> None:
        """Note the letters of a list's sizes, as in "an m x n matrix mat" or "a of length n"."""
        sides = r"(?<![A-Za-z])(?P<rows>[A-Za-z]) ?[x*] ?(?P<columns>[A-Za-z])"
        forms = (
            rf"«(?P<grid>\w+)»[는은] {sides} 크기",
            rf"{sides} (?:[a-z]+ ){{1,3}}«(?P<grid>\w+)»",
            rf"«(?P<grid>\w+)» of (?:size|dimensions) {sides}",
            r"«(?P<grid>\w+)» of (?:length|size) (?P<rows>[a-z])(?P<columns>)(?:[.,]| and| where)",
        )
        text = self._marked(sentence)
        for match in filter(None, (re.search(form, text) for form in forms)):
            sizes = self._arguments[match["grid"]].sizes if match["grid"] in self._arguments else []
            found = zip(filter(None, match.group("rows", "columns")), sizes, strict=False)
            self._letters = dict(found) | self._letters

    def _marked(self, sentence: str) -> str:
        sentence = re.sub(r"= ?[가-힣][가-힣 ]*(?==)", "", sentence)  # a gloss within an equation
        names = [*self._arguments, *self._columns, *self._letters]
        one = re.compile(f"({ALONE.format('|'.join(map(re.escape, names)))})({_TAIL})")

        def replaced(group: re.Match[str]) -> str:
            if group[0][0] in "\"'":
                return group[0]
            found = one.findall(group[0])
            parts = [self._part(name, tail or found[-1][1]) for name, tail in found]
            is_letter = len(found) == 1 and found[0][0] in self._letters
            return f"«={parts[0]}»" if is_letter else f"«{', '.join(parts)}»"

        several = rf"{one.pattern}(?:(?:,? and |, ?|[와과] ){one.pattern})*"
        return re.sub(rf"\"[^\"]*\"|'[^']'|{several}", replaced, sentence)

    def _part(self, name: str, tail: str) -> str:
        if name in self._arguments:
            return self._arguments[name].part(tail)
        if name not in self._columns:
            return self._letters[name]
        is_length = self._columns[name].is_text and re.search("길이|length", tail)
        return f"len({name})" if is_length else name


def with_names_mended(sentence: str, names: Sequence[str]) -> str:
    """Put a parameter's name where a constraint has a near miss, such as `num[i]` for `nums[i]`."""

    def mended(match: re.Match[str]) -> str:
        word, is_length = match[0], bool(match[1])
        # `word.length` is about one of `words`, and not about that list.
        spellings = [word.removesuffix("s"), f"{word}s" * (not is_length), _SHORT_FORMS.get(word)]
        return word if word in names else next((each for each in names if each in spellings), word)

    return re.sub(r"(?<![\w.])[a-z]{3,}(?=\[[ij]\]|(\.length))", mended, sentence)
