"""The functions with which the run-time library allocates and frees a container's shadow."""

from enzyme_py.ir.function import Function
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Instruction
from enzyme_py.ir.types import I64, PTR, VOID, Type
from enzyme_py.ir.values import Argument, Symbol

_PAIRS = {"new": ("_Znwm", "_ZdlPv"), "eigen": ("malloc", "free")}
_EIGENS_OWN = ("_ZN5Eigen8internal14aligned_mallocEm", "_ZN5Eigen8internal12aligned_freeEPv")


def allocator_of(kind: str, module: Module) -> tuple[Symbol, Symbol] | tuple[None, None]:
    """What allocates and what frees. Both are passed a size and an alignment, which only Rust's look at."""
    if kind == "rust":
        found = next((name for name in module.functions if name.endswith(("__rust_alloc", "__rust_dealloc"))), "")
        names = found.replace("14___rust_dealloc", "12___rust_alloc").replace("_dealloc", "_alloc")
        pair = found and (names, names.replace("12___rust_alloc", "14___rust_dealloc").replace("t_alloc", "t_dealloc"))
    elif kind == "eigen" and any("handmade_aligned" in name for name in module.functions):
        pair = _EIGENS_OWN if all(map(module.has_body, _EIGENS_OWN)) else ""
    else:
        pair = _PAIRS.get(kind, "")
    if not pair:
        return None, None
    sizes = [I64] * (2 if kind == "rust" else 0)
    return declared(module, pair[0], PTR, *(sizes or [I64])), declared(module, pair[1], VOID, PTR, *sizes)


def declared(module: Module, name: str, result: Type, *parameters: Type) -> Symbol:
    if name not in module:
        module.declare(Function(name, result, [Argument(type) for type in parameters]))
    return Symbol(name)


def is_measurable(free: Instruction, module: Module) -> bool:
    """Whether `malloc_usable_size` knows the blocks that this call frees."""
    names = ("malloc", "_Znwm", "_Znam") if free.callee.startswith(("_ZdlPv", "_ZdaPv")) else ("malloc",)
    is_standard = free.callee.startswith(("_ZdlPv", "_ZdaPv")) or free.callee in ("free", "free_sized", "realloc")
    return is_standard and not any(map(module.has_body, names))
