"""Builds: which function is called, which files count, and compilers unlike the site's."""

import os
import shutil

import pytest
from harness import need

JAVA_MAIN = "public static void main(String[] args) {{ {} }}"
PRINT_3 = '#include <cstdio>\nint main() { printf("%d", VALUE); }\n'


@pytest.fixture
def doubling(space):
    spec = "function: {parameters: [{name: n, type: int}]}\nlimits: {time: 10}"
    space.problem("sum", {"1": ("21\n", "42\n")}, spec)
    return space


def with_compiler(space, name, script):
    """Puts a shell script first on the PATH, in the place of a compiler."""
    space.write(f"bin/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)
    space.environment["PATH"] = f"{space.root / 'bin'}{os.pathsep}{os.environ['PATH']}"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.java", "class Solution { public long solution(long n) { return 0; }\n"
                   "public int solution(int n) { return 2 * n; }\n"
                   "public int solution(double n) { return 1; }\n"
                   "public int solution(String n) { return 1; } }"),
        ("a.cpp", "int solution(int n, int d = 2) { return n * d; }"),
        ("a.cpp", "#include <map>\n#include <vector>\nstruct Node;\n"
                  "int solution(int n);\nint solution(Node* n) { return 0; }\n"
                  "template <class T> T solution(T a, T b, T c) { return a; }\n"
                  "std::pair<int, int> solution(int n, std::map<int, int>& m) { return {n, n}; }\n"
                  "int solution(int n) { std::map<int, int> m; return 2 * solution(n, m).first; }\n"
                  "int solution(std::vector<int> n) { return 0; }\n"
                  "long long solution(long long n) { return 0; }"),
        ("a.cpp", 'const char* s = R"(" /*)"; int big = 1\'000;\n'
                  "auto solution(int n) noexcept -> int { return 2 * n; }"),
        ("a.js", "const solution = (n, memo = new Map()) => 2 * n;"),
        ("a.js", "const sign = /[+-/*]/;\n  function solution(n) { return 2 * n; }"),
        ("a.js", "export function solution(n) { return 2 * n; }"),
        ("a.js", "import fs from 'fs';\nexport default function solution(n) { return 2 * n; }"),
        ("a.js", "const memo = (f) => f, solution = memo((n) => 2 * n);"),
        ("a.js", "module.exports.solution = function (n) { return 2 * n; };"),
        ("a.js", "const solution = 2 * require('fs').readFileSync(0); console.log(solution);"),
        ("a.py", "def make():\n    return lambda n: 2 * n\nsolution = make()"),
        ("a.py", "solution, other = (lambda n: 2 * n), 0"),
        ("a.py", "solution = 2 * int(input())\nprint(solution)"),
    ],
)  # fmt: skip
def test_the_function_is_found_however_it_is_written(doubling, name, text):
    result = doubling.submit(name, text)
    assert result["verdict"] == "AC", result["message"]


@pytest.mark.slow
@pytest.mark.parametrize("way", ["absolute", "CPLUS_INCLUDE_PATH", "CPATH", "beside"])
def test_an_edited_header_is_read_again_wherever_it_lies(single, way):
    header = single.write("my lib/atcoder/value.hpp", "#define VALUE 3\n")
    single.write("my lib/atcoder/value", '#include "atcoder/value.hpp"\n')
    text = (
        f'#include "{header}"\n' if way == "absolute" else "#include <atcoder/value>\n"
    ) + PRINT_3
    name = "my lib/a.cpp" if way == "beside" else "a.cpp"
    single.environment[way] = "my lib"
    assert single.submit(name, text)["verdict"] == "AC"
    before = header.stat()
    header.write_text("#define VALUE 4\n")
    os.utime(header, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert single.submit(name, text)["verdict"] == "WA"


def test_a_file_that_rust_includes_is_read_again(single):
    need("rustc")
    text = f'fn main() {{ print!("{{}}", include_str!("{single.write("value", "3")}")); }}'
    assert single.submit("a.rs", text)["verdict"] == "AC"
    single.write("value", "4")
    assert single.submit("a.rs", text)["verdict"] == "WA"


def test_a_file_beside_the_source_never_replaces_a_standard_header(single):
    for name in ("cstdio", "stdio.h"):
        single.write(name, "not a header")
    assert single.submit("a.cpp", "#include <stdio.h>\n#define VALUE 3\n" + PRINT_3)["ok"]


def test_a_missing_header_gets_advice(single):
    result = single.submit("a.cpp", "#include <atcoder/dsu>\nint main() {}")
    assert result["verdict"] == "CE" and "CPLUS_INCLUDE_PATH" in result["message"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("header", "value", "standard"),
    [
        ("bit", "std::bit_width(4u)", "C++20"),
        ("string", '2 + std::string("ab").contains("b")', "C++23"),
    ],
)
def test_a_newer_standard_is_tried_and_named(single, header, value, standard):
    result = single.submit("a.cpp", f"#include <{header}>\n#define VALUE int({value})\n{PRINT_3}")
    assert result["verdict"] == "AC", result["message"]
    assert [standard in notice for notice in result["notices"]] == [True]


def test_a_typo_in_newer_code_is_the_only_error_shown(single):
    result = single.submit("a.cpp", "#include <bit>\nint main() { std::bit_width(4u);\ntypo; }")
    assert result["verdict"] == "CE" and "typo" in result["message"]
    assert "bit_width" not in result["message"]


@pytest.mark.slow
@pytest.mark.parametrize("includes", [["bits/stdc++.h"], ["algorithm", "cstdio"]])
def test_gcc_habits_build_with_libcxx(single, includes):
    need("clang++")
    with_compiler(single, "g++", f'exec {shutil.which("clang++")} -stdlib=libc++ "$@"')
    text = "".join(f"#include <{name}>\n" for name in includes) + (
        "using namespace std;\nint main() { long long six = 6; int a[] = {six, 9};\n"
        'printf("%d", __gcd(a[0], a[1]) * std::__lg(2)); }'
    )
    result = single.submit("a.cpp", text)
    assert (result["verdict"], result["notices"]) == ("AC", []), result["message"]


def test_old_c_builds_where_its_warnings_are_errors(single):
    need("gcc")
    strict = "-Werror=implicit-function-declaration -Werror=incompatible-pointer-types"
    with_compiler(single, "gcc", f'exec {shutil.which("gcc")} {strict} "$@"')
    text = (
        "#include <stdlib.h>\nint less(const int *a, const int *b) { return *a - *b; }\n"
        'int main() { int a[] = {4, 3}; qsort(a, 2, sizeof *a, less); printf("%d", a[0]); }'
    )
    result = single.submit("a.c", text)
    assert result["verdict"] == "AC" and "older compiler" in result["notices"][0]


def test_headers_that_newer_compilers_leave_out_are_supplied(single):
    single.write("newer/bits/stdc++.h", "#include <cstdio>\n")
    single.environment["CPLUS_INCLUDE_PATH"] = "newer"
    text = (
        '#include <bits/stdc++.h>\nint main() { uint64_t n = 3; assert(n); printf("%d", int(n)); }'
    )
    result = single.submit("a.cpp", text)
    assert result["verdict"] == "AC", result["message"]
    # The site would refuse this one too.
    assert single.submit("b.cpp", "int main() { assert(1); }")["verdict"] == "CE"


@pytest.mark.parametrize("refusal", ["ld: library not found for -lcrt0.o", "ld: cannot find -lm"])
def test_a_refused_static_link_does_not_hide_the_users_error(single, refusal):
    need("gcc")
    script = f'case "$*" in *-static*) echo "{refusal}" >&2; exit 1;; esac\necho "$*" >>"$0.log"'
    with_compiler(single, "gcc", f'{script}\nexec {shutil.which("gcc")} "$@"')
    result = single.submit("a.c", "int absent(void);\nint main() { return absent(); }")
    assert result["verdict"] == "CE" and "absent" in result["message"]
    assert ("-stack_size" in single.read("bin/gcc.log")) == ("crt0" in refusal)


@pytest.mark.slow
def test_java_takes_the_classes_beside_it_only_when_it_needs_them(single):
    single.write("Adder.java", "class Adder { static int sum() { return Base.ONE + 2; } }")
    single.write("Base.java", "class Base { static final int ONE = 1; }")
    single.write("Other.java", "class Main { broken }")
    single.write("Stack.java", "class Stack {}")
    body = JAVA_MAIN.format("System.out.println(Adder.sum());")
    result = single.submit("Main.java", f"class Main {{ {body} }} // not Other")
    assert result["verdict"] == "AC" and "only one file" in result["notices"][0]
    single.write("Base.java", "class Base { static final int ONE = 2; }")
    assert single.results("Main.java", "-p", "sum")[0]["verdict"] == "WA"
    body = JAVA_MAIN.format("System.out.println(new Stack<Integer>().push(3));")
    result = single.submit("Main.java", f"import java.util.*;\nclass Main {{ {body} }}")
    assert (result["verdict"], result["notices"]) == ("AC", [])


@pytest.mark.slow
def test_java_advice_is_for_the_problems_own_site(space):
    sites = {"baekjoon": "source: acmicpc.net/problem/1", "other": "source: a book", "unknown": ""}
    body = JAVA_MAIN.format("System.out.println(java.util.stream.Stream.of(3).toList().get(0));")
    notices = {}
    for site, spec in sites.items():
        space.problem(site, {"1": ("", "3\n")}, spec)
        result = space.submit("a.java", f"class Solution {{ {body} }}", problem=site, status=0)
        notices[site] = " ".join(result["notices"])
    assert "to be called Main" in notices["baekjoon"] and "may refuse" in notices["baekjoon"]
    assert notices["other"] == notices["unknown"] == ""


@pytest.mark.slow
@pytest.mark.parametrize(("limit", "megabytes"), [(16, 4), (32, 20)])
def test_a_runtime_fits_a_small_memory_limit(single, limit, megabytes):
    body = JAVA_MAIN.format(f"System.out.println((new byte[{megabytes} << 20])[7] + 3);")
    for name, text in (("a.java", f"class Main {{ {body} }}"), ("a.js", "console.log(3)")):
        result = single.submit(name, text, "--memory-limit", limit)
        assert result["verdict"] == "AC", result["message"]


@pytest.mark.parametrize(
    ("name", "text", "part"),
    [
        ("a.c", "int f(int n); int (*volatile g)(int) = f;\n"
                "int f(int n) { return n ? g(n - 1) + 1 : 0; }\nint main() { f(2000000); }",
         "SIGSEGV"),
        ("a.js", "const f = (n) => (n ? f(n - 1) + 1 : 0); f(1e6);", "RangeError"),
    ],
)  # fmt: skip
def test_a_stack_that_cannot_be_raised_is_named(single, name, text, part):
    result = single.submit(name, text, prefix=["sh", "-c", 'ulimit -s 8192; exec "$@"', "sh"])
    assert result["verdict"] == "RE" and part in result["message"]
    assert any("only 8 MB" in notice for notice in result["notices"])


def test_a_header_that_only_gcc_has_is_no_fault_of_the_solution(single):
    need("clang++")
    with_compiler(single, "g++", f'exec {shutil.which("clang++")} -stdlib=libc++ "$@"')
    result = single.submit("a.cpp", "#include <ext/pb_ds/tree_policy.hpp>\nint main() {}")
    assert result["verdict"] == "SKIP" and "only GCC has" in result["message"]


def test_a_class_is_graded_again_when_a_header_changes(single):
    need("gcc")
    header = single.write("value.h", "#define VALUE 3")
    single.write("class/ann/sum.c", f'#include "{header}"\n' + PRINT_3.replace("cstdio", "stdio.h"))
    assert single.json("grade", "class", "--no-sandbox")["results"][0]["verdict"] == "AC"
    header.write_text("#define VALUE 4")
    assert single.json("grade", "class", "--no-sandbox")["results"][0]["verdict"] == "WA"


def test_a_jvm_that_cannot_start_is_je_even_on_its_first_use(single):
    single.environment["JUDGE_CACHE_DIR"] = str(single.root / "cache")
    limited = ["sh", "-c", 'ulimit -v 2000000; exec "$@"', "sh"]
    result = single.submit("a.java", f"class Main {{ {JAVA_MAIN.format('')} }}", prefix=limited)
    assert result["verdict"] == "JE", result["message"]
