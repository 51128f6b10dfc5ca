"""Replaces `__enzyme_solve` and `__enzyme_fixed_point` by copies of the functions in `rules/libraries/solvers/site`.

A marker becomes a call of `plain`, for which `derived` stands in where it is differentiated. The products with the
residual's Jacobian are written last, when the modes of the derivatives around each solve say which are needed.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from enzyme_py.diagnostics import Diagnostic, Location, Refusal, refuse_if_any
from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.edit import remove_unreachable, replace_call, take_incoming
from enzyme_py.ir.function import Function
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call, CallDetails
from enzyme_py.ir.types import DOUBLE, I32, I64, PTR, VOID, IntType, Type, is_float
from enzyme_py.ir.values import Symbol, Value, zero
from enzyme_py.markers.operands import Operands
from enzyme_py.rules import builtins, libraries, solvers
from enzyme_py.rules.declarations import read_declarations

_MARKER = re.compile(r"__enzyme_(solve|fixed_point)(f(?![a-z]))?")
_HEADER = "enzyme/solve"
_X, _COUNT, _DATA, _TOLERANCE = 2, 3, 4, 5
_CALLBACKS: Mapping[str, tuple[int, str, tuple[Type, ...]]] = {
    "residual": (0, "void f(const T *x, T *r, void *data)", (PTR, PTR, PTR)),
    "solver": (1, "void f(T *x, void *data)", (PTR, PTR)),
    "factorise": (6, "void *f(const T *x, void *data)", (PTR, PTR)),
    "apply": (7, "void f(void *factors, int transposed, T *b)", (PTR, I32, PTR)),
    "release": (8, "void f(void *factors)", (PTR,)),
}
"""The user's functions: where each stands among a marker's operands, and its prototype."""
_IN_MODULE = ("plain", "residual", "derived", "run_solver", "run_factorise", "pull_back")
"""All but the first two are only there to be copied."""
_PRODUCTS = ("times", "record_plain", "sweep_plain", "record_transposed", "sweep_transposed")


def is_solve(symbol: str, module: Module) -> bool:
    return bool(_MARKER.search(symbol)) and symbol in module.functions and not module.has_body(symbol)


def needs_its_caller(function: Function, call: Call, operands: Operands) -> bool:
    """For one of its functions, or as in the C++ header for the line to blame."""
    given = (call.arguments[k] for k, _, _ in _CALLBACKS.values() if k < len(call.arguments))
    is_passed = any(not operands.functions(v) and operands.may_come_from_caller(v) for v in given if v.type == PTR)
    return is_passed or "alwaysinline" in function.attributes


@dataclass(frozen=True)
class _Solve:
    number: str
    library: str
    caller: Function
    location: Location
    symbols: Mapping[str, Value]
    """What takes the place of each `users_…`."""

    def name(self, role: str) -> str:
        return f"{solvers.PREFIX}{role}.{self.number}" + "." * (role == "open_opaquely")


class Solves:
    def __init__(self, module: Module) -> None:
        """Rewrites the module's markers."""
        self._module, self._solves, errors = module, dict[str, _Solve](), list[Diagnostic]()
        markers = {name for name in module.functions if is_solve(name, module)}
        for function in map(module.parse, filter(module.has_body, module.users(markers) if markers else ())):
            for call in (call for call in function.every(Call) if call.callee in markers):
                try:
                    self._rewrite(function, call)
                except Refusal as refusal:
                    errors += refusal.diagnostics
            module.define(function)
        refuse_if_any(errors)

    def _rewrite(self, function: Function, call: Call) -> None:
        module, found, at = self._module, _MARKER.search(call.callee), call.location
        assert found
        while at and at.inlined_at and at.file.endswith(_HEADER):
            at = at.inlined_at
        at = replace(at, inlined_at=None) if at and at.line else Location(function=function.name)
        symbols = _Reader(module, call, found[0], at).callbacks()
        symbols["place"] = module.add_string("enzyme.place", builtins.place_of(at))
        flag = f"private unnamed_addr constant i8 {int(found[1] == 'fixed_point')}"
        symbols["is_fixed_point"] = module.add_global(module.fresh_name("enzyme.flag"), flag)
        number = module.fresh_name("enzyme.solve").rpartition(".")[2]
        solve = _Solve(number, "solve_float" if found[2] else "solve_double", function, at, symbols)
        self._solves[number] = solve
        for role in _IN_MODULE:
            module.define(self._copy(solve, role))
        x, count, data, tolerance = call.arguments[_X : _TOLERANCE + 1]
        with inserting_before(function, call) as build:
            arguments = [x, build.resize(count, I64, signed=True), data, build.convert_float(tolerance, DOUBLE)]
        call.operands, call.details = [*arguments, Symbol(solve.name("plain"))], CallDetails()
        call.type, call.name = VOID, ""

    def _copy(self, solve: _Solve, role: str, without: Sequence[str] = ()) -> Function:
        module, own = self._module, f"{libraries.PREFIX}{solve.library}."
        function = libraries.pattern(solve.library, role, module)
        function.name, function.linkage, function.generated = solve.name(role), ("internal",), True
        function.attributes = solve.caller.attributes.for_machine
        _fit_unwinding(function, solve.caller.personality or module.personality)

        def fitted(value: Value) -> Value:
            if not isinstance(value, Symbol) or (value.name in module.variables and value.name.startswith(own)):
                return value
            if (name := value.name.removeprefix(own)) in without:
                return zero(PTR)
            if name.startswith("users_"):
                return solve.symbols[name.removeprefix("users_")]
            if name.startswith("enzyme_") and name not in module:
                module.add_global(name, "external global i32")
            return Symbol(solve.name(name)) if name in (*_IN_MODULE, *_PRODUCTS, "open_opaquely") else value

        calls = [call for call in function.every(Call) if call.callee.startswith("users_")]
        for it in function.instructions():
            it.operands, it.location = [fitted(value) for value in it.operands], solve.location
        for call in calls:
            _fit_call(function, call, module)
        return function

    def finish(
        self, generated: dict[str, Function], entries: Sequence[str], rewrite: Callable[[Function], None]
    ) -> list[str]:
        """Adds to `generated` what the solves still need, and returns those functions that the module itself calls.

        `rewrite` replaces a function's markers. That may bring in further solves, from inside a residual.
        """
        module = self._module

        def named_by(name: str) -> Iterable[str]:
            if name.startswith(solvers.OPEN):
                self._open(name, generated, rewrite)
            used = (v.name for it in generated[name].instructions() for v in it.operands if isinstance(v, Symbol))
            return [symbol for symbol in used if symbol in generated or symbol.startswith(solvers.OPEN)]

        reachable(entries if self._solves else (), named_by)
        needed = libraries.definitions((module.parse(each.name("plain")) for each in self._solves.values()), module)
        generated.update((function.name, function) for function in needed)
        module.remove(solve.name(role) for solve in self._solves.values() for role in _IN_MODULE[2:])
        return [function.name for function in needed]

    def _open(self, name: str, generated: dict[str, Function], rewrite: Callable[[Function], None]) -> None:
        module, (number, modes) = self._module, name.removeprefix(solvers.OPEN).split(".")
        solve, reversals = self._solves[number], modes.count(solvers.REVERSE)
        self._refuse_shared_state(solve)
        # A tangent is computed at once, while the residual's data is as it was. What a reverse sweep needs is taped.
        wanted = ["times"] * (solvers.FORWARD in modes)
        wanted += ["record_transposed", "sweep_transposed"] * (reversals > 0)
        wanted += ["record_plain", "sweep_plain"] * (reversals > 1)
        for role in (role for role in wanted if solve.name(role) not in generated):
            product = self._copy(solve, role)
            module.define(product)  # which declares its marker
            module.remove([product.name])
            rewrite(product)
            generated[product.name] = product
        generated[name] = opening = self._copy(solve, "open_at", [role for role in _PRODUCTS if role not in wanted])
        opening.name = name
        generated.update((function.name, function) for function in libraries.definitions([opening], module))

    def _refuse_shared_state(self, solve: _Solve) -> None:
        """The products would use the caller's shadow of a global as their own, and would sum over one rank only."""
        shadows = read_declarations(self._module).shadows
        for name in self._module.reach([solve.name("residual")]):
            if name in shadows:
                message = f"the residual of this solve uses `{name}`, a global with a shadow of its own"
                way_out = "copy the global into the solve's data"
                raise Refusal(Diagnostic("unsupported", message, solve.location, help=way_out))
            if name.upper().startswith("MPI_") and libraries.has_stand_in(name):
                message = f"the residual of this solve calls `{name}`, but its unknowns must all be on one rank"
                way_out = "give the solver a custom rule, or differentiate its iteration"
                raise Refusal(Diagnostic("unsupported", message, solve.location, help=way_out))


@dataclass(frozen=True)
class _Reader:
    """Checks a marker's operands."""

    module: Module
    call: Call
    marker: str
    location: Location

    def _error(self, message: str, way_out: str, code: str = "bad-marker") -> Refusal:
        return Refusal(Diagnostic(code, message, self.location, help=way_out))

    def callbacks(self) -> dict[str, Value]:
        types = [argument.type for argument in self.call.arguments]
        fits = len(types) in (_TOLERANCE + 1, _TOLERANCE + 4) and not self.call.users
        fits = fits and isinstance(types[_COUNT], IntType) and is_float(types[_TOLERANCE])
        if not (fits and all(type == PTR for k, type in enumerate(types) if k not in (_COUNT, _TOLERANCE))):
            way_out = (
                f"write `{self.marker}(residual, solver, x, n, data, tolerance)`, which returns nothing; "
                "a linear solver of yours adds `factorise, apply, release`"
            )
            raise self._error(f"the arguments of `{self.marker}` do not fit it", way_out)
        return {role: self._callback(role) for role in _CALLBACKS}

    def _callback(self, role: str) -> Value:
        (index, prototype, wanted), operands = _CALLBACKS[role], Operands(self.module)
        if index >= len(self.call.arguments):
            return zero(PTR)
        given = self.call.arguments[index]
        if role == "release" and operands.origins(given) == [zero(PTR)]:
            return zero(PTR)
        if len(names := operands.functions(given)) != 1:
            way_out = "name it in the marker's call, or call the pointer from a function that you name there"
            message = f"the `{role}` of this solve is not a function that is known at compile time"
            raise self._error(message, way_out, "unknown-function")
        header = self.module.header(names[0])
        types = tuple(parameter.type for parameter in header.parameters)
        is_bare = not (types or self.module.has_body(header.name))
        fits = types == wanted or (types == wanted[:-1] and role in ("residual", "solver", "factorise")) or is_bare
        has_result = header.result == PTR if role == "factorise" else role == "solver" or not is_float(header.result)
        if not (fits and has_result) or any(parameter.attributes.pointee for parameter in header.parameters):
            message = f"`{header.name}` does not have the prototype of a solve's `{role}`"
            raise self._error(message, f"declare it as `{prototype}`, where `T` is the type of the unknowns")
        return Symbol(header.name)


def _fit_call(function: Function, call: Call, module: Module) -> None:
    """The user's function may be absent, take no data, or return a status."""
    if not call.callee:
        replace_call(function, call, zero(call.type))
        return
    header = module.header(call.callee)
    call.operands = [*call.arguments[: len(header.parameters) or None], call.function]
    call.type, call.details = header.result, CallDetails(header.prefix)


def _fit_unwinding(function: Function, personality: str) -> None:
    """The arrays are freed when an exception passes, in a module that has exceptions."""
    if not function.personality:
        return
    function.personality = personality
    for call in (call for call in function.every(Call) if call.op == "invoke" and not personality):
        following, pad = call.targets
        for phi in pad.phis:
            take_incoming(phi, call.block)
        call.op, call.targets = "call", []
        Builder(function, call.block).jump(following)
    remove_unreachable(function)
