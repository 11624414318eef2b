"""One sentence of a statement, while its rules are being read into a draft."""

import re
from itertools import pairwise

from judge.inputs.infer.doubt_wordings import LEAD_IN
from judge.inputs.infer.draft import DescriptionDraft
from judge.inputs.infer.phrases import GIVES, NAME, with_nouns_out_of_formulas, with_powers

_BARE_TEN = r"(?<![\d.])10(?![\d.^])(?! <)|-10(?![\d.^])"
# A name that counts something, as in "N lines", is not what the sentence is about.
_COUNTING = (
    r" ?(?:[-+] ?\d ?)?(?:개|번|줄|자리|명|의 (?!길이|값|범위|절|합|원소|각)"
    r"|lines|integers|numbers|-th)"
)
_JOINER = r"(?<=[가-힣][고며]),? |,? (?:and|or|but|which) "
_TOPIC = rf"{NAME} ?(?:[은는:]|에는)"
# The words that may be left of a sentence that was read in full.
_FILLER = re.compile(
    rf"{LEAD_IN}|"
    r"으로|입니다|습니다|합니다|니다|자연수|정수|배열|문자열|문자|길이|크기|원소|범위|모두|각각"
    r"|모든|"
    r"오직|또는|혹은|하나|이루어[져진집]|이뤄[져진]|구성|되어|으며|서로|자릿수|형태|형식|가지고"
    r"|있습니다|[개대명](?=[\s입가의])|주어집니다|주어진다|입력|[12]차원|"
    r"대해서?|대하여|for (?:all|each|every)|"
    r"[\s,.:()은는이가을를의와과인로만고며다에값각둘중됩있]"
    r"|\b(?:[Aa]ll|[Tt]he|of|in|is|are|an?|and|or|"
    r"only|either|has|will|be|guaranteed to|consists?|contains?|values|integers?|Both"
    r"|(?<=is )one of"
    r"|composed|letters|character"
    r"|elements|numbers|strings?|characters)\b"
)
# Words before the first name only label it, as in "차량의 수 n", unless they hold one of these.
_NO_LABEL = (
    r"\d|경우|때|[이라다으]면|제외|아닌|않|없|[합차곱][은는이의]|증가|감소|최[댓솟]|[A-Za-z]{2}"
)
# Plain nouns that say what a value stands for, as in "친구의 이름을 의미하는".
_GLOSS = (
    r"(?<=[은는] )(?:[가-힣]+의 )?(?:이름|개?수|나이|점수|가격|무게|높이|시간|거리|양)[을를] "
    r"(?:의미하[는며고]|나타내[는며고])"
)
_NOUN_TOPIC = (
    r"(?:Part\d+)?[가-힣 ]{1,30}[가-힣][은는] (?=-?\d|각각|최대|모두|오직|알파벳|영문|[대소]+문자)"
)


class Sentence:
    """`text` is shown to the user, `words` is read, and `unread` has blanks for what was read."""

    def __init__(self, text: str, draft: DescriptionDraft, is_story: bool = False) -> None:
        self.text, self.is_story, self._draft = text, is_story, draft
        self.is_constraint = not is_story and text in draft.statement.constraints
        self.has_known_promise = False  # Its main point was read, whatever words are left.
        reworded = draft.layout.rewordings.get(text, text)
        self.words = self.unread = with_nouns_out_of_formulas(reworded)
        self.rules: list[str] = []
        self.context: list[str] = []  # what the last constraint that named a value was about

    def add(self, rule: str, is_guess: bool) -> bool:
        """Add a rule that the sentence states, if the samples meet it, and return whether so."""
        layout = self._draft.layout
        least = re.match(r"\d <=? [^<]*[^< ](?= <)", rule) if not is_guess else None
        if not layout.statement.says(r"\^"):  # The page may have lost its powers in copying.
            is_guess |= layout.may_lack_exponents and bool(re.search(_BARE_TEN, rule))
            is_guess |= with_powers(rule) != rule
            rule = with_powers(rule)
        if not self._draft.add(rule, is_guess or layout.are_numbers_damaged):
            return False
        self.rules.append(rule)
        if least and is_guess:  # The small end of the range is not in doubt.
            self.add(least[0], False)
        return True

    def guess(self, *rules: str) -> bool:
        """Add rules that may be what the sentence promises. Return whether the samples meet all."""
        added = list(filter(self._draft.add, rules))
        for rule in added:
            self._draft.sources.setdefault(rule, self.text)
        return len(added) == len(rules)

    def variables(self, words: str | None = None) -> list[str]:
        """Return the variables that the sentence names anywhere, or that some of its words do."""
        names = self.subjects_in(re.sub(r"[은는:]", " ", self.words if words is None else words))
        return [name for name in names if name in self._draft.variables]

    def mark_as_read(self, start: int, end: int) -> None:
        self.unread = self.unread[:start] + " " * (end - start) + self.unread[end:]

    def label(self) -> str:
        """Return the unread words before the first subject, or up to a noun that stands for one."""
        names = (m for m in re.finditer(NAME, self.words) if m[0] in self._draft.layout.subjects)
        noun = re.match(_NOUN_TOPIC, self.words)
        is_text = {*self.variables()} & {*self._draft.of_kind("text")}
        if noun and self.rules and not is_text and self.unread.startswith(noun[0]):
            return noun[0]
        return self.unread[: next((match.start() for match in names), 0)]

    def is_read_in_full(self) -> bool:
        """Whether only names, their labels and filler words are left."""
        subjects, label = self._draft.layout.subjects, self.label()
        is_label = not re.search(_NO_LABEL, re.sub(r"Part\d+", "", label))
        left = self.unread if not is_label else self.unread[len(label) :]
        left = re.sub(rf"\[{NAME}\]", "", left)
        left = re.sub(_GLOSS, "", left)
        return not _FILLER.sub("", re.sub(NAME, lambda m: "" if m[0] in subjects else m[0], left))

    def has_unread_clause(self) -> bool:
        """Whether something was read, and a whole clause beside it was not, as in "… and has k"."""
        was_read = False
        for clause in self.clauses():
            words = self.words[clause]
            if self.unread[clause] != words:
                was_read = True
            elif was_read and (self.is_constraint or not re.search(GIVES, words)):
                is_filler = not (
                    self.variables(words) or _FILLER.sub("", re.sub(_JOINER, "", words))
                )
                if not is_filler:
                    return True
        return False

    def clauses(self) -> list[slice]:
        ends = [0, *(match.end() for match in re.finditer(_JOINER, self.words)), len(self.words)]
        return [slice(*pair) for pair in pairwise(ends)]

    def subjects_in(self, words: str) -> list[str]:
        """Return the subjects that a part of the sentence names, up to its last topic."""
        end = max((topic.end() for topic in re.finditer(_TOPIC, words)), default=len(words))
        found: list[str] = []
        for match in re.finditer(NAME, words[:end]):
            after = words[match.end() :]
            is_article = match[0] == "a" and re.match(r" [a-z]{3}", after)
            if not (is_article or re.match(_COUNTING, after)):
                found += self._draft.layout.subjects.get(match[0], "").split(", ")
        return list(dict.fromkeys(filter(None, found)))

    def topic(self, before: int | None = None) -> list[str]:
        """Return what the words before a place are about: the last `X는`, or the first name."""
        words = self.words[:before]
        topics = re.findall(rf"((?:{NAME}(?:, |[와과] ))*{_TOPIC})", words)
        lists = re.findall(rf"{NAME}(?:(?:, |[와과] | and ){NAME})*(?:{_COUNTING})?", words)
        return next(filter(None, map(self.subjects_in, topics[::-1] + lists)), [])

    def formula(self, term: str) -> str:
        """Return a term as rules spell it, or an empty string if it has an unknown name."""
        subjects = self._draft.layout.subjects

        def spelled(match: re.Match[str]) -> str:
            name = match[0]
            if name in ("min", "max", "sum"):
                return name
            is_product = name not in subjects and re.fullmatch("[A-Za-z]{2}", name)
            factors = [subjects.get(each, "?") for each in (name if is_product else [name])]
            if "," in factors[0] and term not in (name, f"min({name})", f"max({name})"):
                return "?"
            return " * ".join(
                ", ".join(map(self._draft.bounded_subject, each.split(", "))) for each in factors
            )

        term = re.sub(r"(?<![\w.])(\d+)(?=[A-Za-z])", r"\1*", term)
        term = re.sub(r"(?<=[\w)])(?<!min)(?<!max)(?<!sum)\(", "*(", term)
        term = re.sub(r"\|(len\(\w+\))\|", r"\1", re.sub(NAME, spelled, term))
        return "" if "?" in term else re.sub(r"\|([^|]+)\|", r"abs(\1)", term)
