# How each language is built and run. docs/reference.md explains the keys.
# The flags are Baekjoon's. The retries make up for a compiler that differs from the site's.
format: 1
languages:
  python: &python
    name: Python
    aliases: [py, python3]
    extensions: [.py]
    tools: {python: [python3, "{judge_python}"]}
    locate: "{python} -c 'import sys; print(sys.executable)'"
    version: "{python} --version"
    source: Main.py
    build: "{python} -W ignore {folder}/judge_compile.py {source} {main}"
    run: "{python} -W ignore {folder}/{main}"
    driver: python
    warm: true
    out_of_memory: '^(\S*\.)?_?(Array)?MemoryError'
    install: apt install python3
    example: print(sum(map(int, input().split())))
    starter: |
      import sys

      input = sys.stdin.readline
  pypy:
    <<: *python
    name: PyPy
    aliases: [pypy3]
    tools: {python: [pypy3, pypy]}
    warm: false
    memory_slack: 48
    install: apt install pypy3 (macOS, brew install pypy3)
  c:
    name: C
    extensions: [.c]
    tools: {cc: [gcc, clang, cc]}
    version: "{cc} -dumpfullversion -dumpversion"
    source: Main.c
    build: "{cc} {sources} -o Main -iquote . -idirafter . -O2 -Wall -lm -static -std=gnu11
      -DONLINE_JUDGE -DBOJ"
    run: "{folder}/Main"
    retries:
      # Apple's linker has no static libraries, and only it can give a stack of over 64 MB.
      - &on-macos {when: 'crt0\.o', replace: -static, with: "-Wl,-stack_size,0x20000000"}
      - &without-stack-size {when: ck_size, replace: "-Wl,-stack_size,0x20000000"}
      - &without-static-libraries {when: 'cannot find -l|-static', replace: -static}
      # GCC 14 and clang 16 made errors of these warnings.
      - when: 'error: .*-W(error=)?(implicit-|int-conversion|incompatible-|return-|declaration-missing)'
        with: [-Wno-implicit-function-declaration, -Wno-implicit-int, -Wno-int-conversion,
               -Wno-incompatible-pointer-types, -Wno-return-type, -Wno-return-mismatch,
               -Wno-declaration-missing-parameter-type]
        notice: this needs an older compiler's lenience about missing declarations or mixed types
    install: apt install gcc (macOS, xcode-select --install)
    example: |
      #include <stdio.h>
      int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\n", a + b); }
    starter: |
      #include <stdio.h>

      int main(void) {
          return 0;
      }
  cpp:
    name: C++
    aliases: [c++, cxx]
    extensions: [.cpp, .cc, .cxx, .c++]
    tools: {cxx: [g++, clang++, c++]}
    version: "{cxx} -dumpfullversion -dumpversion"
    source: Main.cpp
    build: "{cxx} {sources} -o Main -iquote . -idirafter . -O2 -Wall -lm -static -std=gnu++17
      -DONLINE_JUDGE -DBOJ"
    run: "{folder}/Main"
    driver: cpp
    retries:
      - *on-macos
      - *without-stack-size
      - *without-static-libraries
      - when: 'error: .*(bits/stdc\+\+\.h|\Wassert\W)'
        with: [-isystem, judge_include]
      - when: '\W__(gcd|lg)\W'
        with: [-include, judge_include/gnu_extensions.h]
        guess: true
      - when: 'error: .*-W(c\+\+11-narrowing|register|reserved-user-defined-literal)'
        with: [-Wno-c++11-narrowing, -Wno-register, -Wno-reserved-user-defined-literal]
      - when: '(?i)error: .*\Wu?int(_least|_fast)?(\d+|max|ptr)_(t|max|min|c)\W'
        with: [-include, cstdint]
        notice: "this needs `#include <cstdint>`, which only older compilers supply unasked"
        guess: true
      - when: &compile-error ':\d+: error: '
        replace: -std=gnu++17
        with: -std=gnu++20
        notice: this builds as C++20 only, so choose C++20 on the site
        guess: true
      - when: *compile-error
        replace: -std=gnu++20
        with: -std=gnu++2b
        notice: this builds as C++23 only, so choose C++23 on the site
        guess: true
    out_of_memory: std::bad_alloc
    install: apt install g++ (macOS, xcode-select --install)
    example: |
      #include <iostream>
      int main() { int a, b; std::cin >> a >> b; std::cout << a + b << "\n"; }
    starter: |
      #include <iostream>

      using namespace std;

      int main() {
          ios::sync_with_stdio(false);
          cin.tie(nullptr);
          return 0;
      }
  java:
    name: Java
    extensions: [.java]
    tools: {javac: [javac], java: [java]}
    version: "{javac} -J-XX:TieredStopAtLevel=1 -version"
    source: Main.java
    build: >-
      {javac} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xss512m
      -encoding UTF-8 -proc:none -XDstringConcat=inline --release=11 -d . {sources}
    retries:
      - {when: 'invalid flag: --release|release version 11 not', replace: --release=11}
      - when: 'error: '
        replace: --release=11
        notice: this needs a Java newer than 11, so Baekjoon (Java 11 or 15) may refuse it
        site: baekjoon
      - when: 'error: (cannot find symbol|package \S+ does not exist)'
        with: [-sourcepath, "{neighbours}"]
        notice: this uses classes from the files beside it, and a site takes only one file
    # A small young generation leaves nearly the whole heap for one large array. The thresholds
    # keep the JIT off the JVM's own start-up code, which saves a fifth of a short run. Left alone,
    # the JVM would print its warnings into the solution's output.
    run: >-
      {java} -Xmx{memory}m -Xmn{young_mb}m -Xss512m -XX:+UseSerialGC -XX:-UsePerfData
      -XX:+IgnoreUnrecognizedVMOptions -Xlog:disable -XX:+DisplayVMOutputToStderr
      -XX:Tier3InvocationThreshold=2000 -XX:Tier3MinInvocationThreshold=1000
      -XX:Tier3CompileThreshold=15000 -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1
      -cp {folder} {entry}
    driver: java
    memory_slack: 64
    out_of_memory: java\.lang\.OutOfMemoryError
    install: apt install default-jdk (macOS, brew install openjdk)
    example: |
      public class Main {
          public static void main(String[] args) {
              java.util.Scanner in = new java.util.Scanner(System.in);
              System.out.println(in.nextInt() + in.nextInt());
          }
      }
    starter: |
      import java.io.*;
      import java.util.*;

      public class Main {
          public static void main(String[] args) throws IOException {
              BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
          }
      }
  javascript:
    name: JavaScript
    aliases: [js, node, nodejs]
    extensions: [.js, .cjs, .mjs]
    tools: {node: [node, nodejs]}
    locate: "{node} -p process.execPath"
    version: "{node} --version"
    source: Main.js
    build: "{node} --check {sources}"
    run: "{node} --stack-size={stack_kb} --max-old-space-size={memory} {folder}/{main}"
    driver: javascript
    memory_slack: 32
    out_of_memory: heap out of memory|[Aa]llocation failed|Fatal JavaScript invalid size
    install: apt install nodejs (macOS, brew install node)
    example: |
      const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);
      console.log(a + b);
    starter: |
      const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
  kotlin:
    name: Kotlin
    aliases: [kt]
    extensions: [.kt]
    tools: {kotlinc: [kotlinc], java: [java]}
    version: "{kotlinc} -version"
    source: Main.kt
    build: >-
      {kotlinc} -J-Xmx1536m -J-Xss512m -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1
      -include-runtime -d Main.jar {sources}
    run: >-
      {java} -Xmx{memory}m -Xmn{young_mb}m -Xss512m -XX:+UseSerialGC -XX:-UsePerfData
      -XX:+IgnoreUnrecognizedVMOptions -Xlog:disable -XX:+DisplayVMOutputToStderr
      -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -jar {folder}/Main.jar
    memory_slack: 64
    out_of_memory: java\.lang\.OutOfMemoryError
    install: conda install -c conda-forge kotlin (macOS, brew install kotlin)
    example: |
      fun main() = println(readLine()!!.split(" ").map { it.toInt() }.sum())
    starter: |
      fun main() {
          val input = System.`in`.bufferedReader()
      }
  rust:
    name: Rust
    aliases: [rs]
    extensions: [.rs]
    tools: {rustc: [rustc], linker: [cc]}
    locate: [sh, -c, 'echo "$("$0" --print sysroot)/bin/rustc"', "{rustc}"]
    version: "{rustc} --version"
    source: Main.rs
    build: "{rustc} --edition 2021 -O -C linker={linker} --emit link=Main,dep-info=Main.d {main}"
    run: "{folder}/Main"
    out_of_memory: memory allocation of \d+ bytes failed
    install: apt install rustc, or use rustup
    example: |
      fn main() {
          let mut line = String::new();
          std::io::stdin().read_line(&mut line).unwrap();
          println!("{}", line.split_whitespace().map(|n| n.parse::<i32>().unwrap()).sum::<i32>());
      }
    starter: |
      use std::io::{self, Read};

      fn main() {
          let mut input = String::new();
          io::stdin().read_to_string(&mut input).unwrap();
      }
  go:
    name: Go
    aliases: [golang]
    extensions: [.go]
    tools: {go: [go]}
    locate: [sh, -c, 'echo "$("$0" env GOROOT)/bin/go"', "{go}"]
    version: "{go} version"
    source: Main.go
    # An archive, which Go makes of any package but main, must be CE rather than fail to start.
    build: "{go} build -buildmode=exe -o Main {sources}"
    run: "{folder}/Main"
    environment: {GOCACHE: "{cache}/go", GO111MODULE: "off", GOTOOLCHAIN: local, CGO_ENABLED: 0}
    out_of_memory: "fatal error: (runtime: )?out of memory"
    install: apt install golang-go (macOS, brew install go)
    example: |
      package main
      import "fmt"
      func main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b) }
    starter: |
      package main

      import (
      	"bufio"
      	"fmt"
      	"os"
      )

      func main() {
      	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
      	defer out.Flush()
      	var n int
      	fmt.Fscan(in, &n)
      }

# T and M are the problem's own limits. A language that is not listed gets just those.
allowances:
  baekjoon:
    python: {time: 3T+2, memory: 2M+32}
    java: {time: 2T+1, memory: 2M+16}
    javascript: {time: 3T+2, memory: 2M}
    pypy: {time: 3T+2, memory: 2M+128}
    kotlin: {time: 2T+1, memory: 2M+16}
    rust: {memory: M+16}
    go: {time: T+2, memory: M+512}
