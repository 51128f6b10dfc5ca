"""Keeps a derivative's own arithmetic from changing `errno`, `signgam` and the exception flags, where they are read."""

from collections.abc import Sequence

from enzyme_py.ir.attributes import Attributes
from enzyme_py.ir.builder import PURE, inserting_before
from enzyme_py.ir.function import substitute
from enzyme_py.ir.ops import Call, Instruction
from enzyme_py.ir.types import I32, I64, PTR, words
from enzyme_py.ir.values import Int, Symbol, Value
from enzyme_py.linear.program import Helpers, Program, Settings
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Does

_ARITHMETIC = words("fadd fsub fmul fdiv fptrunc")


def shield_state(program: Program, settings: Settings) -> Program:
    """An inner derivative's arithmetic is shielded along with the outer one's."""
    helpers, watched = Helpers(settings), settings.mode.state
    for function in (routine.function for routine in program.routines) if watched and not settings.mode.nested else ():
        shielded: dict[Value, Value] = {}
        for it in list(function.instructions()):
            effect, arguments = settings.calls.of(it), it.arguments if isinstance(it, Call) else it.operands
            is_ours = it.op in _ARITHMETIC and it.role is None and builtins.FLAGS in watched
            if is_ours or (it.op == "call" and effect.does is Does.FORMULA and not effect.is_cheap):
                with inserting_before(function, it) as build:
                    shielded[it] = build.call(it.type, _shield(it, arguments, helpers), *arguments, attributes=PURE)
        substitute(shielded)
    return program.plus(helpers.functions.values())


def _shield(it: Instruction, arguments: Sequence[Value], helpers: Helpers) -> str:
    key, watched = (it.op, it.callee, it.type, arguments[0].type), helpers.settings.mode.state
    if key not in helpers.functions:
        build = helpers.start(key, "shield", [value.type for value in arguments])
        function = build.function
        function.result, function.attributes = it.type, Attributes("noinline optnone")
        errno = [builtins.call(build, PTR, builtins.ERRNO)] if builtins.ERRNO in watched else []
        places = [*errno, *[Symbol(builtins.SIGNGAM)] * (builtins.SIGNGAM in watched)]
        before, flags = [build.load(I32, place) for place in places], build.alloca(I64)
        if builtins.FLAGS in watched:
            builtins.call(build, I32, "fegetexceptflag", flags, Int(I32, -1))
        result = build.emit(it.imitation([*function.parameters, *it.operands[len(arguments) :]]))
        build.store(result, build.alloca(it.type)).flags = ("volatile",)
        if builtins.FLAGS in watched:
            builtins.call(build, I32, "fesetexceptflag", flags, Int(I32, -1))
        for value, place in zip(before, places, strict=True):
            build.store(value, place)
        build.ret(result)
    return helpers.functions[key].name
