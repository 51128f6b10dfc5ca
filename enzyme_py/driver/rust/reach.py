"""Which definitions, in which units, can the markers' functions reach?

The walk stops at functions that the rules describe, and at the standard library's panics. A call through a pointer
that the program made elsewhere reaches the vtables of the traits that the arguments' types name, or, for a plain
`fn` pointer, the functions of that signature whose address a crate with markers, or the last crate, takes.
"""

from collections import defaultdict
from collections.abc import Iterator

from enzyme_py.driver.rust import layout
from enzyme_py.driver.rust.shadows.zeros import ZERO
from enzyme_py.driver.rust.units import Unit, Units
from enzyme_py.ir.metadata import Metadata
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call
from enzyme_py.ir.types import Type
from enzyme_py.ir.values import Symbol
from enzyme_py.markers.request import Whole
from enzyme_py.rules import crates
from enzyme_py.rules.tables import builtin_table

_MARKERS = [ZERO, *(f"__enzyme_{kind}_build_with_cargo_enzyme" for kind in ("autodiff", "fwddiff"))]
_WHOLE = [f"{marker.value}_for_autodiff_build_with_cargo_enzyme" for marker in Whole]

Signature = tuple[Type, ...]


def reach(units: Units, marked: list[Unit]) -> dict[Unit, set[str]]:
    walk = _Walk(units, marked)
    for unit in marked:
        walk.reached[unit] |= set()
        for caller in map(unit.module.parse, unit.module.users(_MARKERS)):
            for call in (call for call in caller.every(Call) if call.callee in _MARKERS):
                walk.start(unit, call.arguments[0].name)
                walk.needs_vtables |= call.callee == ZERO
        for caller in map(unit.module.parse, unit.module.users(_WHOLE)):
            given = (value for call in caller.every(Call) if call.callee in _WHOLE for value in call.arguments)
            for thunk in (value for value in given if isinstance(value, Symbol)):
                walk.start(unit, thunk.name)
    while pending := [target for target in walk.indirect_targets() if target not in walk.visited]:
        for unit, name in pending:
            walk.reached[unit] |= set()  # its address must be the one that the derivative compares with
            walk.visit(unit, name)
    return dict(walk.reached)


def is_local(module: Module, name: str) -> bool:
    return not {"internal", "private"}.isdisjoint(module.linkage(name))


def uses(module: Module, name: str) -> list[str]:
    """The symbols in a definition, less the personality."""
    return [used for used in module.references(name) if f"@{used}" != module.personality]


class _Walk:
    def __init__(self, units: Units, marked: list[Unit]) -> None:
        self._units, self._crates = units, {None, *(unit.crate for unit in marked)}
        self.reached: dict[Unit, set[str]] = defaultdict(set)
        self.visited: set[tuple[Unit, str]] = set()
        self.needs_vtables = False
        self._types: list[Metadata] = []
        self._indirect: set[Signature] = set()

    def start(self, unit: Unit, thunk: str) -> None:
        self.visit(unit, thunk)
        home = self._home(unit, thunk)
        assert home, f"`{thunk}` has no body"
        self._types += layout.slot_types(home.module, thunk)

    def visit(self, unit: Unit, name: str) -> None:
        pending = [(unit, name)]
        while pending:
            user, name = found = pending.pop()
            if found in self.visited:
                continue
            self.visited.add(found)
            if (home := self._home(user, name)) and name not in self.reached[home]:
                self.reached[home].add(name)
                self._note(home, name)
                pending += [(home, used) for used in uses(home.module, name)]

    def indirect_targets(self) -> Iterator[tuple[Unit, str]]:
        types = layout.reachable(*self._types) if self._indirect or self.needs_vtables else []
        shapes = [layout.shape(node) for node in types]
        traits = dict.fromkeys(s.trait for s in shapes if isinstance(s, layout.Pointer) and s.trait)
        for trait in traits:
            for unit in (unit for unit in self._units.users if f" as {trait}".encode() in unit.bitcode):
                for symbol, holder in layout.vtables(unit.module, trait):
                    self._types.append(holder)
                    yield unit, symbol
        # The derivative tests for every function of the right signature whose address a merged unit takes.
        has_pointers = any(layout.is_function_pointer(node) for node in types)
        for unit in self._units.users if traits or has_pointers else ():
            if unit in self.reached or (has_pointers and unit.crate in self._crates):
                for name in unit.module.address_taken:
                    header = unit.module.header(name)
                    if (header.result, *(parameter.type for parameter in header.parameters)) in self._indirect:
                        yield unit, name

    def _note(self, home: Unit, name: str) -> None:
        module = home.module
        if name in module.variables:
            if (node := layout.variable(module, name)) and (type := node.child("type")):
                self._types.append(type)
        else:
            calls = module.indirect_calls(name)
            self._indirect.update((call.type, *(argument.type for argument in call.arguments)) for call in calls)

    def _home(self, user: Unit, name: str) -> Unit | None:
        module = user.module
        if name.startswith("llvm.") or builtin_table().effect(name) or crates.product_name(name):
            return None
        if is_local(module, name):
            return user
        if not user.precompiled and module.defines(name):
            return user
        if name in module.functions and "noreturn" in module.header(name).attributes:
            return None
        home = self._units.defining(name)
        return home if home and (not home.precompiled or _can_be_copied(home.module, name)) else None


def _can_be_copied(module: Module, function: str) -> bool:
    """A copy of a precompiled function must not get a copy of the library's private state."""
    if not module.has_body(module.resolve_alias(function)):
        return False
    needed = dict.fromkeys([module.resolve_alias(function)])
    for name in (pending := list(needed)):
        if name in module.variables and module.variable(name).kind == "global":
            return False
        fresh = [used for used in uses(module, name) if used not in needed and is_local(module, used)]
        needed.update(dict.fromkeys(fresh))
        pending += fresh
    return True
