"""Where each command starts. It imports nothing more until Ctrl-C can end it without a traceback."""

import signal
from importlib import import_module


def cc() -> None:
    _start("enzyme-cc", "cc", "run_cc")


def cxx() -> None:
    _start("enzyme-c++", "cc", "run_cxx")


def opt() -> None:
    _start("enzyme-opt", "opt", "run")


def rustc() -> None:
    _start("enzyme-rustc", "rust", "run_rustc")


def cargo() -> None:
    _start("cargo-enzyme", "cargo", "run")


def wrapper() -> None:
    """What cargo runs in place of rustc."""
    _start("enzyme", "rust", "run_wrapper")


def linker() -> None:
    """What rustc runs in place of its linker."""
    _start("enzyme", "rust", "run_linker")


def _start(program: str, module: str, function: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # there is nothing to clean up yet
    from enzyme_py.cli.console import run_command

    run_command(program, getattr(import_module(f"enzyme_py.cli.{module}"), function))
