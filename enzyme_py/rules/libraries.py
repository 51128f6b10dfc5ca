"""The rules of `rules/libraries`: bodies that reduce a library's functions to a few opaque operations.

An operation takes integers and pointers, and returns nothing. Its symbol says what it does with each pointer, and the
functions named after it are its primal and the hooks that make up its derivatives.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import PurePath

from enzyme_py.ir.attributes import tag
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call, CallDetails
from enzyme_py.ir.transfer import adopt, kept_apart
from enzyme_py.ir.types import DOUBLE, FLOAT, PTR, Type
from enzyme_py.ir.values import Symbol, Value
from enzyme_py.resources import resource
from enzyme_py.target import X86_64, Target, machine_of

PREFIX = "enzyme.library."
OPENMP = PREFIX + "openmp."
MPICH, OPEN_MPI = "mpich", "openmpi"
_OPEN_MPI_HANDLE = "ompi_"
_BODY = "__enzyme_body_"
REFUSED = "enzyme.refused"
"""On a call in a body: the case that the rule does not cover. It is left to the function's entry among the effects."""
_REFUSAL = "__enzyme_refused_"
_IS_CONSTANT = "__enzyme_is_constant"
"""Stands for LLVM's intrinsic, which clang would have answered before the body was inlined."""
_OPERATION = re.compile(re.escape(PREFIX) + r"(\w+)\.operation\.(\w+)\.(\w+)\.([rwsuio]*)(\.always|\.scalar|\.stops)?")
_EIGEN_ITERATION = re.compile(
    r"_ZN5Eigen(8internal27computeFromTridiagonal_implI.*|(9JacobiSVD|6BDCSVD)I.*E(7computeERK\w+j|12compute_impl.*)"
    r"|(9RealSchur|12ComplexSchur|6RealQZ)I.*E(7compute[IE]|21computeFromHessenbergI|22reduceToTriangularFormE).*)"
)


@dataclass(frozen=True)
class Operation:
    library: str
    name: str
    element: Type
    roles: str
    """For each pointer: `r` reads floats, `w` updates them, and `u` updates them from themselves alone; `i` reads
    other data and `o` updates it. `s` is a `w` that sets the floats without reading them."""
    always: bool
    """Whether other ranks or threads rely on its derivative, whatever is active here."""
    is_scalar: bool
    """Whether each pointer leads to one float, and not to an array."""
    may_stop: bool
    """Whether its hooks may end the program, and so are told the call's place in the source."""

    def pointers(self, call: Call, roles: str) -> list[Value]:
        wanted = roles + "s" * ("w" in roles)
        pointers = [argument for argument in call.arguments if argument.type == PTR]
        return [pointer for pointer, role in zip(pointers, self.roles, strict=True) if role in wanted]

    def part(self, name: str) -> str | None:
        """The symbol of the primal or of a hook, if the operation has it. `getrf__c` has what it lacks from `getrf`."""
        symbols = (f"{PREFIX}{self.library}.{owner}.{name}" for owner in (self.name, self.name.partition("__")[0]))
        return next(filter(_library(self.library, X86_64).has_body, symbols), None)


def operation_of(symbol: str) -> Operation | None:
    found = _OPERATION.fullmatch(symbol) if symbol.startswith(PREFIX) else None
    if not found:
        return None
    library, name, precision, roles, kind = found.groups()
    element = FLOAT if precision == "float" else DOUBLE
    return Operation(library, name, element, roles, kind == ".always", kind == ".scalar", kind == ".stops")


@cache
def _index() -> dict[str, tuple[str, list[str]]]:
    """Each library's file, and the functions that it has bodies for. So a program reads only the files that it uses."""
    lines = (line.split() for line in resource("rules/libraries/index.txt").read_text().splitlines()[1:])
    return {PurePath(file).stem: (file, symbols) for file, *symbols in lines}


@cache
def _owners() -> dict[str, str]:
    return {symbol: name for name, (_, symbols) in _index().items() if name != OPEN_MPI for symbol in symbols}


@cache
def _library(name: str, target: Target) -> Module:
    def is_own(module: Module, symbol: str) -> bool:
        return (module.defines(symbol) or symbol.startswith("operation.")) and not symbol.startswith(_BODY)

    return kept_apart(target.compiled(f"libraries/{_index()[name][0]}").read_text(), f"{PREFIX}{name}.", is_own)


def _library_for(module: Module, name: str) -> Module:
    return _library(name, machine_of(module) or X86_64)


def is_eigen_iteration(symbol: str) -> bool:
    """Whether this is one of Eigen's iterations that skip what is zero. They must never be differentiated."""
    return bool(_EIGEN_ITERATION.fullmatch(symbol))


def has_stand_in(symbol: str) -> bool:
    return symbol in _owners()


def _uses_open_mpi(module: Module) -> bool:
    """Its predefined handles are globals. In code that names none, a transfer fits no body of MPICH's."""
    return any(name.startswith(_OPEN_MPI_HANDLE) for name in module.variables)


def stand_in(symbol: str, module: Module) -> Function:
    """A copy of the body for a library's function, to be used in `module`."""
    owner = OPEN_MPI if _owners()[symbol] == MPICH and _uses_open_mpi(module) else _owners()[symbol]
    function = _borrow(_library_for(module, owner), _BODY + symbol, module)
    # LLVM does not tell two handles apart while their type has no size, and the bodies choose by the datatype.
    for name in [name for name in (module.variables if owner == OPEN_MPI else ()) if name.startswith(_OPEN_MPI_HANDLE)]:
        module.add_global(name, "external global i8")
    for call in function.every(Call):
        if call.callee.startswith(_REFUSAL):
            call.function = Symbol(call.callee.removeprefix(_REFUSAL))
            call.details = replace(call.details, attributes=tag(REFUSED))
        elif call.callee == _IS_CONSTANT:
            call.function, call.details = Symbol("llvm.is.constant.i32"), CallDetails()
    return function


def pattern(library: str, name: str, module: Module) -> Function:
    """A copy of a function that is fitted to each of its uses."""
    return _borrow(_library_for(module, library), f"{PREFIX}{library}.{name}", module)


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
        operation, library = operation_of(name), _library_for(module, name.removeprefix(PREFIX).partition(".")[0])
        found.append(function := _borrow(library, (operation and operation.part("primal")) or name, module))
        function.name, function.linkage, function.generated = name, ("internal",), True
        return named_in(function)

    reachable([name for function in users for name in named_in(function)], define)
    return found
