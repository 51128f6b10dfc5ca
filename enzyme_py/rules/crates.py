"""Recognises, by their paths, the functions of Rust crates that have rules. Their symbols end in a hash."""

import re

from enzyme_py.diagnostics import Location
from enzyme_py.rules.tables import builtin_table

_START = re.compile(r"_ZN|_RI?(?:N[a-z])+C(?:s\w*?_)?")
_OLD_LENGTH, _NEW_LENGTH = re.compile(r"(\d+)"), re.compile(r"(\d+)_?")
_HASH = re.compile(r"h[0-9a-f]{16}")
PAIRS = ("sincos", "modf", "frexp", "lgamma_r", "remquo")
"""The functions of `libm` that return two values."""


def path_of(symbol: str) -> list[str]:
    """Of a free function, in either of rustc's manglings."""
    start, names = _START.match(symbol), list[str]()
    at = start.end() if start else len(symbol)
    is_old = symbol.startswith("_ZN")
    while length := (_OLD_LENGTH if is_old else _NEW_LENGTH).match(symbol, at):
        at = length.end() + int(length[1])
        names.append(symbol[length.end() : at])
    if is_old:
        return names[:-1] if names and _HASH.fullmatch(names[-1]) else []
    return names


def libm_name(symbol: str) -> str:
    """Without its suffix for `f32`; empty unless there is a rule. The crate may have been copied in as a module."""
    if "4libm" not in symbol or not (path := path_of(symbol)):
        return ""
    *modules, name = path
    if modules[:1] != ["libm"] and modules[-1:] != ["libm"] and "::libm::math::" not in f"::{'::'.join(modules)}::":
        return ""
    formulas = builtin_table().formulas
    spellings = (name, re.sub(r"f(16|32|64|128)?(_r)?$", r"\2", name))
    return next((each for each in spellings if each in PAIRS or (each in formulas and formulas[each].libm)), "")


def hashbrown_function(at: Location | None) -> str:
    """The function of `HashMap`'s table that this is in, or that has called `core` for it; otherwise empty."""
    while at and "library/core/" in at.file:
        at = at.inlined_at
    return at.function.partition("<")[0] if at and "/hashbrown" in f"{at.directory}/{at.file}" else ""


def product_name(symbol: str) -> str:
    """The stand-in for one of `matrixmultiply`'s real products."""
    path = path_of(symbol) if "14matrixmultiply" in symbol else []
    is_product = path[:1] == ["matrixmultiply"] and path[-1] in ("sgemm", "dgemm")
    return f"enzyme.matrixmultiply.{path[-1]}" if is_product else ""
