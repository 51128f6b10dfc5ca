"""Simplifies a thunk, finds where its indirect calls can go, makes those calls direct, and goes round again."""

from collections.abc import Callable, Sequence

from enzyme_py.analysis.memory.merging import build_memory
from enzyme_py.analysis.memory.points_to import RECORD, Memory, Parameter
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call
from enzyme_py.ir.storage import Origin
from enzyme_py.ir.values import Value
from enzyme_py.prepare.clone import Cloner, Original
from enzyme_py.prepare.dispatch import dispatch, fits, indirect_calls
from enzyme_py.prepare.equalities import spell_out_loaded_bits
from enzyme_py.prepare.simplify import Functions, finished_copies, redirect_all, simplified, unrolled
from enzyme_py.rules import builtins


def prepare(
    thunk: Function,
    name: str,
    parameters: Sequence[Parameter],
    cloner: Cloner,
    is_circular: Callable[[str], bool] = lambda _: False,
) -> Memory:
    """The prepared functions come with their memory graph, which finding the targets has needed anyway.

    `is_circular` says of a function that it asks for a derivative which is being built.
    """
    root = thunk.clone(thunk.name)
    cloner.edit(root, Original(name))
    functions: Functions = {root.name: root}
    late, record = set[str](), parameters[RECORD].pointee if parameters else None
    while True:
        functions = unrolled(simplified(functions, cloner, late), cloner, late)
        twins: dict[Value, Value] = {}
        memory = build_memory(finished_copies(functions, record, cloner, twins), parameters, cloner.calls)
        calls = [(function, call) for function in functions.values() for call in indirect_calls(function)]
        targets = [_targets(call, twins[call], memory, is_circular) for _, call in calls]
        if not sum(dispatch(function, call, found) for (function, call), found in zip(calls, targets, strict=True)):
            if spell_out_loaded_bits(memory):
                memory = build_memory(memory.functions, parameters, cloner.calls)
            for call in memory.indirect.stopping:
                builtins.stop_instead(call)
            return memory
        redirect_all(functions, cloner, late)


def _targets(call: Call, twin: Value, memory: Memory, is_circular: Callable[[str], bool]) -> list[str]:
    """A pointer that was made outside may be to any function whose address the module takes. One that is left out
    stops the program if it is called after all."""
    assert isinstance(twin, Call)
    book, module, pointees = memory.book, memory.book.module, memory.targets(twin.function)
    names = [target.name for target in pointees if target.origin is Origin.FUNCTION]
    if any(not target.is_own and not target.read_only for target in pointees):
        taken = (name for name in module.address_taken if module.has_body(name) or book.formula_of(name))
        names += [name for name in taken if fits(call, name, module) and not is_circular(name)]
    return [name for name in dict.fromkeys(names) if name in module.functions and fits(call, name, module)]
