"""Writes the copies that `rules/bodies/trial.h` runs: of the regions of a function's ties, and of their callees.

One copy serves all ties of a function, and is entered in the middle. So values that leave a block go through slots.
"""

from collections.abc import Iterable, Mapping, Sequence

from enzyme_py.ir.attributes import Attributes
from enzyme_py.ir.builder import FALSE, TRUE, Builder
from enzyme_py.ir.cfg import Loop, reachable
from enzyme_py.ir.function import Block, Function
from enzyme_py.ir.ops import Call, Compare, Instruction, Phi, inputs_of
from enzyme_py.ir.types import DOUBLE, I1, I8, I32, I64, PTR, VOID, ArrayType
from enzyme_py.ir.values import Argument, Constant, Int, Value, i64, is_undefined, real, zero
from enzyme_py.ties.find import holds_if_unequal
from enzyme_py.ties.imitate import Imitator, runtime
from enzyme_py.ties.policy import Kind
from enzyme_py.ties.reach import Site
from enzyme_py.ties.rounding import carried_round, has_bound, rounding_of
from enzyme_py.ties.sites import Join, Sites

COLD = Attributes("cold noinline optsize nounwind")
_WATCH = ArrayType(5, I64)


def compared_bytes(join: Join) -> int:
    """An upper bound, from the start of the results."""
    return 16 + sum(2 * value.type.stride + 16 * (2 + value.type.stride // 2) for value in join.values)


class _Copier:
    """Copies runs of instructions. `_known` holds what has been computed or fetched in the run at hand."""

    def __init__(self, original: Function, copy: Function, imitator: Imitator) -> None:
        self._activity, self._flow = imitator.activity, imitator.activity.flows[original.name]
        self._imitator, self._trial, self._build = imitator, copy.parameters[0], Builder(copy)
        self._blocks, self._slots = dict[Instruction, Block](), dict[object, Value]()
        self._known, self._bounds = dict[Value, Value](), dict[Value, Value]()
        self._run_of = dict[Instruction, Instruction]()
        self._failure = Builder(copy, copy.add_block("failure"))
        runtime(self._failure, VOID, "require", self._trial, FALSE)
        self._failure.op("unreachable", VOID)
        self._watches = {loop: self._watch() for loop in self._flow.loops if self._floats_decide(loop)}

    def _watch(self) -> Value:
        self._build.memset(watch := self._build.alloca(_WATCH), i64(_WATCH.size))
        return watch

    def _floats_decide(self, loop: Loop) -> bool:
        """Whether it ends. A loop that integers count ends in both arms."""

        def inputs(value: Value) -> Sequence[Value]:
            if isinstance(value, Phi) and value.block is not self._flow.loop_of[value.block].header:
                return [*value.operands, *(it for it in loop.instructions() if it.op == "fcmp")]
            return inputs_of(value) if loop.defines(value) else ()

        sources = (v for v in reachable([loop.latch.terminator.operands[0]], inputs) if loop.defines(v))
        return any(isinstance(v, Instruction) and v.op in ("fcmp", "fptosi", "fptoui", "call", "load") for v in sources)

    def lay_out(self, instructions: Iterable[Instruction], cuts: Iterable[Instruction]) -> list[list[Instruction]]:
        runs, starts = list[list[Instruction]](), set(cuts)
        for it in instructions:
            if it in starts or it is it.block.instructions[0]:
                runs.append([])
                self._blocks[it] = self._build.function.add_block(it.block.name)
            runs[-1].append(it)
            self._run_of[it] = runs[-1][0]
        return runs

    def begin(self, block: Block) -> Builder:
        self._build.block, self._known, self._bounds = block, {}, {}
        return self._build

    def _slot(self, purpose: str, value: Value) -> Value:
        if (purpose, value) not in self._slots:
            self._slots[purpose, value] = self._build.alloca(DOUBLE if "bound" in purpose else value.type)
        return self._slots[purpose, value]

    def get(self, value: Value) -> Value:
        if isinstance(value, Constant):
            return zero(value.type) if is_undefined(value) else value
        if value not in self._known:
            self._known[value] = self._build.load(value.type, self._slot("value", value))
        return self._known[value]

    def bound(self, value: Value) -> Value:
        if not has_bound(value, self._activity):
            return real(DOUBLE, 0)
        if value not in self._bounds:
            self._bounds[value] = self._build.load(DOUBLE, self._slot("bound", value))
        return self._bounds[value]

    def define(self, value: Value, twin: Value, bound: Value | None = None) -> None:
        """LLVM drops the stores that nothing reads."""
        self._known[value] = twin
        self._build.store(twin, self._slot("value", value))
        if has_bound(value, self._activity):
            self._bounds[value] = bound or rounding_of(self._build, twin)
            self._build.store(self._bounds[value], self._slot("bound", value))

    def target(self, first: Instruction) -> Block:
        return self._blocks.get(first, self._failure.block)

    def copy(self, it: Instruction) -> None:
        build = self._build
        if isinstance(it, Phi):
            given = build.load(DOUBLE, self._slot("next bound", it)) if has_bound(it, self._activity) else None
            self.define(it, build.load(it.type, self._slot("next", it)), given)
        elif it.op not in ("br", "switch", "ret"):
            twin, bound = self._imitator.imitate(build, self._trial, it, self.get, self.bound)
            if it.type.size:
                self.define(it, twin or zero(it.type), bound)
        if it.targets and not isinstance(it, Phi):
            self._leave(it)

    def _leave(self, end: Instruction) -> None:
        build, block, loop = self._build, end.block, self._flow.loop_of[end.block]
        targets = end.targets[:1] if isinstance(end, Call) else end.targets
        for target in (target for target in dict.fromkeys(targets) if target in self._flow.loop_of):
            inner = self._flow.loop_of[target]
            for phi in target.phis:
                self._hand_over(phi, phi.incoming(block), inner is loop and target is loop.header)
            if inner is not loop and target is inner.header and inner in self._watches:
                build.memset(self._watches[inner], i64(_WATCH.size))
        if loop in self._watches and block is loop.latch:
            runtime(build, VOID, "turn", self._trial, self._watches[loop])
        blocks = [self.target(target.instructions[0]) for target in targets]
        operands = [] if isinstance(end, Call) else [self.get(operand) for operand in end.operands]
        build.emit(Instruction("switch" if end.op == "switch" else "br", VOID, operands, blocks))

    def _hand_over(self, phi: Phi, value: Value, is_carried: bool) -> None:
        build, twin = self._build, self.get(value)
        build.store(twin, self._slot("next", phi))
        if has_bound(phi, self._activity):
            bound = carried_round(build, self.bound(phi), twin, self.bound(value)) if is_carried else self.bound(value)
            build.store(bound, self._slot("next bound", phi))


def copy_of_callee(original: Function, imitator: Imitator) -> Function:
    parameters = [Argument(PTR), *(Argument(parameter.type) for parameter in original.parameters)]
    copy = Function(imitator.callee_name(original), original.result, parameters, attributes=original.own_target | COLD)
    copier, (trial, *arguments) = _Copier(original, copy, imitator), parameters
    build = copier.begin(copy.entry)
    runtime(build, VOID, "require", trial, TRUE)
    for parameter, argument in zip(original.parameters, arguments, strict=True):
        copier.define(parameter, argument)
    runs = copier.lay_out(imitator.activity.instructions(original), ())
    build.jump(copier.target(original.entry.instructions[0]))
    for run in runs:
        copier.begin(copier.target(run[0]))
        for it in run:
            copier.copy(it)
        if run[-1].op == "ret":
            for result in run[-1].operands:
                build.store(copier.bound(result), runtime(build, PTR, "result_error", trial))
            build.ret(*map(copier.get, run[-1].operands))
    return copy


def copy_of_regions(name: str, found: Sites, imitator: Imitator) -> Function:
    """An `Arms` of `sandbox.h`."""
    inputs, sites, joins = found.inputs, list(found.inputs), {join.place: join for join in found.joins}
    original, types = sites[0].function, (PTR, I32, I32, PTR, PTR)
    copy = Function(name, VOID, [Argument(type) for type in types], attributes=original.own_target | COLD)
    copier, (trial, number, general, record, results) = _Copier(original, copy, imitator), copy.parameters
    covered = {it for site in sites for it in site.region} | set(joins)
    wanted = (it for it in imitator.activity.instructions(original) if it in covered)
    runs = copier.lay_out(wanted, [*joins, *(site.start for site in sites)])

    entries = [copy.add_block("start") for _ in sites]
    marks = copier.begin(copy.entry).load(PTR, record)
    _choose(copier.begin(copy.entry), number, dict(zip(sites, entries, strict=True)), entries[0])
    for site, entry in zip(sites, entries, strict=True):
        build = copier.begin(entry)
        for value, offset in zip(inputs[site], found.record(site).offsets[1:], strict=True):
            twin = build.load(value.type, build.offset(record, offset))
            copier.define(value, imitator.moved(build, trial, value, twin))
        for write, room in found.rooms[site].items():
            imitator.give_room(build, trial, write, copier.get(room.start), copier.get(room.size))
        build.jump(copier.target(site.start))
    # A tie that starts at another's join must not end there, so it enters behind the test for that.
    arrivals = {first: copy.add_block("join") for first in joins}
    compared = {site: found.reach.compared_results(site) for site in sites}
    for run in runs:
        _copy_run(copier, run, compared, general, marks)
    for first, join in joins.items():
        end = copy.add_block("end")
        _choose(copier.begin(arrivals[first]), number, dict.fromkeys(join.sites, end), copier.target(first))
        _hand_in(copier, copier.begin(end), join, trial, results, imitator)
    _arrive_through(copy, {copier.target(first): arrival for first, arrival in arrivals.items()}, entries)
    return copy


def _choose(build: Builder, number: Value, targets: Mapping[Site, Block], otherwise: Block) -> None:
    cases = [Int(I32, site.number) for site in targets]
    build.emit(Instruction("switch", VOID, [number, *cases], [otherwise, *targets.values()]))


def _copy_run(
    copier: _Copier, run: Sequence[Instruction], sites: Mapping[Site, list[Instruction]], general: Value, marks: Value
) -> None:
    """`sites` have their compared results. A general arm that makes one NaN is singular, and need not run on."""
    build = copier.begin(copier.target(run[0]))
    if not any(run[0] in site.region for site in sites):
        build.op("unreachable", VOID)
        return
    for it in run:
        copier.copy(it)
        for site in (site for site, results in sites.items() if it in results):
            is_number = build.compare("ord", copier.get(it), copier.get(it))
            is_plain = build.compare("ne", general, site.number)
            runtime(build, VOID, "require", build.function.parameters[0], build.binary("or", is_number, is_plain))
        for site in (site for site in sites if it in site.tests):
            assert isinstance(it, Compare)
            is_running = build.compare("ne", build.load(I8, build.offset(marks, site.number)), 0)
            is_forced = build.binary("or", build.compare("eq", general, site.number), is_running)
            copier.define(it, build.select(is_forced, Int(I1, holds_if_unequal(it)), copier.get(it)))
    if (last := run[-1]) is not last.block.terminator:
        build.jump(copier.target(last.block.instructions[last.block.instructions.index(last) + 1]))


def _arrive_through(function: Function, arrivals: Mapping[Block, Block], entries: Sequence[Block]) -> None:
    for block in (block for block in function.blocks if block not in entries and block not in arrivals.values()):
        block.terminator.targets = [arrivals.get(target, target) for target in block.terminator.targets]


def _hand_in(copier: _Copier, build: Builder, join: Join, trial: Value, results: Value, imitator: Imitator) -> None:
    """What is compared is written as if to memory, behind the registers."""
    place = join.record.size + -join.record.size % 16
    for value, offset in zip(join.values, join.record.offsets, strict=True):
        twin, start = copier.get(value), build.offset(results, offset)
        build.store(twin, start, 1)
        parts = [(twin, Kind.SAME)] * (value in join.exact)
        for at, type in imitator.compared_floats(value).items():
            piece = build.load(type, build.offset(start, at), 1)
            is_single = type.size == 4
            parts.append(
                (piece, Kind.CLOSE_FLOATS) if is_single else (build.convert_float(piece, DOUBLE), Kind.CLOSE_DOUBLES)
            )
        for part, kind in parts:
            build.store(part, source := build.alloca(part.type))
            size, number = i64(part.type.size), Int(I32, kind)
            runtime(
                build, VOID, "write", trial, build.offset(results, place), size, source, number, copier.bound(value)
            )
            place += part.type.stride + -part.type.stride % 8
    build.ret()
