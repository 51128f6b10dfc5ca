"""Tests of the commands, each a file of `RUN:` lines. `make test` runs them; one runs with `.venv/bin/lit -v FILE`."""

import os
import shlex
import sys
from pathlib import Path

import lit.formats

from enzyme_py.driver.c.clang import find_clang

here = Path(__file__).parent
config.name = "enzyme-py"
config.test_format = lit.formats.ShTest()  # lit's own shell, which has `not`
config.suffixes = [".ll", ".c", ".cpp"]
config.excludes = ["Inputs"]
config.test_source_root = str(here)
config.test_exec_root = str(here.parents[1] / "build" / "lit")

# enzyme-opt, enzyme-cc, FileCheck and split-file are all beside this Python.
config.environment["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
config.environment["ENZYME_PY_CACHE"] = str(here.parents[1] / "build" / "cache")
config.environment["ENZYME_PY_VERIFY"] = "1"
for name in ("HOME", "PYTHONPATH", "ENZYME_CLANG", "ENZYME_PY_TRACEBACK", "RUSTUP_HOME", "CARGO_HOME"):
    if name in os.environ:
        config.environment[name] = os.environ[name]

config.substitutions += [
    (r"%clangxx\b", shlex.join(find_clang(cxx=True).command)),
    (r"%clang\b", shlex.join(find_clang(cxx=False).command)),
]
