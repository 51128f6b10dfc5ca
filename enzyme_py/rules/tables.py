"""Reads the rule tables: ours in `rules/`, and the user's from `--rules`."""

from __future__ import annotations

import ast
import fnmatch
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from enzyme_py.diagnostics import Diagnostic, Location, Refusal
from enzyme_py.ir.types import IntType, is_float
from enzyme_py.ir.values import Value
from enzyme_py.resources import resource

_START = 5
EFFECT_KINDS = ("allocate", "reallocate", "free", "inert", "format", "parse", "refuse")
SUFFIXES = ("", "f", "l", "f128")


@dataclass(frozen=True, eq=False)
class Formula:
    """The partial derivatives of a function of scalars."""

    name: str
    arguments: tuple[str, ...]
    integers: frozenset[str]
    partials: Mapping[str, ast.expr]
    intrinsic: str = ""
    libm: bool = True
    instruction: bool = False
    body: bool = False
    vector: bool = False
    aliases: tuple[str, ...] = ()
    factors: Mapping[str, tuple[ast.expr, ...]] = field(default_factory=dict)
    grows: tuple[str, ...] = ()
    flattens: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()

    def fits(self, arguments: Sequence[Value]) -> bool:
        return len(arguments) == len(self.arguments) and all(
            isinstance(argument.type.scalar, IntType) if name in self.integers else is_float(argument.type)
            for name, argument in zip(self.arguments, arguments, strict=True)
        )

    def symbols(self) -> Iterator[str]:
        yield from (self.name + suffix for suffix in SUFFIXES if self.body)
        for name in (self.name, *self.aliases) * self.libm:
            for suffix in SUFFIXES:
                yield from (name + suffix, f"__{name}{suffix}_finite")


@dataclass(frozen=True)
class Effect:
    """What a function without a body does. Numbers are indices of its arguments."""

    kind: str
    size: tuple[int, ...] = ()
    zeroed: bool = False
    align: int | None = None
    pointer: int = 0
    old_size: int | None = None
    reads: tuple[int, ...] = ()
    writes: tuple[int, ...] = ()
    writes_from: int | None = None
    extent: int | None = None
    """The most bytes that it writes at each pointer, if none of them are pointers."""
    returns: int | None = None
    stream: bool = False
    indirect: bool = False
    why: str = ""

    def written(self, count: int) -> list[int]:
        later = range(count if self.writes_from is None else self.writes_from, count)
        return [k for k in (*self.writes, *later) if k < count]


@dataclass
class Table:
    formulas: dict[str, Formula] = field(default_factory=dict)
    effects: dict[str, Effect] = field(default_factory=dict)
    patterns: list[tuple[str, str, Effect]] = field(default_factory=list)
    """Each after its longest plain piece. Looking for that first saves compiling hundreds of patterns."""
    _likely: dict[str, list[tuple[str, str, Effect]]] = field(default_factory=dict)
    """By the start of a symbol, the patterns that it may fit."""

    def effect(self, symbol: str) -> Effect | None:
        if (start := symbol[:_START]) not in self._likely:
            self._likely[start] = [it for it in self.patterns if start.startswith(_plain_start(it[1]))]
        fitting = (e for piece, p, e in self._likely[start] if piece in symbol and fnmatch.fnmatchcase(symbol, p))
        return self.effects.get(symbol) or next(fitting, None)


@cache
def _plain_start(pattern: str) -> str:
    return re.split(r"[*?[]", pattern)[0][:_START]


def _longest_piece(pattern: str) -> str:
    return max(re.split(r"[*?]|\[.*\]", pattern), key=len)


def _expression(text: str, named: Mapping[str, ast.expr]) -> ast.expr:
    """With each name of `named` replaced by what it stands for."""

    class Replace(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.expr:
            return named.get(node.id, node)

    tree = ast.parse(text, mode="eval")
    return (Replace().visit(tree) if named else tree).body


def _formula(name: str, entry: dict[str, Any]) -> Formula:
    arguments = [argument.partition(":") for argument in entry.pop("args")]
    names = tuple(argument[0].strip() for argument in arguments)
    named: dict[str, ast.expr] = {}
    for key, text in entry.pop("where", {}).items():
        named[key] = _expression(text, named)
    partials = {key: _expression(text, named) for key, text in entry.pop("partials").items()}
    factors = {key: tuple(_expression(t, named) for t in pair) for key, pair in entry.pop("factors", {}).items()}
    integers = frozenset(n for n, argument in zip(names, arguments, strict=True) if argument[2])
    if strays := {*partials, *entry.get("lacks", ())} - (set(names) - integers):
        raise ValueError(f"`{min(strays)}` is not a float argument of `{name}`")
    options = {key: _frozen(value) for key, value in entry.items() if key not in ("samples", "returns")}
    return Formula(name, names, integers, partials, factors=factors, **options)


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


def read_table(*paths: Path) -> Table:
    table = Table()
    for path in paths:
        try:
            document = tomllib.loads(path.read_text(encoding="utf-8-sig"))
            for entry in document.pop("effect", ()):
                names, patterns = entry.pop("names", ()), entry.pop("patterns", ())
                effect = Effect(**{key: _frozen(value) for key, value in entry.items()})
                if effect.kind not in EFFECT_KINDS:
                    raise ValueError(f"`{effect.kind}` is not a kind of effect")
                table.effects.update(dict.fromkeys(names, effect))
                table.patterns += [(_longest_piece(pattern), pattern, effect) for pattern in patterns]
            table.formulas.update({name: _formula(name, entry) for name, entry in document.items()})
        except (OSError, ValueError, SyntaxError, TypeError, AttributeError, KeyError) as error:
            cause = f"an entry lacks {error}" if isinstance(error, KeyError) else str(error)
            way_out = "`docs/rules.md` describes the format"
            raise Refusal(
                Diagnostic("bad-rule", f"cannot read rules: {cause}", Location(str(path)), help=way_out)
            ) from None
    return table


@cache
def builtin_table(*libraries: str) -> Table:
    """With the tables of these libraries, which are read only for a program that calls them."""
    files = ("math.toml", "effects.toml", *(f"libraries/{name}/{name}.toml" for name in libraries))
    return read_table(*(resource(f"rules/{file}") for file in files))
