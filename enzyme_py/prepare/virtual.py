"""Which functions can an indirect call of C++ reach? A virtual call reaches one slot of each table, and others none.

Only code with type-based alias information says which kind a call is. Without it, a call is held to nothing.
"""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property

from enzyme_py.analysis.integers import address_terms
from enzyme_py.analysis.memory.evidence import loads_virtual_table, tbaa_name
from enzyme_py.ir.attributes import tag
from enzyme_py.ir.function import Function
from enzyme_py.ir.module import Module, symbols_in
from enzyme_py.ir.ops import Call, Load, Offset
from enzyme_py.ir.values import Aggregate, Symbol, Value

_SLOT, _NO_SLOT, _ANY_SLOT = "enzyme.slot", "none", "any"
_TYPE_INFO = "_ZTI"


def note_slots(function: Function) -> None:
    """On the calls themselves, since LLVM may move and merge the loads."""
    for call in function.every(Call):
        if isinstance(call.function, Load) and (slot := _slot_of(call.function)):
            call.details = replace(call.details, attributes=call.details.attributes | tag(_SLOT, slot))


def _slot_of(load: Load) -> str:
    table, offset, terms = load.address, 0, list[tuple[Value, int]]()
    if isinstance(table, Offset):
        (offset, terms), table = address_terms(table.element, table.operands[1:]), table.base
    if isinstance(table, Load) and loads_virtual_table(table):
        return "" if terms else str(offset)
    return _NO_SLOT if tbaa_name(load.metadata.get("tbaa")) == "any pointer" else ""


class Slots:
    def __init__(self, module: Module) -> None:
        self._module = module

    def allow(self, call: Call, name: str) -> bool:
        """The address of a virtual function cannot be taken, but the compiler may have let another share its code."""
        slot = call.details.attributes.get(_SLOT)
        if slot == _NO_SLOT:
            return name not in self._slots or name in self._module.taken_outside_tables
        return not slot or not {slot, _ANY_SLOT}.isdisjoint(self._slots.get(name, ()))

    @cached_property
    def _slots(self) -> dict[str, set[str]]:
        """A table's slots start behind its type's record. With `-fno-rtti` it has none."""
        module, found = self._module, defaultdict[str, set[str]](set)
        for table in (module.variable(name).initializer for name in module.virtual_tables):
            for row in (
                (row for row in table.elements if isinstance(row, Aggregate)) if isinstance(table, Aggregate) else ()
            ):
                start = None
                for index, entry in enumerate(row.elements):
                    if isinstance(entry, Symbol) and entry.name.startswith(_TYPE_INFO):
                        start = index + 1
                    for name in symbols_in(entry.text):
                        slot = _ANY_SLOT if start is None else str((index - start) * entry.type.size)
                        found[name].add(slot)
                        found[module.resolve_alias(name)].add(slot)
        return found
