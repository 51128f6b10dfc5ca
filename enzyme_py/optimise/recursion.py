"""Keeps out of a recursive function's frames the pointers that it only passes on: its reverse half is given them."""

from enzyme_py.ir.ops import Call
from enzyme_py.ir.types import PTR
from enzyme_py.ir.values import Role
from enzyme_py.linear.ops import Opaque
from enzyme_py.linear.program import Form, Program, Routine, Settings


def pass_on_pointers(program: Program, settings: Settings) -> Program:
    for routine in program.routines:
        function = routine.function
        is_callee = routine.form is Form.CALLEE and not routine.is_region
        own = [call for call in function.every(Call) if call.callee == function.name] if is_callee else []
        if not own or not (calls := _calls(routine, program)):
            continue
        *parameters, _ = function.parameters
        steady = [k for k, it in enumerate(parameters) if it.type == PTR and all(c.operands[k] is it for c in own)]
        for k in steady:
            parameters[k].role = Role.EXCHANGE
        for reverse, call in calls.items():
            frame, record = reverse.operands
            reverse.operands = [frame, *(call.operands[k] for k in steady), record]
    return program


def _calls(callee: Routine, program: Program) -> dict[Opaque, Call]:
    """The call that each reverse call undoes, if all of them can still be told by their records."""
    found: dict[Opaque, Call] = {}
    for routine in program.routines:
        for reverse in (it for it in routine.function.every(Opaque) if it.transposed == callee.reverse):
            calls = [it for it in reverse.operands[-1].users if it.callee == callee.function.name]
            if len(calls) != 1 or not isinstance(call := calls[0], Call) or routine.plan:
                return {}
            found[reverse] = call
    return found
