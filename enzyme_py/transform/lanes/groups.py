"""The functions that run a loop's iterations in groups: one for the value, and one for the reverse sweep.

Both take the number of groups, the size of each piece of scratch, and the loop's primal inputs. Each calls a function
of its own for one group.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence

from enzyme_py.ir.builder import FALSE, TRUE, Builder
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.edit import remove_unreachable, repair_ssa
from enzyme_py.ir.types import I1, I8, I64, PTR, VOID, ArrayType, StructType, Type
from enzyme_py.ir.values import Argument, Block, Function, Instruction, Value, i64, zero
from enzyme_py.rules import builtins
from enzyme_py.transform import linear
from enzyme_py.transform.context import Context
from enzyme_py.transform.lanes.choose import SPARE_BYTES, Candidate
from enzyme_py.transform.lanes.forms import Forms
from enzyme_py.transform.lanes.operations import Operations
from enzyme_py.transform.lanes.scratch import Space
from enzyme_py.transform.lanes.widen import Widener, selector_of
from enzyme_py.transform.linear import Address, Linear
from enzyme_py.transform.relax import behind_decisions

IN_LANES = '"min-legal-vector-width"="512"'
"""Without it, vectors would reach the math library in halves on processors that prefer narrow ones."""
SLOT = 64
"""Each tangent that enters or leaves has this many bytes of the record, inputs first."""


class Groups:
    def __init__(self, context: Context, found: Candidate, width: int, name: str, target: str) -> None:
        self._context, self._found, self._width, self._name = context, found, width, name
        self._attributes, self._body = f"{target} {IN_LANES}", list(found.loop.instructions())
        self._exact = behind_decisions(context, self._body)
        self.primal_inputs = [value for value in found.inputs if not isinstance(value, Linear)]
        self.tangent_inputs = [value for value in found.inputs if isinstance(value, Linear)]
        self._tangents: list[Value] = [*self.tangent_inputs, *found.sums.tangents]
        self.result = StructType([I1, *(phi.type for phi in found.sums.primal)])
        """Whether no dead end was met, and the sums."""

    def place(self, record: Value, tangent: Value) -> Address:
        return Address(TRUE, [record], SLOT * self._tangents.index(tangent))

    def _spaces(self, shadows: bool) -> list[Space]:
        return [space for space in dict.fromkeys(self._found.scratch.pointers.values()) if shadows or not space[1]]

    # ---- The loop over groups

    def _driver(
        self, name: str, result: Type, extra: Sequence[Type]
    ) -> tuple[Builder, Value, list[Value], list[Value]]:
        """The new function's builder, its number of groups, the scratch's sizes, and its other parameters."""
        sizes = [Argument(I64, "size") for _ in self._found.scratch.sizes]
        inputs = [Argument(I64 if v in self._found.scratch.offsets else v.type) for v in self.primal_inputs]
        groups, others = Argument(I64, "groups"), [*inputs, *map(Argument, extra)]
        function = Function(name, result, [groups, *sizes, *others], attributes=self._attributes)
        return Builder(function), groups, list(sizes), list(others)

    def _sizes(self, build: Builder, sizes: list[Value], width: int, shadows: bool) -> list[Value]:
        by_object = dict(zip(self._found.scratch.sizes, sizes, strict=True))
        return [build.binary("mul", by_object[target], width) for target, _ in self._spaces(shadows)]

    def value(self) -> tuple[Function, Function]:
        """It also takes the first values of the sums. Those that pass through inner loops need one lane, for order."""
        flow, sums = self._found.flow, self._found.sums
        width = self._width if all(flow.loop_of[it.block] is self._found.loop for it in sums.chain) else 1
        group = self._value_of_group(width)
        build, groups, sizes, others = self._driver(self._name + ".value", self.result, self.result.fields[1:])
        inputs, firsts = others[: len(self.primal_inputs)], others[len(self.primal_inputs) :]
        buffers = [build.op("alloca", PTR, size) for size in self._sizes(build, sizes, width, False)]
        for buffer in buffers:
            buffer.element, buffer.suffix = I8, ", align 64"
        spare, end = build.alloca(ArrayType(SPARE_BYTES, I8), align=64), build.binary("mul", groups, self._width)
        before, body = build.block, build.start("groups")
        first, totals = build.phi(I64, (i64(0), before)), [build.phi(v.type, (v, before)) for v in firsts]
        result = build.call(self.result, group.name, first, spare, *buffers, *inputs, *totals)
        first.add_incoming(following := build.binary("add", first, width, "nuw nsw"), body)
        for k, total in enumerate(totals, 1):
            total.add_incoming(build.extract(result, k), body)
        done = build.function.add_block("done")
        build.branch(build.binary("and", build.extract(result, 0), build.compare("ne", following, end)), body, done)
        build.block = done
        build.ret(result)
        return build.function, group

    def reverse(self) -> tuple[Function, Function]:
        """It also takes the record of tangents. The function for one group is still to be transposed."""
        group = self._linear_group()
        build, groups, sizes, others = self._driver(self._name + ".reverse", VOID, [PTR])
        start, buffers = build.call(PTR, builtins.MARK), list[Value]()
        for (_, is_shadow), size in zip(self._spaces(True), self._sizes(build, sizes, self._width, True), strict=True):
            buffers.append(builtins.allocate(build, size, 64))
            if is_shadow:
                build.memset(buffers[-1], size)
        spare, mark = build.alloca(ArrayType(SPARE_BYTES, I8), align=64), build.call(PTR, builtins.MARK)
        with build.repeat(groups) as number:
            build.call(VOID, group.name, build.binary("mul", number, self._width, "nuw nsw"), spare, *buffers, *others)
            if self._found.loop.children or buffers:
                build.call(VOID, builtins.RELEASE, mark)
        if self._found.loop.children or buffers:
            build.call(VOID, builtins.RELEASE, start)
        else:
            build.function.remove([start, mark])
        build.ret()
        return build.function, group

    # ---- One group

    def _start_group(
        self, name: str, result: Type, width: int, shadows: bool, varying: Collection[Value], relaxed: Collection[Value]
    ) -> tuple[Builder, Forms, Operations]:
        found, first, spare = self._found, Argument(I64, "first"), Argument(PTR, "spare", "noalias")
        buffers = {space: Argument(PTR, "scratch", "noalias") for space in self._spaces(shadows)}
        function = Function(name, result, [first, spare, *buffers.values()], attributes=self._attributes)
        build = Builder(function)
        forms = Forms(build, width, varying if width > 1 else ())
        for value in self.primal_inputs:
            space = found.scratch.pointers.get(value)
            function.parameters.append(given := Argument(I64 if space else value.type, value.name))
            inside = space and build.offset(buffers.get(space, zero(PTR)), build.binary("mul", given, width))
            forms.define(value, [inside or given])
        for phi, counter in found.counters.items():
            start, step = forms.shared(counter.start), forms.shared(counter.step)
            turns = [build.binary("add", first, lane, "nuw nsw") for lane in range(width)]
            forms.define(phi, [counter.at(build, start, step, turn) for turn in turns])
        return build, forms, Operations(self._context, found, build, forms, buffers, spare, relaxed)

    def _linear_group(self) -> Function:
        found, relaxed = self._found, set(self._body) - self._exact if self._context.options.reassociate else set()
        build, forms, operations = self._start_group(
            self._name + ".group", VOID, self._width, True, found.divergence.varying, relaxed
        )
        build.function.parameters.append(record := Argument(PTR, "exchange", "noalias"))
        for tangent in self.tangent_inputs:
            forms.define(tangent, [linear.load(build, forms.wide(tangent.type), self.place(record, tangent))])
        for phi in found.sums.tangents:
            forms.define(phi, [zero(forms.wide(phi.type))])
        Widener(found, build, forms, operations, found.sums.chain, None).run()
        for phi in found.sums.tangents:
            linear.accumulate(build, forms.vector(phi.incoming(found.loop.latch)), self.place(record, phi))
        build.ret()
        return _pruned(build.function)

    def _value_of_group(self, width: int) -> Function:
        found, sums = self._found, self._found.sums
        deferred = [it for it in self._body if it in sums.chain and it not in sums.primal] if width > 1 else []
        joins = dict.fromkeys(it.block for it in deferred if it.op == "phi")
        selectors = {block: selector_of(block, found.flow.predecessors[block]) for block in joins}
        is_mixed = found.divergence.masked | {region.join for region in found.divergence.regions.values()}
        varying = found.divergence.varying | {selector for block, selector in selectors.items() if block in is_mixed}
        build, forms, operations = self._start_group(
            self._name + ".value.group", self.result, width, False, varying, self._context.for_partials - self._exact
        )
        totals: dict[Value, Value] = {phi: Argument(phi.type, "total") for phi in sums.primal}
        build.function.parameters += (total for total in totals.values() if isinstance(total, Argument))
        for phi in sums.primal if width == 1 else ():
            forms.define(phi, [totals[phi]])
        failure = Builder(build.function, build.function.add_block("failed"))
        failure.ret(zero(self.result))
        shadows = [it for it in self._body if it in self._context.fresh_shadows and it in found.scratch.pointers]
        for shadow in shadows:
            forms.define(shadow, [zero(PTR)])
        skipped = {*deferred, *shadows, *(it for it in self._body if isinstance(it, Linear))}
        Widener(found, build, forms, operations, skipped, failure.block, list(selectors.values())).run()
        for lane in range(width):
            known = dict(totals) if width > 1 else {}
            for it in deferred:
                operands = [known.get(v) or forms.lanes(v)[lane] for v in it.operands]
                way = forms.lanes(selectors[it.block])[lane] if it.op == "phi" else FALSE
                known[it] = (
                    _chosen(build, it, operands, way, selectors) if it.op == "phi" else operations.twin(it, operands)
                )
            nexts = {phi: phi.incoming(found.loop.latch) for phi in sums.primal}
            totals = {phi: known.get(value) or forms.lanes(value)[lane] for phi, value in nexts.items()}
        build.ret(build.pack(self.result, [TRUE, *totals.values()]))
        remove_unreachable(build.function)
        repair_ssa(build.function)
        return _pruned(build.function)


def _chosen(
    build: Builder, phi: Instruction, operands: list[Value], way: Value, selectors: dict[Block, Instruction]
) -> Value:
    result = operands[0]
    for source, operand in zip(phi.targets[1:], operands[1:], strict=True):
        result = build.select(build.compare("eq", way, selectors[phi.block].incoming(source)), operand, result)
    return result


def _pruned(function: Function) -> Function:
    """Without the lanes of addresses that turned out to lie side by side, and all else that nothing needs."""
    effects = [it for it in function.instructions() if not it.type.size]
    needed = reachable(effects, lambda it: (v for v in it.operands if isinstance(v, Instruction)))
    function.remove([it for it in function.instructions() if it not in needed])
    return function
