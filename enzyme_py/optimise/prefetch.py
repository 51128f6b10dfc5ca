"""Fetches a linked tape ahead of the reverse sweep. The processor does not see that its records are in order."""

from collections.abc import Sequence

from enzyme_py.ir.builder import inserting_before
from enzyme_py.ir.types import I32, VOID
from enzyme_py.ir.values import Int, Value
from enzyme_py.linear.program import Form, Program, Routine, Settings

_AHEAD = 1024
_FOR_READING = Int(I32, 0), Int(I32, 3), Int(I32, 1)


def fetch_records_ahead(routine: Routine, program: Program, settings: Settings) -> Sequence[Routine]:
    function = routine.function
    for block in function.blocks:
        record: Value | None = block.reversal.record if block.reversal else None
        if routine.form is Form.REVERSE_HALF and block is function.entry:
            record = function.parameters[0]
        if record:
            with inserting_before(function, block.instructions[block.after_phis]) as build:
                build.call(VOID, "llvm.prefetch.p0", build.offset(record, -_AHEAD), *_FOR_READING)
    return [routine]
