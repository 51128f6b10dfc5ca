PYTHON ?= python3
JOBS ?= $(shell nproc)
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(PATH)
# Every compilation starts Python, which is three times slower without its bytecode cache.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: setup demo test test-long docs bench fuzz lint system-packages

setup: .venv/.installed

.venv/.installed: pyproject.toml
	$(PYTHON) -m venv .venv
	"$(BIN)/pip" install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/.installed-dev: .venv/.installed
	"$(BIN)/pip" install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@

system-packages:
	tools/install-system-packages

demo: setup
	@"$(BIN)/enzyme-cc" --version >/dev/null 2>&1 || { \
	  echo "No clang found: installing the ziglang extra (400 MB) into .venv"; \
	  "$(BIN)/pip" install --quiet --disable-pip-version-check --editable '.[ziglang]'; }
	@mkdir -p build
	"$(BIN)/enzyme-cc" -O2 examples/demo.c -o build/demo -lm
	build/demo

test: .venv/.installed-dev system-packages
	"$(BIN)/lit" --succinct --verbose -j $(JOBS) tests/lit
	"$(BIN)/pytest" --quiet -n $(JOBS)

lint: .venv/.installed-dev
	"$(BIN)/ruff" check
	"$(BIN)/ruff" format --check
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"

docs: .venv/.installed-dev
	"$(BIN)/mkdocs" build

bench: .venv/.installed-dev
	tools/install-system-packages clang-22 libeigen3-dev libfftw3-dev liblapacke-dev libomp-22-dev libopenblas-dev llvm-22
	"$(BIN)/python" -m tools.bench.suite $(BENCH_FLAGS)
	"$(BIN)/python" tools/bench/libraries/measure.py

fuzz: .venv/.installed-dev
	tools/install-system-packages clang-22 libomp-22-dev
	"$(BIN)/python" -m tools.fuzz --jobs $(JOBS) $(FUZZ_FLAGS)

test-long: .venv/.installed-dev system-packages
	"$(BIN)/python" -m tools.fuzz --jobs $(JOBS) --count 20000 $(FUZZ_FLAGS)
	"$(BIN)/python" -m tools.fuzz.planted --jobs $(JOBS)
	"$(BIN)/python" -m tools.mutate
	"$(BIN)/pytest" --quiet -n $(JOBS) tests/programs/long_tapes.py tests/libraries/long_variants.py
