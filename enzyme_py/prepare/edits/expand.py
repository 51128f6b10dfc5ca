"""Rewrites intrinsics on whole vectors, and lanes chosen at run time, as plain instructions on fixed lanes."""

import re
from collections.abc import Callable

from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.edit import replace_call
from enzyme_py.ir.function import Function, substitute
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call, Instruction, Offset
from enzyme_py.ir.types import I8, I32, I64, PTR, VOID, is_float
from enzyme_py.ir.values import Constant, Value, i64, poison
from enzyme_py.prepare.edits import neon
from enzyme_py.rules.book import intrinsic_name

_MEMORY_FUNCTION = re.compile(r"(__)?mem(cpy|pcpy|move|set)(?(1)_chk)")
_EXTREMES = {"fmax": "maxnum", "fmin": "minnum", "fmaximum": "maximum", "fminimum": "minimum"}


def _lane_address(build: Builder, pointers: Value, lane: int) -> Value:
    if isinstance(pointers, Offset):
        address = pointers.copy([_lane_address(build, v, lane) if v.type.count else v for v in pointers.operands])
        address.type = pointers.type.scalar
        return build.emit(address)
    return build.extract(pointers, lane)


def _masked(build: Builder, call: Instruction, name: str) -> Value | None:
    """A lane that is masked off goes to a spare stack slot, which needs no branch."""
    stores = name in ("masked.store", "masked.scatter")
    data, pointers, mask = (call.operands[k] for k in ((0, 1, 2) if stores else (2, 0, 1)))
    element, spare, lanes = data.type.scalar, build.alloca(data.type.scalar), []
    for lane in range(data.type.count):
        address = (
            _lane_address(build, pointers, lane) if pointers.type.count else build.index(element, pointers, i64(lane))
        )
        wanted, given = build.extract(mask, lane), build.extract(data, lane)
        address = build.select(wanted, address, spare)
        if stores:
            build.store(given, address, 1)
        else:
            lanes.append(build.select(wanted, build.load(element, address, 1), given))
    return None if stores else build.pack(data.type, lanes)


def _reduce(build: Builder, call: Instruction, name: str) -> Value:
    *start, vector = call.operands[:-1]
    op = name.rpartition(".")[2]
    values: list[Value] = [*start, *(build.extract(vector, lane) for lane in range(vector.type.count))]
    result, *others = values
    for other in others:
        result = (
            build.intrinsic(_EXTREMES[op], result, other)
            if op in _EXTREMES
            else build.binary(op, result, other, " ".join(call.flags))
        )
    return result


def _paired(build: Builder, call: Instruction, name: str) -> Value:
    """The intrinsics with two results."""
    (x,) = call.operands[:-1]
    if name == "sincos":
        return build.pack(call.type, [build.intrinsic("sin", x), build.intrinsic("cos", x)])
    whole = build.intrinsic("trunc", x)
    return build.pack(call.type, [build.intrinsic("copysign", build.binary("fsub", x, whole), x), whole])


def _variable_lane(build: Builder, access: Instruction, _: str) -> Value:
    vector, index = access.operands[0], build.resize(access.operands[-1], I64)
    lanes = [(build.compare("eq", index, k), build.extract(vector, k)) for k in range(vector.type.count)]
    if access.op == "insertelement":
        return build.pack(vector.type, [build.select(chosen, access.operands[1], old) for chosen, old in lanes])
    result: Value = lanes[0][1]
    for chosen, lane in lanes[1:]:
        result = build.select(chosen, lane, result)
    return result


def _scalar_equality(build: Builder, call: Instruction, name: str) -> Value:
    """As a plain test, whose ties are found."""
    test = build.compare("une" if "neq" in name else "oeq", *(build.extract(v, 0) for v in call.operands[:-1]))
    test.is_users = True
    return build.cast("zext", test, call.type)


def _extreme_in_assembly(build: Builder, call: Instruction, _: str) -> Value:
    """x86's `max` or `min` of two registers, which Eigen spells as assembly to fix the order of its operands."""
    second, first = call.operands[:-1]
    code = call.operands[-1]
    is_maximum = isinstance(code, Constant) and "max" in code.text
    return build.select(build.compare("ogt" if is_maximum else "olt", first, second), first, second)


def _fused_in_assembly(build: Builder, call: Instruction, _: str) -> Value:
    """Eigen spells its multiply-add as assembly to fix the register that it accumulates in."""
    return build.intrinsic("fma", *call.operands[:-1])


def _idle_assembly(build: Builder, call: Instruction, _: str) -> Value | None:
    """A comment, a prefetch, or a barrier that hands its operand back, in a register or through memory."""
    code = call.operands[-1]
    value = call.operands[-2] if isinstance(code, Constant) and "=" in code.text.split('"')[3] else None
    if value and is_float(value.type):
        value = build.intrinsic("arithmetic.fence", value)
    if value and len(call.operands[:-1]) == 2:
        build.store(value, call.operands[0], 1)
    return value


def _assembly_expansion(call: Instruction) -> Callable[[Builder, Instruction, str], Value | None] | None:
    code = call.operands[-1]
    if not (isinstance(code, Constant) and code.text.startswith("asm")):
        return None
    if _EXTREME_IN_ASSEMBLY.match(code.text):
        return _extreme_in_assembly
    if re.match(r'asm "vfmadd231p[sd] \$1, \$2, \$0", "=([xv]),\1,\1,0,', code.text):
        return _fused_in_assembly
    text, constraints = code.text.split('"')[1::2]
    operands = re.sub(r",?~\{[^}]*\}", "", constraints)
    is_tied = re.fullmatch(r"=[^,]*,0(\|0)*", operands) and len(call.operands[:-1]) == 1 + ("*" in operands)
    return (
        _idle_assembly
        if re.fullmatch(r"(#[^\\;]*|prfm [^\\;]*(\\0A)?)?", text) and (is_tied or "=" not in operands)
        else None
    )


_EXTREME_IN_ASSEMBLY = re.compile(
    r'asm "(?:(?:max|min)p[sd] \$1, \$0", "=x,x,0|v(?:max|min)p[sd] \$1, \$2, \$0", "=x,x,x),'
)
_EXPANSIONS: dict[str, Callable[[Builder, Instruction, str], Value | None]] = {
    **{f"masked.{kind}": _masked for kind in ("load", "store", "gather", "scatter")},
    **{f"vector.reduce.{op}": _reduce for op in ("fadd", "fmul", *_EXTREMES)},
    **{
        f"x86.{unit}.{test}.{kind}": _scalar_equality
        for unit, kind in (("sse", "ss"), ("sse2", "sd"))
        for test in ("comieq", "comineq", "ucomieq", "ucomineq")
    },
    "sincos": _paired,
    "modf": _paired,
}


def expand_intrinsics(function: Function) -> None:
    replaced: dict[Value, Value] = {}
    for instruction in list(function.instructions()):
        name = intrinsic_name(instruction.callee)
        expand = _EXPANSIONS.get(name) or neon.expansion_of(instruction, name)
        if instruction.op in ("extractelement", "insertelement") and not isinstance(instruction.operands[-1], Constant):
            expand = _variable_lane
        if instruction.op == "call" and not name:
            expand = _assembly_expansion(instruction)
        if expand:
            with inserting_before(function, instruction) as build:
                replaced[instruction] = expand(build, instruction, name) or poison(VOID)
    substitute(replaced)


def use_memory_intrinsics(function: Function, module: Module) -> None:
    """`-fno-builtin` and `_FORTIFY_SOURCE` leave copies and fills as calls of the C library."""
    for call in [it for it in function.every(Call) if _MEMORY_FUNCTION.fullmatch(it.callee)]:
        types = [argument.type for argument in call.arguments[:3]]
        if not module.has_body(call.callee) and types == [PTR, I32 if "set" in call.callee else PTR, I64]:
            to, source, size = call.arguments[:3]
            with inserting_before(function, call) as build:
                if source.type == PTR:
                    build.memmove(to, source, size)
                else:
                    build.memset(to, size, build.resize(source, I8))
                result = build.offset(to, size) if "mempcpy" in call.callee else to
            replace_call(function, call, result)
