"""Parses the `layout` of an input description: which values come in which order."""

import functools
import keyword
import re
from collections.abc import Iterator

from msgspec import Struct

from judge.inputs.notation.evaluation import evaluate
from judge.inputs.notation.expressions import Expr, node, parse_expression

TRIANGLES = ("rising", "falling")  # the operators of sizes such as `1..N`
_DEEPEST = 8
_ITEM = re.compile(
    r'\s*(?:"(?P<word>[^"\s]*)"|(?P<name>[^\W\d]\w*)(?P<sizes>(?:\[[^\[\]]+\])*)'
    r"(?:\s+(?P<mode>joined|line|ragged)\b)?|(?P<bar>\|))"
)


class Variable(Struct, eq=False):
    """A named value. It is a list if it has a `length` or lies in rows, and a grid if both."""

    name: str
    line: int
    shape: tuple[str, ...] = ()  # the text of each of its sizes, the outermost first
    rows: Expr | None = None
    length: Expr | None = None
    mode: str = ""  # "joined", "line", "ragged", "tree", or the "depths" that follow a tree
    kind: str = "int"  # or "float", "text" or "bool", as the rules show


class Rows(Struct, eq=False, dict=True):
    """One line, or `count` lines that each take one of the forms."""

    line: int
    count: Expr | None
    forms: list[list[Variable | str]]
    is_list: bool = False  # in a call: whether each row is a list of its values
    class_name: str = ""  # in a design: each row is a call of one of this class's methods

    @functools.cached_property
    def variables(self) -> list[Variable]:
        return list(dict.fromkeys(v for form in self.forms for v in form if not isinstance(v, str)))

    @property
    def mode(self) -> str:
        return self.variables[0].mode if self.variables else ""

    @property
    def key(self) -> str:
        """Where a scope keeps the form of each row."""
        return f"#{self.line}"


class Block(Struct, eq=False, dict=True):
    """The whole input, or parts that are repeated `count` times, or up to a sentinel or the end."""

    line: int
    parts: list["Rows | Block"]
    count: Expr | None = None
    sentinel: str | None = None
    sizes: list[Variable] = []  # in a call: those that only the length of a list gives

    @functools.cached_property
    def variables(self) -> list[Variable]:
        own = (part.variables for part in self.parts if isinstance(part, Rows))
        return [*self.sizes, *(variable for variables in own for variable in variables)]

    @property
    def key(self) -> str:
        """Where a scope keeps the scope of each turn."""
        return f"#{self.line}"

    @property
    def arguments(self) -> list[Rows]:
        """Return a call's parts, one for each argument."""
        return [part for part in self.parts if isinstance(part, Rows) and part.mode != "depths"]

    @property
    def class_name(self) -> str:
        """The name of a design's class, or "" if the layout is for no design."""
        return getattr(self.parts[-1], "class_name", "")

    def walk(self) -> Iterator["Block"]:
        yield self
        for part in self.parts:
            yield from part.walk() if isinstance(part, Block) else ()


class LineError(Exception):
    """A fault in a description. Its arguments are the cause and the line."""


def parse_layout(lines: list[tuple[int, str]], is_call: bool) -> Block:
    """Parse numbered lines that hold no comments. Raises LineError."""
    root = Block(0, [])
    stack = [(-1, root)]  # the open blocks, each with the indentation of its heading
    for number, text in lines:
        indent = len(text) - len(text.lstrip())
        while indent <= stack[-1][0]:
            stack.pop()
        try:
            if is_call and (tree := _tree(text.strip(), number)):
                root.parts += tree
                continue
            part = (_parameter if is_call else _part)(text.strip(), number)
        except ValueError as error:
            raise LineError(str(error), number) from None
        stack[-1][1].parts.append(part)
        stack += [(indent, part)] if isinstance(part, Block) else []
        if len(stack) > _DEEPEST:
            raise LineError(f"blocks nest deeper than the limit of {_DEEPEST} levels", number)
    if is_call:
        if early := [each for each in root.arguments[:-1] if each.class_name]:
            raise LineError("the calls come last, after the constructor's arguments", early[0].line)
        root.sizes = _implied_sizes(root)
    _check_names(root, {v.name: v for v in root.variables} if is_call else {}, set())
    return root


def _part(text: str, line: int) -> Rows | Block:
    if match := re.fullmatch(r'until\s+(?:end|"([^"]*)")\s*:', text):
        return Block(line, [], sentinel=match[1])
    if match := re.fullmatch(r"(.+)\stimes\s*:", text):
        return Block(line, [], parse_expression(match[1]))
    match = re.fullmatch(r'([^"]+?)\slines?\s*:(.*)', text)
    count = parse_expression(match[1]) if match else None
    return Rows(line, count, _forms(match[2] if match else text, line, count))


def _tree(text: str, line: int) -> list[Rows]:
    """Return the two lists that `root[N] tree` stands for, as binary_trees.py explains."""
    if not (match := re.fullmatch(r"(\w+)(\[[^\[\]]+\])\s+tree", text)):
        return []
    parts = [_parameter(name + match[2], line) for name in (match[1], f"{match[1]}_depth")]
    parts[0].variables[0].mode, parts[1].variables[0].mode = "tree", "depths"
    return parts


def _parameter(text: str, line: int) -> Rows:
    if columns := re.fullmatch(r"(?:(\w+)\.calls|\w+)\[([^\[\]]+)\]\s*:(.*)", text):
        count = parse_expression(columns[2])
        forms = _forms(columns[3], line, count)
        if columns[1] and not all(isinstance(form[0], str) for form in forms):
            raise ValueError('each call begins with its method\'s quoted name, as in "push" x')
        return Rows(line, count, forms, is_list=True, class_name=columns[1] or "")
    grid = re.fullmatch(r"(\w+)\[([^\[\]]+)\](\[.*)", text)
    rows = parse_expression(grid[2]) if grid else None
    forms = _forms(grid[1] + grid[3] if grid else text, line, rows)
    if len(forms) > 1 or len(forms[0]) > 1 or isinstance(forms[0][0], str):
        raise ValueError("a call's layout has a line for each parameter, such as `n` or `a[N]`")
    return Rows(line, rows, forms)


def _forms(text: str, line: int, rows: Expr | None) -> list[list[Variable | str]]:
    forms: list[list[Variable | str]] = [[]]
    known: dict[str, Variable] = {}
    position = 0
    while text[position:].strip():
        if not (item := _ITEM.match(text, position)):
            example = "`N M`, `A[N]`, `M lines: u v` or `T times:`"
            raise ValueError(f"{text[position:].strip()[:30]!r} is unclear; write as in {example}")
        position = item.end()
        if item["bar"]:
            forms.append([])
        elif item["word"] is not None:
            forms[-1].append(item["word"])
        else:
            new = _variable(item, line, rows)
            if (old := known.setdefault(new.name, new)) in forms[-1] or old.shape != new.shape:
                raise ValueError(f"{new.name} is named twice")
            forms[-1].append(old)
    if not all(forms):
        raise ValueError("a line needs a value")
    if any("" in form for form in forms) and (forms != [[""]] or rows):
        raise ValueError('"" is a blank line, so it must stand alone')
    if any(getattr(item, "mode", "") == "line" for form in forms for item in form[:-1]):
        raise ValueError("`line` takes the rest of its line, so it must come last")
    if len(forms) > 1 and not all(any(isinstance(item, str) for item in form) for form in forms):
        raise ValueError('each form needs a quoted word that tells it apart, as in "push" X')
    return forms


def _variable(item: re.Match[str], line: int, rows: Expr | None) -> Variable:
    sizes = [_length(each, rows) for each in re.findall(r"\[(.+?)\]", item["sizes"])]
    mode, name = item["mode"] or "", item["name"]
    if keyword.iskeyword(name) or name in ("true", "false"):
        raise ValueError(f"{name!r} is reserved; choose another name")
    if len(sizes) > 1:
        raise ValueError("write a grid as `N lines: g[M]`; in a call, as `g[N][M]` and no deeper")
    if mode and (mode == "line") == bool(sizes):
        raise ValueError(f"{name} needs {'no' if sizes else 'a'} size in brackets to be `{mode}`")
    shape = tuple(each.text for each in (rows, *sizes) if each)
    kind = "text" if mode == "line" else "int"
    return Variable(name, line, shape, rows, sizes[0] if sizes else None, mode, kind)


def _length(text: str, rows: Expr | None) -> Expr:
    """Parse a list's length. A triangle's, such as `1..N`, has a value for each row."""
    if ".." not in text:
        return parse_expression(text)
    first, last = map(parse_expression, text.split("..", 1))
    if not rows:
        raise ValueError("only the rows of a triangle have such lengths, as in `N lines: t[1..N]`")
    is_rising = not first.names and (last.names or evaluate(node("<=", first, last), {}))
    return node("rising" if is_rising else "falling", first, last)


def _implied_sizes(root: Block) -> list[Variable]:
    variables = [each for part in root.parts for each in part.variables]
    named = {variable.name for variable in variables}
    implied: dict[str, Variable] = {}
    for variable in variables:
        for size in filter(None, (variable.rows, variable.length)):
            if size.op == "name" and size.value not in named:
                rows = (
                    variable.rows if variable.mode == "ragged" and size is variable.length else None
                )
                shape = (rows.text,) if rows else ()
                implied.setdefault(size.value, Variable(size.value, variable.line, shape, rows))
    for part in root.parts:  # Rows of quoted words alone have no variable to give their number.
        if part.count and part.count.op == "name" and part.count.value not in named:
            implied.setdefault(part.count.value, Variable(part.count.value, part.line))
    return list(implied.values())


def _check_names(block: Block, visible: dict[str, Variable], taken: set[str]) -> None:
    """Check that each name is new, and that each size uses only the numbers read before it."""

    def check_size(size: Expr | None, line: int, shape: tuple[str, ...] = ()) -> None:
        for name in size.names if size else ():
            if name not in visible or visible[name].shape not in ((), shape):
                raise LineError(f"{name} must be a single number that comes earlier", line)

    if not block.parts:
        raise LineError("the lines of this block must follow it, indented", block.line)
    for part in block.parts:
        check_size(part.count, part.line)
        if isinstance(part, Block):
            _check_names(part, dict(visible), taken)
            continue
        for variable in part.variables:
            check_size(variable.length, part.line, variable.shape[:-1])
            if variable.name in taken:
                raise LineError(f"{variable.name} is named twice", part.line)
            taken.add(variable.name)
            visible[variable.name] = variable
