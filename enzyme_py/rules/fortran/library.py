"""Sends the calls of flang's run-time library to stand-ins, which are written when they are first needed.

A stand-in is ordinary code: it is inlined and differentiated like the user's. A call that gets none stays as it is.
"""

from collections.abc import Sequence

from enzyme_py.ir.function import Function
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Alloca, Call, CallDetails
from enzyme_py.ir.types import PTR
from enzyme_py.ir.values import Argument, Constant, Symbol, Value
from enzyme_py.rules.fortran import TYPES, intrinsics, storage, temporaries
from enzyme_py.rules.fortran.code import PREFIX, Code, Descriptor
from enzyme_py.rules.fortran.kinds import Kind, Types, Uncovered

_LIBRARY = "_FortranA"
_RULES = storage.RULES | temporaries.RULES | intrinsics.RULES | intrinsics.SCALAR_RULES
_NEED_CONSTANTS = ("ClassIs", "IsContiguousUpTo")
_UNTYPED = {*intrinsics.SCALAR_RULES, "CreateValueStack", "DestroyValueStack"}


class FortranLibrary:
    def __init__(self, module: Module) -> None:
        self._module, self._types = module, Types(module)
        self._made: dict[str, Function] = {}
        self._names: dict[tuple[str, ...], str] = {}

    def __contains__(self, symbol: str) -> bool:
        return symbol in self._made

    def body(self, symbol: str) -> Function:
        return self._made[symbol].clone(symbol)

    def specialise(self, function: Function) -> None:
        calls = [it for it in function.every(Call) if it.callee.startswith(_LIBRARY) and _name(it) in _RULES]
        found = {call: self._stand_in(call) for call in calls}
        states = {it: it if it.type == PTR else it.operands[0] for it in calls if _name(it) in temporaries.RULES}
        foreign = {state for call, state in states.items() if not found[call]}
        # A stack that does not go straight from call to call cannot be followed.
        foreign |= {it for it in states.values() if it in states and not states.keys() >= it.users.keys()}
        foreign |= {it for it in states.values() if not (isinstance(it, Alloca) or it in states)}
        for call, name in found.items():
            if name and states.get(call) not in foreign:
                call.function, call.details = Symbol(name), CallDetails()

    def _stand_in(self, call: Call) -> str:
        types = call.details.attributes.get(TYPES).split()
        if not types and _name(call) not in _UNTYPED:
            return ""  # the IR is not from `enzyme-flang`
        known = [v if isinstance(v, Constant) and _name(call) in _NEED_CONSTANTS else None for v in call.arguments]
        key = (call.callee, *types, *(v.text if v else "" for v in known))
        if key not in self._names:
            before = dict(self._made)
            try:
                self._names[key] = self._write(call, types or ["-"] * len(known), known)
            except Uncovered:
                self._names[key], self._made = "", before
        return self._names[key]

    def _write(self, call: Call, types: Sequence[str], known: Sequence[Constant | None]) -> str:
        rule, name = _RULES[_name(call)], self._module.fresh_name(PREFIX + _name(call))
        function = self._made[name] = Function(name, call.type, [Argument(v.type) for v in call.arguments])
        arguments: list[Value | Descriptor | None] = []
        for parameter, type, constant in zip(function.parameters, types, known, strict=True):
            plain = None if type == "absent" else constant or parameter
            arguments.append(Descriptor(parameter, Kind.parse(type)) if "/" in type else plain)
        code = Code(function, self._module, self._types, self._made)
        code.ret(rule(code, *arguments))
        return name


def _name(call: Call) -> str:
    return call.callee.removeprefix(_LIBRARY)
