"""Cuts a custom reverse rule down to the addresses that it reads, so that they can be had at its call already."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate
from typing import Protocol

from enzyme_py.analysis.loops.induction import inductions, trip_count
from enzyme_py.diagnostics import Refusal
from enzyme_py.ir.attributes import NONE
from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.edit import remove_unreachable, replace_call, split_block, take_incoming
from enzyme_py.ir.function import Block, Function, erase, replace_uses
from enzyme_py.ir.ops import PURE_OPS, Alloca, Call, Instruction, Load, MemoryAccess, Phi
from enzyme_py.ir.types import PTR, VOID, FloatType, Type, is_float
from enzyme_py.ir.values import Argument, Constant, Value, i64, real
from enzyme_py.prepare.clone import Cloner, Original
from enzyme_py.prepare.inlining import Inlining
from enzyme_py.prepare.simplify import finished_copies, simplified
from enzyme_py.rules.calls import Calls, Does
from enzyme_py.rules.custom import written_parameters


@dataclass
class Rule:
    """A copy of a reverse rule, to be cut down."""

    function: Function
    flow: Flow
    given: list[Argument]
    """The arguments of `augmented`, and the tape."""
    primals: dict[Value, int]
    """The primal pointers among them, with their positions in the function's own parameters."""
    calls: Calls

    @cached_property
    def untouched(self) -> set[Value]:
        """The primal pointers and the tape, unless the rule may write through them."""
        changed = (bases(pointer) for it in self.flow.top.instructions() for pointer in self.changed_by(it))
        return {*self.primals, self.given[-1]}.difference(*changed)

    def changed_by(self, it: Instruction) -> list[Value]:
        """A pointer that is stored or handed on counts too."""
        effect = self.calls.of(it)
        if effect.does in (Does.COPY, Does.FILL):
            return [it.operands[0]]
        if isinstance(it, Load) or effect.is_pure or effect.does is Does.FREE:
            return []
        return [v for v in it.operands if v.type == PTR] if isinstance(it, (Call, MemoryAccess)) else []

    def read_by(self, it: Instruction) -> Iterator[tuple[Value, Value]]:
        if isinstance(it, Load) and not it.flags:
            yield it.address, i64(it.type.size)
        elif self.calls.of(it).does is Does.COPY:
            yield it.operands[1], it.operands[2]


def copy_of_rule(reverse: str, types: Sequence[Type], cloner: Cloner) -> Rule | None:
    """For a function with parameters of these `types`. A rule without a body becomes a call of itself."""
    module = cloner.book.module
    try:
        if name := cloner.name_of(Original(reverse, frozen=True)):
            functions = simplified({name: cloner.clone(name).clone(name)}, cloner, Inlining())
            function = finished_copies(functions, None, cloner, {})[name]
        else:
            function = Function(reverse, VOID, [Argument(p.type) for p in module.header(reverse).parameters])
            build = Builder(function)
            build.call(VOID, reverse, *function.parameters)
            build.ret()
    except Refusal:
        return None
    *places, count = accumulate((1 if is_float(type) else 2 for type in types), initial=0)
    written = function.parameters[len(function.parameters) - len(written_parameters(module, reverse)) :]
    given = [*written[:count], next((p for p in written[count:] if p.type == PTR), Argument(PTR))]
    if len(written) < count or not (flow := Flow(function)).returns:
        return None
    primals: dict[Value, int] = {given[place]: k for k, place in enumerate(places) if types[k] == PTR}
    return Rule(function, flow, given, primals, cloner.calls)


class Notes(Protocol):
    """Code for the start of a rule, for each of some places in it, and for its end."""

    places: list[Instruction]
    result: Type

    def begin(self, build: Builder) -> None: ...
    def note(self, build: Builder, k: int) -> None: ...
    def end(self, build: Builder) -> Value: ...


def bases(pointer: Value) -> set[Value]:
    """The parameters, globals and allocations from which it is computed or loaded."""

    def sources(value: Value) -> list[Value]:
        if not isinstance(value, Instruction) or isinstance(value, Call):
            return []
        return [v for v in value.operands if v.type == PTR] or ([] if isinstance(value, Alloca) else [*value.operands])

    return {value for value in reachable([pointer], sources) if not sources(value)}


def _tests(block: Block) -> list[Value]:
    return list(block.terminator.operands) if block.terminator.op in ("br", "switch") else []


def _merge_reloads(rule: Rule, is_steady: Callable[[Load], bool]) -> None:
    """After a call, LLVM loads a field again and joins the two. If both give the same, no branch need be decided."""

    firsts: dict[Hashable, Value] = {}

    def is_repeatable(it: Instruction) -> bool:
        return it.op in PURE_OPS or (isinstance(it, Load) and not it.flags and is_steady(it))

    @cache
    def first_like(value: Value) -> Value:
        if not (isinstance(value, Instruction) and is_repeatable(value)):
            return firsts.setdefault((value.type, value.text), value) if isinstance(value, Constant) else value
        details = (getattr(value, name, None) for name in ("element", "predicate", "indices"))
        return firsts.setdefault((value.op, value.type, *details, *map(first_like, value.operands)), value)

    def again(build: Builder, value: Value, made: dict[Value, Value]) -> Value:
        if isinstance(value, Instruction) and is_repeatable(value) and value not in made:
            made[value] = build.emit(value.imitation([again(build, operand, made) for operand in value.operands]))
        return made.get(value, value)

    for phi in [phi for block in rule.flow.order for phi in block.phis if not is_float(phi.type)]:
        web = reachable(list[Value]([phi]), lambda value: value.operands if isinstance(value, Phi) else ())
        first, *others = (value for value in web if not isinstance(value, Phi))
        if others and all(first_like(value) is first_like(first) for value in others):
            with inserting_before(rule.function, phi.block.instructions[phi.block.first_insertion]) as build:
                replace_uses({phi: again(build, first, {})})


class Reads:
    """Those that can be made with no seed, and without the rule's own writes."""

    def __init__(self, rule: Rule, is_steady: Callable[[Load], bool]) -> None:
        """`is_steady` says whether a load gives the same before the rule as within it."""
        flow, self._rule, self._is_steady = rule.flow, rule, is_steady
        _merge_reloads(rule, is_steady)
        self.skips: dict[Block, Block] = {}
        """From each branch that cannot be decided, to where its arms meet."""
        self._unknown: set[Value] = set()
        self._may_guess = all(trip_count(loop, inductions(loop), at_most=True) for loop in flow.loops)
        self._skip_branches(flow)
        self._live = live = reachable(
            [flow.order[0]], lambda b: [self.skips[b]] if b in self.skips else flow.successors(b)
        )
        self.needed = self._slice([test for block in live if block not in self.skips for test in _tests(block)])
        self.guessed = [value for value in self.needed if self._is_seed(value)]
        """Seeds that decide a branch. They are taken to be 1."""

    def admit(self, it: Instruction, address: Value, size: Value) -> bool:
        """Keeps what computes these two, if that can be had."""
        needed = self._slice([address, size])
        if is_known := it.block in self._live and all(map(self._is_known, needed)):
            self.needed |= needed
        return is_known

    def cut_down(self, name: str, notes: Notes) -> Function:
        """The rule becomes a function of what it is given, that runs `notes` in place of all else."""
        function, flow = self._rule.function, self._rule.flow
        start = Builder(function, function.add_block("start"))
        function.blocks = [start.block, *function.blocks[:-1]]
        notes.begin(start)
        start.jump(function.blocks[1])
        old = [it for block in function.blocks[1:] for it in block.instructions]
        for block in (b for b in function.blocks[1:] if b in flow.returns or b not in flow.loop_of):
            block.take_terminator()
            build = Builder(function, block)
            build.ret(notes.end(build))
        for block, target in self.skips.items():
            for phi in (phi for other in {*block.successors} - {target} for phi in other.phis):
                take_incoming(phi, block)
            block.take_terminator()
            Builder(function, block).jump(target)
        for k, it in enumerate(notes.places):
            build = Builder(function, it.block)
            rest = split_block(function, it.block, it.block.instructions.index(it))
            notes.note(build, k)
            build.jump(rest)
        guesses: dict[Value, Value] = {seed: real(seed.type, 1.0) for seed in self.guessed}
        replace_uses(guesses)
        for call in (it for it in old if it.op == "invoke" and it in it.block.instructions):
            replace_call(function, call, None)
        is_kept = {*self.needed, *(block.terminator for block in function.blocks)} - guesses.keys()
        erase(it for it in old if it not in is_kept and it in it.block.instructions)
        remove_unreachable(function)
        function.name, function.result, function.parameters = name, notes.result, self._rule.given
        function.prefix, function.linkage = NONE, ("internal",)
        for parameter in function.parameters:
            parameter.attributes = NONE
        return function

    def _skip_branches(self, flow: Flow) -> None:
        after, count = flow.post_dominators(), -1
        while count != (count := len(self.skips)):
            for block in (block for block in flow.order if block not in self.skips):
                if not all(self._is_known(v) or self._is_seed(v) for v in self._slice(_tests(block))):
                    self.skips[block] = after.parent[block]
                    self._unknown.update(after.parent[block].phis if len(flow.successors(block)) > 1 else ())

    def _slice(self, values: list[Value]) -> dict[Value, None]:
        return reachable(values, lambda v: v.operands if isinstance(v, Instruction) and not self._is_seed(v) else ())

    def _is_seed(self, value: Value) -> bool:
        return self._may_guess and isinstance(value.type, FloatType) and not self._is_known(value)

    def _is_known(self, value: Value) -> bool:
        if value in self._unknown:
            return False
        if isinstance(value, Load):
            return not value.flags and self._is_steady(value)
        if isinstance(value, Call):
            return value.op == "call" and self._rule.calls.of(value).is_pure
        if isinstance(value, Instruction):
            return not isinstance(value, (Alloca, MemoryAccess)) and value.op not in ("landingpad", "va_arg")
        return value in self._rule.given or not isinstance(value, Argument)
