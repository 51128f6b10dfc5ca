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

# The frameworks are large, so only `test-long` and `bench` install them, at the versions that are tested.
.venv/.installed-jax: .venv/.installed-dev
	"$(BIN)/pip" install --quiet --disable-pip-version-check --no-compile jax==0.10.2
	touch $@

.venv/.installed-torch: .venv/.installed-dev
	"$(BIN)/pip" install --quiet --disable-pip-version-check --no-compile torch==2.13.0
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

bench: .venv/.installed-jax
	"$(BIN)/pip" install --quiet --disable-pip-version-check casadi
	tools/install-system-packages clang-22 libeigen3-dev libfftw3-dev liblapacke-dev libomp-22-dev libopenblas-dev llvm-22
	"$(BIN)/python" -m tools.bench.suite $(BENCH_FLAGS)

fuzz: .venv/.installed-dev
	tools/install-system-packages clang-22 libomp-22-dev
	"$(BIN)/python" -m tools.fuzz --jobs $(JOBS) $(FUZZ_FLAGS)

build/aarch64/.unpacked:
	tools/aarch64-libraries build/aarch64 libomp5-19 libopenblas0-pthread liblapacke libmpich12
	touch $@

test-long: .venv/.installed-jax .venv/.installed-torch system-packages build/aarch64/.unpacked
	tools/install-system-packages librust-rayon-dev
	"$(BIN)/python" -m tools.fuzz --jobs $(JOBS) --count 20000 $(FUZZ_FLAGS)
	"$(BIN)/python" -m tools.fuzz --jobs $(JOBS) --target aarch64
	"$(BIN)/python" -m tools.fuzz.planted --jobs $(JOBS)
	"$(BIN)/python" -m tools.mutate
	"$(BIN)/pytest" --quiet -n $(JOBS) -m long
	"$(BIN)/pytest" --quiet -n $(JOBS) tests/programs/long_tapes.py tests/python/long_*.py tests/fortran/long.py tests/libraries/long_variants.py tests/commands/long_install.py
