"""Lanes assume that no iteration meets a tie, and test that as they go. If one does, the loop runs as it is."""

from enzyme_py.ir.builder import inserting_before
from enzyme_py.ir.cfg import Loop
from enzyme_py.ir.function import Function, erase, replace_uses
from enzyme_py.ir.ops import Call, Instruction
from enzyme_py.ir.values import Role, Value
from enzyme_py.rules import builtins


class WithoutTrials:
    """Takes the calls that decide ties out of a loop, until `restore`. `met` are true where there is a tie."""

    def __init__(self, function: Function, loop: Loop) -> None:
        calls = [it for it in loop.instructions() if isinstance(it, Call) and it.role is Role.TRIAL]
        self._blocks = {call.block: list(call.block.instructions) for call in calls}
        self.met, plain = list[Instruction](), dict[Value, Value]()
        for call in (call for call in calls if call.type.size):
            if builtins.TIE_TEST not in call.details.attributes:
                plain[call] = call.arguments[-1]
                continue
            _, left, right, is_decided = call.arguments[:4]
            with inserting_before(function, call) as build:
                self.met.append(build.compare("oeq", left, right))
                predicate = call.details.attributes.get(builtins.TIE_TEST)
                plain[call] = build.compare(predicate, left, right) if predicate else is_decided
        erase(calls)
        self._uses = [(u, k, v) for call in plain for u in call.users for k, v in enumerate(u.operands) if v is call]
        replace_uses(plain)

    def restore(self) -> None:
        for user, index, call in self._uses:
            user.set_operand(index, call)
        for block, instructions in self._blocks.items():
            block.take()
            block.insert(0, *instructions)
