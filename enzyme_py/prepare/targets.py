"""Simplifies a thunk, finds where its indirect calls can go, makes those calls direct, and goes round again."""

from collections.abc import Callable, Sequence
from functools import partial

from enzyme_py.analysis.memory.merging import build_memory, build_web, rebuilt
from enzyme_py.analysis.memory.points_to import RECORD, Memory, Parameter
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call
from enzyme_py.ir.storage import Origin
from enzyme_py.ir.values import Value
from enzyme_py.options import Optimisation
from enzyme_py.prepare.clone import Cloner, Original
from enzyme_py.prepare.dispatch import dispatch, fits, indirect_calls
from enzyme_py.prepare.equalities import spell_out_loaded_bits
from enzyme_py.prepare.simplify import Functions, finished_copies, redirect_all, simplified, unrolled
from enzyme_py.prepare.webs import require_unchanged, tables_among, with_all_targets
from enzyme_py.rules import builtins
from enzyme_py.rules.book import Rulebook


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
    root, module = thunk.clone(thunk.name), cloner.book.module
    cloner.edit(root, Original(name))
    if Optimisation.RECORDS not in cloner.book.options.disabled:
        precise = partial(build_memory, parameters=parameters, calls=cloner.calls)
        if memory := _resolved({root.name: root.clone(root.name)}, set(), precise, False, parameters, cloner, is_circular):
            return memory
    named, late = module.reach([name]), set[str]()
    require_unchanged(root, tables := tables_among(named, module), module)
    taken = [it for it in module.address_taken if it in named and _may_be_called(it, cloner.book, is_circular)]
    coarse = partial(build_web, parameters=parameters, calls=cloner.calls, tables=tables)
    memory = _resolved(with_all_targets(root, taken, cloner, late), late, coarse, True, parameters, cloner, is_circular)
    assert memory
    return memory


def _resolved(
    functions: Functions,
    late: set[str],
    build: Callable[[Functions], Memory | None],
    is_web: bool,
    parameters: Sequence[Parameter],
    cloner: Cloner,
    is_circular: Callable[[str], bool],
) -> Memory | None:
    """None if `build` gives up."""
    record = parameters[RECORD].pointee if parameters else None
    cloner.is_web = is_web
    while True:
        functions = unrolled(simplified(functions, cloner, late), cloner, late)
        twins: dict[Value, Value] = {}
        if not (memory := build(finished_copies(functions, record, cloner, twins))):
            return None
        calls = [(function, call) for function in functions.values() for call in indirect_calls(function)]
        targets = [_targets(call, twins[call], memory, is_circular) for _, call in calls]
        if not sum(dispatch(function, call, found) for (function, call), found in zip(calls, targets, strict=True)):
            if spell_out_loaded_bits(memory):
                memory = rebuilt(memory, parameters)
            for call in memory.indirect.stopping:
                builtins.stop_instead(call)
            return memory
        redirect_all(functions, cloner, late)


def _may_be_called(name: str, book: Rulebook, is_circular: Callable[[str], bool]) -> bool:
    return bool(book.module.has_body(name) or book.formula_of(name)) and not is_circular(name)


def _targets(call: Call, twin: Value, memory: Memory, is_circular: Callable[[str], bool]) -> list[str]:
    """A pointer that was made outside may be to any function whose address the module takes. One that is left out
    stops the program if it is called after all."""
    assert isinstance(twin, Call)
    book, module, pointees = memory.book, memory.book.module, memory.indirect.targets.get(twin, ())
    names = [target.name for target in pointees if target.origin is Origin.FUNCTION]
    if any(map(memory.holds_unknown_pointers, pointees)):
        names += [it for it in module.address_taken if fits(call, it, module) and _may_be_called(it, book, is_circular)]
    return [name for name in dict.fromkeys(names) if name in module.functions and fits(call, name, module)]
