"""Matches a layout's lines to the statement's clauses, which names its values and scores it."""

import functools
import re

from msgspec import Struct

from judge.inputs.infer.stdin.clauses import Clause, InputSection
from judge.inputs.infer.stdin.layout_search import CandidateLayout
from judge.inputs.infer.subjects import TESTS

_FIELD = r"(?<![\[\w\".^])(?<!\* )v\d+"
_COUNT = (
    r"(?<![A-Za-z])([A-Za-z](?: ?[-+] ?1)?|\d+(?=개))\)? ?(?:개의? ?(?:각 |입력 )?줄|줄에|lines)"
)
_SPAN = r"부터 \(?([A-Za-z]) ?\+ ?\d\)? ?(?:번?째)? ?줄"
_GRID = r"행렬|지도|격자|보드|판|칸|배열|표에|미로|상태|모양|grid|matrix|table|board|map\b"
_SENTINEL = (
    r"(?:마지막|끝에는).{0,30}(?:0|-1|#|\.|END)|(?:0|-1).{0,20}(?:끝|종료)|terminat|ends with"
    r"|last line"
)
_FIXED_NUMBER = r"(?:두|세|네) (?:정수|자연수|개)|(?<![\w+-])[2-8]개(?!의? ?줄)"
_UNTIL_END = r"EOF|파일의 끝|입력의 끝|여러 개의 테스트|여러 줄|end of (?:the )?(?:file|input)"


class NamedLayout(Struct):
    """A layout with the statement's names."""

    lines: list[str]
    cost: float
    is_guess: bool
    clauses: dict[str, Clause]  # where the statement tells of each value


class _Match(Struct):
    cost: float
    names: dict[str, str]
    clauses: dict[str, Clause]
    is_guess: bool


def best_named(layouts: list[CandidateLayout], section: InputSection) -> NamedLayout:
    """Return the layout that fits the statement best. It is a guess if another comes close."""
    best, *rest = sorted((_named(each, section) for each in layouts), key=lambda each: each.cost)
    if re.fullmatch(r"\w+", " ".join(best.lines)):  # One value cannot be mistaken for another.
        best.is_guess = False
    best.is_guess |= section.has_lost_names or bool(rest and rest[0].cost < best.cost + 0.7)
    return best


def _named(layout: CandidateLayout, section: InputSection) -> NamedLayout:
    lines = [line.strip() for line in layout.lines if not line.endswith((":", '""'))]

    @functools.cache
    def match(index: int, place: int, used: int) -> _Match:
        """Match the lines from `index` on to the clauses from `place` on, less `used` names."""
        if index == len(lines):
            left = len(section.clauses) - place
            return _Match(min(left, 3) * 1.0, {}, {}, left > 0)
        options = []
        if place < len(section.clauses):
            clause = section.clauses[place]
            own = _match_line(lines[index], clause, clause.names[used:], section)
            options.append((own, match(index + 1, place + 1, 0)))
            options.append((_Match(1.0, {}, {}, True), match(index, place + 1, 0)))
            if len(own.names) < len(clause.names) - used:
                shared = _Match(own.cost + 0.8, own.names, own.clauses, True)
                options.append((shared, match(index + 1, place, used + len(own.names))))
        options.append((_Match(1.5, {}, {}, True), match(index + 1, place, used)))
        a, b = min(options, key=lambda pair: pair[0].cost + pair[1].cost)
        is_guess = a.is_guess or b.is_guess
        return _Match(a.cost + b.cost, a.names | b.names, a.clauses | b.clauses, is_guess)

    found = match(0, 0, 0)
    names = _with_spare_names(layout, dict(found.names), section)
    cost, is_guess = layout.cost + found.cost, found.is_guess
    for line in lines:
        clause = found.clauses.get(next(iter(re.findall(_FIELD, line.split(" lines: ")[-1])), ""))
        extra, is_doubtful = _size_cost(
            _renamed(line, names), clause.text if clause else "", section
        )
        cost, is_guess = cost + extra, is_guess or is_doubtful
    heading = next((line for line in layout.lines if line.endswith(":")), "")
    if heading:
        words = TESTS if "times" in heading else _SENTINEL if '"' in heading else _UNTIL_END
        is_said = bool(re.search(words, section.text, re.I))
        cost += -2.5 if is_said else 2.5
        is_guess |= not is_said or "until end" in heading
    elif re.search(TESTS, section.text, re.I):
        is_guess |= len(lines) != 2 or "lines:" not in lines[1]
        cost -= 2.0 * (len(lines) == 2 and "lines:" in lines[1])
    clauses = {names[field]: clause for field, clause in found.clauses.items()}
    return NamedLayout([_renamed(line, names) for line in layout.lines], cost, is_guess, clauses)


def _renamed(line: str, names: dict[str, str]) -> str:
    return re.sub(r'(?<!")\bv\d+\b', lambda match: names.get(match[0], match[0]), line)


def _match_line(line: str, clause: Clause, names: list[str], section: InputSection) -> _Match:
    form = line.split(" lines: ")[-1]
    fields = re.findall(_FIELD, form)
    clauses = dict.fromkeys(fields, clause)
    is_repeated = form != line
    cost = 1.5 * (bool(re.search(f"{_COUNT}|{_SPAN}", clause.text)) and not is_repeated)
    if '"' in form:
        spelled = _command_names(form, section, clause)
        is_told = len(spelled) == len(fields) or set(re.findall('"(.+?)"', form)) <= set(names)
        return _Match(cost - 3 * is_told, spelled, clauses, True)
    bounded = [name for name in names if name in section.bounded]
    names = bounded if len(bounded) == len(fields) else names
    is_exact = len(names) == len(fields)
    if len(names) > len(fields):  # Prefer those that are listed together, or have bounds.
        runs = re.findall(
            r"[A-Za-z]\w*(?<![가-힣])(?: ?(?:,|와|과|and) ?[A-Za-z]\w*)+", clause.text, re.A
        )
        listed = ([n for n in re.findall(r"(?<!_)[A-Za-z]\d?", run) if n in names] for run in runs)
        names = next((run for run in listed if len(set(run)) == len(run) == len(fields)), names)
    cost += -1 if is_exact else 0.6 * min(abs(len(names) - len(fields)), 3) if names else 0.2
    if len(names) < len(fields):
        is_count_named = f"[{fields[0]}]" in form and section.arrays.isdisjoint(names)
        skipped = len(fields) - len(names) if is_repeated and not is_count_named else 0
        fields = fields[skipped : skipped + len(names)]
    pairs = dict(zip(fields, names, strict=False))
    for field, word in pairs.items():
        is_list = is_repeated or f"{field}[" in form
        cost += 1.5 * (word in section.arrays and not is_list)
    return _Match(cost, pairs, clauses, not is_exact and bool(names))


def _command_names(form: str, section: InputSection, clause: Clause) -> dict[str, str]:
    """Name the values of commands that the statement spells out, as in `push X`."""
    names: dict[str, str] = {}
    taken = {name for each in section.clauses if each is not clause for name in each.names}
    text = " ".join([section.text, *section.statement.story])
    for command in form.split(" | "):
        word, *fields = command.split()
        spelled = re.escape(word[1:-1]) + r" ([A-Za-z]\d?)(?![A-Za-z])" * len(fields)
        if match := re.search(rf"(?<![\w+-]){spelled}", text):
            pairs = zip(fields, match.groups(), strict=True)
            names |= {f: n for f, n in pairs if n not in taken}
    return names


def _size_cost(line: str, text: str, section: InputSection) -> tuple[float, bool]:
    """Return what the statement's words add to the cost of a line's sizes, and any doubt."""
    count, _, form = line.rpartition(" lines: ")
    said = [
        each.replace(" ", "").lower() for each in re.findall(_COUNT, text) + re.findall(_SPAN, text)
    ]
    is_said = count.replace(" ", "").lower() in said
    cost = (-1.5 if is_said else 1.5) if count and said else 0.0
    cost += 1.5 * (count.isdecimal() and not re.search(rf"\b{count}(?!\d)", section.text))
    is_formula = count and (not count.isalpha() or re.search(r"[A-Za-z] ?[-+*] ?[A-Za-z]", text))
    is_doubtful = bool(said or is_formula) and not is_said and not re.search(TESTS, section.text)
    if ".." not in form and (length := re.search(r"\[(.+)\]", form)):
        size = re.escape(length[1]).replace(r"\ ", " ?")
        words = (
            rf"(?<![A-Za-z]){size} ?(?:개(?!의? ?줄)|자리|(?:[a-z-]+ ){{0,2}}(?:int|num|char|let))"
        )
        last = re.escape(form[: length.start()].split()[-1]) + rf"_\w?{size}"
        is_told = re.search(rf"{words}|{last}|길이[가는]? {size}|length {size}", text)
        is_grid = count and re.search(_GRID, section.text)
        is_denied = not is_told and re.search(r"\b[A-Za-z] ?개(?!의? ?(?:각 )?줄)", text)
        cost -= 1.2 if is_told else 0.6 * bool(count and re.search(_GRID, text))
        cost += bool(is_denied or (count and not (is_told or is_grid or "joined" in form)))
        cost += 0.8 * bool(count and not is_told and re.search(_FIXED_NUMBER, text))
        cost += 1.5 * (not is_told and bool(re.search("[-+]", length[1])))
        is_plain = length[1].isalpha() and (is_grid or not count) and not is_denied
        is_doubtful |= not (is_told or is_plain)
    return cost, is_doubtful


def _with_spare_names(
    layout: CandidateLayout, names: dict[str, str], section: InputSection
) -> dict[str, str]:
    """Name the rest of the values, with letters that the statement does not use."""
    lists = [
        field
        for line in layout.lines
        for field in re.findall(_FIELD, line.split(" lines: ")[-1])
        if " lines: " in line or f"{field}[" in line
    ]
    unnamed = [field for field in lists if field not in names]
    if len(unnamed) == len(spare := section.arrays - set(names.values())) == 1:
        names[unnamed[0]] = spare.pop()
    taken = {each.lower() for each in (*section.names, *names.values())}
    for field in dict.fromkeys(re.findall(r"\bv\d+\b", " ".join(layout.lines))):
        is_tests = f"{field} times:" in layout.lines
        letters = "abcdefgh" if field in lists else "T" if is_tests else "NMKXYZ"
        pool = (f"{letter}{number or ''}" for number in range(200) for letter in letters)
        names.setdefault(field, next(each for each in pool if each.lower() not in taken))
        taken.add(names[field].lower())
    return names
