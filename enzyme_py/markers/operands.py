"""Sees through the casts, local variables and phis that stand between a marker and its tags or its function."""

import re

from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Alloca, Instruction, Load, Offset, Phi, Select, Store
from enzyme_py.ir.types import METADATA, Type, words
from enzyme_py.ir.values import Argument, Constant, Expression, Int, Symbol, Value

_TRANSPARENT = words("bitcast addrspacecast ptrtoint inttoptr sext zext trunc freeze")
RUST_SUFFIX = "_build_with_cargo_enzyme"


def are_halves(first: Value, second: Value) -> bool:
    """Whether these are the registers of one struct. Clang reads them through a type that has no name."""
    ends = [value.address for value in (first, second) if isinstance(value, Load)]
    fields = [end for end in ends if isinstance(end, Offset) and end.element.text.startswith("{")]
    indices = [last.value for field in fields if isinstance(last := field.operands[-1], Int)]
    return indices == [0, 1] and fields[0].base is fields[1].base


class Operands:
    def __init__(self, module: Module) -> None:
        self._module = module

    def origins(self, value: Value) -> list[Value]:
        """The values that `value` may be a copy of."""
        found: list[Value] = []
        seen, stack = set[Value](), [value]
        while stack:
            value = stack.pop()
            if value not in seen:
                seen.add(value)
                sources = self._sources(value)
                stack += sources
                found += [] if sources else [value]
        return found

    def _sources(self, value: Value) -> list[Value]:
        if isinstance(value, (Instruction, Expression)) and value.op in _TRANSPARENT:
            return [value.operands[0]]
        if not isinstance(value, Instruction):
            return []
        if isinstance(value, (Phi, Select)):
            return [value.then, value.otherwise] if isinstance(value, Select) else list(value.operands)
        slot = value.address if isinstance(value, Load) else None
        if isinstance(slot, Symbol) and slot.name in self._module.variables and not self._tag_name(slot):
            variable = self._module.variable(slot.name)
            return [variable.initializer] if variable.is_fixed and variable.initializer else []
        if isinstance(slot, Alloca) and not self._tag_name(slot):
            users = [u for u in slot.users if not isinstance(u, Load) and not u.callee.startswith("llvm.lifetime")]
            stored = [u.value for u in users if isinstance(u, Store) and u.value is not slot]
            return stored if len(stored) == len(users) else []
        return []

    def _tag_name(self, value: Value) -> str:
        if isinstance(value, Load):
            value = value.address
        if isinstance(value, Constant) and value.type is METADATA:
            name = value.text[2:-1]
        elif isinstance(value, Symbol):
            # C++ mangles a static or const tag.
            name = re.sub(r"^_ZL\d+", "", value.name) if value.name in self._module.variables else ""
        else:
            name = value.name if isinstance(value, Alloca) else ""
        return name.removesuffix(RUST_SUFFIX) if name.startswith("enzyme_") else ""

    def tag(self, value: Value) -> str:
        """The tag that `value` is, `?` if it is one on some paths only, and otherwise empty."""
        names = {self._tag_name(origin) for origin in self.origins(value)}
        return "?" if len(names) > 1 else "".join(names)

    def functions(self, value: Value) -> list[str]:
        """The functions that `value` may be; none if one of its origins is anything else."""
        origins = self.origins(value)
        names = [self._module.resolve_alias(o.name) if isinstance(o, Symbol) else "" for o in origins]
        return list(dict.fromkeys(names)) if all(name in self._module.functions for name in names) else []

    def may_come_from_caller(self, value: Value) -> bool:
        return any(isinstance(o, (Argument, Load)) for o in self.origins(value))

    def variable(self, value: Value) -> tuple[str, int]:
        """Of the variable that `value` is the start of: its name if it is a global that can change, and its size."""
        base, *others = self.origins(value) or [value]
        while isinstance(base, Offset) and all(isinstance(i, Int) and i.value == 0 for i in base.operands[1:]):
            base = base.base
        if isinstance(base, Symbol) and base.name in self._module.variables and not others:
            variable = self._module.variable(base.name)
            return (base.name, variable.type.stride) if variable.kind == "global" else ("", 0)
        return "", base.element.stride if isinstance(base, Alloca) and not (others or base.operands) else 0

    def pointee(self, value: Value) -> Type | None:
        """The type of the variable that `value` points to the start of."""
        origins = self.origins(value)
        base = origins[0] if len(origins) == 1 else None
        if isinstance(base, Offset):
            at_start = all(isinstance(index, Constant) and index.text == "0" for index in base.operands[1:])
            return base.element if at_start else None
        if isinstance(base, Symbol) and base.name in self._module.variables:
            return self._module.variable(base.name).type
        return base.element if isinstance(base, Alloca) else None
