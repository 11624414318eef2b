"""Converts a package's statements to Markdown, with its sample interactions."""

import posixpath
import re

from judge.importers.folders.kattis.package import Package
from judge.workspace.drafts import Files

_STATEMENT = re.compile(r"problem(?:\.([a-z-]+))?\.(md|tex|pdf)", re.I)
_PREFERENCE = ("pdf", "tex", "md")
_TITLE = re.compile(r"\\problemname\{(.{0,300})\}")
# Only what gets in a reader's way. Mathematics stays as it is.
_TEX_TO_MARKDOWN = (
    (r"(?m)^[ \t]*%.*\n", ""),
    (_TITLE.pattern, r"# \1"),
    (r"\\(?:sub)*section\*?\{([^{}]*)\}", r"## \1"),
    (r"\\begin\{(Input|Output|Interaction)\}", r"## \1\n"),
    (r"\\end\{(?:Input|Output|Interaction)\}|\\(?:begin|end)\{(?:itemize|enumerate)\}", ""),
    (r"\\noindent\b\s*", ""),
    (r"(?m)^[ \t]*\\item\b[ \t]*", "- "),
    (r"``|''", '"'),
    (r"\\texttt\{([^{}]*)\}", r"`\1`"),
    (r"\\(?:emph|textit)\{([^{}]*)\}", r"*\1*"),
    (r"\\textbf\{([^{}]*)\}", r"**\1**"),
    (r"\n{3,}", "\n\n"),
)


def read_statements(package: Package) -> tuple[Files, str]:
    """Return the statement files, and the title that the main one gives."""
    tree = package.tree
    names = tree.children("problem_statement") + tree.children("statement")
    matches = [(_STATEMENT.fullmatch(posixpath.basename(name)), name) for name in names]
    found = sorted(
        (_PREFERENCE.index(match[2].lower()), (match[1] or "en").lower(), name)
        for match, name in matches
        if match and tree.find(name)
    )
    by_language = {language: name for _, language, name in found}
    main = "en" if "en" in by_language else min(by_language, default="")
    files: Files = {}
    title, interactions = "", _interactions(package)
    for language, name in by_language.items():
        stem = "statement" if language == main else f"statement.{language}"
        if name.lower().endswith(".pdf"):
            files[f"{stem}.pdf"] = tree.path(name)
            package.notes.add(f"`judge show` cannot print {stem}.pdf; open it yourself")
            continue
        text = package.with_constants(tree.text(name))
        if language == main and (heading := _TITLE.search(text)):
            title = heading[1].strip()
        text = _from_tex(package, text) if name.lower().endswith(".tex") else text
        files[f"{stem}.md"] = f"{text.strip()}\n{interactions}".encode()
    if interactions:
        files.setdefault("statement.md", interactions.lstrip().encode())
    return files, title


def _from_tex(package: Package, text: str) -> str:
    text = package.with_constants(re.sub(r"\\constant\{([\w.]+)\}", r"{{\1}}", text))
    for pattern, replacement in _TEX_TO_MARKDOWN:
        text = re.sub(pattern, replacement, text)
    return text


def _interactions(package: Package) -> str:
    tree = package.tree
    names = [name for name in tree.below("data/sample") if name.lower().endswith(".interaction")]
    return "".join(
        f"\n## Sample interaction {number}\n\n`<` is read by the solution, and `>` printed by it.\n"
        f"\n```\n{tree.text(name).rstrip()}\n```\n"
        for number, name in enumerate(names, 1)
    )
