"""Readies a function whose records form a web (`analysis/memory/web.py`).

Analysis cannot tell such a program's pointers apart, so inlining gains little, and any function that the program names
may be the target of any indirect call that it fits.
"""

from collections.abc import Callable, Collection, Iterator

from enzyme_py.analysis.integers import base_pointer
from enzyme_py.analysis.memory.exposure import Exposure, exposure
from enzyme_py.ir import limits
from enzyme_py.ir.builder import inserting_before
from enzyme_py.ir.function import Function
from enzyme_py.ir.module import Global, Module, symbols_in
from enzyme_py.ir.ops import Call, Store
from enzyme_py.ir.types import PTR
from enzyme_py.ir.values import Constant, Symbol, member_of
from enzyme_py.prepare.clone import Cloner
from enzyme_py.prepare.dispatch import dispatch, indirect_calls
from enzyme_py.prepare.simplify import Functions, redirect_all
from enzyme_py.rules import builtins

_CHANGED = "the pointers in `{}` have changed since the program started; pass it to the function as an argument"


def with_all_targets(
    root: Function, named: Callable[[Call], list[str]], cloner: Cloner, targets: set[str]
) -> Functions:
    """The root and all that it calls, with a direct call for each function that is `named` for an indirect one."""
    functions, pending = {root.name: root}, [root]
    while pending:
        function = pending.pop()
        for call in indirect_calls(function):
            dispatch(function, call, named(call))
        redirect_all({function.name: function}, cloner, targets)
        for name in (it.callee for it in function.instructions() if it.callee in cloner.originals):
            if name not in functions:
                functions[name] = cloner.clone(name).clone(name)
                pending.append(functions[name])
    return functions


def tables_among(names: Collection[str], module: Module) -> list[str]:
    """The variables that lack only `const`. No store names them, and they point to functions or constants; or they
    point nowhere, and nothing keeps their address."""

    def is_table(it: Global) -> bool:
        if it.kind != "global" or it.thread_local or not it.initializer or it.type.parts > limits.VALUE_SCALARS:
            return False
        if not any(_pointers(it.initializer)) or _is_stored_to(it.name, module):
            return False
        if held := symbols_in(it.initializer.text):
            return all(name in module.functions or module.variable(name).kind == "constant" for name in held)
        return exposure(it.name, module, ()) is Exposure.HIDDEN

    return [name for name in names if name in module.variables and is_table(module.variable(name))]


def require_unchanged(root: Function, tables: Collection[str], module: Module) -> None:
    """Stop unless their pointers are as they were defined. Others could lead to any memory and any function."""
    with inserting_before(root, root.entry.instructions[0]) as build:
        for name in tables:
            initializer = module.variable(name).initializer
            assert initializer
            loads = ((build.load(PTR, build.offset(Symbol(name), at), 1), held) for at, held in _pointers(initializer))
            is_same = build.all([build.compare("eq", *both) for both in loads])
            builtins.stop(build, build.binary("xor", is_same, 1), _CHANGED.format(name))


def _pointers(constant: Constant, offset: int = 0) -> Iterator[tuple[int, Constant]]:
    if constant.type == PTR:
        yield offset, constant
    elif any(leaf == PTR for _, leaf in constant.type.leaves()):
        for index in range(constant.type.count):
            yield from _pointers(member_of(constant, index), offset + constant.type.member(index)[0])


def _is_stored_to(name: str, module: Module) -> bool:
    stores = (it for user in module.users({name}) if module.has_body(user) for it in module.parse(user).every(Store))
    bases = (base_pointer(store.address) for store in stores)
    return any(isinstance(base, Constant) and name in symbols_in(base.text) for base in bases)
