"""The flags that every command takes: ours, and the `-enzyme-…` options found in Enzyme users' builds."""

import re
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.options import DEFAULT_BUDGET, STAGES, Optimisation, Options, TapeStrategy

HELP = f"""\
differentiation:
  --rules FILE          read derivative rules from FILE; may be repeated
  --tape=STRATEGY       {", ".join(strategy.value for strategy in TapeStrategy)} (default: {Options.tape.value})
  --memory-budget=SIZE  tape that a loop may fill before it is checkpointed (default: {DEFAULT_BUDGET >> 20}M)
  --check               make each marker test its derivative against finite differences when it runs
  --explain             say what each loop stores, and why
  --print-after=STAGE   print the IR after {", ".join(STAGES)} or all
  -enzyme-strong-zero, -enzyme-globals-default-inactive, -enzyme-emptyfn-inactive,
  -enzyme-fast-math=0, -enzyme-enable=0
                        as in Enzyme
"""

_SWITCHES = {"--check": "check", "--explain": "explain", "--verify": "verify"}
_ENZYME_OPTION = re.compile(r"--?enzyme-([-\w]+)(?:=(.*))?", re.S)
_HONOURED = {
    "strong-zero": "strong_zero",
    "globals-default-inactive": "globals_inactive",
    "emptyfn-inactive": "bodiless_inactive",
    "fast-math": "reassociate",
    "enable": "enabled",
}
_REFUSED = ("truncate-all", "auto-sparsity")
_STILL_STRICT = ("loose-types", "runtime-error")
_TUNING = (
    *("inline", "inline-count", "preopt", "postopt", "noalias", "aggressive-aa", "strict-aliasing"),
    *("global-activity", "assume-unknown-nofree", "max-type-offset", "max-type-depth", "max-int-offset"),
    *("rust-type", "*-cache", "*-warning", "print*"),
)
_UNITS = {"": 1, "k": 1 << 10, "m": 1 << 20, "g": 1 << 30}


def usage_error(message: str, advice: str = "") -> Refusal:
    return Refusal(Diagnostic("usage", message, help=advice))


def take_options(
    arguments: Iterable[str], report: Callable[[Diagnostic], None], with_value: Container[str] = ()
) -> tuple[Options, list[str]]:
    """Read our flags out of a command line, and give back the other arguments in order.

    The word after one of the compiler's flags `with_value` is never ours.
    """
    options, others, words = Options(), [], iter(arguments)
    notes: dict[Diagnostic, None] = {}
    for word in words:
        flag, has_value, value = word.partition("=")
        if word in with_value:
            others += [word, _value_of(word, words)]
        elif word in _SWITCHES:
            options = _with(options, _SWITCHES[word], True)
        elif setter := _SETTERS.get("--print-after" if flag == "-print-after" else flag):
            options = setter(options, value if has_value else _value_of(flag, words))
        elif found := _ENZYME_OPTION.fullmatch(word):
            if found[1] in _HONOURED:
                options = _with(options, _HONOURED[found[1]], _truth(flag, found[2]))
            else:
                notes[_without_effect(found[1])] = None
        else:
            others.append(word)
    for note in notes:
        report(note)
    return options, others


def _with(options: Options, field: str, value: Any) -> Options:
    return replace(options, **{field: value})


def _value_of(flag: str, words: Iterator[str]) -> str:
    if (value := next(words, None)) is None:
        raise usage_error(f"`{flag}` needs a value")
    return value


def _truth(flag: str, value: str | None) -> bool:
    if value is not None and value.lower() not in ("0", "1", "false", "true"):
        raise usage_error(f"`{flag}` takes 0 or 1, not `{value}`")
    return value is None or value.lower() in ("1", "true")


def _without_effect(name: str) -> Diagnostic:
    if name in _REFUSED:
        raise usage_error(f"`-enzyme-{name}` is not supported", "remove the flag")
    if name in _STILL_STRICT:
        reason = "what cannot be differentiated is still refused at compile time"
    elif any(fnmatchcase(name, pattern) for pattern in _TUNING):
        reason = "it tunes or debugs a part of Enzyme that enzyme-py does not have"
    else:
        raise usage_error(f"unknown option `-enzyme-{name}`", "`--help` lists the options")
    return Diagnostic("ignored-flag", f"`-enzyme-{name}` has no effect: {reason}", severity="note")


def _set_rules(options: Options, value: str) -> Options:
    if not Path(value).is_file():
        raise usage_error(f"cannot read the rules `{value}`: no such file")
    return replace(options, rule_files=(*options.rule_files, Path(value)))


def _set_tape(options: Options, value: str) -> Options:
    names = [strategy.value for strategy in TapeStrategy]
    if value not in names:
        raise usage_error(f"unknown tape strategy `{value}`", f"choose from {', '.join(names)}")
    return replace(options, tape=TapeStrategy(value))


def _set_memory_budget(options: Options, value: str) -> Options:
    found = re.fullmatch(r"([0-9]{1,18}(?:\.[0-9]+)?)(?:([kmg])i?)?b?", value.lower())
    size = int(float(found[1]) * _UNITS[found[2] or ""]) if found else 0
    if not 0 < size < 1 << 62:
        raise usage_error(f"`{value}` is not a memory budget", "give a size in bytes, such as 65536, 512K, 64M or 1.5G")
    return replace(options, memory_budget=size)


def _set_print_after(options: Options, value: str) -> Options:
    stages = STAGES if value == "all" else value.split(",")
    for stage in stages:
        if stage not in STAGES:
            raise usage_error(f"unknown stage `{stage}`", f"choose from {', '.join(STAGES)} and all")
    return replace(options, print_after=options.print_after | frozenset(stages))


def _set_disabled(options: Options, value: str) -> Options:
    return replace(options, disabled=options.disabled | frozenset(map(Optimisation, value.split(","))))


_SETTERS: dict[str, Callable[[Options, str], Options]] = {
    "--disable": _set_disabled,
    "--rules": _set_rules,
    "--tape": _set_tape,
    "--memory-budget": _set_memory_budget,
    "--print-after": _set_print_after,
}
TAKES_VALUE = (*_SETTERS, "-print-after")
