"""Which variables that a parallel region captures can no thread change while it runs?

A region reads such a variable once. LLVM alone would read it again after any call or store that might reach it, and a
loop's arrays and counts would seem to change. In doubt a variable is read where the program reads it.
"""

from collections.abc import Iterator
from functools import cache

from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Alloca, Call, Instruction, Load, Store
from enzyme_py.ir.types import Type
from enzyme_py.ir.values import Value
from enzyme_py.rules.book import intrinsic_name

FORK = "__kmpc_fork_call"
_DEEPEST = 8


class Captures:
    def __init__(self, module: Module) -> None:
        self._module, self._parse = module, cache(module.parse)

    def steady(self, variables: list[Value], outlined: str) -> list[int]:
        """Their places among the captured ones."""
        local = ((k, v) for k, v in enumerate(variables) if isinstance(v, Alloca) and variables.count(v) == 1)
        return [k for k, variable in local if self.read_type(outlined, k) and all(self._accesses(variable))]

    def read_type(self, outlined: str, place: int) -> Type | None:
        """Of a captured variable that the region only loads, and always alike."""
        accesses = list(self._accesses(self._parse(outlined).parameters[2 + place]))
        types = {it.type if isinstance(it, Load) and not it.flags else None for it in accesses}
        return types.pop() if len(types) == 1 else None

    def _accesses(self, pointer: Value, depth: int = 0) -> Iterator[Instruction | None]:
        """Its loads and stores, also in regions. None stands for any other use."""
        for user in pointer.users:
            if isinstance(user, Load) or (isinstance(user, Store) and user.value is not pointer):
                yield user
            elif not intrinsic_name(user.callee).startswith("lifetime."):
                names = self._other_names(pointer, user) if depth < _DEEPEST else None
                yield from [None] if names is None else (it for name in names for it in self._accesses(name, depth + 1))

    def _other_names(self, pointer: Value, user: Instruction) -> list[Value] | None:
        """Unoptimised code keeps a parameter in a slot of its own."""
        if isinstance(user, Store) and isinstance(user.address, Alloca):
            others = [it for it in user.address.users if it is not user]
            return list(others) if all(isinstance(it, Load) and it.type == pointer.type for it in others) else None
        if not isinstance(user, Call):
            return None
        callee, skipped = (user.operands[2].name, 1) if user.callee == FORK else (user.callee, 0)
        if "omp_outlined" not in callee or not self._module.has_body(callee):
            return None
        given = zip(self._parse(callee).parameters, user.arguments[skipped:], strict=False)
        return [parameter for parameter, argument in given if argument is pointer]
