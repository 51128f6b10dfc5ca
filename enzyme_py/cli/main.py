"""Where each command starts. It imports nothing more until Ctrl-C can end it without a traceback."""

import atexit
import gc
import signal
from functools import partial
from importlib import import_module


def _start(program: str, module: str, function: str = "run") -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # there is nothing to clean up yet
    # Importing makes no garbage, and what is left at the end needs no collecting.
    gc.set_threshold(2_000_000)
    atexit.register(gc.freeze)
    from enzyme_py.cli.console import run_command

    run_command(program, getattr(import_module(f"enzyme_py.{module}"), function))


cc = partial(_start, "enzyme-cc", "cli.cc")
cxx = partial(_start, "enzyme-c++", "cli.cc", "run_cxx")
flang = partial(_start, "enzyme-flang", "cli.flang")
opt = partial(_start, "enzyme-opt", "cli.opt")
rustc = partial(_start, "enzyme-rustc", "cli.rust", "run_rustc")
cargo = partial(_start, "cargo-enzyme", "cli.cargo")
# What cargo runs in place of rustc, and rustc in place of its linker.
wrapper = partial(_start, "enzyme", "driver.rust.cargo", "wrap_rustc")
linker = partial(_start, "enzyme", "cli.rust", "run_linker")
archiver = partial(_start, "enzyme", "cli.rust", "run_archiver")
