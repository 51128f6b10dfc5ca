"""Which `std::string`s can be left to their library, without the struct around them becoming foreign?

In unoptimised IR only the library touches a string, but for the characters that it hands out. Any change invalidates
those pointers, so a second name must be one that the library is given too.
"""

from collections.abc import Collection, Iterable

from enzyme_py.analysis.memory.containers import changes_a_string
from enzyme_py.ir.ops import Instruction, Load
from enzyme_py.ir.storage import Access, Origin, Storage
from enzyme_py.ir.types import I8
from enzyme_py.rules import builtins

_REPEAT = builtins.MOVES + "repeat_string"


class Strings:
    def __init__(self, inside: Collection[Instruction], later: Collection[Instruction], every: Iterable[Instruction]):
        """`later` includes what is `inside` the loops. Neither has calls of our own functions."""
        self._named = {o for it in every if "basic_string" in it.callee for v in it.operands for o in v.points_to}
        changes = [it for it in later if changes_a_string(it) and it.writes and it.writes.size]
        texts = {it.writes for it in changes if it.writes}
        loads = [it for it in inside if isinstance(it, Load) and it.type == I8]
        self.loads = {it for it in loads if any(self._met(it.reads, text) for text in texts)}
        """Of characters. A replay takes them from the log."""
        others = {it.reads for it in inside if it not in self.loads}
        others |= {it.writes for it in later if not (it.frees or changes_a_string(it))}
        tangled = {target for text in texts for access in others for target in self._met(access, text)}
        self.foreign = {target for target in tangled if target.is_own}
        """The function's own memory that holds a string, and that is used in other ways at the same place."""
        repeats = [it for it in later if it.callee == _REPEAT]
        self.changes = {it for it in changes if it.writes and tangled.intersection(it.writes.objects) <= self.foreign}
        """The calls that disturb nothing of the caller's, and those that do the same to the shadows."""
        self.changes.update(it for it in repeats if it.writes and tangled.isdisjoint(it.writes.objects))

    def _met(self, access: Access | None, text: Access) -> list[Storage]:
        """The holders of strings that an access may reach. The library's own memory is foreign in any case."""
        if not access:
            return []
        names = {o for o, at in access.places if at.stride == 1 and o in self._named and not o.is_own}
        pairs = (
            pair for pair in access.conflicts(text, frozenset()) if all(o.origin is not Origin.UNKNOWN for o in pair)
        )
        return [other for one, other in pairs if one is other or one in names]
