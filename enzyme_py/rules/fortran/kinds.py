"""What is known of a Fortran value at compile time. Derived types are read from flang's tables."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from functools import cached_property
from math import prod

from enzyme_py.ir.module import Module, symbols_in
from enzyme_py.ir.types import BFLOAT, DOUBLE, FLOAT, FP128, HALF, X86_FP80, Type, integer
from enzyme_py.ir.values import Aggregate, Constant, Int, member_of

# By Fortran's kind: FIR's name, the type, and the code in a descriptor.
_REALS = {2: ("f16", HALF, 25), 3: ("bf16", BFLOAT, 26), 4: ("f32", FLOAT, 27), 8: ("f64", DOUBLE, 28)}
_REALS |= {10: ("f80", X86_FP80, 29), 16: ("f128", FP128, 31)}
_INTRINSIC: dict[str, tuple[tuple[Type, ...], int]] = {
    **{name: ((type,), code) for name, type, code in _REALS.values()},
    **{f"complex.{name}": ((type, type), code + 7) for name, type, code in _REALS.values()},
    **{f"i{8 << k}": ((integer(8 << k),), 7 + k) for k in range(5)},
    **{f"ui{8 << k}": ((integer(8 << k),), 45 + k) for k in range(5)},
    **{f"logical.{1 << k}": ((integer(8 << k),), code) for k, code in enumerate((39, 13, 14, 15))},
}
_CHARACTER_CODE, _DERIVED_CODE = 40, 42
_DATA, _POINTER, _ALLOCATABLE = 1, 2, 3
_ASSIGNMENTS, _ELEMENTAL_FINAL, _SCALAR_FINAL = (1, 2), 7, 9
_TABLE = "EXdtX"


class Uncovered(Exception):
    """The call gets no stand-in, and is refused if it can touch active data."""


@dataclass(frozen=True)
class Kind:
    element: str
    """As FIR names it. A derived type is `type.` and the symbol of its table."""
    rank: int = 0
    is_class: bool = False
    is_allocatable: bool = False
    is_pointer: bool = False
    is_fresh: bool = False
    """Whether it is a temporary or a constant, which no variable overlaps."""
    is_component: bool = False
    """A table does not say whether a component is a `class`, so any that can be is taken for one."""

    @staticmethod
    def parse(text: str) -> Kind:
        element, rank, *traits = text.split("/")
        if named := re.fullmatch(r"(type\._Q.*)T([^T]*)", element):
            element = named[1] + _TABLE + named[2].replace("K", "X")
        if rank == "*":
            raise Uncovered
        return Kind(element, int(rank), *(trait in traits for trait in ("class", "heap", "ptr", "fresh")))

    @property
    def table(self) -> str:
        return self.element.removeprefix("type.") if self.element.startswith("type.") else ""

    @property
    def is_text(self) -> bool:
        return self.element == "char.1"

    @property
    def _intrinsic(self) -> tuple[tuple[Type, ...], int]:
        if self.element not in _INTRINSIC:
            raise Uncovered
        return _INTRINSIC[self.element]

    @property
    def parts(self) -> tuple[Type, ...]:
        """Of a number or a logical."""
        return self._intrinsic[0]

    @property
    def code(self) -> int:
        if self.table or self.is_text:
            return _DERIVED_CODE if self.table else _CHARACTER_CODE
        return self._intrinsic[1]

    def of_type(self, table: str) -> Kind:
        return replace(self, element=f"type.{table}", is_class=False)


@dataclass(frozen=True)
class Component:
    kind: Kind
    offset: int
    count: int
    """How many elements lie in place. None do if it has a descriptor."""
    length: int
    """Of a string."""
    initial: str
    """The constant that holds its default value, if it has one."""


class DerivedType:
    def __init__(self, module: Module, table: str) -> None:
        self._module, self.table = module, table
        self._fields = fields = _members(_value(module, table))
        self.size, self.has_parent = _number(fields[2]), bool(_number(fields[10]))
        self.has_defaults, self.needs_finalising = not _number(fields[11]), not _number(fields[13])
        self.is_plain = bool(_number(fields[12]))
        """Whether it owns nothing and has no final procedure, so that its bytes are its value."""
        self.is_address = table.endswith(("__builtin_c_ptr", "__builtin_c_funptr"))
        if _symbol(fields[5]):  # it has length parameters
            raise Uncovered

    def _rows(self, descriptor: Constant) -> list[list[Constant]]:
        name = _symbol(descriptor)
        return [_members(row) for row in _members(_value(self._module, name))] if name else []

    @cached_property
    def components(self) -> list[Component]:
        """The parent, if there is one, comes first."""
        return [self._component(row) for row in self._rows(self._fields[6])]

    def _component(self, row: list[Constant]) -> Component:
        genre, category, kind, rank = map(_number, row[1:5])
        real = _REALS.get(kind, ("",))[0]
        names = (f"i{8 * kind}", f"ui{8 * kind}", real, f"complex.{real}", f"char.{kind}", f"logical.{kind}")
        element = names[category] if category < len(names) else f"type.{_symbol(row[8])}"
        if genre > _ALLOCATABLE or element == "type.":
            raise Uncovered
        is_class = genre != _DATA and element.startswith("type.")
        described = Kind(element, rank, is_class, genre == _ALLOCATABLE, genre == _POINTER, is_component=True)
        count = prod(self._extents(row[10])) if genre == _DATA else 0
        return Component(described, _number(row[6]), count, _number(_members(row[7])[2]), _symbol(row[11]))

    def _extents(self, bounds: Constant) -> list[int]:
        pairs = ([_number(_members(bound)[2]) for bound in row] for row in self._rows(bounds))
        return [max(0, upper - lower + 1) for lower, upper in pairs]

    @cached_property
    def procedures(self) -> list[tuple[int, str]]:
        """The offset of each procedure pointer, and its default target."""
        return [(_number(row[1]), _symbol(row[2])) for row in self._rows(self._fields[7])]

    @property
    def has_own_assignment(self) -> bool:
        return any(_number(row[0]) in _ASSIGNMENTS for row in self._rows(self._fields[8]))

    def finaliser(self, is_scalar: bool) -> str:
        """The final procedure for a scalar, or for each element of an array."""
        finals = {_number(row[0]): row for row in self._rows(self._fields[8]) if _number(row[0]) >= _ELEMENTAL_FINAL}
        if set(finals) - {_ELEMENTAL_FINAL, _SCALAR_FINAL} or any(_number(row[1]) for row in finals.values()):
            raise Uncovered
        row = (finals.get(_SCALAR_FINAL) if is_scalar else None) or finals.get(_ELEMENTAL_FINAL)
        return _symbol(row[5]) if row else ""


class Types:
    def __init__(self, module: Module) -> None:
        self._module, self._known = module, dict[str, DerivedType]()

    def __getitem__(self, table: str) -> DerivedType:
        if table not in self._known:
            self._known[table] = DerivedType(self._module, table)
        return self._known[table]

    def size(self, kind: Kind) -> int:
        return self[kind.table].size if kind.table else sum(part.stride for part in kind.parts)

    def is_plain(self, kind: Kind) -> bool:
        return not kind.table or (not kind.is_class and self[kind.table].is_plain)

    def extending(self, table: str) -> list[str]:
        """This type, and all in the module that extend it."""
        children = (child for child, parent in self._parents.items() if parent == table)
        return [table, *(other for child in children for other in self.extending(child))]

    @cached_property
    def _parents(self) -> dict[str, str]:
        module, parents = self._module, {}
        for table in (name for name in module.variables if _TABLE in name and module.defines(name)):
            fields = _members(_value(module, table))
            if len(fields) > 10 and _number(fields[10]):
                parent = _members(_value(module, _symbol(fields[6])))[0]
                parents[table] = _symbol(_members(parent)[8])
        return parents


def _value(module: Module, name: str) -> Constant:
    if name not in module.variables or not (value := module.variable(name).initializer):
        raise Uncovered  # the link may bring it
    return value


def _members(value: Constant) -> list[Constant]:
    return (
        list(value.elements) if isinstance(value, Aggregate) else [member_of(value, k) for k in range(value.type.count)]
    )


def _number(value: Constant) -> int:
    return value.value if isinstance(value, Int) else 0


def _symbol(value: Constant) -> str:
    """What a descriptor or an address leads to."""
    return next(iter(symbols_in(_members(value)[0].text)), "")
