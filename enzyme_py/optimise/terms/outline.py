"""Moves the body of a sum into a function, which computes one term and reverses it.

The adjoints of the tangents that the loop takes from outside add up in a record, where the reverse sweep finds them.
"""

from collections.abc import Sequence

from enzyme_py.ir.builder import TRUE, Builder, inserting_before
from enzyme_py.ir.edit import remove_unreachable, split_block, take_incoming
from enzyme_py.ir.function import Function, clone_blocks, erase, substitute
from enzyme_py.ir.ops import Instruction, Phi, new_slot
from enzyme_py.ir.storage import Access
from enzyme_py.ir.types import I8, PTR, VOID, ArrayType, StructType
from enzyme_py.ir.values import Argument, Role, Value, i64, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Address, Linear, Seed
from enzyme_py.linear.program import Form, Routine
from enzyme_py.optimise.history.outline import unclosed_uses, used_by
from enzyme_py.optimise.history.scope import Site
from enzyme_py.optimise.terms.seeds import given_seeds
from enzyme_py.rules import builtins

_SLOT = 16


class Term:
    """Its parameters are the record, the seeds, the loop's primal variables and its primal inputs."""

    def __init__(self, site: Site, name: str) -> None:
        self._site, self._loop, self._name = site, (loop := site.loop), name
        self._seeds, inputs = given_seeds(loop), used_by(site)
        self._tangents: list[Value] = [value for value in inputs if isinstance(value, Linear)]
        self._variables = [phi for phi in loop.header.phis if not isinstance(phi, Linear)]
        self._inputs = [*self._variables, *(value for value in inputs if not isinstance(value, Linear))]
        self._later_uses = [(it, k) for it, k in unclosed_uses(loop) if not isinstance(it.operands[k], Linear)]
        lasts = [phi.incoming(loop.latch) for phi in (*loop.header.phis, *loop.exit.phis)]
        lasts += [*loop.latch.terminator.operands, *(user.operands[k] for user, k in self._later_uses)]
        self._results = [v for v in dict.fromkeys(lasts) if loop.defines(v) and not isinstance(v, Linear)]
        self._result = StructType([value.type for value in self._results])

    def _place(self, record: Value, tangent: Value) -> Address:
        return Address(TRUE, [record], _SLOT * self._tangents.index(tangent))

    def routine(self) -> Routine:
        site, loop, parent = self._site, self._loop, self._site.routine.function
        record, seeds = Argument(PTR, "exchange"), {phi: Argument(phi.type, "seed") for phi in self._seeds}
        record.role, given = Role.EXCHANGE, {value: _parameter_for(value) for value in self._inputs}
        for parameter in given.values():
            parameter.mirrors = given.get(parameter.mirrors) if parameter.mirrors else None
        function = Function(self._name, self._result, [record, *seeds.values(), *given.values()])
        function.attributes, function.personality = parent.own_target, parent.personality
        build, values = Builder(function), dict[Value, Value](given)
        values |= {
            tangent: linear.load(build, tangent.type, self._place(record, tangent)) for tangent in self._tangents
        }
        twins = clone_blocks(site.blocks, values)
        function.blocks += twins.values()
        inside = set(function.blocks)
        for phi in (phi for block in twins.values() for phi in block.phis):
            for source in [source for source in dict.fromkeys(phi.targets) if source not in inside]:
                take_incoming(phi, source)
        build.jump(twins[loop.header])
        build.block = twins[loop.latch]
        build.block.take_terminator()
        for phi, seed in seeds.items():
            linear.emit(build, Seed, VOID, seed, values[phi.incoming(loop.latch)])
        build.ret(build.pack(self._result, [values[value] for value in self._results]))
        substitute({values[phi]: given.get(phi) or zero(phi.type) for phi in loop.header.phis})
        return Routine(function, Form.TERM, apart=site.routine.apart)

    def leave_call(self, writes: Access, has_tape: bool) -> None:
        function, loop = self._site.routine.function, self._loop
        with inserting_before(function, function.entry.instructions[0]) as start:
            record = start.emit(new_slot(ArrayType(_SLOT * max(1, len(self._tangents)), I8), "exchange", _SLOT))
            start.memset(record, i64(record.element.size))
        with inserting_before(function, loop.preheader.terminator) as build:
            for tangent in self._tangents:
                linear.store(build, tangent, self._place(record, tangent))
            mark = builtins.call(build, PTR, builtins.MARK) if has_tape else None
        branch, header, exit = loop.latch.terminator, loop.header, loop.exit
        lasts = {phi: phi.incoming(loop.latch) for phi in (*self._variables, *exit.phis)}
        split_block(function, header, header.after_phis)
        build = Builder(function, header)
        build.location = branch.location
        call = build.call(self._result, self._name, record, *(it.seed for it in self._seeds.values()), *self._inputs)
        call.writes = writes if writes.places else None
        results = self._unpacked(build, call, self._results)
        if mark:
            builtins.call(build, VOID, builtins.RELEASE, mark)
        build.emit(branch.copy([results.get(value, value) for value in branch.operands]))
        summed = [seed.tangent for seed in self._seeds.values()]
        for phi, last in lasts.items():
            phi.add_incoming(results.get(last, last), header)
        for user, k in self._later_uses:
            user.set_operand(k, results[user.operands[k]])
        remove_unreachable(function)
        erase([*self._seeds.values(), *summed, *self._seeds])

    def _unpacked(self, build: Builder, call: Instruction, models: Sequence[Value]) -> dict[Value, Value]:
        results: dict[Value, Value] = {model: build.extract(call, k) for k, model in enumerate(models)}
        for model, result in results.items():
            result.points_to = model.points_to
        return results


def _parameter_for(value: Value) -> Argument:
    parameter = Argument(value.type, "" if isinstance(value, Phi) else value.name)
    parameter.points_to, parameter.mirrors = value.points_to, value.mirrors
    parameter.role = Role.EXCHANGE if value.role is Role.EXCHANGE else None
    return parameter
