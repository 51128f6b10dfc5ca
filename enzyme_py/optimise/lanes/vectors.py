"""Primal arithmetic on vectors, with the rounding that each lane would have had alone."""

from collections.abc import Container

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.ops import Instruction, arguments_of
from enzyme_py.ir.types import words
from enzyme_py.ir.values import Value
from enzyme_py.linear.program import Settings
from enzyme_py.optimise.lanes.forms import Forms, suits_a_vector
from enzyme_py.optimise.vector_math import call_on_vectors
from enzyme_py.rules import builtins
from enzyme_py.rules.book import intrinsic_name

LANEWISE = words("fadd fsub fmul fdiv fneg fcmp fpext fptrunc select and or xor")
EXACT_INTRINSICS = words("fmuladd fma fabs copysign maxnum minnum sqrt floor ceil trunc rint round")
_BUILTINS = (builtins.ATTACH, builtins.SCALE)


def has_vector_form(it: Instruction, settings: Settings, relaxed: Container[Value]) -> bool:
    """Calls among `relaxed` may use the vector math library."""
    if not all(suits_a_vector(value.type) for value in (it, *arguments_of(it))):
        return False
    if it.op in LANEWISE or _intrinsic(it, settings) or builtins.stem(it.callee) in _BUILTINS:
        return True
    effect = settings.calls.of(it)
    has_variant = effect.is_libm and effect.formula and effect.formula.vector and settings.target.has_vector_math
    return bool(has_variant) and it in relaxed


def on_vectors(it: Instruction, build: Builder, forms: Forms, settings: Settings) -> Value:
    """Of an instruction that has a vector form."""
    arguments = [forms.vector(value) for value in arguments_of(it)]
    if it.op in LANEWISE:
        twin = build.emit(it.copy(arguments))
        twin.type, twin.metadata = forms.wide(it.type), {}
        return twin
    if name := _intrinsic(it, settings):
        return build.intrinsic(name, *arguments)
    if (builtin := builtins.stem(it.callee)) in _BUILTINS:
        return builtins.apply(build, builtin, *arguments)
    formula = settings.calls.of(it).formula
    assert formula
    return call_on_vectors(build, formula, arguments, settings.target)


def _intrinsic(it: Instruction, settings: Settings) -> str:
    effect = settings.calls.of(it)
    name = intrinsic_name(it.callee) or (effect.formula.intrinsic if effect.formula and effect.is_libm else "")
    return name if name in EXACT_INTRINSICS else ""
