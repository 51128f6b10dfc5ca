"""Which operations of a library can a replay make again, and which bytes do they write?"""

from enzyme_py.analysis.integers import base_pointer
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.ops import Call, Instruction
from enzyme_py.ir.types import I64, VOID
from enzyme_py.ir.values import Value
from enzyme_py.rules import builtins, libraries
from enzyme_py.rules.calls import Calls, allocated_size
from enzyme_py.rules.libraries import Operation

_STATELESS = tuple(libraries.PREFIX + name for name in ("cblas_", "fortran_", "lapack_", "products_"))
"""BLAS, LAPACK and Eigen's products. The others keep plans, messages, teams or workspaces from one call to the next."""


def is_repeatable(it: Instruction) -> bool:
    """Whether it is such an operation, or a hook around one."""
    return it.callee.startswith(_STATELESS)


def is_hook(it: Instruction) -> bool:
    return is_repeatable(it) and it.callee.endswith((".keep_before", ".keep_after"))


def _allocations(call: Call, operation: Operation) -> list[Value]:
    return [base_pointer(pointer) for pointer in operation.pointers(call, "wuo") if pointer.points_to]


def has_known_extents(call: Call, operation: Operation) -> bool:
    """Its rule says what it writes, or else it writes only blocks that are allocated in plain sight."""
    sites = _allocations(call, operation)
    return bool(operation.part("writes")) or all(isinstance(site, Instruction) and site.allocates for site in sites)


def note_writes(build: Builder, call: Call, operation: Operation, calls: Calls) -> None:
    """The gaps between a matrix's columns may be another thread's, so they are left out."""
    parts = [operation.part(name) for name in ("writes", "rows", "step")]
    if not all(parts):
        for site in dict.fromkeys(_allocations(call, operation)):
            assert isinstance(site, Instruction)
            builtins.call(build, VOID, builtins.HISTORY + "touch", site, allocated_size(build, site, calls))
        return
    entries = (builtins.call(build, I64, part, *call.arguments) for part in parts if part)
    whole, column, step = (build.binary("mul", count, operation.element.size) for count in entries)
    start = operation.pointers(call, "w")[-1]
    builtins.call(build, VOID, builtins.HISTORY + "touch_columns", start, whole, column, step)
