"""Rewrites the HTML inside Markdown as Markdown. The rest, TeX included, stays as written."""

import html
import re

from markdown_it import MarkdownIt

from judge.importers.drafting import Unusable
from judge.importers.texts.convert import markup

_IMAGE = re.compile(r"""<img\b[^<>]{0,300}?src=["']([^"'<>]*)[^<>]*>""")
_SCRIPT = re.compile(r"<(su[pb])>([^<>]{0,200})</\1>")
# Only known tags, since `a<b and c>d` is text.
_TAG = re.compile(r"""</?(br|p|code|strong|em|span|div|var)(?: [\w-]+=["'][^<>]*)? ?/?>""")
_ENTITY = re.compile(r"&#?\w{1,10};")
_IN_PRE = re.compile(r"\A *<pre[^<>]*>(?:<code[^<>]*>)?\n?|(?:</code>)?</pre>\s*\Z")
_SAMPLE_FENCE = re.compile(r"(input|output)(\d{1,4})\b")  # as the Hydro judge exports a sample
_INLINE = re.compile(r"</?(?:strong|b|em|var|span|code|div)(?: [\w-]+=[^<>]*)?>")


def without_html(text: str) -> str:
    markup.check_size(text)
    lines = text.split("\n")
    pieces: list[str] = []
    done = 0
    for token in MarkdownIt().disable(["inline", "code", "list", "reference"]).parse(text):
        if token.type not in ("fence", "html_block") or not token.map or token.map[1] <= done:
            continue
        start, end = max(token.map[0], done), token.map[1]
        pieces += map(_prose, lines[done:start])
        done = end if token.type == "fence" else _end_of_html(lines, start, end)
        block = "\n".join(lines[start:done])
        if named := _SAMPLE_FENCE.match(token.info):
            pieces.append(f"## Sample {named[1].title()} {named[2]}")
            block = markup.fenced(token.content)
        pieces.append(block if token.type == "fence" else _html(block))
    return "\n".join([*pieces, *map(_prose, lines[done:])])


def _end_of_html(lines: list[str], start: int, end: int) -> int:
    """Find where a block's `<pre>` and `<table>` close. Markdown would end it at a blank line."""
    pres = tables = 0
    for index in range(start, len(lines)):
        line = lines[index]
        pres += len(re.findall("<pre[ >]", line)) - line.count("</pre>")
        tables += len(re.findall("<table[ >]", line)) - line.count("</table>")
        if index + 1 >= end and pres <= 0 and tables <= 0:
            return index + 1
    if pres > 0:
        raise Unusable("a <pre> is never closed; copy all of the page")
    return len(lines)


def _html(block: str) -> str:
    body, ends = _IN_PRE.subn("", block)
    if ends == 2 and "</pre>" not in body and not _INLINE.search(body):
        # Whoever wrote the Markdown may have left a sample's `<` and `&` unescaped.
        return markup.fenced(_unescaped(re.sub(r"<br ?/?>", "\n", body)))
    return markup.to_markdown(markup.parse(block))


def _prose(line: str) -> str:
    line = _IMAGE.sub(r"![image](\1)", line)
    line = _SCRIPT.sub(lambda tag: markup.tex_script(tag[1], tag[2]), line)
    return _unescaped(_TAG.sub(lambda tag: "\n" if tag[1] == "br" else "", line))


def _unescaped(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
