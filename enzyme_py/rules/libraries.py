"""The rules of `rules/libraries`: bodies that reduce a library's functions to a few opaque operations.

An operation takes integers and pointers, and returns nothing. Its symbol says what it does with each pointer, and the
functions named after it are its primal and the hooks that make up its derivatives.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

from enzyme_py.ir.attributes import tag
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call
from enzyme_py.ir.transfer import adopt, kept_apart
from enzyme_py.ir.types import DOUBLE, FLOAT, PTR, Type
from enzyme_py.ir.values import Symbol, Value
from enzyme_py.resources import resource

PREFIX = "enzyme.library."
OPENMP = PREFIX + "openmp."
_BODY = "__enzyme_body_"
REFUSED = "enzyme.refused"
"""On a call in a body: the case that the rule does not cover. It is left to the function's entry among the effects."""
_REFUSAL = "__enzyme_refused_"
_OPERATION = re.compile(re.escape(PREFIX) + r"(\w+)\.operation\.(\w+)\.(\w+)\.([rwuio]*)(\.always|\.scalar)?")


@dataclass(frozen=True)
class Operation:
    library: str
    name: str
    element: Type
    roles: str
    """For each pointer: `r` reads floats, `w` updates them, and `u` updates them from themselves alone; `i` reads
    other data and `o` updates it."""
    always: bool
    """Whether other ranks or threads rely on its derivative, whatever is active here."""
    is_scalar: bool
    """Whether each pointer leads to one float, and not to an array."""

    def pointers(self, call: Call, roles: str) -> list[Value]:
        pointers = [argument for argument in call.arguments if argument.type == PTR]
        return [pointer for pointer, role in zip(pointers, self.roles, strict=True) if role in roles]

    def part(self, name: str) -> str | None:
        """The symbol of the primal or of a hook, if the operation has it."""
        symbol = f"{PREFIX}{self.library}.{self.name}.{name}"
        return symbol if _library(self.library).has_body(symbol) else None


def operation_of(symbol: str) -> Operation | None:
    found = _OPERATION.fullmatch(symbol) if symbol.startswith(PREFIX) else None
    if not found:
        return None
    library, name, precision, roles, kind = found.groups()
    return Operation(
        library, name, FLOAT if precision == "float" else DOUBLE, roles, kind == ".always", kind == ".scalar"
    )


@cache
def _texts() -> dict[str, str]:
    return {path.stem: path.read_text() for path in sorted(resource("rules/libraries").glob("*.ll"))}


@cache
def _owners() -> dict[str, str]:
    return {symbol: name for name, text in _texts().items() for symbol in re.findall(rf"@{_BODY}(\w+)", text)}


@cache
def _library(name: str) -> Module:
    def is_own(module: Module, symbol: str) -> bool:
        return (module.defines(symbol) or symbol.startswith("operation.")) and not symbol.startswith(_BODY)

    return kept_apart(_texts()[name], f"{PREFIX}{name}.", is_own)


def has_stand_in(symbol: str) -> bool:
    return symbol in _owners()


def stand_in(symbol: str, module: Module) -> Function:
    """A copy of the body for a library's function, to be used in `module`."""
    function = _borrow(_library(_owners()[symbol]), _BODY + symbol, module)
    for call in function.every(Call):
        if call.callee.startswith(_REFUSAL):
            call.function = Symbol(call.callee.removeprefix(_REFUSAL))
            call.details = replace(call.details, attributes=tag(REFUSED))
    return function


def _borrow(library: Module, name: str, module: Module) -> Function:
    adopt(module, library, [s for s in library.references(name) if s in library.variables])
    return library.parse(name)


def definitions(users: Iterable[Function], module: Module) -> list[Function]:
    """Copies of the libraries' functions that `users` need. An operation is defined as its primal."""
    found: list[Function] = []

    def named_in(function: Function) -> list[str]:
        symbols = (v.name for it in function.instructions() for v in it.operands if isinstance(v, Symbol))
        return [name for name in symbols if name.startswith(PREFIX) and name not in module.variables]

    def define(name: str) -> list[str]:
        operation, library = operation_of(name), _library(name.removeprefix(PREFIX).partition(".")[0])
        found.append(function := _borrow(library, (operation and operation.part("primal")) or name, module))
        function.name, function.linkage, function.generated = name, ("internal",), True
        return named_in(function)

    reachable([name for function in users for name in named_in(function)], define)
    return found
