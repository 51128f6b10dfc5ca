"""Simplifies a thunk, finds where its indirect calls can go, makes those calls direct, and goes round again."""

from __future__ import annotations

from collections.abc import Sequence

from enzyme_py.analysis.graph import Origin
from enzyme_py.analysis.memory import Memory, Parameter
from enzyme_py.ir.values import Function, Instruction
from enzyme_py.prepare.clone import Cloner, Original
from enzyme_py.prepare.dispatch import dispatch, fits, indirect_calls
from enzyme_py.prepare.simplify import Functions, finish, redirect_all, simplified


def prepare(thunk: Function, name: str, parameters: Sequence[Parameter], cloner: Cloner) -> Memory:
    """The prepared functions come with their memory graph, which finding the targets has needed anyway."""
    root = thunk.clone(thunk.name)
    cloner.edit(root, Original(name))
    functions: Functions = {root.name: root}
    late: set[str] = set()
    while True:
        functions = simplified(functions, cloner, late)
        memory = Memory(finish(functions, cloner), parameters, cloner.book)
        calls = [(function, call) for function in functions.values() for call in indirect_calls(function)]
        twins = {id(twin.details): twin for function in memory.functions.values() for twin in indirect_calls(function)}
        targets = [_targets(twins[id(call.details)], memory) if id(call.details) in twins else [] for _, call in calls]
        if not sum(dispatch(function, call, found) for (function, call), found in zip(calls, targets, strict=True)):
            return memory
        redirect_all(functions, cloner, late)


def _targets(call: Instruction, memory: Memory) -> list[str]:
    """A pointer that was made outside may be to any function whose address the module takes."""
    book, module, pointees = memory.book, memory.book.module, memory.targets(call.operands[-1])
    names = [target.name for target in pointees if target.origin is Origin.FUNCTION]
    if any(not target.is_own and not target.read_only for target in pointees):
        names += [name for name in module.address_taken if module.has_body(name) or book.formula_of(name)]
    return [name for name in dict.fromkeys(names) if name in module.function_texts and fits(call, name, module)]
