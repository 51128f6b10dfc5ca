"""Puts the hooks of a library's operation around its call.

A hook takes one record. Each integer argument is a word of it, and each pointer four: the primal, the shadow or null,
whether the values last until the reverse sweep, and a spare. `rules/libraries/rule.h` has the other side.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from enzyme_py.ir.builder import Insertions
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call
from enzyme_py.ir.types import I64, PTR, VOID, ArrayType, Type
from enzyme_py.ir.values import Value, i64
from enzyme_py.linear.ops import Hooks
from enzyme_py.rules.builtins import place_of
from enzyme_py.rules.calls import Calls
from enzyme_py.rules.libraries import Operation

_SPARE_WORDS = 8


@dataclass(frozen=True)
class HookedCall:
    hooks: Hooks
    call: Call
    operation: Operation
    place: Value | None
    """The text that its messages start with, if it may stop the program."""

    @property
    def record_type(self) -> Type:
        return ArrayType(len(self.call.arguments) + 3 * len(self.hooks.operands) + _SPARE_WORDS, I64)

    def surround(self, insertions: Insertions, stem: str, record: Value, lasting: Collection[Value]) -> None:
        """Fill the record, and call those hooks of that stem that the operation has."""
        before, shadows, words = insertions.before(self.call), iter(self.hooks.operands), list[Value]()
        for argument in self.call.arguments:
            words += [argument, next(shadows), i64(argument in lasting), i64(0)] if argument.type == PTR else [argument]
        words += [self.place] if self.place else []
        before.memset(record, i64(self.record_type.size))
        for k, word in enumerate(words):
            before.store(word, before.offset(record, 8 * k))
        for build, moment in ((before, "before"), (insertions.after(self.call), "after")):
            if hook := self.operation.part(f"{stem}_{moment}"):
                build.call(VOID, hook, record)


def hooked_calls(function: Function, calls: Calls) -> Iterator[HookedCall]:
    waiting: list[Hooks] = []
    for it in list(function.instructions()):
        if isinstance(it, Hooks):
            waiting.append(it)
        elif waiting and isinstance(it, Call) and (operation := calls.of(it).operation):
            module = calls.book.module
            place = module.add_string("enzyme.place", place_of(it.location)) if operation.may_stop else None
            yield from (HookedCall(hooks, it, operation, place) for hooks in waiting)
            waiting = []
