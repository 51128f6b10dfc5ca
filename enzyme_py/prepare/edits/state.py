"""Lets a function see what libm leaves in `errno`, `signgam` and the exception flags, if it looks.

Each of its calls of libm is then made twice: once in its place, for these effects, and once as arithmetic that may be
moved, repeated or dropped. `lower/state.py` keeps the second, and all that a derivative adds, from having any.
"""

from dataclasses import replace

from enzyme_py.ir.attributes import tag
from enzyme_py.ir.builder import NOUNWIND, inserting_before
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call, plain_twin
from enzyme_py.rules import builtins
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.rules.calls import Calls, Does


def keep_effects(function: Function, calls: Calls) -> None:
    for call in function.every(Call):
        effect = calls.of(call)
        has_effects = call.details.attributes.get("memory") != "none" and not intrinsic_name(call.callee)
        if effect.is_libm and effect.does is Does.FORMULA and has_effects:
            with inserting_before(function, call) as build:
                real = build.emit(plain_twin(call))
            real.details = replace(real.details, attributes=NOUNWIND | "nobuiltin" | tag(builtins.INERT))
