"""Readies a function whose records form a web (`analysis/memory/web.py`).

Analysis cannot tell such a program's pointers apart, so inlining gains little, and any function that the program names
may be the target of any indirect call that it fits.
"""

from collections.abc import Callable, Collection, Iterable, Iterator

from enzyme_py.analysis.integers import base_pointer
from enzyme_py.analysis.memory.exposure import Exposure, exposure
from enzyme_py.demangle import demangle
from enzyme_py.ir import limits
from enzyme_py.ir.builder import inserting_before
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.module import Global, Module, symbols_in
from enzyme_py.ir.ops import Call, Instruction, Offset, Store
from enzyme_py.ir.types import PTR
from enzyme_py.ir.values import Constant, Symbol, Value, member_of
from enzyme_py.prepare.clone import Cloner
from enzyme_py.prepare.dispatch import dispatch, indirect_calls
from enzyme_py.prepare.simplify import Functions, redirect_all
from enzyme_py.rules import builtins

_CHANGED = "this uses `{}`, whose pointers were changed through another name; assign them by this one"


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


def require_unchanged(root: Function, tables: Collection[str], named: Collection[str], module: Module) -> None:
    """Stop unless their pointers are as they were defined. Others could lead to any memory and any function."""
    with inserting_before(root, root.entry.instructions[0]) as build:
        for name in tables:
            initializer = module.variable(name).initializer
            assert initializer
            users = (user for user in module.users({name}) if user in named)
            build.location = next((it.location for it in _uses(name, users, module) if it.location), None)
            loads = ((build.load(PTR, build.offset(Symbol(name), at), 1), held) for at, held in _pointers(initializer))
            is_same = build.all([build.compare("eq", *both) for both in loads])
            builtins.stop(build, build.binary("xor", is_same, 1), _CHANGED.format(demangle(name)))


def _pointers(constant: Constant, offset: int = 0) -> Iterator[tuple[int, Constant]]:
    if constant.type == PTR:
        yield offset, constant
    elif any(leaf == PTR for _, leaf in constant.type.leaves()):
        for index in range(constant.type.count):
            yield from _pointers(member_of(constant, index), offset + constant.type.member(index)[0])


def _uses(name: str, users: Iterable[str], module: Module) -> Iterator[Instruction]:
    code = (it for user in users if module.has_body(user) for it in module.parse(user).instructions())
    return (it for it in code if any(_names(operand, name) for operand in it.operands))


def _names(value: Value, name: str) -> bool:
    return isinstance(value, Constant) and "@" in value.text and name in symbols_in(value.text)


def _is_stored_to(name: str, module: Module) -> bool:
    places = reachable(_uses(name, module.users({name}), module), lambda it: it.users if isinstance(it, Offset) else ())
    return any(isinstance(it, Store) and _names(base_pointer(it.address), name) for it in places)
