# The everyday targets. The including Makefile sets JUDGE, and READY to what must be made first.

# Values count from Make's command line only (WSL exports NAME). They reach the shell through the
# environment and unexpanded, so that quotes, spaces and $ in a file name stay text.
given = $(if $(findstring command line,$(origin $1)),$(value $1))
export MAKE_PROBLEM := $(call given,PROBLEM)
export MAKE_FILE := $(call given,FILE)
export MAKE_NAME := $(call given,NAME)
export MAKE_INPUT := $(call given,INPUT)
export MAKE_HAS_NEXT := yes
export MAKE_HAS_DESCRIBE := yes
export MAKE_HAS_EXAM := yes
unexport PROBLEM FILE NAME INPUT ARGS
MAKEOVERRIDES :=
word_of = $(if $(MAKE_$1),$2"$$MAKE_$1")
needs = $(if $(MAKE_$1),"$$MAKE_$1",$(error $1= is needed; see `make help`))
extra = $(call given,ARGS)

.DEFAULT_GOAL := judge
.PHONY: next judge exam watch add-case stress hint describe generate explain verify list show start new import grade doctor help

next: $(READY) ## show the problem to solve now, and write its starter: [ARGS="--lang cpp"]
	@$(JUDGE) next $(extra)

judge: $(READY) ## judge every solution, or [FILE=mine.py] [PROBLEM=marbles] [INPUT=one.txt]
	@$(JUDGE) run $(call word_of,FILE) $(call word_of,PROBLEM,--problem=) $(call word_of,INPUT,--input=) $(extra)

exam: $(READY) ## take a mock exam: ARGS="start pccp", FILE=mine.py to submit, ARGS=finish
	@$(JUDGE) exam $(call word_of,FILE,submit ) $(call word_of,PROBLEM,--problem=) $(extra)

watch: $(READY) ## judge again on every save: FILE=mine.py [PROBLEM=marbles] [INPUT=one.txt]
	@$(JUDGE) run --watch $(call word_of,FILE) $(call word_of,PROBLEM,--problem=) $(call word_of,INPUT,--input=) $(extra)

add-case: $(READY) ## add an edge case: PROBLEM=marbles NAME=corner [INPUT=board.txt]
	@$(JUDGE) add $(call needs,PROBLEM) $(call needs,NAME) $(call word_of,INPUT,--input=) $(extra)

stress: $(READY) ## find and shrink a failing input: FILE=mine.py [PROBLEM=marbles] [NAME=to-save-as]
	@$(JUDGE) stress $(call needs,FILE) $(call word_of,PROBLEM,--problem=) $(call word_of,NAME,--save=) $(extra)

hint: $(READY) ## point to the line that is probably wrong: FILE=mine.py [PROBLEM=marbles]
	@$(JUDGE) hint $(call needs,FILE) $(call word_of,PROBLEM,--problem=) $(extra)

describe: $(READY) ## show or improve a description: PROBLEM=marbles [ARGS=--prompt] [FILE=reply.md]
	@$(JUDGE) describe $(call needs,PROBLEM) $(call word_of,FILE,--from=) $(extra)

generate: $(READY) ## write edge, random and largest cases: PROBLEM=marbles
	@$(JUDGE) generate $(call needs,PROBLEM) $(extra)

explain: $(READY) ## replay a case, step by step: PROBLEM=marbles [NAME=sample-1] [INPUT=board.txt]
	@$(JUDGE) explain $(call needs,PROBLEM) $(call word_of,NAME) $(call word_of,INPUT,--input=) $(extra)

verify: $(READY) ## check the problems themselves: [PROBLEM=marbles]
	@$(JUDGE) verify $(call word_of,PROBLEM) $(extra)

list: $(READY) ## list the problems, with your progress
	@$(JUDGE) list $(extra)

show: $(READY) ## show a statement: PROBLEM=marbles [ARGS=--hint or --editorial]
	@$(JUDGE) show $(call needs,PROBLEM) $(extra)

start: $(READY) ## write a starter solution: PROBLEM=marbles [ARGS="--lang cpp"]
	@$(JUDGE) start $(call needs,PROBLEM) $(call word_of,FILE,--output=) $(extra)

new: $(READY) ## make a problem from a template: PROBLEM=two-sum [ARGS="--style call"]
	@$(JUDGE) new $(call needs,PROBLEM) $(extra)

import: $(READY) ## make a problem, or add a library: FILE=page.html, a folder, a git URL or - [PROBLEM=id]
	@$(JUDGE) import $(call word_of,FILE) $(call word_of,PROBLEM,--id=) $(extra)

grade: $(READY) ## judge a folder per person into a scoreboard: FILE=class [PROBLEM=marbles]
	@$(JUDGE) grade $(call needs,FILE) $(call word_of,PROBLEM,--problem=) $(extra)

doctor: $(READY) ## try each language and limit on this machine
	@$(JUDGE) doctor $(extra)

help: ## show this list
	@awk -F ':.*## ' '/^[a-z-]+:.*## / && !seen[$$1]++ { printf "  make %-10s %s\n", $$1, $$2 }' $(lastword $(MAKEFILE_LIST)) Makefile
	@echo 'ARGS="…" passes more options to any of them.'
