"""Code, run before a function, that bounds the memory it will touch. A bound may be too wide, never too narrow."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from enzyme_py.analysis.integers import address_terms
from enzyme_py.analysis.loops.ranges import WIDE, Interval, Ranges, Unbounded
from enzyme_py.analysis.memory.evidence import is_field_access
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call, Instruction, Load, MemoryAccess, Offset, Phi, inputs_of
from enzyme_py.ir.storage import Access, Apart, Origin, Storage
from enzyme_py.ir.types import VOID
from enzyme_py.ir.values import Argument, Int, Role, Value
from enzyme_py.linear.ops import Linear
from enzyme_py.linear.program import Form, Program, Routine
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Calls, Does

_ALWAYS_RETURN = (Does.COPY, Does.FILL, Does.ALLOCATE, Does.REALLOCATE, Does.FREE)


@dataclass(frozen=True)
class Survey:
    build: Builder
    """Writes a new function that has the same name and parameters."""
    ranges: Ranges
    extents: Mapping[Storage, Interval]
    """Of the caller's objects. Each high end is one past the last byte."""

    def leave_by(self, version: Function, *more: Value) -> None:
        """Call the version that has been chosen, and return."""
        build = self.build
        build.call(VOID, version.name, *build.function.parameters, *more)
        build.ret()
        build.block = build.function.add_block("never")

    def finish(self) -> Routine:
        self.build.ret()
        return Routine(self.build.function, Form.FINISHED)


def primal_accesses(flow: Flow) -> tuple[set[Access], set[Access]]:
    """What a function reads, and what it writes."""
    reads = {it.reads for it in flow.top.instructions() if it.reads and not it.reads.shadow}
    return reads, {it.writes for it in flow.top.instructions() if it.writes and not it.writes.shadow}


def needed_in_reverse(flow: Flow) -> Iterable[Value]:
    """The residuals, and all that they could be computed again from."""
    residuals = (v for it in flow.top.instructions() if isinstance(it, Linear) for v in it.residuals)
    return reachable(residuals, lambda v: () if isinstance(v, Phi) else inputs_of(v))


def survey(function: Function, flow: Flow, apart: Apart, program: Program, calls: Calls) -> Survey:
    """A pointer or a size is loaded early only if no write changes it, which may rest on the objects being `apart`."""
    writes, certain = primal_accesses(flow)[1], _certain_loads(flow, calls)

    def is_fixed(load: Load) -> bool:
        read = load.reads
        if read is None or not _cannot_fault(load, certain) or load.flags or read.shadow:
            return False
        return not any(o.is_own for o in read.objects) and not any(read.meets(write, apart) for write in writes)

    parameters = [Argument(p.type) for p in function.parameters]
    build = Builder(Function(function.name, function.result, parameters))
    ranges = Ranges(build, flow, dict(zip(function.parameters, parameters, strict=True)), is_fixed)
    spans: defaultdict[Storage, list[Interval]] = defaultdict(list)
    callees = (routine.function for routine in program.routines if routine.form in (Form.CALLEE, Form.PLAIN))
    unbounded = {o for callee in callees for it in callee.instructions() if it.reads for o in it.reads.objects}
    for it in (it for it in flow.top.instructions() if it.role is not Role.TRIAL):
        for access in (access for access in (it.reads, it.writes) if access and not access.shadow):
            objects = [o for o in access.objects if not o.is_own and not o.read_only]
            try:
                for target in objects:
                    spans[target].append(span_of(it, access, ranges, calls))
            except Unbounded:
                unbounded.update(objects)
    bounded = (o for o in spans if o not in unbounded and o.origin is not Origin.UNKNOWN)
    return Survey(build, ranges, {o: ranges.hull(dict.fromkeys(spans[o])) for o in bounded})


def span_of(it: Instruction, access: Access, ranges: Ranges, calls: Calls) -> Interval:
    if isinstance(it, MemoryAccess):
        return ranges.sum(ranges.of(it.address), ranges.constant(0, it.moved.type.size))
    if calls.of(it).does not in (Does.COPY, Does.FILL):
        raise Unbounded
    to, source, size = it.operands[:3]
    return ranges.sum(ranges.of(to if access is it.writes else source), Interval(Int(WIDE, 0), ranges.of(size).high))


def _certain_loads(flow: Flow, calls: Calls) -> dict[Value, list[Load]]:
    """By base, those that every call makes: nothing before them can throw, stop the program or leave by a dead end."""
    after, certain = flow.post_dominators(), defaultdict[Value, list[Load]](list)
    for it in flow.top.instructions():
        effect = calls.of(it)
        returns = effect.is_on_registers or effect.does in _ALWAYS_RETURN or it.role is Role.TRIAL
        may_leave = isinstance(it, Call) and not returns and not builtins.is_bookkeeping(it.callee)
        if may_leave or (not isinstance(it, Phi) and any(target not in flow.loop_of for target in it.targets)):
            break
        if isinstance(it, Load) and after.dominates(it.block, flow.top.header):
            certain[_split(it.address)[0]].append(it)
    return certain


def _cannot_fault(load: Load, certain: Mapping[Value, list[Load]]) -> bool:
    base, offset = _split(load.address)
    others = certain.get(base, [])
    if load in others or not isinstance(base, Argument):
        return load in others
    # Where one field of a struct can be read, all can.
    is_field = bool(others) and (is_field_access(load) or any(other.type != load.type for other in others))
    return is_field or 0 <= offset <= int(base.attributes.get("dereferenceable") or 0) - load.type.size


def _split(pointer: Value) -> tuple[Value, int]:
    offset = 0
    while isinstance(pointer, Offset) and all(isinstance(index, Int) for index in pointer.operands[1:]):
        offset += address_terms(pointer.element, pointer.operands[1:])[0]
        pointer = pointer.base
    return pointer, offset
