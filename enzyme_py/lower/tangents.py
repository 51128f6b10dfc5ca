"""For forward mode: says what each opaque instruction calls."""

from dataclasses import replace

from enzyme_py.ir.builder import Insertions
from enzyme_py.ir.function import erase, erase_unused
from enzyme_py.ir.ops import new_slot
from enzyme_py.linear import copies
from enzyme_py.linear.custom import RuleAdapter
from enzyme_py.linear.hooks import hooked_calls
from enzyme_py.linear.ops import LaneCopy, Opaque, ShadowCopy
from enzyme_py.linear.program import Form, Helpers, Program, Settings


def apply_tangents(program: Program, settings: Settings) -> Program:
    helpers = Helpers(settings)
    for function in (routine.function for routine in program.linear):
        insertions = Insertions(function)
        for each in hooked_calls(function, settings.calls):
            each.surround(
                insertions, "tangent", insertions.at_entry().emit(new_slot(each.record_type, "operation", 16)), ()
            )
        insertions.splice()
        for it in function.every(Opaque):
            if isinstance(it, ShadowCopy):
                it.applied = copies.tangent_copy(helpers, it)
            elif isinstance(it, LaneCopy):
                it.applied = copies.strided_copy(helpers, it, transposed=False)
        idle = [it for it in function.every(Opaque) if not it.applied]
        erase(idle)
        erase_unused([operand for it in idle for operand in it.operands])
    rules = (RuleAdapter(use, settings).forward() for use in program.rules)
    program = program.each(
        lambda routine: [replace(routine, form=Form.FINISHED) if routine.form.is_linear else routine]
    )
    return replace(program, rules=()).plus([*helpers.functions.values(), *rules])
