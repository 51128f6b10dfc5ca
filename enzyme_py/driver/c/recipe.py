"""How to turn a module with markers into code. An object carries its recipe, so that the link can do it again."""

import hashlib
import json
import os
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.driver.c.arguments import Command, Flag, flatten
from enzyme_py.driver.files import read_input
from enzyme_py.options import VECTOR_GLIBC, Optimisation, Options

IR_SECTION = ".enzyme.ir"
"""The file's bitcode, before any optimisation. Every object that we compile has it."""
RECIPE_SECTION = ".enzyme.recipe"
"""Only in objects with markers."""

_VERSION = 1
_LEVELS = {"": 0, "-O": 1, "-Og": 1, "-Os": 2, "-Oz": 2, "-Ofast": 3}
# Passes and settings that llvmlite does not offer.
_NEEDS_CLANG = re.compile(
    r"-fsanitize=.*|--?coverage|-ftest-coverage|-f(cs-)?profile-(arcs|(instr-)?generate|(instr-|sample-)?use).*"
    r"|-fveclib=.*|-mcmodel=.*|-mllvm|-fpass-plugin=.*|-femulated-tls|-fxray-instrument"
)
# Those that only the front end reads would tie the object to paths on this machine.
_FOR_BACK_END = re.compile(
    r"(?!.*(prefix-map|compilation-dir|ignorelist|blacklist|module))-[fmOg].*|--?coverage|--?target.*"
)
_CHANGE_RESULTS = ("strong_zero", "globals_inactive", "bodiless_inactive")


@dataclass(frozen=True)
class Recipe:
    options: Options
    level: int = 0
    vectorise_loops: bool = True
    vectorise_straight_code: bool = True
    debug_kind: str = "NoDebug"
    """The debug info that the user asked for; the module may hold more, for our own use."""
    clang_flags: tuple[str, ...] = ()
    """If there are any, clang optimises and generates code in llvmlite's place."""
    deferred: bool = False
    """The markers are still there, as they need a body from another file."""
    has_weak: bool = True
    """The file may have weak definitions, and only the link can tell whether they are the ones that run."""
    is_outdated: bool = False
    """An earlier version made its derivatives, with its own faults and run-time library, and we can redo them."""


def recipe_for(command: Command, options: Options) -> Recipe:
    level = command.last(r"-O(\d*|[gsz]|fast)")
    debug = command.last(r"-g(\d|gdb\d?|lldb|full|dwarf(-\d)?|mlt|line-(tables|directives)-only)?")
    back_end: list[Flag] = [flag for flag in command.flags if _FOR_BACK_END.fullmatch(flag[0])]
    return Recipe(
        options,
        _LEVELS[level] if level in _LEVELS else min(int(level[2:]), 3),
        not command.last(r"-f(no-)?(tree-)?vectorize").startswith("-fno"),
        not command.last(r"-f(no-)?(tree-)?slp-vectorize").startswith("-fno"),
        "NoDebug" if debug[-1:] in ("", "0") else "LineTablesOnly" if debug[-1] in "1ty" else "FullDebug",
        tuple(flatten(back_end)) if command.last(_NEEDS_CLANG.pattern) else (),
    )


def encode(recipe: Recipe) -> bytes:
    """Rule files go in whole, so that the object can be linked where they are not."""

    def plain(value: Any) -> Any:
        if isinstance(value, Path):
            return {"name": value.name, "text": os.fsdecode(read_input(str(value)))}
        return sorted(value)

    return json.dumps({"version": _VERSION, **asdict(recipe)}, default=plain).encode()


def decode(data: bytes, scratch: Path) -> Recipe:
    """Rule files go under `scratch`. Raises `ValueError`, `KeyError` or `TypeError` for what we cannot read."""
    saved = dict(json.loads(data))
    version, options = saved.pop("version", 0), dict(saved["options"])
    if version == 0:  # it names its rule files, and took the vector library for granted
        options["glibc"] = VECTOR_GLIBC if options.pop("vector_math") else ()
        options["rule_files"] = [Path(name) for name in options["rule_files"]]
        saved["is_outdated"] = all(path.is_file() for path in options["rule_files"])
    elif version == _VERSION:
        options["rule_files"] = (_written(scratch, **rules) for rules in options["rule_files"])
    else:
        raise ValueError(version)
    defaults = asdict(Options())
    options["disabled"] = map(Optimisation, options.get("disabled", ()))
    typed = {name: value if defaults[name] is None else type(defaults[name])(value) for name, value in options.items()}
    return Recipe(**{**saved, "options": Options(**typed), "clang_flags": tuple(saved["clang_flags"])})


def _written(scratch: Path, name: str, text: str) -> Path:
    path = scratch / hashlib.sha256(os.fsencode(text)).hexdigest()[:16] / Path(name).name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(os.fsencode(text))
    return path


def with_link_options(options: Options, linking: Options) -> Options:
    """A flag on the link's command line applies to every object."""
    given = {f.name: getattr(linking, f.name) for f in fields(Options) if getattr(linking, f.name) != f.default}
    given["disabled"] = options.disabled | linking.disabled
    if linking.rule_files:
        known = {read_input(str(path)) for path in options.rule_files}
        new = (path for path in linking.rule_files if read_input(str(path)) not in known)
        given["rule_files"] = (*options.rule_files, *new)
    return replace(options, **given)


def combine(recipes: Sequence[tuple[str, Recipe]], linking: Options, glibc: tuple[int, ...]) -> Recipe:
    """One recipe for the named objects, which are differentiated together. `glibc` is the link's."""
    options = Options()
    for _, recipe in recipes:
        options = with_link_options(options, recipe.options)
    options = with_link_options(options, linking)
    for name, recipe in recipes:
        own = with_link_options(recipe.options, linking)
        if any(getattr(own, field) != getattr(options, field) for field in _CHANGE_RESULTS):
            message = f"`{name}` is differentiated together with files that have other `-enzyme-` options"
            raise Refusal(Diagnostic("link", message, help="give the same options to each, or give them to the link"))
    fastest = max((recipe for _, recipe in recipes), key=lambda recipe: recipe.level)
    oldest = min(glibc, *(recipe.options.glibc for _, recipe in recipes))
    return replace(fastest, options=replace(options, glibc=oldest), deferred=False, is_outdated=False)
