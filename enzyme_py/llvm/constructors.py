"""Put static constructors in `.init_array`, or move them to another module.

llvmlite's code generator puts them in `.ctors`, which lld links and never runs. Mending that is the last step before
code generation: nothing refers to the entries, so an optimiser would delete them.
"""

from collections.abc import Iterator, Sequence

from enzyme_py.ir.function import Function
from enzyme_py.ir.module import Module
from enzyme_py.ir.types import VOID
from enzyme_py.ir.values import Aggregate, Constant, Symbol, spell

TABLES = {"llvm.global_ctors": ".init_array", "llvm.global_dtors": ".fini_array"}
_DEFAULT_PRIORITY = "65535"


def use_init_array(module: Module) -> None:
    for table, section in TABLES.items():
        for priority, function, owner in _take(module, table):
            suffix = "" if priority.text == _DEFAULT_PRIORITY else f".{priority.text}"
            # An inline variable's initialiser is kept or dropped with the variable, and its entry must be too.
            comdat = module.variable(owner.name).comdat if owner.name in module.variables else ""
            placement = f'section "{section}{suffix}"' + (f", comdat(${spell(comdat)})" if comdat else "")
            module.add_global(
                module.fresh_name("enzyme.constructor"), f"private global ptr {function.text}, {placement}"
            )


def hand_over(module: Module, other: Module, prefix: str) -> None:
    """Make `other` run the ordinary constructors and destructors of `module`."""
    for table in TABLES:
        kept, moved = list[Sequence[Constant]](), list[Sequence[Constant]]()
        for index, (priority, function, owner) in enumerate(_take(module, table)):
            if priority.text != _DEFAULT_PRIORITY or isinstance(owner, Symbol):
                kept.append((priority, function, owner))
                continue
            alias = module.add_global(f"{prefix}.{table}.{index}", f"hidden alias void (), ptr {function.text}")
            other.declare(Function(alias.name, VOID, []))
            moved.append((priority, alias, owner))
        _put(module, table, kept)
        _put(other, table, moved)


def _take(module: Module, table: str) -> Iterator[Sequence[Constant]]:
    listed = module.variable(table).initializer if table in module else None
    module.remove([table])
    entries = listed.elements if isinstance(listed, Aggregate) else ()
    return (entry.elements for entry in entries if isinstance(entry, Aggregate))


def _put(module: Module, table: str, entries: Sequence[Sequence[Constant]]) -> None:
    type = "{ i32, ptr, ptr }"
    rows = [f"{type} {{ {', '.join(f'{field.type} {field.text}' for field in entry)} }}" for entry in entries]
    if rows:
        module.add_global(table, f"appending global [{len(rows)} x {type}] [{', '.join(rows)}]")
