"""Other builds of C and C++: one with sanitizers, and a quick one for testlib programs."""

import os

from msgspec.structs import replace

from judge.languages.dependencies import listing_flags
from judge.languages.registry import Language
from judge.model.problem import Source

# Most of such a build goes on the parts of testlib that the program never calls. GCC drops them
# only when it optimizes, so this builds quicker than -O0 does.
_TESTLIB_FLAGS = ("-Og", "-fwhole-program")
_SANITIZER_FLAGS = (
    "-O1", "-g", "-fno-omit-frame-pointer", "-fsanitize=address,undefined,float-cast-overflow",
    # These fire on contest code that every judge runs as it was meant.
    "-fno-sanitize=alignment,nonnull-attribute,shift-base,vptr,vla-bound",
    "-D_GLIBCXX_ASSERTIONS", "-D_GLIBCXX_SANITIZE_VECTOR",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
)  # fmt: skip
_SANITIZER_SETTINGS = {
    # An abort is handled so that a library's assertion comes with the user's line.
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:handle_sigill=1:alloc_dealloc_mismatch=0:"
    "new_delete_type_mismatch=0:allocator_may_return_null=1:quarantine_size_mb=16:color=never",
    "UBSAN_OPTIONS": "print_stacktrace=1:color=never",
}


def is_c_or_cpp(language: Language) -> bool:
    """Whether GCC or clang builds the language, so that their flags can be added."""
    compiler = language.build[0] if language.build else ""
    return any(map(listing_flags, language.tools.get(compiler.strip("{}"), (compiler,))))


def for_testlib(language: Language, source: Source) -> Language | None:
    """Return the quick build for a C++ program of one file and testlib.h, else None."""
    others = [os.path.basename(name) for name in source.files if name != source.main]
    if others == ["testlib.h"] and language.driver == "cpp" and is_c_or_cpp(language):
        return replace(language, build=(*language.build, *_TESTLIB_FLAGS))
    return None


def is_for_testlib(language: Language) -> bool:
    return language.build[-len(_TESTLIB_FLAGS) :] == _TESTLIB_FLAGS


def sanitized(language: Language) -> Language:
    """Return C or C++ with the address and undefined-behaviour sanitizers."""
    kept = (word for word in language.build if word != "-static")
    environment = language.environment | _SANITIZER_SETTINGS
    return replace(language, build=(*kept, *_SANITIZER_FLAGS), environment=environment)
