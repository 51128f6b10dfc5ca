"""Makes a pattern cover both arms of a choice that the inputs decide, where the arms only read inputs and compute.

A set needs no primal value, so the union of both arms can be taken without running either. Any choice that is left is
followed as the run makes it, and `signature` notices when it changes. So a wrong guess at what the inputs decide costs
only speed, or a few entries that are always zero.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import product

from enzyme_py.ir.builder import TRUE, Builder, Insertions
from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.function import Block, Function, substitute
from enzyme_py.ir.ops import Call, Instruction, Phi, Select, Store
from enzyme_py.ir.storage import Storage
from enzyme_py.ir.types import DOUBLE, PTR, words
from enzyme_py.ir.values import Value
from enzyme_py.jacobians.ops import InputAt, union
from enzyme_py.jacobians.stores import CANNOT_FAIL, merge_stores
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Add, Choose, Convert, Linear, LinearLoad, Negate, Require, Scale, TangentPhi

_ON_REGISTERS = (TangentPhi, Scale, Add, Negate, Convert, Choose, Require)
_CANNOT_FAIL = CANNOT_FAIL | words("icmp select")
_LONGEST_WALK, _DEEPEST_ADDRESS, _MOST_ADDRESSES = 2000, 12, 16


def cover_both_arms(functions: Sequence[Function], inputs: Collection[Storage]) -> None:
    forks = {function: _Forks(Flow(function)) for function in functions}
    for function, fork in forks.items():
        merge_stores(function, fork.flow)
    moved = _moved_by(inputs, forks)
    written = {o for f in functions for it in f.instructions() if it.writes for o in it.writes.objects}
    for function in functions:
        arms, covered = _Arms(forks[function], moved, set(inputs) - written), dict[Value, Value]()
        insertions = Insertions(function)
        for it in (it for it in forks[function].flow.top.instructions() if isinstance(it, Linear)):
            build = insertions.after(it)
            if (sources := arms.sources(it, build)) is not None:
                covered[it] = union(build, it.type, sources)
        insertions.splice()
        substitute(covered)


class _Forks:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.before = cache(self._before)

    def _before(self, block: Block) -> list[Value]:
        """The conditions that decide how, and for a loop's header how often, control comes to this block."""
        flow, top = self.flow, self.flow.dominators.parent[block]
        between = reachable(flow.predecessors[block], lambda b: () if b is top else flow.predecessors[b])
        ends = (b.terminator for b in between if len(flow.successors(b)) > 1)
        return [end.operands[0] for end in ends if end.op != "invoke"]

    def is_join(self, it: Instruction) -> bool:
        return isinstance(it, Phi) and self.flow.loop_of[it.block].header is not it.block


class _Arms:
    def __init__(self, forks: _Forks, moved: Collection[object], inputs: set[Storage]) -> None:
        """Nothing writes `inputs`."""
        self._forks, self._flow, self._moved, self._inputs = forks, forks.flow, moved, inputs

    def sources(self, it: Linear, build: Builder) -> Sequence[Value] | None:
        """If the inputs decide what `it` is made of: all that it can be made of."""
        if isinstance(it, Choose) and it.condition in self._moved:
            return it.tangents
        if isinstance(it, LinearLoad) and it.at.shadows[0] in self._moved:
            return self._inputs_read(it, it, build)
        return self._of_phi(it, build) if isinstance(it, TangentPhi) else None

    def _is_known_at(self, value: Value, place: Instruction) -> bool:
        if not isinstance(value, Instruction):
            return True
        if value.block is place.block:
            return not isinstance(place, Phi)
        is_above = self._flow.dominators.dominates(value.block, place.block)
        return is_above and place.block in self._flow.loop_of[value.block].blocks

    def _of_phi(self, phi: TangentPhi, build: Builder) -> list[Value] | None:
        met, pending = dict[Value, None]({phi: None}), list[Linear]([phi])
        while pending:
            for tangent in (tangent for tangent in pending.pop().tangents if tangent not in met):
                met[tangent] = None
                if isinstance(tangent, _ON_REGISTERS) and not self._is_known_at(tangent, phi):
                    pending.append(tangent)
            if len(met) > _LONGEST_WALK:
                return None
        sources = [tangent for tangent in met if self._is_known_at(tangent, phi)]
        inside = [it for it in met if isinstance(it, Instruction) and not self._is_known_at(it, phi)]
        if not any(c in self._moved for it in inside if isinstance(it, Phi) for c in self._forks.before(it.block)):
            return None
        for it in (it for it in inside if not isinstance(it, _ON_REGISTERS)):
            if not isinstance(it, LinearLoad) or (read := self._inputs_read(it, phi, build)) is None:
                return None
            sources += read
        return sources

    def _inputs_read(self, load: LinearLoad, place: Instruction, build: Builder) -> list[Value] | None:
        at = load.at
        if not (at.objects and self._inputs.issuperset(at.objects) and at.active is TRUE and load.type == DOUBLE):
            return None
        addresses = [build.op("freeze", PTR, v) for v in self._choices(at.shadows[0], place, build, _DEEPEST_ADDRESS)]
        return [linear.emit(build, InputAt, DOUBLE, build.offset(address, at.offset)) for address in addresses] or None

    def _choices(self, value: Value, place: Instruction, build: Builder, depth: int) -> list[Value]:
        """All that an address or an index can be, computed at `place`; nothing if that cannot be done."""
        own = [value] * self._is_known_at(value, place)
        if not isinstance(value, Instruction) or (own and value not in self._moved) or not depth:
            return own
        is_choice = self._forks.is_join(value) or (isinstance(value, Select) and value.condition in self._moved)
        if not (is_choice or value.op in _CANNOT_FAIL):
            return own
        operands = value.operands[is_choice and isinstance(value, Select) :]
        each = [self._choices(operand, place, build, depth - 1) for operand in operands]
        if not all(each) or (sum if is_choice else math.prod)(map(len, each)) > _MOST_ADDRESSES:
            return own
        if is_choice:
            return [choice for choices in each for choice in choices]
        copies = [build.emit(value.imitation(choice)) for choice in product(*each)]
        for copy in copies:
            copy.flags = ()  # an arm that is not taken may overflow, or leave its array
        return list(copies)


def _moved_by(inputs: Collection[Storage], forks: dict[Function, _Forks]) -> Collection[object]:
    """The primal values, and the objects, that change with the inputs."""
    named = {function.name: function for function in forks}
    onwards = defaultdict[object, list[object]](list)
    for fork in forks.values():
        for it in fork.flow.top.instructions():
            for source, target in () if isinstance(it, Linear) else _flows(it, fork, named):
                onwards[source].append(target)
    return reachable(list[object](inputs), onwards.__getitem__)


def _flows(it: Instruction, fork: _Forks, named: dict[str, Function]) -> Iterator[tuple[object, object]]:
    written = it.writes.objects if it.writes and not it.writes.shadow else []
    if isinstance(it, Call) and (callee := named.get(it.callee)):
        yield from zip(it.arguments, callee.parameters, strict=True)
        yield from ((block.terminator, it) for block in callee.blocks if block.terminator.op == "ret")
        return
    # An address that moves makes what is loaded move, but says nothing of what is stored.
    operands = [it.value] if isinstance(it, Store) else [v for v in it.operands if v.type != PTR or not written]
    yield from ((operand, it) for operand in operands)
    yield from ((target, it) for target in (it.reads.objects if it.reads and not it.reads.shadow else ()))
    yield from ((it, target) for target in written)
    # A flag may be a choice among constants.
    if fork.is_join(it):
        yield from ((condition, it) for condition in fork.before(it.block))
