"""Stand-ins for the intrinsics that an older LLVM lacks.

An older reader takes an unknown intrinsic for an external function, and the user gets a link error that names it.
So each becomes a small internal function, which that reader inlines; one that we cannot write is refused.
"""

from collections.abc import Sequence

from enzyme_py.diagnostics import Diagnostic, refuse_if_any
from enzyme_py.ir.attributes import Attributes
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.function import Function
from enzyme_py.ir.module import Module, rename_symbols
from enzyme_py.ir.types import DOUBLE, FLOAT, FP128, PTR, VOID, X86_FP80, StructType, Type, VectorType
from enzyme_py.ir.values import Argument, Constant, Int, Value
from enzyme_py.target import machine_of

_LIBM_SUFFIXES: dict[Type, str] = {FLOAT: "f", DOUBLE: "", X86_FP80: "l", FP128: "l"}
# By the release that introduced them.
_WITH_STAND_IN = {
    16: "threadlocal.address",
    17: "ldexp frexp",
    18: "exp10",
    19: "tan asin acos atan sinh cosh tanh scmp ucmp "
    "aarch64.get.fpcr aarch64.set.fpcr aarch64.get.fpsr aarch64.set.fpsr",
    20: "atan2 sincos minimumnum maximumnum",
    21: "modf",
}
_WITHOUT = {
    17: "vector.reduce.fmaximum vector.reduce.fminimum",
    19: "vector.reverse vector.splice vector.interleave2 vector.deinterleave2",
    20: "stepvector experimental.vector.extract.last.active experimental.vector.match",
    22: "vector.partial.reduce loop.dependence clmul",
}


def replace_intrinsics(text: str, reader: int) -> str:
    module = Module(text)
    lacking = _lacking(module, _WITH_STAND_IN, reader)
    is_long_double = (target := machine_of(module)) and target.long_double == FP128
    others = ("f16", "nxv") if is_long_double else ("f16", "f128", "nxv")
    no_libm = [symbol for symbol in lacking if any(type in symbol for type in others)]
    refuse_if_any(_unwritable(symbol, reader) for symbol in (*_lacking(module, _WITHOUT, reader), *no_libm))
    for symbol, name in lacking.items():
        module.define(_stand_in(module.header(symbol), name))
    return rename_symbols(str(module), {symbol: f"enzyme.{symbol}" for symbol in lacking}) if lacking else text


def _lacking(module: Module, releases: dict[int, str], reader: int) -> dict[str, str]:
    """Each symbol, with its name short of the types."""
    names = [name for release, listed in releases.items() if reader < release for name in listed.split()]
    return {symbol: name for symbol in module.functions for name in names if f"{symbol}.".startswith(f"llvm.{name}.")}


def _stand_in(header: Function, name: str) -> Function:
    result, parameters = header.result, [Argument(parameter.type) for parameter in header.parameters]
    build = Builder(Function(header.name, result, parameters, attributes=Attributes("alwaysinline nounwind")))
    fields = result.fields if isinstance(result, StructType) else [result]
    if isinstance(fields[0], VectorType):
        operands = ([build.extract(vector, lane) for vector in parameters] for lane in range(fields[0].length))
        lanes = [_on_scalars(build, name, fields[-1].scalar, scalars) for scalars in operands]
        values = [build.pack(field, [lane[index] for lane in lanes]) for index, field in enumerate(fields)]
    else:
        values = _on_scalars(build, name, fields[-1], parameters)
    build.ret(build.pack(result, values) if isinstance(result, StructType) else values[0])
    return build.function


def _on_scalars(build: Builder, name: str, last_result: Type, operands: Sequence[Value]) -> list[Value]:
    def libm(function: str, *more: Value) -> Value:
        return build.call(operands[0].type, function + _LIBM_SUFFIXES[operands[0].type], *operands, *more)

    match name:
        case "threadlocal.address":
            return [*operands]
        case "scmp" | "ucmp":
            above, below = (build.compare(name[0] + order, operands[0], operands[1]) for order in ("gt", "lt"))
            return [build.select(below, Int(last_result, -1), build.cast("zext", above, last_result))]
        case _ if name.startswith("aarch64."):
            register = name.rpartition(".")[2]
            code = f'"msr {register}, $0", "r"' if last_result == VOID else f'"mrs $0, {register}", "=r"'
            return [build.op("call", last_result, *operands, Constant(PTR, f"asm sideeffect {code}"))]
        case "sincos":
            return [libm("sin"), libm("cos")]
        case "frexp" | "modf":
            slot = build.alloca(last_result)
            return [libm(name, slot), build.load(last_result, slot)]
        case _:
            return [libm(f"f{name[:3]}" if name.endswith("num") else name)]


def _unwritable(symbol: str, reader: int) -> Diagnostic:
    advice = "write an object with `--emit=obj`, or leave out `-O` and let your compiler optimise"
    return Diagnostic("older-llvm", f"cannot write `{symbol}` for LLVM {reader}, which lacks it", help=advice)
