"""Tests for memory that turns out to be constant when the program runs, as where primal and shadow share a block.

A pointer that is put there and read back would be taken for its own shadow.
"""

from collections.abc import Iterator

from enzyme_py.analysis.activity.floats import Transfer
from enzyme_py.analysis.annotate import access_of
from enzyme_py.ir.builder import TRUE, Builder, Insertions
from enzyme_py.ir.ops import new_slot
from enzyme_py.ir.types import I64
from enzyme_py.ir.values import Value, i64
from enzyme_py.linearize.arithmetic import extract
from enzyme_py.linearize.mirror import Mirror
from enzyme_py.linearize.task import Task
from enzyme_py.rules import builtins

_LOST = (
    "a pointer to active memory is stored in memory that has no shadow, and may be read back; "
    "give that memory a shadow of its own, with zeros for its floats"
)


class LinkTests:
    def __init__(self, task: Task, insertions: Insertions, mirror: Mirror) -> None:
        self._facts, self._shadows, self._insertions, self._mirror = task.facts, task.facts.shadows, insertions, mirror

    def add(self, write: Transfer, copied: Transfer | None) -> None:
        """`copied` is what a `memcpy` reads."""
        shadows = self._shadows
        if not shadows.may_lose_a_link(write) or not shadows.needs_shadow(copied.pointer if copied else write.value):
            return
        active, layout = self._mirror.is_active(write.pointer), shadows.layout(write)
        shared = () if self._facts.memory.web and not shadows.swallows(write) else layout.shared_words
        if active is TRUE or not (offsets := [at for at in layout.pointers if at not in shared]):
            return
        build = self._insertions.before(write.instruction)
        for offset in offsets:
            if copied:
                pointer, shadow = self._copied_words(build, copied, offset)
            else:
                both = (write.value, self._mirror.of(write.value)[0])
                pointer, shadow = (extract(build, value, offset, I64) for value in both)
            has_shadow = [build.compare("ne", shadow, pointer), build.compare("ne", shadow, 0)]
            builtins.stop(build, build.all([build.binary("xor", active, 1), *has_shadow]), _LOST)

    def _copied_words(self, build: Builder, read: Transfer, offset: int) -> Iterator[Value]:
        """Of the first element. A copy that is too short, or whose source is constant, gives zeros."""
        blank = self._insertions.at_entry().emit(new_slot(I64))
        build.store(i64(0), blank)
        is_long = build.compare("uge", build.resize(read.instruction.operands[2], I64), offset + 8)
        is_there = build.all([self._mirror.is_active(read.pointer), is_long])
        access = access_of(read, self._facts.memory, self._facts.storage)
        for base, reads in ((read.pointer, access), (self._mirror.of(read.pointer)[0], access.in_shadow)):
            load = build.load(I64, build.select(is_there, build.offset(base, offset), blank), 1)
            load.reads = reads
            yield load
