"""Arithmetic on vectors: how wide, at what gain, and with glibc's vector library, which rounds unlike libm."""

from collections.abc import Iterable, Iterator, Sequence

from enzyme_py.ir.builder import PURE, Builder
from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.function import Function, size_of
from enzyme_py.ir.ops import Call, Instruction, Load, Phi
from enzyme_py.ir.types import DOUBLE, FLOAT, I32, Type, VectorType, is_float
from enzyme_py.ir.values import Constant, Value
from enzyme_py.linear.ops import LinearLoad
from enzyme_py.linear.program import Form, Program, Routine, Settings
from enzyme_py.lower.pieces.choose import HUGE
from enzyme_py.optimise.tolerance import Tolerant
from enzyme_py.rules.tables import Formula
from enzyme_py.target import Target, VectorUnit

_DIVISION, _LIBRARY_CALL = 4, 10


def arithmetic_cost(it: Instruction) -> int:
    """In multiplications, of what vectors would make cheaper."""
    if not is_float(it.type) or isinstance(it, (Phi, Load, LinearLoad)):
        return 0
    is_library = isinstance(it, Call) and not it.callee.startswith(("llvm.fm", "llvm.fabs", "enzyme."))
    return _LIBRARY_CALL if is_library else _DIVISION if it.op == "fdiv" else 1


def _variants(formula: Formula, type: Type, units: Iterable[VectorUnit]) -> Iterator[tuple[VectorType, str]]:
    for unit in units:
        vector, shape = VectorType(unit.size // type.size, type), "v" * len(formula.arguments)
        yield vector, f"_ZGV{unit.letter}N{vector.length}{shape}_{formula.name}{'f' * (type == FLOAT)}"


def offer_vector_variants(routine: Routine, program: Program, settings: Settings) -> Sequence[Routine]:
    """To LLVM's loop vectoriser."""
    is_wanted = settings.target.has_vector_math and not (routine.is_rare or routine.in_lanes)
    loose = Tolerant(routine.function, settings)
    for call in _vectorisable(routine.function) if is_wanted and routine.form is not Form.PLAIN else ():
        formula = effect.formula if (effect := settings.calls.of(call)).is_libm else None
        if formula and formula.vector and call.type in (FLOAT, DOUBLE) and call in loose:
            variants = _variants(formula, call.type, settings.target.units(settings.machine))
            call.variants = {name: type for type, name in variants}
    return [routine]


def _vectorisable(function: Function) -> list[Call]:
    if size_of(function.blocks) < HUGE:
        return function.every(Call)
    blocks = (block for loop in Flow(function).loops if size_of(loop.blocks) < HUGE for block in loop.blocks)
    return [it for block in dict.fromkeys(blocks) for it in block.instructions if isinstance(it, Call)]


def call_on_vectors(build: Builder, formula: Formula, arguments: Sequence[Value], target: Target) -> Value:
    """In one call, or in two if the vectors are twice as wide as the processor's."""
    whole = arguments[0].type
    type, name = [
        v for v in _variants(formula, whole.scalar, target.units(build.function.attributes)) if v[0].size <= whole.size
    ][-1]
    if type == whole:
        return build.call(type, name, *arguments, attributes=PURE)
    starts = (0, type.length)
    halves = [[shuffle(build, v, v, range(start, start + type.length)) for v in arguments] for start in starts]
    low, high = (build.call(type, name, *half, attributes=PURE) for half in halves)
    return shuffle(build, low, high, range(whole.count))


def shuffle(build: Builder, left: Value, right: Value, lanes: Sequence[int]) -> Value:
    mask = Constant(VectorType(len(lanes), I32), f"<{', '.join(f'i32 {lane}' for lane in lanes)}>")
    return build.op("shufflevector", VectorType(len(lanes), left.type.scalar), left, right, mask)
