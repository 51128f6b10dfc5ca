"""Calls of our own, which stay opaque until every level of differentiation is done."""

import re

from enzyme_py.ir.builder import PURE, Builder
from enzyme_py.ir.metadata import escape
from enzyme_py.ir.types import PTR, VOID, Type, mangled
from enzyme_py.ir.values import CallDetails, Instruction, Value, i64

ATTACH = "enzyme.attach."
"""`attach(value, model)` is `value`, with the derivative of `model`."""
SCALE = "enzyme.scale."
"""`scale(factor, t)` is their product, but zero if either is, whatever the other."""
CONSTANT = "enzyme.constant."
"""Its argument, without a derivative."""
TANGENT = "enzyme.tangent."
"""`tangent(zeros, x)` is `zeros`, a zero or a pointer to zeros, with the derivative or shadow of `x`."""
ITER = "enzyme.iter."
"""`iter(n, step)` is `n`, plus `step` for each level of differentiation."""
HINT = "enzyme.hint."
"""`hint.double(p, bytes)` says what `p` points to."""

RUNTIME = "enzyme.runtime."
"""The functions of `rules/bodies/runtime.c`."""
ON_ARENA = "enzyme.tape."
"""Those of them that take the arena first. The argument is left out until the end."""
ALLOCATE, MARK, RELEASE, REDO, DEFER = (ON_ARENA + name for name in ("allocate", "mark", "release", "redo", "defer"))
MAP, UNMAP = RUNTIME + "map", RUNTIME + "unmap"
STOP = "enzyme.stop"
TYPE_HINTS = ("__enzyme_double", "__enzyme_float", "__enzyme_integer", "__enzyme_pointer")

INERT = '"enzyme.inert"'
"""On a call: it carries no derivative."""
FROZEN = '"enzyme.frozen"'
"""On a function: it runs for an inactive one, so all its floats are constants."""
PARALLEL = '"enzyme.parallel"'
"""On a function: it is a parallel region, which each thread of a team runs."""
RULE = '"enzyme.rule"'
"""On a function: it applies a forward rule in reverse mode, so it must be linear in what varies."""


def derived_name(symbol: str) -> str:
    """The stem for functions made from the user's `symbol`. It cannot be mistaken for a builtin's name."""
    return symbol if symbol.startswith("enzyme.of.") else "enzyme.of." + symbol


def overload(builtin: str, type: Type) -> str:
    return builtin + re.sub(r"\W+", "_", mangled(type))


def apply(builder: Builder, builtin: str, *arguments: Value) -> Value:
    return builder.call(arguments[0].type, overload(builtin, arguments[0].type), *arguments, attributes=PURE)


def allocate(builder: Builder, size: Value, align: int = 16) -> Instruction:
    call = builder.call(PTR, ALLOCATE, size, i64(align))
    call.details = CallDetails(f"noalias nonnull align {align}", attributes="nounwind willreturn")
    return call


def stop(builder: Builder, condition: Value, message: str) -> None:
    """End the program with `message`, at the builder's source location, if `condition` holds."""
    at = builder.location
    while at and at.inlined_at and at.file.startswith(("/usr/", "/rustc/")):
        at = at.inlined_at
    place = f"{at.file}:{at.line}:{at.column}: " if at and at.line else ""
    text = escape(f"{place}error: {message}\n")
    builder.call(VOID, STOP, condition, attributes=f'nounwind nomerge "enzyme.message"="{text}"')
