"""Induction variables, trip counts, and addresses that are affine in them."""

from dataclasses import dataclass, replace

from enzyme_py.analysis.integers import address_terms
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Loop, reachable
from enzyme_py.ir.function import Block
from enzyme_py.ir.ops import Compare, Instruction, Offset, Phi, Select
from enzyme_py.ir.types import I8, I64, PTR, IntType
from enzyme_py.ir.values import Int, Value, i64, is_same, is_undefined

_NEGATED = {"eq": "ne", "lt": "ge", "le": "gt", "ne": "eq", "ge": "lt", "gt": "le"}
_SWAPPED = {"eq": "eq", "ne": "ne", "lt": "gt", "le": "ge", "gt": "lt", "ge": "le"}


def negated(predicate: str) -> str:
    return predicate[:-2] + _NEGATED[predicate[-2:]]


def swapped(predicate: str) -> str:
    return predicate[:-2] + _SWAPPED[predicate[-2:]]


@dataclass(frozen=True)
class Induction:
    """A phi that is `start + k * scale * step` in iteration k, in bytes if it is a pointer."""

    phi: Phi
    next: Instruction
    start: Value
    step: Value
    scale: int

    @property
    def constant_step(self) -> int | None:
        return self.step.value * self.scale if isinstance(self.step, Int) else None

    def at(self, build: Builder, start: Value, step: Value, iteration: Value) -> Value:
        """Its value in an iteration, given `start` and `step` as they are available to `build`."""
        type = I64 if self.phi.type == PTR else self.phi.type
        stride = build.binary("mul", build.resize(step, type, signed=True), self.scale)
        # Keeping the source's promise of no overflow lets LLVM see consecutive addresses.
        flags = "nsw" if "nsw" in self.next.flags and (type == I64 or self.constant_step in (1, -1)) else ""
        count = iteration if type == I64 else build.op("trunc", type, iteration, flags=flags)
        moved = build.binary("mul", count, stride, flags)
        return build.index(I8, start, moved) if self.phi.type == PTR else build.binary("add", moved, start, flags)


def inductions(loop: Loop) -> dict[Value, Induction]:
    found: dict[Value, Induction] = {}
    for phi in loop.header.phis:
        if (phi.type == PTR or isinstance(phi.type, IntType)) and phi.type.size <= 8:
            nexts = [value for value in _next_values(phi, loop) if not is_undefined(value)]
            steps = [_step(value, phi) if isinstance(value, Instruction) else None for value in nexts]
            if (
                steps
                and (step := steps[0])
                and not loop.defines(step[0])
                and isinstance(first := nexts[0], Instruction)
            ):
                alike = all(isinstance(v, Instruction) and v.flags == first.flags for v in nexts)
                if alike and all(other and is_same(other[0], step[0]) and other[1] == step[1] for other in steps):
                    found[phi] = Induction(phi, first, phi.incoming(loop.preheader), *step)
    return found


def _next_values(phi: Phi, loop: Loop) -> list[Value]:
    """There may be several where the latch merges exits, or where LLVM has copied the end of the body."""

    following = phi.incoming(loop.latch)
    merges = _merges(loop) if isinstance(following, Phi) else []

    def choices(value: Value) -> list[Value]:
        return list(value.operands) if isinstance(value, Phi) and value.block in merges else []

    return [value for value in reachable([following], choices) if not choices(value)]


def _merges(loop: Loop) -> list[Block]:
    """The latch, and the blocks before it that do nothing but lead there."""
    found = [loop.latch] if loop.latch is not loop.header else []
    for block in reversed(loop.blocks):
        is_empty = block.after_phis == len(block.instructions) - 1 and not block.terminator.operands
        if is_empty and block is not loop.header and block.terminator.targets[0] in found:
            found.append(block)
    return found


def _step(following: Instruction, phi: Instruction) -> tuple[Value, int] | None:
    operands = following.operands
    if following.op == "add" and phi in operands:
        return operands[1 if operands[0] is phi else 0], 1
    if following.op == "sub" and operands[0] is phi:
        return operands[1], -1
    total, value = 0, following
    while isinstance(value, Offset):
        constant, terms = address_terms(value.element, value.operands[1:])
        total += constant
        if value.base is phi and len(terms) <= (total == 0):
            return terms[0] if terms else (i64(total), 1)
        if terms or not isinstance(value.base, Instruction):
            break
        value = value.base
    return None


@dataclass(frozen=True)
class TripCount:
    """The loop goes on while `induction` (after its step, if `stepped`) is `predicate` to `bound`."""

    induction: Induction
    stepped: bool
    predicate: str
    bound: Value

    @property
    def operands(self) -> list[Value]:
        return [self.induction.start, self.induction.step, self.bound]

    def emit(self, build: Builder, start: Value, step: Value, bound: Value) -> Value:
        """The number of iterations, at least 1, as an `i64`."""
        type = I64 if bound.type == PTR else bound.type
        constant, relation = self.induction.constant_step, self.predicate[-2:]
        stride = build.binary("mul", build.resize(step, type, signed=True), self.induction.scale)
        first, bound = build.resize(start, type), build.resize(bound, type)
        first = build.binary("add", first, stride) if self.stepped else first
        rising = (constant or 0) > 0 if relation == "ne" else relation in ("lt", "le")
        distance = build.resize(build.binary("sub", *((bound, first) if rising else (first, bound))), I64)
        size: Value = i64(abs(constant or 0))
        if constant is None:
            size = build.intrinsic(
                "smax", build.binary("mul", build.resize(stride, I64, True), 1 if rising else -1), i64(1)
            )
        if relation in ("lt", "gt"):
            distance = build.binary("sub", distance, 1)
        more = distance if constant in (1, -1) else build.binary("udiv", distance, size)
        if relation == "ne":
            return build.binary("add", more, 1)
        return build.select(build.compare(self.predicate, first, bound), build.binary("add", more, 2), i64(1))


def trip_count(loop: Loop, known: dict[Value, Induction], at_most: bool = False) -> TripCount | None:
    """With `at_most`, the loop may also have other ways out."""
    branch = loop.latch.terminator
    choice = branch.operands[0]
    if not (isinstance(choice, Phi) and choice.block is loop.latch is not loop.header):
        goes_on_if_true = branch.targets[0] is loop.header
        tests = reachable([choice], lambda test: _needed_to_go_on(test, goes_on_if_true)) if at_most else [choice]
        return next(filter(None, (_count_by(test, goes_on_if_true, loop, known) for test in tests)), None)
    # The latch only merges edges, whose constants say which go round again. The tests are in the blocks before.
    if not all(isinstance(value, Int) for value in choice.operands):
        return None
    goes_on = {
        b: (v.text == "true") == (branch.targets[0] is loop.header)
        for v, b in zip(choice.operands, choice.targets, strict=True)
        if isinstance(v, Int)
    }
    merges, counts = _merges(loop), list[TripCount | None]()
    for block in merges[1:]:
        goes_on.setdefault(block, goes_on.get(block.terminator.targets[0], False))
    for block in (b for b in loop.blocks if b not in merges and any(s in merges for s in b.successors)):
        ways = [goes_on.get(block if s is loop.latch else s) if s in merges else None for s in block.terminator.targets]
        if ways in ([True, False], [False, True]) and block.terminator.op == "br":
            counts.append(_count_by(block.terminator.operands[0], bool(ways[0]), loop, known))
        elif True in ways or not at_most:
            return None
    first = counts[0] if counts else None
    return (
        first
        if first and all(c and replace(c, bound=first.bound) == first and is_same(c.bound, first.bound) for c in counts)
        else None
    )


def _needed_to_go_on(test: Value, goes_on_if_true: bool) -> list[Value]:
    """The two sides of an `&&` that keeps a loop going, or of an `||` that ends it."""
    if not isinstance(test, Instruction):
        return []
    if isinstance(test, Select):
        rest, ending = (test.then, test.otherwise) if goes_on_if_true else (test.otherwise, test.then)
        return [test.condition, rest] if isinstance(ending, Int) and ending.value != goes_on_if_true else []
    return list(test.operands) if test.op == ("and" if goes_on_if_true else "or") else []


def _count_by(test: Value, goes_on_if_true: bool, loop: Loop, known: dict[Value, Induction]) -> TripCount | None:
    if not (isinstance(test, Compare) and test.op == "icmp"):
        return None
    predicate = test.predicate if goes_on_if_true else negated(test.predicate)
    for side, relation in ((0, predicate), (1, swapped(predicate))):
        tested, bound = test.operands[side], test.operands[1 - side]
        if isinstance(tested, Instruction) and tested.op == "trunc":
            tested = tested.operands[0]
            if relation != "ne":
                continue
        for induction in () if loop.defines(bound) else known.values():
            is_stepped = tested in _next_values(induction.phi, loop)
            if (is_stepped or tested is induction.phi) and _must_end(induction, relation):
                return TripCount(induction, is_stepped, relation, bound)
    return None


def _must_end(induction: Induction, predicate: str) -> bool:
    """Whether the variable reaches its bound without wrapping around."""
    step, relation, flags = induction.constant_step, predicate[-2:], induction.next.flags
    no_wrap = "inbounds" in flags or ("nsw" if predicate[0] == "s" else "nuw") in flags
    if relation == "ne":
        return step in (1, -1) or (bool(step) and bool(flags))
    if relation == "eq" or (step is not None and (step > 0) != (relation in ("lt", "le"))) or step == 0:
        return False
    return no_wrap or (step in (1, -1) and relation in ("lt", "gt"))
