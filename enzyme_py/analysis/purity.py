"""Does a function with a custom rule, or a part of the rule, do more than compute? No analysis has seen its body."""

from functools import cache

from enzyme_py.analysis.integers import base_pointer
from enzyme_py.ir.ops import Alloca, Atomic, Call, Instruction, Load, Store
from enzyme_py.ir.types import PTR
from enzyme_py.ir.values import Symbol, Value
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.rules.calls import Calls, Does


@cache
def only_computes(name: str, calls: Calls, may_read: bool, callers: tuple[str, ...] = ()) -> bool:
    """Whether it writes only its own variables. Unless it `may_read` anything, it reads only those and constants."""
    module = calls.book.module
    if not module.has_body(name) or name in callers:
        return False

    def is_own(pointer: Value) -> bool:
        return isinstance(base_pointer(pointer), Alloca)

    def is_readable(pointer: Value) -> bool:
        base = base_pointer(pointer)
        is_fixed = isinstance(base, Symbol) and base.name in module.variables and module.variable(base.name).is_fixed
        return may_read or is_fixed or is_own(pointer)

    def is_harmless(it: Instruction) -> bool:
        if isinstance(it, (Load, Store)):
            return is_readable(it.address) if isinstance(it, Load) else is_own(it.address)
        if not isinstance(it, Call):
            return not isinstance(it, Atomic)
        effect = calls.of(it)
        if effect.does in (Does.COPY, Does.FILL):
            return is_own(it.operands[0]) and (effect.does is Does.FILL or is_readable(it.operands[1]))
        is_marker = intrinsic_name(it.callee).startswith(("lifetime", "dbg"))
        return is_marker or effect.is_pure or only_computes(it.callee, calls, may_read, (*callers, name))

    function = module.parse(name)
    return all(parameter.type != PTR for parameter in function.parameters) and all(
        map(is_harmless, function.instructions())
    )
