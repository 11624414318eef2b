"""Reads and writes judge-library.yaml, the list of a workspace's libraries."""

import contextlib
import os
from pathlib import Path

import yaml

from judge.importers.library.checkout import Checkout
from judge.importers.library.layouts import TESTCASE_AC_LAYOUT
from judge.languages.variants import for_testlib
from judge.model import bounds
from judge.model.errors import JudgeError
from judge.model.problem import Source
from judge.practice.context import Context
from judge.workspace.files import yaml_tree
from judge.workspace.files.names import shown
from judge.workspace.files.text import read_text
from judge.workspace.files.writing import locked, replace_file
from judge.workspace.layout import LIBRARY_FILE
from judge.workspace.sources import SHARED_TESTLIB


def registered(root: Path) -> list[Path]:
    """Return the places of a workspace's libraries, whether or not they are still there."""
    if not os.path.lexists(root / LIBRARY_FILE):
        return []
    fields = yaml_tree.load(shown(root / LIBRARY_FILE)).fields(["format", "checkout"], ["checkout"])
    yaml_tree.check_format(fields)
    return [Path(os.path.normpath(root / each)) for each in fields["checkout"].texts()]


def register(context: Context, checkout: Checkout) -> list[Path]:
    """Add a library to the workspace's. Returns those that were dropped, since they are gone."""
    root = context.workspace.root
    with locked(root):
        before = registered(root)
        kept = [place for place in before if place.is_dir()]
        if not any(place.samefile(checkout.root) for place in kept):
            kept.append(checkout.root)
        # A checkout inside the workspace moves with it.
        places = [str(p.relative_to(root) if p.is_relative_to(root) else p) for p in kept]
        fields = {"format": 1, "checkout": places if places[1:] else places[0]}
        text = yaml.safe_dump(fields, allow_unicode=True, sort_keys=False)
        replace_file(root / LIBRARY_FILE, [text.encode()])
    if checkout.layout is TESTCASE_AC_LAYOUT:
        with contextlib.suppress(JudgeError):  # A missing compiler is reported where it is needed.
            _precompile_headers(context, checkout.root)
    return [place for place in before if place not in kept]


def _precompile_headers(context: Context, checkout: Path) -> None:
    """Start precompiling testlib.h and bits/stdc++.h, which nearly every problem includes."""
    testlib = read_text(checkout / SHARED_TESTLIB, bounds.SOURCE_BYTES, "a source file").encode()
    helper = Source("a.cpp", "a.cpp", {"a.cpp": b'#include "testlib.h"\n', "testlib.h": testlib})
    solution = Source("a.cpp", "a.cpp", {"a.cpp": b"#include <bits/stdc++.h>\n"})
    language = context.registry.language_of(solution)
    with context.runtime(1) as runtime:
        runtime.builder.queue_header_for(helper, for_testlib(language, helper) or language)
        runtime.builder.queue_header_for(solution, language)
