"""The functions that run a loop's iterations in groups: for the value, for the reverse sweep, or for both.

All take the number of groups, the size of each piece of scratch, and the loop's primal inputs. Each calls a function
of its own for one group.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext

from enzyme_py.ir.attributes import tag
from enzyme_py.ir.builder import NOALIAS, TRUE, Builder
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.edit import remove_unreachable, repair_ssa
from enzyme_py.ir.function import Function, erase
from enzyme_py.ir.ops import Instruction, Phi, new_slot
from enzyme_py.ir.types import I1, I8, I64, PTR, VOID, ArrayType, StructType, Type
from enzyme_py.ir.values import Argument, Role, Value, i64, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Address, Linear
from enzyme_py.linear.program import Helpers
from enzyme_py.optimise.lanes.choose import SPARE_BYTES, Candidate
from enzyme_py.optimise.lanes.forms import Forms
from enzyme_py.optimise.lanes.operations import Operations
from enzyme_py.optimise.lanes.scratch import Space
from enzyme_py.optimise.lanes.widen import Widener, selector_of
from enzyme_py.optimise.tolerance import Tolerant
from enzyme_py.rules import builtins

_WIDE_VECTORS = tag("min-legal-vector-width", "512")
"""Without it, vectors would reach the math library in halves on processors that prefer narrow ones."""
SLOT = 128
"""Each tangent that enters or leaves has this many bytes of the record, inputs first."""


class Groups:
    def __init__(self, found: Candidate, function: Function, helpers: Helpers) -> None:
        self._found, self._helpers, self._settings = found, helpers, helpers.settings
        self._name = helpers.settings.fresh_name(function.name + ".lanes")
        self._attributes = function.own_target | _WIDE_VECTORS
        # Inner loops mostly wait for their own results, and sum across the lanes for each parameter that they read.
        self.width = helpers.settings.target.lane_count(function.attributes, vectors=2 if found.loop.children else 1)
        if found.only_waits:
            self.width = helpers.settings.target.lane_count(function.attributes, vectors=4, most=16)
        self._body = list(found.loop.instructions())
        self._function = function
        self.may_fail = found.flow.has_dead_ends(found.loop) or bool(found.trials.met)
        """Whether an iteration may take a dead end, or meet a tie."""
        self.primal_inputs = [value for value in found.inputs if not isinstance(value, Linear)]
        self.tangent_inputs = [value for value in found.inputs if isinstance(value, Linear)]
        self._tangents: list[Value] = [*self.tangent_inputs, *found.sums.tangents]
        self.result = StructType([I1, *(phi.type for phi in found.sums.primal)])
        """Whether no dead end was met, and the sums."""
        self.progress = StructType([I64, *self.result.fields[1:]])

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
        """It also takes the first values of the sums."""
        width = self.width if self._found.has_wide_value else 1
        group = self._value_of_group(width)
        build, groups, sizes, others = self._driver(self._name + ".value", self.result, self.result.fields[1:])
        inputs, firsts = others[: len(self.primal_inputs)], others[len(self.primal_inputs) :]
        buffers = [build.emit(new_slot(I8, align=64, count=size)) for size in self._sizes(build, sizes, width, False)]
        spare, end = build.alloca(ArrayType(SPARE_BYTES, I8), align=64), build.binary("mul", groups, self.width)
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
        start, room, mark = self._make_room(build, sizes)
        with build.repeat(groups) as number:
            build.call(VOID, group.name, build.binary("mul", number, self.width, "nuw nsw"), *room, *others)
            _release(build, mark)
        _release(build, start)
        build.ret()
        return build.function, group

    def both(self) -> tuple[Function, Function]:
        """It also takes the first values of the sums and the record, and ends before a group that fails.

        It returns how many iterations it has done, and the sums.
        """
        group, types = self._value_of_group(self.width, is_linear=True), self.result.fields[1:]
        build, groups, sizes, others = self._driver(self._name, self.progress, [*types, PTR])
        inputs, (*firsts, record) = others[: len(self.primal_inputs)], others[len(self.primal_inputs) :]
        (start, room, mark), end = self._make_room(build, sizes), build.binary("mul", groups, self.width)
        before, body = build.block, build.start("groups")
        state = first, *totals = [build.phi(value.type, (value, before)) for value in (i64(0), *firsts)]
        result = build.call(self.result, group.name, first, *room, *inputs, *totals, record)
        _release(build, mark)
        went_on, done = build.function.add_block("went.on"), build.function.add_block("done")
        build.branch(build.extract(result, 0), went_on, done)
        build.block = went_on
        nexts = [build.binary("add", first, self.width, "nuw nsw")]
        nexts += (build.extract(result, k) for k in range(1, len(state)))
        for phi, following in zip(state, nexts, strict=True):
            phi.add_incoming(following, went_on)
        build.branch(build.compare("ne", nexts[0], end), body, done)
        build.block = done
        lasts = [build.phi(old.type, (old, body), (new, went_on)) for old, new in zip(state, nexts, strict=True)]
        _release(build, start)
        build.ret(build.pack(self.progress, lasts))
        return build.function, group

    def _make_room(self, build: Builder, sizes: list[Value]) -> tuple[Value | None, list[Value], Value | None]:
        """The spare slot and the scratch of a linear group, between the arena's marks before and after them."""
        room: list[Value] = [build.alloca(ArrayType(SPARE_BYTES, I8), align=64)]
        has_tape = self._found.loop.children and not self._settings.mode.forward
        if not (has_tape or self._spaces(True)):
            return None, room, None
        start = builtins.call(build, PTR, builtins.MARK)
        for (_, is_shadow), size in zip(self._spaces(True), self._sizes(build, sizes, self.width, True), strict=True):
            room.append(builtins.allocate(build, size, 64))
            if is_shadow:
                build.memset(room[-1], size)
        return start, room, builtins.call(build, PTR, builtins.MARK)

    # ---- One group

    def _start_group(
        self, name: str, result: Type, width: int, shadows: bool, varying: Collection[Value], relaxed: Tolerant
    ) -> tuple[Builder, Forms, Operations]:
        found, first, spare = self._found, Argument(I64, "first"), Argument(PTR, "spare", NOALIAS)
        buffers = {space: Argument(PTR, "scratch", NOALIAS) for space in self._spaces(shadows)}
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
        return build, forms, Operations(found, build, forms, buffers, spare, relaxed, self._helpers)

    def _linear_group(self) -> Function:
        found, relaxed = self._found, Tolerant(self._function, self._settings, ignored=self._found.sums.chain)
        build, forms, operations = self._start_group(
            self._name + ".group", VOID, self.width, True, found.divergence.varying, relaxed
        )
        with self._linear_part(build, forms):
            Widener(found, build, forms, operations, found.sums.chain, None).run()
        build.ret()
        return _pruned(build.function)

    @contextmanager
    def _linear_part(self, build: Builder, forms: Forms) -> Iterator[None]:
        """Around a group's body."""
        found = self._found
        build.function.parameters.append(record := Argument(PTR, "exchange", NOALIAS))
        for tangent in self.tangent_inputs:
            forms.define(tangent, [linear.load(build, forms.wide(tangent.type), self.place(record, tangent))])
        for phi in found.sums.tangents:
            forms.define(phi, [zero(forms.wide(phi.type))])
        yield
        for phi in found.sums.tangents:
            linear.accumulate(build, forms.vector(phi.incoming(found.loop.latch)), self.place(record, phi))

    def _value_of_group(self, width: int, is_linear: bool = False) -> Function:
        found, sums = self._found, self._found.sums
        deferred = [it for it in self._body if it in sums.chain and it not in sums.primal] if width > 1 else []
        joins = dict.fromkeys(it.block for it in deferred if isinstance(it, Phi))
        selectors = {block: selector_of(block, found.flow.predecessors[block]) for block in joins}
        is_mixed = found.divergence.masked | {region.join for region in found.divergence.regions.values()}
        varying = found.divergence.varying | {selector for block, selector in selectors.items() if block in is_mixed}
        relaxed, name = Tolerant(self._function, self._settings), self._name + ".value.group"
        build, forms, operations = self._start_group(name, self.result, width, is_linear, varying, relaxed)
        totals: dict[Value, Value] = {phi: Argument(phi.type, "total") for phi in sums.primal}
        build.function.parameters += (total for total in totals.values() if isinstance(total, Argument))
        for phi in sums.primal if width == 1 else ():
            forms.define(phi, [totals[phi]])
        failure, skipped = Builder(build.function, build.function.add_block("failed")), set(deferred)
        if is_linear and not self._settings.mode.forward:
            failure.op("unreachable", VOID)  # it has no reverse, and returns once the rest is transposed
        else:
            failure.ret(zero(self.result))
        if not is_linear:
            shadows = [it for it in self._body if it.role is Role.FRESH_SHADOW and it in found.scratch.pointers]
            for shadow in shadows:
                forms.define(shadow, [zero(PTR)])
            skipped.update(shadows, (it for it in self._body if isinstance(it, Linear)))
        with self._linear_part(build, forms) if is_linear else nullcontext():
            Widener(found, build, forms, operations, skipped, failure.block, list(selectors.values())).run()
        for lane in range(width):
            known = dict(totals) if width > 1 else {}
            for it in deferred:
                operands = [known.get(v) or forms.lanes(v)[lane] for v in it.operands]
                if isinstance(it, Phi):
                    known[it] = _chosen(
                        build, selectors[it.block], it, operands, forms.lanes(selectors[it.block])[lane]
                    )
                else:
                    known[it] = operations.twin(it, operands)
            nexts = {phi: phi.incoming(found.loop.latch) for phi in sums.primal}
            totals = {phi: known.get(value) or forms.lanes(value)[lane] for phi, value in nexts.items()}
        build.ret(build.pack(self.result, [TRUE, *totals.values()]))
        remove_unreachable(build.function)
        repair_ssa(build.function)
        return _pruned(build.function)


def _release(build: Builder, mark: Value | None) -> None:
    if mark:
        builtins.call(build, VOID, builtins.RELEASE, mark)


def _chosen(build: Builder, selector: Phi, phi: Phi, operands: list[Value], way: Value) -> Value:
    result = operands[0]
    for source, operand in zip(phi.targets[1:], operands[1:], strict=True):
        result = build.select(build.compare("eq", way, selector.incoming(source)), operand, result)
    return result


def _pruned(function: Function) -> Function:
    """Without the lanes of addresses that turned out to lie side by side, and all else that nothing needs."""
    effects = [it for it in function.instructions() if not it.type.size]
    needed = reachable(effects, lambda it: (v for v in it.operands if isinstance(v, Instruction)))
    erase([it for it in function.instructions() if it not in needed])
    return function
