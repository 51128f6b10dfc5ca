"""How to turn a module with markers into code. An object carries its recipe, so that the link can do it again."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.driver.c.arguments import Command, Flag, flatten
from enzyme_py.options import Options

IR_SECTION = ".enzyme.ir"
"""The file's bitcode, before any optimisation. Every object that we compile has it."""
RECIPE_SECTION = ".enzyme.recipe"
"""Only in objects with markers."""

_LEVELS = {"": 0, "-O": 1, "-Og": 1, "-Os": 2, "-Oz": 2, "-Ofast": 3}
# Passes and settings that llvmlite does not offer.
_NEEDS_CLANG = re.compile(
    r"-fsanitize=.*|--?coverage|-ftest-coverage|-f(cs-)?profile-(arcs|(instr-)?generate|(instr-|sample-)?use).*"
    r"|-fveclib=.*|-mcmodel=.*|-mllvm|-fpass-plugin=.*|-femulated-tls|-fxray-instrument"
)
_FOR_BACK_END = re.compile(r"-[fmOg].*|--?coverage|--?target.*")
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
    def plain(value: Any) -> Any:
        return (
            sorted(value)
            if isinstance(value, frozenset)
            else str(value.resolve())
            if isinstance(value, Path)
            else value.value
        )

    return json.dumps(asdict(recipe), default=plain).encode()


def decode(data: bytes) -> Recipe:
    """Raises `ValueError`, `KeyError` or `TypeError` for what another version wrote."""
    saved = json.loads(data)
    defaults = asdict(Options())
    options = {
        name: value if defaults[name] is None else type(defaults[name])(value)
        for name, value in saved["options"].items()
    }
    options["rule_files"] = tuple(map(Path, saved["options"]["rule_files"]))
    return Recipe(**{**saved, "options": Options(**options), "clang_flags": tuple(saved["clang_flags"])})


def with_link_options(options: Options, linking: Options) -> Options:
    """A flag on the link's command line applies to every object."""
    given = {f.name: getattr(linking, f.name) for f in fields(Options) if getattr(linking, f.name) != f.default}
    given["rule_files"] = tuple(dict.fromkeys(path.resolve() for path in (*options.rule_files, *linking.rule_files)))
    return replace(options, **given)


def combine(recipes: Sequence[tuple[str, Recipe]], linking: Options) -> Recipe:
    """One recipe for the named objects, which are differentiated together."""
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
    return replace(fastest, options=options, deferred=False)
