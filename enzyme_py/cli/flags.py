"""The flags that every command takes: ours, and the `-enzyme-…` options found in Enzyme users' builds."""

import re
import textwrap
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.options import DEFAULT_BUDGET, STAGES, Optimisation, Options, TapeStrategy

ENZYME_OPTION = re.compile(r"--?enzyme-([-\w]+)(?:=(.*))?", re.S)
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


def chosen(value: str, names: Sequence[str], what: str) -> str:
    if value not in names:
        raise usage_error(f"unknown {what} `{value}`", f"choose from {', '.join(names)}")
    return value


def _rules(value: str, earlier: tuple[Path, ...]) -> tuple[Path, ...]:
    if not Path(value).is_file():
        raise usage_error(f"cannot read the rules `{value}`: no such file")
    return (*earlier, Path(value))


def _strategy(value: str, _: object) -> TapeStrategy:
    return TapeStrategy(chosen(value, [*TapeStrategy], "tape strategy"))


def _size(value: str, _: object) -> int:
    found = re.fullmatch(r"([0-9]{1,18}(?:\.[0-9]+)?)(?:([kmg])i?)?b?", value.lower())
    size = int(float(found[1]) * _UNITS[found[2] or ""]) if found else 0
    if not 0 < size < 1 << 62:
        raise usage_error(f"`{value}` is not a memory budget", "give a size in bytes, such as 65536, 512K, 64M or 1.5G")
    return size


def _stages(value: str, earlier: frozenset[str]) -> frozenset[str]:
    names = {chosen(name, [*STAGES, "all"], "stage") for name in value.split(",")}
    return earlier.union(STAGES if "all" in names else names)


def _optimisations(value: str, earlier: frozenset[Optimisation]) -> frozenset[Optimisation]:
    return earlier | {Optimisation(chosen(name, [*Optimisation], "optimisation")) for name in value.split(",")}


@dataclass(frozen=True)
class SharedFlag:
    spellings: str
    field: str
    """Of `Options`."""
    help: str
    value: str = ""
    """What the help calls it. A switch has none."""
    read: Callable[[str, Any], Any] = lambda *_: True
    """The field's new value, from the flag's and its old one."""

    def applied(self, options: Options, value: str) -> Options:
        return replace(options, **{self.field: self.read(value, getattr(options, self.field))})


TABLE = (
    SharedFlag("--rules", "rule_files", "read derivative rules from FILE; may be repeated", "FILE", _rules),
    SharedFlag("--tape", "tape", f"{', '.join(TapeStrategy)} (default: {Options.tape})", "STRATEGY", _strategy),
    SharedFlag(
        "--memory-budget",
        "memory_budget",
        f"tape that a loop may fill before it is checkpointed (default: {DEFAULT_BUDGET >> 20}M)",
        "SIZE",
        _size,
    ),
    SharedFlag("--check", "check", "make each marker test its derivative against finite differences when it runs"),
    SharedFlag("--explain", "explain", "say what each loop stores, and why"),
    SharedFlag("--disable", "disabled", f"switch off any of {', '.join(Optimisation)}", "NAME,...", _optimisations),
    SharedFlag("--verify", "verify", "check the IR after every pass"),
    SharedFlag(
        "--print-after -print-after", "print_after", f"print the IR after {', '.join(STAGES)} or all", "STAGE", _stages
    ),
)
_BY_SPELLING = {spelling: flag for flag in TABLE for spelling in flag.spellings.split()}
TAKES_VALUE = [spelling for spelling, flag in _BY_SPELLING.items() if flag.value]
ENZYME_HELP = "As in Enzyme, each alone or with =0 or =1:" + "".join(f"\n  -enzyme-{name}" for name in _HONOURED)


def shared_help() -> str:
    """For the commands that forward a compiler's command line. They start too often to wait for click's import."""
    wrap = textwrap.TextWrapper(100, subsequent_indent=" " * 24, break_on_hyphens=False).fill
    rows = (wrap(f"  {flag.spellings.split()[0] + ' ' + flag.value:22}{flag.help}") for flag in TABLE)
    return "\n".join(["differentiation:", *rows, "", ENZYME_HELP])


def take_options(
    arguments: Iterable[str], report: Callable[[Diagnostic], None], with_value: Container[str] = ()
) -> tuple[Options, list[str]]:
    """Read our flags out of a command line, and give back the other arguments in order.

    The word after one of the compiler's flags `with_value` is never ours.
    """
    options, others, words = Options(), [], iter(arguments)
    notes: dict[Diagnostic, None] = {}

    def value_of(spelling: str) -> str:
        if (value := next(words, None)) is None:
            raise usage_error(f"`{spelling}` needs a value")
        return value

    for word in words:
        spelling, has_value, value = word.partition("=")
        if word in with_value:
            others += [word, value_of(word)]
        elif (flag := _BY_SPELLING.get(spelling)) and (flag.value or not has_value):
            options = flag.applied(options, value_of(spelling) if flag.value and not has_value else value)
        elif not (found := ENZYME_OPTION.fullmatch(word)):
            others.append(word)
        elif found[1] in _HONOURED:
            options = replace(options, **{_HONOURED[found[1]]: _truth(spelling, found[2])})
        else:
            notes[_without_effect(found[1])] = None
    for note in notes:
        report(note)
    return options, others


def _truth(flag: str, value: str | None) -> Any:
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
