"""Takes a lowered program to all that a derivative is made of."""

from collections.abc import Sequence
from dataclasses import dataclass

from enzyme_py.ir.attributes import Attributes
from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.function import Function
from enzyme_py.ir.module import Global
from enzyme_py.ir.values import zero
from enzyme_py.linear.program import Form, Program, Routine, Settings
from enzyme_py.lower.entry import build_entries
from enzyme_py.lower.frames import is_recursive, on_deep_stack
from enzyme_py.lower.teams import fork
from enzyme_py.rules import libraries

_LARGEST_INLINED = 100
_RARELY_RUN = Attributes("cold optsize noinline")


@dataclass(frozen=True)
class Finished:
    entries: Sequence[Function]
    """What the marker calls; in split mode, each of the two markers."""
    functions: Sequence[Function]
    variables: Sequence[Global]


def finish(program: Program, settings: Settings, name: str) -> Finished:
    machine, module = settings.machine, settings.calls.book.module
    for routine in program.routines:
        function = routine.function
        # What a function asks for itself, such as more of the processor than the root has, comes last and so holds.
        is_covered = function.attributes.features <= machine.features
        function.attributes = machine | (
            function.attributes.without("target-features") if is_covered else function.attributes
        )
        if routine.is_rare:
            function.attributes |= _RARELY_RUN
        elif _is_too_large_to_inline(routine):
            function.attributes |= "noinline"
    functions = [routine.function for routine in program.routines]
    in_crew = program.has_crew
    functions += (new for routine in program.routines if routine.is_region for new in fork(routine, settings, in_crew))
    functions += libraries.definitions(functions, module)
    variables = [_shadow_of(module.variable(original), name) for original, name in program.globals]
    if is_recursive(functions) and not settings.mode.nested:
        halves = functions[: 1 + settings.mode.has_reverse_half]
        functions = [*(on_deep_stack(half, settings.fresh_name("enzyme.deep")) for half in halves), *functions]
    return Finished(build_entries(program, functions, settings, name), functions, variables)


def _is_too_large_to_inline(routine: Routine) -> bool:
    """LLVM inlines whatever has one caller, and then optimises it all again, at each level of calls."""
    function, is_exempt = routine.function, routine.in_lanes or routine.form is Form.PLAIN
    is_large = sum(len(block.instructions) for block in function.blocks) > _LARGEST_INLINED
    return is_large and not is_exempt and any(loop.children for loop in Flow(function).loops)


def _shadow_of(original: Global, name: str) -> Global:
    type, alignment = original.type, max(16, original.alignment)
    return Global(name, "global", type, zero(type), ("internal",), original.thread_local, alignment)
