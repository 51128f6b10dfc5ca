"""Borrows the shadows of constant workspaces from the call's ledger, and tests for their second names."""

from zlib import crc32

from enzyme_py.analysis.activity.floats import Transfer
from enzyme_py.analysis.annotate import access_of
from enzyme_py.ir.builder import Builder, Insertions
from enzyme_py.ir.ops import Call, Instruction, Offset, Phi, Select
from enzyme_py.ir.types import DOUBLE, I1, I64, PTR, VOID
from enzyme_py.ir.values import Constant, Value, i64, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linearize.task import Task
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import allocated_size

_SECOND_NAME = (
    "this uses, under another name, a constant workspace that holds active values; "
    "use one name, or pass both as `enzyme_dup` with one shadow"
)


class Borrower:
    def __init__(self, task: Task, insertions: Insertions) -> None:
        self._facts, self._width, self._insertions = task.facts, task.width, insertions
        self._memory, self._loans = task.facts.memory, task.facts.loans
        self.ledger: Value = zero(PTR)
        # An outer derivative borrows from an inner one's ledger too, under keys of its own.
        self._first_key = (1 + crc32(next(iter(self._memory.functions)).encode())) << 16

    def lend(self, pointer: Value, shadows: list[Value]) -> list[Value]:
        """Where a pointer to a workspace turns up as its own shadow, it gets a lent one."""
        if pointer.type != PTR or isinstance(pointer, (Constant, Offset, Phi, Select)):
            return shadows
        if not any(o.lent and o in self._loans.on_ledger for o in self._memory.targets(pointer)):
            return shadows
        build, ledger = self._insertions.after(pointer), self.ledger
        if isinstance(pointer, Instruction) and pointer.callee == builtins.LEND:
            ledger, shadows = pointer.operands[0], [pointer] * self._width
        return [self._lend_lane(build, ledger, lane, pointer, shadow) for lane, shadow in enumerate(shadows)]

    def _lend_lane(self, build: Builder, ledger: Value, lane: int, pointer: Value, shadow: Value) -> Value:
        key = i64(self._first_key + lane)
        if shadow is pointer:
            return builtins.call(build, PTR, builtins.LEND, ledger, key, pointer)
        lacks = build.compare("eq", shadow, pointer)
        lent = builtins.call(build, PTR, builtins.LEND, ledger, key, build.select(lacks, pointer, zero(PTR)))
        return build.select(lacks, lent, shadow)

    def blocks(self, site: Instruction) -> list[Value]:
        """The shadows of an allocation that is on the ledger."""
        build, entry = self._insertions.after(site), self._memory.calls.of(site).entry
        size = build.select(build.compare("eq", site, zero(PTR)), i64(0), self._size(build, site))
        blocks: list[Value] = [
            builtins.call(build, PTR, builtins.LEND_BLOCK, self.ledger, size) for _ in range(self._width)
        ]
        # No store clears the adjoints of the zeros, and a tape may be swept again.
        for block in blocks if entry and entry.zeroed else ():
            linear.opaque(build, [block, size], "bzero")
        return blocks

    def size_before(self, call: Instruction, pointer: Value, shadow: Value) -> Value:
        return builtins.call(self._insertions.before(call), I64, builtins.LENT_SIZE, self.ledger, pointer, shadow)

    def unmark(self, site: Instruction) -> None:
        if self._loans.are_freed and self._loans.marks and site.callee:
            build = self._insertions.after(site)
            builtins.call(build, VOID, builtins.UNMARK_LOAN, self.ledger, site, self._size(build, site))

    def _size(self, build: Builder, site: Instruction) -> Value:
        return allocated_size(build, site, self._memory.calls)

    def _written_by_library(self, build: Builder, transfer: Transfer) -> Value | None:
        call, operation = transfer.instruction, self._memory.calls.of(transfer.instruction).operation
        if not (operation and isinstance(call, Call) and (extent := operation.part("writes"))):
            return None
        if transfer.pointer not in operation.pointers(call, "w"):
            return None
        sizes = (zero(PTR) if argument.type == PTR else argument for argument in call.arguments)
        return build.binary("mul", builtins.call(build, I64, extent, *sizes), operation.element.size)

    def watch(self, transfer: Transfer, shadow: Value) -> None:
        it, build = transfer.instruction, self._insertions.before(transfer.instruction)
        size = build.resize(it.operands[2], I64) if it in self._memory.transits else i64(transfer.size or DOUBLE.size)
        size = self._written_by_library(build, transfer) or size
        access = access_of(transfer, self._memory, self._facts.storage)
        place = (self.ledger, transfer.pointer, size, shadow)
        if (known := self._loans.tests.get(transfer)) is not None:
            misses = builtins.call(build, I1, builtins.MISSES_LOAN, *place, i64(known))
            misses.watches = access
            builtins.stop(build, misses, _SECOND_NAME)
        if kind := self._loans.marks.get(transfer):
            builtins.call(build, VOID, builtins.MARK_LOAN, *place, i64(kind)).watches = access
