"""Tells Python 2 from Python 3, with Python's own parser and tokenizer."""

import ast
import contextlib
import io
import itertools
import tokenize
import warnings

_OLD_BUILTINS = {"raw_input", "xrange"}
_VERSION_CHECKS = {"NameError", "version_info"}


def is_python_2(code: bytes) -> bool:
    """Whether the code needs Python 2. Old packages often have no shebang to say so."""
    first_line = code.partition(b"\n")[0]
    if first_line.startswith(b"#!") and (b"python2" in first_line or b"pypy2" in first_line):
        return True
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return _needs_old_builtin(ast.parse(code.decode()))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return _has_old_words(code.decode(errors="replace"))


def _needs_old_builtin(tree: ast.AST) -> bool:
    used: set[str] = set()
    defined: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            (used if isinstance(node.ctx, ast.Load) else defined).add(node.id)
        elif isinstance(node, ast.Attribute) and node.attr in _VERSION_CHECKS:
            used.add(node.attr)
        elif isinstance(node, ast.alias):
            defined.add(node.asname or node.name)
        elif isinstance(node, ast.FunctionDef):
            defined.add(node.name)
        elif isinstance(node, ast.arg):
            defined.add(node.arg)
    return bool(used & _OLD_BUILTINS - defined) and used.isdisjoint(_VERSION_CHECKS)


def _has_old_words(code: str) -> bool:
    """Whether code that does not parse has a print statement or an old builtin."""
    with contextlib.suppress(SyntaxError, ValueError, tokenize.TokenError):
        tokens = (token.string for token in tokenize.generate_tokens(io.StringIO(code).readline))
        for word, following in itertools.pairwise(tokens):
            is_operand = following[:1].isalnum() or following.startswith(tuple("_\"'[>"))
            if (word == "print" and is_operand) or (word in _OLD_BUILTINS and following == "("):
                return True
    return False
