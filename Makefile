# Every path here is relative, so the checkout may lie in a folder with spaces.
is_recent = -c 'import sys; sys.exit(sys.version_info < (3, 10))'
PYTHON ?= $(shell for name in python3 python3.13 python3.12 python3.11 python3.10 python3.14 \
	python3.15 python; do $$name $(is_recent) 2>/dev/null && break; done; echo $$name)
VENV := .venv
# PYTHONPATH is for solutions. A select.py on it would break pip and the other tools.
RUN := PYTHONPATH= $(VENV)/bin/python
JUDGE := $(VENV)/bin/python -m judge
READY := $(VENV)/ready

include judge/commands.mk

.PHONY: test test-all test-machines lint bench

test: $(READY)-test ## run the project's tests, but for the slow ones
	@$(RUN) -m pytest -n auto --dist loadgroup -m "not slow" $(extra)

test-all: $(READY)-test ## run the slow ones too
	@$(RUN) -m pytest -n auto --dist loadgroup $(extra)

test-machines: $(READY)-test ## run them with clang and libc++, then conda-forge's Python and GCC
	@.ci/machines $(VENV) $(extra)

lint: $(READY)-lint ## run ruff, mypy and import-linter
	@$(RUN) -m ruff check .
	@$(RUN) -m ruff format --check .
	@$(RUN) -m mypy
	@PYTHONPATH= $(VENV)/bin/lint-imports

bench: $(READY) ## measure speed and memory beside other judges; ARGS may name sections
	@$(RUN) -m compileall -q judge
	@$(RUN) -m benchmarks $(extra)

install = $(RUN) -m pip install --quiet --disable-pip-version-check --editable $1 \
	>$(VENV)/pip.log 2>&1 || { cat $(VENV)/pip.log >&2; exit 1; }

$(READY): pyproject.toml
	@$(PYTHON) $(is_recent) 2>/dev/null || { echo 'Python 3.10 or later is needed. Install one' \
		'(brew install python, apt install python3, or from python.org), or name it with PYTHON=' >&2; exit 1; }
	@echo 'Setting up $(VENV), which happens once…' >&2
	@PYTHONPATH= $(PYTHON) -m venv $(VENV) >&2
	@$(call install,.)
	@$(RUN) -m compileall -q judge >&2
	@touch $@

# The tests of LeetCode's JavaScript use its real packages. They skip if npm is missing.
$(READY)-npm: $(READY) judge/judging/failures/missing_supplies.py
	@! command -v npm >/dev/null || npm install --silent --no-audit --no-fund --prefix $(VENV) \
		$$($(RUN) -c 'from judge.judging.failures.missing_supplies import NPM_PACKAGES as p; print(*map("@".join, p.items()))')
	@touch $@

$(READY)-test: $(READY)-npm

.PRECIOUS: $(READY)-%
$(READY)-%: $(READY)
	@$(call install,'.[$*]')
	@touch $@
