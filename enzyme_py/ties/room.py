"""Has a list room for what a tie's general arm would add to it?

A list of the entries that are not zero may have been made just long enough for those. A write to it can be tried if
the program tests the room itself, or if the block's start and size are known, for the trial to test.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from enzyme_py.analysis.integers import base_pointer
from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.cfg import Flow, is_plain_branch, reachable
from enzyme_py.ir.ops import Compare, Instruction, Load, Offset, Phi, Select, Store, written_address
from enzyme_py.ir.types import I64
from enzyme_py.ir.values import Argument, Constant, Value, i64, is_undefined
from enzyme_py.rules.calls import allocated_size
from enzyme_py.ties.reach import Reach, Site, is_plain_write


@dataclass(frozen=True)
class Room:
    start: Value
    size: Value
    """It stands for what `measure` computes, once the function may be changed."""


def _choices(pointer: Value) -> Sequence[Value]:
    return pointer.operands if isinstance(pointer, Phi) else pointer.operands[1:] if isinstance(pointer, Select) else ()


def _is_new(pointer: Value) -> bool:
    """Of an allocation, or of the null pointer that an empty list has."""
    if isinstance(pointer, Constant):
        return pointer.text == "null" or is_undefined(pointer)
    return isinstance(pointer, Instruction) and bool(pointer.allocates)


def _starts_a_block(pointer: Value) -> bool:
    sources = reachable([pointer], _choices)
    return not isinstance(pointer, Constant) and all(_choices(source) or _is_new(source) for source in sources)


def moved_from(write: Instruction) -> Value | None:
    """The address that a store takes its value from, if that may lie in the same array."""
    if isinstance(write, Store) and isinstance(entry := write.value, Load):
        return entry.address if entry.address.points_to.keys() == write.address.points_to.keys() else None
    return None


def is_guarded(write: Instruction, reach: Reach) -> bool:
    """Safe Rust tests every index, and `push_back` writes at the end only if that is not the capacity."""
    if write.location and write.location.file.endswith(".rs"):
        return True
    flows = reach.activity.flows.values()
    flow = next(flow for flow in flows if write.block in flow.loop_of)
    end = base_pointer(written_address(write))
    tests = (test for test in end.users if isinstance(test, Compare) and test.predicate in ("eq", "ne"))
    return any(_is_unequal_at(write, test, flow) for test in tests if _compares_within_a_block(test))


def _compares_within_a_block(test: Compare) -> bool:
    return bool(test.left.points_to) and test.left.points_to.keys() == test.right.points_to.keys()


def _is_unequal_at(write: Instruction, test: Compare, flow: Flow) -> bool:
    branches = (user for user in test.users if user.op == "br" and is_plain_branch(user.block, 2))
    arms = (branch.targets[test.predicate == "eq"] for branch in branches)
    return any(flow.dominators.dominates(arm, write.block) and len(flow.predecessors[arm]) == 1 for arm in arms)


def rooms_of(site: Site, reach: Reach) -> dict[Instruction, Room]:
    """For each write that can only reach one block of those that exist when the tie is met."""

    def is_old_block(pointer: Value) -> bool:
        return reach.precedes(pointer, site.start) and _starts_a_block(pointer)

    def sources(pointer: Value) -> Sequence[Value]:
        return () if is_old_block(pointer) else [pointer.base] if isinstance(pointer, Offset) else _choices(pointer)

    rooms, found = dict[Value, Room](), dict[Instruction, Room]()
    for write in (it for it in site.region if it in site.moved_writes and is_plain_write(it, reach.activity)):
        ends = [pointer for pointer in reachable([written_address(write)], sources) if not sources(pointer)]
        old = [pointer for pointer in ends if is_old_block(pointer)]
        if len(old) == 1 and all(pointer in old or _is_new(pointer) for pointer in ends):
            found[write] = rooms.setdefault(old[0], Room(old[0], Argument(I64)))
    return found


def measure(start: Value, reach: Reach, sizes: dict[Value, Value]) -> Value:
    """Adds the code that gives the size of a room's block. `sizes` holds those that have it."""
    if not isinstance(start, Instruction):
        return i64(0)
    if start not in sizes:
        if isinstance(start, Phi):
            sizes[start] = phi = Builder(reach.function, start.block).phi(I64)
            for source, block in zip(start.operands, start.targets, strict=True):
                phi.add_incoming(measure(source, reach, sizes), block)
        else:
            choices = [measure(choice, reach, sizes) for choice in _choices(start)]
            with inserting_before(reach.function, start) as build:
                calls = reach.activity.memory.calls
                sizes[start] = (
                    build.select(start.operands[0], *choices) if choices else allocated_size(build, start, calls)
                )
    return sizes[start]
